import json
import shutil
from pathlib import Path

import pytest
from homeassistant.config_entries import ConfigEntryState
from pytest_homeassistant_custom_component.common import MockConfigEntry

import custom_components.tacit
from custom_components.tacit.bundled.tacit_core.calibration import Caution
from custom_components.tacit.bundled.tacit_core.model.bundle import SHIPPED, WEIGHTS
from custom_components.tacit.bundled.tacit_core.model.runtime import Model
from custom_components.tacit.config_flow import OPTIONS_SCHEMA

FOLDER = Path(custom_components.tacit.__file__).parent
MANIFEST = json.loads((FOLDER / "manifest.json").read_bytes())


async def test_added_once_with_no_input(hass):
    first = await hass.config_entries.flow.async_init("tacit", context={"source": "user"})
    await hass.async_block_till_done()
    assert first["type"] == "create_entry"
    assert hass.states.get("conversation.tacit")
    second = await hass.config_entries.flow.async_init("tacit", context={"source": "user"})
    assert second["reason"] == "single_instance_allowed"
    await hass.config_entries.async_remove(first["result"].entry_id)
    assert not hass.states.get("conversation.tacit")


async def test_the_papers_rule_asks_about_complements(hass, devices, entry, say):
    form = await hass.config_entries.options.async_init(entry.entry_id)
    await hass.config_entries.options.async_configure(form["flow_id"], {"caution": "paper"})
    await hass.async_block_till_done()
    question = await say("I'm going to take a bath")
    assert (question.asks, question.changed) == (True, {})
    assert "switch.towel_rail" in (await say("the towel rail", after=question)).changed


async def test_an_entry_of_format_1_opens(hass):
    options = {
        "caution": "careful",
        "learning": False,
        "confirm_sensitive": True,
        "fallback_agent": "conversation.other",
        "language_model": "ai_task.other",
        "model_folder": "my_model",
    }
    assert OPTIONS_SCHEMA.schema.keys() >= options.keys()
    entry = MockConfigEntry(domain="tacit", version=1, data={}, options=options)
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    assert entry.runtime_data.agent.caution is Caution.CAREFUL


@pytest.fixture
def damaged(tmp_path, monkeypatch):
    folder, load = shutil.copytree(SHIPPED, tmp_path / "model"), Model.load
    (folder / WEIGHTS).write_bytes(b"cut short")
    monkeypatch.setattr(Model, "load", lambda: load(folder))


async def test_a_damaged_model_is_reported(hass, damaged):
    entry = MockConfigEntry(domain="tacit")
    entry.add_to_hass(hass)
    await hass.config_entries.async_setup(entry.entry_id)
    assert entry.state is ConfigEntryState.SETUP_ERROR
    assert "Download the integration again" in entry.reason


def test_the_manifest_requires_only_what_home_assistant_has():
    assert MANIFEST["requirements"] == ["numpy>=2.3.2", "unicode-rbnf>=2.3"]
