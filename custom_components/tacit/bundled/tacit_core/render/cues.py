"""Say when a rule runs."""

from datetime import datetime

from ..frames import Cue, Recurrence, Trigger
from ..messages import Duration, Message, Named, Quantity, Term, say

_USUAL = {(0, 1, 2, 3, 4, 5, 6): "every_day", (0, 1, 2, 3, 4): "on_weekdays", (5, 6): "at_weekends"}


def cue_message(cue: Cue, now: datetime) -> Message:
    """Return "every day at 7 am", or "when the door is open"."""
    when = _recurrence(cue, now) if isinstance(cue, Recurrence) else _trigger(cue, now)
    return say("delayed", delay=Duration(cue.delay), when=when) if cue.delay else when


def _recurrence(cue: Recurrence, now: datetime) -> Message:
    days = say(_USUAL.get(cue.days, "on_days"), days=[Term("days", str(n)) for n in cue.days])
    clock = say("at_time", time=_on_the_clock(cue.minute, now))
    return say("recurring", days=days, time=Term("sun", cue.sun) if cue.sun else clock)


def _on_the_clock(minute: int, now: datetime) -> datetime:
    return now.replace(hour=minute // 60, minute=minute % 60)


def _trigger(cue: Trigger, now: datetime) -> Message:
    event = _event(cue)
    if cue.hours:
        start, end = (
            say(own) if isinstance(own, str) else say("clock", time=_on_the_clock(own, now))
            for own in cue.hours
        )
        event = say("trigger_between", event=event, start=start, end=end)
    if cue.provisos:
        event = say("trigger_provided", event=event, provisos=list(map(_event, cue.provisos)))
    return say("every_time" if cue.repeats else "next_time", event=event)


def _event(cue: Trigger) -> Message:
    level = cue.below if cue.above is None else cue.above
    is_people = cue.wording in ("arrives", "leaves")
    event = say(
        f"trigger_{cue.wording}",
        it=[Named(name, is_title=is_people) for name in cue.names],
        state=Term(*cue.term) if cue.term else None,
        level=None if level is None else Quantity(level, cue.unit),
    )
    lasting = say("trigger_lasting", event=event, length=Duration(cue.lasting))
    return lasting if cue.lasting else event
