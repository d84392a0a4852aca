"""Lessons as JSON, for storage, export and import."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Any

from ..capabilities.actions import Setting
from ..frames import COMMANDS, Act
from ..text import MAX_CHARACTERS, words
from .lessons import MOST_LESSONS, WITH_A_DEED, Aim, Deed, Kind, LearningError, Lesson, Level, Scope

VERSION = 1

_ENTITY_ID = re.compile(r"[a-z0-9_]+\.[a-z0-9_]+")
_MOST_TEXTS, _HIGHEST_LEVEL = 20, 100_000
_YEARS = range(1970, 3000)


def to_record(lesson: Lesson) -> dict[str, Any]:
    """Return a lesson as JSON, without its empty fields."""
    aim = {**asdict(lesson.aim), "time": lesson.aim.time.isoformat()}
    own = {"id": lesson.id, "kind": lesson.kind, "entity_id": lesson.entity_id}
    parts = {"deed": lesson.deed, "level": lesson.level}
    return _filled(own | aim) | {key: _filled(asdict(part)) for key, part in parts.items() if part}


def read_lessons(records: object) -> list[Lesson]:
    """Return the lessons of some records, or say which one is wrong."""
    if not isinstance(records, list):
        raise LearningError("The lessons must be a list.")
    if len(records) > MOST_LESSONS:
        raise LearningError(f"There are {len(records)} lessons, and the limit is {MOST_LESSONS}.")
    lessons: dict[str, Lesson] = {}
    for number, record in enumerate(records, 1):
        try:
            lesson = _lesson(_mapping(record))
        except KeyError as error:
            raise LearningError(f"Lesson {number} has no {error}.") from error
        except ValueError as error:
            raise LearningError(f"Lesson {number} cannot be read: {error!s:.100}.") from error
        if lessons.setdefault(lesson.id, lesson) is not lesson:
            raise LearningError(f"Lesson {number} has the id of an earlier one.")
    return list(lessons.values())


def _filled(fields: Mapping[str, object]) -> dict[str, object]:
    return {key: _plain(value) for key, value in fields.items() if value not in (None, (), "")}


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(value)
    return str(value) if isinstance(value, str) else value


def _lesson(record: Mapping[str, Any]) -> Lesson:
    kind, scope = Kind(_text(record, "kind")), Scope(_text(record, "scope"))
    said = "" if scope is Scope.ANY_GOAL else _text(record, "words")
    if scope is not Scope.ANY_GOAL and not words(said):
        raise ValueError("its words are empty")
    if not _ENTITY_ID.fullmatch(entity_id := _text(record, "entity_id")):
        raise ValueError("entity_id is not an entity id")
    needs_deed = kind in WITH_A_DEED or "deed" in record
    return Lesson(
        Aim(scope, said, _time(record), _optional(record, "person"), _optional(record, "room")),
        kind,
        entity_id,
        _deed(_mapping(record["deed"])) if needs_deed else None,
        _level(_mapping(record["level"])) if kind is Kind.LEVEL else None,
        _text(record, "id"),
    )


def _time(record: Mapping[str, Any]) -> datetime:
    time = record["time"]  # which YAML reads for us, unless it is quoted
    time = time if isinstance(time, datetime) else datetime.fromisoformat(_text(record, "time"))
    if time.tzinfo is None or time.year not in _YEARS:
        raise ValueError("time must be a recent one with an offset from UTC")
    return time


def _deed(record: Mapping[str, Any]) -> Deed:
    if "setting" in record:
        return Deed(Setting(_text(record, "setting")))
    if (act := Act(_text(record, "act"))) not in COMMANDS:
        raise ValueError(f"{act} is not a command")
    amount, aspect = _optional(record, "amount"), _optional(record, "aspect")
    return Deed(None, act, _texts(record, "values"), amount, aspect, _texts(record, "items"))


def _level(record: Mapping[str, Any]) -> Level:
    was = None if record.get("was") is None else _number(record, "was")
    return Level(_text(record, "aspect"), _number(record, "to"), was)


def _mapping(value: object) -> Mapping[str, Any]:
    if isinstance(value, Mapping):
        return value
    raise ValueError("a mapping was expected")


def _text(record: Mapping[str, Any], key: str) -> str:
    if isinstance(text := record[key], str) and 0 < len(text) <= MAX_CHARACTERS:
        return text.encode().decode()  # which refuses half a surrogate pair, as JSON would
    raise ValueError(f"{key} must be a text of 1 to {MAX_CHARACTERS} characters")


def _optional(record: Mapping[str, Any], key: str) -> str | None:
    return None if record.get(key) is None else _text(record, key)


def _texts(record: Mapping[str, Any], key: str) -> tuple[str, ...]:
    if isinstance(texts := record.get(key, []), list) and len(texts) <= _MOST_TEXTS:
        return tuple(_text({key: text}, key) for text in texts)
    raise ValueError(f"{key} must be a list of at most {_MOST_TEXTS} texts")


def _number(record: Mapping[str, Any], key: str) -> float:
    number = record[key]
    if type(number) in (int, float) and abs(number) <= _HIGHEST_LEVEL:
        return float(number)
    raise ValueError(f"{key} must be a number")
