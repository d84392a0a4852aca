"""Devices that report late, take their time, refuse or do nothing at all."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.intent import IntentResponseErrorCode, IntentResponseType
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed, async_mock_service

from custom_components.tacit import executor
from demo.furnish import furnish
from tacit_harness.homefile import EXAMPLE, read_home

DOOR, GARAGE, LAMP = "lock.front_door", "cover.garage_door", "light.desk_lamp"
FREEZER, THERMOSTAT = "switch.freezer", "climate.thermostat"
LOCK, UNLOCK = "lock the front door", "unlock the front door"


@pytest.fixture
async def devices(hass, monkeypatch):
    for patience in ("PROMPT", "PATIENT"):
        monkeypatch.setattr(executor, patience, 0.02)
    home = read_home(EXAMPLE)
    used = (d for d in home.devices if d.entity_id in (DOOR, GARAGE, LAMP, FREEZER, THERMOSTAT))
    return await furnish(hass, replace(home, devices=tuple(used)))


@pytest.fixture
def say(hass, entry):
    """Speak at a satellite, and wait for the reply alone, since a call may still be running."""

    async def say(text):
        result = await conversation.async_converse(
            hass, text, None, Context(), "en", "conversation.tacit", "satellite"
        )
        speech = result.response.speech["plain"]["speech"]
        return SimpleNamespace(response=result.response, speech=speech)

    return say


@pytest.fixture
def settle(hass):
    """Let Tacit see what has been reported, and then let its watch run out."""

    async def settle():
        for _ in range(20):
            await asyncio.sleep(0)
        async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=executor.WATCH + 1))
        await hass.async_block_till_done(wait_background_tasks=True)

    return settle


def late(device):
    """Hold back a device's changes. Return them, and what publishes the oldest."""
    change, held = device.change, []
    device.change = lambda **values: held.append(values)
    return held, lambda: change(**held.pop(0))


def slow(device, method, error=None):
    """Make the next call wait until the event is set."""
    original, released = getattr(device, method), asyncio.Event()

    async def held(**data):
        setattr(device, method, original)
        await released.wait()
        if error:
            raise error
        await original(**data)

    setattr(device, method, held)
    return released


def is_unconfirmed(reply):
    return "confirm" in reply.speech and not reply.response.success_results


@pytest.mark.parametrize(
    ("text", "call"),
    [(UNLOCK, f"unlock {DOOR}"), ("turn off the desk lamp", f"turn_off {LAMP}")],
)
async def test_a_command_is_sent_whatever_the_state_says(devices, say, calls, text, call):
    assert "already" in (await say(text)).speech
    assert calls() == [call]


async def test_a_prompt_lock_is_reported_done(devices, say):
    reply = await say(LOCK)
    assert reply.speech == "I locked the Front Door."
    assert [target.id for target in reply.response.success_results] == [DOOR]


@pytest.mark.parametrize(
    ("entity_id", "start", "text"),
    [
        (DOOR, {}, LOCK),
        (GARAGE, {}, "open the garage door"),
        (GARAGE, {"is_closed": False, "current_cover_position": 100}, "close the garage door"),
        (FREEZER, {}, "turn off the freezer"),
    ],
)
@pytest.mark.parametrize("obeys", [True, False], ids=["late", "deaf"])
async def test_a_sensitive_device_is_watched(
    devices, say, settle, notifications, entity_id, start, text, obeys
):
    devices[entity_id].change(**start)
    _, report = late(devices[entity_id])
    reply = await say(text)
    assert is_unconfirmed(reply)
    assert "notification" in reply.speech
    if obeys:
        report()
    await settle()
    assert [text in note.lower() for note in notifications()] == ([] if obeys else [True])


async def test_a_late_lamp_is_taken_on_trust(devices, say):
    late(devices[LAMP])
    assert (await say("turn on the desk lamp")).speech == "I turned on the Desk Lamp."


async def test_a_question_is_answered_from_the_state(devices, say):
    late(devices[DOOR])
    await say(LOCK)
    assert (await say("is the front door locked?")).speech.startswith("No")


@pytest.mark.parametrize("reports_both", [True, False])
async def test_unlock_then_lock(hass, devices, say, calls, settle, notifications, reports_both):
    devices[DOOR].change(is_locked=True)
    held, report = late(devices[DOOR])
    await say(UNLOCK)
    assert is_unconfirmed(await say(LOCK))
    assert calls() == [f"unlock {DOOR}", f"lock {DOOR}"]
    if not reports_both:  # one that is polled shows only where it ended up
        del held[0]
    while held:
        report()
        await asyncio.sleep(0)
    await settle()
    assert (hass.states.get(DOOR).state, notifications()) == ("locked", [])


async def test_a_door_that_obeyed_only_the_unlock(devices, say, settle, notifications):
    devices[DOOR].change(is_locked=True)
    _, report = late(devices[DOOR])
    await say(UNLOCK)
    await say(LOCK)
    report()
    await settle()
    [note] = notifications()
    assert " lock the Front Door" in note


async def test_steps_build_on_what_was_sent(devices, say):
    held, report = late(devices[THERMOSTAT])
    for _ in range(2):
        await say("raise the thermostat by one degree")
    report()
    await say("raise the thermostat by one degree")
    assert [change["target_temperature"] for change in held] == [22, 23]


async def test_steps_of_a_number_build_on_what_was_sent(hass, entry, say):
    limits = {"friendly_name": "Pump Flow", "min": 0, "max": 50, "step": 1}
    hass.states.async_set("number.pump_flow", "10.0", limits)
    async_expose_entity(hass, "conversation", "number.pump_flow", True)
    sent = async_mock_service(hass, "number", "set_value")
    for _ in range(2):
        await say("increase the pump flow by 5")
    assert [call.data["value"] for call in sent] == [15, 20]


async def test_steps_build_on_a_change_made_by_hand(devices, say):
    change = devices[THERMOSTAT].change
    held, _ = late(devices[THERMOSTAT])
    await say("raise the thermostat by one degree")
    change(target_temperature=17)
    await say("raise the thermostat by one degree")
    assert held[-1] == {"target_temperature": 18}


async def test_a_lamp_is_dimmed_before_it_reports_being_on(entry, devices, say):
    devices[LAMP].change(is_on=True, brightness=204)
    devices[LAMP].change(is_on=False)
    held, _ = late(devices[LAMP])
    await say("turn on the desk lamp")
    await say("dim the desk lamp by 30 percent")
    assert round(held[-1]["brightness"] / 2.55) == 50


async def test_undo_before_the_state_has_come(devices, say, calls):
    late(devices[LAMP])
    await say("turn on the desk lamp")
    await say("undo that")
    assert calls() == [f"turn_on {LAMP}", f"turn_off {LAMP}"]


async def test_a_slow_call_outlives_the_watch(hass, devices, say, settle, notifications):
    released = slow(devices[DOOR], "async_lock")
    assert is_unconfirmed(await say(LOCK))
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=executor.WATCH + 1))
    while not notifications():
        await asyncio.sleep(0)
    released.set()
    await settle()
    assert hass.states.get(DOOR).state == "locked"


async def test_a_slow_call_that_fails_is_notified(devices, say, settle, notifications):
    released = slow(devices[LAMP], "async_turn_on", ServiceValidationError("The hub is updating"))
    assert is_unconfirmed(await say("turn on the desk lamp"))
    released.set()
    await settle()
    [note] = notifications()
    assert "turn on the Desk Lamp" in note
    assert "The hub is updating" in note


async def test_the_last_command_wins(hass, devices, say, settle, notifications):
    devices[DOOR].change(is_locked=True)
    released = slow(devices[DOOR], "async_unlock")
    await say(UNLOCK)
    await say(LOCK)
    released.set()
    await settle()
    assert (hass.states.get(DOOR).state, notifications()) == ("locked", [])


async def test_a_last_command_that_cannot_be_repeated(devices, say, settle, notifications):
    devices[DOOR].change(is_locked=True)
    released = slow(devices[DOOR], "async_unlock")
    await say(UNLOCK)
    await say(LOCK)
    slow(devices[DOOR], "async_lock", HomeAssistantError()).set()
    released.set()
    await settle()
    [note] = notifications()
    assert "unlock the Front Door: It may have undone a later command." in note


async def test_what_was_reported_failed_is_not_sent_again(hass, devices, say, settle):
    released = slow(devices[DOOR], "async_lock")
    await say(LOCK)
    slow(devices[DOOR], "async_unlock", HomeAssistantError()).set()
    assert (await say(UNLOCK)).speech == "I couldn't unlock the Front Door."
    released.set()
    await settle()
    assert hass.states.get(DOOR).state == "locked"


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        (ServiceValidationError("The battery is flat"), " The battery is flat."),
        (KeyError("token"), ""),
    ],
)
async def test_a_failure_is_an_error(devices, say, error, reason):
    slow(devices[DOOR], "async_lock", error).set()
    reply = await say(LOCK)
    assert reply.speech == f"I couldn't lock the Front Door.{reason}"
    assert reply.response.error_code is IntentResponseErrorCode.FAILED_TO_HANDLE
    assert [target.id for target in reply.response.failed_results] == [DOOR]


async def test_a_lock_that_wants_a_code_says_so(devices, say):
    devices[DOOR].change(code_format="[0-9]{4}")
    reply = await say(LOCK)
    assert reply.response.response_type is IntentResponseType.ERROR
    assert "code for Front Door" in reply.speech


async def test_a_lock_that_jams_and_is_tried_again(devices, say, settle, notifications):
    door = devices[DOOR]

    async def jam(**_):
        door.change(is_jammed=True)

    door.async_lock = jam
    for _ in range(2):
        assert (await say(LOCK)).response.response_type is IntentResponseType.ERROR
    change = door.change
    late(door)
    assert is_unconfirmed(await say(LOCK))  # "jammed" is now only the state from before
    change(is_jammed=False, is_locked=True)
    await settle()
    assert notifications() == []


async def test_an_assumed_state_confirms_nothing(devices, say, calls, settle, notifications):
    devices[GARAGE].change(assumed_state=True)
    reply = await say("close the garage door")
    assert is_unconfirmed(reply)
    assert "notification" not in reply.speech
    await settle()
    assert (calls(), notifications()) == ([f"close_cover {GARAGE}"], [])


async def test_undo_does_not_deny_a_scene_whose_devices_are_late(hass, devices, say):
    scene = {"name": "Desk Work", "entities": {LAMP: "on"}}
    assert await async_setup_component(hass, "scene", {"scene": [scene]})
    await hass.async_block_till_done()
    async_expose_entity(hass, "conversation", "scene.desk_work", True)
    late(devices[LAMP])
    assert (await say("activate the desk work scene")).speech == "I ran Desk Work."
    assert (await say("undo")).speech == "I can't undo Desk Work."
