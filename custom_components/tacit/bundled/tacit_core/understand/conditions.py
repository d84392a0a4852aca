"""Sort the words of a clause's time into what sets it off, what else must be so, and the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from ..frames import Clock
from ..locale import RULES, TIME_UNITS, TIMES
from ..text import phrase, words
from .times import read_length, read_timing

Hours = tuple[int | str, ...]

_OPENINGS = {phrase(own): group for group, some in RULES["openings"].items() for own in some}
_STANDING, _ONCE, _TONIGHT = ({*map(phrase, RULES[k])} for k in ("standing", "once", "tonight"))
_ASIDES = _STANDING | _ONCE | _TONIGHT
_HOURS, _JOINT, _FADE, _NOW = (
    re.compile(RULES["patterns"][key], re.IGNORECASE) for key in ("hours", "joint", "fade", "now")
)
_EXACT = frozenset({*TIMES["words"]["early"], *TIMES["words"]["late"], *TIMES["hours"]})
_MIDNIGHT = Clock(datetime(2001, 1, 1, tzinfo=UTC))
_EVENING, _NIGHT_ENDS = 18 * 60, 6 * 60  # "after 10 pm" lasts until the morning


@dataclass
class Conditions:
    """The parts of a time that has a condition, as they were said."""

    starts: list[str] = field(default_factory=list)
    ends: list[str] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)
    hours: list[Hours] = field(default_factory=list)
    repeats: bool = False
    is_for_once: bool = False


def read_conditions(texts: Sequence[str]) -> Conditions:
    """Return the parts of "from now on, when the door opens after dark, for five minutes"."""
    found = Conditions()
    for text in (piece for whole in texts for piece in _pieces(whole)):
        if phrase(text) in _ASIDES:
            found.repeats |= phrase(text) in _STANDING
            found.is_for_once |= phrase(text) not in _STANDING
            found.hours += [(_EVENING, _NIGHT_ENDS)] * (phrase(text) in _TONIGHT)
            continue
        text, hours = _less_hours(_NOW.sub("", text))
        found.hours += [hours] if hours else []
        group = opening_of(text)
        found.repeats |= group == "whenever"
        if text:
            (found.ends if group == "until" else found.starts if group else found.rest).append(text)
    return found


def opening_of(text: str) -> str | None:
    """Return how a condition opens: with "when", "whenever", "if" or "until"."""
    fitting = [own for own in _OPENINGS if phrase(text).startswith(own)]
    return _OPENINGS[max(fitting, key=len)] if fitting else None


def split_provisos(text: str) -> list[str]:
    """Return the conditions of "when the door opens and the light is off", each as one alone."""
    first, *others = _JOINT.split(text)
    return [first, *(f"{RULES['openings']['if'][0]} {other}" for other in others)]


def split_fade(texts: Sequence[str]) -> tuple[list[str], float]:
    """Return some times less any "over ten minutes", and its seconds."""
    for at, text in enumerate(texts):
        found = _FADE.search(text)
        if not found or opening_of(text) or TIME_UNITS.isdisjoint(words(found[1])):
            continue
        if length := read_length(found[1]):
            rest = [*texts[:at], text[: found.start()].strip(), *texts[at + 1 :]]
            return list(filter(None, rest)), length.total_seconds()
    return list(texts), 0


def _pieces(text: str) -> list[str]:
    """Part a condition from any words before it that only qualify it."""
    said = text.split()
    for at in range(1, len(said)):
        lead, rest = " ".join(said[:at]).rstrip(","), " ".join(said[at:])
        if opening_of(rest) and (phrase(lead) in _ASIDES or not _less_hours(lead)[0]):
            return [lead, rest]
    return [text]


def _less_hours(text: str) -> tuple[str, Hours]:
    """Return a text less the hours that it ends with, and those."""
    for named, hours in RULES["hours"].items():
        if phrase(text).endswith(phrase(named)):
            return " ".join(text.split()[: -len(named.split())]), tuple(hours)
    if not (found := _HOURS.search(text)):
        return text, ()
    start, end = (found[key] and _time_of_day(found[key]) for key in ("start", "end"))
    if found["after"] and (start := _time_of_day(found["after"])) is not None:
        is_late = isinstance(start, int) and not _NIGHT_ENDS <= start < _EVENING
        end = _NIGHT_ENDS if is_late else 0
    elif found["before"]:
        start, end = 0, _time_of_day(found["before"])
    if start is None or end is None or start == end:
        return text, ()
    return text[: found.start()].strip(), (start, end)


def _time_of_day(text: str) -> int | str | None:
    """Return a time that leaves no doubt which half of the day it is in."""
    if sun := TIMES["sun"].get(text.casefold()):
        return str(sun)
    is_exact = any(word.lstrip("0123456789") in _EXACT for word in words(text))
    timing = read_timing([text], _MIDNIGHT) if is_exact else None
    return 60 * timing.start.hour + timing.start.minute if timing and timing.start else None
