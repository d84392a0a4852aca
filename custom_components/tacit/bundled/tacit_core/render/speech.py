"""Small pieces of spoken English."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from ..locale import TIMES

_SOON = timedelta(minutes=90)


def the(name: str) -> str:
    """Put an article before a name, unless it has one or starts with its owner."""
    first = name.casefold().replace("\u2019", "'").partition(" ")[0]
    return name if first in ("the", "my", "our") or first.endswith("'s") else f"the {name}"


def join(parts: Sequence[str], word: str = "and") -> str:
    """Return "a, b and c"."""
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def some_of(parts: Sequence[str], most: int, word: str = "and") -> str:
    """Return "a, b and 3 more"."""
    extra = len(parts) - most
    return join([*parts[:most], f"{extra} more"] if extra > 1 else parts, word)


def sentence(text: str) -> str:
    """Give a text its capital and full stop."""
    return f"{text[:1].upper()}{text[1:]}."


def counted(count: int, noun: str) -> str:
    """Return "1 minute" or "2 minutes"."""
    return f"{count} {noun}{'s' * (count != 1)}"


def figure(value: float) -> str:
    """Return a number with no more decimals than are worth hearing."""
    return f"{value:.{1 if abs(value) >= 10 else 2}f}".rstrip("0").rstrip(".")


def spoken_time(time: datetime, now: datetime) -> str:
    """Return "in 10 minutes", "at 9 pm" or "tomorrow at 6:30 am"."""
    wait = time.astimezone(UTC) - now.astimezone(UTC)
    if wait <= _SOON:
        seconds = max(1, round(wait.total_seconds()))
        brief = seconds < 120 and seconds % 60
        return (
            f"in {counted(seconds, 'second') if brief else counted(round(seconds / 60), 'minute')}"
        )
    local = time.astimezone(now.tzinfo)
    day = spoken_day(local.date(), now.date())
    return f"{day} at {clock_time(local)}".removeprefix("today ")


def clock_time(time: datetime) -> str:
    """Return "9 pm" or "6:30 am"."""
    minutes = f":{time.minute:02}" if time.minute else ""
    return f"{time.hour % 12 or 12}{minutes} {'am' if time.hour < 12 else 'pm'}"


def spoken_day(day: date, today: date) -> str:
    """Return "today", "tomorrow" or "on Friday"."""
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get((day - today).days, f"on {TIMES['words']['weekdays'][day.weekday()].title()}")
