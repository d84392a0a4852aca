"""Learning through Home Assistant, with the shipped model reading the sentences."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError
from pytest_homeassistant_custom_component.common import async_capture_events

pytestmark = pytest.mark.usefixtures("devices")

STORED = json.loads((Path(__file__).parent / "fixtures" / "learning-1.json").read_text())
BATH = "I'm going to take a bath"


def brightness(hass, entity_id="light.bathroom"):
    return round(hass.states.get(entity_id).attributes["brightness"] / 2.55)


@pytest.fixture
def next_day(hass, entry):
    async def next_day():
        await hass.services.async_call("homeassistant", "turn_off", {"area_id": "bathroom"}, True)
        await hass.services.async_call("switch", "turn_off", {"entity_id": "switch.kettle"}, True)
        assert await hass.config_entries.async_reload(entry.entry_id)
        await hass.async_block_till_done(wait_background_tasks=True)

    return next_day


async def test_corrections_outlast_a_restart_and_new_names(hass, say, next_day):
    await say(BATH, "Bathroom")
    usual = brightness(hass)
    assert "remember" in (await say("that's too bright", "Bathroom")).speech
    mended = brightness(hass)
    assert (await say("you forgot the kettle", "Bathroom")).changed == {"switch.kettle": "on"}
    await say("not the towel rail", "Bathroom")
    await next_day()
    ar.async_get(hass).async_update("bathroom", name="Upstairs Bathroom")
    er.async_get(hass).async_update_entity("light.bathroom", new_entity_id="light.tub")
    await hass.async_block_till_done()
    for _ in range(2):
        reply = await say("time for a bath", "Upstairs Bathroom")
        assert reply.changed == {"light.tub": "on", "switch.kettle": "on"}
        assert brightness(hass, "light.tub") == mended < usual
        await next_day()


async def test_a_routine_is_taught_recounted_and_forgotten(say):
    taught = await say("when I say battle stations, turn on the desk lamp and close the blind")
    assert not taught.changed
    assert "Desk Lamp" in (await say("what have you learned?", after=taught)).speech
    assert set((await say("battle stations")).changed) == {"light.desk_lamp", "cover.bedroom"}
    await say("forget what battle stations means")
    assert "haven't learned" in (await say("what have you learned?")).speech


async def test_a_users_taste_is_their_own(hass, say, next_day, hass_admin_user):
    await say(BATH, "Bathroom", user=hass_admin_user)
    usual = brightness(hass)
    await say("that's too bright", "Bathroom", user=hass_admin_user)
    for user in (hass_admin_user, None):
        await next_day()
        await say(BATH, "Bathroom", user=user)
        assert (brightness(hass) < usual) == bool(user)


async def test_a_failed_save_is_not_called_remembered(hass, say, entry):
    await say(BATH, "Bathroom")
    with patch.object(Store, "_async_write_data", side_effect=WriteError("the disk is full")):
        reply = await say("that's too bright", "Bathroom")
    assert "light.bathroom" in reply.changed
    assert "won't remember" in reply.speech
    assert "I'll remember" not in reply.speech
    assert not entry.runtime_data.learning.lessons


async def test_version_1_is_still_read(hass, hass_storage, say, entry, next_day):
    hass_storage["tacit.learning"] = STORED
    await next_day()
    exported, stored = entry.runtime_data.learning.export()["lessons"], STORED["data"]["lessons"]
    typed = {"act": "set", "values": [{"name": "60", "numbers": [60], "unit": "percent"}]}
    assert exported == [*stored[:3], stored[3] | {"deed": typed}, *stored[4:]]
    assert set((await say("bath time", "Bathroom")).changed) == {"light.bathroom", "switch.kettle"}
    await say("battle stations")
    assert (brightness(hass), brightness(hass, "light.desk_lamp")) == (20, 60)


async def test_version_2_is_read_unchanged(hass, hass_storage, say, entry, next_day):
    stored = json.loads((Path(__file__).parent / "fixtures" / "learning-2.json").read_bytes())
    hass_storage["tacit.learning"] = stored
    await next_day()
    assert entry.runtime_data.learning.export() == {"version": 2, **stored["data"]}
    await say("battle stations")
    assert brightness(hass, "light.desk_lamp") == 60


async def test_a_newer_file_is_left_alone(hass_storage, say, next_day):
    newer = hass_storage["tacit.learning"] = STORED | {"version": 3}
    await next_day()
    await say(BATH, "Bathroom")
    assert "won't remember" in (await say("that's too bright", "Bathroom")).speech
    assert hass_storage["tacit.learning"] is newer


async def test_an_event_reports_each_executed_plan(hass, say, hass_admin_user):
    events = async_capture_events(hass, "tacit_plan_executed")
    await say("is the kettle on?")
    await say("turn on the kettle", user=hass_admin_user)
    [event] = events
    [action] = event.data["actions"]
    assert event.data["request"] is None
    assert event.context.user_id == hass_admin_user.id
    assert (action["entity_id"], action["done"]) == ("switch.kettle", True)
    assert action["calls"] == [{"service": "switch.turn_on", "data": {}}]


async def test_a_correction_may_ask_which_device(devices, say):
    assert len((await say("we're about to watch a film", "Living Room")).changed) > 1
    reply = await say("turn that off and don't use it next time", "Living Room")
    assert reply.asks
    assert "Which" in reply.speech
