"""Devices: what Tacit takes each for, what holds it back, and the household's corrections."""

from dataclasses import replace
from typing import Any

import probatio
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr

from ..bundled.tacit_core.capabilities.actions import Action, Setting
from ..bundled.tacit_core.entities import ROUTINE_DOMAINS, Device, Label
from ..bundled.tacit_core.errors import SpokenError
from ..bundled.tacit_core.home.naming import UNKNOWN, possible_kinds
from ..bundled.tacit_core.home.safety import is_merely_unknown, needs_consent
from ..bundled.tacit_core.home.survey import Survey
from ..bundled.tacit_core.locale import replies
from ..bundled.tacit_core.messages import say
from ..const import DOMAIN, OPTION_KIND
from ..limits import async_usable_states
from ..snapshot import async_device
from .commands import PAGING, Caller, Fields, command, matches, paged


async def _async_list(caller: Caller, fields: Fields) -> dict[str, Any]:
    """Return a page of devices. An administrator also gets those that could be exposed."""
    hass = caller.hass
    home, moment = await caller.planning().async_surroundings()
    exposed = {device.entity_id for device in home.devices if device.exposed}
    usable = async_usable_states(hass) if caller.user.is_admin else []
    hidden = {state.entity_id: state for state in usable if state.entity_id not in exposed}

    def surveyed() -> tuple[Survey, list[str]]:
        survey = caller.runtime.agent.context_of(home, moment).survey
        devices = [device for device in survey.home.devices if device.exposed]
        search = fields["search"]
        found = [d for d in devices if matches(search, *d.names, d.area, d.entity_id)]
        if fields["held_back"]:
            survey.naming.expect(d.entity_id for d in found if UNKNOWN in possible_kinds(d))
            found = [device for device in found if _obstacles(device, survey)]
        known = survey.naming.devices
        found.sort(key=lambda d: (d.entity_id not in known, d.area or "", d.name.casefold()))
        others = (e for e, state in hidden.items() if matches(search, state.name, e))
        return survey, [*(device.entity_id for device in found), *sorted(others)]

    survey, ids = await hass.async_add_executor_job(surveyed)
    page, place = paged(ids, fields["page"])
    devices = [
        async_device(hass, hidden[e], exposed=False) if e in hidden else survey.devices[e]
        for e in page
    ]
    rows = await hass.async_add_executor_job(lambda: [_row(d, survey) for d in devices])
    return {"devices": rows, "kinds": replies(caller.language)["kinds"], **place}


def _row(device: Device, survey: Survey) -> dict[str, Any]:
    room = survey.room_of.get(device)
    ways = (Action(device, way, ()) for way in (Setting.ON, Setting.OFF))
    return {
        "entity_id": device.entity_id,
        "name": device.name,
        "kind": survey.kind(device) if device.exposed else None,
        "kinds": possible_kinds(replace(device, kind=None)),
        "is_corrected": device.kind is not None,
        "area": device.area,
        "room": (room.name if room else device.area) or None,
        "is_sensitive": device.exposed and any(needs_consent(survey, way) for way in ways),
        "label": device.label,
        "is_registered": device.registry_id is not None,
        "obstacles": _obstacles(device, survey),
    }


def _obstacles(device: Device, survey: Survey) -> list[str]:
    """Return what keeps goals or commands from a device. Only a plug needs the model for that."""
    if not device.exposed:
        return ["unexposed"]
    kinds, room = possible_kinds(device), survey.room_of.get(device)
    needs_room = bool(kinds) and device.domain not in ROUTINE_DOMAINS
    is_doubted = UNKNOWN in kinds and is_merely_unknown(survey, Action(device, Setting.ON, ()))
    is_unknown = UNKNOWN in kinds and survey.kind(device) == UNKNOWN
    tests = {
        "unavailable": not device.available,
        "forbidden": bool(kinds) and not device.permitted,
        "only_by_name": bool(kinds) and room is None,
        "no_room": needs_room and room is survey.nowhere,
        "unknown": is_unknown,
        "doubted": is_doubted and not is_unknown,
    }
    return [obstacle for obstacle, holds in tests.items() if holds]


async def _async_correct(caller: Caller, fields: Fields) -> dict[str, Any]:
    """Write to Home Assistant's registries, once every field has been checked."""
    hass, entity_id, registry = caller.hass, fields["entity_id"], er.async_get(caller.hass)
    state, entry, area_id = hass.states.get(entity_id), registry.async_get(entity_id), None
    if state is None or ((area_id := fields.get("area_id")) and not _is_area(hass, area_id)):
        raise SpokenError(say("gone"))
    kinds = possible_kinds(replace(async_device(hass, state, exposed=True), kind=None))
    is_unregistered = entry is None and fields.keys() & {"kind", "area_id", "label"}
    if is_unregistered or fields.get("kind") not in (None, *kinds):
        raise SpokenError(say("unsupported"))
    if "kind" in fields:
        options = {OPTION_KIND: fields["kind"]} if fields["kind"] else None
        registry.async_update_entity_options(entity_id, DOMAIN, options)
    if "area_id" in fields:
        registry.async_update_entity(entity_id, area_id=area_id)
    if entry and "label" in fields:
        registry.async_update_entity(entity_id, labels=_relabelled(hass, entry, fields["label"]))
    if "exposed" in fields:
        async_expose_entity(hass, conversation.DOMAIN, entity_id, fields["exposed"])
    return {}


def _is_area(hass: HomeAssistant, area_id: str) -> bool:
    return ar.async_get(hass).async_get_area(area_id) is not None


@callback
def _relabelled(hass: HomeAssistant, entry: er.RegistryEntry, wanted: str | None) -> set[str]:
    """Return an entity's labels with at most one of Tacit's, which is created if need be."""
    registry = lr.async_get(hass)
    names = {own.label_id: own.name.strip().casefold() for own in registry.async_list_labels()}
    kept = {label_id for label_id in entry.labels if names.get(label_id) not in Label}
    if wanted is None:
        return kept
    found = next((label_id for label_id, name in names.items() if name == wanted), None)
    return kept | {found or registry.async_create(wanted.capitalize()).label_id}


_CORRECTION = {
    probatio.Required("entity_id"): cv.entity_id,
    probatio.Optional("kind"): probatio.Maybe(str),
    probatio.Optional("area_id"): probatio.Maybe(probatio.All(str, probatio.Length(min=1))),
    probatio.Optional("label"): probatio.Maybe(probatio.In([label.value for label in Label])),
    probatio.Optional("exposed"): bool,
}
COMMANDS = (
    command(
        "devices/list", _async_list, {**PAGING, probatio.Optional("held_back", default=False): bool}
    ),
    command("devices/correct", _async_correct, _CORRECTION, admin=True),
)
