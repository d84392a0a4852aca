"""A goal that gives a time or a condition. It is planned when that comes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from ..capabilities.actions import Call
from ..dialogue.plans import Later, Plan, Subject, saying
from ..errors import DeclinedError
from ..frames import FALLING, RISING, Act, Frame, Mark, Timing, Word
from ..learning.lessons import Change
from ..locale import PATTERNS, QUANTITIES, TIMES
from ..messages import say
from ..planner import Doubt
from ..resolve.context import Context
from ..understand.times import read_timing
from .cues import CueReader
from .goals import goal_of
from .jobs.steps import step_on
from .questions import on_yes
from .resume import Sequel, throughout

_NEAR = timedelta(hours=1)
_FAR_OFF = re.compile(PATTERNS["far_off"], re.IGNORECASE)
_CLEAR = 0.8
_LEADING = frozenset({*TIMES["words"]["delay"], *TIMES["words"]["padding"]})
_GROUPS = ("delay", "clock", "spans", "early", "late", "past", "weekdays")
_DEFERRING = frozenset(TIMES["days"]).union(
    TIMES["hours"], TIMES["sun"], *(TIMES["words"][group] for group in _GROUPS)
)


def untimed(text: str, clauses: Sequence[Frame], context: Context) -> str:
    """Return a clear goal without its time, which would only weaken its needs."""
    is_clear = all(clause.chances.get(Act.GOAL, 0) > _CLEAR for clause in clauses)
    return _less_times(clauses) if is_clear and _timing(clauses, context) else text


def in_time(plan: Plan, clauses: Sequence[Frame], context: Context) -> Plan:
    """Return a goal's turn, or if the goal is for later, one that changes nothing unasked."""
    timing = _timing(clauses, context)
    if timing is None or timing.start is None:
        is_far_off = any(_FAR_OFF.search(clause.text) for clause in clauses)
        return saying(say("not_now")) if is_far_off and (plan.steps or plan.question) else plan
    if not (plan.steps or plan.question):
        return replace(plan, goal=None)
    # "Guests in ten minutes" wants it done now.
    if timing.cue or timing.start - context.moment.clock.now > _NEAR:
        return _for_later(clauses, timing, context)
    if plan.steps:
        asked = plan.question
        also = asked.steps if asked and not (asked.is_choice or asked.is_sensitive) else ()
        goal = goal_of(plan.request, context).but(learns=False)
        plan = goal.ask(Doubt((*plan.steps, *also), is_choice=False))
    return replace(throughout(plan, _Unlearned(), context), remarks=(say("only_now"),))


def as_later_goal(clause: Frame, context: Context) -> Plan | None:
    """Return "have the office warm by eight" as a goal, for a room with no thermostat."""
    is_loose = clause.act in RISING | FALLING and not clause.spans(Mark.VALUE)
    timing = _timing([clause], context) if is_loose else None
    plan = _for_later([clause], timing, context) if timing else None
    return plan if plan and plan.question else None


def _for_later(clauses: Sequence[Frame], timing: Timing, context: Context) -> Plan:
    """Offer to plan a goal when its time comes, if it has steps that would need no question."""
    voice, area = context.moment.voice, context.moment.area
    text = _less_times(clauses)
    if voice is None or timing.start is None or not goal_of(text, context).plan().steps:
        return saying(say("not_later"))
    place = next((own.id for own in context.survey.home.areas if own.name == area), None)
    data = {"text": text, "area_id": place, "language": context.language}
    step = step_on(voice.agent, "pursue", Call("pursue", data), text)
    later = Later(timing.start, step, cue=timing.cue)
    when = say("offer_start", time=timing.cue or timing.start)
    plan = Plan(later=(later,), subject=Subject(), request=text)
    return on_yes(say("offer", steps=(step,), start=when, end=None), "ok", plan)


def _timing(clauses: Sequence[Frame], context: Context) -> Timing | None:
    starts = list(filter(None, (_start(clause, context) for clause in clauses)))
    return _rule(clauses, context) or (Timing(max(starts)) if starts else None)


def _less_times(clauses: Sequence[Frame]) -> str:
    kept = list[Word]()
    for word in (word for clause in clauses for word in clause.words):
        if word.mark is not Mark.TIME:
            kept.append(word)
            continue
        while kept and kept[-1].text in _LEADING:  # the mark may miss the "in about"
            kept.pop()
    return Frame(tuple(kept), {}).said


def _rule(clauses: Sequence[Frame], context: Context) -> Timing | None:
    """Return a goal's timing, if that has a cue."""
    timed = [clause for clause in clauses if clause.spans(Mark.TIME)]
    try:
        timing = CueReader(context)(timed[0], context.moment.clock) if timed else None
    except DeclinedError:
        return None
    return timing if timing and timing.cue and not (timing.end or timing.fade) else None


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
