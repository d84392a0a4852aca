"""Convert between the two scales of temperature."""

FAHRENHEIT_PER_DEGREE = 1.8


def to_fahrenheit(celsius: float) -> float:
    """Return a temperature in degrees Fahrenheit."""
    return celsius * FAHRENHEIT_PER_DEGREE + 32


def to_celsius(fahrenheit: float) -> float:
    """Return a temperature in degrees Celsius."""
    return (fahrenheit - 32) / FAHRENHEIT_PER_DEGREE
