"""Send each job to what plans it."""

from collections.abc import Callable
from dataclasses import replace

from ...dialogue.plans import Ending, Plan, saying
from ...errors import DeclinedError
from ...frames import JOBS, TAKING_BACK, TIMER_ACTS, Act, Frame, Mark
from ...messages import say
from ...resolve.context import Context
from ...resolve.focus import names_a_target
from ...understand.reader import pmi
from ..queries.appliances import time_left
from . import amending, players, records, reminders, talk, timers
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


_PLANNERS: dict[Act, Callable[[Frame, Context], Plan]] = {
    **dict.fromkeys(TIMER_ACTS, timers.change),
    Act.TIMER: timers.start,
    Act.REMAINING: _remaining,
    Act.WAKE: reminders.wake,
    Act.SNOOZE: reminders.snooze,
    Act.REMIND: reminders.remind,
    Act.ANNOUNCE: reminders.announce,
    **dict.fromkeys((Act.MOVE, Act.HOLD, Act.RELEASE), amending.amend),
    **dict.fromkeys((Act.GROUP, Act.UNGROUP, Act.TRANSFER), players.regroup),
    Act.CLEAR: records.clear,
    Act.BOOK: records.book,
    Act.RENAME: records.rename,
    **dict.fromkeys((Act.AGAIN, Act.REST), talk.repeat),
    Act.HELP: talk.help_with,
}
_WRITING = frozenset({Act.ADD, Act.BOOK})
_FOR_NOW = (Act.GROUP, Act.UNGROUP, Act.TRANSFER, Act.CLEAR, Act.RENAME)


def plan_job(clause: Frame, context: Context) -> Plan:
    """Return the plan for one of the household's jobs."""
    if pmi(clause.chance(JOBS)) < context.thresholds.lower:
        return saying(say("unsure"), ending=Ending.UNMATCHED)
    if clause.act in _FOR_NOW and (times := clause.texts(Mark.TIME)):
        return saying(say("bad_time", when=" ".join(times)), ending=Ending.REFUSED)
    try:
        return _PLANNERS[clause.act](clause, context)
    except DeclinedError as declined:
        return saying(*declined.messages, ending=Ending.REFUSED)


def as_job(clause: Frame, context: Context) -> Frame:
    """Return "cancel that" as a job if the last turn started a timer, and no list as a calendar."""
    if clause.act is Act.BOOK and records.names_a_list(clause, context):
        return replace(
            clause, chances={**clause.chances, Act.BOOK: 0.0, Act.ADD: clause.chance(_WRITING)}
        )
    done, dialogue = context.dialogue.done, context.dialogue
    if clause.act not in TAKING_BACK or not (done and done.time == dialogue.time):
        return clause
    started = dialogue.subject.clause if dialogue.subject else None
    is_timer = [step.action.operation for step in done.steps] == [Act.TIMER]
    if not (is_timer and started) or done.later or names_a_target(clause):
        return clause
    return replace(started, chances={Act.TIMER_OFF: clause.chance(TAKING_BACK)})
