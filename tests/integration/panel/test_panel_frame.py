import json
import re
from pathlib import Path

import pytest
from homeassistant.components.frontend import DATA_PANELS

import custom_components.tacit
from custom_components.tacit.bundled.tacit_core.locale import LANGUAGES

FILES = Path(custom_components.tacit.__file__).parent / "panel" / "www"
SCRIPTS = "".join(path.read_text() for path in FILES.glob("*.js"))


def placeholders(language):
    words = json.loads((FILES / "words" / f"{language}.json").read_bytes())
    return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in words.items()}


async def test_it_is_served_while_the_entry_is_loaded(hass, entry, hass_client, admin):
    panel = hass.data[DATA_PANELS]["tacit"]
    response = await (await hass_client()).get(panel.config["_panel_custom"]["module_url"])
    assert "tacit-panel" in await response.text()
    assert not panel.require_admin
    await hass.config_entries.async_unload(entry.entry_id)
    assert "tacit" not in hass.data[DATA_PANELS]
    assert "not loaded" in await admin.refused("lessons/list")
    await hass.config_entries.async_setup(entry.entry_id)
    assert (await admin("lessons/list"))["total"] == 0


async def test_a_subscriber_hears_of_a_turn_and_none_of_its_words(member, say):
    await member("subscribe")
    await say("turn on the kettle")
    assert (await member.client.receive_json())["event"] == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_word(language):
    assert placeholders(language) == placeholders("en")
    assert f'"{language}"' in re.search(r"const LANGUAGES = .*", SCRIPTS)[0]


def test_every_word_is_used_and_every_used_word_is_there():
    families = tuple(re.findall(r"\bt\(`(\w+)\$", SCRIPTS))
    keys = {key for key in placeholders("en") if not key.startswith(families)}
    assert set(re.findall(r'\bt\("(\w+)"', SCRIPTS)) <= keys <= set(re.findall(r'"(\w+)"', SCRIPTS))


def test_no_script_parses_markup_or_names_a_host():
    assert not re.search(r"(inner|outer|Adjacent)HTML|https?:", SCRIPTS)
