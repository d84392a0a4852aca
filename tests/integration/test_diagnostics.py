import json

from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)


async def test_counts_and_no_words(hass, hass_client, devices, entry, config_dir, configure, say):
    (config_dir / "secret_folder").mkdir()
    (config_dir / "secret_folder" / "bundle.json").write_text("damaged")
    await configure(model_folder="secret_folder")
    await say("turn on the kettle in ten minutes")
    await say("I'm going to take a bath")
    await say("too bright")
    found = await get_diagnostics_for_config_entry(hass, hass_client, entry)
    assert (found["scheduled"], found["notices"]) == (1, ["model_refused"])
    assert found["model"]["shipped"]
    assert found["home"]["exposed"]["light"] == len(hass.states.async_all("light"))
    text = json.dumps(found).lower()
    assert not [word for word in ("secret", "kettle", "bath", "bright", "towel") if word in text]


async def test_an_entry_that_is_not_loaded(hass, hass_client, entry):
    await hass.config_entries.async_unload(entry.entry_id)
    assert (await get_diagnostics_for_config_entry(hass, hass_client, entry))["options"] == {}
