"""List and cancel scheduled commands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from operator import attrgetter

from ..dialogue.plans import Ending, Plan, Waiting, saying
from ..frames import Frame, Mark
from ..locale import TIMES, WORDS
from ..messages import Message, say
from ..resolve.context import Context
from ..resolve.focus import as_waiting, last_scheduled
from ..resolve.targets import chosen_among, named_among
from ..resolve.waiting import described, names_several
from ..text import words
from ..understand.answers import Answer
from ..understand.cues import has
from ..understand.ordinals import is_several, pointed_at, split_exception, without_ordinals
from ..understand.times import read_days, read_timing
from .questions import ask_which, on_yes
from .resume import Pending, Sequel, throughout

_MOST_READ_OUT = 4
_IMMINENT = timedelta(seconds=30)
_HALF_A_DAY = 12 * 3600  # seconds
_POINTING = WORDS["pointing"]

# Some commands, and whether it is clear that all of them are meant.
_Found = tuple[list[Waiting], bool]


def list_waiting(clause: Frame, context: Context) -> Plan:
    """Say what is scheduled."""
    jobs = by_time(_meant(without_ordinals(clause), context))
    remarks = [] if jobs else [_nothing(context)]
    jobs = jobs or by_time(context.moment.waiting)  # its words may have been misread
    remarks += [say("scheduled", jobs=jobs)] if jobs else []
    read = jobs[:_MOST_READ_OUT] if jobs[_MOST_READ_OUT + 1 :] else jobs
    listed = tuple((job.id,) for job in read)
    return saying(*remarks, ending=Ending.ANSWERED, listed=listed)


def cancel_waiting(clause: Frame, context: Context) -> Plan:
    """Cancel what a clause names or points to, and ask which if that leaves it open."""
    wanted, spared = split_exception(clause)
    jobs, is_clear = pointed_to(wanted, context, bool(spared))
    if spared and jobs:
        kept, is_sure = _singled_out(spared, context) or ([], False)
        if not kept:
            return saying(say("not_spared"), ending=Ending.REFUSED)
        ids = {job.id for job in kept} if is_sure else set()
        jobs, is_clear = (
            [j for j in jobs if ids.isdisjoint((j.id, j.follows))],
            is_clear and is_sure,
        )
    plan = cancel(jobs, context) if is_clear or not jobs else _ask_which(jobs, context)
    return throughout(plan, _Requested(clause.text), context)


def pointed_to(clause: Frame, context: Context, excepts: bool = False) -> _Found:
    """Return what a clause names or points to among what is waiting."""
    return _singled_out(clause, context) or _unnamed(clause, context, excepts)


@dataclass(frozen=True)
class _Requested(Sequel):
    text: str

    def apply(self, plan: Plan, context: Context) -> Plan:
        return replace(plan, request=self.text)


def cancel(jobs: Sequence[Waiting], context: Context) -> Plan:
    """Cancel some commands. One that has not started takes its ending with it."""
    if not jobs:
        return saying(_nothing(context), ending=Ending.REFUSED)
    endings = (_ending_of(job, context.moment.waiting) for job in _starts(jobs))
    jobs = list(dict.fromkeys([*jobs, *filter(None, endings)]))
    remark = say("cancelled", jobs=by_time(jobs))
    return saying(remark, cancelled=tuple(job.id for job in jobs))


def offer_to_cancel(jobs: Sequence[Waiting], context: Context) -> Plan:
    """Ask whether to cancel some commands. A no is told that they stand.

    A sensitive one that could run before the answer comes is cancelled outright.
    """
    if any(job.is_sensitive and job.due - context.moment.clock.now < _IMMINENT for job in jobs):
        return cancel(jobs, context)
    question, stands = (say(key, jobs=by_time(jobs)) for key in ("cancel_it", "still_due"))
    plan = on_yes(question, "verb_cancel", cancel(jobs, context), stands)
    return replace(plan, listed=tuple((job.id,) for job in by_time(jobs)))


def named_jobs(clause: Frame, jobs: Sequence[Waiting], context: Context) -> list[Waiting] | None:
    """Return those of some commands whose devices a clause names. None if it names nothing."""
    if (own := described(without_ordinals(clause), jobs, context)) is not None:
        return own
    devices = context.exposed(list(dict.fromkeys(job.entity_id for job in jobs)))
    named = named_among(without_ordinals(clause), Mark.TARGET, devices, context.catalogue)
    ids = {device.entity_id for device in named or ()}
    return None if named is None else [job for job in jobs if job.entity_id in ids]


def read_out(context: Context) -> list[str]:
    """Return the ids of the last list, if any of them waits.

    A command that has gone since keeps its place, so that "the third" stays the third.
    """
    ids = [own for (own, *_) in context.dialogue.listed]
    return ids if any(job.id in ids for job in context.moment.waiting) else []


def _singled_out(clause: Frame, context: Context) -> _Found | None:
    """Return the commands that a name, a time or an ordinal picks. None if a clause has none."""
    jobs = _meant(without_ordinals(clause), context)
    is_named = named_jobs(clause, context.moment.waiting, context) is not None
    is_named |= bool(clause.spans(Mark.TIME))
    read = [] if is_named else read_out(context)
    order = read or [job.id for job in by_time(jobs)]
    if not (places := pointed_at(clause, len(order))):
        # "My alarm" is one of them, where "the lamp" is all that waits for the lamp.
        is_of_a_kind = described(clause, jobs, context) is not None and len(_starts(jobs)) > 1
        is_of_a_kind |= has(words(clause.text), "one") and len({j.entity_id for j in jobs}) > 1
        is_plural = is_several(clause) or names_several(clause)
        return (jobs, is_plural or not is_of_a_kind) if is_named else None
    if not all(-len(order) <= at < len(order) for at in places):
        return [], True
    # Unless they were read out, the first may be the first to be set or the first to run.
    is_stale = bool(context.dialogue.listed) and not is_named
    if not read and (is_stale or order != [job.id for job in jobs]):
        return jobs, False
    return [job for job in jobs if any(job.id == order[at] for at in places)], True


def _unnamed(clause: Frame, context: Context, excepts: bool) -> _Found:
    """Return the commands that "it", "those", "the other one" or "everything" stands for."""
    jobs, said = list(context.moment.waiting), {word.text for word in clause.words}
    read, several = read_out(context), excepts or is_several(clause)
    in_focus = [j for j in jobs if j.id in read] or as_waiting(last_scheduled(context), context)
    if not (excepts or said.isdisjoint(_POINTING["remainder"])):
        # "The others" are what is left of a list once some have gone, or else what is not on it.
        others = [job for job in jobs if job not in in_focus]
        if not (others or len(in_focus) < len(read)):
            return jobs, False
        jobs = in_focus if len(in_focus) < len(read) else others
    elif read and not (several and said.isdisjoint(_POINTING["those"])):
        jobs = in_focus
    elif in_focus and not several:
        return in_focus, True
    if not said.isdisjoint(_POINTING["pair"]):
        return jobs, 2 in (len(jobs), len(_starts(jobs)))
    return jobs, several or len({job.entity_id for job in jobs}) == len(_starts(jobs) or jobs) == 1


def _ask_which(jobs: Sequence[Waiting], context: Context) -> Plan:
    if len(jobs) == 1:
        return offer_to_cancel(jobs, context)
    jobs = by_time(jobs)
    question = ask_which(jobs, (say("option", it=job) for job in jobs))
    listed = tuple((job.id,) for job in jobs[: question.listed])
    return Plan(question=replace(question, then=_Cancelling(tuple(jobs))), listed=listed)


@dataclass(frozen=True)
class _Cancelling(Pending):
    jobs: tuple[Waiting, ...]

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        picked = [self.jobs[at] for at in answer.picked]
        return cancel(picked, context) if picked else saying(say("declined"))


def _ending_of(start: Waiting, waiting: Sequence[Waiting]) -> Waiting | None:
    return next((job for job in waiting if job.follows == start.id), None)


def _meant(clause: Frame, context: Context) -> list[Waiting]:
    jobs, clock = list(context.moment.waiting), context.moment.clock
    if (own := described(clause, jobs, context)) is None:
        ids = list(dict.fromkeys(job.entity_id for job in jobs))
        devices = context.exposed(ids)
        named = {device.entity_id for device in chosen_among(clause, devices, context.catalogue)}
        if named_among(clause, Mark.TARGET, devices, context.catalogue) is None:
            named |= set(ids).difference(device.entity_id for device in devices)  # reminders
        own = [job for job in jobs if job.entity_id in named]
    jobs = own
    if not (times := clause.texts(Mark.TIME)):
        return jobs
    if (timing := read_timing(times, clock)) and timing.start:
        gaps = {job: abs((job.due - timing.start).total_seconds()) for job in jobs}
        on_the_dial = [job for job, gap in gaps.items() if gap % _HALF_A_DAY < 60]
        is_dated = any(
            word in TIMES["days"] or word in TIMES["words"]["weekdays"]
            for word in words(" ".join(times))
        )
        is_alarm = not is_dated and all(job.instruction.wording == "wake" for job in on_the_dial)
        return [job for job, gap in gaps.items() if gap < 60] or on_the_dial * is_alarm
    days = read_days(times, clock.now.date())
    return [
        j for j in jobs if days and days[0] <= j.due.astimezone(clock.now.tzinfo).date() <= days[1]
    ]


def _starts(jobs: Sequence[Waiting]) -> list[Waiting]:
    return [job for job in jobs if not job.ends]


def by_time(jobs: Sequence[Waiting]) -> list[Waiting]:
    """Return some commands, the soonest first."""
    return sorted(jobs, key=attrgetter("due"))


def _nothing(context: Context) -> Message:
    return say("none_such_waiting" if context.moment.waiting else "nothing_waiting")
