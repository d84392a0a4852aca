"""Turn a rule that has been set off into a job that is due, and keep rules from running away."""

from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.frames import Recurrence, Trigger
from .bundled.tacit_core.understand.times import next_time
from .jobs import Job, cue_of, due, with_cue
from .snapshot import async_clock
from .triggers import holds

MOST_RUNS, _WITHIN = 30, timedelta(minutes=1)
_HALF_A_DAY = timedelta(hours=12)
_REMEMBERED = 1000  # contexts


def run_of(key: str) -> str:
    """Return the id of a standing rule's present run. A new run takes the place of the last."""
    return f"{key}-run"


def set_off(
    hass: HomeAssistant, jobs: Mapping[str, Job], key: str, time: datetime
) -> dict[str, Job]:
    """Return the jobs once a rule has a run that is due at a time, and the end of that run.

    A run does not start if what it would last until is so already.
    """
    rule, after = jobs[key], dict(jobs)
    cue = cue_of(rule)
    assert cue is not None
    runs = {key: _once(rule, time)}
    for own, ending in jobs.items():
        if ending.get("follows") != key or (until := cue_of(ending)) is None:
            continue
        if replace(until, delay=0) == replace(cue, delay=0) or isinstance(until, Recurrence):
            runs[own] = _once(ending, time + timedelta(seconds=until.delay - cue.delay))
        elif holds(hass, until):
            return after
        else:
            runs[own] = with_cue(ending, replace(until, repeats=False)) | {"follows": None}
    if isinstance(cue, Recurrence):
        after[key] = rule | {"due": dt_util.as_utc(_next(hass, cue, time)).isoformat()}
    return after | {run_of(own) if cue.repeats else own: run for own, run in runs.items()}


def passed_over(hass: HomeAssistant, jobs: Mapping[str, Job], key: str) -> dict[str, Job]:
    """Return the jobs without one's present run."""
    after = dict(jobs)
    if (job := after.pop(key, None)) and isinstance(cue := cue_of(job), Recurrence):
        after[key] = job | {"due": dt_util.as_utc(_next(hass, cue, due(job))).isoformat()}
    return after


def _once(rule: Job, time: datetime) -> Job:
    run = with_cue(rule, None) | {"due": dt_util.as_utc(time).isoformat(), "follows": None}
    return run | {"triggered": isinstance(cue_of(rule), Trigger)}


def _next(hass: HomeAssistant, cue: Recurrence, last: datetime) -> datetime:
    """Return a recurrence's next time. With no sunset to come, that is tomorrow."""
    clock = async_clock(hass)
    if cue.sun and cue.sun not in clock.sun:
        return clock.now + timedelta(1)
    # The last time was an estimate, and that day's real sunset may be still to come.
    return next_time(cue, replace(clock, now=max(clock.now, dt_util.as_local(last) + _HALF_A_DAY)))


class Brake:
    """What a rule changed sets off no rule. A late report hides its cause, so runs count too."""

    def __init__(self) -> None:
        self._contexts = deque[str](maxlen=_REMEMBERED)
        self._runs = defaultdict[str, deque[datetime]](lambda: deque(maxlen=MOST_RUNS + 1))

    def note(self, context: Context) -> None:
        """Remember the context that a rule acts in."""
        self._contexts.append(context.id)

    def is_own(self, context: Context | None) -> bool:
        """Return whether a change came from a rule."""
        return context is not None and (
            context.id in self._contexts or context.parent_id in self._contexts
        )

    def is_restless(self, key: str) -> bool:
        """Count a run of a rule, and return whether it is one too many."""
        runs, now = self._runs[key], dt_util.utcnow()
        runs.append(now)
        if is_restless := len(runs) > MOST_RUNS and now - runs[0] < _WITHIN:
            runs.clear()
        return is_restless
