"""What a command wants of each of its devices."""

from dataclasses import dataclass

from ..frames import FALLING, RISING, Act
from ..understand.values import Amount, Value


@dataclass(frozen=True)
class Order:
    """An act with its values."""

    act: Act
    values: tuple[Value, ...] = ()
    amount: Amount | None = None
    aspect: str | None = None
    side: str | None = None  # "heat" or "cool", where the noun says which
    items: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()  # ids of the rooms that a robot is sent to
    fahrenheit: bool = False
    only_less: bool = False  # it asks for less light, so it lights nothing
    complains: bool = False  # of the cold or the heat, so a setback is not enough
    spared_areas: tuple[str, ...] = ()  # ids of the rooms that a robot is to keep out of

    @property
    def sign(self) -> int:
        """Return 1 for more, -1 for less, and 0 for an act with no direction."""
        return (self.act in RISING | {Act.OPEN}) - (self.act in FALLING | {Act.CLOSE})
