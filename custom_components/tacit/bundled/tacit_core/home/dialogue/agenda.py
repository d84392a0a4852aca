"""List and cancel scheduled commands."""

from collections.abc import Sequence

from ...language.clauses import Clause, Mark
from ...language.times import read_days, read_timing
from ...text import words
from ..circumstances import Circumstances, Waiting
from ..speech import some_of, spoken_time
from ..tables import REPLIES
from ..targets.nouns import LISTS
from ..targets.phrases import chosen_among
from ..turn import Ending, Turn

_MOST_READ_OUT = 4


def list_waiting(clause: Clause, around: Circumstances) -> Turn:
    """Say what is scheduled."""
    jobs = _meant(clause, around)
    remark = f"I'll {_spoken(jobs, around)}." if jobs else _nothing(around)
    return Turn(around.voice, remark=remark, ending=Ending.ANSWERED)


def cancel_waiting(clause: Clause, around: Circumstances) -> Turn:
    """Cancel what the clause names, else everything if it says so, else the latest."""
    jobs, done = _meant(clause, around), around.memory.done
    specific = len(jobs) < len(around.moment.waiting) or len(jobs) == 1
    if not (specific or LISTS["every"] & set(words(clause.text))):
        latest = {later.id for later in done.later} if done else set()
        jobs = [job for job in jobs if job.id in latest] or [
            job for job in jobs if job.due == jobs[-1].due
        ]
    remark = f"Cancelled. I won't {_spoken(jobs, around, 'or')}." if jobs else _nothing(around)
    return Turn(around.voice, remark=remark, cancelled=tuple(job.id for job in jobs))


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


def _spoken(jobs: Sequence[Waiting], around: Circumstances, word: str = "and") -> str:
    now = around.moment.clock.now
    parts = [
        f"{j.description} {spoken_time(j.due, now)}" for j in sorted(jobs, key=lambda j: j.due)
    ]
    return some_of(parts, _MOST_READ_OUT, word)


def _nothing(around: Circumstances) -> str:
    return REPLIES["none_such_waiting" if around.moment.waiting else "nothing_waiting"]
