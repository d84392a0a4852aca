"""A reload or a shutdown midway."""

import asyncio
from datetime import timedelta

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CoreState
from pytest_homeassistant_custom_component.common import async_fire_time_changed

NOT_SAVED = "I couldn't save that for later, so I changed nothing."
TIMED = "turn on the towel rail for five minutes"


async def test_a_reload_drops_the_question_and_says_so(hass, entry, devices, start, calls):
    await start("the lawn needs watering")
    await hass.config_entries.async_reload(entry.entry_id)
    assert await start("yes") == "I have no question open, so I changed nothing."
    assert calls() == []


async def test_a_reload_while_a_device_is_busy(hass, entry, devices, start, hold, calls, wait):
    rail = hold(devices["switch.towel_rail"], "async_turn_on")
    turn = start(TIMED)
    await rail.reached.wait()
    await hass.config_entries.async_reload(entry.entry_id)
    rail.released.set()
    assert await turn == "I turned on the Towel Rail. I'll turn off the Towel Rail in 5 minutes."
    await wait(6)
    assert calls() == ["turn_on switch.towel_rail", "turn_off switch.towel_rail"]


async def test_a_turn_from_before_a_reload_overwrites_nothing(
    hass, entry, devices, start, hold, calls, stored
):
    reading = hold(entry.runtime_data.index, "async_home")
    turn = start(TIMED)
    await reading.reached.wait()
    await hass.config_entries.async_reload(entry.entry_id)
    await start("turn on the kettle in ten minutes")
    reading.released.set()
    assert (await turn, calls(), stored()) == (NOT_SAVED, [], ["turn on the Kettle"])


@pytest.mark.parametrize("expected_lingering_timers", [True])  # the chat session's own
async def test_a_shutdown_while_a_device_is_busy(hass, devices, start, hold, stored):
    rail = hold(devices["switch.towel_rail"], "async_turn_on")
    turn = start(TIMED)
    await rail.reached.wait()
    await hass.async_stop()
    await asyncio.gather(turn, return_exceptions=True)
    assert stored() == ["turn off the Towel Rail"]


@pytest.mark.parametrize("expected_lingering_timers", [True])  # the chat session's own
async def test_nothing_is_promised_or_run_during_a_shutdown(
    hass, devices, start, calls, stored, freezer
):
    await start("turn on the kettle in ten minutes")
    replies = []

    async def stopping(_):
        freezer.tick(timedelta(minutes=11))
        async_fire_time_changed(hass)
        replies.append(await start(TIMED))

    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, stopping)
    await hass.async_stop()
    assert hass.state is CoreState.stopped
    assert (replies, calls(), stored()) == ([NOT_SAVED], [], ["turn on the Kettle"])


@pytest.mark.parametrize(
    ("text", "entity_id", "method", "again"),
    [
        ("open the garage door", "cover.garage_door", "async_open_cover", False),
        ("turn off the living room light", "light.living_room", "async_turn_off", True),
    ],
)
async def test_a_job_that_was_cut_off_is_repeated_only_to_wind_down(
    hass, entry, devices, start, hold, calls, wait, freezer, notifications, stored,
    text, entity_id, method, again,
):  # fmt: skip
    await start(f"{text} in five minutes")
    device = hold(devices[entity_id], method)
    freezer.tick(timedelta(minutes=6))
    async_fire_time_changed(hass)
    await device.reached.wait()
    await hass.config_entries.async_reload(entry.entry_id)
    device.released.set()
    await wait(0.1)
    assert (len(calls()), stored()) == (1 + again, [])
    assert ["may not have happened" in note for note in notifications()] == [True] * (not again)
