"""The state that a question asks about, such as "open" or "below 20%"."""

from collections.abc import Callable
from dataclasses import dataclass

from ...language.numbers import numbers, tokens
from ...text import words
from ..devices import Device
from ..tables import STATES

_LOW_BATTERY = 20  # percent
_RESTING_ROBOT = ("idle", "paused", "error")


@dataclass(frozen=True)
class Asked:
    """A test of a device, its words, and the domains and classes that it best fits."""

    words: str
    holds: Callable[[Device], bool]
    fits: frozenset[str] = frozenset()

    def suits(self, device: Device) -> bool:
        """Return whether the words are usual for the device."""
        labels = {device.domain, f"{device.domain}.{device.device_class}"}
        return not self.fits or not self.fits.isdisjoint(labels)


def read_asked(text: str) -> Asked | None:
    """Return the test that some words make, or None if they make none that is known."""
    said, figures = set(words(text)), numbers(tokens(text))
    if figures or said & {"low", "flat", "dead"}:
        return _compared(text, said, figures[0] if figures else None)
    negated = "not" in said and "responding" not in said
    if "muted" in said:
        return Asked(text, lambda device: device.muted != negated, frozenset({"media_player"}))
    if state := next((s for s, group in STATES["exact"].items() if said & set(group)), None):
        return Asked(text, lambda device: (device.state == state) != negated)
    entry = next((entry for entry in STATES["asked"] if said & set(entry["words"])), None)
    if entry is None:
        return None
    return Asked(
        "not " * negated + entry["words"][0],
        lambda device: _is_known(device) and _is_active(device) == (entry["active"] != negated),
        frozenset(entry["fits"].split()),
    )


def _compared(text: str, said: set[str], limit: float | None) -> Asked:
    below = limit is None or not said.isdisjoint(STATES["comparisons"]["below"])
    above = not said.isdisjoint(STATES["comparisons"]["above"])
    mark = _LOW_BATTERY if limit is None else limit

    def holds(device: Device) -> bool:
        if device.domain == "binary_sensor":
            return device.active
        if (level := level_of(device)) is None:
            return False
        return level < mark if below else level > mark if above else abs(level - mark) < 0.5

    return Asked(text, holds)


def level_of(device: Device) -> float | None:
    """Return the one number that stands for a device's state."""
    levels = (
        device.number,
        device.current_temperature,
        device.temperature,
        device.brightness,
        device.percentage,
        device.position,
        device.volume,
    )
    return next((level for level in levels if level is not None), None)


def _is_known(device: Device) -> bool:
    return device.state not in ("unavailable", "unknown", "jammed")


def _is_active(device: Device) -> bool:
    if device.domain in ("vacuum", "lawn_mower") and device.state in _RESTING_ROBOT:
        return False
    return bool(device.number) if device.domain == "sensor" else device.active
