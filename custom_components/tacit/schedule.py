"""Commands that wait for their time, kept across restarts."""

from collections.abc import Collection, Sequence, Set
from datetime import datetime, timedelta
from typing import Any, TypedDict

from homeassistant.components import persistent_notification
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.home.actions import Call
from .bundled.tacit_core.home.circumstances import Waiting
from .bundled.tacit_core.home.replies import Voice
from .bundled.tacit_core.home.safety import is_risky_reversal
from .bundled.tacit_core.home.turn import Later
from .const import DOMAIN
from .executor import async_call_all, is_reachable

STORAGE_KEY, STORAGE_VERSION = f"{DOMAIN}.schedule", 1
GRACE = timedelta(minutes=10)  # a command this late still runs
_SETTLING, _RETRY = timedelta(minutes=3), timedelta(seconds=15)  # for devices that start slowly


class _Job(TypedDict):
    due: str
    description: str
    user_id: str | None
    entity_id: str
    registry_id: str | None  # follows a rename
    calls: list[dict[str, Any]]
    ends: bool
    runs_late: bool


class Schedule:
    """A job is one action. It is taken out of storage before it runs, so none runs twice."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = Store[dict[str, dict[str, _Job]]](
            hass, STORAGE_VERSION, STORAGE_KEY, private=True, atomic_writes=True
        )
        self._jobs: dict[str, _Job] = {}
        self._stop_timer: CALLBACK_TYPE | None = None
        self._started: datetime | None = None

    async def async_load(self) -> None:
        """Read the stored jobs."""
        self._jobs = (await self._store.async_load() or {"jobs": {}})["jobs"]

    @callback
    def async_start(self, _: HomeAssistant) -> None:
        """Set the timer, once the devices have been set up."""
        self._started = dt_util.utcnow()
        self._set_timer()

    @callback
    def async_stop(self) -> None:
        """Stop the timer. The jobs stay stored."""
        self._started = None
        self._set_timer()

    async def async_remove(self) -> None:
        """Delete the stored jobs."""
        await self._store.async_remove()

    def waiting(self, settable: Set[str]) -> list[Waiting]:
        """Return the jobs for some entities, oldest first."""
        return [
            Waiting(job_id, _due(job), job["description"], entity_id, job["ends"])
            for job_id, job in self._jobs.items()
            if (entity_id := self._entity_id(job)) in settable
        ]

    async def async_update(
        self, added: Sequence[Later], cancelled: Collection[str], voice: Voice, user_id: str | None
    ) -> None:
        """Add and cancel jobs, and store the result."""
        if not (added or cancelled):
            return
        for job_id in cancelled:
            self._jobs.pop(job_id, None)
        self._jobs |= {later.id: self._job(later, voice, user_id) for later in added}
        self._set_timer()
        await self._async_save()

    def _job(self, later: Later, voice: Voice, user_id: str | None) -> _Job:
        action = later.action
        entry = er.async_get(self._hass).async_get(action.device.entity_id)
        # Switching a heater off is worth doing however late. Opening or starting is not.
        winds_down = later.ends or not action.increases
        return _Job(
            due=dt_util.as_utc(later.due).isoformat(),
            description=voice.step(action),
            user_id=user_id,
            entity_id=action.device.entity_id,
            registry_id=entry.id if entry else None,
            calls=[{"service": call.service, "data": dict(call.data)} for call in action.calls],
            ends=later.ends,
            runs_late=winds_down and not is_risky_reversal(voice.survey, action),
        )

    def _entity_id(self, job: _Job) -> str:
        entry = er.async_get(self._hass).async_get(job["registry_id"] or "")
        return entry.entity_id if entry else job["entity_id"]

    def _set_timer(self, held: Collection[str] = ()) -> None:
        if self._stop_timer:
            self._stop_timer()
        self._stop_timer, retry = None, dt_util.utcnow() + _RETRY
        if self._started and self._jobs:
            time = min(retry if key in held else _due(job) for key, job in self._jobs.items())
            self._stop_timer = async_track_point_in_utc_time(self._hass, self._async_run, time)

    async def _async_save(self) -> None:
        await self._store.async_save({"jobs": dict(self._jobs)})

    async def _async_run(self, _: datetime) -> None:
        hass, now = self._hass, dt_util.utcnow()
        if self._started is None:
            return
        due = {key: job for key, job in self._jobs.items() if _due(job) <= now}
        settling = now - self._started < _SETTLING
        held = {k for k in due if settling and not is_reachable(hass, self._entity_id(due[k]))}
        jobs = sorted((self._jobs.pop(key) for key in due if key not in held), key=_due)
        self._set_timer(held)
        await self._async_save()
        missed = [job for job in jobs if now - _due(job) > GRACE and not job["runs_late"]]
        self._notify(missed, "Tacit was not running at that time, and has not done this since.")
        jobs = [job for job in jobs if job not in missed]
        worked = await async_call_all(
            hass,
            [
                (self._entity_id(j), [Call(**c) for c in j["calls"]], Context(j["user_id"]))
                for j in jobs
            ],
        )
        self._notify(
            [j for j, ok in zip(jobs, worked, strict=True) if not ok], "The device did not do it."
        )

    def _notify(self, jobs: Sequence[_Job], outcome: str) -> None:
        # An indented block, so that a name is not read as Markdown.
        texts = (f"{dt_util.as_local(_due(j)):%Y-%m-%d %H:%M} {j['description']}" for j in jobs)
        lines = ["    " + " ".join(text.split()) for text in texts]
        if lines:
            message = "\n".join([outcome, "", *lines])
            persistent_notification.async_create(
                self._hass, message, "A scheduled command did not run"
            )


def _due(job: _Job) -> datetime:
    return datetime.fromisoformat(job["due"])
