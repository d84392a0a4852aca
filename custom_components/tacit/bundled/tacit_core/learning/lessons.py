"""Feedback as it is kept: events with typed values, never weights."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from functools import cached_property
from uuid import uuid4

from ..capabilities.actions import Setting
from ..errors import SpokenError
from ..frames import Act, Amount, Value
from ..locale import LANGUAGES
from ..messages import Message, say

MOST_LESSONS = 2000


class LearningError(SpokenError):
    """Lessons cannot be read or kept."""


class Scope(StrEnum):
    """Which later sentences a lesson's words stand for."""

    GOAL = auto()  # the same goal, in any words
    ANY_GOAL = auto()
    PHRASE = auto()  # a taught phrase, word for word
    NAME = auto()  # a command's words for a device, such as "lamp"


class Kind(StrEnum):
    """What a lesson says of its device."""

    STEP = auto()  # it is a step of a taught routine
    WANT = auto()
    AVOID = auto()
    LEVEL = auto()
    AGREED = auto()  # a yes, or praise
    ADOPTED = auto()  # a yes to a step that the estimator would not have offered
    REFUSED = auto()  # a no, or an undo
    CHOSE = auto()  # it was picked from its rivals


# One hint alone settles nothing.
HINTS = frozenset({Kind.AGREED, Kind.ADOPTED, Kind.REFUSED, Kind.CHOSE})
AGAINST = frozenset({Kind.AVOID, Kind.REFUSED})
WITH_AN_ACTION = frozenset({Kind.STEP, Kind.WANT, Kind.AGREED, Kind.ADOPTED})


@dataclass(frozen=True)
class Aim:
    """What somebody wanted, where and when. A person of None is the household."""

    scope: Scope
    words: str
    time: datetime
    person: str | None = None
    room: str | None = None  # an area's id
    language: str | None = None  # of the words, unless that is the one of the core's tables


@dataclass(frozen=True)
class StoredAction:
    """What to do with a device: a goal's setting, or a command's act with its values.

    It holds no service call, so an imported lesson can do only what a sentence could.
    """

    setting: Setting | None = None
    act: Act | None = None
    values: tuple[Value, ...] = ()
    amount: Amount | None = None
    aspect: str | None = None
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Level:
    """A level that was asked for, and the one complained of if there was one. Heat is in °C."""

    aspect: str
    to: float
    was: float | None = None


@dataclass(frozen=True)
class Lesson:
    """One piece of feedback about one device."""

    aim: Aim
    kind: Kind
    entity_id: str
    stored: StoredAction | None = None
    level: Level | None = None
    id: str = field(default_factory=lambda: uuid4().hex)


@dataclass(frozen=True)
class Change:
    """What a turn adds and removes, and what to say once that is safely stored."""

    added: tuple[Lesson, ...] = ()
    removed: tuple[Lesson, ...] = ()
    promise: tuple[Message, ...] = ()
    recited: tuple[Lesson, ...] = ()  # what "forget that" would mean next

    def __bool__(self) -> bool:
        """Return whether there is anything to store."""
        return bool(self.added or self.removed)


@dataclass(frozen=True, eq=False)
class Notebook:
    """A household's lessons, oldest first."""

    lessons: tuple[Lesson, ...] = ()

    @cached_property
    def language(self) -> str | None:
        """Return one of the other languages that some goal is worded in."""
        aims = (lesson.aim for lesson in self.lessons if lesson.aim.scope is Scope.GOAL)
        return next((aim.language for aim in aims if aim.language in LANGUAGES), None)

    def after(self, change: Change) -> "Notebook":
        """Return the notebook with a change. When it is full, old hints go before corrections."""
        gone = {lesson.id for lesson in (*change.removed, *change.added)}
        kept = [lesson for lesson in self.lessons if lesson.id not in gone]
        excess = len(kept) + len(change.added) - MOST_LESSONS
        if excess > 0:
            only_hints = all(lesson.kind in HINTS for lesson in change.added)
            spare = _of_kinds(kept, HINTS)
            spare += [] if only_hints else _of_kinds(kept, {Kind.WANT, Kind.AVOID, Kind.LEVEL})
            if len(spare) < excess:
                raise LearningError(say("notebook_full", most=MOST_LESSONS))
            gone = {lesson.id for lesson in spare[:excess]}
            kept = [lesson for lesson in kept if lesson.id not in gone]
        return Notebook(tuple(sorted((*kept, *change.added), key=lambda lesson: lesson.aim.time)))


def _of_kinds(lessons: Sequence[Lesson], kinds: Iterable[Kind]) -> list[Lesson]:
    return [lesson for lesson in lessons if lesson.kind in kinds]
