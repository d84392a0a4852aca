"""Put a device's state into words."""

from collections.abc import Sequence

from ..entities import Device
from ..locale import QUANTITIES, STATES
from ..render.renderer import Voice
from ..render.speech import figure, join, sentence
from ..text import phrase
from ..units import to_celsius, to_fahrenheit

_UNITS = {
    symbol: (family, entry[0], entry[1:])
    for family, units in STATES["units"].items()
    for symbol, entry in units.items()
}
_DEGREES = {"°C": (" celsius ", " centigrade ", " c "), "°F": (" fahrenheit ", " f ")}


def is_are(devices: Sequence[Device], voice: Voice) -> str:
    """Return some devices as the subject of "is" or "are"."""
    names = voice.several(devices)
    plural = len(devices) > 1 or (names.endswith("s") and not names.endswith(("ss", "us", "as")))
    return f"{names} {'are' if plural else 'is'}"


def unavailable(devices: Sequence[Device], voice: Voice) -> str:
    """Return the sentence that says so of some devices."""
    return sentence(f"{is_are(devices, voice)} unavailable")


def plain_state(device: Device) -> str:
    """Return the state alone, as it follows "is"."""
    if device.domain == "binary_sensor" and device.state in ("on", "off"):
        return str(STATES["binary"].get(device.device_class, ("off", "on"))[device.active])
    if device.domain == "person" and device.state not in (
        "home",
        "not_home",
        "unknown",
        "unavailable",
    ):
        return f"at {device.state}"
    if device.domain == "climate" and device.active and device.activity:
        is_idle = device.activity in ("idle", "off")
        return (
            f"{STATES['spoken'].get(device.state, 'on')} but idle" if is_idle else device.activity
        )
    return str(STATES["spoken"].get(device.state, device.state.replace("_", " ")))


def full_state(device: Device, aspect: str | None, wanted: str, fahrenheit: bool) -> str:
    """Return the state with its level. `wanted` may name a unit."""
    state = plain_state(device)
    if not device.available:
        return state
    if (number := device.number) is not None and device.domain != "todo":
        return quantity(number, device.unit, wanted)
    if device.domain in ("climate", "water_heater", "humidifier", "weather"):
        return _conditioned(device, aspect, wanted, fahrenheit)
    details = []
    if device.domain == "media_player":
        state += f" {device.title}" if device.title and device.state == "playing" else ""
        details = ["muted"] * bool(device.muted)
        if device.volume is not None and (device.active or aspect == "volume"):
            details.append(f"at {device.volume:.0f}% volume")
    elif device.active and device.position is not None and device.position < 100:
        state = f"{device.position:.0f}% open"
    elif device.active and aspect == "position" and device.position is not None:
        state = "100% open"
    elif device.active and (level := device.brightness or device.percentage):
        state += f" at {level:.0f}%"
    if aspect == "tone" and device.active and device.color_temp:
        details.append(f"at {device.color_temp:.0f} kelvin")
    elif aspect == "tone" and device.active and device.color:
        details.append(f"in {_colour_name(*device.color)}")
    if aspect == "mode":
        details += [f"set to {c.chosen}" for c in device.choices.values() if c.chosen]
    return ", ".join([state, *details])


def quantity(number: float, unit: str | None, wanted: str = "") -> str:
    """Return a reading, in the unit that `wanted` names if it can be converted."""
    said = phrase(wanted)
    if unit in _DEGREES:
        asked = next((u for u, names in _DEGREES.items() if any(n in said for n in names)), None)
        if asked not in (None, unit):
            number = to_fahrenheit(number) if asked == "°F" else to_celsius(number)
        name = _DEGREES[asked][0].title().rstrip() if asked else ""
        return f"{figure(round(number, 1))} degrees{name}"
    if unit not in _UNITS:
        return f"{figure(number)}{'' if unit in (None, '%') else ' '}{unit or ''}"
    family, size, names = _UNITS[unit]
    hits = [
        (len(n), s, all_)
        for f, s, all_ in _UNITS.values()
        for n in all_
        if f == family and f" {n} " in said
    ]
    _, new_size, names = max(hits, default=(0, size, names))
    return f"{figure(number * size / new_size)} {names[0]}"


def set_point(device: Device, wanted: str, fahrenheit: bool) -> str | None:
    """Return what a thermostat is set to."""
    unit = "°F" if fahrenheit else "°C"
    if device.temperature is not None:
        return quantity(device.temperature, unit, wanted)
    if device.low is not None and device.high is not None:
        low = quantity(device.low, unit, wanted).partition(" ")[0]
        return f"between {low} and {quantity(device.high, unit, wanted)}"
    return None


def room_temperature(device: Device, wanted: str, fahrenheit: bool) -> str | None:
    """Return what a thermostat's own thermometer reads."""
    if device.current_temperature is None or not device.available:
        return None
    return quantity(
        device.current_temperature, device.unit or ("°F" if fahrenheit else "°C"), wanted
    )


def _conditioned(device: Device, aspect: str | None, wanted: str, fahrenheit: bool) -> str:
    parts = [plain_state(device)]
    if aspect == "humidity" or device.domain == "humidifier":
        target, now = (
            h and f"{figure(h)}% humidity" for h in (device.humidity, device.current_humidity)
        )
    else:
        target, now = (read(device, wanted, fahrenheit) for read in (set_point, room_temperature))
    return join([*parts, *[f"set to {target}"] * bool(target), *[f"reading {now}"] * bool(now)])


def _colour_name(hue: float, saturation: float) -> str:
    def distance(name: str) -> float:
        known_hue, known_saturation = QUANTITIES["colours"][name]
        return float(
            abs((hue - known_hue + 180) % 360 - 180) + abs(saturation - known_saturation) / 3
        )

    return "white" if saturation < 15 else str(min(QUANTITIES["colours"], key=distance))
