"""What a capability is asked, and what it gives."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..entities import Daypart, Device
from ..frames import FALLING, RISING, Act, Amount, Value
from ..messages import Message
from .actions import Action, Call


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
    seconds: float | None = None  # how far to move in a track, or where to
    spared_areas: tuple[str, ...] = ()  # ids of the rooms that a robot is to keep out of

    @property
    def sign(self) -> int:
        """Return 1 for more, -1 for less, and 0 for an act with no direction."""
        return (self.act in RISING | {Act.OPEN}) - (self.act in FALLING | {Act.CLOSE})


class Occasion(NamedTuple):
    """What a goal's levels depend on, besides the device's own state."""

    kind: str
    daypart: Daypart
    fahrenheit: bool
    can_cool: bool = False
    is_room_climate: bool = False  # it keeps a room's air at a set-point


@dataclass(frozen=True)
class Query:
    """What a question wants to know of a device."""

    aspect: str | None = None
    units: tuple[str, ...] = ()  # that it names
    fahrenheit: bool = False


@dataclass(frozen=True)
class Capability:
    """One sort of thing that devices do. Each part gives nothing for what is not its own."""

    # Every action that a goal could want, and that is not already so.
    propose: Callable[[Device, Occasion], Iterable[Action]] = lambda *_: ()
    # The action for an order with no value, and for one of an order's values.
    command: Callable[[Device, Order], Action | None] = lambda *_: None
    set: Callable[[Device, Order, Value], Action | None] = lambda *_: None
    # What undoes one call, and the calls for all that a device had. It has its earlier state.
    invert: Callable[[Device, Call], Action | None] = lambda *_: None
    restore: Callable[[Device], Iterable[Call]] = lambda *_: ()
    # A fuller wording of the state, and the details that follow it.
    state: Callable[[Device, Query], Message | None] = lambda *_: None
    describe: Callable[[Device, Query], Iterable[Message]] = lambda *_: ()
