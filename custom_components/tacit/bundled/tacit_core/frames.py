"""A sentence as it is understood: a frame for each clause, and the values and times in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum, auto
from functools import cached_property
from typing import ClassVar

from .text import words

_STOPS = " \t\r\n,.;:!?\"'\u201c\u201d("


class Act(StrEnum):
    """What a clause wants. The corpus's `turns/README.md` defines each one."""

    ON = auto()
    OFF = auto()
    TOGGLE = auto()
    SET = auto()
    UP = auto()
    DOWN = auto()
    BRIGHTER = auto()
    DIMMER = auto()
    LOUDER = auto()
    QUIETER = auto()
    WARMER = auto()
    COOLER = auto()
    FASTER = auto()
    SLOWER = auto()
    OPEN = auto()
    CLOSE = auto()
    LOCK = auto()
    UNLOCK = auto()
    ARM = auto()
    DISARM = auto()
    STOP = auto()
    PAUSE = auto()
    PLAY = auto()
    NEXT = auto()
    PREVIOUS = auto()
    MUTE = auto()
    UNMUTE = auto()
    SHUFFLE = auto()
    LOOP = auto()
    FORWARD = auto()
    REWIND = auto()
    SEARCH = auto()
    CLEAN = auto()
    DOCK = auto()
    ADD = auto()
    REMOVE = auto()
    TICK = auto()

    ASK = auto()
    WHICH = auto()
    COUNT = auto()
    TEMPERATURE = auto()
    SETPOINT = auto()
    PLAYING = auto()
    LIST = auto()
    PEOPLE = auto()
    TIME = auto()
    WEATHER = auto()
    CALENDAR = auto()
    HISTORY = auto()

    YES = auto()
    NO = auto()
    DROP = auto()
    NAME = auto()
    SAME = auto()
    INSTEAD = auto()
    MORE = auto()
    LESS = auto()
    UNDO = auto()
    WHY = auto()
    SCHEDULED = auto()
    CANCEL = auto()

    AVOID = auto()
    INCLUDE = auto()
    PRAISE = auto()
    TEACH = auto()
    LEARNED = auto()
    FORGET = auto()

    TIMER = auto()
    EXTEND = auto()
    SHORTEN = auto()
    REMAINING = auto()
    TIMER_OFF = auto()
    TIMER_PAUSE = auto()
    TIMER_RESUME = auto()
    WAKE = auto()
    REMIND = auto()
    SNOOZE = auto()
    ANNOUNCE = auto()
    MOVE = auto()
    HOLD = auto()
    RELEASE = auto()
    GROUP = auto()
    UNGROUP = auto()
    TRANSFER = auto()
    CLEAR = auto()
    BOOK = auto()
    AGAIN = auto()
    REST = auto()
    HELP = auto()
    RENAME = auto()

    BECOMES = auto()
    ABOVE = auto()
    BELOW = auto()
    ARRIVES = auto()
    LEAVES = auto()

    GOAL = auto()
    IDLE = auto()
    OTHER = auto()
    CHAT = auto()


def _between(first: Act, last: Act) -> frozenset[Act]:
    acts = list(Act)
    return frozenset(acts[acts.index(first) : acts.index(last) + 1])


COMMANDS = _between(Act.ON, Act.TICK)
QUESTIONS = _between(Act.ASK, Act.HISTORY)
REFUSALS = frozenset({Act.NO, Act.DROP})
TAKING_BACK = frozenset({Act.CANCEL, Act.UNDO, Act.DROP})
OBJECTIONS = REFUSALS | {Act.STOP, Act.IDLE, Act.AVOID, Act.CHAT}
ABOUT_A_TARGET = frozenset({Act.NAME, Act.SAME, Act.INSTEAD})
FOLLOW_UPS = _between(Act.SAME, Act.LESS)
LESSONS = _between(Act.AVOID, Act.FORGET)
JOBS = _between(Act.TIMER, Act.RENAME)
TIMER_ACTS = _between(Act.TIMER, Act.TIMER_RESUME)
CONDITIONS = _between(Act.BECOMES, Act.LEAVES)
LIST_COMMANDS = _between(Act.ADD, Act.TICK)
RISING = frozenset({Act.UP, Act.BRIGHTER, Act.LOUDER, Act.WARMER, Act.FASTER})
FALLING = frozenset({Act.DOWN, Act.DIMMER, Act.QUIETER, Act.COOLER, Act.SLOWER})

ADJUSTING = RISING | FALLING | {Act.SET}
# Acts that often come to the same action, such as "up" and "brighter" on a lamp.
_ALIKE = (
    RISING | {Act.ON, Act.SET, Act.OPEN, Act.PLAY, Act.CLEAN, Act.SEARCH, Act.UNMUTE},
    FALLING | {Act.OFF, Act.SET, Act.CLOSE, Act.STOP, Act.PAUSE, Act.DOCK, Act.MUTE},
    frozenset({Act.REMOVE, Act.TICK}),
)


def alike(act: Act) -> frozenset[Act]:
    """Return an act and those that go the same way."""
    return frozenset({act}).union(*(group for group in _ALIKE if act in group))


class Preceding(StrEnum):
    """What the reader is told of the conversation: Tacit's last turn, and the dials that it set."""

    PLAN = auto()
    QUESTION = auto()
    LIGHT = auto()
    SOUND = auto()
    HEAT = auto()
    FAN = auto()
    COMMAND = auto()  # the words are a command's condition, read alone


class Mark(StrEnum):
    """The part that a word plays."""

    NONE = auto()
    TARGET = auto()
    EXCEPT = auto()
    VALUE = auto()
    AMOUNT = auto()
    TIME = auto()
    ITEM = auto()
    TOPIC = auto()
    HABIT = auto()
    VOID = auto()  # it makes a command no order: "who can ...", "... she said"


VERBATIM = (Mark.ITEM, Mark.TOPIC)  # people's own words, which are never glossed


@dataclass(frozen=True)
class Word:
    """A word, and how it was written, up to the next word. Another language's is a gloss."""

    text: str
    written: str
    mark: Mark = Mark.NONE
    opens: bool = False  # it is the first word of a span
    said: str | None = None  # what a gloss stands for. Its first word has all of that


@dataclass(frozen=True)
class Span:
    """Neighbouring words with one mark. `joint` is what stands between it and the span before."""

    words: tuple[str, ...]
    text: str
    joint: tuple[str, ...] = ()
    after_comma: bool = False


@dataclass(frozen=True)
class Frame:
    """One clause. `whole` is the chance that no time or exception in it went unmarked."""

    words: tuple[Word, ...]
    chances: Mapping[Act, float]
    whole: float = 1.0

    @cached_property
    def act(self) -> Act:
        """Return the likeliest act."""
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def text(self) -> str:
        """Return the clause as it was written, or its gloss."""
        return _written(self.words)

    @property
    def said(self) -> str:
        """Return the clause in the speaker's own words."""
        return _said(self.words)

    @property
    def units(self) -> list[list[Word]]:
        """Return the words, with those of one gloss together."""
        units: list[list[Word]] = []
        for word in self.words:
            if word.said == "" and units:
                units[-1].append(word)
            else:
                units.append([word])
        return units

    def quote(self, text: str) -> str:
        """Return the speaker's own words for a part of the clause's text."""
        wanted, units = set(words(text)), [unit for unit in self.units if unit[0].said]
        if not units:
            return text
        marked = [unit for unit in units if unit[0].mark is not Mark.NONE] or units
        whole = [unit for unit in marked if wanted.issuperset(word.text for word in unit)]
        most = max(marked, key=lambda unit: sum(word.text in wanted for word in unit))
        return _said([word for unit in whole or [most] for word in unit])

    def standing_for(self, said: str) -> "Frame":
        """Return the clause as the gloss of a whole sentence."""
        own = (replace(word, said="" if at else said) for at, word in enumerate(self.words))
        return replace(self, words=tuple(own))

    def chance(self, acts: frozenset[Act]) -> float:
        """Return the chance that the act is one of these."""
        return sum(self.chances.get(act, 0.0) for act in acts)

    def taken_as(self, act: Act, kin: frozenset[Act]) -> "Frame":
        """Return the clause with the chances of some acts given to one."""
        pooled = dict.fromkeys(kin, 0.0) | {act: self.chance(kin)}
        return replace(self, chances={**self.chances, **pooled})

    def marked_as(self, mark: Mark, *former: Mark) -> "Frame":
        """Return the clause with one mark in place of some others."""
        words = (replace(word, mark=mark) if word.mark in former else word for word in self.words)
        return replace(self, words=tuple(words))

    def evidence(self, acts: frozenset[Act]) -> float:
        """Return the chance that the clause was read in full as one of these orders.

        An order and a goal both want something now, so doubt between those two does not count.
        """
        goal = min(self.chances.get(Act.GOAL, 0.0), 0.5)
        return self.whole * self.chance(acts) / (1 - goal)

    def spans(self, mark: Mark) -> list[Span]:
        """Return the spans with a mark, in order."""
        runs: list[list[int]] = []
        for at, word in enumerate(self.words):
            if word.mark is mark and runs and runs[-1][-1] == at - 1 and not word.opens:
                runs[-1].append(at)
            elif word.mark is mark:
                runs.append([at])
        spans, end = [], 0
        for run in runs:
            own, joint = self.words[run[0] : run[-1] + 1], self.words[end : run[0]]
            comma = any("," in word.written for word in self.words[max(end - 1, 0) : run[0]])
            text = _said(own) if mark in VERBATIM else _written(own)
            spans.append(Span(_plain(own), text, _plain(joint), comma))
            end = run[-1] + 1
        return spans

    def texts(self, mark: Mark) -> tuple[str, ...]:
        """Return the spans with a mark as they were written."""
        return tuple(span.text for span in self.spans(mark))


def _plain(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words)


def _written(words: Sequence[Word]) -> str:
    """Return some words as written. They start with a word or its sign, as in ".5"."""
    return "".join(word.written for word in words).rstrip(_STOPS)


def _said(words: Sequence[Word]) -> str:
    """Return what some glosses stand for, less any words that the core has put among them."""
    return "".join(word.said or "" for word in words).rstrip(_STOPS) or _written(words)


class Unit(StrEnum):
    """What a number counts, in order of precedence."""

    PERCENT = auto()
    CELSIUS = auto()
    FAHRENHEIT = auto()
    KELVIN = auto()
    DEGREES = auto()
    STEPS = auto()


@dataclass(frozen=True)
class Value:
    """Every sense that some words have. The device decides which applies."""

    name: str = ""  # to look for among a device's own options
    numbers: tuple[float, ...] = ()
    unit: Unit | None = None
    share: float | None = None  # percent, from "half" or "max"
    colour: tuple[float, float] | None = None
    kelvin: float | None = None
    utmost: bool = False  # "all the way"
    act: Act | None = None  # what it comes to, if it is only a state: "off"
    of: Act | None = None  # OPEN or CLOSE, if it says which way its share counts: "half closed"
    is_fraction: bool = False  # its share is exact, as "half" is and "medium" is not
    is_time: bool = False

    @property
    def has_sense(self) -> bool:
        """Return whether the words give a number, level or colour."""
        return bool(self.numbers or self.colour or self.kelvin) or self.share is not None


@dataclass(frozen=True)
class Amount:
    """How far to move. With no number, `size` scales the usual step."""

    number: float | None = None
    unit: Unit | None = None
    size: float = 1.0
    share: float | None = None  # of the present level, from "by half"


@dataclass(frozen=True)
class Clock:
    """The local time, and the next sunrise and sunset where they are known."""

    now: datetime
    sun: Mapping[str, datetime] = field(default_factory=dict)


@dataclass(frozen=True)
class Recurrence:
    """A time of day on some days of the week, of which Monday is 0."""

    days: tuple[int, ...]
    minute: int = 0  # since local midnight
    sun: str = ""  # "sunrise" or "sunset", in place of the minute
    delay: float = 0  # seconds from then to the step
    repeats: ClassVar[bool] = True


@dataclass(frozen=True)
class Trigger:
    """A change in the home to wait for: to one of some states, or past a level."""

    wording: str  # the key of its template
    entities: tuple[str, ...]  # registry ids where there are any, which follow a rename
    names: tuple[str, ...]
    states: tuple[str, ...] = ()
    is_negated: bool = False  # it is a change to any other state
    term: tuple[str, ...] = ()  # the locale's table and word for the state
    above: float | None = None
    below: float | None = None
    unit: str = ""
    attribute: str | None = None  # that holds the level, if the state does not
    lasting: float = 0  # seconds for which it must hold
    needs_all: bool = False  # of the entities, and not just one
    repeats: bool = False
    delay: float = 0  # seconds from then to the step
    provisos: tuple["Trigger", ...] = ()  # what else must be so when it comes
    hours: tuple[int | str, ...] = ()  # from and until: minutes since midnight, or a sun's event

    @property
    def is_event(self) -> bool:
        """Return whether any new state sets it off, as a doorbell's does."""
        return not self.states and self.above is None and self.below is None


Cue = Recurrence | Trigger
NEVER = datetime(2999, 1, 1, tzinfo=UTC)  # when a step is due that waits for a trigger


@dataclass(frozen=True)
class Timing:
    """When to act, and when to put things back. None is now, and never."""

    start: datetime | None = None
    end: datetime | None = None
    cue: Cue | None = None  # what sets off the start, if its time alone does not
    end_cue: Cue | None = None
    fade: float = 0  # seconds up to the start, in which a level moves there by degrees

    def after(self, cue: Cue, anchor: datetime) -> "Timing":
        """Return this timing as part of a rule, whose cue is taken to come at `anchor`."""

        def delayed(time: datetime | None) -> Cue | None:
            return replace(cue, delay=(time - anchor).total_seconds()) if time else None

        until = self.end_cue
        until = replace(until, repeats=cue.repeats) if isinstance(until, Trigger) else until
        return replace(self, cue=delayed(self.start), end_cue=until or delayed(self.end))
