"""Home Assistant's timers in any wording, its replies, and other languages."""

import asyncio
import re
from dataclasses import replace
from datetime import timedelta

import pytest
from homeassistant.components import conversation
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.core import Context
from homeassistant.helpers.intent import IntentResponseType
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.tacit import executor
from demo.furnish import furnish
from tacit_harness.homefile import EXAMPLE, read_home

LAMP, HALL, DOOR = "light.desk_lamp", "light.hall", "lock.front_door"
LOOSE = (
    "give me a 3 minute timer",
    "I need a timer for ten minutes",
    "can you put the timer on for 4 minutes",
    "um set a timer for 4 minutes thanks",
    "no start a timer for 2 minutes",
    "set a 6 minute alarm",
    "set a timmer for 6 minutes",
    "set a timer for 5 minutes and a timer for 7 minutes",
    "add another 5 minutes to my timer please",
    "please pause that timer for me",
    "just cancel the 9 minute timer now",
    "how long is left on my timer",
)
NOT_ASKED = (
    "don't set a timer for 5 minutes",
    "do not cancel the timer",
    "never cancel my timer",
    "she said cancel the timer",
    "I set a timer for 5 minutes yesterday",
    "did you set a timer for 5 minutes",
    "how do I set a timer for 5 minutes",
    "when I get home, start a timer for 5 minutes",
    "set a timer for 5 minutes, if the oven is on",
    "set a timer for 5 minutes, no wait, don't",
)


@pytest.fixture
async def devices(hass):
    home = read_home(EXAMPLE)
    used = tuple(device for device in home.devices if device.entity_id in (LAMP, HALL, DOOR))
    return await furnish(hass, replace(home, devices=used))


@pytest.fixture
def built_in(hass, satellite):
    async def built_in(text, language="en"):
        result = await conversation.async_converse(
            hass, text, None, Context(), language, device_id=satellite("Kitchen")
        )
        return result.response.speech["plain"]["speech"]

    return built_in


@pytest.fixture
async def timers(hass, devices, satellite, built_in):
    """Return what leaves one timer of nine minutes running, and gives a list of later events."""
    events = []
    async_register_timer_handler(
        hass, satellite("Kitchen"), lambda kind, t: events.append((kind, round(t.seconds / 30) / 2))
    )

    async def timers():
        await built_in("cancel all timers")
        await built_in("set a timer for 9 minutes")
        events.clear()
        return events

    yield timers
    await built_in("cancel all timers")


async def test_loose_wordings_do_what_the_built_in_agent_does(timers, say, built_in):
    for text in LOOSE:
        events = await timers()
        speech, expected = await built_in(text), list(events)
        assert not speech.startswith("Sorry"), text
        await timers()
        reply = await say(text, "Kitchen")
        if reply.asks and ("timmer" in text or text.startswith("no ")):  # either leaves doubt
            reply = await say("yes", "Kitchen", reply)
        assert (events, reply.response.error_code) == (expected, None), text


async def test_timers_by_name(timers, say):
    events = await timers()
    await say("put eight minutes on for the pasta", "Kitchen")
    assert "pasta" in (await say("what timers are going?", "Kitchen")).speech
    await say("give the pasta another minute", "Kitchen")
    left = (await say("how much longer on the pasta", "Kitchen")).speech
    assert re.fullmatch(r"The pasta timer has (9 minutes|8 minutes and 5\d seconds) left\.", left)
    asked = await say("cancel the timer", "Kitchen")
    assert asked.asks
    reply = await say("the pasta one", "Kitchen", asked)
    assert reply.speech == "I cancelled the pasta timer."
    assert events[:2] == [("started", 8), ("updated", 9)]
    assert "pasta" not in (await say("what timers are going?", "Kitchen")).speech


async def test_a_timer_with_no_length_asks_for_one(timers, say):
    events = await timers()
    asked = await say("start a timer", "Kitchen")
    assert (asked.speech, events) == ("For how long?", [])
    reply = await say("a quarter of an hour", "Kitchen", asked)
    assert (reply.speech, events) == ("I set a timer for 15 minutes.", [("started", 15)])
    await say("cancel that", "Kitchen", reply)
    assert [kind for kind, _ in events] == ["started", "cancelled"]


async def test_another_request_is_no_length(timers, say):
    events = await timers()
    reply = await say("turn on the desk lamp", "Kitchen", await say("start a timer", "Kitchen"))
    assert (reply.changed, events) == ({LAMP: "on"}, [])


async def test_a_timer_is_spared(timers, say):
    await timers()
    await say("set a timer for 4 minutes", "Kitchen")
    await say("cancel all timers except the 9 minute one", "Kitchen")
    assert "for 9 minutes" in (await say("what timers are going?", "Kitchen")).speech


@pytest.mark.parametrize("timer", ["set a timer for 3 minutes", "give me a 3 minute timer"])
async def test_a_timer_joined_to_commands(devices, timers, say, timer):
    for text, lit in (
        (f"{timer} and turn on the desk lamp", [LAMP]),
        (f"turn on the desk lamp and {timer}", [LAMP]),
        (f"turn on the desk lamp, {timer} and turn on the hall light", [LAMP, HALL]),
        (f"{timer} and in 10 minutes turn on the desk lamp", []),
    ):
        devices[LAMP].change(is_on=False)
        events = await timers()
        reply = await say(text, "Kitchen")
        assert (events, reply.changed) == ([("started", 3)], dict.fromkeys(lit, "on")), text
        assert "Desk Lamp" in reply.speech
        assert "3 minutes" in reply.speech


async def test_what_cannot_be_done_beside_a_timer_is_said(timers, say):
    events = await timers()
    reply = await say("set a timer for 3 minutes and turn on the toaster", "Kitchen")
    assert (events, "toaster" in reply.speech) == ([("started", 3)], True)


async def test_a_length_is_not_cut_in_two(timers, say):
    events = await timers()
    await say("set a timer for 2 minutes and 30 seconds please mate", "Kitchen")
    await say("set a timer for 2 minutes and 30 seconds or so", "Kitchen")
    assert set(events) == {("started", 2.5)}


async def test_a_timer_that_is_not_asked_for(timers, say):
    events = await timers()
    for text in NOT_ASKED:
        assert ((await say(text, "Kitchen")).changed, events) == ({}, []), text


async def test_words_about_a_running_timer_start_no_other(timers, say):
    for text in ("kill the 9 minute timer", "knock 2 minutes off the timer"):
        events = await timers()
        await say(text, "Kitchen")
        assert "started" not in dict(events), text


async def test_a_timer_with_nowhere_to_ring(devices, say):
    for text in ("set a timer for 3 minutes", "give me a 3 minute timer"):
        reply = await say(text)
        assert reply.response.response_type is IntentResponseType.ERROR
        assert "not supported" in reply.speech


async def test_a_broken_reply_is_not_read_aloud(hass, timers, say, config_dir):
    folder, broken = config_dir / "custom_sentences" / "de", "{default: '{{ gone.away }}'}"
    folder.mkdir(parents=True)
    (folder / "own.yaml").write_text(
        "language: de\n"
        f"responses: {{intents: {{HassPauseTimer: {broken}, HassTimerStatus: {broken}}}}}\n"
    )
    events = await timers()
    reply = await say("Timer Status", "Kitchen", language="de")
    assert reply.response.response_type is IntentResponseType.ERROR
    assert "gone" not in reply.speech
    reply = await say("pausiere den Timer", "Kitchen", language="de")
    assert (reply.speech, events) == ("Okay", [("updated", 9)])


async def test_refusals_come_in_the_speakers_language(devices, say, built_in):
    expected = await built_in("kullerbytta", "sv")
    for text in ("berätta något fint", "lås absolut inte Front Door", "ord " * 999):
        reply = await say(text, language="sv")
        assert (reply.speech, reply.changed) == (expected, {})
        assert reply.response.response_type is IntentResponseType.ERROR


async def test_a_lock_is_confirmed_in_another_language(
    hass, devices, say, notifications, monkeypatch
):
    monkeypatch.setattr(executor, "PROMPT", 0.02)
    reply = await say("lås Front Door", language="sv")
    assert reply.changed == {DOOR: "locked"}
    assert [target.id for target in reply.response.success_results] == [DOOR]
    devices[DOOR].change = lambda **_: None
    reply = await say("lås upp Front Door", language="sv")
    assert (reply.speech, reply.response.success_results) == ("Front Door: Låst.", [])
    # The door may have unlocked by now, so its old state confirms nothing.
    assert (await say("lås Front Door", language="sv")).response.success_results == []
    await asyncio.sleep(0)
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=executor.WATCH + 1))
    await hass.async_block_till_done(wait_background_tasks=True)
    [note] = notifications()
    assert "Front Door: Låst" in note
