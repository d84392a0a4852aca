"""Whose lessons apply, and recounting, forgetting and storing them."""

import random
import re
from dataclasses import replace

import pytest

from tacit_core.home.safety import needs_consent
from tacit_core.learning.lessons import Kind
from tacit_core.learning.records import read_lessons, to_record
from tacit_training.corpus.texts import DATA

BATH, BATH_AGAIN = "goal: I'm going to take a bath", "goal: time for a bath"
READ, COLD = "goal: I'm going to read my book", "goal: I'm cold"
KETTLE, TOO_BRIGHT = "include: you forgot [the kettle]", "dimmer: that's too bright"
BATTLE = "teach: when I say [~battle stations] | on: [desk lamp] on | close: and close [the blind]"
STATIONS = "chat: battle stations"


def ids(turn):
    return {action.device.entity_id for action in turn.actions}


def test_tastes_are_per_person_over_the_households(talk):
    talk(BATH, KETTLE)
    talk.person = "first"
    assert "switch.kettle" in ids(talk.tomorrow(BATH))
    talk("avoid: not [the kettle]", BATTLE)
    assert "switch.kettle" not in ids(talk.tomorrow(BATH))
    for talk.person in ("second", None):
        assert "switch.kettle" in ids(talk.tomorrow(BATH))
    assert talk(STATIONS).steps
    talk.person = "second"
    assert "battle" not in talk.tomorrow("learned: what have you learned").reply()


@pytest.mark.parametrize(
    "fields",
    [
        {"exposed": False},
        {"state": "unavailable"},
        {"entity_id": "light.new"},
        {"permitted": False},
    ],
)
def test_a_device_that_is_gone_is_left_out(talk, fields):
    talk(BATTLE)
    devices = (replace(d, **fields) if d.name == "Desk Lamp" else d for d in talk.morning.devices)
    talk.morning = replace(talk.morning, devices=tuple(devices))
    turn = talk.tomorrow(STATIONS)
    assert ids(turn) == {"cover.bedroom"}
    assert "can't reach" in turn.reply()
    if "exposed" in fields:
        assert "Desk" not in talk("learned: what have you learned").reply()


def test_recounting_gives_the_upshot_and_forget_that_means_it(talk):
    talk(BATTLE, BATH, KETTLE, "avoid: not [the kettle]", "set: no, [the light] at [=25%]")
    reply = talk.tomorrow("learned: what have you learned about [~baths]").reply()
    assert reply.endswith("I'll leave the Kettle alone and set the Bathroom Light to 25%.")
    assert "haven't learned" in talk("learned: what do you know about [~cooking]").reply()
    talk("learned: what do you know about [the kettle]", "forget: forget that")
    assert talk.kinds == [Kind.STEP, Kind.STEP, Kind.LEVEL]
    talk("forget: forget the [~battle stations] routine")
    assert talk.kinds == [Kind.LEVEL]
    talk("undo: undo")
    assert len(talk.kinds) == 3


@pytest.mark.parametrize("act", ["drop", "forget"])
def test_forget_that_depends_on_what_came_before(talk, act):
    talk(BATH, TOO_BRIGHT, KETTLE, f"{act}: forget that")
    assert talk.kinds == [Kind.LEVEL]
    turn = talk.tomorrow("on: turn on [the hall light]", f"{act}: forget that")
    assert (turn.steps, talk.kinds) == ((), [Kind.LEVEL])
    assert bool(turn.question) == (act == "drop")  # it offers to put the light back


def test_routines_can_be_forgotten_together(talk):
    talk(BATH, KETTLE, BATTLE, "teach: when I say [~brew up] | on: [kettle] on")
    talk("forget: forget all my routines")
    assert talk.kinds == [Kind.WANT]


def test_forgetting_everything_needs_a_yes(talk):
    talk(BATTLE, "forget: forget [everything]", "no: no")
    assert talk.kinds
    talk("forget: forget [everything]", "yes: yes")
    assert not talk.kinds


def test_with_learning_off_it_mends_and_promises_nothing(talk):
    talk.notebook = None
    assert talk(BATH, TOO_BRIGHT).reply().endswith("%.")
    turn = talk(KETTLE)
    assert ids(turn) == {"switch.kettle"}
    assert "switched off" in turn.reply()
    assert not turn.change
    assert not talk(BATTLE).change


BLANKS = {
    "room": "kitchen", "light": "lamp", "switch": "freezer", "fan": "fan", "cover": "garage door",
    "climate": "thermostat", "player": "TV", "lock": "front door", "device": "sprinkler",
    "percent": "30%", "degrees": "22 degrees", "topic": "a bath", "doing": "I'm reading",
    "phrase": "battle stations",
}  # fmt: skip


@pytest.mark.parametrize("seed", range(5))
def test_any_feedback_can_be_stored_and_lifts_no_sensitive_rule(talk, seed):
    rng, lines = random.Random(seed), (DATA / "turns" / "learning.txt").read_text().splitlines()
    feedback = [line for line in lines if re.match("avoid|include|teach|forget|.*\\^", line)]
    requests = [BATH, READ, STATIONS]
    for _ in range(40):
        talk(re.sub(r"{(\w+)}", lambda m: BLANKS.get(m[1], "x"), rng.choice(feedback)), "yes: yes")
        turn = talk.tomorrow(rng.choice(requests))
        assert not any(needs_consent(turn.context.survey, action) for action in turn.actions)
    lessons = list(talk.notebook.lessons)
    assert lessons
    assert read_lessons(list(map(to_record, lessons))) == lessons
