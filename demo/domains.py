"""Which simulated entity stands for a device."""

from homeassistant.const import UnitOfTemperature

from tacit_core.entities import Device

from . import entities, players, records
from .entities import Simulated

BY_DOMAIN: dict[str, type[Simulated]] = {
    "alarm_control_panel": entities.Alarm,
    "binary_sensor": entities.BinarySensor,
    "calendar": records.Calendar,
    "climate": entities.Climate,
    "cover": entities.Cover,
    "fan": entities.Fan,
    "humidifier": entities.Humidifier,
    "lawn_mower": entities.Mower,
    "light": entities.Light,
    "lock": entities.Lock,
    "media_player": players.Player,
    "person": records.Person,
    "scene": entities.Scene,
    "sensor": entities.Sensor,
    "switch": entities.Switch,
    "todo": records.TodoList,
    "vacuum": entities.Vacuum,
    "valve": entities.Valve,
    "water_heater": entities.WaterHeater,
}


def simulate(device: Device, unit: UnitOfTemperature) -> Simulated:
    """Return the entity that stands for a device."""
    is_group = device.domain == "light" and device.members
    return (entities.LightGroup if is_group else BY_DOMAIN[device.domain])(device, unit)
