"""Convert between units."""

from collections.abc import Sequence

from .messages import Quantity

FAHRENHEIT_PER_DEGREE = 1.8
SCALES = ("°C", "°F")


def to_fahrenheit(celsius: float) -> float:
    """Return a temperature in degrees Fahrenheit."""
    return celsius * FAHRENHEIT_PER_DEGREE + 32


def to_celsius(fahrenheit: float) -> float:
    """Return a temperature in degrees Celsius."""
    return (fahrenheit - 32) / FAHRENHEIT_PER_DEGREE


# Units that convert into one another, with the size of each.
_FAMILIES: tuple[dict[str, float], ...] = (
    {"W": 1, "kW": 1000},
    {"Wh": 1, "kWh": 1000},
    {"mm": 0.001, "cm": 0.01, "m": 1, "km": 1000, "in": 0.0254, "ft": 0.3048, "mi": 1609.344},
    {"m/s": 1, "km/h": 0.277778, "mph": 0.44704, "kn": 0.514444},
    {"L": 1, "m³": 1000, "gal": 3.785412, "ft³": 28.316847},
    {"hPa": 1, "mbar": 1, "bar": 1000, "kPa": 10, "psi": 68.947573, "inHg": 33.863886},
    {"g": 1, "kg": 1000, "lb": 453.59237},
)


def converted(number: float, unit: str | None, wanted: Sequence[str]) -> Quantity:
    """Return a reading in the first of some units that it converts to, or else in its own."""
    if unit in SCALES:
        scale = next((symbol for symbol in wanted if symbol in SCALES), None)
        if scale not in (None, unit):
            number = to_fahrenheit(number) if scale == "°F" else to_celsius(number)
        return Quantity(round(number, 1), scale or "°")
    sizes = next((family for family in _FAMILIES if unit in family), {})
    if unit and (new := next((symbol for symbol in wanted if symbol in sizes), None)):
        return Quantity(number * sizes[unit] / sizes[new], new)
    return Quantity(number, unit or "")
