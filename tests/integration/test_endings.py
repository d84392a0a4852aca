"""The end of "for an hour" happens, though the device fails or Tacit is removed."""

from dataclasses import replace

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from custom_components.tacit import executor
from demo.furnish import furnish
from tacit_harness.homefile import EXAMPLE, read_home

RAIL, KETTLE, DOOR = "switch.towel_rail", "switch.kettle", "lock.front_door"
TIMED = "turn on the towel rail for an hour"


@pytest.fixture
async def devices(hass):
    home = read_home(EXAMPLE)
    used = tuple(device for device in home.devices if device.entity_id in (RAIL, KETTLE, DOOR))
    return await furnish(hass, replace(home, devices=used))


def fail(device, method, error):
    """Make a method raise. Return what mends it."""

    async def failing(**_):
        raise error

    setattr(device, method, failing)
    return lambda: delattr(device, method)


@pytest.mark.parametrize("error", [HomeAssistantError(), TimeoutError()])
async def test_an_ending_is_retried_until_it_works(devices, say, wait, calls, notifications, error):
    await say(TIMED)
    mend = fail(devices[RAIL], "async_turn_off", error)
    for minutes in (60.1, *[6] * 8):
        await wait(minutes)
    mend()
    await wait(6)
    assert not devices[RAIL].is_on
    made = len(calls())
    await wait(60)
    assert len(calls()) == made
    [note] = notifications()
    assert "keep trying" in note


async def test_an_ending_waits_for_its_device_across_a_restart(devices, say, wait, restart):
    await say(TIMED)
    devices[RAIL].change(available=False)
    await wait(60.1)
    await restart(down_for=120)
    await wait(30)
    devices[RAIL].change(available=True)
    await wait(6)
    assert not devices[RAIL].is_on


async def test_an_unconfirmed_ending_is_retried(hass, devices, say, wait, monkeypatch):
    door = devices[DOOR]
    door.change(is_locked=True)
    assert (await say("unlock the front door for ten minutes")).changed == {DOOR: "unlocked"}
    monkeypatch.setattr(executor, "PROMPT", -1)  # on a frozen clock, no other wait ends
    door.change = lambda **_: None
    await wait(10.1)
    await wait(2)
    await hass.async_block_till_done(wait_background_tasks=True)
    del door.change
    await wait(1)
    assert door.is_locked


@pytest.mark.parametrize("text", ["turn on the towel rail", "cancel all scheduled commands"])
async def test_a_later_word_stops_the_retries(devices, say, wait, text):
    await say(TIMED)
    mend = fail(devices[RAIL], "async_turn_off", HomeAssistantError())
    await wait(60.1)
    await say(text)
    mend()
    await wait(6)
    assert devices[RAIL].is_on


async def test_a_start_is_tried_once(devices, say, wait, calls, notifications):
    await say("turn on the kettle in ten minutes")
    fail(devices[KETTLE], "async_turn_on", ServiceValidationError("It is empty"))
    await wait(10.1)
    await wait(6)
    [note] = notifications()
    assert (calls(), "turn on the Kettle: It is empty" in note) == ([f"turn_on {KETTLE}"], True)


async def test_removal_carries_out_endings_alone(hass, entry, devices, say, calls, notifications):
    await say(TIMED)
    await say("turn on the kettle in ten minutes for five minutes")
    await hass.config_entries.async_remove(entry.entry_id)
    assert (calls(), notifications()) == ([f"turn_on {RAIL}", f"turn_off {RAIL}"], [])


async def test_a_reload_ends_nothing_early(hass, entry, devices, say):
    await say(TIMED)
    assert await hass.config_entries.async_reload(entry.entry_id)
    assert devices[RAIL].is_on


async def test_removal_reports_an_ending_that_fails(hass, entry, devices, say, notifications):
    await say(TIMED)
    devices[RAIL].change(available=False)
    await hass.config_entries.async_remove(entry.entry_id)
    [note] = notifications()
    assert "turn off the Towel Rail" in note


async def test_removal_unlocks_nothing(hass, entry, devices, say, notifications):
    await say("yes", after=await say("lock the front door for an hour"))
    await hass.config_entries.async_remove(entry.entry_id)
    [note] = notifications()
    assert (devices[DOOR].is_locked, "unlock the Front Door" in note) == (True, True)
