"""A scheduled action as it is stored."""

from datetime import datetime
from typing import Any, NotRequired, TypedDict

import probatio
from homeassistant.core import Context
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.capabilities.actions import Call
from .bundled.tacit_core.dialogue.plans import Later
from .bundled.tacit_core.errors import TacitError
from .bundled.tacit_core.home.safety import is_risky_reversal, needs_consent, proof_of
from .bundled.tacit_core.render.renderer import Voice
from .executor import Task


class Job(TypedDict):
    """One action, for one time."""

    due: str
    description: str
    user_id: str | None
    entity_id: str
    registry_id: str | None  # follows a rename
    calls: list[dict[str, Any]]
    ends: bool
    runs_late: bool
    started: NotRequired[bool]
    sensitive: NotRequired[bool]
    proof: NotRequired[dict[str, Any]]  # what the state must show
    follows: NotRequired[str | None]  # the id of the job that it ends


def _instant(text: str) -> str:
    time = datetime.fromisoformat(text)
    if time.tzinfo is None or not 2000 < time.year < 3000:
        raise probatio.Invalid("not a time")
    return text


_JOB = {
    "due": probatio.All(str, _instant),
    "description": str,
    "user_id": probatio.Any(str, None),
    "entity_id": probatio.All(str, cv.entity_id),
    "registry_id": probatio.Any(str, None),
    "calls": [probatio.Schema({"service": str, "data": dict}, required=True)],
    "ends": bool,
    "runs_late": bool,
    probatio.Optional("started"): bool,
    probatio.Optional("sensitive"): bool,
    probatio.Optional("proof"): probatio.Schema(
        {"state": str, **dict.fromkeys(("position", "temperature"), probatio.Any(int, float))}
    ),
    probatio.Optional("follows"): probatio.Any(str, None),
}
_JOBS = probatio.Schema({str: probatio.Schema(_JOB, required=True, extra=probatio.ALLOW_EXTRA)})


def read_jobs(stored: object) -> dict[str, Job]:
    """Return the stored jobs by id, if all of them are whole."""
    try:
        jobs: dict[str, Job] = _JOBS(stored)
    except probatio.Invalid as error:
        raise TacitError(str(error)) from error
    return jobs


def to_job(later: Later, voice: Voice, user_id: str | None) -> Job:
    """Return the job for an action that a user put off."""
    action = later.action
    # Switching a heater off is worth doing however late. Opening or starting is not.
    winds_down = later.ends or not action.increases
    return Job(
        due=dt_util.as_utc(later.due).isoformat(),
        description=voice.step(action),
        user_id=user_id,
        entity_id=action.device.entity_id,
        registry_id=action.device.registry_id,
        calls=[{"service": call.service, "data": dict(call.data)} for call in action.calls],
        ends=later.ends,
        runs_late=winds_down and not is_risky_reversal(voice.survey, action),
        sensitive=needs_consent(voice.survey, action),
        proof=dict(proof_of(voice.survey, action)),
        follows=later.follows,
    )


def to_task(job: Job) -> Task:
    """Return a job's calls, with the permissions of whoever gave it."""
    calls = [Call(**call) for call in job["calls"]]
    return Task(
        job["entity_id"], job["registry_id"], calls, Context(job["user_id"]), job.get("proof", {})
    )


def due(job: Job) -> datetime:
    """Return when a job is to run."""
    return datetime.fromisoformat(job["due"])
