"""Commands that wait for their time or their trigger, kept across restarts."""

import asyncio
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.dialogue.plans import Waiting
from .bundled.tacit_core.dialogue.state import MOST_RULES, MOST_WAITING
from .bundled.tacit_core.errors import TacitError
from .bundled.tacit_core.frames import NEVER, Recurrence, Trigger
from .bundled.tacit_core.messages import Message, say
from .calls import is_exposed, is_reachable, is_voice, present_id
from .const import DOMAIN, SIGNAL_SCHEDULE
from .executor import Executor, Outcome, Result, Task, result_of
from .fades import Fader
from .jobs import (
    Job,
    cue_of,
    due,
    instruction_of,
    migrated,
    read_jobs,
    to_task,
    to_waiting,
    with_cue,
)
from .notifying import wording
from .reports import async_report, problem_of, with_reason
from .rules import Brake, passed_over, run_of, set_off
from .storage import Storage, StorageError
from .triggers import Watch, Watcher, holds

STORAGE_KEY, STORAGE_VERSION = f"{DOMAIN}.schedule", 2
GRACE = timedelta(minutes=10)  # a command this late still runs
SAVE_AGAIN = timedelta(minutes=1)
_SETTLING, _RETRY = timedelta(minutes=3), timedelta(seconds=15)  # for devices that start slowly
_LONGEST_PAUSE = timedelta(minutes=5)  # between two tries of an ending

_TITLE = say("title_schedule")


class ScheduleFullError(StorageError):
    """The schedule holds as many jobs as it may."""


class Schedule:
    """A job is stored as started while it runs, so a crash neither loses nor repeats it unsaid."""

    def __init__(self, hass: HomeAssistant, executor: Executor) -> None:
        self._hass, self._executor = hass, executor
        self._storage = Storage(hass, STORAGE_KEY, STORAGE_VERSION, migrated)
        self._lock = asyncio.Lock()
        self._jobs: dict[str, Job] = {}
        self._running: dict[str, Job] = {}
        self._cancelled: dict[str, Job] = {}  # for "undo"
        self._retries: dict[str, tuple[datetime, timedelta]] = {}  # when next, after what pause
        self._unsaved = False  # the file holds jobs that were cancelled or have run
        self._stop_timer: CALLBACK_TYPE | None = None
        self._started: datetime | None = None
        self._watcher, self._brake = Watcher(hass, self._fire), Brake()
        self._fader = Fader(hass, self._async_fade, self._end_fade)
        self._read: dict[str, tuple[Job, Waiting]] = {}
        self._stop_following: CALLBACK_TYPE | None = None

    async def async_load(self) -> None:
        """Read the stored jobs."""

        def adopt(stored: dict[str, Any]) -> None:
            self._jobs = read_jobs(stored["jobs"])

        await self._storage.async_load(adopt)
        self._jobs = {k: job for k, job in self._jobs.items() if k not in self._storage.struck}
        self._unsaved = bool(self._storage.struck)
        if self._storage.has_failed:
            speak = wording(self._hass.config.language).text
            persistent_notification.async_create(
                self._hass, speak(say("schedule_lost")), speak(_TITLE)
            )

    async def async_start(self, _: HomeAssistant) -> None:
        """Set the timer and the triggers, once the devices have been set up."""
        self._started = dt_util.utcnow()
        self._set_timer()
        self._stop_following = self._hass.bus.async_listen(
            er.EVENT_ENTITY_REGISTRY_UPDATED, self._async_watch, _is_rename
        )
        await self._async_watch()
        for key, watch in self._triggers().items():  # an "until" may have passed meanwhile
            if watch.is_ending and holds(self._hass, watch.cue):
                self._fire(key, None)

    async def async_stop(self) -> None:
        """Stop the timer, and leave the file to the next entry."""
        self._started = None
        self._set_timer()
        if self._stop_following:
            self._stop_following()
        await self._async_watch()
        if self._unsaved:
            await self._async_flush()
        async with self._lock:
            await self._storage.async_close()

    async def async_remove(self) -> None:
        """Delete the stored jobs, once what is running "for an hour" has been wound down."""
        await self.async_load()
        endings = [
            j for j in self._jobs.values() if j["ends"] and j.get("follows") not in self._jobs
        ]
        safe = [job for job in endings if job["runs_late"]]
        results = await self._executor.async_run(list(map(to_task, safe)))
        problems = (problem_of(Result(Outcome.UNKNOWN) if r.sequel else r) for r in results)
        self._report((job, why, None) for job, why in zip(safe, problems, strict=True) if why)
        self._report((job, say("problem_removed"), None) for job in endings if not job["runs_late"])
        await self._storage.async_remove()

    def waiting(self, entity_ids: Iterable[str], user_id: str | None = None) -> list[Waiting]:
        """Return the jobs for some entities, and a speaker's alarms and reminders, oldest first."""
        retried = {key: job for key, job in self._running.items() if self._is_retried(job)}
        return self._listed(self._jobs | retried, entity_ids, user_id)

    def cancelled(self, entity_ids: Iterable[str], user_id: str | None = None) -> list[Waiting]:
        """Return the jobs for some entities that were cancelled, and could still run on time."""
        self._cancelled = self.as_before(self._cancelled)
        return self._listed(self._cancelled, entity_ids, user_id)

    def can_cancel(self, job_id: str) -> bool:
        """Return whether a job has yet to run, or would be tried again."""
        running = self._running.get(job_id)
        return job_id in self._jobs or (running is not None and self._is_retried(running))

    def as_before(self, job_ids: Iterable[str]) -> dict[str, Job]:
        """Return those of some cancelled jobs that are not due yet, to be added again."""
        jobs = {key: self._cancelled[key] for key in job_ids if key in self._cancelled}
        return {key: job for key, job in jobs.items() if due(job) > dt_util.utcnow()}

    def as_amended(self, changed: Iterable[Waiting]) -> dict[str, Job]:
        """Return those of some jobs that still wait, as they are to be, to be added again."""
        return {
            new.id: with_cue(self._jobs[new.id], new.cue)
            | {"due": dt_util.as_utc(new.due).isoformat(), "paused": new.is_paused}
            for new in changed
            if new.id in self._jobs
        }

    def rules(self) -> dict[str, Job]:
        """Return the jobs that have a cue."""
        return {key: job for key, job in self._jobs.items() if "cue" in job}

    def timed(self) -> list[Job]:
        """Return the jobs that will run at a known time."""
        return [job for job in self._jobs.values() if due(job) < NEVER and self._is_armed(job)]

    def owner(self, job_id: str) -> str | None:
        """Return the id of the user who gave a job that waits or was cancelled."""
        job = self._jobs.get(job_id) or self._cancelled.get(job_id)
        return job["user_id"] if job else None

    async def async_add(self, jobs: Mapping[str, Job]) -> None:
        """Store some jobs, or raise StorageError and keep none of them."""
        if not jobs:
            return
        try:
            read_jobs(dict(jobs))  # one that could not be read back would cost the whole file
        except TacitError as error:
            raise StorageError(say("not_scheduled")) from error
        async with self._lock:
            if len(every := {**self._jobs, **jobs}) > MOST_WAITING:
                raise ScheduleFullError(say("too_many_waiting", most=MOST_WAITING))
            if sum("cue" in job for job in every.values()) > MOST_RULES:
                raise ScheduleFullError(say("too_many_rules", most=MOST_RULES))
            self._drop_runs([key for key, job in jobs.items() if job.get("paused")])
            await self._async_save(jobs)
            self._jobs |= jobs
            self._cancelled = {key: job for key, job in self._cancelled.items() if key not in jobs}
            self._set_timer()
        await self._async_watch()

    async def async_cancel(self, job_ids: Collection[str]) -> bool:
        """Cancel some jobs, even if that cannot be stored yet. Return whether it was."""
        self._drop_runs(job_ids)
        for job_id in job_ids:
            self._retries.pop(job_id, None)
            if job := self._jobs.pop(job_id, None) or self._running.pop(job_id, None):
                self._cancelled[job_id] = job
        self._cancelled = dict(list(self._cancelled.items())[-MOST_WAITING:])
        return not job_ids or await self._async_flush(job_ids)

    def _listed(
        self, jobs: Mapping[str, Job], entity_ids: Iterable[str], user_id: str | None
    ) -> list[Waiting]:
        settable = set(entity_ids if jobs else ())
        return [
            self._as_waiting(key, job, entity_id)
            for key, job in jobs.items()
            if (entity_id := self._entity_id(job)) in settable
            or (is_voice(entity_id) and job["user_id"] in (None, user_id))
        ]

    def _as_waiting(self, key: str, job: Job, entity_id: str) -> Waiting:
        """Return a job as the planner has it. Every turn lists them all, and none is changed."""
        was, known = self._read.get(key, (None, None))
        if not (known and was is job and known.entity_id == entity_id):
            if len(self._read) > 2 * MOST_WAITING:
                self._read.clear()
            _, known = self._read[key] = job, to_waiting(key, job, entity_id)
        return known

    def _drop_runs(self, job_ids: Iterable[str]) -> None:
        """Call off what some rules have yet to start. What they have started still ends."""
        for key in map(run_of, job_ids):
            if key in self._jobs and not self._jobs[key]["ends"]:
                del self._jobs[key]

    def _is_armed(self, job: Job) -> bool:
        """Return whether a job can come due. A rule's ending only shapes the end of each run."""
        start = self._jobs.get(job.get("follows") or "")
        return not (job.get("paused") or (start and "cue" in start))

    def _triggers(self) -> dict[str, Watch]:
        armed = ((key, job) for key, job in self.rules().items() if self._is_armed(job))
        return {
            key: Watch(cue, job["ends"])
            for key, job in armed
            if self._started and isinstance(cue := cue_of(job), Trigger)
        }

    async def _async_watch(self, _: object = None) -> None:
        await self._watcher.async_watch(self._triggers)

    @callback
    def _fire(self, key: str, context: Context | None) -> None:
        """Set off a rule. What is running "until" must stop, whatever brought that about."""
        if (watch := self._triggers().get(key)) is None:
            return
        if not watch.is_ending and self._brake.is_own(context):
            return
        if not watch.is_ending and self._brake.is_restless(key):
            own = [k for k, other in self._jobs.items() if key in (k, other.get("follows"))]
            self._jobs |= {k: self._jobs[k] | {"paused": True} for k in own}
            step = instruction_of(self._jobs[key])
            async_report(self._hass, _TITLE, [(step, say("problem_restless"))])
        else:
            time = dt_util.utcnow() + timedelta(seconds=watch.cue.delay)
            self._jobs = set_off(self._hass, self._jobs, key, time)
        self._unsaved = True
        self._hass.async_create_task(self._async_run(dt_util.utcnow()), eager_start=False)

    def _entity_id(self, job: Job) -> str:
        return present_id(self._hass, job["entity_id"], job["registry_id"])

    def _set_timer(self) -> None:
        if self._stop_timer:
            self._stop_timer()
        self._stop_timer, now = None, dt_util.utcnow()
        times = [
            now + _RETRY if self._is_held(job, now) else self._next(key)
            for key, job in self._jobs.items()
            if due(job) < NEVER and self._is_armed(job)
        ]
        times += [now + SAVE_AGAIN] * self._unsaved
        fading = (item for item in self._jobs.items() if self._started and "fade" in item[1])
        self._fader.follow({k: j for k, j in fading if due(j) < NEVER and self._is_armed(j)})
        if self._started and times and not self._hass.is_stopping:
            self._stop_timer = async_track_point_in_utc_time(
                self._hass, self._async_run, min(times)
            )
        async_dispatcher_send(self._hass, SIGNAL_SCHEDULE)

    async def _async_fade(self, tasks: Sequence[Task]) -> None:
        for task in tasks:
            self._brake.note(task.context)
        await self._executor.async_run(tasks)

    @callback
    def _end_fade(self, key: str) -> None:
        """Leave a level that somebody has set meanwhile. A standing rule has its next turn."""
        self._jobs, self._unsaved = passed_over(self._hass, self._jobs, key), True
        self._hass.async_create_task(self._async_flush(), eager_start=False)

    def _next(self, key: str) -> datetime:
        return self._retries[key][0] if key in self._retries else due(self._jobs[key])

    def _is_retried(self, job: Job) -> bool:
        """Return whether a job is an ending that must happen, however late."""
        return job["ends"] and job["runs_late"]

    def _is_held(self, job: Job, now: datetime) -> bool:
        """Return whether a job is due, but its device may still be starting."""
        settling = self._started is not None and now - self._started < _SETTLING
        return settling and due(job) <= now and not is_reachable(self._hass, self._entity_id(job))

    async def _async_save(self, added: Mapping[str, Job]) -> None:
        started = {key: {**job, "started": True} for key, job in self._running.items()}
        await self._storage.async_save({"jobs": {**started, **self._jobs, **added}})
        self._unsaved = False

    async def _async_flush(self, gone: Collection[str] = ()) -> bool:
        """Bring the file up to date, now or later. Return whether what is `gone` stays so."""
        await self._async_watch()
        async with self._lock:
            try:
                await self._async_save({})
            except StorageError:
                self._unsaved = True
            self._set_timer()
            return not self._unsaved or await self._storage.async_strike(gone)

    async def _async_run(self, _: datetime) -> None:
        now = dt_util.utcnow()
        if self._started is None or self._hass.is_stopping:
            return
        for key, rule in self.rules().items():
            if isinstance(cue_of(rule), Recurrence) and due(rule) <= now and self._is_armed(rule):
                self._jobs = set_off(self._hass, self._jobs, key, due(rule))
        keys = [
            key
            for key, job in self._jobs.items()
            if self._next(key) <= now and "cue" not in job and not self._is_held(job, now)
        ]
        jobs = {key: self._jobs.pop(key) for key in sorted(keys, key=lambda k: due(self._jobs[k]))}
        skipped = {key: why for key, job in jobs.items() if (why := _why_skipped(job, now))}
        self._report((jobs.pop(key), why, None) for key, why in skipped.items())
        self._running |= jobs
        if jobs or skipped or self._unsaved:
            # A full disk must not leave a heater on, so go on anyway.
            await self._async_flush([*skipped, *(k for k, j in jobs.items() if not j["runs_late"])])
        else:
            self._set_timer()
        if not jobs:
            return
        tasks = list(map(to_task, jobs.values()))
        for task, job in zip(tasks, jobs.values(), strict=True):
            if job.get("triggered"):
                self._brake.note(task.context)
        results = await self._executor.async_run(tasks)
        for key, result in zip(jobs, results, strict=True):
            if result.sequel:
                self._hass.async_create_background_task(
                    self._async_await(key, result.sequel), "tacit job"
                )
        await self._async_settle({k: r for k, r in zip(jobs, results, strict=True) if not r.sequel})

    async def _async_await(self, key: str, sequel: asyncio.Task[Result]) -> None:
        await asyncio.wait([sequel])
        await self._async_settle({key: result_of(sequel)})

    async def _async_settle(self, results: Mapping[str, Result]) -> None:
        """Drop the jobs that have run, and put an ending that failed back for another try."""
        problems, gone = [], []
        for key, result in results.items():
            if (job := self._running.pop(key, None)) is None:  # it has been cancelled since
                continue
            why, (_, pause) = problem_of(result), self._retries.pop(key, (None, None))
            if why and self._may_retry(job, result):
                problems += [] if pause else [(job, say("problem_retrying", why=why), result)]
                pause = min(2 * pause, _LONGEST_PAUSE) if pause else _RETRY
                self._jobs[key], self._retries[key] = job, (dt_util.utcnow() + pause, pause)
            else:
                problems += [(job, why, result)] if why else []
                gone.append(key)
        self._report(problems)
        await self._async_flush(gone)

    def _may_retry(self, job: Job, result: Result) -> bool:
        is_allowed = result.outcome is not Outcome.FORBIDDEN and is_exposed(
            self._hass, self._entity_id(job)
        )
        is_repeatable = result.outcome is Outcome.FAILED or bool(to_task(job).effect)
        return self._is_retried(job) and is_allowed and is_repeatable

    def _report(self, problems: Iterable[tuple[Job, Message, Result | None]]) -> None:
        steps = []
        for job, why, result in problems:
            step = say("job_was_due", step=instruction_of(job), due=due(job))
            steps.append((with_reason(step, result) if result else step, why))
        async_report(self._hass, _TITLE, steps)


@callback
def _is_rename(change: er.EventEntityRegistryUpdatedData) -> bool:
    return "old_entity_id" in change


def _why_skipped(job: Job, now: datetime) -> Message | None:
    if job["runs_late"]:
        return None
    if job.get("started"):
        return say("problem_cut_off")
    return say("problem_missed") if now - due(job) > GRACE else None
