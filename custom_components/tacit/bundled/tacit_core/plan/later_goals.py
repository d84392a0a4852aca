"""A goal that gives a time. It cannot be scheduled, but one that is near can be offered now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from ..dialogue.plans import Plan, saying
from ..frames import Frame, Mark
from ..learning.lessons import Change
from ..locale import QUANTITIES, TIMES
from ..messages import say
from ..planner import Doubt
from ..resolve.context import Context
from ..understand.times import read_timing
from .goals import goal_of
from .resume import Sequel, throughout

_NEAR = timedelta(hours=1)
_GROUPS = ("delay", "clock", "spans", "early", "late", "past", "weekdays")
_DEFERRING = frozenset(TIMES["days"]).union(
    TIMES["hours"], TIMES["sun"], *(TIMES["words"][group] for group in _GROUPS)
)


def in_time(plan: Plan, clauses: Sequence[Frame], context: Context) -> Plan:
    """Return a goal's turn, or if the goal is for later, one that changes nothing unasked."""
    starts = list(filter(None, (_start(clause, context) for clause in clauses)))
    if not starts:
        return plan
    if not (plan.steps or plan.question):
        return replace(plan, goal=None)
    if max(starts) - context.moment.clock.now > _NEAR:
        return saying(say("not_later"))
    if plan.steps:
        goal = goal_of(plan.request, context).but(learns=False)
        plan = goal.ask(Doubt(plan.steps, is_choice=False))
    return replace(throughout(plan, _Unlearned(), context), remarks=(say("only_now"),))


@dataclass(frozen=True)
class _Unlearned(Sequel):
    """The answer is about the time, and says nothing of the household's preferences."""

    def apply(self, plan: Plan, context: Context) -> Plan:
        return replace(plan, change=Change(), goal=None)


def _start(clause: Frame, context: Context) -> datetime | None:
    """Return a goal's exact time. "In a few minutes" and "half an hour of yoga" are for now."""
    said = set[str]()
    for span in clause.spans(Mark.TIME):  # the mark may miss the "in" of "in about an hour"
        before = [word for word in span.joint if word not in TIMES["words"]["padding"]]
        said.update(before[-1:], span.words)
    rough = any(word.text in QUANTITIES["numbers"]["rough"] for word in clause.words)
    if rough or said.isdisjoint(_DEFERRING):
        return None
    timing = read_timing(clause.texts(Mark.TIME), context.moment.clock)
    return timing.start if timing else None
