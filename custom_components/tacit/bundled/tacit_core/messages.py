"""What is to be said, apart from any language: a key and typed arguments."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Message:
    """The key of a template in a locale's `replies.toml`, with its arguments."""

    key: str
    args: tuple[tuple[str, object], ...] = ()


def say(key: str, **args: object) -> Message:
    """Return a message. `render.renderer` lists the types that an argument can have."""
    return Message(key, tuple((k, tuple(v) if isinstance(v, list) else v) for k, v in args.items()))


@dataclass(frozen=True)
class Term:
    """An id such as a state, for which a table of the locale may have a word."""

    table: str
    name: str


@dataclass(frozen=True)
class RoomName:
    """A room, as something to name or pick."""

    name: str


@dataclass(frozen=True)
class Quantity:
    """A number, or a range up to `high`. The unit is a symbol, and ° alone is the home's scale."""

    number: float
    unit: str = ""
    high: float | None = None


@dataclass(frozen=True)
class Duration:
    """A length of time."""

    seconds: float


@dataclass(frozen=True)
class Omitted:
    """What the lists in some messages left out, as "and 5 more"."""

    messages: tuple[Message, ...]


@dataclass(frozen=True)
class Colour:
    """A hue from 0 to 360 and a saturation from 0 to 100."""

    hue: float
    saturation: float


# What an action sets. A text is a device's own option, a list item or words to search for.
Operand = Quantity | Colour | Message | str


@dataclass(frozen=True)
class Named:
    """A device as it is called: by a name or a kind, with its room if that is needed."""

    name: str | Term
    room: str | None = None
    is_title: bool = False  # as a scene's name is, which takes no article


@dataclass(frozen=True)
class Instruction:
    """All that is needed to word a step. With a `Named` device, it needs no home."""

    wording: str
    device: object
    value: tuple[Operand, ...] = ()
