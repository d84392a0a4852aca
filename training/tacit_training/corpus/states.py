"""Give generated devices abilities and a state."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tacit_core.entities import Ability, Daypart, Device
from tacit_core.units import to_fahrenheit

_ALWAYS_ON = {"fridge", "network", "essential", "water_main", "gas_valve", "water_heater"}
_CLASSES = {"blind": "blind", "garage_door": "garage", "gate": "gate", "window": "window"} | {
    kind: kind for kind in ("awning", "tv", "speaker", "humidifier", "dehumidifier")
}
_LIGHTS = (
    (),
    (Ability.BRIGHTNESS,),
    (Ability.BRIGHTNESS, Ability.COLOR_TEMP),
    (Ability.BRIGHTNESS, Ability.COLOR_TEMP, Ability.COLOR),
)
_EVERYTHING = frozenset(Ability) - frozenset(_LIGHTS[-1])


@dataclass(frozen=True)
class Moment:
    """The circumstances that one home's devices share."""

    rng: random.Random
    daypart: Daypart
    fahrenheit: bool
    busy: float  # the share of devices that are on

    def degrees(self, celsius: float) -> float:
        """Return a temperature in the home's units."""
        return round(to_fahrenheit(celsius)) if self.fahrenheit else celsius


def random_device(blank: Device, kind: str, moment: Moment) -> Device:
    """Return the device in a random state."""
    rng = moment.rng
    on = rng.random() < (0.85 if kind in _ALWAYS_ON else moment.busy)
    device = replace(blank, state="on" if on else "off", can=_EVERYTHING)
    if blank.domain in ("cover", "media_player", "humidifier") and rng.random() < 0.75:
        device = replace(device, device_class=_CLASSES.get(kind))
    match blank.domain:
        case "light":
            return replace(
                device,
                can=frozenset(rng.choice(_LIGHTS)),
                brightness=rng.choice([10, 25, 40, 60, 80, 100, 100, 100]),
                color_temp=rng.choice([2700, 3500, 4000, 5500]),
            )
        case "fan":
            can = _EVERYTHING - {Ability.SPEED} if rng.random() < 0.2 else _EVERYTHING
            return replace(device, can=can, percentage=on * rng.choice([33, 66, 100]))
        case "cover" | "valve":
            position = rng.choice([0, 0, 50, 100, 100, 100]) if kind == "blind" else 100 * on
            return replace(device, state="open" if position else "closed", position=position)
        case "media_player":
            state = rng.choice(["playing"] * 4 + ["on", "paused"] if on else ["off", "idle"])
            return replace(device, state=state, volume=40, muted=on and rng.random() < 0.08)
        case "lock":
            return replace(device, state="unlocked" if on else "locked")
        case "vacuum":
            return replace(device, state="cleaning" if on else "docked")
        case "water_heater":
            return replace(device, temperature=moment.degrees(rng.choice([45, 50, 55, 60])))
        case "climate":
            return _climate(device, kind, moment)
    return device


def _climate(device: Device, kind: str, moment: Moment) -> Device:
    rng = moment.rng
    cools = kind == "air_conditioner" or (kind == "thermostat" and rng.random() < 0.5)
    modes = ("off", "heat", "cool") if cools else ("off", "heat")
    return replace(
        device,
        state=rng.choice([*modes, "cool" if kind == "air_conditioner" else "heat"]),
        modes=modes,
        temperature=moment.degrees(rng.randint(16, 24)),
        current_temperature=moment.degrees(rng.choice([16, 18, 19, 20, 21, 22, 24, 28])),
    )


def random_sensors(area: str, moment: Moment) -> Iterator[Device]:
    """Yield a few sensors for a room."""
    rng = moment.rng
    daylight = moment.daypart in (Daypart.MORNING, Daypart.DAY)
    readings = {
        "temperature": moment.degrees(rng.choice([15, 16, 21, 22, 28, 29])),
        "humidity": rng.choice([45, 80]),
        "carbon_dioxide": rng.choice([500, 1400]),
        "illuminance": rng.choice([20, 2000]) if daylight else 20,
    }
    for device_class, value in readings.items():
        if rng.random() < 0.5:
            entity_id = f"sensor.{device_class}_{rng.getrandbits(32)}"
            yield Device(entity_id, device_class, str(value), area, device_class=device_class)
