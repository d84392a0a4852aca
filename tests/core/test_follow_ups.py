"""Undoing, cancelling and correcting, in part or in whole."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock
from tacit_harness.homefile import EXAMPLE, read_home

BOTH = "on: turn on [the kettle] and [the hall light] [@for ten minutes]"
LATER = "on: turn on [the kettle] and [the hall light] [@in ten minutes]"


def names(turn):
    return [action.device.name for action in turn.actions]


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ([LATER, "cancel: cancel [the hall light]"], ["switch.kettle"]),
        ([LATER, "cancel: cancel the hall light"], ["switch.kettle"]),
        ([LATER, "cancel: cancel [everything] except [!the kettle]"], ["switch.kettle"]),
        ([LATER, "cancel: cancel [the desk lamp]"], ["switch.kettle", "light.hall"]),
        ([LATER, "cancel: cancel the one [@tomorrow]"], ["switch.kettle", "light.hall"]),
        ([LATER, "cancel: cancel everything"], []),
        ([LATER, "undo: undo"], []),
        ([LATER, "on: [tv] on | cancel: and cancel everything"], []),
        ([BOTH, "undo: undo that for [the hall light]"], ["switch.kettle"]),
        ([BOTH, "on: [kettle] on [@for an hour]"], ["light.hall", "switch.kettle"]),
    ],
)
def test_what_stays_scheduled(told, lines, left):
    told(*lines)
    assert [job.entity_id for job in told.waiting] == left


@pytest.mark.parametrize(
    ("line", "undone"),
    [
        ("undo: undo", ["Hall Light", "Kettle"]),
        ("undo: undo [everything] except [!the kettle]", ["Hall Light"]),
        ("undo: undo that [@in five minutes]", []),
        ("undo: undo that | on: and turn on [the tv]", ["Hall Light", "Kettle", "TV"]),
    ],
)
def test_undo(told, line, undone):
    assert names(told("on: turn on [the kettle] and [the hall light]", line)) == undone


def test_there_is_no_other_kettle(told):
    assert not told("on: turn on [the kettle]", "instead: no, [the other one]").steps


def test_an_answer_can_bring_a_time(told):
    turn = told("on: turn on [the lamp]", "name: [the table one] [@at nine]", room="Living Room")
    assert turn.reply() == "I'll turn on the Table Lamp at 9 pm."


def test_an_offer_is_not_accepted_by_naming_what_is_unwanted(agent):
    now = datetime(2027, 3, 3, 12, tzinfo=UTC)
    home, moment = read_home(EXAMPLE), Moment(Clock(now), "Living Room")
    offer = agent.hear("turn on the side table lamp", home, moment)
    assert offer.reply() == "Shall I turn on the Table Lamp?"
    moment = replace(moment, dialogue=offer.remembered(moment.dialogue, [], now))
    assert not agent.hear("not the first one", home, moment).steps


@pytest.mark.parametrize(
    ("line", "later"),
    [
        ("off: turn [the living room light] off [@a minute]", False),
        ("off: turn [the living room light] off [@for a] while", False),
        ("off: turn [the living room light] off [@in a minute]", True),
        ("off: turn [the living room light] off in [@a minute]", True),
        ("off: turn [the living room light] off [@a minute from now]", True),
    ],
)
def test_a_passing_moment_is_no_delay(told, line, later):
    turn = told(line)
    assert (len(turn.steps), len(turn.later)) == (not later, later)


def test_nothing_is_started_for_an_unknown_length(told):
    assert not told("on: turn [the kettle] on [@for a while]").steps


def test_it_is_not_replaced_by_a_device_that_can(told):
    turn = told("on: [table lamp] on", "set: make [it] [=red]", room="Living Room")
    assert turn.reply() == "The Table Lamp can't do that."
