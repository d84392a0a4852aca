"""A snapshot of a home, in the home's own units."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from sys import intern

ROUTINE_DOMAINS = frozenset({"scene", "script"})


class Ability(StrEnum):
    """Something that not every device of a domain can do."""

    TURN_ON = "turn_on"
    TURN_OFF = "turn_off"
    BRIGHTNESS = "brightness"
    COLOR_TEMP = "color_temp"
    COLOR = "color"
    SPEED = "speed"
    OPEN = "open"
    CLOSE = "close"
    TEMPERATURE = "temperature"
    PLAY = "play"
    PAUSE = "pause"
    NEXT = "next"
    VOLUME = "volume"
    VOLUME_STEP = "volume_step"
    MUTE = "mute"
    CLEAN = "clean"
    DOCK = "dock"
    STOP = "stop"
    PREVIOUS = "previous"
    POSITION = "position"
    TILT = "tilt"
    SLATS = "slats"  # opens and closes by tilting
    HUMIDITY = "humidity"
    RANGE = "range"
    SEARCH = "search"
    CLEAN_AREA = "clean_area"
    SHUFFLE = "shuffle"
    LOOP = "loop"
    SEEK = "seek"
    GROUP = "group"
    BOOK = "book"


class Label(StrEnum):
    """The household's own word on a device, which outweighs its kind."""

    SENSITIVE = "sensitive"
    HARMLESS = "harmless"


@dataclass(frozen=True)
class Choice:
    """A device's own words for a setting, such as its presets, and the one in force."""

    options: tuple[str, ...]
    chosen: str | None = None


@dataclass(frozen=True)
class Event:
    """A calendar entry. One that lasts all day starts on a date."""

    summary: str
    start: date | datetime


@dataclass(frozen=True)
class Forecast:
    """The weather of one day."""

    day: date
    condition: str
    high: float | None = None
    low: float | None = None
    rain: float | None = None  # percent


@dataclass(frozen=True)
class Record:
    """A state that an entity had, from a time on."""

    time: datetime
    state: str
    temperature: float | None = None  # that a thermostat or the weather gave
    is_idle: bool = False  # a thermostat was on, and had nothing to do


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Device:
    """One entity. Brightness, percentage, position and volume run from 0 to 100."""

    entity_id: str
    name: str
    state: str
    area: str | None = None
    aliases: tuple[str, ...] = ()
    device_class: str | None = None
    can: frozenset[Ability] = frozenset()
    exposed: bool = True  # an unexposed device is here only to judge the scenes that hold it
    permitted: bool = True  # the speaker may set it
    members: tuple[str, ...] | None = None
    unit: str | None = None
    brightness: float | None = None
    color_temp: float | None = None
    percentage: float | None = None
    percentage_step: float | None = None
    position: float | None = None
    volume: float | None = None
    muted: bool | None = False  # None if the player does not say
    modes: tuple[str, ...] = ()
    temperature: float | None = None
    current_temperature: float | None = None
    low: float | None = None
    high: float | None = None
    min_temp: float | None = None
    max_temp: float | None = None
    temp_step: float | None = None
    color: tuple[float, float] | None = None  # hue and saturation
    tilt: float | None = None
    humidity: float | None = None
    current_humidity: float | None = None
    limits: tuple[float, float] | None = None  # of a colour temperature, humidity or number
    step: float | None = None
    choices: Mapping[str, Choice] = field(default_factory=dict)
    title: str | None = None  # what is playing
    artist: str | None = None
    assumed: bool = False  # the state is a guess, so no command is needless
    label: Label | None = None
    kind: str | None = None  # that the household has given it, in place of the model's guess
    only_by_name: bool = False  # it is a device's setting, or a car's climate
    area_sensor: bool = False  # its area names it as its thermometer or hygrometer
    activity: str | None = None  # what a thermostat is doing, where its state is only its mode
    former_brightness: float | None = None  # of a light that is off
    mapped_areas: tuple[str, ...] = ()  # ids of the areas that a vacuum can find
    needs_code: tuple[str, ...] = ()  # of "arm" and "disarm", those that an alarm wants a code for
    model: str | None = None  # of the product, where that may say what the entity is for
    changed: datetime | None = None
    registry_id: str | None = None  # stays the same when the entity id changes
    user_id: str | None = None  # of a person
    fields: Mapping[str, bool] = field(default_factory=dict)  # a script's, and if each is required
    grouped: tuple[str, ...] = ()  # the players that a player plays with
    glosses: tuple[str, ...] = ()  # of the name and each alias, if some are in another language
    # These are fetched only for a sentence that needs them. None means not known.
    items: tuple[str, ...] | None = None
    events: tuple[Event, ...] | None = None
    forecast: tuple[Forecast, ...] | None = None
    history: tuple[Record, ...] | None = None  # oldest first
    changed_by: str | None = None  # a person's name
    domain: str = field(init=False, repr=False)  # the part of the entity id before the dot

    def __post_init__(self) -> None:
        """Work out the domain once: a large home's plans ask for it thousands of times."""
        object.__setattr__(self, "domain", intern(self.entity_id.partition(".")[0]))

    @property
    def names(self) -> tuple[str, ...]:
        """Return all that it is found by: the name, the aliases and their glosses."""
        return (self.name, *self.aliases, *self.glosses)

    @property
    def glossed_names(self) -> tuple[str, ...]:
        """Return the name and the aliases in the words of the core's tables."""
        return self.glosses or self.names

    @property
    def gloss(self) -> str:
        """Return the name in those words."""
        return self.glosses[0] if self.glosses else self.name

    @property
    def number(self) -> float | None:
        """Return the state, if it is a number."""
        try:
            value = float(self.state)
        except ValueError:
            return None
        return value if math.isfinite(value) else None

    @property
    def available(self) -> bool:
        """Return whether the device can be reached."""
        return self.state != "unavailable"

    @property
    def active(self) -> bool:
        """Return whether the device is on, open, unlocked or at work."""
        return self.state not in _AT_REST


_AT_REST = frozenset(
    {"off", "standby", "closed", "closing", "locked", "locking", "docked", "disarmed"}
    | {"unavailable", "unknown"}
)


@dataclass(frozen=True)
class Area:
    """A room or other part of the home."""

    name: str
    aliases: tuple[str, ...] = ()
    floor: str | None = None
    floor_aliases: tuple[str, ...] = ()
    level: int | None = None
    id: str | None = None
    glosses: tuple[str, ...] = ()  # of the name and each alias, in a home that has other languages

    @property
    def names(self) -> tuple[str, ...]:
        """Return all that it is found by."""
        return tuple(dict.fromkeys((self.name, *self.aliases, *self.glosses)))


@dataclass(frozen=True)
class Home:
    """What a plan is made from."""

    devices: tuple[Device, ...]
    areas: tuple[Area, ...] = ()
    fahrenheit: bool = False
    is_glossed: bool = False


class Daypart(StrEnum):
    """The parts of the day that get different plans."""

    MORNING = "morning"
    DAY = "day"
    EVENING = "evening"
    NIGHT = "night"

    @classmethod
    def at(cls, hour: int) -> "Daypart":
        """Return the part that a local hour falls in."""
        if hour < 5 or hour >= 23:
            return cls.NIGHT
        if hour < 10:
            return cls.MORNING
        return cls.DAY if hour < 18 else cls.EVENING
