"""Fill a locale's templates. This needs no home, so it words notifications too.

An argument is worded by its type, and by the options after the colon of its placeholder:

    a tuple     "a, b and c". Options: `or`, `commas`, `sentences`, and a number to name at most
    a datetime  "in 10 minutes" or "tomorrow at 7 am". Options: `clock`, `day`, `moment`, `date`
    a text      as it is, and never read as a template
"""

import re
import string
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import cast

from ..dialogue.plans import Waiting
from ..frames import Recurrence, Trigger
from ..locale import QUANTITIES, READ, replies
from ..messages import (
    Colour,
    Duration,
    Instruction,
    Message,
    Named,
    Omitted,
    Operand,
    Quantity,
    RoomName,
    Term,
    say,
)
from .cues import cue_message

_SOON, _WEEK = timedelta(minutes=90), 6  # beyond so many days, the name of a weekday is ambiguous
# Their values are people's own words.
_DICTATED = ("add", "remove", "tick", "search", "described", "announce", "remind", "pursue")
_PALE = 0.75  # of a colour's usual saturation


class Wording(string.Formatter):
    """Speaks one language at one time."""

    def __init__(self, now: datetime, language: str = READ) -> None:
        self.now, self.table = now, replies(language)
        self._left_out: list[object] = []  # of the lists that it has cut short

    def sentences(self, messages: Iterable[Message]) -> str:
        """Return some messages, each with its capital."""
        texts = filter(None, map(self.text, messages))
        return " ".join(text[:1].upper() + text[1:] for text in texts)

    def text(self, message: Message) -> str:
        """Return one message. A template with two forms goes by its `count`, or its first tuple."""
        template, args = self.table["messages"][message.key], dict(message.args)
        if not isinstance(template, str):
            counted = (
                args["count"]
                if "count" in args
                else next(a for a in args.values() if isinstance(a, tuple))
            )
            template = template["other" if self.is_plural(counted) else "one"]
        return self.vformat(template, (), args)

    def fill(self, key: str, **args: object) -> str:
        """Return the message of a key."""
        return self.text(say(key, **args))

    def is_plural(self, counted: object) -> bool:
        """Return whether a number, or a tuple's length, is other than one."""
        return (len(counted) if isinstance(counted, tuple) else counted) != 1

    def format_field(self, value: object, format_spec: str = "") -> str:
        """Return one argument in words."""
        match value:
            case Message():
                return self.text(value)
            case tuple():
                return self.series(value, format_spec.split())
            case Term(table, name):
                words = self.table[table]
                return str(words.get(name) or words.get("other") or name.replace("_", " "))
            case RoomName(name):
                return self._with_article(name)
            case Named():
                return self._named(value)
            case Instruction(wording, device, operands):
                return self.step(wording, self.format_field(device), operands)
            case Waiting():
                key = "job_paused" if value.is_paused else "job"
                return self.fill(key, step=value.instruction, due=value.cue or value.due)
            case Recurrence() | Trigger():
                return self.text(cue_message(value, self.now))
            case Duration(seconds):
                return self._duration(round(seconds))
            case Omitted(messages):
                return self._omitted(messages)
            case Quantity():
                return self._quantity(value)
            case Colour():
                return self._colour(value)
            case datetime():
                return self._time(value, format_spec)
            case date():
                return self._day(value)
            case float():
                return self._figure(value)
        return "" if value is None else str(value)

    def series(self, parts: Sequence[object], options: Sequence[str] = ()) -> str:
        """Return "a, b and c", or "a, b and 3 more"."""
        if "sentences" in options:
            return self.sentences(cast("Sequence[Message]", parts))
        most = next((int(option) for option in options if option.isdigit()), len(parts))
        if (extra := len(parts) - most) > 1:
            self._left_out += parts[most:]
            parts = [*parts[:most], say("and_more", count=extra)]
        *first, last = list(map(self.format_field, parts)) or [""]
        comma: str = self.table["grammar"]["comma"]
        if not first or "commas" in options:
            return comma.join([*first, last])
        return self.fill("or" if "or" in options else "and", first=comma.join(first), last=last)

    def step(self, wording: str, it: str, value: Sequence[Operand], is_past: bool = False) -> str:
        """Return a step as an instruction or a report, for the devices that `it` names."""
        is_option = wording not in _DICTATED
        parts = [v.replace("_", " ") if is_option and isinstance(v, str) else v for v in value]
        return self.vformat(
            self.table["steps"][wording][is_past], (), {"it": it, "value": tuple(parts)}
        )

    def _omitted(self, messages: Sequence[Message]) -> str:
        self._left_out = []
        self.sentences(messages)
        rest, self._left_out = tuple(self._left_out), []
        return self.fill("the_rest", parts=rest) if rest else self.fill("no_more")

    def _duration(self, seconds: int) -> str:
        days, hours = divmod(seconds // 3600, 24) if seconds >= 2 * 86400 else (0, seconds // 3600)
        counts = {"d": days, "h": hours, "min": seconds // 60 % 60, "s": seconds % 60}
        parts = [Quantity(n, unit) for unit, n in counts.items() if n]
        return self.series(parts or [Quantity(0, "s")])

    def _named(self, named: Named) -> str:
        name = self.format_field(named.name)
        name = name if named.is_title else self._with_article(name)
        return self.fill("in_room", it=name, room=RoomName(named.room)) if named.room else name

    def _with_article(self, name: str) -> str:
        has_one = re.match(self.table["grammar"]["without_article"], name, re.IGNORECASE)
        return name if has_one else self.fill("article", name=name)

    def _figure(self, number: float) -> str:
        """Return a number with no more decimals than are worth hearing."""
        figure = f"{number:.{1 if abs(number) >= 10 else 2}f}".rstrip("0").rstrip(".")
        return figure.replace(".", self.table["grammar"]["decimal"])

    def _quantity(self, quantity: Quantity) -> str:
        if quantity.unit == "K" and (white := self.table["whites"].get(f"{quantity.number:g}")):
            return str(white)
        if quantity.unit == "s" and quantity.number >= 60:
            return self._duration(round(quantity.number))
        number = self._figure(quantity.number if quantity.high is None else quantity.high)
        if (forms := self.table["units"].get(quantity.unit)) is None:
            said = f"{number} {quantity.unit}".rstrip()
        else:
            said = forms[number != "1"].format(number)
        if quantity.high is None:
            return said
        return self.fill("between", low=float(quantity.number), high=said)

    def _colour(self, colour: Colour) -> str:
        def distance(name: str) -> tuple[float, float]:
            hue, saturation = QUANTITIES["colours"][name]
            shades = (abs(colour.saturation - saturation * share) + 1 - share for share in (1, 0.5))
            return abs((colour.hue - hue + 180) % 360 - 180), min(shades)

        if colour.saturation < 15:
            return self.format_field(Term("colours", "white"))
        name = min(QUANTITIES["colours"], key=distance)
        term = Term("colours", name)
        is_pale = colour.saturation < _PALE * QUANTITIES["colours"][name][1]
        return self.fill("pale", colour=term) if is_pale else self.format_field(term)

    def _time(self, time: datetime, option: str) -> str:
        local, wait = (
            time.astimezone(self.now.tzinfo),
            time.astimezone(UTC) - self.now.astimezone(UTC),
        )
        if option == "clock":
            key = ("clock" if local.minute else "hour") + ("_am" if local.hour < 12 else "_pm")
            return self.fill(
                key, hour=local.hour % 12 or 12, hour24=local.hour, minute=f"{local.minute:02}"
            )
        if option == "day":
            return self._day(local.date())
        if option == "date":
            return self.fill("full_date", **self._calendar(local.date()), year=local.year)
        if not option and wait <= _SOON:
            seconds = max(1, round(wait.total_seconds()))
            if seconds < 120 and seconds % 60:
                return self.fill("in_seconds", count=seconds)
            return self.fill("in_minutes", count=round(seconds / 60))
        return self.fill(
            "at_time" if not option and local.date() == self.now.date() else "on_day_at", time=local
        )

    def _day(self, day: date) -> str:
        ahead = (day - self.now.date()).days
        near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead)
        return self.fill(
            near or ("on_weekday" if abs(ahead) <= _WEEK else "on_date"), **self._calendar(day)
        )

    def _calendar(self, day: date) -> dict[str, object]:
        names = self.table["calendar"]
        return {
            "weekday": names["weekdays"][day.weekday()],
            "month": names["months"][day.month - 1],
            "day": day.day,
        }
