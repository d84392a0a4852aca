"""Commands that wait for their time, kept across restarts."""

from collections.abc import Collection, Sequence, Set
from datetime import datetime, timedelta
from functools import partial
from typing import Any, TypedDict

from homeassistant.components import persistent_notification
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.home.actions import Action, Call
from .bundled.tacit_core.home.circumstances import Waiting
from .bundled.tacit_core.home.replies import Voice
from .bundled.tacit_core.home.safety import needs_consent
from .bundled.tacit_core.home.turn import Later
from .const import DOMAIN
from .executor import async_call_all, is_reachable

STORAGE_KEY, STORAGE_VERSION = f"{DOMAIN}.schedule", 1
GRACE = timedelta(minutes=10)  # a command this late still runs
_SETTLING, _RETRY = timedelta(minutes=3), timedelta(seconds=15)  # for devices that start slowly


class _Task(TypedDict):
    entity_id: str
    registry_id: str | None  # follows a rename
    calls: list[dict[str, Any]]


class _Job(TypedDict):
    due: str
    description: str
    user_id: str | None
    runs_late: bool
    tasks: list[_Task]


class Schedule:
    """Each job is taken out of storage before it runs, so none runs twice."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = Store[dict[str, dict[str, _Job]]](
            hass, STORAGE_VERSION, STORAGE_KEY, private=True, atomic_writes=True
        )
        self._jobs: dict[str, _Job] = {}
        self._timers: dict[str, CALLBACK_TYPE] = {}
        self._started: datetime | None = None

    async def async_load(self) -> None:
        """Read the stored jobs."""
        self._jobs = (await self._store.async_load() or {"jobs": {}})["jobs"]

    @callback
    def async_start(self, _: HomeAssistant) -> None:
        """Set the timers, once the devices have been set up."""
        self._started = dt_util.utcnow()
        for job_id, job in self._jobs.items():
            self._wake(job_id, _due(job))

    @callback
    def async_stop(self) -> None:
        """Stop the timers. The jobs stay stored."""
        self._started = None
        while self._timers:
            self._timers.popitem()[1]()

    async def async_remove(self) -> None:
        """Delete the stored jobs."""
        await self._store.async_remove()

    def waiting(self, settable: Set[str]) -> list[Waiting]:
        """Return the jobs whose every entity the speaker may set, oldest first."""
        jobs = (
            Waiting(
                job_id, _due(job), job["description"], tuple(map(self._entity_id, job["tasks"]))
            )
            for job_id, job in self._jobs.items()
        )
        return [job for job in jobs if settable >= set(job.entity_ids)]

    async def async_update(
        self, added: Sequence[Later], cancelled: Collection[str], voice: Voice, user_id: str | None
    ) -> None:
        """Add and cancel jobs, and store the result."""
        for job_id in cancelled:
            self._forget(job_id)
        for later in added:
            # Switching a heater off is worth doing however late. Opening or starting is not.
            late = not any(a.increases or needs_consent(voice.survey, a) for a in later.actions)
            self._jobs[later.id] = _Job(
                due=dt_util.as_utc(later.due).isoformat(),
                description=voice.steps(later.actions),
                user_id=user_id,
                runs_late=late,
                tasks=[self._task(action) for action in later.actions],
            )
            self._wake(later.id, later.due)
        if added or cancelled:
            await self._async_save()

    def _task(self, action: Action) -> _Task:
        entry = er.async_get(self._hass).async_get(action.device.entity_id)
        return _Task(
            entity_id=action.device.entity_id,
            registry_id=entry.id if entry else None,
            calls=[{"service": call.service, "data": dict(call.data)} for call in action.calls],
        )

    def _entity_id(self, task: _Task) -> str:
        entry = er.async_get(self._hass).async_get(task["registry_id"] or "")
        return entry.entity_id if entry else task["entity_id"]

    def _wake(self, job_id: str, time: datetime) -> None:
        if self._started:
            run = partial(self._async_run, job_id)
            self._timers[job_id] = async_track_point_in_utc_time(self._hass, run, time)

    def _forget(self, job_id: str) -> None:
        self._jobs.pop(job_id, None)
        if stop := self._timers.pop(job_id, None):
            stop()

    async def _async_save(self) -> None:
        await self._store.async_save({"jobs": dict(self._jobs)})

    async def _async_run(self, job_id: str, _: datetime) -> None:
        job, now = self._jobs.get(job_id), dt_util.utcnow()
        if job is None or self._started is None:
            return
        tasks = [(self._entity_id(t), [Call(**c) for c in t["calls"]]) for t in job["tasks"]]
        if now - self._started < _SETTLING and not all(
            is_reachable(self._hass, e) for e, _ in tasks
        ):
            self._wake(job_id, now + _RETRY)
            return
        self._forget(job_id)
        await self._async_save()
        if now - _due(job) > GRACE and not job["runs_late"]:
            self._notify(job, "Tacit was not running at that time, and has not done it since.")
        elif not all(await async_call_all(self._hass, tasks, Context(user_id=job["user_id"]))):
            self._notify(job, "At least one device did not do it.")

    def _notify(self, job: _Job, outcome: str) -> None:
        due = dt_util.as_local(_due(job))
        # An indented block, so that a name is not read as Markdown.
        description = " ".join(job["description"].split())
        message = f"Due on {due:%Y-%m-%d at %H:%M}:\n\n    {description}\n\n{outcome}"
        persistent_notification.async_create(self._hass, message, "A scheduled command did not run")


def _due(job: _Job) -> datetime:
    return datetime.fromisoformat(job["due"])
