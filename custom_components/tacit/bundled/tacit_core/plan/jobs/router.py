"""Send each job to what plans it."""

from collections.abc import Callable

from ...dialogue.plans import Ending, Plan, saying
from ...errors import DeclinedError
from ...frames import JOBS, TIMER_ACTS, Act, Frame, Mark
from ...messages import say
from ...resolve.context import Context
from ...resolve.focus import names_a_target
from ...resolve.waiting import names_a_kind
from ...understand.reader import pmi
from ..queries.appliances import time_left
from . import amending, players, records, reminders, talk, timers
from .sequels import follows_a_timer
from .steps import mentions


def _remaining(clause: Frame, context: Context) -> Plan:
    """Say how long is left on a timer, or else on an appliance."""
    if context.moment.voice and (running := timers.meant(clause, context)):
        return timers.status(running)
    is_named = clause.spans(Mark.ITEM) or clause.spans(Mark.TARGET)
    if not mentions(clause, "timer") and (plan := time_left(clause, context)):
        return plan
    has_others = is_named and context.moment.voice and context.moment.voice.timers
    return saying(say("no_such_timer" if has_others else "no_timers"), ending=Ending.ANSWERED)


def _move(clause: Frame, context: Context) -> Plan:
    """Give a timer a new length, or else something that waits a new time."""
    is_timer = mentions(clause, "timer") or (
        follows_a_timer(context) and not (names_a_kind(clause) or names_a_target(clause))
    )
    return timers.change(clause, context) if is_timer else amending.amend(clause, context)


_PLANNERS: dict[Act, Callable[[Frame, Context], Plan]] = {
    **dict.fromkeys(TIMER_ACTS, timers.change),
    Act.TIMER: timers.start,
    Act.REMAINING: _remaining,
    Act.WAKE: reminders.wake,
    Act.SNOOZE: reminders.snooze,
    Act.REMIND: reminders.remind,
    Act.ANNOUNCE: reminders.announce,
    Act.MOVE: _move,
    **dict.fromkeys((Act.HOLD, Act.RELEASE), amending.amend),
    **dict.fromkeys((Act.GROUP, Act.UNGROUP, Act.TRANSFER), players.regroup),
    Act.CLEAR: records.clear,
    Act.BOOK: records.book,
    Act.RENAME: records.rename,
    **dict.fromkeys((Act.AGAIN, Act.REST), talk.repeat),
    Act.HELP: talk.help_with,
}
_FOR_NOW = (Act.GROUP, Act.UNGROUP, Act.TRANSFER, Act.CLEAR, Act.RENAME)


def plan_job(clause: Frame, context: Context) -> Plan:
    """Return the plan for one of the household's jobs."""
    if pmi(clause.chance(JOBS)) < context.thresholds.lower:
        return saying(say("unsure"), ending=Ending.UNMATCHED)
    if clause.act in _FOR_NOW and (times := clause.texts(Mark.TIME)):
        return saying(say("bad_time", when=clause.quote(" ".join(times))), ending=Ending.REFUSED)
    try:
        return _PLANNERS[clause.act](clause, context)
    except DeclinedError as declined:
        return saying(*declined.messages, ending=Ending.REFUSED)
