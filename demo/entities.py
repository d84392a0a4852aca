"""Simulated devices on Home Assistant's own entity classes."""

from dataclasses import replace
from typing import Any

from homeassistant.components import (
    binary_sensor,
    cover,
    fan,
    light,
    lock,
    scene,
    sensor,
    switch,
    todo,
)
from homeassistant.components.climate import ClimateEntity
from homeassistant.components.climate.const import ClimateEntityFeature, HVACMode
from homeassistant.components.humidifier import HumidifierEntity
from homeassistant.components.lawn_mower import LawnMowerEntity
from homeassistant.components.lawn_mower.const import LawnMowerActivity, LawnMowerEntityFeature
from homeassistant.components.light.const import ColorMode
from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.const import MediaPlayerEntityFeature, MediaPlayerState
from homeassistant.components.vacuum import StateVacuumEntity
from homeassistant.components.vacuum.const import VacuumActivity, VacuumEntityFeature
from homeassistant.components.valve.const import ValveEntityFeature
from homeassistant.components.valve.entity import ValveEntity
from homeassistant.components.water_heater import WaterHeaterEntity, WaterHeaterEntityFeature
from homeassistant.const import UnitOfTemperature
from homeassistant.helpers.entity import Entity

from tacit_core.home.devices import Ability, Device


class Simulated(Entity):
    """Starts as a device of a home file describes it."""

    _attr_should_poll = False

    def __init__(self, device: Device, unit: UnitOfTemperature) -> None:
        self.entity_id = self._attr_unique_id = device.entity_id
        self._unit = unit
        self._assign(
            name=device.name,
            device_class=device.device_class,
            available=device.available,
            **self.initial(device),
        )
        if device.members is not None:
            self._attr_extra_state_attributes = {"entity_id": list(device.members)}

    def initial(self, device: Device) -> dict[str, Any]:
        """Return the first values of the `_attr_` attributes."""
        return {}

    def change(self, **values: Any) -> None:
        """Set `_attr_` attributes and publish the state."""
        self._assign(**values)
        self.async_write_ha_state()

    def _assign(self, **values: Any) -> None:
        for name, value in values.items():
            setattr(self, f"_attr_{name}", value)


class OnOff(Simulated):
    """Something that switches."""

    def initial(self, device: Device) -> dict[str, Any]:
        return {"is_on": device.active}

    async def async_turn_on(self, **kwargs: Any) -> None:
        self.change(is_on=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.change(is_on=False)


class Switch(OnOff, switch.SwitchEntity):
    """A plug."""


class BinarySensor(OnOff, binary_sensor.BinarySensorEntity):
    """A contact or motion sensor."""


class Humidifier(OnOff, HumidifierEntity):
    """A humidifier."""

    def initial(self, device: Device) -> dict[str, Any]:
        return super().initial(device) | {"target_humidity": device.humidity or 50}

    async def async_set_humidity(self, humidity: int) -> None:
        self.change(target_humidity=humidity)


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
        }

    async def async_turn_on(self, **kwargs: Any) -> None:
        if "hs_color" in kwargs:
            kwargs["color_mode"] = ColorMode.HS
        elif "color_temp_kelvin" in kwargs:
            kwargs["color_mode"] = ColorMode.COLOR_TEMP
        self.change(is_on=True, **kwargs)


class Fan(Simulated, fan.FanEntity):
    """A fan with speeds."""

    _attr_supported_features = fan.FanEntityFeature.SET_SPEED | (
        fan.FanEntityFeature.TURN_ON | fan.FanEntityFeature.TURN_OFF
    )

    def initial(self, device: Device) -> dict[str, Any]:
        return {"percentage": round(device.percentage or 100) * device.active}

    async def async_set_percentage(self, percentage: int) -> None:
        self.change(percentage=percentage)

    async def async_turn_on(
        self, percentage: int | None = None, preset_mode: str | None = None, **kwargs: Any
    ) -> None:
        self.change(percentage=percentage or self.percentage or 100)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.change(percentage=0)


class Cover(Simulated, cover.CoverEntity):
    """A blind or door."""

    def initial(self, device: Device) -> dict[str, Any]:
        position = round(device.position or 100) * device.active
        return {"current_cover_position": position, "is_closed": not position}

    async def async_set_cover_position(self, **kwargs: Any) -> None:
        self.change(current_cover_position=kwargs["position"], is_closed=not kwargs["position"])

    async def async_open_cover(self, **kwargs: Any) -> None:
        await self.async_set_cover_position(position=100)

    async def async_close_cover(self, **kwargs: Any) -> None:
        await self.async_set_cover_position(position=0)


class Valve(Simulated, ValveEntity):
    """A valve."""

    _attr_supported_features = ValveEntityFeature.OPEN | ValveEntityFeature.CLOSE
    _attr_reports_position = False

    def initial(self, device: Device) -> dict[str, Any]:
        return {"is_closed": not device.active}

    async def async_open_valve(self) -> None:
        self.change(is_closed=False)

    async def async_close_valve(self) -> None:
        self.change(is_closed=True)


class Lock(Simulated, lock.LockEntity):
    """A lock."""

    def initial(self, device: Device) -> dict[str, Any]:
        return {"is_locked": not device.active}

    async def async_lock(self, **kwargs: Any) -> None:
        self.change(is_locked=True)

    async def async_unlock(self, **kwargs: Any) -> None:
        self.change(is_locked=False)


class TodoList(Simulated, todo.TodoListEntity):
    """A list whose items are their own ids."""

    _attr_supported_features = (
        todo.TodoListEntityFeature.CREATE_TODO_ITEM
        | todo.TodoListEntityFeature.UPDATE_TODO_ITEM
        | todo.TodoListEntityFeature.DELETE_TODO_ITEM
    )

    def initial(self, device: Device) -> dict[str, Any]:
        status = todo.TodoItemStatus.NEEDS_ACTION
        return {"todo_items": [todo.TodoItem(item, item, status) for item in device.items or ()]}

    async def async_create_todo_item(self, item: todo.TodoItem) -> None:
        self.change(todo_items=[*(self.todo_items or ()), replace(item, uid=item.summary)])

    async def async_update_todo_item(self, item: todo.TodoItem) -> None:
        self.change(todo_items=[item if i.uid == item.uid else i for i in self.todo_items or ()])

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        self.change(todo_items=[item for item in self.todo_items or () if item.uid not in uids])


class Climate(Simulated, ClimateEntity):
    """A thermostat with one set-point."""

    _attr_supported_features = ClimateEntityFeature.TARGET_TEMPERATURE

    def initial(self, device: Device) -> dict[str, Any]:
        return {
            "temperature_unit": self._unit,
            "hvac_modes": [HVACMode(mode) for mode in device.modes],
            "hvac_mode": HVACMode(device.state) if device.available else None,
            "target_temperature": device.temperature,
            "current_temperature": device.current_temperature,
        }

    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        self.change(hvac_mode=hvac_mode)

    async def async_set_temperature(self, **kwargs: Any) -> None:
        self.change(target_temperature=kwargs["temperature"])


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
        self.change(target_temperature=kwargs["temperature"])

    async def async_turn_on(self, **kwargs: Any) -> None:
        self.change(current_operation="on")

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.change(current_operation="off")


class Player(Simulated, MediaPlayerEntity):
    """A television or speaker."""

    _attr_supported_features = (
        MediaPlayerEntityFeature.TURN_ON
        | MediaPlayerEntityFeature.TURN_OFF
        | MediaPlayerEntityFeature.PLAY
        | MediaPlayerEntityFeature.PAUSE
        | MediaPlayerEntityFeature.VOLUME_SET
        | MediaPlayerEntityFeature.VOLUME_MUTE
        | MediaPlayerEntityFeature.NEXT_TRACK
        | MediaPlayerEntityFeature.PREVIOUS_TRACK
    )

    def initial(self, device: Device) -> dict[str, Any]:
        return {
            "state": MediaPlayerState(device.state) if device.available else None,
            "volume_level": (device.volume or 0) / 100,
            "is_volume_muted": device.muted,
            "media_track": 2,
        }

    async def async_turn_on(self) -> None:
        self.change(state=MediaPlayerState.ON)

    async def async_turn_off(self) -> None:
        self.change(state=MediaPlayerState.OFF)

    async def async_media_play(self) -> None:
        self.change(state=MediaPlayerState.PLAYING)

    async def async_media_pause(self) -> None:
        self.change(state=MediaPlayerState.PAUSED)

    async def async_media_next_track(self) -> None:
        self.change(media_track=(self.media_track or 0) + 1)

    async def async_media_previous_track(self) -> None:
        self.change(media_track=(self.media_track or 0) - 1)

    async def async_set_volume_level(self, volume: float) -> None:
        self.change(volume_level=volume)

    async def async_mute_volume(self, mute: bool) -> None:
        self.change(is_volume_muted=mute)


class Vacuum(Simulated, StateVacuumEntity):
    """A robot vacuum."""

    _attr_supported_features = (
        VacuumEntityFeature.STATE | VacuumEntityFeature.START | VacuumEntityFeature.RETURN_HOME
    )

    def initial(self, device: Device) -> dict[str, Any]:
        return {"activity": VacuumActivity(device.state) if device.available else None}

    async def async_start(self) -> None:
        self.change(activity=VacuumActivity.CLEANING)

    async def async_return_to_base(self, **kwargs: Any) -> None:
        self.change(activity=VacuumActivity.DOCKED)


class Mower(Simulated, LawnMowerEntity):
    """A robot lawn mower."""

    _attr_supported_features = LawnMowerEntityFeature.START_MOWING | LawnMowerEntityFeature.DOCK

    def initial(self, device: Device) -> dict[str, Any]:
        return {"activity": LawnMowerActivity(device.state) if device.available else None}

    async def async_start_mowing(self) -> None:
        self.change(activity=LawnMowerActivity.MOWING)

    async def async_dock(self) -> None:
        self.change(activity=LawnMowerActivity.DOCKED)


class Scene(Simulated, scene.Scene):
    """A scene that turns its members on."""

    async def async_activate(self, **kwargs: Any) -> None:
        if members := (self.extra_state_attributes or {}).get("entity_id"):
            await self.hass.services.async_call(
                "homeassistant", "turn_on", {"entity_id": members}, blocking=True
            )


class Sensor(Simulated, sensor.SensorEntity):
    """A fixed reading."""

    def initial(self, device: Device) -> dict[str, Any]:
        return {"native_value": device.state, "native_unit_of_measurement": device.unit}


BY_DOMAIN: dict[str, type[Simulated]] = {
    "binary_sensor": BinarySensor,
    "climate": Climate,
    "cover": Cover,
    "fan": Fan,
    "humidifier": Humidifier,
    "lawn_mower": Mower,
    "light": Light,
    "lock": Lock,
    "media_player": Player,
    "scene": Scene,
    "sensor": Sensor,
    "switch": Switch,
    "todo": TodoList,
    "vacuum": Vacuum,
    "valve": Valve,
    "water_heater": WaterHeater,
}
