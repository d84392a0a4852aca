"""Read the stretch of the past that a question is about."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from ..locale import HOUSEHOLD, TIMES
from ..text import phrase, words
from .numbers import numbers, tokens
from .times import read_length

FURTHEST = timedelta(days=31)

Period = tuple[datetime, datetime]

INSTANT = timedelta(seconds=1)  # the period of "an hour ago"
_SPANS, _WEEKDAYS = HOUSEHOLD["spans"], TIMES["words"]["weekdays"]


def read_period(text: str, now: datetime) -> Period | None:
    """Return a period that has begun and is not too far back, or None if the words give none."""
    midnight, said = now.replace(hour=0, minute=0, second=0, microsecond=0), words(text)
    monday, week = midnight - timedelta(now.weekday()), timedelta(7)
    named = [own for own in HOUSEHOLD["periods"] if phrase(own) in phrase(text)]
    lately = next((at for at, word in enumerate(said) if word in _SPANS["lately"]), None)
    if named:
        first, last = (timedelta(hours=h) for h in HOUSEHOLD["periods"][max(named, key=len)])
        start, end = midnight + first, midnight + last
    elif any(phrase(own) in phrase(text) for own in _SPANS["this_week"]):
        start, end = monday, now
    elif any(phrase(own) == phrase(text) for own in _SPANS["last_week"]):
        start, end = monday - week, monday
    elif day := next((word for word in said if word in _WEEKDAYS), None):
        start = midnight - timedelta((now.weekday() - _WEEKDAYS.index(day) - 1) % 7 + 1)
        end = start + timedelta(1)
    elif lately is not None and (length := _length(said[lately + 1 :])):
        start, end = now - length, now
    elif said[-1:] == _SPANS["ago"] and (length := _length(said[:-1])):
        start, end = now - length, now - length + INSTANT
    else:
        return None
    return (start, min(end, now)) if now - FURTHEST <= start < now else None


def _length(said: Sequence[str]) -> timedelta | None:
    if days := HOUSEHOLD["days_in"].get("".join(said[-1:])):
        return timedelta(days * [*numbers(tokens(" ".join(said[:-1]))), 1][0])
    return read_length(" ".join(said))
