"""What levels depend on, besides the device's own state."""

from dataclasses import dataclass

from ..entities import Daypart


@dataclass(frozen=True)
class Occasion:
    """The device's kind, the time of day and the home's units."""

    kind: str
    daypart: Daypart
    fahrenheit: bool
