"""Translate an entity's state into the planner's device."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from homeassistant.components import light
from homeassistant.components.alarm_control_panel.const import (
    AlarmControlPanelEntityFeature as Alarm,
)
from homeassistant.components.calendar.const import CalendarEntityFeature as Calendar
from homeassistant.components.climate.const import ClimateEntityFeature as Climate
from homeassistant.components.cover import CoverEntityFeature as Cover
from homeassistant.components.fan import FanEntityFeature as Fan
from homeassistant.components.lawn_mower.const import LawnMowerEntityFeature as Mower
from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Player
from homeassistant.components.vacuum.const import VacuumEntityFeature as Vacuum
from homeassistant.components.valve.const import ValveEntityFeature as Valve
from homeassistant.components.water_heater import WaterHeaterEntityFeature as WaterHeater
from homeassistant.components.weather.const import WeatherEntityFeature as Weather
from homeassistant.core import State

from .bundled.tacit_core.capabilities.domains import SERVICES
from .bundled.tacit_core.entities import Ability, Choice, Device, Label

_FEATURES: dict[str, dict[Ability, int]] = {
    "calendar": {Ability.BOOK: Calendar.CREATE_EVENT},
    "climate": {
        Ability.TEMPERATURE: Climate.TARGET_TEMPERATURE,
        Ability.RANGE: Climate.TARGET_TEMPERATURE_RANGE,
        Ability.HUMIDITY: Climate.TARGET_HUMIDITY,
        Ability.TURN_ON: Climate.TURN_ON,
        Ability.TURN_OFF: Climate.TURN_OFF,
    },
    "cover": {
        Ability.OPEN: Cover.OPEN,
        Ability.CLOSE: Cover.CLOSE,
        Ability.STOP: Cover.STOP,
        Ability.POSITION: Cover.SET_POSITION,
        Ability.TILT: Cover.SET_TILT_POSITION,
        Ability.SLATS: Cover.CLOSE_TILT,
    },
    "fan": {
        Ability.SPEED: Fan.SET_SPEED,
        Ability.TURN_ON: Fan.TURN_ON,
        Ability.TURN_OFF: Fan.TURN_OFF,
    },
    "lawn_mower": {
        Ability.CLEAN: Mower.START_MOWING,
        Ability.PAUSE: Mower.PAUSE,
        Ability.DOCK: Mower.DOCK,
    },
    "media_player": {
        Ability.TURN_ON: Player.TURN_ON,
        Ability.TURN_OFF: Player.TURN_OFF,
        Ability.PLAY: Player.PLAY,
        Ability.PAUSE: Player.PAUSE,
        Ability.NEXT: Player.NEXT_TRACK,
        Ability.PREVIOUS: Player.PREVIOUS_TRACK,
        Ability.STOP: Player.STOP,
        Ability.SEARCH: Player.SEARCH_MEDIA,
        Ability.VOLUME: Player.VOLUME_SET,
        Ability.VOLUME_STEP: Player.VOLUME_STEP,
        Ability.MUTE: Player.VOLUME_MUTE,
        Ability.SHUFFLE: Player.SHUFFLE_SET,
        Ability.LOOP: Player.REPEAT_SET,
        Ability.SEEK: Player.SEEK,
        Ability.GROUP: Player.GROUPING,
    },
    "vacuum": {
        Ability.CLEAN: Vacuum.START,
        Ability.DOCK: Vacuum.RETURN_HOME,
        Ability.PAUSE: Vacuum.PAUSE,
        Ability.STOP: Vacuum.STOP,
        Ability.CLEAN_AREA: Vacuum.CLEAN_AREA,
    },
    "valve": {
        Ability.OPEN: Valve.OPEN,
        Ability.CLOSE: Valve.CLOSE,
        Ability.POSITION: Valve.SET_POSITION,
    },
    "water_heater": {
        Ability.TEMPERATURE: WaterHeater.TARGET_TEMPERATURE,
        Ability.TURN_ON: WaterHeater.ON_OFF,
        Ability.TURN_OFF: WaterHeater.ON_OFF,
    },
}
_ARMINGS = {
    "armed_away": Alarm.ARM_AWAY,
    "armed_home": Alarm.ARM_HOME,
    "armed_night": Alarm.ARM_NIGHT,
    "armed_vacation": Alarm.ARM_VACATION,
}
_FORECASTS = {
    "daily": Weather.FORECAST_DAILY,
    "twice_daily": Weather.FORECAST_TWICE_DAILY,
    "hourly": Weather.FORECAST_HOURLY,
}
_LIMITS = (
    ("min_color_temp_kelvin", "max_color_temp_kelvin"),
    ("min_humidity", "max_humidity"),
    ("min", "max"),
)
_NUMBERS, _LISTS = (int, float), (list, tuple, set)
_COLOR_MODES = {
    Ability.BRIGHTNESS: light.brightness_supported,
    Ability.COLOR_TEMP: light.color_temp_supported,
    Ability.COLOR: light.color_supported,
}


@dataclass(frozen=True, slots=True)
class Placement:
    """What the registries say of an entity."""

    names: tuple[str, ...] = ()
    area: str | None = None
    exposed: bool = True
    only_lights: bool = False
    registry_id: str | None = None
    label: Label | None = None
    only_by_name: bool = False
    area_sensor: bool = False
    mapped_areas: tuple[str, ...] = ()
    has_default_code: bool = False
    model: str | None = None
    kind: str | None = None
    fields: Mapping[str, bool] | None = None


_NOWHERE = Placement()
_NONE: Mapping[str, Any] = {}  # shared by the thousands of devices with no choices or fields


def members_of(state: State) -> tuple[str, ...] | None:
    """Return the entities that a scene or group lists."""
    listed = state.attributes.get("entity_id", state.attributes.get("group_entities"))
    return _texts(listed) if isinstance(listed, _LISTS) else None


def bare_device(state: State) -> Device:
    """Return the device for a state alone."""
    return to_device(state, _NOWHERE)


def to_device(state: State, placement: Placement, former_brightness: float | None = None) -> Device:
    """Return the device for a state."""
    attributes = state.attributes

    def number(key: str, scale: float = 1) -> float | None:
        if (value := attributes.get(key)) is None:
            return None
        return value * scale if isinstance(value, _NUMBERS) and math.isfinite(value) else None

    def text(key: str) -> str | None:
        return None if attributes.get(key) is None else str(attributes[key])

    members, is_weather = members_of(state), state.domain == "weather"
    ends = ((number(low), number(high)) for low, high in _LIMITS)
    colour, muted = attributes.get("hs_color"), attributes.get("is_volume_muted")
    colour_modes = _texts(attributes.get("supported_color_modes"))
    name, *aliases = [name for name in placement.names if name.strip()] or [state.name]
    return Device(
        state.entity_id,
        name,
        state.state,
        placement.area,
        aliases=tuple(aliases),
        device_class=text("device_class"),
        model=placement.model,
        fields=placement.fields or _NONE,
        can=_abilities(state.domain, int(number("supported_features") or 0), colour_modes),
        exposed=placement.exposed,
        members=() if members is None and placement.only_lights else members,
        unit=text("temperature_unit" if is_weather else "unit_of_measurement"),
        brightness=number("brightness", 100 / 255),
        color_temp=number("color_temp_kelvin"),
        percentage=number("percentage"),
        percentage_step=number("percentage_step"),
        position=number("current_position"),
        volume=number("volume_level", 100),
        muted=None if muted is None and state.domain == "media_player" else bool(muted),
        modes=_modes(state),
        temperature=None if is_weather else number("temperature"),
        current_temperature=number("temperature" if is_weather else "current_temperature"),
        low=number("target_temp_low"),
        high=number("target_temp_high"),
        min_temp=number("min_temp"),
        max_temp=number("max_temp"),
        temp_step=number("target_temp_step"),
        color=(colour[0], colour[1]) if colour and state.domain == "light" else None,
        tilt=number("current_tilt_position"),
        humidity=None if is_weather else number("humidity"),
        current_humidity=number("humidity" if is_weather else "current_humidity"),
        limits=next(((a, b) for a, b in ends if a is not None and b is not None), None),
        step=number("step"),
        choices=dict(_choices(state)) or _NONE,
        title=text("media_title") or text("media_artist") or None,
        artist=text("media_artist") if attributes.get("media_title") else None,
        assumed=bool(attributes.get("assumed_state")),
        label=placement.label,
        kind=placement.kind,
        only_by_name=placement.only_by_name,
        area_sensor=placement.area_sensor,
        activity=text("hvac_action"),
        mapped_areas=placement.mapped_areas,
        needs_code=() if placement.has_default_code else _coded(state),
        changed=state.last_changed,
        user_id=text("user_id") if state.domain == "person" else None,
        grouped=_texts(attributes.get("group_members")),
        registry_id=placement.registry_id,
        former_brightness=former_brightness,
    )


def _texts(value: object) -> tuple[str, ...]:
    """Return a list attribute. A template can put anything under any key."""
    return tuple(map(str, value)) if isinstance(value, _LISTS) else ()


def _modes(state: State) -> tuple[str, ...]:
    attributes = state.attributes
    if state.domain == "alarm_control_panel":
        features = attributes.get("supported_features") or 0
        return tuple(mode for mode, flag in _ARMINGS.items() if features & flag)
    return _texts(attributes.get("hvac_modes") or attributes.get("operation_list"))


def _coded(state: State) -> tuple[str, ...]:
    """Return what an alarm panel wants a code for."""
    if state.domain != "alarm_control_panel":
        return ()
    wants = {"arm": "code_arm_required", "disarm": "code_format"}
    return tuple(operation for operation, key in wants.items() if state.attributes.get(key))


def _choices(state: State) -> Iterator[tuple[str, Choice]]:
    attributes = state.attributes
    for setting, (listing, _) in SERVICES["choices"].get(state.domain, {}).items():
        if options := _texts(attributes.get(listing)):
            chosen = state.state if setting in ("hvac_mode", "option") else attributes.get(setting)
            yield setting, Choice(options, chosen and str(chosen))
    if state.domain == "weather":
        features = attributes.get("supported_features") or 0
        yield (
            "forecast",
            Choice(tuple(kind for kind, flag in _FORECASTS.items() if features & flag)),
        )


@lru_cache(1000)
def _abilities(domain: str, features: int, colour_modes: tuple[str, ...]) -> frozenset[Ability]:
    flagged = (own for own, flag in _FEATURES.get(domain, {}).items() if features & flag)
    lit = (own for own, supports in _COLOR_MODES.items() if colour_modes and supports(colour_modes))
    return frozenset((*flagged, *lit))
