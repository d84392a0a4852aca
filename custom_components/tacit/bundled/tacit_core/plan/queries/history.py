"""Answer questions about the past from what the recorder has kept."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import pairwise

from ...capabilities.description import plain_state
from ...entities import Device, Record
from ...frames import Act, Frame, Mark
from ...locale import HOUSEHOLD, RULES
from ...messages import Duration, Message, Quantity, say
from ...planner import MOST_NAMED
from ...resolve.context import Context
from ...resolve.query_topics import Topic, is_about_the_past, topics
from ...text import phrase, words
from ...understand.periods import INSTANT, Period, read_period
from ...understand.state_tests import StateTest, read_state_test
from ...units import converted

LOOKS_BACK = timedelta(days=10)  # where a question gives no period. The recorder's own default
_ASKING = HOUSEHOLD["history"]
_METERED = ("energy", "gas", "water")
_SILENT = ("unknown", "unavailable")


@dataclass(frozen=True)
class Enquiry:
    """The devices and the period whose history would answer a question."""

    topic: Topic
    period: Period
    is_dated: bool  # the question gave the period

    @property
    def devices(self) -> Sequence[Device]:
        """Return the devices, of which only a few can be spoken of."""
        return self.topic.devices[:MOST_NAMED]


def enquiry_of(clause: Frame, context: Context, things: str = "") -> Enquiry | None:
    """Return what to look up, if a question is about the past of something in the home."""
    is_past = clause.act in (Act.ASK, Act.TEMPERATURE) and is_about_the_past(clause)
    is_worded = clause.act in (Act.COUNT, Act.PEOPLE) and _says(clause, "often", "ago", "long")
    if not (is_past or is_worded or clause.act is Act.HISTORY):
        return None
    now, times = context.moment.clock.now, clause.texts(Mark.TIME)
    period = read_period(" ".join(times), now) or read_period(clause.text, now)
    if (times or is_past) and period is None and not _says(clause, "ago"):
        return None
    is_of_heat = any(word.text in _ASKING["of_heat"] for word in clause.words)
    plain = tuple(word for word in clause.words if word.text not in _ASKING["unnaming"])
    act = Act.TEMPERATURE if is_of_heat else Act.HISTORY if is_worded else clause.act
    [topic, *more] = topics(Frame(plain or clause.words, {act: 1.0}), context, things)
    if is_of_heat and not topic.devices and topic.reference.has("outdoors"):
        topic = replace(topic, devices=tuple(context.catalogue.of_domain("weather")[:1]))
    people = context.catalogue.of_domain("person")
    targets = set(words(" ".join(clause.texts(Mark.TARGET))))
    if named := [person for person in people if targets and targets <= set(words(person.name))]:
        topic = replace(topic, devices=tuple(named), doubtful=False)  # and not her room's devices
    if not topic.aspect:  # what it was doing, and not its battery or how long it had left
        states = tuple(device for device in topic.devices if device.number is None)
        states = states[:1] if topic.is_about_progress else states
        topic = replace(topic, devices=states or topic.devices)
    if more or topic.doubtful or not topic.devices:
        return None
    return Enquiry(replace(topic, clause=clause), period or (now - LOOKS_BACK, now), bool(period))


def about_the_past(enquiry: Enquiry) -> list[Message] | None:
    """Return the answer, or None if there is no history to give it from."""
    if any(device.history is None for device in enquiry.devices):
        return None
    return [_answer(device, enquiry) for device in enquiry.devices]


def _says(clause: Frame, *groups: str) -> bool:
    return any(phrase(own) in phrase(clause.text) for group in groups for own in _ASKING[group])


def _asks(enquiry: Enquiry, what: str) -> bool:
    return _says(enquiry.topic.clause, what)


def _answer(device: Device, enquiry: Enquiry) -> Message:
    records = [record for record in device.history or () if record.state not in _SILENT]
    if not records:
        return say("no_history", it=device)
    if enquiry.topic.aspect == "temperature" and device.domain != "sensor":
        records = [Record(r.time, str(r.temperature)) for r in records if r.temperature is not None]
        return _of_levels(device, records, enquiry) if records else say("no_history", it=device)
    if device.domain == "sensor" and replace(device, state=records[0].state).number is not None:
        return _of_levels(device, records, enquiry)
    if enquiry.period[1] - enquiry.period[0] <= INSTANT:
        state = plain_state(replace(device, state=records[0].state))
        return say("history_then", it=device, state=state, time=enquiry.period[0])
    return _of_states(device, records, _test(device, enquiry), enquiry)


def _test(device: Device, enquiry: Enquiry) -> StateTest:
    clause = enquiry.topic.clause
    said = {word.text for word in clause.words}
    if device.domain == "person":
        is_away = not said.isdisjoint((*RULES["away"], *_ASKING["leaving"]))
        return StateTest("", lambda other: (other.state == "home") != is_away)
    if device.domain == "sensor" and enquiry.topic.is_about_progress:
        return StateTest("", lambda other: other.state.casefold() in RULES["finished"])
    value = words(" ".join(clause.texts(Mark.VALUE)))
    test = read_state_test(" ".join(RULES["events"].get(word, word) for word in value))
    return test.in_words_of(clause) if test else _usual_test(device)


def _usual_test(device: Device) -> StateTest:
    """Return the test for a question that names no state: being at work, or as it is now."""
    if device.domain == "sensor":
        return StateTest("", lambda other: other.state == device.state)
    return StateTest("", lambda other: other.active and other.state not in ("idle", "returning"))


def _of_levels(device: Device, records: Sequence[Record], enquiry: Enquiry) -> Message:
    levels = [
        (n, r.time) for r in records if (n := replace(device, state=r.state).number) is not None
    ]
    unit = device.unit or "°" * (device.domain != "sensor")

    def reading(number: float) -> Quantity:
        return converted(number, unit, ())

    if device.device_class in _METERED:  # a meter may start again from nothing
        used = sum(b - a if b >= 0.9 * a else b for (a, _), (b, _) in pairwise(levels))
        return say(
            "history_total",
            it=device,
            total=reading(used),
            since=enquiry.period[0],
            until=enquiry.period[1],
        )
    if enquiry.period[1] - enquiry.period[0] <= INSTANT:
        return say("history_then", it=device, state=reading(levels[0][0]), time=enquiry.period[0])
    (low, at_low), (high, at_high) = min(levels), max(levels)
    if _asks(enquiry, "lowest") != _asks(enquiry, "highest"):
        key, level, time = (
            ("lowest", low, at_low) if _asks(enquiry, "lowest") else ("highest", high, at_high)
        )
        return say(f"history_{key}", it=device, level=reading(level), time=time)
    return say("history_range", it=device, low=reading(low), high=reading(high))


def _of_states(
    device: Device, records: Sequence[Record], test: StateTest, enquiry: Enquiry
) -> Message:
    start, end = enquiry.period
    holding = [test.holds(replace(device, state=r.state)) and not r.is_idle for r in records]
    ends = [*(record.time for record in records[1:]), end]
    seconds = sum(
        (until - r.time).total_seconds()
        for r, until, holds in zip(records, ends, holding, strict=True)
        if holds
    )
    entered = [
        r for r, (was, now) in zip(records[1:], pairwise(holding), strict=True) if now and not was
    ]
    shown = next(
        (r for r, holds in zip(reversed(records), reversed(holding), strict=True) if holds), None
    )
    state = test.state or plain_state(replace(device, state=shown.state) if shown else device)
    since = max(start, records[0].time)
    if shown is None:
        return say(
            "history_never" if test.state else "history_idle",
            it=device,
            state=state,
            since=since,
            until=end,
        )
    if _asks(enquiry, "often"):
        return say(
            "history_count", it=device, state=state, count=len(entered), since=since, until=end
        )
    if _asks(enquiry, "long") and enquiry.is_dated and not _asks(enquiry, "ago"):
        return say("history_length", it=device, state=state, length=_roughly(seconds))
    if not entered:
        return say("history_always", it=device, state=state, since=since)
    last = say("history_last", it=device, state=state, time=entered[-1].time)
    is_current = holding[-1] and test.holds(device)
    if _asks(enquiry, "ago"):
        since_then = _roughly((end - entered[-1].time).total_seconds())
        return say("history_ago", last=last, length=since_then)
    if _asks(enquiry, "long"):
        left = next(
            (
                r.time
                for r, holds in zip(records, holding, strict=True)
                if r.time > entered[-1].time and not holds
            ),
            end,
        )
        length = _roughly((left - entered[-1].time).total_seconds())
        return say("history_for", last=last, length=length)
    if _asks(enquiry, "who") or _asks(enquiry, "why"):
        name = device.changed_by if is_current and not enquiry.is_dated else None
        return say("history_by", last=last, name=name) if name else say("history_nobody", last=last)
    return say("history_when", last=last)


def _roughly(seconds: float) -> Duration:
    return Duration(seconds if seconds < 60 else 60 * round(seconds / 60))
