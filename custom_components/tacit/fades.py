"""Move a level by degrees, up to the time of the job that sets it."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.capabilities.fading import fade_call, fade_level, fade_target
from .bundled.tacit_core.entities import Device
from .calls import is_reachable, present_id
from .executor import LAG, Task
from .jobs import Job, due, to_task
from .states import bare_device

_STEPS, _QUICKEST = 100, 1  # and seconds between two
_MEDDLING = 10  # points outside what was sent, which somebody else must have set


@dataclass
class _Fade:
    """Where a fade was taken up, what its device last showed, and what it was lately sent."""

    time: datetime
    level: float
    shown: float
    sent: list[tuple[datetime, float]]

    def is_meddled_with(self, level: float) -> bool:
        """Return whether a level is somebody else's. A device may report late."""
        own = [self.shown, *(sent for _, sent in self.sent)]
        is_put_out = self.shown > 0 and not level and round(self.sent[-1][1]) > 0
        return is_put_out or not min(own) - _MEDDLING <= level <= max(own) + _MEDDLING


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
        times = []
        for key, job in self._jobs.items():
            start = due(job) - timedelta(seconds=job["fade"])
            if start <= now and (key, job["due"]) not in self._fades and (d := self._device(job)):
                level = fade_level(d)
                self._fades[key, job["due"]] = _Fade(now, level, level, [(now, level)])
            pause = timedelta(seconds=max(job["fade"] / _STEPS, _QUICKEST))
            times.append(start if start > now else now + pause)
        if times:
            self._stop_timer = async_track_point_in_utc_time(self._hass, self._step, min(times))

    @callback
    def _step(self, _: datetime) -> None:
        self.follow(self._jobs)
        if tasks := [task for run in list(self._fades) if (task := self._task(run))]:
            self._hass.async_create_task(self._send(tasks))

    def _device(self, job: Job) -> Device | None:
        entity_id = present_id(self._hass, job["entity_id"], job["registry_id"])
        state = self._hass.states.get(entity_id)
        return bare_device(state) if state and is_reachable(self._hass, entity_id) else None

    def _task(self, run: tuple[str, str]) -> Task | None:
        job, fade, now = self._jobs[run[0]], self._fades[run], dt_util.utcnow()
        task, device = to_task(job), self._device(job)
        if device is None or (target := fade_target(device, task.calls)) is None:
            return None
        if fade.is_meddled_with(level := fade_level(device)):
            self._give_up(run[0])
            return None
        wanted = fade.level + (target - fade.level) * ((now - fade.time) / (due(job) - fade.time))
        fade.shown = level
        if round(wanted) == round(fade.sent[-1][1]):
            return None
        fade.sent = [*((at, sent) for at, sent in fade.sent if now - at < LAG), (now, wanted)]
        return replace(task, calls=[fade_call(device, wanted)], proof={})
