"""The action `tacit.export_rules`: the standing rules as ordinary automations."""

import json
from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse
from homeassistant.helpers.service import async_get_config_entry
from homeassistant.helpers.template import is_template_string

from ..bundled.tacit_core.frames import Cue, Recurrence, Trigger
from ..bundled.tacit_core.messages import say
from ..calls import present_id
from ..const import DOMAIN
from ..jobs import Job, cue_of, instruction_of
from ..notifying import wording
from ..triggers import spans_midnight, trigger_config, watched

if TYPE_CHECKING:
    from .. import Runtime


async def async_export_rules(call: ServiceCall) -> ServiceResponse:
    """Return an automation for each cue, and name the steps that only Tacit can take."""
    hass, speak = call.hass, wording(call.hass.config.language).format_field
    runtime: Runtime = async_get_config_entry(hass, DOMAIN, None).runtime_data
    by_cue: dict[Cue, list[Job]] = defaultdict(list)
    left_out: list[Any] = []
    for job in runtime.schedule.rules().values():
        if (cue := cue_of(job)) is None or not cue.repeats:
            continue
        if _is_ordinary(hass, job):
            by_cue[cue].append(job)
        else:
            left_out.append(speak(say("job", step=instruction_of(job), due=cue)))
    automations: list[Any] = [
        {
            "alias": speak(say("job", step=list(map(instruction_of, jobs)), due=cue)),
            **_when(hass, replace(cue, delay=0)),
            "actions": [
                *([{"delay": {"seconds": cue.delay}}] if cue.delay else []),
                *(action for job in jobs for action in _actions(hass, job)),
            ],
            "mode": "restart",
            **({"initial_state": False} if all(job.get("paused") for job in jobs) else {}),
        }
        for cue, jobs in by_cue.items()
    ]
    return {"automations": automations, "left_out": left_out}


def _is_ordinary(hass: HomeAssistant, job: Job) -> bool:
    domain = job["entity_id"].partition(".")[0]
    services = [call["service"] for call in job["calls"]]
    return (
        "search_media" not in services
        and "fade" not in job
        and all(hass.services.has_service(domain, s) for s in services)
    )


def _when(hass: HomeAssistant, cue: Cue) -> dict[str, Any]:
    if isinstance(cue, Recurrence):
        at = {"trigger": "time", "at": _clock(cue.minute)}
        days = {"condition": "time", "weekday": [WEEKDAYS[day] for day in cue.days]}
        return {
            "triggers": [{"trigger": "sun", "event": cue.sun} if cue.sun else at],
            "conditions": [days],
        }
    met = [*[cue] * cue.needs_all, *cue.provisos]
    conditions = [*(_condition(hass, own) for own in met), *_hours(cue)]
    return {"triggers": [trigger_config(cue, watched(hass, cue))], "conditions": conditions}


def _condition(hass: HomeAssistant, cue: Trigger) -> dict[str, Any]:
    levels = {"above": cue.above, "below": cue.below, "attribute": cue.attribute}
    test: dict[str, Any] = {"condition": "state", "state": list(cue.states)}
    if not cue.states:
        test = {"condition": "numeric_state"} | {k: v for k, v in levels.items() if v is not None}
    each = [test | {"entity_id": own} for own in watched(hass, cue)]
    if cue.is_negated:
        each = [{"condition": "not", "conditions": [own]} for own in each]
    return {"condition": "and" if cue.needs_all else "or", "conditions": each}


def _hours(cue: Trigger) -> list[dict[str, Any]]:
    """Return the conditions for a trigger's hours. Across midnight, either end will do."""
    if not cue.hours:
        return []
    ends = [
        {"condition": "sun", side: own}
        if isinstance(own, str)
        else {"condition": "time", side: _clock(own)}
        for side, own in zip(("after", "before"), cue.hours, strict=True)
        if own
    ]
    return [{"condition": "or" if spans_midnight(cue) else "and", "conditions": ends}]


def _clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}:00"


def _actions(hass: HomeAssistant, job: Job) -> list[dict[str, Any]]:
    entity_id = present_id(hass, job["entity_id"], job["registry_id"])
    return [
        {
            "action": f"{job['entity_id'].partition('.')[0]}.{call['service']}",
            "target": {"entity_id": entity_id},
            "data": _literal(call["data"]),
        }
        for call in job["calls"]
    ]


def _literal(value: object) -> object:
    """Return data whose texts an automation will not take for templates."""
    if isinstance(value, dict):
        return {key: _literal(own) for key, own in value.items()}
    is_template = isinstance(value, str) and is_template_string(value)
    return f"{{{{ {json.dumps(value)} }}}}" if is_template else value
