"""Commands that wait for their time, kept across restarts."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.home.circumstances import MOST_WAITING, Waiting
from .bundled.tacit_core.home.tables import REPLIES
from .const import DOMAIN
from .executor import Outcome, async_call_all, is_reachable, present_id
from .jobs import Job, due, read_jobs, to_task
from .storage import Storage, StorageError

STORAGE_KEY, STORAGE_VERSION = f"{DOMAIN}.schedule", 1
GRACE = timedelta(minutes=10)  # a command this late still runs
SAVE_AGAIN = timedelta(minutes=1)
_SETTLING, _RETRY = timedelta(minutes=3), timedelta(seconds=15)  # for devices that start slowly

_MISSED = "Tacit was not running at that time, and has not done this since."
_CUT_OFF = "Tacit stopped while doing this, so it may not have happened."
_LOST = "Tacit could not read its scheduled commands, so they will not run. The log says why."
_OUTCOMES = {
    Outcome.FAILED: "The device did not do it.",
    Outcome.FORBIDDEN: "Whoever asked for this no longer has permission.",
    Outcome.UNKNOWN: "The device did not finish, so this may not have happened.",
}


class ScheduleFullError(StorageError):
    """The schedule holds as many jobs as it may."""


class Schedule:
    """A job is stored as started while it runs, so a crash neither loses nor repeats it unsaid."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._storage = Storage(hass, STORAGE_KEY, STORAGE_VERSION)
        self._lock = asyncio.Lock()
        self._jobs: dict[str, Job] = {}
        self._running: dict[str, Job] = {}
        self._unsaved = False  # the file holds jobs that were cancelled or have run
        self._stop_timer: CALLBACK_TYPE | None = None
        self._started: datetime | None = None

    async def async_load(self) -> None:
        """Read the stored jobs."""

        def adopt(stored: dict[str, Any]) -> None:
            self._jobs = read_jobs(stored["jobs"])

        await self._storage.async_load(adopt)
        if self._storage.has_failed:
            self._notify(_LOST)

    @callback
    def async_start(self, _: HomeAssistant) -> None:
        """Set the timer, once the devices have been set up."""
        self._started = dt_util.utcnow()
        self._set_timer()

    async def async_stop(self) -> None:
        """Stop the timer, and leave the file to the next entry."""
        self._started = None
        self._set_timer()
        if self._unsaved:
            await self._async_flush()
        async with self._lock:
            await self._storage.async_close()

    async def async_remove(self) -> None:
        """Delete the stored jobs."""
        await self._storage.async_remove()

    def waiting(self, entity_ids: Iterable[str]) -> list[Waiting]:
        """Return the jobs for some entities, oldest first."""
        settable = set(entity_ids if self._jobs else ())
        return [
            Waiting(job_id, due(job), job["description"], entity_id, job["ends"])
            for job_id, job in self._jobs.items()
            if (entity_id := self._entity_id(job)) in settable
        ]

    async def async_add(self, jobs: Mapping[str, Job]) -> None:
        """Store some jobs, or raise StorageError and keep none of them."""
        if not jobs:
            return
        async with self._lock:
            if len(self._jobs) + len(jobs) > MOST_WAITING:
                raise ScheduleFullError(REPLIES["too_many_waiting"].format(most=MOST_WAITING))
            await self._async_save(jobs)
            self._jobs |= jobs
            self._set_timer()

    async def async_cancel(self, job_ids: Collection[str]) -> bool:
        """Cancel some jobs, even if that cannot be stored yet. Return whether it was."""
        for job_id in job_ids:
            self._jobs.pop(job_id, None)
        return not job_ids or await self._async_flush()

    def _entity_id(self, job: Job) -> str:
        return present_id(self._hass, job["entity_id"], job["registry_id"])

    def _set_timer(self) -> None:
        if self._stop_timer:
            self._stop_timer()
        self._stop_timer, now = None, dt_util.utcnow()
        times = [now + _RETRY if self._is_held(j, now) else due(j) for j in self._jobs.values()]
        times += [now + SAVE_AGAIN] * self._unsaved
        if self._started and times and not self._hass.is_stopping:
            self._stop_timer = async_track_point_in_utc_time(
                self._hass, self._async_run, min(times)
            )

    def _is_held(self, job: Job, now: datetime) -> bool:
        """Return whether a job is due, but its device may still be starting."""
        settling = self._started is not None and now - self._started < _SETTLING
        return settling and due(job) <= now and not is_reachable(self._hass, self._entity_id(job))

    async def _async_save(self, added: Mapping[str, Job]) -> None:
        started = {key: {**job, "started": True} for key, job in self._running.items()}
        await self._storage.async_save({"jobs": {**started, **self._jobs, **added}})
        self._unsaved = False

    async def _async_flush(self) -> bool:
        """Bring the file up to date, now or when the timer next fires."""
        async with self._lock:
            try:
                await self._async_save({})
            except StorageError:
                self._unsaved = True
            self._set_timer()
            return not self._unsaved

    async def _async_run(self, _: datetime) -> None:
        now = dt_util.utcnow()
        if self._started is None or self._hass.is_stopping:
            return
        keys = [k for k, j in self._jobs.items() if due(j) <= now and not self._is_held(j, now)]
        jobs = {key: self._jobs.pop(key) for key in sorted(keys, key=lambda k: due(self._jobs[k]))}
        skipped = {key: why for key, job in jobs.items() if (why := _why_skipped(job, now))}
        self._report((jobs.pop(key), why) for key, why in skipped.items())
        self._running |= jobs
        if jobs or skipped or self._unsaved:
            await self._async_flush()  # a full disk must not leave a heater on, so go on anyway
        else:
            self._set_timer()
        if not jobs:
            return
        outcomes = await async_call_all(self._hass, list(map(to_task, jobs.values())))
        ran = zip(map(self._running.pop, jobs), outcomes, strict=True)
        self._report((job, _OUTCOMES[outcome]) for job, outcome in ran if outcome in _OUTCOMES)
        await self._async_flush()

    def _report(self, problems: Iterable[tuple[Job, str]]) -> None:
        """Leave one notification for each thing that went wrong, with its jobs."""
        lines = defaultdict(list)
        for job, why in problems:
            text = f"{dt_util.as_local(due(job)):%Y-%m-%d %H:%M} {job['description']}"
            # An indented block, so that a name is not read as Markdown.
            lines[why].append("    " + " ".join(text.split()))
        for why, texts in lines.items():
            self._notify("\n".join([why, "", *texts]))

    def _notify(self, message: str) -> None:
        persistent_notification.async_create(self._hass, message, "A scheduled command did not run")


def _why_skipped(job: Job, now: datetime) -> str | None:
    if job["runs_late"]:
        return None
    if job.get("started"):
        return _CUT_OFF
    return _MISSED if now - due(job) > GRACE else None
