"""The state that a question asks about, such as "open" or "below 20%"."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..entities import Device
from ..frames import Frame
from ..locale import GRAMMAR, STATES
from ..messages import Message, Term, say
from ..text import words
from .cues import has
from .numbers import numbers, tokens

_LOW_BATTERY = 20  # percent
_RESTING_ROBOT = ("idle", "paused", "error")
_SHADES = STATES["shades"]
_AT_WORK = {"heat": "heating", "cool": "cooling"}

# Every word that a test can be made of.
STATE_WORDS = frozenset(
    {*_SHADES, *GRAMMAR["not"], *GRAMMAR["muted"], *GRAMMAR["in_comparisons"]}
).union(
    *(entry["words"] for entry in STATES["asked"]),
    *STATES["exact"].values(),
    *STATES["comparisons"].values(),
)


@dataclass(frozen=True)
class StateTest:
    """A test of a device, and the domains and classes that it best fits."""

    state: str | Message  # in the words that were said, or in the usual ones
    holds: Callable[[Device], bool]
    fits: frozenset[str] = frozenset()
    is_shown: Callable[[Device], bool] = lambda device: device.state != "unknown"

    def in_words_of(self, clause: Frame) -> "StateTest":
        """Return the test as a clause's speaker worded it, where it has only a gloss of that."""
        return (
            replace(self, state=clause.quote(self.state)) if isinstance(self.state, str) else self
        )

    def suits(self, device: Device) -> bool:
        """Return whether the words are usual for the device."""
        labels = {device.domain, f"{device.domain}.{device.device_class}"}
        return not self.fits or not self.fits.isdisjoint(labels)


def read_state_test(text: str) -> StateTest | None:
    """Return the test that some words make, or None if they make none that is known."""
    said, figures = set(words(text)), numbers(tokens(text))
    if figures or has(said, "run_down"):
        return _compared(text, said, figures[0] if figures else None)
    negated = has(said, "not") and not has(said, "responding")
    if has(said, "muted"):
        players = frozenset({"media_player"})
        return StateTest(
            text, lambda d: d.muted is (not negated), players, lambda d: d.muted is not None
        )
    if shade := next((_SHADES[word] for word in _SHADES if word in said), None):
        return StateTest(text, lambda d: _is_lit_within(d, *shade) != negated, frozenset({"light"}))
    state = next((s for s, group in STATES["exact"].items() if said & set(group)), None)
    if work := _AT_WORK.get(state or ""):  # its state is only its mode
        return StateTest(
            text,
            lambda device: (device.activity == work) != negated,
            is_shown=lambda device: device.activity is not None or not device.active,
        )
    if state:
        return StateTest(text, lambda device: (device.state == state) != negated)
    entry = next((entry for entry in STATES["asked"] if said & set(entry["words"])), None)
    if entry is None:
        return None
    return StateTest(
        say("state_not" if negated else "option", it=Term("states", entry["state"])),
        lambda device: _is_known(device) and _is_active(device) == (entry["active"] != negated),
        frozenset(entry["fits"].split()),
    )


def _is_lit_within(device: Device, low: float, high: float) -> bool:
    return device.active and low <= (device.brightness or 100) <= high


def _compared(text: str, said: set[str], limit: float | None) -> StateTest:
    below = limit is None or not said.isdisjoint(STATES["comparisons"]["below"])
    above = not said.isdisjoint(STATES["comparisons"]["above"])
    mark = _LOW_BATTERY if limit is None else limit

    def holds(device: Device) -> bool:
        if device.domain == "binary_sensor":
            return device.active != has(said, "not")
        if (level := level_of(device)) is None:
            return False
        meets = level < mark if below else level > mark if above else abs(level - mark) < 0.5
        return meets != has(said, "not")

    return StateTest(text, holds)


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
