"""Read a file of cases. docs/benchmarks.md describes the format."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from tacit_core.errors import TacitError
from tacit_harness.documents import MAX_BYTES, parse
from tacit_harness.fields import (
    as_choice,
    as_fields,
    as_flag,
    as_list,
    as_mapping,
    as_number,
    as_text,
)
from tacit_harness.files import read_file
from tacit_harness.homefile import find_area

from .homes import Fields, Past, Setting
from .massive import massive_cases
from .observe import FIELDS, SPOKEN, TIMERS

Condition = str | tuple[float, float]
Conditions = Mapping[str, Condition]  # by field
Wanted = Mapping[str, tuple[Conditions, ...]]  # by entity, of which one must hold

ANSWERS = {  # yes, no, the word between options, and the first option
    "en": ("yes", "no", "or", "the first one"),
    "de": ("ja", "nein", "oder", "das erste"),
    "es": ("sí", "no", "o", "el primero"),
    "fr": ("oui", "non", "ou", "le premier"),
    "it": ("sì", "no", "o", "il primo"),
    "nl": ("ja", "nee", "of", "de eerste"),
    "pt": ("sim", "não", "ou", "o primeiro"),
}
_MOST_SECONDS = 600


@dataclass(frozen=True)
class Turn:
    """What is said or happens, and what must follow."""

    say: str | None = None
    satellite: str | None = None
    must: Wanted = field(default_factory=dict)
    any: Wanted = field(default_factory=dict)
    may: Wanted = field(default_factory=dict)
    asks: bool | None = None
    if_asked: str | None = None
    unanswered: bool = False
    reply_has: tuple[str, ...] = ()
    reply_lacks: tuple[str, ...] = ()
    next_day: bool = False
    new_conversation: bool = False
    echo: bool = False
    happens: Mapping[str, Fields] = field(default_factory=dict)
    wait: float | None = None


@dataclass(frozen=True)
class Case:
    """A conversation in a home."""

    id: str
    kind: str
    language: str
    setting: Setting
    setup: Mapping[str, Fields]
    turns: tuple[Turn, ...]
    past: Past


def read_cases(path: Path) -> list[Case]:
    """Return the cases in a file, or say what is wrong with one."""
    try:
        is_massive = path.suffix == ".jsonl"
        entries = massive_cases(path) if is_massive else parse(read_file(path, MAX_BYTES))
    except ValueError as error:
        raise TacitError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(entries, list):
        raise TacitError(f"{path} must hold a list of cases.")
    cases = []
    for number, entry in enumerate(entries, 1):
        try:
            cases.append(_case(entry, path.resolve().parent.parent / "homes"))
        except (ValueError, TacitError) as error:
            name = entry.get("id", number) if isinstance(entry, dict) else number
            raise TacitError(f"Case {name} of {path}: {error}") from error
    return cases


@cache
def _named_setting(path: Path) -> Setting:
    return Setting(as_mapping(parse(read_file(path, MAX_BYTES)), str(path)))


@cache
def _written_setting(home: str) -> Setting:
    """Return one setting for cases that write out the same home, which then share a core."""
    return Setting(json.loads(home))


def _case(entry: Any, homes: Path) -> Case:
    keys = ("id", "kind", "language", "home", "satellite", "setup", "past", "turns")
    given = as_fields(entry, "a case", keys)
    if not {"id", "home"} <= given.keys() or not isinstance(given.get("turns"), list):
        raise ValueError("it needs an 'id', a 'home' and a list of 'turns'")
    home = given["home"]
    setting = (
        _named_setting(homes / f"{home}.yaml")
        if isinstance(home, str)
        else _written_setting(json.dumps(as_mapping(home, "home")))
    )
    place = {"satellite": given["satellite"]} if "satellite" in given else {}
    turns = (as_fields(turn, "a turn", Turn.__dataclass_fields__) for turn in given["turns"])
    if not (setting.home.devices and given["turns"]):
        raise ValueError("it has no entities or no turns")
    return Case(
        as_text(given["id"], "id"),
        as_text(given.get("kind", ""), "kind"),
        as_choice(given.get("language", "en"), "language", ANSWERS),
        setting,
        _changes(given.get("setup", ""), "setup", setting),
        tuple(Turn(**{k: _value(k, v, setting) for k, v in (place | t).items()}) for t in turns),
        {e: _past(e, own, setting) for e, own in as_mapping(given.get("past", ""), "past").items()},
    )


def _value(key: str, value: Any, setting: Setting) -> Any:
    match key:
        case "satellite":
            return find_area(setting.home, as_text(value, key))
        case "say" | "if_asked":
            return as_text(value, key)
        case "must" | "any" | "may":
            return {e: _options(e, want, setting) for e, want in as_mapping(value, key).items()}
        case "reply_has" | "reply_lacks":
            return tuple(words.lower() for words in as_list(value, key))
        case "happens":
            return _changes(value, key, setting)
        case "wait":
            if not 0 <= (seconds := as_number(value, key)) <= _MOST_SECONDS:
                raise ValueError(f"wait must be from 0 to {_MOST_SECONDS} seconds")
            return seconds
    return as_flag(value, key)


def _changes(value: Any, what: str, setting: Setting) -> dict[str, Fields]:
    changes = {e: as_mapping(keys, e) for e, keys in as_mapping(value, what).items()}
    for entity_id, keys in changes.items():
        setting.start(entity_id, keys)  # which refuses a wrong one now, and not halfway through
    return changes


def _past(entity_id: str, value: Any, setting: Setting) -> list[tuple[float, str]]:
    setting.start(entity_id)
    pairs = [as_list(pair, "past") for pair in value] if isinstance(value, list) else []
    if not pairs or any(len(pair) != 2 for pair in pairs):
        raise ValueError(f"the past of {entity_id} must be pairs of hours ago and state")
    return [(as_number(hours, "past"), state) for hours, state in pairs]


def _options(entity_id: str, value: Any, setting: Setting) -> tuple[Conditions, ...]:
    if entity_id not in (TIMERS, SPOKEN) and entity_id not in setting.entities:
        raise ValueError(f"its home has no {entity_id}")
    options = value if isinstance(value, list) else [value]
    return tuple(
        {k: _condition(v, k) for k, v in as_fields(option, entity_id, FIELDS).items()}
        for option in options
    )


def _condition(value: Any, what: str) -> Condition:
    if not isinstance(value, list):
        return as_text(value, what).lower()
    if len(value) != 2:
        raise ValueError(f"a range of {what} must be two numbers, such as [20, 60]")
    return as_number(value[0], what), as_number(value[1], what)
