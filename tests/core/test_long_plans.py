from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import Moment
from tacit_core.entities import Ability, Area, Device, Home
from tacit_core.frames import Clock
from tacit_core.locale import replies
from tacit_core.planner import MAX_STEPS, SWEEP, Planner

MOMENT = Moment(Clock(datetime(2027, 3, 3, 9, 0, tzinfo=UTC)))
DIMMER = frozenset({Ability.TURN_ON, Ability.TURN_OFF, Ability.BRIGHTNESS})


def hotel(kind, rooms, state="on"):
    areas = [Area(f"{kind} {number}") for number in range(rooms)]
    lights = (
        Device(f"light.l{at}", "Ceiling Light", state, area.name, can=DIMMER, brightness=100)
        for at, area in enumerate(areas)
    )
    return Home((*lights, Device("lock.front", "Front Door", "locked")), tuple(areas))


def touched(turn):
    return {(action.device.entity_id, action.setting) for action in turn.actions}


def test_a_sweep_takes_the_steps_of_a_single_walk_with_few_scorings(agent, monkeypatch):
    home, passing, scorings = hotel("Office", 2 * SWEEP), Planner.passing, []
    monkeypatch.setattr(Planner, "passing", lambda *given: scorings.append(1) or passing(*given))
    swept = agent.hear("we're heading out for the day", home, MOMENT)
    assert len(scorings) < 5
    monkeypatch.setattr("tacit_core.planner.SWEEP", MAX_STEPS)
    walked = agent.hear("we're heading out for the day", home, MOMENT)
    assert touched(swept) == touched(walked)
    assert len(swept.actions) == 2 * SWEEP


@pytest.mark.parametrize("text", ["I'm going to take a shower", "time to brush my teeth"])
def test_a_goal_for_one_room_does_not_sweep_through_all_of_its_kind(agent, text):
    turn = agent.hear(text, hotel("Bathroom", 2 * SWEEP, "off"), MOMENT)
    assert not turn.actions
    assert turn.question


@pytest.mark.parametrize("rooms", [MAX_STEPS, MAX_STEPS + 1])
def test_a_plan_that_is_cut_short_says_so(agent, rooms):
    turn = agent.hear("we're heading out for the day", hotel("Office", rooms), MOMENT)
    assert len(turn.actions) == MAX_STEPS
    assert (replies()["messages"]["cut_short"] in turn.reply([])) == (rooms > MAX_STEPS)
