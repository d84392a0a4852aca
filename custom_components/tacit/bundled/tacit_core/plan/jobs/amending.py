"""Move, pause and resume what is waiting: commands, alarms, reminders and rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import cast

from ...dialogue.plans import Plan, Waiting, saying
from ...errors import DeclinedError
from ...frames import Act, Clock, Frame, Mark, Recurrence, Trigger
from ...locale import TIME_UNITS, TIMES, WORDS
from ...messages import say
from ...resolve.context import Context
from ...understand.answers import Answer
from ...understand.reader import pmi
from ...understand.times import next_time, read_length, read_recurrence, read_timing
from .. import schedule
from ..questions import ask_for, ask_which, on_yes
from ..resume import Pending

_MOVING, _WORDS = WORDS["moving"], TIMES["words"]


def amend(clause: Frame, context: Context) -> Plan:
    """Change what a clause names or points to, and ask which if that leaves it open."""
    clause = clause.marked_as(Mark.TIME, Mark.VALUE)
    times = (*clause.texts(Mark.TIME), *clause.texts(Mark.AMOUNT))
    if clause.act is Act.HOLD and times:
        raise DeclinedError(say("hold_for_good"))
    untimed = tuple(word for word in clause.words if word.mark not in (Mark.TIME, Mark.AMOUNT))
    jobs, is_clear = schedule.pointed_to(replace(clause, words=untimed), context)
    jobs = [job for job in jobs if not job.ends]
    if clause.act is not Act.MOVE:
        jobs = [job for job in jobs if job.is_paused is (clause.act is Act.RELEASE)] or jobs
    if not jobs:
        raise DeclinedError(say("none_such_waiting"))
    if clause.act is Act.MOVE and not times:
        return ask_for(Mark.TIME, say("what_time"), clause)
    if is_clear or len(jobs) == 1:
        return _amended(clause, jobs, context)
    question = ask_which(jobs, (say("option", it=job) for job in jobs))
    return Plan(question=replace(question, then=_Amending(clause, tuple(jobs))))


@dataclass(frozen=True)
class _Amending(Pending):
    clause: Frame
    jobs: tuple[Waiting, ...]

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        picked = [self.jobs[at] for at in answer.picked]
        try:
            return _amended(self.clause, picked, context) if picked else saying(say("declined"))
        except DeclinedError as declined:
            return saying(*declined.messages)


def _amended(clause: Frame, jobs: Sequence[Waiting], context: Context) -> Plan:
    """Change some starts, each with its ending."""
    changed, clock = list[Waiting](), context.moment.clock
    for job in jobs:
        if clause.act is Act.MOVE:
            new = replace(_moved(job, clause, clock), is_paused=False)
        else:
            new = replace(job, is_paused=clause.act is Act.HOLD)
            if isinstance(job.cue, Recurrence):
                new = replace(new, due=next_time(job.cue, clock))
            elif job.cue is None:
                raise DeclinedError(say("only_rules_pause"))
        endings = (own for own in context.moment.waiting if own.follows == job.id)
        changed += [new, *(in_step(ending, job, new) for ending in endings)]
    starts = [replace(job, is_paused=False) for job in changed if not job.ends]
    told = say("held" if clause.act is Act.HOLD else "scheduled", jobs=schedule.by_time(starts))
    plan = saying(told, amended=tuple(changed), request=clause.said)
    is_sure = pmi(clause.chances[clause.act]) > context.thresholds.upper
    if clause.act is Act.HOLD or (is_sure and not any(job.is_sensitive for job in jobs)):
        return plan
    return on_yes(say("amend_it", jobs=schedule.by_time(starts)), "ok", plan)


def in_step(ending: Waiting, before: Waiting, start: Waiting) -> Waiting:
    """Return an ending, moved and paused as its start has been."""
    cue = ending.cue
    if isinstance(cue, Recurrence) and isinstance(start.cue, Recurrence):
        cue = replace(start.cue, delay=cue.delay)
    due = ending.due + (start.due - before.due)
    return replace(ending, due=due, cue=cue, is_paused=start.is_paused)


def _moved(job: Waiting, clause: Frame, clock: Clock) -> Waiting:
    times = (*clause.texts(Mark.TIME), *clause.texts(Mark.AMOUNT))
    bad = DeclinedError(say("not_moved", jobs=[job]))
    if isinstance(job.cue, Trigger):
        raise bad
    if isinstance(job.cue, Recurrence) and (own := read_recurrence(times, clock)) and own.start:
        cue = replace(cast("Recurrence", own.cue), delay=job.cue.delay)
        return replace(job, due=next_time(cue, clock), cue=cue)
    old = job.due - timedelta(seconds=job.cue.delay if job.cue else 0)
    due = _new_time(" ".join(times), clause, old.astimezone(clock.now.tzinfo), clock)
    if due is None or (job.cue is None and due <= clock.now):
        raise bad
    if job.cue is None:
        return replace(job, due=due)
    cue = Recurrence(job.cue.days, 60 * due.hour + due.minute, delay=job.cue.delay)
    return replace(job, due=next_time(cue, clock), cue=cue)


def _new_time(text: str, clause: Frame, old: datetime, clock: Clock) -> datetime | None:
    """Read a shift, or the time of day that is nearest to the old one."""
    said = {word.text for word in clause.words}
    is_sooner = not said.isdisjoint(_MOVING["sooner"])
    is_shift = is_sooner or not said.isdisjoint((*_MOVING["later"], *_MOVING["putting_off"]))
    has_unit = not said.isdisjoint(TIME_UNITS)
    if is_shift and has_unit and (length := read_length(text)):
        return old - length if is_sooner else old + length
    is_dated = not said.isdisjoint((*TIMES["days"], *_WORDS["weekdays"]))
    origin = clock if is_dated or has_unit else Clock(max(clock.now, old - timedelta(hours=6)))
    wanted = text.removeprefix(f"{_WORDS['before'][0]} ")
    timing = read_timing([wanted], origin)
    return timing.start if timing and not timing.end else None
