"""A device that hangs or fails midway through a plan."""

import asyncio

import pytest
from homeassistant.exceptions import HomeAssistantError

BOTH = "turn on the kettle and the desk lamp"
REPORT = "I turned on the Desk Lamp. I couldn't turn on the Kettle."
DOUBT = " The Kettle may have changed all the same."
TIMED = "turn on the towel rail for five minutes"


def raising(error):
    async def fail(*_, **__):
        raise error

    return fail


@pytest.mark.parametrize(
    ("error", "doubt"),
    [(HomeAssistantError, ""), (TimeoutError, DOUBT), (asyncio.CancelledError, DOUBT)],
)
async def test_the_rest_is_done_and_only_that_is_undone(devices, start, calls, error, doubt):
    devices["switch.kettle"].async_turn_on = raising(error())
    assert await start(BOTH) == REPORT + doubt
    await start("undo that")
    assert calls()[2:] == ["turn_off light.desk_lamp"]


async def test_a_slow_action_is_finished_after_the_reply(hass, devices, start, hold, impatient):
    shopping = devices["todo.shopping"]
    held = hold(shopping, "async_create_todo_item")
    assert "isn't confirmed yet" in await start("add rice, limes and soap to the shopping list")
    held.released.set()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert [item.summary for item in shopping.todo_items][2:] == ["rice", "limes", "soap"]


async def test_an_action_that_fails_on_its_second_call(devices, start):
    shopping = devices["todo.shopping"]
    add = shopping.async_create_todo_item

    async def once(item):
        shopping.async_create_todo_item = raising(HomeAssistantError())
        await add(item)

    shopping.async_create_todo_item = once
    assert await start("add rice, limes and soap to the shopping list") == (
        "I couldn't add rice, limes and soap to the Shopping List. "
        "The Shopping List may have changed all the same."
    )


async def test_what_may_have_started_is_still_ended(devices, start, stored):
    devices["switch.towel_rail"].async_turn_on = raising(TimeoutError())
    assert (await start(TIMED)).endswith("I'll still turn off the Towel Rail in 5 minutes.")
    assert stored() == ["turn off the Towel Rail"]


async def test_what_may_have_stopped_is_not_started(devices, start, stored):
    devices["switch.towel_rail"].change(is_on=True)
    devices["switch.towel_rail"].async_turn_off = raising(TimeoutError())
    assert "I'll" not in await start("turn off the towel rail for five minutes")
    assert stored() == []


async def test_what_never_started_is_not_ended(devices, start, stored):
    devices["switch.towel_rail"].async_turn_on = raising(HomeAssistantError())
    assert (await start(TIMED), stored()) == ("I couldn't turn on the Towel Rail.", [])


async def test_a_failed_undo_keeps_the_ending(devices, start, stored):
    await start(TIMED)
    devices["switch.towel_rail"].async_turn_off = raising(HomeAssistantError())
    assert await start("undo that") == (
        "I couldn't turn off the Towel Rail. I'll still turn off the Towel Rail in 5 minutes."
    )
    assert stored() == ["turn off the Towel Rail"]


async def test_a_caller_that_hangs_up_can_still_undo(hass, devices, start, hold, calls):
    await start("turn on the hall light")
    kettle = hold(devices["switch.kettle"], "async_turn_on")
    turn = start("turn on the kettle")
    await kettle.reached.wait()
    turn.cancel()
    kettle.released.set()
    await hass.async_block_till_done()
    assert await start("undo that") == "I turned off the Kettle."


async def test_a_slow_scene_does_not_overwrite_its_members_step(hass, devices, start, hold, calls):
    scene = hold(devices["scene.party"], "async_activate")
    devices["light.table_lamp"].change(is_on=True)
    turn = start("turn on the dance party scene and turn off the table lamp")
    await scene.reached.wait()
    scene.released.set()
    assert "turned off the Table Lamp" in await turn
    assert hass.states.get("light.table_lamp").state == "off"
