"""Simulated devices on Home Assistant's own entity classes."""

import asyncio
import math
from dataclasses import dataclass
from typing import Any, cast

from homeassistant.components import (
    alarm_control_panel,
    binary_sensor,
    cover,
    fan,
    light,
    lock,
    scene,
    sensor,
    switch,
)
from homeassistant.components.climate import ClimateEntity
from homeassistant.components.climate.const import ClimateEntityFeature, HVACMode
from homeassistant.components.humidifier import HumidifierEntity
from homeassistant.components.lawn_mower import LawnMowerEntity
from homeassistant.components.lawn_mower.const import LawnMowerActivity, LawnMowerEntityFeature
from homeassistant.components.light.const import ColorMode
from homeassistant.components.vacuum import StateVacuumEntity
from homeassistant.components.vacuum.const import VacuumActivity, VacuumEntityFeature
from homeassistant.components.valve.const import ValveEntityFeature
from homeassistant.components.valve.entity import ValveEntity
from homeassistant.components.water_heater import WaterHeaterEntity, WaterHeaterEntityFeature
from homeassistant.const import UnitOfTemperature
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.entity import Entity

from tacit_core.entities import Ability, Device


@dataclass(frozen=True)
class Quirks:
    """How a device falls short of doing what it is told at once, and saying so."""

    late: bool = False  # it obeys, and does not report
    deaf: bool = False  # it accepts, and ignores
    broken: bool = False  # it raises an error
    takes: float = 0  # seconds
    travels: bool = False  # a cover stays "closing", and a vacuum "returning"


class Simulated(Entity):
    """Starts as a device of a home file describes it."""

    _attr_should_poll = False
    quirks = Quirks()

    def __init__(self, device: Device, unit: UnitOfTemperature) -> None:
        self.entity_id = self._attr_unique_id = device.entity_id
        self._unit = unit
        self._assign(name=device.name, device_class=device.device_class, **self.initial(device))
        self._attr_available = device.available
        if device.members is not None:
            self._attr_extra_state_attributes = {"entity_id": list(device.members)}

    def initial(self, device: Device) -> dict[str, Any]:
        """Return the first values of the `_attr_` attributes."""
        return {}

    def change(self, **values: Any) -> None:
        """Set `_attr_` attributes and publish the state."""
        self._assign(**values)
        self.async_write_ha_state()

    def reset(self, device: Device) -> None:
        """Start again as a device describes it."""
        self.change(available=device.available, **self.initial(device))

    async def obey(self, **values: Any) -> None:
        """Carry out a call, as far as the quirks allow."""
        if self.quirks.takes:
            await asyncio.sleep(self.quirks.takes)
        if self.quirks.broken:
            raise HomeAssistantError(f"{self.name} did not answer")
        if not self.quirks.deaf:
            (self._assign if self.quirks.late else self.change)(**values)

    def _assign(self, **values: Any) -> None:
        for name, value in values.items():
            setattr(self, f"_attr_{name}", value)


class OnOff(Simulated):
    """Something that switches."""

    def initial(self, device: Device) -> dict[str, Any]:
        return {"is_on": device.active}

    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.obey(is_on=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.obey(is_on=False)


class Switch(OnOff, switch.SwitchEntity):
    """A plug."""


class BinarySensor(OnOff, binary_sensor.BinarySensorEntity):
    """A contact or motion sensor."""


class Humidifier(OnOff, HumidifierEntity):
    """A humidifier."""

    def initial(self, device: Device) -> dict[str, Any]:
        return super().initial(device) | {"target_humidity": device.humidity or 50}

    async def async_set_humidity(self, humidity: int) -> None:
        await self.obey(target_humidity=humidity)


class Light(OnOff, light.LightEntity):
    """A light."""

    _attr_min_color_temp_kelvin, _attr_max_color_temp_kelvin = 2200, 6500

    def initial(self, device: Device) -> dict[str, Any]:
        rich = {Ability.COLOR_TEMP: ColorMode.COLOR_TEMP, Ability.COLOR: ColorMode.HS}
        plain = ColorMode.BRIGHTNESS if Ability.BRIGHTNESS in device.can else ColorMode.ONOFF
        modes = [mode for ability, mode in rich.items() if ability in device.can] or [plain]
        return super().initial(device) | {
            "supported_color_modes": set(modes),
            "color_mode": modes[0],
            "brightness": round((device.brightness or 100) * 255 / 100),
            "color_temp_kelvin": round(device.color_temp or 4000),
            "hs_color": device.color,
        }

    async def async_turn_on(self, **kwargs: Any) -> None:
        if "hs_color" in kwargs:
            kwargs["color_mode"] = ColorMode.HS
        elif "color_temp_kelvin" in kwargs:
            kwargs["color_mode"] = ColorMode.COLOR_TEMP
        await self.obey(is_on=True, **kwargs)


class LightGroup(Light):
    """Passes each call on to its members, and is on if any of them is."""

    @property
    def is_on(self) -> bool:
        return any(member.is_on for member in self._members())

    async def obey(self, **values: Any) -> None:
        for member in self._members():
            await member.obey(**{k: v for k, v in values.items() if k != "color_mode"})
        await super().obey(**values)

    def _members(self) -> list[Light]:
        ids = (self.extra_state_attributes or {})["entity_id"]
        return [
            cast("Light", self.platform.entities[i]) for i in ids if i in self.platform.entities
        ]


class Fan(Simulated, fan.FanEntity):
    """A fan with speeds."""

    _attr_supported_features = fan.FanEntityFeature.SET_SPEED | (
        fan.FanEntityFeature.TURN_ON | fan.FanEntityFeature.TURN_OFF
    )

    def initial(self, device: Device) -> dict[str, Any]:
        return {
            "percentage": round(device.percentage or 100) * device.active,
            "speed_count": round(100 / (device.percentage_step or 1)),
        }

    async def async_set_percentage(self, percentage: int) -> None:
        speed = math.ceil(percentage * self.speed_count / 100)
        await self.obey(percentage=speed * 100 // self.speed_count)

    async def async_turn_on(
        self, percentage: int | None = None, preset_mode: str | None = None, **kwargs: Any
    ) -> None:
        await self.async_set_percentage(percentage or self.percentage or 100)

    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.obey(percentage=0)


class Cover(Simulated, cover.CoverEntity):
    """A blind or door. One with slats tilts, and does not lift."""

    def initial(self, device: Device) -> dict[str, Any]:
        can, position = cover.CoverEntityFeature, round(device.position or 100) * device.active
        lifts, tilts = Ability.SLATS not in device.can, Ability.TILT in device.can
        features = (
            (can.OPEN | can.CLOSE | can.SET_POSITION) * lifts
            | (can.OPEN_TILT | can.CLOSE_TILT | can.SET_TILT_POSITION) * tilts
            | can.STOP * self.quirks.travels
        )
        return {
            "supported_features": can(features),
            "current_cover_position": position if lifts else None,
            "current_cover_tilt_position": round(device.tilt or 0) if tilts else None,
            "is_closed": not position,
            "is_closing": False,
        }

    async def async_set_cover_position(self, **kwargs: Any) -> None:
        position = kwargs["position"]
        await self.obey(current_cover_position=position, is_closed=not position, is_closing=False)

    async def async_open_cover(self, **kwargs: Any) -> None:
        await self.async_set_cover_position(position=100)

    async def async_close_cover(self, **kwargs: Any) -> None:
        if self.quirks.travels:
            await self.obey(is_closing=True)
        else:
            await self.async_set_cover_position(position=0)

    async def async_stop_cover(self, **kwargs: Any) -> None:
        await self.obey(is_closing=False)

    async def async_set_cover_tilt_position(self, **kwargs: Any) -> None:
        await self.obey(current_cover_tilt_position=kwargs["tilt_position"])

    async def async_open_cover_tilt(self, **kwargs: Any) -> None:
        await self.async_set_cover_tilt_position(tilt_position=100)

    async def async_close_cover_tilt(self, **kwargs: Any) -> None:
        await self.async_set_cover_tilt_position(tilt_position=0)


class Valve(Simulated, ValveEntity):
    """A valve, which can stand part open if it has a position."""

    def initial(self, device: Device) -> dict[str, Any]:
        can, has_position = ValveEntityFeature, device.position is not None
        return {
            "supported_features": can(can.OPEN | can.CLOSE | can.SET_POSITION * has_position),
            "reports_position": has_position,
            "current_valve_position": round(device.position or 0),
            "is_closed": not device.active,
        }

    async def async_set_valve_position(self, position: int) -> None:
        await self.obey(current_valve_position=position, is_closed=not position)

    async def async_open_valve(self) -> None:
        await self.async_set_valve_position(100)

    async def async_close_valve(self) -> None:
        await self.async_set_valve_position(0)


class Lock(Simulated, lock.LockEntity):
    """A lock."""

    def initial(self, device: Device) -> dict[str, Any]:
        return {"is_locked": not device.active}

    async def async_lock(self, **kwargs: Any) -> None:
        await self.obey(is_locked=True)

    async def async_unlock(self, **kwargs: Any) -> None:
        await self.obey(is_locked=False)


class Alarm(Simulated, alarm_control_panel.AlarmControlPanelEntity):
    """An alarm panel. Where it needs a code, that is `CODE`."""

    CODE = "0421"

    def initial(self, device: Device) -> dict[str, Any]:
        flags = alarm_control_panel.AlarmControlPanelEntityFeature
        return {
            "alarm_state": device.state,
            "supported_features": flags(
                sum(flags[m.upper().replace("ARMED", "ARM")] for m in device.modes)
            ),
            "code_arm_required": "arm" in device.needs_code,
            "code_format": "number" if "disarm" in device.needs_code else None,
        }

    async def async_alarm_disarm(self, code: str | None = None) -> None:
        if self.code_format and code != self.CODE:
            raise ServiceValidationError(f"The code {code} is wrong")
        await self.obey(alarm_state="disarmed")

    async def async_alarm_arm_away(self, code: str | None = None) -> None:
        await self.obey(alarm_state="armed_away")

    async def async_alarm_arm_home(self, code: str | None = None) -> None:
        await self.obey(alarm_state="armed_home")

    async def async_alarm_arm_night(self, code: str | None = None) -> None:
        await self.obey(alarm_state="armed_night")

    async def async_alarm_arm_vacation(self, code: str | None = None) -> None:
        await self.obey(alarm_state="armed_vacation")


class Climate(Simulated, ClimateEntity):
    """A thermostat with one set-point, or with a range."""

    def initial(self, device: Device) -> dict[str, Any]:
        can = ClimateEntityFeature
        target = can.TARGET_TEMPERATURE if device.low is None else can.TARGET_TEMPERATURE_RANGE
        return {
            "supported_features": target | can.TURN_ON | can.TURN_OFF,
            "temperature_unit": self._unit,
            "hvac_modes": [HVACMode(mode) for mode in device.modes],
            "hvac_mode": HVACMode(device.state) if device.available else None,
            "target_temperature": device.temperature,
            "target_temperature_low": device.low,
            "target_temperature_high": device.high,
            "current_temperature": device.current_temperature,
        }

    async def async_turn_on(self) -> None:
        await self.obey(hvac_mode=next(mode for mode in self.hvac_modes if mode != HVACMode.OFF))

    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        await self.obey(hvac_mode=hvac_mode)

    async def async_set_temperature(self, **kwargs: Any) -> None:
        names = {
            "temperature": "target_temperature",
            "target_temp_low": "target_temperature_low",
            "target_temp_high": "target_temperature_high",
            "hvac_mode": "hvac_mode",
        }
        await self.obey(**{names[key]: value for key, value in kwargs.items() if key in names})


class WaterHeater(Simulated, WaterHeaterEntity):
    """A hot-water tank."""

    _attr_supported_features = (
        WaterHeaterEntityFeature.TARGET_TEMPERATURE | WaterHeaterEntityFeature.ON_OFF
    )

    def initial(self, device: Device) -> dict[str, Any]:
        return {
            "temperature_unit": self._unit,
            "current_operation": device.state,
            "target_temperature": device.temperature,
        }

    async def async_set_temperature(self, **kwargs: Any) -> None:
        await self.obey(target_temperature=kwargs["temperature"])

    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.obey(current_operation="on")

    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.obey(current_operation="off")


class Vacuum(Simulated, StateVacuumEntity):
    """A robot vacuum."""

    _attr_supported_features = (
        VacuumEntityFeature.STATE
        | VacuumEntityFeature.START
        | VacuumEntityFeature.STOP
        | VacuumEntityFeature.PAUSE
        | VacuumEntityFeature.RETURN_HOME
    )

    def initial(self, device: Device) -> dict[str, Any]:
        return {"activity": VacuumActivity(device.state) if device.available else None}

    async def async_start(self) -> None:
        await self.obey(activity=VacuumActivity.CLEANING)

    async def async_stop(self, **kwargs: Any) -> None:
        await self.obey(activity=VacuumActivity.IDLE)

    async def async_pause(self) -> None:
        await self.obey(activity=VacuumActivity.PAUSED)

    async def async_return_to_base(self, **kwargs: Any) -> None:
        is_far = self.quirks.travels and self.activity != VacuumActivity.DOCKED
        await self.obey(activity=VacuumActivity.RETURNING if is_far else VacuumActivity.DOCKED)


class Mower(Simulated, LawnMowerEntity):
    """A robot lawn mower."""

    _attr_supported_features = LawnMowerEntityFeature.START_MOWING | LawnMowerEntityFeature.DOCK

    def initial(self, device: Device) -> dict[str, Any]:
        return {"activity": LawnMowerActivity(device.state) if device.available else None}

    async def async_start_mowing(self) -> None:
        await self.obey(activity=LawnMowerActivity.MOWING)

    async def async_dock(self) -> None:
        await self.obey(activity=LawnMowerActivity.DOCKED)


class Scene(Simulated, scene.Scene):
    """A scene that turns its members on."""

    def initial(self, device: Device) -> dict[str, Any]:
        return {"is_activated": False}

    async def async_activate(self, **kwargs: Any) -> None:
        await self.obey(is_activated=True)
        if members := (self.extra_state_attributes or {}).get("entity_id"):
            await self.hass.services.async_call(
                "homeassistant", "turn_on", {"entity_id": members}, blocking=True
            )


class Sensor(Simulated, sensor.SensorEntity):
    """A fixed reading."""

    def initial(self, device: Device) -> dict[str, Any]:
        return {"native_value": device.state, "native_unit_of_measurement": device.unit}
