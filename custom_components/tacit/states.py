"""Translate an entity's state into the planner's device."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from homeassistant.components import light
from homeassistant.components.climate.const import ClimateEntityFeature as Climate
from homeassistant.components.cover import CoverEntityFeature as Cover
from homeassistant.components.fan import FanEntityFeature as Fan
from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Player
from homeassistant.components.vacuum.const import VacuumEntityFeature as Vacuum
from homeassistant.components.valve.const import ValveEntityFeature as Valve
from homeassistant.components.water_heater import WaterHeaterEntityFeature as WaterHeater
from homeassistant.core import State

from .bundled.tacit_core.home.devices import Ability, Device

_FEATURES: dict[str, dict[Ability, int]] = {
    "climate": {Ability.TEMPERATURE: Climate.TARGET_TEMPERATURE},
    "cover": {Ability.OPEN: Cover.OPEN, Ability.CLOSE: Cover.CLOSE},
    "fan": {
        Ability.SPEED: Fan.SET_SPEED,
        Ability.TURN_ON: Fan.TURN_ON,
        Ability.TURN_OFF: Fan.TURN_OFF,
    },
    "media_player": {
        Ability.TURN_ON: Player.TURN_ON,
        Ability.TURN_OFF: Player.TURN_OFF,
        Ability.PLAY: Player.PLAY,
        Ability.PAUSE: Player.PAUSE,
        Ability.NEXT: Player.NEXT_TRACK,
        Ability.VOLUME: Player.VOLUME_SET,
        Ability.VOLUME_STEP: Player.VOLUME_STEP,
        Ability.MUTE: Player.VOLUME_MUTE,
    },
    "vacuum": {Ability.CLEAN: Vacuum.START, Ability.DOCK: Vacuum.RETURN_HOME},
    "valve": {Ability.OPEN: Valve.OPEN, Ability.CLOSE: Valve.CLOSE},
    "water_heater": {
        Ability.TEMPERATURE: WaterHeater.TARGET_TEMPERATURE,
        Ability.TURN_ON: WaterHeater.ON_OFF,
        Ability.TURN_OFF: WaterHeater.ON_OFF,
    },
}
_COLOR_MODES = {
    Ability.BRIGHTNESS: light.brightness_supported,
    Ability.COLOR_TEMP: light.color_temp_supported,
    Ability.COLOR: light.color_supported,
}


@dataclass(frozen=True)
class Placement:
    """What the registries say of an entity."""

    names: tuple[str, ...]
    area: str | None
    exposed: bool
    only_lights: bool


def members_of(state: State) -> tuple[str, ...] | None:
    """Return the entities that a scene or group lists."""
    listed = state.attributes.get("entity_id", state.attributes.get("group_entities"))
    return tuple(listed) if isinstance(listed, list | tuple | set) else None


def to_device(state: State, placement: Placement) -> Device:
    """Return the device for a state."""
    attributes = state.attributes

    def number(key: str, scale: float = 1) -> float | None:
        value = attributes.get(key)
        return value * scale if isinstance(value, int | float) and math.isfinite(value) else None

    members = members_of(state)
    name, *aliases = [name for name in placement.names if name.strip()] or [state.name]
    return Device(
        state.entity_id,
        name,
        state.state,
        placement.area,
        aliases=tuple(aliases),
        device_class=attributes.get("device_class"),
        can=frozenset(_abilities(state)),
        exposed=placement.exposed,
        members=() if members is None and placement.only_lights else members,
        unit=attributes.get("unit_of_measurement"),
        brightness=number("brightness", 100 / 255),
        color_temp=number("color_temp_kelvin"),
        percentage=number("percentage"),
        percentage_step=number("percentage_step"),
        position=number("current_position"),
        volume=number("volume_level", 100),
        muted=bool(attributes.get("is_volume_muted")),
        modes=tuple(attributes.get("hvac_modes") or attributes.get("operation_list") or ()),
        temperature=number("temperature"),
        current_temperature=number("current_temperature"),
        low=number("target_temp_low"),
        high=number("target_temp_high"),
        min_temp=number("min_temp"),
        max_temp=number("max_temp"),
        temp_step=number("target_temp_step"),
    )


def _abilities(state: State) -> Iterator[Ability]:
    features = state.attributes.get("supported_features") or 0
    for ability, flag in _FEATURES.get(state.domain, {}).items():
        if features & flag:
            yield ability
    for ability, is_supported in _COLOR_MODES.items():
        if is_supported(state.attributes.get("supported_color_modes")):
            yield ability
