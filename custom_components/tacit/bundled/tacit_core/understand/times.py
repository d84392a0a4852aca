"""Read when a command is to start and end. What cannot be read exactly is not read at all."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise, takewhile

from ..frames import Clock, Recurrence, Timing
from ..locale import GRAMMAR, PATTERNS, RESPELLINGS, RULES, TIMES
from ..text import phrase
from .cues import has
from .numbers import Token, numbers, tokens

HORIZON = timedelta(days=7)

_WORDS: dict[str, list[str]] = TIMES["words"]
_SECONDS = {word: int(size) for size, group in TIMES["seconds"].items() for word in group}
_CLOCK_WORDS = {
    *(w for key in ("padding", "clock", "early", "late", "past", "before") for w in _WORDS[key]),
    *_WORDS["weekdays"], *TIMES["days"], *TIMES["hours"], *GRAMMAR["minutes"],
}  # fmt: skip
_DAYS: dict[str, list[int]] = TIMES["days_of_week"] | {
    form: [n]
    for n, day in enumerate(_WORDS["weekdays"])
    for form in (day, day + PATTERNS["plural"])
}
# Words that repeat a time by themselves, and what each says of the time of day.
_RECURRING: dict[str, str] = {day: "" for day in _DAYS if day.endswith(PATTERNS["plural"])} | TIMES[
    "recurring"
]
_MONTHS: list[str] = _WORDS["months"]
_DATE = re.compile(PATTERNS["date"].replace("MONTH", "|".join(_MONTHS)))
_CLOCK_SPELLINGS = [(re.compile(old), new) for old, new in RESPELLINGS["clock"]]
_DAY_SPELLINGS = [(re.compile(old), new) for old, new in RESPELLINGS["days"]]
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


def is_a_time(text: str) -> bool:
    """Return whether a text has only numbers and words for times, or opens like a condition."""
    openings = (phrase(own) for group in RULES["openings"].values() for own in group)
    known = _CLOCK_WORDS.union(
        _SECONDS, _DAYS, _RECURRING, GRAMMAR["every"], TIMES["sun"], *_WORDS.values()
    )
    said = [token for token in tokens(text) if isinstance(token, str)]
    return known.issuperset(said) or phrase(text).startswith(tuple(openings))


def read_length(text: str) -> timedelta | None:
    """Return a length of time, such as "for another hour and a half"."""
    skipped = {*_WORDS["length"], *_WORDS["delay"], *_WORDS["lengthening"]}
    found = [token for token in tokens(text) if token not in skipped]
    return _length(found) if numbers(found) or not _SECONDS.keys().isdisjoint(found) else None


def read_recurrence(texts: Sequence[str], clock: Clock) -> Timing | None:
    """Return the first time of "every weekday at 7", with what repeats it, or else None."""
    said = _day_words(texts)
    named = [set(_DAYS[word]) for word in said if word in _DAYS]
    is_range = len(named) == 2 and any(
        a in _DAYS and b in _WORDS["through"] for a, b in pairwise(said)
    )
    is_dated = not set(said).isdisjoint(_WORDS["pointing"])
    is_several = (is_range or len(set[int]().union(*named)) > 2) and not is_dated
    if not (has(said, "every") or is_several or any(word in _RECURRING for word in said)):
        return None
    days = tuple(sorted(set[int]().union(*named) or range(7)))
    if len(named) == 2 and any(word in _WORDS["through"] for word in said[1:-1]):
        at = [n for n, word in enumerate(said) if word in _DAYS]
        if at[1] - at[0] == 2 and said[at[0] + 1] in _WORDS["through"]:
            first, last = min(named[0]), min(named[1])
            days = tuple(sorted((first + n) % 7 for n in range((last - first) % 7 + 1)))
            del said[at[0] + 1]
    rest = (_RECURRING.get(w, "" if w in _DAYS else w) for w in said if w not in GRAMMAR["every"])
    text = " ".join(word for word in rest if word and word not in TIMES["every_day"])
    midnight = datetime.combine(clock.now.date(), datetime.min.time(), clock.now.tzinfo)
    if sun := next((TIMES["sun"][word] for word in text.split() if word in TIMES["sun"]), ""):
        timing = read_timing([text], clock)
    elif not numbers(tokens(text)) and TIMES["hours"].keys().isdisjoint(said):
        return None
    else:  # a bare hour is read as on any later day
        timing = read_timing([text, _WORDS["morrow"][0]], Clock(midnight))
    is_delay = not _SECONDS.keys().isdisjoint(_parts([text]).get("start", ()))
    if timing is None or timing.start is None or is_delay or (sun and "end" in _parts([text])):
        return None
    if not sun and timing.start - midnight >= timedelta(2):  # "Friday night at one"
        days = tuple(sorted((day + 1) % 7 for day in days))
    cue = Recurrence(days, 0 if sun else 60 * timing.start.hour + timing.start.minute, sun)
    start = next_time(cue, clock)
    if not timing.end:
        return Timing(start, cue=cue)
    length = timing.end - timing.start
    return Timing(start, start + length, cue, replace(cue, delay=length.total_seconds()))


def lacks_an_hour(texts: Sequence[str]) -> bool:
    """Return whether some words say only which days, or which part of one: "tomorrow morning"."""
    known: set[str] = (_CLOCK_WORDS - TIMES["hours"].keys()).union(
        _DAYS, _RECURRING, GRAMMAR["every"], TIMES["every_day"], _WORDS["length"]
    )
    return known.issuperset(tokens(" ".join(_day_words(texts))))


def _day_words(texts: Sequence[str]) -> list[str]:
    text = " ".join(texts).casefold().replace(",", " ")
    for written, plain in _DAY_SPELLINGS:
        text = written.sub(plain, text)
    return text.split()


def read_event_time(texts: Sequence[str], clock: Clock) -> tuple[date, Timing | None] | None:
    """Return an event's day, up to a year ahead, and its times unless it lasts all day."""
    said, today = " ".join(texts).casefold(), clock.now.date()
    day = None
    if found := _DATE.search(said):
        month, number = found["month"] or found["after"], found["day"] or found["before"]
        try:
            dates = (date(today.year + n, _MONTHS.index(month) + 1, int(number)) for n in (0, 1))
            day = next(own for own in dates if own >= today)
        except ValueError:
            return None
        said = _DATE.sub(" ", said)
    found_words = tokens(said)
    if any(number >= 2000 for number in numbers(found_words)):  # a year
        return None
    said = re.sub(rf"^(.+) ((?:{'|'.join(_WORDS['spans'])}) .*)", r"\2\n\1", said)
    if not numbers(found_words) and TIMES["hours"].keys().isdisjoint(found_words):
        day = day or _day(found_words, today)
        return (day, None) if day and _CLOCK_WORDS.issuperset(found_words) else None
    if day is None:
        timing = read_timing(said.splitlines(), clock)
    else:  # as seen from the day before
        eve = datetime.combine(day - timedelta(1), datetime.min.time(), clock.now.tzinfo)
        parts = (
            [w for w in part.split() if w.strip(",") not in _DAYS] for part in said.splitlines()
        )
        timing = read_timing([*map(" ".join, parts), _WORDS["morrow"][0]], Clock(eve))
    return (timing.start.date(), timing) if timing and timing.start else None


def next_time(cue: Recurrence, clock: Clock) -> datetime:
    """Return when a recurrence next comes round. A week of sunsets is taken to be alike."""
    now, sun = clock.now, clock.sun.get(cue.sun)
    first = sun or datetime.combine(now.date(), datetime.min.time(), now.tzinfo)
    times = (first + timedelta(days, minutes=cue.minute) for days in range(-1, 9))
    due = (_after(t, timedelta(seconds=cue.delay)) for t in times if t.weekday() in cue.days)
    soonest = max(now, sun - timedelta(seconds=1)) if sun else now
    return next(time for time in due if time.timestamp() > soonest.timestamp())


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
    if has(said, "next") and (length := _length(said[-2:])) and length > timedelta(1):
        return today, today + length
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
    if len(said.intersection(_WORDS["weekdays"])) > 1:
        return None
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
    if found and found[0] in _WORDS["past"][:1]:  # "not past four fifteen"
        found = found[1:]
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
