"""A scheduled action as it is stored."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any, NotRequired, TypedDict

import probatio
from homeassistant.core import Context
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.capabilities.actions import Call
from .bundled.tacit_core.dialogue.plans import Later, Waiting
from .bundled.tacit_core.errors import TacitError
from .bundled.tacit_core.frames import Cue, Recurrence, Trigger
from .bundled.tacit_core.home.safety import is_risky_reversal, needs_consent, proof_of
from .bundled.tacit_core.locale import replies
from .bundled.tacit_core.messages import (
    Colour,
    Instruction,
    Message,
    Named,
    Operand,
    Quantity,
    Term,
)
from .bundled.tacit_core.render.renderer import Renderer
from .executor import Task


class Job(TypedDict):
    """One action, for one time."""

    due: str
    step: dict[str, Any]  # how it is spoken of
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
    cue: NotRequired[dict[str, Any]]  # which makes it a rule
    paused: NotRequired[bool]
    fade: NotRequired[float]  # seconds up to its time, in which its level moves there
    triggered: NotRequired[bool]  # it is a run of a rule that waited for a trigger


def _instant(text: str) -> str:
    time = datetime.fromisoformat(text)
    if time.tzinfo is None or not 2000 < time.year < 3000:
        raise probatio.Invalid("not a time")
    return text


_NUMBER, _TEXT = probatio.Any(int, float), probatio.Any(str, None)
_OPERAND = probatio.Any(
    str,
    probatio.Schema(
        {"number": _NUMBER, "unit": str, "high": probatio.Maybe(_NUMBER)}, required=True
    ),
    probatio.Schema({"hue": _NUMBER, "saturation": _NUMBER}, required=True),
)
_STEP = probatio.Schema(
    {
        "wording": probatio.In(replies()["steps"]),
        "name": str,
        "is_kind": bool,  # the name is the id of a kind of device
        "is_title": bool,
        "room": _TEXT,
        "value": [_OPERAND],
    },
    required=True,
)
_WORDS = [str]
_SUN, _MINUTE = probatio.In(("sunrise", "sunset")), probatio.In(range(24 * 60))
_TRIGGER = {
    "wording": lambda key: probatio.In(replies()["messages"])(f"trigger_{key}") and key,
    **dict.fromkeys(("entities", "names", "states", "term"), _WORDS),
    **dict.fromkeys(("above", "below"), probatio.Maybe(_NUMBER)),
    **dict.fromkeys(("is_negated", "needs_all", "repeats"), bool),
    **dict.fromkeys(("lasting", "delay"), _NUMBER),
    "unit": str,
    "attribute": _TEXT,
    "hours": probatio.All([probatio.Any(_SUN, _MINUTE)], probatio.Length(max=2)),
}
_CUE = probatio.Any(
    probatio.Schema(
        {
            "days": probatio.All([probatio.In(range(7))], probatio.Length(min=1)),
            "minute": _MINUTE,
            "sun": probatio.Any("", _SUN),
            "delay": _NUMBER,
        },
        required=True,
    ),
    probatio.Schema(
        {**_TRIGGER, "provisos": [probatio.Schema({**_TRIGGER, "provisos": []}, required=True)]},
        required=True,
    ),
)
_JOB = {
    "due": probatio.All(str, _instant),
    "step": _STEP,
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
    probatio.Optional("cue"): _CUE,
    probatio.Optional("paused"): bool,
    probatio.Optional("fade"): _NUMBER,
    probatio.Optional("triggered"): bool,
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


def to_job(later: Later, renderer: Renderer, user_id: str | None) -> Job:
    """Return the job for an action that a user put off."""
    action = later.action
    value = (renderer.text(v) if isinstance(v, Message) else v for v in action.value)
    # Switching a heater off is worth doing however late. Opening or starting is not.
    # A rule will have its turn again. A reminder is better late than lost, unlike an alarm.
    winds_down = later.ends or not (action.increases or later.cue) or action.wording == "remind"
    job = Job(
        due=dt_util.as_utc(later.due).isoformat(),
        step=_stored(renderer.named(action.device), action.wording, list(value)),
        user_id=user_id,
        entity_id=action.device.entity_id,
        registry_id=action.device.registry_id,
        calls=[{"service": call.service, "data": dict(call.data)} for call in action.calls],
        ends=later.ends,
        runs_late=winds_down and not is_risky_reversal(renderer.survey, action),
        sensitive=needs_consent(renderer.survey, action),
        proof=dict(proof_of(renderer.survey, action)),
        follows=later.follows,
    )
    return with_cue(job | {"fade": later.fade} if later.fade else job, later.cue)


def with_cue(job: Job, cue: Cue | None) -> Job:
    """Return a job with another cue, or with none."""
    changed = job.copy()
    changed.pop("cue", None)
    if cue:
        changed["cue"] = json.loads(json.dumps(asdict(cue)))  # with lists, as it is read back
    return changed


def cue_of(job: Job) -> Cue | None:
    """Return what sets a job off, if it is a rule."""
    return _cue(job["cue"]) if "cue" in job else None


def _cue(stored: Mapping[str, Any]) -> Cue:
    fields: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in stored.items()}
    if "days" in fields:
        return Recurrence(**fields)
    fields["provisos"] = tuple(map(_cue, fields["provisos"]))
    return Trigger(**fields)


def to_task(job: Job) -> Task:
    """Return a job's calls, with the permissions of whoever gave it."""
    calls = [Call(**call) for call in job["calls"]]
    return Task(
        job["entity_id"], job["registry_id"], calls, Context(job["user_id"]), job.get("proof", {})
    )


def due(job: Job) -> datetime:
    """Return when a job is to run."""
    return datetime.fromisoformat(job["due"])


def instruction_of(job: Job) -> Instruction:
    """Return a job's step, to be put into words."""
    step = job["step"]
    name = Term("kinds", step["name"]) if step["is_kind"] else step["name"]
    value = (
        v if isinstance(v, str) else (Colour if "hue" in v else Quantity)(**v)
        for v in step["value"]
    )
    return Instruction(step["wording"], Named(name, step["room"], step["is_title"]), tuple(value))


def migrated(stored: dict[str, Any], version: int) -> dict[str, Any]:
    """Return a file of version 1 in the present one. Its English descriptions stay as they are."""
    jobs = {}
    for key, job in stored["jobs"].items():
        jobs[key] = {field: value for field, value in job.items() if field != "description"}
        jobs[key]["step"] = _stored(Named(""), "described", [job["description"]])
    read_jobs(jobs)  # a damaged file is set aside as it was
    return {"jobs": jobs}


def _stored(named: Named, wording: str, value: Sequence[Operand]) -> dict[str, Any]:
    return {
        "wording": str(wording),
        "name": named.name.name if isinstance(named.name, Term) else named.name,
        "is_kind": isinstance(named.name, Term),
        "is_title": named.is_title,
        "room": named.room,
        "value": [v if isinstance(v, str) else asdict(v) for v in value],
    }


def to_waiting(key: str, job: Job, entity_id: str) -> Waiting:
    """Return a job as the planner has it."""
    return Waiting(
        key,
        due(job),
        instruction_of(job),
        entity_id,
        job["ends"],
        job.get("sensitive", not job["runs_late"]),
        job.get("follows"),
        cue_of(job),
        job.get("paused", False),
    )
