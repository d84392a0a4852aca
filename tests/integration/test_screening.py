from random import Random

import pytest
from hassil import Intents, sample_intents
from hassil.intents import TextSlotList
from home_assistant_intents import get_intents

from custom_components.tacit.screening import async_needs_matcher
from custom_components.tacit.strict import may_be_built_in_work
from tacit_core.locale import LANGUAGES


async def test_plain_commands_and_goals_skip_the_matcher(hass):
    for text in ("Turn on the kitchen light.", "set the lamp to 40%", "I need a bath"):
        assert not await async_needs_matcher(hass, text, "en")


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "which lights are on"), ("es", "enciende el salón"), ("fr", "allume les lampes")],
)
async def test_so_do_those_that_only_have_a_templates_letters(hass, language, text):
    assert not await async_needs_matcher(hass, text, language)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_sentence_of_built_in_work_skips_it(hass, language):
    rng, intents = Random(0), Intents.from_dict(get_intents(language))
    names = [name for name in intents.intents if may_be_built_in_work(name, None)]
    lists = {
        name: TextSlotList.from_strings(["5"]) for name in (*intents.slot_lists, "name", "area")
    }
    sampled = set()
    for name, text in sample_intents(
        intents, lists, None, 30, set(names), exclude_sentences_with_wildcards=False
    ):
        sampled.add(name)
        said = rng.choice([text, f"{text.upper()}?", f"{rng.choice(intents.skip_words)}, {text}"])
        assert await async_needs_matcher(hass, said, language), text
    assert sampled == set(names)


async def test_a_custom_sentence_counts_once_it_is_reloaded(hass, tmp_path):
    assert not await async_needs_matcher(hass, "turn on the disco", "en")
    hass.config.config_dir = str(tmp_path)
    (tmp_path / "configuration.yaml").touch()
    (folder := tmp_path / "custom_sentences" / "en").mkdir(parents=True)
    (folder / "own.yaml").write_text(
        "language: en\nintents: {HassTurnOn: {data: [{sentences: [turn on the disco]}]}}"
    )
    await hass.services.async_call("conversation", "reload", blocking=True)
    assert await async_needs_matcher(hass, "turn on the disco", "en")
