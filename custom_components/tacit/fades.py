"""Move a level by degrees, up to the time of the job that sets it."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.capabilities.fading import fade_call, fade_level, fade_target
from .calls import is_reachable, present_id
from .executor import Task
from .jobs import Job, due, to_task
from .states import bare_device

_STEPS, _QUICKEST = 100, 1  # and seconds between two
_MEDDLING = 10  # points outside what was sent, which somebody else must have set


@dataclass
class _Fade:
    """Where a fade was taken up, and the last two levels that it sent."""

    time: datetime
    level: float
    sent: tuple[float, float]


class Fader:
    """Works from the jobs alone, so a fade is cancelled with its job and survives a restart."""

    def __init__(
        self,
        hass: HomeAssistant,
        send: Callable[[Sequence[Task]], Coroutine[Any, Any, object]],
        give_up: Callable[[str], None],
    ) -> None:
        self._hass, self._send, self._give_up = hass, send, give_up
        self._jobs: Mapping[str, Job] = {}
        self._fades: dict[tuple[str, str], _Fade] = {}  # by job and time
        self._stop_timer: CALLBACK_TYPE | None = None

    @callback
    def follow(self, jobs: Mapping[str, Job]) -> None:
        """Take the jobs that fade, and wait for the next step of any."""
        if self._stop_timer:
            self._stop_timer()
        self._stop_timer, now = None, dt_util.utcnow()
        self._jobs = {key: job for key, job in jobs.items() if due(job) > now}
        runs = {(key, job["due"]) for key, job in self._jobs.items()}
        self._fades = {run: fade for run, fade in self._fades.items() if run in runs}
        times = [
            max(due(job) - timedelta(seconds=job["fade"]), now)
            + timedelta(seconds=max(job["fade"] / _STEPS, _QUICKEST))
            for job in self._jobs.values()
        ]
        if times:
            self._stop_timer = async_track_point_in_utc_time(self._hass, self._step, min(times))

    @callback
    def _step(self, _: datetime) -> None:
        now, jobs = dt_util.utcnow(), self._jobs
        begun = [k for k, j in jobs.items() if 0 < (due(j) - now).total_seconds() <= j["fade"]]
        self.follow(jobs)
        if tasks := [task for key in begun if (task := self._task(key, jobs[key], now))]:
            self._hass.async_create_task(self._send(tasks))

    def _task(self, key: str, job: Job, now: datetime) -> Task | None:
        entity_id, task = present_id(self._hass, job["entity_id"], job["registry_id"]), to_task(job)
        if not (
            is_reachable(self._hass, entity_id) and (state := self._hass.states.get(entity_id))
        ):
            return None
        level, target = fade_level(device := bare_device(state)), fade_target(device, task.calls)
        fade = self._fades.setdefault((key, job["due"]), _Fade(now, level, (level, level)))
        is_put_out = not level and min(fade.sent) > 0
        if is_put_out or not min(fade.sent) - _MEDDLING <= level <= max(fade.sent) + _MEDDLING:
            self._give_up(key)
            return None
        if target is None:
            return None
        wanted = fade.level + (target - fade.level) * ((now - fade.time) / (due(job) - fade.time))
        if round(wanted) == round(fade.sent[1]):
            return None
        fade.sent = (fade.sent[1], wanted)
        return replace(task, calls=[fade_call(device, wanted)], proof={})
