import json
import shutil
from pathlib import Path

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

import custom_components.tacit
from custom_components.tacit.bundled.tacit_core.calibration import Caution
from custom_components.tacit.bundled.tacit_core.model.bundle import SHIPPED, WEIGHTS
from custom_components.tacit.bundled.tacit_core.model.runtime import Model
from custom_components.tacit.config_flow import options_schema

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


async def test_the_entity_is_named_after_the_entry_and_keeps_its_id(hass):
    entry = MockConfigEntry(domain="tacit", title="Jeeves")
    entry.add_to_hass(hass)
    er.async_get(hass).async_get_or_create(
        "conversation", "tacit", entry.entry_id, config_entry=entry, suggested_object_id="tacit"
    )
    assert await hass.config_entries.async_setup(entry.entry_id)
    assert hass.states.get("conversation.tacit").name == "Jeeves"
    hass.config_entries.async_update_entry(entry, title="Bunter")
    await hass.async_block_till_done(wait_background_tasks=True)
    assert hass.states.get("conversation.tacit").name == "Bunter"


def test_hacs_installs_what_a_release_publishes():
    hacs = json.loads((FOLDER.parents[1] / "hacs.json").read_bytes())
    workflow = (FOLDER.parents[1] / ".github" / "workflows" / "release.yml").read_text()
    assert hacs["zip_release"]
    assert f"dist/{hacs['filename']}" in workflow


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
    assert options_schema([]).schema.keys() >= options.keys()
    entry = MockConfigEntry(domain="tacit", version=1, data={}, options=options)
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    assert entry.runtime_data.agent.caution is Caution.CAREFUL


@pytest.fixture
def damaged(tmp_path, monkeypatch):
    folder, load = shutil.copytree(SHIPPED, tmp_path / "model"), Model.load
    (folder / WEIGHTS).write_bytes(b"cut short")
    monkeypatch.setattr(Model, "load", lambda **how: load(folder, **how))


async def test_a_damaged_model_is_reported(hass, damaged):
    entry = MockConfigEntry(domain="tacit")
    entry.add_to_hass(hass)
    await hass.config_entries.async_setup(entry.entry_id)
    assert entry.state is ConfigEntryState.SETUP_ERROR
    assert "Download the integration again" in entry.reason


def test_the_manifest_requires_only_what_home_assistant_has():
    assert MANIFEST["requirements"] == ["numpy>=2.3.2", "unicode-rbnf>=2.3"]
