"""Replies that are fit to hear."""

import pickle
import re
from datetime import timedelta

import pytest

from tacit_core.entities import Ability, Device

BATH, WHY = "goal: I'm going to take a bath", "why: why did you do that"


def test_why_gives_the_goal_and_the_room(talk):
    why = talk(BATH, WHY).reply()
    assert why.startswith("You said \u201cI'm going to take a bath\u201d. I understood that you")
    assert "bath. You are in the Bathroom. So I " in why
    assert not re.search(r"\d", why)
    talk.room = "Kitchen"
    assert "What serves that is in the Bathroom." in talk.tomorrow(BATH, WHY).reply()


def test_why_gives_the_day_of_a_lesson(talk):
    talk(BATH, "dimmer: that's too bright")
    assert "what you taught me on Wednesday." in talk.tomorrow(BATH, WHY, days=3).reply()


@pytest.mark.parametrize(("hours", "is_night"), [(0, False), (7, True)])
def test_why_gives_the_hour_only_where_it_counted(talk, hours, is_night):
    talk.room = "Office"
    talk.reset(talk.now + timedelta(hours=hours))
    assert ("It is night" in talk("goal: it's dark in here", WHY).reply()) is is_night


@pytest.mark.parametrize(("reading", "counted"), [("20", False), ("29", True)])
def test_why_gives_a_sensor_only_where_it_counted(talk, reading, counted):
    talk.room = "Bedroom"
    can = frozenset({Ability.TURN_ON, Ability.TURN_OFF, Ability.SPEED})
    talk.add(
        Device("sensor.air", "Air", reading, "Bedroom", device_class="temperature", unit="°C"),
        Device("fan.tower", "Tower Fan", "off", "Bedroom", can=can),
    )
    assert ("Tower Fan" in talk("goal: I'm going to sleep now").reply()) is counted
    assert ("A sensor says that the room is hot." in talk(WHY).reply()) is counted
    assert "sensor" not in talk.tomorrow("goal: it's dark in here", WHY).reply()


def test_many_devices_are_given_by_kind_and_room_and_which_names_them(lounge):
    lamps = ("floor_lamp", "table_lamp", "hall", "desk_lamp")
    for lamp in lamps:
        lounge.alter(f"light.{lamp}", state="on")
    reply = lounge("off: [everything in the house] off").reply()
    assert reply.startswith("I turned off 5 lights and 1 player in the Living Room, the ")
    listed = lounge("which: which ones?").reply()
    assert all(lounge.devices[f"light.{lamp}"].name in listed for lamp in lamps)


def test_a_goal_that_is_met_says_so(talk):
    assert talk(BATH, BATH).reply() == "The Bathroom Light and the Towel Rail are already on."


def test_a_goal_that_the_home_cannot_serve_is_not_called_met(talk):
    assert "already" not in talk("goal: time to feed the cat").reply()


def test_an_undo_that_teaches_says_so(talk):
    assert talk(BATH, "undo: undo").reply().endswith("I'll ask first next time.")
    assert "next time" not in talk("on: [kettle] on", "undo: undo").reply()


@pytest.mark.parametrize(
    ("device", "reply"),
    [
        (Device("sensor.a", "Gizmo", "1", unit="°C"), "The Gizmo is 1 degree."),
        (Device("sensor.a", "Gizmo", "1", unit="kWh"), "The Gizmo is 1 kilowatt hour."),
        (
            Device("sensor.a", "Gizmo", "2027-03-04T06:30:00+00:00"),
            "The Gizmo is tomorrow at 6:30 am.",
        ),
        (Device("sensor.a", "Gizmo", "2027-04-01"), "The Gizmo is on April 1."),
    ],
)
def test_a_reading_is_spoken_and_not_printed(talk, device, reply):
    talk.add(device)
    assert talk("ask: what is [the gizmo]").reply() == reply


def test_a_model_number_gives_way_to_kind_and_room(talk):
    can = frozenset({Ability.TURN_ON})
    talk.add(Device("media_player.lg", "LG OLED55C1", "off", "Office", device_class="tv", can=can))
    assert talk("on: [the office tv] on").reply() == "I turned on the TV in the Office."


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["goal: the lawn needs watering"], "yes"),
        (["on: [the lamp] on"], "the table lamp"),
        (["teach: when I say [~showtime] | on: [the lamp] on"], "the table lamp"),
    ],
)
def test_an_open_question_can_be_stored_and_then_answered(lounge, lines, answer):
    asked = lounge(*lines)
    lounge.dialogue = pickle.loads(pickle.dumps(lounge.dialogue))  # noqa: S301  (our own bytes)
    assert lounge(answer).reply() == asked.answer(answer).reply() != asked.question_text
