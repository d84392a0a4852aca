"""Nothing that is said is in the code. `conftest` speaks every dialogue turn in a pseudo-locale."""

import re
from dataclasses import replace

import pytest

from tacit_core.capabilities.actions import Setting
from tacit_core.capabilities.domains import SERVICES
from tacit_core.frames import COMMANDS
from tacit_core.home.naming import DEVICE_KINDS
from tacit_core.locale import LANGUAGES, QUANTITIES, SPOKEN, replies
from tacit_core.messages import say
from tacit_training.corpus.texts import Split, load_corpus


def test_the_pseudo_locale_shows_a_word_that_is_not_the_locales(lounge, checks):
    english_in, is_plain_data = checks
    turn = lounge("on: [tv] on")
    assert english_in(turn.noting(say("option", it="oops")), lounge.said) == {"oops"}
    assert not is_plain_data(replace(lounge.dialogue, said=lambda: ""))


def test_every_label_can_be_spoken():
    spoken, corpus = replies(), load_corpus()[Split.TRAIN]
    assert {situation.name for situation in corpus.situations} <= spoken["situations"].keys()
    unnamed = {rule.need for goal in corpus.open_goals for rule in goal.do if rule.need}
    assert unnamed <= spoken["needs"].keys()
    assert set(DEVICE_KINDS) <= spoken["kinds"].keys()
    assert QUANTITIES["colours"].keys() <= spoken["colours"].keys()
    moves = {row["operation"] for rows in SERVICES["moves"].values() for row in rows}
    assert moves | set(Setting) | COMMANDS <= spoken["steps"].keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_template_with_known_arguments(language):
    def arguments(template):
        return set(re.findall(r"\{(\w+)", str(template)))

    own, english = replies(language), replies()
    assert {t: rows.keys() for t, rows in own.items()} == {
        t: rows.keys() for t, rows in english.items()
    }
    for table, rows in own.items():
        for key, template in rows.items():
            assert arguments(template) <= arguments(english[table][key]) | {"hour24"}, key


@pytest.mark.parametrize(("code", "spoken"), [("de-CH", "de"), ("FR_ca", "fr"), ("tlh", "en")])
def test_a_region_speaks_its_language(code, spoken):
    assert replies(code) is SPOKEN[spoken]
