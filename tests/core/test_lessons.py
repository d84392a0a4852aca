"""The hypothesis sets, the notebook's bound and the stored form."""

import json
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from tacit_core.capabilities.actions import Setting
from tacit_core.decision import least_regret
from tacit_core.frames import Act
from tacit_core.learning.beliefs import belief_in, level_from
from tacit_core.learning.lessons import (
    MOST_LESSONS,
    Aim,
    Change,
    Kind,
    LearningError,
    Lesson,
    Level,
    Notebook,
    Scope,
    StoredAction,
)
from tacit_core.learning.records import read_lessons, to_record
from tacit_core.learning.similarity import same_goal
from tacit_core.understand.values import read_amount, read_value

NOW = datetime(2027, 3, 3, 19, 0, tzinfo=UTC)
AIM = Aim(Scope.GOAL, "bath time", NOW)
ON = StoredAction(Setting.ON)


def lesson(kind, **fields):
    return Lesson(AIM, kind, "light.lamp", **fields)


def test_least_regret_takes_the_middle_or_the_consensus():
    levels = np.arange(9.0)
    assert least_regret(-np.abs(levels[[2, 3, 8], None] - levels)) == 5
    assert least_regret(np.array([[0, 1, 0.9], [0, 5, 0]])) == 1


@pytest.mark.parametrize("seed", range(20))
def test_a_correction_outweighs_all_before_it(seed):
    rng = random.Random(seed)
    kinds = rng.choices([Kind.WANT, Kind.AVOID, Kind.AGREED, Kind.REFUSED], k=rng.randrange(60))
    earlier = [lesson(kind, stored=ON) for kind in kinds]
    for kind, stored_actions in ((Kind.WANT, (ON,)), (Kind.AVOID, ())):
        belief = belief_in([*earlier, lesson(kind, stored=ON)], NOW + timedelta(days=3000))
        assert (belief.settled, belief.stored_actions) == (True, stored_actions)


def test_hints_settle_in_twos_and_fade():
    hints = [lesson(Kind.AGREED, stored=ON)] * 2
    assert not belief_in(hints[:1], NOW).settled
    assert belief_in(hints, NOW).settled
    assert not belief_in(hints, NOW + timedelta(days=365)).settled


@pytest.mark.parametrize("taste", range(10, 101, 10))
def test_complaints_reach_any_taste_and_follow_a_change_of_mind(taste):
    lessons, level = [], 50
    for wanted in (taste, 110 - taste):
        for _ in range(6):
            if abs(level - wanted) > 5:
                to = level + (20 if wanted > level else -20)
                lessons.append(lesson(Kind.LEVEL, level=Level("brightness", to, level)))
                level = level_from(lessons)
        assert abs(level - wanted) <= 5


def test_goals_match_by_meaning_and_stories_do_not(agent):
    known = ["I'm going to take a bath", "I'm cold", "let's watch a movie"]
    assert same_goal(agent.model, "bath time", known) == {known[0]: True}
    assert same_goal(agent.model, "films", known, as_topic=True).keys() == {known[2]}
    for other in ("I'm hot", "I had a bath yesterday", "I'm going to shower"):
        assert not same_goal(agent.model, other, known)


def test_a_full_notebook_drops_hints_then_corrections_and_never_routines():
    steps = [lesson(Kind.STEP, stored=ON) for _ in range(MOST_LESSONS - 2)]
    correction, hint = lesson(Kind.AVOID), lesson(Kind.REFUSED)
    full = Notebook((correction, hint, *steps)).after(Change((lesson(Kind.STEP, stored=ON),)))
    assert hint not in full.lessons
    assert correction in full.lessons
    with pytest.raises(LearningError):
        full.after(Change((lesson(Kind.REFUSED),)))
    full = full.after(Change((lesson(Kind.STEP, stored=ON),)))
    assert {x.kind for x in full.lessons} == {Kind.STEP}
    assert len(full.lessons) == MOST_LESSONS
    with pytest.raises(LearningError, match="2000 lessons"):
        full.after(Change((lesson(Kind.AVOID),)))


def test_lessons_survive_json():
    lessons = [
        lesson(
            Kind.WANT,
            stored=StoredAction(
                None,
                Act.SET,
                (read_value("30%"), read_value("red")),
                read_amount("a bit"),
                "volume",
                ("jazz",),
            ),
        ),
        lesson(Kind.LEVEL, level=Level("position", 0, 40)),
        replace(lesson(Kind.AVOID, stored=ON), aim=Aim(Scope.ANY_GOAL, "", NOW, "someone", "hall")),
    ]
    assert read_lessons(json.loads(json.dumps(list(map(to_record, lessons))))) == lessons


@pytest.mark.parametrize(
    "damage",
    [
        {"kind": "wish"},
        {"kind": None},
        {"words": "?!"},
        {"words": "x" * 1001},
        {"words": "bath \ud800"},
        {"time": "2027-03-03T19:00:00"},
        {"time": 5},
        {"entity_id": "Lamp"},
        {"person": 7},
        {"deed": {"act": "forget"}},
        {"deed": {"act": "set", "values": "30%"}},
        {"deed": []},
        {"kind": "level"},
        {"kind": "level", "level": {"aspect": "speed", "to": float("nan")}},
        {"kind": "level", "level": {"aspect": "speed", "to": True}},
    ],
)
def test_a_bad_record_is_named(damage):
    good = to_record(lesson(Kind.WANT, stored=ON))
    with pytest.raises(LearningError, match="Lesson 2 "):
        read_lessons([good, good | {"id": "other"} | damage])
