"""Scheduled commands, with the clock advanced and the integration restarted from its storage."""

import json
from pathlib import Path

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er

from custom_components.tacit.schedule import STORAGE_KEY


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_delayed_command_runs_once(devices, say, calls, wait, restart, restarts):
    reply = await say("turn on the kettle in ten minutes")
    assert reply.speech == "I'll turn on the Kettle in 10 minutes."
    await (restart(down_for=9) if restarts else wait(9))
    assert calls() == []
    await wait(1.1)
    assert calls() == ["turn_on switch.kettle"]
    await restart()
    await wait(24 * 60)
    assert calls() == ["turn_on switch.kettle"]


async def test_a_time_of_day_is_local(devices, say, calls, wait, freezer):
    freezer.move_to("2030-01-01T20:00:00-08:00")
    assert (await say("switch off the living room light at 11 pm")).speech.endswith("at 11 pm.")
    await wait(179)
    assert calls() == []
    await wait(1.1)
    assert calls() == ["turn_off light.living_room"]


async def test_for_five_minutes(devices, say, calls, wait, restart):
    assert (await say("run the towel rail for five minutes")).changed == {"switch.towel_rail": "on"}
    await restart(down_for=1)
    await wait(4.1)
    assert calls() == ["turn_on switch.towel_rail", "turn_off switch.towel_rail"]


async def test_long_overdue_commands_only_switch_off(devices, say, calls, restart, notifications):
    await say("turn off the living room light in five minutes")
    await say("open the garage door in five minutes")
    await restart(down_for=120)
    assert calls() == ["turn_off light.living_room"]
    [notice] = notifications()
    assert "open the Garage Door" in notice


async def test_a_device_that_starts_slowly_is_waited_for(devices, say, calls, wait, restart):
    await say("turn on the kettle in five minutes")
    devices["switch.kettle"].change(available=False)
    await restart(down_for=6)
    devices["switch.kettle"].change(available=True)
    await wait(0.5)
    assert calls() == ["turn_on switch.kettle"]


async def test_listing_and_cancelling(devices, say, calls, wait, restart):
    await say("turn on the kettle in ten minutes")
    await say("turn on the desk lamp in twenty minutes")
    await restart()
    listed = (await say("what have you got scheduled?")).speech
    assert (
        listed == "I'll turn on the Kettle in 10 minutes and turn on the Desk Lamp in 20 minutes."
    )
    assert "Kettle" in (await say("cancel the scheduled kettle command")).speech
    await restart()
    await wait(21)
    assert calls() == ["turn_on light.desk_lamp"]
    assert (await say("is anything scheduled?")).speech == "Nothing is scheduled."


@pytest.mark.parametrize("text", ["undo that", "never mind"])
async def test_calling_it_off_at_once(devices, say, calls, wait, text):
    await say(text, after=await say("turn on the kettle in ten minutes"))
    await wait(11)
    assert calls() == []


async def test_a_rename_is_followed_and_exposure_checked(
    hass, devices, say, calls, wait, notifications
):
    await say("turn on the kettle and the desk lamp in ten minutes")
    er.async_get(hass).async_update_entity("switch.kettle", new_entity_id="switch.urn")
    async_expose_entity(hass, "conversation", "light.desk_lamp", False)
    await hass.async_block_till_done()
    await wait(11)
    assert calls() == ["turn_on switch.urn"]
    assert "did not do it" in notifications()[0]


async def test_permissions_hold_later_too(hass, devices, say, wait, hass_read_only_user):
    await say("turn on the desk lamp in ten minutes")
    await say("cancel all scheduled commands", user=hass_read_only_user)
    reply = await say("turn on the kettle in ten minutes", user=hass_read_only_user)
    await wait(11)
    assert [hass.states.get(e).state for e in ("light.desk_lamp", "switch.kettle")] == ["on", "off"]
    assert reply.speech == "You don't have permission to set the Kettle."


@pytest.mark.parametrize("version", [1, 2])
async def test_each_format_opens(
    hass, hass_storage, devices, calls, wait, restart, freezer, say, version
):
    freezer.move_to("2030-01-01T12:00:00+00:00")
    hass_storage[STORAGE_KEY] = json.loads(
        (Path(__file__).parent / "fixtures" / f"schedule-{version}.json").read_bytes()
    )
    await restart()
    assert (await say("what's scheduled?")).speech == "I'll set the Desk Lamp to 40% in 10 minutes."
    await wait(11)
    assert calls() == ["turn_on light.desk_lamp"]
    assert hass.states.get("light.desk_lamp").attributes["brightness"] == 102


async def test_removing_the_entry_removes_its_schedule(hass, hass_storage, entry, devices, say):
    await say("turn on the kettle in ten minutes")
    assert STORAGE_KEY in hass_storage
    await hass.config_entries.async_remove(entry.entry_id)
    assert STORAGE_KEY not in hass_storage


@pytest.mark.parametrize(
    "words",
    [
        "great, don't undo it",
        "there's no need to put it back",
        "do not cancel that",
        "don't call it off",
        "never cancel the kettle",
    ],
)
async def test_a_negated_taking_back_takes_nothing_back(devices, say, words):
    first = await say("turn on the TV and turn on the kettle in ten minutes", "Kitchen")
    reply = await say(words, "Kitchen", first)
    assert (reply.changed, reply.asks) == ({}, False)
    assert "Kettle" in (await say("what's scheduled?", "Kitchen")).speech


@pytest.mark.parametrize("text", ["thanks", "cheers", "ok, thank you"])
async def test_thanks_calls_nothing_off(devices, say, text):
    set_up = await say("turn on the desk lamp in ten minutes")
    assert (await say(text, after=set_up)).speech == "You're welcome."
    assert (await say("no, don't", after=set_up)).speech.startswith("Cancelled.")
