"""Coming up: list what waits, and move, pause, cancel or restore it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..bundled.tacit_core.dialogue.plans import Waiting
from ..bundled.tacit_core.errors import SpokenError
from ..bundled.tacit_core.frames import NEVER, Recurrence, Trigger
from ..bundled.tacit_core.messages import say
from ..bundled.tacit_core.plan.jobs.amending import in_step
from ..bundled.tacit_core.understand.times import next_time
from ..calls import is_voice
from ..snapshot import async_clock
from ..triggers import watched
from .commands import PAGING, Caller, Fields, command, matches, paged

_FURTHEST = timedelta(days=366)
_KINDS = {"wake": "alarm", "remind": "reminder"}
_JOB = {probatio.Required("job"): str}


async def _async_list(caller: Caller, fields: Fields) -> dict[str, Any]:
    """Return a page of jobs, soonest first, each with the endings that belong to it."""
    jobs = _visible(caller, caller.runtime.schedule.waiting(_readable(caller), caller.user.id))
    ids = {job.id for job in jobs}
    starts = sorted((j for j in jobs if j.follows not in ids), key=lambda j: (j.is_paused, j.due))
    if search := fields["search"]:
        starts = [job for job in starts if matches(search, caller.phrase(job))]
    page, place = paged(starts, fields["page"])
    return {"jobs": [_row(caller, job, _endings(job, jobs)) for job in page], **place}


def _row(caller: Caller, job: Waiting, endings: Sequence[Waiting]) -> dict[str, Any]:
    cue, due = job.cue, dt_util.as_local(job.due)
    is_rule = cue is not None and not job.ends
    return {
        "id": job.id,
        "kind": _KINDS.get(job.instruction.wording, "rule" if is_rule else "command"),
        "step": caller.phrase(job.instruction),
        "when": caller.phrase(cue or job.due),
        "then": [caller.phrase(replace(ending, is_paused=False)) for ending in endings],
        "due": f"{due:%Y-%m-%dT%H:%M}" if job.due < NEVER else None,
        "time": f"{due - timedelta(seconds=cue.delay):%H:%M}" if _recurs(job) and cue else None,
        "days": cue.days if isinstance(cue, Recurrence) else None,
        "is_paused": job.is_paused,
        "can_change": _may_change(caller, job),
        "can_move": cue is None or _recurs(job),
        "can_pause": is_rule,
    }


async def _async_move(caller: Caller, fields: Fields) -> dict[str, Any]:
    """Give a job another time, or a rule other days and another time of day."""
    job, endings = _find(caller, fields["job"])
    clock = async_clock(caller.hass)
    if job.cue is None and "due" in fields:
        due: datetime = fields["due"]
        due = due if due.tzinfo else due.replace(tzinfo=clock.now.tzinfo)
        if not clock.now < due <= clock.now + _FURTHEST:
            raise SpokenError(say("time_out_of_reach"))
        new = replace(job, due=due)
    elif isinstance(job.cue, Recurrence) and _recurs(job) and fields.keys() & {"time", "days"}:
        cue = replace(job.cue, days=tuple(sorted(set(fields.get("days", job.cue.days)))))
        if time := fields.get("time"):
            cue = replace(cue, minute=60 * time.hour + time.minute, sun="")
        new = replace(job, due=next_time(cue, clock), cue=cue)
    else:
        raise SpokenError(say("unsupported"))
    return await _async_amend(caller, job, new, endings)


async def _async_pause(caller: Caller, fields: Fields) -> dict[str, Any]:
    job, endings = _find(caller, fields["job"])
    if job.cue is None or job.ends:
        raise SpokenError(say("only_rules_pause"))
    new = replace(job, is_paused=fields["paused"])
    if isinstance(job.cue, Recurrence):
        new = replace(new, due=next_time(job.cue, async_clock(caller.hass)))
    return await _async_amend(caller, job, new, endings)


async def _async_cancel(caller: Caller, fields: Fields) -> dict[str, Any]:
    job, endings = _find(caller, fields["job"])
    if not await caller.runtime.schedule.async_cancel([own.id for own in (job, *endings)]):
        raise SpokenError(say("may_come_back"))
    return {}


async def _async_restore(caller: Caller, fields: Fields) -> dict[str, Any]:
    schedule = caller.runtime.schedule
    cancelled = schedule.cancelled(_readable(caller), caller.user.id)
    job, endings = _among(caller, fields["job"], cancelled)
    await schedule.async_add(schedule.as_before(own.id for own in (job, *endings)))
    return {}


async def _async_amend(
    caller: Caller, old: Waiting, new: Waiting, endings: Sequence[Waiting]
) -> dict[str, Any]:
    schedule = caller.runtime.schedule
    if not (jobs := schedule.as_amended([new, *(in_step(own, old, new) for own in endings)])):
        raise SpokenError(say("all_past"))
    await schedule.async_add(jobs)
    return {}


def _readable(caller: Caller) -> list[str]:
    """Return the user's devices. An alarm or a reminder goes by whose it is."""
    ids = caller.hass.states.async_entity_ids()
    return [own for own in ids if not is_voice(own) and caller.may_read(own)]


def _visible(caller: Caller, jobs: Sequence[Waiting]) -> list[Waiting]:
    """Leave out the rules that would name a sensor which the user may not see."""

    def sensors(job: Waiting) -> list[str]:
        cues = (job.cue, *job.cue.provisos) if isinstance(job.cue, Trigger) else ()
        return [entity_id for cue in cues for entity_id in watched(caller.hass, cue)]

    return [job for job in jobs if all(map(caller.may_read, sensors(job)))]


def _find(caller: Caller, job_id: str) -> tuple[Waiting, list[Waiting]]:
    jobs = caller.runtime.schedule.waiting(_readable(caller), caller.user.id)
    if any(own.id == start.follows for start in jobs if start.id == job_id for own in jobs):
        raise SpokenError(say("unsupported"))  # an ending goes with its start
    return _among(caller, job_id, jobs)


def _among(caller: Caller, job_id: str, jobs: Sequence[Waiting]) -> tuple[Waiting, list[Waiting]]:
    if (job := next((own for own in _visible(caller, jobs) if own.id == job_id), None)) is None:
        raise SpokenError(say("gone"))
    if not _may_change(caller, job):
        raise SpokenError(say("no_permission"))
    return job, _endings(job, jobs)


def _endings(job: Waiting, jobs: Sequence[Waiting]) -> list[Waiting]:
    return [own for own in jobs if own.follows == job.id]


def _recurs(job: Waiting) -> bool:
    return isinstance(job.cue, Recurrence) and not job.ends


def _may_change(caller: Caller, job: Waiting) -> bool:
    is_own = is_voice(job.entity_id) and caller.runtime.schedule.owner(job.id) == caller.user.id
    return is_own or caller.may_control(job.entity_id)


_WHEN = {
    probatio.Optional("due"): cv.datetime,
    probatio.Optional("time"): cv.time,
    probatio.Optional("days"): probatio.All(
        [probatio.All(int, probatio.Range(0, 6))], probatio.Length(1, 7)
    ),
}
COMMANDS = (
    command("schedule/list", _async_list, PAGING),
    command("schedule/move", _async_move, {**_JOB, **_WHEN}),
    command("schedule/pause", _async_pause, {**_JOB, probatio.Required("paused"): bool}),
    command("schedule/cancel", _async_cancel, _JOB),
    command("schedule/restore", _async_restore, _JOB),
)
