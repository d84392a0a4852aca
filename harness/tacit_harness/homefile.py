"""Read a home from a YAML or JSON file. docs/command-line.md describes the format."""

import re
from pathlib import Path
from typing import Any

from tacit_core.entities import Ability, Area, Choice, Device, Home, Label
from tacit_core.errors import TacitError
from tacit_core.home.naming import DEVICE_KINDS
from tacit_core.text import phrase

from .documents import MAX_BYTES, parse
from .fields import as_choice, as_fields, as_flag, as_list, as_mapping, as_number, as_text
from .files import read_file

EXAMPLE = Path(__file__).parent / "data" / "example_home.yaml"
FORMAT_VERSION = "1"

_NUMBERS = (
    "brightness", "color_temp", "percentage", "percentage_step", "position", "volume",
    "temperature", "current_temperature", "low", "high", "min_temp", "max_temp", "temp_step",
    "humidity", "current_humidity", "tilt", "step",
)  # fmt: skip
_TEXTS = ("name", "area", "state", "device_class", "unit", "activity", "label", "model", "kind")
_OTHERS = (
    "aliases", "can", "members", "modes", "exposed", "muted", "items", "assumed", "hs_color",
    "limits", "choices", "only_by_name", "area_sensor", "mapped_areas", "needs_code",
)  # fmt: skip
_UNREAD = ("color", "track", "broken")  # allowed, but no plan depends on them
_FAHRENHEIT = {"metric": False, "us": True}
_RESTING = {
    "cover": "closed",
    "valve": "closed",
    "lock": "locked",
    "vacuum": "docked",
    "alarm_control_panel": "disarmed",
}
_MODES = {"climate": ("off", "heat", "cool"), "alarm_control_panel": ("armed_away", "armed_home")}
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
        return home_of(parse(read_file(path, MAX_BYTES)))
    except ValueError as error:
        raise TacitError(f"{path} is not a valid home: {' '.join(str(error).split())}") from error


def find_area(home: Home, name: str) -> str:
    """Return the area that a person means, however they typed it."""
    for area in home.areas:
        if phrase(area.name) == phrase(name):
            return area.name
    rooms = ", ".join(area.name for area in home.areas) or "none"
    raise TacitError(f"This home has no room called {name!r}. Its rooms: {rooms}.")


def home_of(document: Any) -> Home:
    """Return the home in a parsed document, or raise ValueError with the cause."""
    top = as_fields(document or {}, "the file", ("version", "units", "areas", "entities"))
    version = as_text(top.get("version", FORMAT_VERSION), "version")
    if version.removesuffix(".0") != FORMAT_VERSION:
        raise ValueError(f"it has format {version}, and this release reads {FORMAT_VERSION}")
    if "entities" not in top:  # `entities: {}` is a home with nothing in it
        raise ValueError("it has no 'entities'")
    fahrenheit = _FAHRENHEIT[as_choice(top.get("units", "metric"), "units", _FAHRENHEIT)]
    listed = top.get("areas", {})
    floors = listed if isinstance(listed, dict) else dict.fromkeys(as_list(listed, "areas"), "")
    areas = {phrase(name): _area(name, entry) for name, entry in floors.items()}
    entities = as_mapping(top["entities"], "entities")
    devices = tuple(_device(entity_id, entry, areas) for entity_id, entry in entities.items())
    return Home(devices, tuple(areas.values()), fahrenheit)


def _area(name: str, entry: Any) -> Area:
    """Return an area from its floor alone, or from its keys."""
    keys = ("floor", "aliases", "floor_aliases", "level", "id")
    given = as_fields(entry if isinstance(entry, dict) else {"floor": entry}, name, keys)
    values: dict[str, Any] = {k: _value(k, value, f"{k} of {name}") for k, value in given.items()}
    return Area(name, **values)


def _device(entity_id: str, entry: Any, areas: dict[str, Area]) -> Device:
    """Return one entity, adding its area to `areas` if that is new."""
    entity_id = entity_id.strip().lower()
    if not re.fullmatch(r"\w+\.\w+", entity_id):
        raise ValueError(f"{entity_id!r} is not an entity id such as light.kitchen")
    domain, _, slug = entity_id.partition(".")
    given = as_fields(entry, entity_id, (*_TEXTS, *_NUMBERS, *_OTHERS, *_UNREAD))
    values: dict[str, Any] = {
        "name": slug.replace("_", " "),
        "state": _RESTING.get(domain, "off"),
        "can": frozenset() if domain == "light" else frozenset(Ability) - _UNUSUAL,
        "items": () if domain == "todo" else None,
        "modes": _MODES.get(domain, ()),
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
        return as_number(value, what)
    match key:
        case "name" | "area" | "unit" | "model" | "floor" | "id":
            return as_text(value, what)
        case "kind":
            return as_choice(value, what, DEVICE_KINDS)
        case "label":
            return Label(as_choice(value, what, Label))
        case "state" | "device_class" | "activity":
            return as_text(value, what).lower()
        case "muted" if value == "unknown":
            return None
        case "exposed" | "muted" | "assumed" | "only_by_name" | "area_sensor":
            return as_flag(value, what)
        case "can":
            return frozenset(
                Ability(as_choice(item, what, Ability)) for item in as_list(value, what)
            )
        case "aliases" | "floor_aliases" | "items" | "mapped_areas" | "needs_code":
            return as_list(value, what)
        case "level":
            return round(as_number(value, what))
        case "hs_color" | "limits":
            if len(pair := as_list(value, what)) != 2:
                raise ValueError(f"{what} must be two numbers, such as [30, 100]")
            return tuple(as_number(item, what) for item in pair)
        case "choices":
            return {name: _options(item, what) for name, item in as_mapping(value, what).items()}
    return tuple(item.lower() for item in as_list(value, what))


def _options(value: Any, what: str) -> Choice:
    given = as_fields(value, what, ("options", "chosen"))
    chosen = as_text(given["chosen"], what) if "chosen" in given else None
    return Choice(as_list(given.get("options", []), what), chosen)
