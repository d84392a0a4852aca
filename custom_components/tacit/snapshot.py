"""Copy what the planner may know out of Home Assistant."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from homeassistant.components import conversation
from homeassistant.const import SUN_EVENT_SUNRISE, SUN_EVENT_SUNSET
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.helpers.sun import get_astral_event_next
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from .bundled.tacit_core.home.devices import Area, Device
from .bundled.tacit_core.language.times import Clock
from .const import DOMAIN
from .states import Placement, to_device

# Scenes of these integrations list no members, and can only set lights.
_LIGHTING_PLATFORMS = frozenset({"hue", "lifx_cloud"})
_SUN: HassKey[tuple[object, dict[str, datetime]]] = HassKey(f"{DOMAIN}_sun")


@callback
def async_device(hass: HomeAssistant, state: State, exposed: bool) -> Device:
    """Return the device for a state, with what the registries say of it."""
    return to_device(state, _placement(hass, state, exposed))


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
def async_speaker_area(
    hass: HomeAssistant, user_input: conversation.ConversationInput
) -> str | None:
    """Return the name of the satellite's area, else its device's."""
    area_id = None
    if satellite := er.async_get(hass).async_get(user_input.satellite_id or ""):
        area_id = er.async_get_effective_area_id(hass, satellite)
    if area_id is None and (device := dr.async_get(hass).async_get(user_input.device_id or "")):
        area_id = dr.async_get_effective_area_id(hass, device)
    return _area_name(hass, area_id)


def _placement(hass: HomeAssistant, state: State, exposed: bool) -> Placement:
    entry = er.async_get(hass).async_get(state.entity_id)
    area = _area_name(hass, er.async_get_effective_area_id(hass, entry) if entry else None)
    names = intent.async_get_entity_aliases(hass, entry, state=state, allow_empty=False)
    only_lights = entry is not None and entry.platform in _LIGHTING_PLATFORMS
    return Placement(tuple(names), area, exposed, only_lights, entry.id if entry else None)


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
