"""Replay lessons into small confidence sets, and decide over them as the regret benchmark does."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np
from numpy.typing import NDArray

from ..confidence import ConfidenceSet
from ..decision import Verdict, decide, least_regret
from .lessons import AGAINST, HINTS, Kind, Lesson, StoredAction

_BETA = 0.6  # a correction, whose loss is 1, rules a hypothesis out. A hint takes two.
_HINT = 0.45
_AFTER_HINT, _AFTER_CORRECTION = 0.7, 0.1  # what a lesson leaves of the weight of those before it
_HINT_HALF_LIFE, _BOUND_HALF_LIFE = timedelta(days=365), timedelta(days=30)
_REFUSAL_HALF_LIFE = timedelta(days=60)  # a no to heating in June must not last into winter
_LEVELS = 21


@dataclass(frozen=True)
class Belief:
    """Whether a device is part of a goal. With no stored actions, the lessons lean against it."""

    stored_actions: tuple[StoredAction, ...]
    settled: bool
    refused: bool  # the last word on it was a no
    stated: bool  # it rests on the person's word, and not on agreeing with the estimator


def belief_in(lessons: Sequence[Lesson], now: datetime) -> Belief:
    """Return what one device's lessons say. The hypotheses are "leave it" and "set it"."""
    outcomes = [int(lesson.kind not in AGAINST) for lesson in lessons]
    confidence = _replayed(2, outcomes, lessons, now)
    wanted = [lesson for lesson in lessons if lesson.kind not in AGAINST]
    stated = [lesson for lesson in wanted if lesson.kind is not Kind.AGREED]
    source = [lesson for lesson in stated if lesson.kind not in HINTS] or stated or wanted
    # One sentence may have several actions for a device: "turn on the TV and set its volume".
    stored_actions = tuple(
        x.stored for x in source if x.stored and x.aim.time == source[-1].aim.time
    )
    return Belief(
        tuple(dict.fromkeys(stored_actions)) if confidence.losses.argmin() else (),
        _consensus(confidence) is not None,
        not outcomes[-1],
        bool(stated),
    )


def usual(outcomes: Sequence[Hashable], lessons: Sequence[Lesson], now: datetime) -> int | None:
    """Return the position of an answer that the household always gives, if there is one.

    The hypotheses are each answer given so far, and some other answer.
    """
    given = [outcomes.index(outcome) for outcome in outcomes]
    return _consensus(_replayed(len(given) + 1, given, lessons, now))


def level_from(lessons: Sequence[Lesson]) -> float:
    """Return the level of least worst-case regret, after the lessons about one dial.

    The last complaint puts the taste between half and one and a half of its step away. Each one
    before it counts against the levels that are not noticeably past the one that it was about.
    """
    *earlier, last = lessons
    assert last.level is not None
    if last.level.was is None:
        return last.level.to
    levels = last.level.to + (last.level.to - last.level.was) * np.linspace(-0.5, 0.5, _LEVELS)
    confidence = ConfidenceSet(_LEVELS, lambda _: _BETA)
    for lesson in reversed(earlier):
        if lesson.level is None or lesson.level.was is None:
            break
        wrong = _falls_short(levels, lesson.level.was, lesson.level.to)
        if wrong[confidence.members()].all():  # the person has changed their mind since
            break
        confidence.add(wrong * 0.5 ** ((last.aim.time - lesson.aim.time) / _BOUND_HALF_LIFE))
    rewards = -np.abs(levels[confidence.members(), None] - levels)
    return float(levels[least_regret(rewards)])


def _falls_short(levels: NDArray[np.float64], was: float, to: float) -> NDArray[np.bool_]:
    return ((levels - (was + to) / 2) * (to - was)).round(6) < 0


def _replayed(
    hypotheses: int, outcomes: Sequence[int], lessons: Sequence[Lesson], now: datetime
) -> ConfidenceSet:
    """Count each lesson against every hypothesis but its outcome. Newer lessons weigh more."""
    confidence, left = ConfidenceSet(hypotheses, lambda _: _BETA), 1.0
    for outcome, lesson in zip(reversed(outcomes), reversed(lessons), strict=True):
        is_hint, age = lesson.kind in HINTS, max(now - lesson.aim.time, timedelta())
        half_life = _REFUSAL_HALF_LIFE if lesson.kind is Kind.REFUSED else _HINT_HALF_LIFE
        weight = _HINT * 0.5 ** (age / half_life) if is_hint else 1.0
        confidence.add(left * weight * (np.arange(hypotheses) != outcome))
        left *= _AFTER_HINT if is_hint else _AFTER_CORRECTION
    return confidence


def _consensus(confidence: ConfidenceSet) -> int | None:
    """Return the action that is best under every plausible hypothesis, where each has its own."""
    members = confidence.members()
    decision = decide(np.eye(len(members)))
    return int(members[decision.action or 0]) if decision.verdict is Verdict.ACT else None
