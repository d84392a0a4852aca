"""List and cancel scheduled commands."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from operator import attrgetter

from ...language.clauses import Clause, Mark
from ...language.times import read_days, read_timing
from ...text import words
from ..circumstances import Circumstances, Waiting
from ..speech import some_of, spoken_time
from ..tables import REPLIES, WORDS
from ..targets.phrases import chosen_among, named_among
from ..turn import Ending, Turn
from .consent import on_choice
from .ordinals import pointed_at, without_ordinals

_MOST_READ_OUT = 4


def list_waiting(clause: Clause, around: Circumstances) -> Turn:
    """Say what is scheduled."""
    jobs = _by_time(_meant(without_ordinals(clause), around))
    remark = f"I'll {spoken(jobs, around)}." if jobs else _nothing(around)
    read = jobs[:_MOST_READ_OUT] if jobs[_MOST_READ_OUT + 1 :] else jobs
    listed = tuple((job.id,) for job in read)
    return Turn(around.voice, remark=remark, ending=Ending.ANSWERED, listed=listed)


def cancel_waiting(clause: Clause, around: Circumstances) -> Turn:
    """Cancel what a clause names or points to, and ask which if that leaves it open."""
    named = without_ordinals(clause)
    jobs, memory = _meant(named, around), around.memory
    devices = around.exposed(list({job.entity_id: None for job in around.moment.waiting}))
    is_named = named_among(named, Mark.TARGET, devices, around.catalogue) is not None
    is_named |= bool(clause.spans(Mark.TIME))
    ids = {job.id for job in around.moment.waiting}
    # A command that has gone since keeps its place, so that "the third" stays the third.
    read = (
        [own for (own, *_) in memory.listed]
        if any(ids.intersection(x) for x in memory.listed)
        else []
    )
    order = read if read and not is_named else [job.id for job in _by_time(jobs)]
    wanted, spared = pointed_at(clause), pointed_at(clause, excepted=True)
    if "middle" in words(clause.text) and len(order) % 2:
        wanted = [len(order) // 2]
    if not jobs or not all(-len(order) <= at < len(order) for at in (*wanted, *spared)):
        return Turn(around.voice, remark=_nothing(around), ending=Ending.REFUSED)
    latest = [job for job in jobs if memory.done and job.id in {x.id for x in memory.done.later}]
    if wanted or spared:
        # Unless they were read out, the first may be the first to be set or the first to run.
        if not read and order != [job.id for job in jobs]:
            return _ask_which(jobs, around)
        chosen = {order[at] for at in wanted} or set(order) - {order[at] for at in spared}
        return cancel([job for job in jobs if job.id in chosen], around)
    is_several = not set(words(clause.text)).isdisjoint(WORDS["pointing"]["several"])
    if read and not is_named:
        just_read = [job for job in jobs if job.id in read]
        points = not set(words(clause.text)).isdisjoint(("them", "those", "these", "both"))
        jobs = just_read if points or not is_several else jobs
    elif latest and not (is_named or is_several):
        return cancel(latest, around)
    is_clear = (
        is_named
        or is_several
        or len({job.entity_id for job in jobs}) == len(_starts(jobs) or jobs) == 1
    )
    return cancel(jobs, around) if is_clear else _ask_which(jobs, around)


def cancel(jobs: Sequence[Waiting], around: Circumstances) -> Turn:
    """Cancel some commands. One that has not started takes its ending with it."""
    if not jobs:
        return Turn(around.voice, remark=_nothing(around), ending=Ending.REFUSED)
    endings = (_ending_of(job, around.moment.waiting) for job in _starts(jobs))
    jobs = list(dict.fromkeys([*jobs, *filter(None, endings)]))
    remark = f"Cancelled. I won't {spoken(jobs, around, 'or')}."
    return Turn(around.voice, remark=remark, cancelled=tuple(job.id for job in jobs))


def spoken(jobs: Sequence[Waiting], around: Circumstances, word: str = "and") -> str:
    """Return some commands with their times, the soonest first."""
    return some_of(_told(_by_time(jobs), around), _MOST_READ_OUT, word)


def _ask_which(jobs: Sequence[Waiting], around: Circumstances) -> Turn:
    jobs = _by_time(jobs)

    def then(picked: Collection[int]) -> Turn:
        return cancel([jobs[at] for at in picked], around)

    turn = on_choice(_told(jobs, around), around.voice, then)
    assert turn.question is not None
    return replace(turn, listed=tuple((job.id,) for job in jobs[: turn.question.menu.listed]))


def _ending_of(start: Waiting, waiting: Sequence[Waiting]) -> Waiting | None:
    return next((job for job in waiting if job.follows == start.id), None)


def _meant(clause: Clause, around: Circumstances) -> list[Waiting]:
    jobs = list(around.moment.waiting)
    devices = around.exposed(list(dict.fromkeys(job.entity_id for job in jobs)))
    named = {device.entity_id for device in chosen_among(clause, devices, around.catalogue)}
    jobs, clock = [job for job in jobs if job.entity_id in named], around.moment.clock
    if not (times := clause.texts(Mark.TIME)):
        return jobs
    if (timing := read_timing(times, clock)) and timing.start:
        return [job for job in jobs if abs((job.due - timing.start).total_seconds()) < 60]
    days = read_days(times, clock.now.date())
    return [
        j for j in jobs if days and days[0] <= j.due.astimezone(clock.now.tzinfo).date() <= days[1]
    ]


def _starts(jobs: Sequence[Waiting]) -> list[Waiting]:
    return [job for job in jobs if not job.ends]


def _by_time(jobs: Sequence[Waiting]) -> list[Waiting]:
    return sorted(jobs, key=attrgetter("due"))


def _told(jobs: Sequence[Waiting], around: Circumstances) -> list[str]:
    return [f"{job.description} {spoken_time(job.due, around.moment.clock.now)}" for job in jobs]


def _nothing(around: Circumstances) -> str:
    return REPLIES["none_such_waiting" if around.moment.waiting else "nothing_waiting"]
