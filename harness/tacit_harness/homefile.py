"""Read a home from a YAML or JSON file. docs/command-line.md describes the format."""

import difflib
import math
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tacit_core.errors import TacitError
from tacit_core.home.devices import Ability, Area, Choice, Device, Home, Label
from tacit_core.text import phrase

from .documents import MAX_BYTES, parse
from .files import read_file

EXAMPLE = Path(__file__).parent / "data" / "example_home.yaml"
FORMAT_VERSION = "1"

_NUMBERS = (
    "brightness", "color_temp", "percentage", "percentage_step", "position", "volume",
    "temperature", "current_temperature", "low", "high", "min_temp", "max_temp", "temp_step",
    "humidity", "current_humidity", "tilt", "step",
)  # fmt: skip
_TEXTS = ("name", "area", "state", "device_class", "unit", "activity", "label")
_OTHERS = (
    "aliases", "can", "members", "modes", "exposed", "muted", "items", "assumed", "hs_color",
    "limits", "choices", "only_by_name", "area_sensor", "mapped_areas",
)  # fmt: skip
_UNREAD = ("color", "track", "broken")  # allowed, but no plan depends on them
_FAHRENHEIT = {"metric": False, "us": True}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_EMPTY = ("", "null", "~")
_RESTING = {"cover": "closed", "valve": "closed", "lock": "locked", "vacuum": "docked"}
# What a device does not have unless the file says so.
_UNUSUAL = frozenset(
    {
        Ability.BRIGHTNESS,
        Ability.COLOR_TEMP,
        Ability.COLOR,
        Ability.TILT,
        Ability.SLATS,
        Ability.RANGE,
        Ability.HUMIDITY,
        Ability.SEARCH,
        Ability.CLEAN_AREA,
    }
)


def read_home(path: Path) -> Home:
    """Return the home in a file, or say what is wrong with the file."""
    try:
        return _home(parse(read_file(path, MAX_BYTES)))
    except ValueError as error:
        raise TacitError(f"{path} is not a valid home: {' '.join(str(error).split())}") from error


def find_area(home: Home, name: str) -> str:
    """Return the area that a person means, however they typed it."""
    for area in home.areas:
        if phrase(area.name) == phrase(name):
            return area.name
    rooms = ", ".join(area.name for area in home.areas) or "none"
    raise TacitError(f"This home has no room called {name!r}. Its rooms: {rooms}.")


def _home(document: Any) -> Home:
    top = _fields(document or {}, "the file", ("version", "units", "areas", "entities"))
    version = _text(top.get("version", FORMAT_VERSION), "version")
    if version.removesuffix(".0") != FORMAT_VERSION:
        raise ValueError(f"it has format {version}, and this release reads {FORMAT_VERSION}")
    if "entities" not in top:  # `entities: {}` is a home with nothing in it
        raise ValueError("it has no 'entities'")
    fahrenheit = _FAHRENHEIT[_choice(top.get("units", "metric"), "units", _FAHRENHEIT)]
    listed = top.get("areas", {})
    floors = listed if isinstance(listed, dict) else dict.fromkeys(_list(listed, "areas"), "")
    areas = {phrase(name): _area(name, entry) for name, entry in floors.items()}
    entities = _mapping(top["entities"], "entities")
    devices = tuple(_device(entity_id, entry, areas) for entity_id, entry in entities.items())
    return Home(devices, tuple(areas.values()), fahrenheit)


def _area(name: str, entry: Any) -> Area:
    """Return an area from its floor alone, or from its keys."""
    keys = ("floor", "aliases", "floor_aliases", "level", "id")
    given = _fields(entry if isinstance(entry, dict) else {"floor": entry}, name, keys)
    values: dict[str, Any] = {k: _value(k, value, f"{k} of {name}") for k, value in given.items()}
    return Area(name, **values)


def _device(entity_id: str, entry: Any, areas: dict[str, Area]) -> Device:
    """Return one entity, adding its area to `areas` if that is new."""
    entity_id = entity_id.strip().lower()
    if not re.fullmatch(r"\w+\.\w+", entity_id):
        raise ValueError(f"{entity_id!r} is not an entity id such as light.kitchen")
    domain, _, slug = entity_id.partition(".")
    given = _fields(entry, entity_id, (*_TEXTS, *_NUMBERS, *_OTHERS, *_UNREAD))
    values: dict[str, Any] = {
        "name": slug.replace("_", " "),
        "state": _RESTING.get(domain, "off"),
        "can": frozenset() if domain == "light" else frozenset(Ability) - _UNUSUAL,
        "items": () if domain == "todo" else None,
        "modes": ("off", "heat", "cool") if domain == "climate" else (),
    }
    for key, value in given.items():
        if key not in _UNREAD:
            values[key.removeprefix("hs_")] = _value(key, value, f"{key} of {entity_id}")
    if "state" not in given and values.get("position"):
        values["state"] = "open"
    if domain == "climate":
        modes = {"hvac_mode": Choice(values["modes"], values["state"])}
        values["choices"] = modes | values.get("choices", {})
    if area := values.get("area"):
        values["area"] = areas.setdefault(phrase(area), Area(area)).name
    return Device(entity_id, **values)


def _value(key: str, value: Any, what: str) -> object:
    if key in _NUMBERS:
        return _number(value, what)
    match key:
        case "name" | "area" | "unit" | "floor" | "id":
            return _text(value, what)
        case "label":
            return Label(_choice(value, what, Label))
        case "state" | "device_class" | "activity":
            return _text(value, what).lower()
        case "muted" if value == "unknown":
            return None
        case "exposed" | "muted" | "assumed" | "only_by_name" | "area_sensor":
            return _FLAGS[_choice(value, what, _FLAGS)]
        case "can":
            return frozenset(Ability(_choice(item, what, Ability)) for item in _list(value, what))
        case "aliases" | "floor_aliases" | "items" | "mapped_areas":
            return _list(value, what)
        case "level":
            return round(_number(value, what))
        case "hs_color" | "limits":
            if len(pair := _list(value, what)) != 2:
                raise ValueError(f"{what} must be two numbers, such as [30, 100]")
            return tuple(_number(item, what) for item in pair)
        case "choices":
            return {name: _options(item, what) for name, item in _mapping(value, what).items()}
    return tuple(item.lower() for item in _list(value, what))


def _options(value: Any, what: str) -> Choice:
    given = _fields(value, what, ("options", "chosen"))
    chosen = _text(given["chosen"], what) if "chosen" in given else None
    return Choice(_list(given.get("options", []), what), chosen)


def _fields(value: Any, what: str, allowed: Iterable[str]) -> dict[str, Any]:
    items = _mapping(value, what).items()
    fields = {_choice(key, f"a key of {what}", allowed): item for key, item in items}
    return {key: item for key, item in fields.items() if item not in _EMPTY}


def _mapping(value: Any, what: str) -> Mapping[str, Any]:
    if value not in _EMPTY and not isinstance(value, dict):
        raise ValueError(f"{what} must hold 'key: value' lines")
    return value if isinstance(value, dict) else {}


def _list(value: Any, what: str) -> tuple[str, ...]:
    return tuple(_text(item, what) for item in (value if isinstance(value, list) else [value]))


def _text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{what} must be plain text")
    return " ".join(value.split())


def _choice(value: Any, what: str, allowed: Iterable[str]) -> str:
    word, options = _text(value, what).lower(), list(allowed)
    if word not in options:
        hint = " or ".join(difflib.get_close_matches(word[:100], options, 1) or options)
        raise ValueError(f"{what} is {word[:100]!r}; use {hint}")
    return word


def _number(value: Any, what: str) -> float:
    text = _text(value, what).lower()
    if not re.fullmatch(r"[-+]?\d+(\.\d+)?(e[-+]?\d+)?", text) or not math.isfinite(float(text)):
        raise ValueError(f"{what} is {text[:100]!r}; use a plain number such as 21.5")
    return float(text)
