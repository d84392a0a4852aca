"""What a room's sensors and lights say about it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from ..entities import Device
from ..units import to_celsius


class Condition(StrEnum):
    """A fact about a room that can change a plan."""

    COLD = auto()
    HOT = auto()
    HUMID = auto()
    STALE = auto()
    SUNNY = auto()
    UNLIT = auto()


_COLD_BELOW, _HOT_ABOVE = 18.5, 25.0  # °C
_ABOVE = {
    "humidity": (65.0, Condition.HUMID),
    "carbon_dioxide": (1000.0, Condition.STALE),
    "pm25": (35.0, Condition.STALE),
    "illuminance": (600.0, Condition.SUNNY),
}
_AIR_RANGE = (5.0, 45.0)  # °C; a reading outside it is of a fridge, an oven or a processor


def sensed_conditions(devices: Sequence[Device], fahrenheit: bool) -> Iterator[Condition]:
    """Yield what the readings of one room's devices show."""
    temperatures = []
    chosen = {device.device_class for device in devices if device.area_sensor}
    for device in (own for own in devices if own.domain in ("climate", "sensor")):
        measured = "temperature" if device.domain == "climate" else device.device_class
        if measured in chosen and not device.area_sensor:
            continue
        if device.domain == "climate" and device.current_temperature is not None:
            temperatures.append(_celsius(device.current_temperature, fahrenheit))
        if device.domain != "sensor" or (value := device.number) is None:
            continue
        if device.device_class == "temperature":
            unit = device.unit
            temperatures.append(_celsius(value, unit.endswith("F") if unit else fahrenheit))
        elif (limit := _ABOVE.get(device.device_class or "")) and value > limit[0]:
            yield limit[1]
    if air := [t for t in temperatures if _AIR_RANGE[0] < t < _AIR_RANGE[1]]:
        mean = sum(air) / len(air)
        if mean < _COLD_BELOW:
            yield Condition.COLD
        elif mean > _HOT_ABOVE:
            yield Condition.HOT


def _celsius(value: float, fahrenheit: bool) -> float:
    return to_celsius(value) if fahrenheit else value
