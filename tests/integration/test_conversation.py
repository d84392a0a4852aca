import threading
from datetime import timedelta

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from custom_components.tacit.bundled.tacit_core.dialogue.state import QUESTION_LIFE

BATH, READ, LAWN = (
    "I'm going to take a bath",
    "I'm going to read my book",
    "the lawn needs watering",
)


async def test_a_goal(hass, devices, say):
    reply = await say(BATH)
    assert reply.changed == {"light.bathroom": "on", "switch.towel_rail": "on"}
    assert hass.states.get("light.bathroom").attributes["brightness"] < 128
    assert "turned on the Towel Rail" in reply.speech
    assert {target.id for target in reply.response.success_results} == set(reply.changed)
    assert not reply.asks
    assert not (await say(BATH)).changed


@pytest.mark.parametrize(
    ("text", "room", "changed"),
    [
        ("I could do with a coffee", None, {"switch.plug_2": "on"}),
        ("I burnt the toast", "Kitchen", {"fan.cooker_hood": "on"}),
        ("the sun is in my eyes", "Bedroom", {"cover.bedroom": "closed"}),
        ("I'm freezing", "Office", {"climate.thermostat": "heat"}),
        ("the music is way too loud", "Living Room", {"media_player.speaker": "playing"}),
        ("the air is so dry", "Bedroom", {"humidifier.bedroom": "on"}),
        ("there are crumbs all over the floor", "Kitchen", {"vacuum.robot": "cleaning"}),
        ("I want the house secure", None, {"lock.front_door": "locked"}),
        ("a pipe has burst", None, {"valve.water_main": "closed"}),
        ("we're out of hot water", None, {"water_heater.tank": "on"}),
    ],
)
async def test_each_kind_of_device(devices, say, text, room, changed):
    assert (await say(text, room)).changed == changed


async def test_a_scene(devices, say):
    assert "scene.party" in (await say("let's get this party started", "Living Room")).changed


async def test_a_script_runs_after_a_yes(hass, say):
    script = {"film": {"alias": "Movie Night", "sequence": [{"event": "film"}]}}
    assert await async_setup_component(hass, "script", {"script": script})
    async_expose_entity(hass, "conversation", "script.film", True)
    offer = await say("let's watch a film")
    assert (offer.speech, offer.changed) == ("Shall I run Movie Night?", {})
    assert "script.film" in (await say("yes", after=offer)).changed


async def test_fahrenheit(hass, devices, say):
    hass.config.units = US_CUSTOMARY_SYSTEM
    devices["climate.thermostat"].async_write_ha_state()
    assert "71 degrees" in (await say("I'm freezing", "Hall")).speech


@pytest.mark.usefixtures("by_the_clock")
async def test_local_time_sets_the_level(hass, devices, say, freezer):
    levels = []
    for hour, room in ((12, "Kitchen"), (3, "Hall")):
        freezer.move_to((dt_util.now() + timedelta(days=1)).replace(hour=hour))
        [light] = (await say("it's dark in here", room)).changed
        levels.append(hass.states.get(light).attributes["brightness"])
    assert levels[1] < levels[0] / 2


async def test_a_question_and_its_answer(devices, say):
    question = await say(READ, "Living Room")
    assert (question.asks, question.changed) == (True, {})
    answer = await say("the table lamp", "Living Room", after=question)
    assert (answer.asks, answer.changed) == (False, {"light.table_lamp": "on"})


@pytest.mark.parametrize("between", ["no", "never mind", "tell me a joke", ""])
async def test_a_question_is_answered_once(devices, say, between):
    offer = await say(LAWN)
    assert not (await say(between, after=offer)).changed
    assert not (await say("yes", after=offer)).changed


async def test_a_question_belongs_to_its_satellite(devices, say):
    offer = await say(LAWN, "Kitchen")
    assert not (await say("yes", "Bedroom", after=offer)).changed
    assert not (await say("yes", after=offer)).changed
    assert (await say("yes", "Kitchen")).changed == {"valve.sprinkler": "open"}


async def test_a_question_expires(devices, say, freezer):
    offer = await say(LAWN)
    assert offer.asks
    freezer.tick(QUESTION_LIFE + timedelta(seconds=1))
    assert not (await say("yes", after=offer)).changed


async def test_exposure_is_checked_again_before_acting(hass, devices, say):
    offer = await say(LAWN)
    async_expose_entity(hass, "conversation", "valve.sprinkler", False)
    answer = await say("yes", after=offer)
    assert not answer.changed
    assert answer.speech.startswith("I couldn't")


async def test_unexposed_devices_are_neither_touched_nor_named(hass, devices, say):
    async_expose_entity(hass, "conversation", "switch.towel_rail", False)
    reply = await say(BATH)
    assert list(reply.changed) == ["light.bathroom"]
    assert "Towel" not in reply.speech


async def test_permissions_hold(devices, say, hass_read_only_user):
    reply = await say(BATH, user=hass_read_only_user)
    assert not reply.changed
    assert reply.speech.startswith("I couldn't")


async def test_a_lock_that_jams_is_reported(devices, say):
    async def jam(**_):
        devices["lock.front_door"].change(is_jammed=True)

    devices["lock.front_door"].async_lock = jam
    assert (await say("I want the house secure")).speech == "I couldn't lock the Front Door."


async def test_a_failing_device_is_reported(devices, say):
    async def fail(**_):
        raise HomeAssistantError("no answer")

    devices["switch.towel_rail"].async_turn_on = fail
    reply = await say(BATH)
    assert list(reply.changed) == ["light.bathroom"]
    assert "I couldn't turn on the Towel Rail." in reply.speech


@pytest.mark.parametrize(
    ("text", "language", "message"),
    [
        ("who wrote Middlemarch", "en", "changed nothing"),
        ("don't turn on the kitchen light", "en", "changed nothing"),
        ("I'd love a sauna", "en", "nothing here to change"),
        ("turn on the fan in the garage", "en", "can't find"),
        ("jag ska ta ett bad", "sv", "förstå"),
        ("", "en", "didn't get any words"),
        ("I'm cold. " * 10_000, "en", "too long"),
    ],
    ids=lambda value: value[:30],
)
async def test_nothing_changes(devices, say, text, language, message):
    reply = await say(text, "Living Room", language=language)
    assert (reply.changed, reply.asks) == ({}, False)
    assert message in reply.speech


async def test_nothing_exposed(say):
    assert (await say(BATH)).speech.startswith("No devices are exposed")


async def test_inference_is_numpy_and_off_the_event_loop(devices, entry, say, monkeypatch):
    backend, threads = entry.runtime_data.agent.model.backend, set()
    assert type(backend).__name__ == "NumpyBackend"

    def watched(method):
        def call(*arguments):
            threads.add(threading.current_thread())
            return method(*arguments)

        return call

    for name in ("encode", "score"):
        monkeypatch.setattr(backend, name, watched(getattr(backend, name)))
    await say("the first one", "Living Room", after=await say(READ, "Living Room"))
    assert threads
    assert threading.current_thread() not in threads
