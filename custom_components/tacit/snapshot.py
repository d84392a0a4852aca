"""Copy what the planner may know out of Home Assistant."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from homeassistant.components import conversation
from homeassistant.const import (
    MATCH_ALL,
    STATE_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    SUN_EVENT_SUNRISE,
    SUN_EVENT_SUNSET,
)
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.sun import get_astral_event_next
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from .bundled.tacit_core.entities import Area, Device, Label
from .bundled.tacit_core.frames import Clock
from .const import DOMAIN, OPTION_KIND
from .states import Placement, to_device

# Scenes of these integrations list no members, and can only set lights.
_LONGEST_MODEL = 100  # characters
_LIGHTING_PLATFORMS = frozenset({"hue", "lifx_cloud"})
_VEHICLE_PLATFORMS = frozenset({"tesla_custom", "tesla_fleet", "teslemetry", "tessie"})
_SUN: HassKey[tuple[object, dict[str, datetime]]] = HassKey(f"{DOMAIN}_sun")


@callback
def async_device(hass: HomeAssistant, state: State, exposed: bool) -> Device:
    """Return the device for a state, with what the registries say of it."""
    return to_device(state, async_placement(hass, state, exposed))


@callback
def async_clock(hass: HomeAssistant) -> Clock:
    """Return the local time, with the next sunrise and sunset."""
    now, config = dt_util.now(), hass.config
    key = config.latitude, config.longitude, config.elevation, now.tzinfo, now.date(), now.hour
    known, sun = hass.data.get(_SUN, (None, {}))
    if known != key or any(time <= now for time in sun.values()):
        sun = {}
        for event in (SUN_EVENT_SUNRISE, SUN_EVENT_SUNSET):
            with suppress(ValueError):  # near the poles there may be none for months
                sun[event] = dt_util.as_local(get_astral_event_next(hass, event))
        hass.data[_SUN] = key, sun
    return Clock(now, sun)


@callback
def async_is_alone(hass: HomeAssistant, user_id: str | None) -> bool:
    """Return whether every other person is known to be out. A voice may be any one of them."""
    people = hass.states.async_all("person")
    present = [p for p in people if p.state in (STATE_HOME, STATE_UNKNOWN, STATE_UNAVAILABLE)]
    if any(person.state != STATE_HOME for person in present) or not people:
        return False
    others = [p for p in present if user_id is None or p.attributes.get("user_id") != user_id]
    return len(others) <= (user_id is None)


@callback
def async_speaker_language(hass: HomeAssistant, user_input: conversation.ConversationInput) -> str:
    """Return the code of a sentence's language, else the home's."""
    return hass.config.language if user_input.language in (MATCH_ALL, "") else user_input.language


@callback
def async_speaker_area(
    hass: HomeAssistant, user_input: conversation.ConversationInput
) -> str | None:
    """Return the name of the satellite's area, else its device's."""
    satellite = er.async_get(hass).async_get(user_input.satellite_id or "")
    own = _area_name(hass, er.async_get_effective_area_id(hass, satellite)) if satellite else None
    return own or async_device_area(hass, user_input.device_id)


@callback
def async_device_area(hass: HomeAssistant, device_id: str | None) -> str | None:
    """Return the name of a device's area."""
    device = dr.async_get(hass).async_get(device_id or "")
    return _area_name(hass, dr.async_get_effective_area_id(hass, device)) if device else None


@callback
def async_own_players(hass: HomeAssistant, device_id: str | None) -> frozenset[str]:
    """Return the media players of the device that is spoken to."""
    entries = er.async_entries_for_device(er.async_get(hass), device_id or "")
    return frozenset(entry.entity_id for entry in entries if entry.domain == "media_player")


@callback
def async_placement(hass: HomeAssistant, state: State, exposed: bool) -> Placement:
    """Return what the registries say of an entity."""
    entry = er.async_get(hass).async_get(state.entity_id)
    names = tuple(intent.async_get_entity_aliases(hass, entry, state=state, allow_empty=False))
    if entry is None:
        return Placement(names, exposed=exposed)
    area = ar.async_get(hass).async_get_area(er.async_get_effective_area_id(hass, entry) or "")
    sensors = (area.temperature_entity_id, area.humidity_entity_id) if area else ()
    return Placement(
        names,
        area.name if area else None,
        exposed,
        entry.platform in _LIGHTING_PLATFORMS,
        entry.id,
        _label(hass, entry),
        only_by_name=_is_setting(entry) or (entry.domain == "climate" and _moves(hass, entry)),
        area_sensor=state.entity_id in sensors,
        mapped_areas=tuple(dict(entry.options.get("vacuum") or {}).get("area_mapping") or ()),
        has_default_code=bool(
            dict(entry.options.get("alarm_control_panel") or {}).get("default_code")
        ),
        model=_model(hass, entry),
        kind=dict(entry.options.get(DOMAIN) or {}).get(OPTION_KIND),
        fields=_fields(hass, entry),
    )


def _fields(hass: HomeAssistant, entry: er.RegistryEntry) -> dict[str, bool]:
    """Return the fields of a script, and whether each must be given."""
    scripts = hass.data.get(DATA_INSTANCES, {}).get("script") if entry.domain == "script" else None
    fields = getattr(scripts and scripts.get_entity(entry.entity_id), "fields", {})
    return {key: bool(own.get("required")) and "default" not in own for key, own in fields.items()}


def _model(hass: HomeAssistant, entry: er.RegistryEntry) -> str | None:
    """Return the product's model, for the entity that is its main feature and no other."""
    device = dr.async_get(hass).async_get(entry.device_id or "")
    is_main = entry.has_entity_name and not entry.original_name
    model = device.model if is_main and isinstance(device, dr.DeviceEntry) else None
    return str(model)[:_LONGEST_MODEL] if model else None


def _label(hass: HomeAssistant, entry: er.RegistryEntry) -> Label | None:
    """Return the entity's own label, else its device's. Of both on one, "sensitive" wins."""
    device, labels = dr.async_get(hass).async_get(entry.device_id or ""), lr.async_get(hass)
    for ids in (entry.labels, device.labels if device else ()):
        names = {own.name.strip().casefold() for own in map(labels.async_get_label, ids) if own}
        if found := next((label for label in Label if label in names), None):
            return found
    return None


def _is_setting(entry: er.RegistryEntry) -> bool:
    return entry.entity_category is not None and not entry.domain.endswith("sensor")


def _moves(hass: HomeAssistant, entry: er.RegistryEntry) -> bool:
    """Return whether an entity is part of a vehicle: of a device that reports where it is."""
    siblings = er.async_entries_for_device(er.async_get(hass), entry.device_id or "", True)
    trackers = (
        s for s in siblings if s.domain == "device_tracker" and s.platform == entry.platform
    )
    return entry.platform in _VEHICLE_PLATFORMS or any(trackers)


def _area_name(hass: HomeAssistant, area_id: str | None) -> str | None:
    area = ar.async_get(hass).async_get_area(area_id or "")
    return area.name if area else None


@callback
def async_areas(hass: HomeAssistant) -> Iterator[Area]:
    """Yield the areas with their floors."""
    floors = fr.async_get(hass)
    for area in ar.async_get(hass).async_list_areas():
        floor = floors.async_get_floor(area.floor_id or "")
        yield Area(
            area.name,
            tuple(sorted(area.aliases)),
            floor.name if floor else None,
            tuple(sorted(floor.aliases)) if floor else (),
            floor.level if floor else None,
            area.id,
        )
