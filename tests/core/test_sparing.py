"""What a sentence says to leave alone is left alone, and sets nothing else going."""

from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock
from tacit_harness.homefile import EXAMPLE, read_home

SPEAKER, LIGHT = "Bookshelf Speaker", "Living Room Light"  # the two that are on


def names(turn):
    return [action.device.name for action in turn.actions]


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("leave the living room light on but turn off the speaker", [SPEAKER]),
        ("leave the kettle off but turn on the hall light", ["Hall Light"]),
        ("leave the hall light off but lock the door", ["Front Door"]),
        ("leave the living room light on but turn off everything else", [SPEAKER]),
        ("don't touch the speaker but turn off everything", [LIGHT]),
        ("don't turn off the speaker but turn off everything else", [LIGHT]),
        ("leave the speaker alone and switch everything off", [LIGHT]),
        ("keep the desk lamp and the kettle off but turn on the office lights", ["Office Light"]),
        ("don't dim the lights, turn all the lights off", [LIGHT]),
        ("turn on the lights but leave the kettle off", ["Hall Light"]),
    ],
)
def test_what_is_spared(agent, text, changed):
    moment = Moment(Clock(datetime(2027, 3, 3, 19, tzinfo=UTC)), "Hall")
    turn = agent.hear(text, read_home(EXAMPLE), moment)
    assert (names(turn), turn.question) == (changed, None)


def test_an_exception_does_not_make_one_lamp_all_lamps(told):
    turn = told("on: turn on [the lamp] but not [!the floor lamp]", room="Living Room")
    assert names(turn) == ["Table Lamp"]


@pytest.mark.parametrize("line", ["on: leave [!the kettle] on", "on: switch on bar [!the kettle]"])
def test_an_exception_alone_does_not_mean_everything(told, line):
    assert not told(line).steps


@pytest.mark.parametrize("text", ["never mind opening the garage door", "never mind locking up"])
def test_never_mind_doing_something_is_no_order_to_do_it(agent, text):
    moment = Moment(Clock(datetime(2027, 3, 3, 19, tzinfo=UTC)), "Hall")
    turn = agent.hear(text, read_home(EXAMPLE), moment)
    assert (turn.steps, turn.question) == ((), None)


def test_an_exception_keeps_its_own_room_beside_one_that_is_a_room(lounge):
    for lamp in ("light.hall", "light.desk_lamp"):
        lounge.alter(lamp, state="on")
    turn = lounge("off: [every light] off except [!the hall] and [!the desk lamp]")
    assert names(turn) == [LIGHT]


def test_an_exception_that_is_only_guessed_at_makes_an_offer(lounge):
    lounge.alter("light.floor_lamp", state="on")
    assert not lounge("off: [the lights in here] off except [!the salt lamp]").steps
