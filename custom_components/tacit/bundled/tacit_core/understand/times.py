"""Read when a command is to start and end. What cannot be read exactly is not read at all."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import takewhile

from ..frames import Clock, Timing
from ..locale import GRAMMAR, RESPELLINGS, TIMES
from .cues import has
from .numbers import Token, numbers, tokens

HORIZON = timedelta(days=7)

_WORDS: dict[str, list[str]] = TIMES["words"]
_SECONDS = {word: int(size) for size, group in TIMES["seconds"].items() for word in group}
_CLOCK_WORDS = {
    *(w for key in ("padding", "clock", "early", "late", "past", "before") for w in _WORDS[key]),
    *_WORDS["weekdays"], *TIMES["days"], *TIMES["hours"], *GRAMMAR["minutes"],
}  # fmt: skip
_CLOCK_SPELLINGS = [(re.compile(old), new) for old, new in RESPELLINGS["clock"]]
_FIRST_MORNING_HOUR = 5  # "tomorrow at 7" is in the morning, and "tomorrow at 4" is not


def read_timing(texts: Sequence[str], clock: Clock) -> Timing | None:
    """Return the timing, or None for a condition, a repetition or a time too vague or far off."""
    parts = _parts(texts)
    start = _start(parts["start"], clock) if "start" in parts else clock.now
    if start is None or {"end", "length"} <= parts.keys() or (texts and not parts):
        return None
    end = None
    if parts.keys() - {"start"}:
        length = _length(parts.get("length", ()))
        end = (
            _after(start, length)
            if length
            else _moment(parts.get("end", ()), Clock(start, clock.sun))
        )
        if end is None:
            return None
    timing = Timing(start if "start" in parts else None, end)
    return timing if (end or start) - clock.now <= HORIZON else None


def read_days(texts: Sequence[str], today: date) -> tuple[date, date] | None:
    """Return the first and last day that a question is about, or None if that is unclear."""
    said = [token for text in texts for token in tokens(text)]
    if has(said, "weekend"):
        sunday = today + timedelta(days=6 - today.weekday())
        return max(today, sunday - timedelta(days=1)), sunday
    if has(said, "week"):
        first = (
            today + timedelta(days=7 - today.weekday())
            if " ".join(map(str, said[-2:])) in GRAMMAR["next_week"]
            else today
        )
        return first, first + timedelta(days=6)
    if day := _day(said, today):
        day += timedelta(days=set(GRAMMAR["day_after_tomorrow"]) <= set(said))
        return day, day
    known = _CLOCK_WORDS.union(_WORDS["delay"], _SECONDS)
    return (today, today) if all(t in known for t in said if isinstance(t, str)) else None


def _parts(texts: Sequence[str]) -> dict[str, list[Token]]:
    """Sort the words into those of the start, the end and the length."""
    parts: dict[str, list[Token]] = {}
    for text in texts:
        for written, plain in _CLOCK_SPELLINGS:
            text = written.sub(plain, text.lower())
        found, part = tokens(text), "start"
        spanning = any(token in _WORDS["spans"] for token in found[:1])
        for at, token in enumerate(found):
            rest = list(takewhile(lambda word: word not in _WORDS["end"], found[at + 1 :]))
            if token in _WORDS["end"] or (spanning and token in (*GRAMMAR["to"], *GRAMMAR["and"])):
                parts.setdefault(part := "end", [])
            elif token in _WORDS["length"] and not has(found[:at], "wait") and _length(rest):
                part = "length"
            elif token not in _WORDS["spans"]:
                parts.setdefault(part, []).append(token)
    return parts


def _start(found: Sequence[Token], clock: Clock) -> datetime | None:
    found = [token for token in found if token not in _WORDS["length"]]
    delayed = [token for token in found if token not in _WORDS["delay"]]
    has_unit = len(found) > 1 and not _SECONDS.keys().isdisjoint(found)  # a bare "second" is none
    # "In ten" is a delay, and "after nine" is not.
    if (has_unit or has(found[:1], "in")) and (length := _length(delayed)):
        return _after(clock.now, length)
    is_delay = any(word in _WORDS["delay"] for word in found[:1]) and not has(
        found[1:2], "definite"
    )
    return None if is_delay else _moment(found, clock)


def _length(found: Sequence[Token]) -> timedelta | None:
    """Read "an hour and a half". A bare number is minutes, and a fraction is of the last unit."""
    seconds, count, unit = 0.0, None, 60
    for token in found:
        if isinstance(token, float):
            count = token if count is None else count * token
        elif token in _SECONDS:
            unit = _SECONDS[token]
            seconds, count = seconds + (1 if count is None else count) * unit, None
        elif token not in _WORDS["padding"]:
            return None
    if count is not None:
        if not seconds and has(found, "indefinite"):  # "in a few"
            return None
        seconds += count * (unit if count < 1 or not seconds else unit / 60)
    return timedelta(seconds=min(seconds, 2 * HORIZON.total_seconds())) if seconds > 0 else None


def _after(start: datetime, length: timedelta) -> datetime:
    """Add real time, which differs from the wall clock's when the clocks change."""
    return (start.astimezone(UTC) + length).astimezone(start.tzinfo)


def _moment(found: Sequence[Token], clock: Clock) -> datetime | None:
    """Return the next time that fits a time of day, with its day if one is given."""
    said = {token for token in found if isinstance(token, str)}
    day, now = _day(found, clock.now.date()), clock.now
    if events := [TIMES["sun"][word] for word in said & TIMES["sun"].keys()]:
        simple = said - TIMES["sun"].keys() <= _CLOCK_WORDS and not numbers(found)
        event = clock.sun.get(events[0])
        return event if simple and event and event > now and day in (None, event.date()) else None
    if not said <= _CLOCK_WORDS or (dial := _on_the_dial(found)) is None:
        return None
    minutes, offset = dial
    if (
        has(said, "night")
        and _WORDS["late"][0] not in said
        and minutes % 720 < 60 * _FIRST_MORNING_HOUR
    ):
        options = [minutes % 720 + 1440 * bool(day)]
    elif minutes >= 13 * 60 or minutes < 60 or said & TIMES["hours"].keys():
        options = [minutes]
    elif said & {*_WORDS["early"], *_WORDS["late"]}:
        options = [minutes % 720 + 720 * said.isdisjoint(_WORDS["early"])]
    elif day and day != now.date():
        options = [minutes + 720 * (minutes < 60 * _FIRST_MORNING_HOUR)]
    else:
        options = [minutes % 720, minutes % 720 + 720]
    midnight = datetime.combine(day or now.date(), datetime.min.time(), now.tzinfo)
    times = (
        midnight + timedelta(d, minutes=m + offset) for d in range(1 if day else 2) for m in options
    )
    # An hour comes twice when the clocks go back, and times of one zone compare by the dial.
    both = (time.replace(fold=fold) for time in times for fold in (0, 1))
    return next((time for time in both if time.timestamp() > now.timestamp()), None)


def _on_the_dial(found: Sequence[Token]) -> tuple[int, int] | None:
    """Return the hour, in minutes since midnight, and the minutes past or to it."""
    figures = numbers(
        [float(TIMES["hours"].get(t, 0)) if t in TIMES["hours"] else t for t in found]
    )
    if len(figures) == 1 and figures[0] >= 100:  # "at 730"
        figures = list(divmod(figures[0], 100))
    past, before = (not set(found).isdisjoint(_WORDS[key]) for key in ("past", "before"))
    if len(figures) not in (1, 2) or (past and before):
        return None
    hour, minute = (*figures, 0.0)[:2]
    if len(figures) == 2 and (hour % 1 or past or before):
        hour, minute = minute, 60 * hour if hour < 1 else hour
        minute *= -1 if before else 1
    if hour % 1 or not (0 <= hour <= 24 and abs(minute) < 60):
        return None
    return round(60 * hour) % 1440, round(minute)


def _day(found: Sequence[Token], today: date) -> date | None:
    for token in found:
        if token in TIMES["days"]:
            return today + timedelta(days=TIMES["days"][token])
        if token in _WORDS["weekdays"]:
            ahead = (_WORDS["weekdays"].index(str(token)) - today.weekday()) % 7
            return today + timedelta(days=ahead or 7 * has(found, "next"))
    return None
