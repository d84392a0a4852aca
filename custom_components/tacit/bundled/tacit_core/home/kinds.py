"""What an entity can be, and which kinds are sensitive."""

from functools import cache
from pathlib import Path

from ..capabilities.contract import Occasion
from ..entities import Daypart
from ..text import read_table

KINDS = read_table(Path(__file__).with_name("kinds.toml"))


@cache
def occasion_of(kind: str, daypart: Daypart, fahrenheit: bool) -> Occasion:
    """Return what the capabilities need to know of a kind of device at a time of day."""
    groups = KINDS["groups"]
    return Occasion(
        kind, daypart, fahrenheit, kind in groups["can_cool"], kind in groups["room_climate"]
    )
