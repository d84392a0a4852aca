"""Lessons as JSON, for storage, export and import."""

import re
from collections.abc import Callable, Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Any

from ..capabilities.actions import Setting
from ..errors import SpokenError
from ..frames import COMMANDS, Act, Amount, Unit, Value
from ..messages import say
from ..text import MAX_CHARACTERS, words
from ..understand.values import read_amount, read_value
from .lessons import (
    MOST_LESSONS,
    WITH_AN_ACTION,
    Aim,
    Kind,
    LearningError,
    Lesson,
    Level,
    Scope,
    StoredAction,
)

VERSION = 2

_ENTITY_ID = re.compile(r"[a-z0-9_]+\.[a-z0-9_]+")
_MOST_TEXTS, _HIGHEST_LEVEL = 20, 100_000
_YEARS = range(1970, 3000)


def to_record(lesson: Lesson) -> dict[str, Any]:
    """Return a lesson as JSON, without its empty fields."""
    aim = {**asdict(lesson.aim), "time": lesson.aim.time.isoformat()}
    own = {"id": lesson.id, "kind": lesson.kind, "entity_id": lesson.entity_id}
    parts = {"deed": lesson.stored, "level": lesson.level}
    return _filled(own | aim) | {key: _filled(asdict(part)) for key, part in parts.items() if part}


def migrated(records: object, version: int) -> object:
    """Return the records of any version in the present one. What is damaged is left as it is.

    Version 1 kept a command's values and amount as the English words that they were said in.
    """
    if version == VERSION or not isinstance(records, list) or len(records) > MOST_LESSONS:
        return records

    def typed(words: object, read: Callable[[str], Value | Amount]) -> object:
        is_text = isinstance(words, str) and 0 < len(words) <= MAX_CHARACTERS
        return _plain(asdict(read(str(words)))) if is_text else words

    def upgraded(record: object) -> object:
        if not (isinstance(record, Mapping) and isinstance(stored := record.get("deed"), Mapping)):
            return record
        new = {"amount": typed(stored.get("amount"), read_amount)}
        if isinstance(values := stored.get("values"), list) and len(values) <= _MOST_TEXTS:
            new["values"] = [typed(value, read_value) for value in values]
        return {**record, "deed": {**stored, **{k: v for k, v in new.items() if v is not None}}}

    return list(map(upgraded, records))


def read_lessons(records: object) -> list[Lesson]:
    """Return the lessons of some records, or say which one is wrong."""
    if not isinstance(records, list):
        raise LearningError(say("lessons_not_a_list"))
    if len(records) > MOST_LESSONS:
        raise LearningError(say("too_many_lessons", count=len(records), most=MOST_LESSONS))
    lessons: dict[str, Lesson] = {}
    for number, record in enumerate(records, 1):
        try:
            lesson = _lesson(_mapping(record))
        except KeyError as error:
            raise LearningError(say("lesson_lacks", number=number, field=str(error))) from error
        except (ValueError, SpokenError) as error:
            raise LearningError(
                say("lesson_unreadable", number=number, why=f"{error!s:.100}")
            ) from error
        if lessons.setdefault(lesson.id, lesson) is not lesson:
            raise LearningError(say("lesson_repeated", number=number))
    return list(lessons.values())


def _filled(fields: Mapping[str, object]) -> dict[str, object]:
    return {k: _plain(v) for k, v in fields.items() if v is not False and v not in (None, (), "")}


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return _filled(value)
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, str) else value


def _lesson(record: Mapping[str, Any]) -> Lesson:
    kind, scope = Kind(_text(record, "kind")), Scope(_text(record, "scope"))
    said = "" if scope is Scope.ANY_GOAL else _text(record, "words")
    if scope is not Scope.ANY_GOAL and not words(said):
        raise _fault("words_empty")
    if not _ENTITY_ID.fullmatch(entity_id := _text(record, "entity_id")):
        raise _fault("not_an_entity_id")
    needs_action = kind in WITH_AN_ACTION or "deed" in record
    return Lesson(
        Aim(
            scope,
            said,
            _time(record),
            *(_optional(record, k) for k in ("person", "room", "language")),
        ),
        kind,
        entity_id,
        _stored_action(_mapping(record["deed"])) if needs_action else None,
        _level(_mapping(record["level"])) if kind is Kind.LEVEL else None,
        _text(record, "id"),
    )


def _time(record: Mapping[str, Any]) -> datetime:
    time = record["time"]  # which YAML reads for us, unless it is quoted
    time = time if isinstance(time, datetime) else datetime.fromisoformat(_text(record, "time"))
    if time.tzinfo is None or time.year not in _YEARS:
        raise _fault("not_a_time")
    return time


def _stored_action(record: Mapping[str, Any]) -> StoredAction:
    if "setting" in record:
        return StoredAction(Setting(_text(record, "setting")))
    values = tuple(_value(_mapping(value)) for value in _list(record, "values"))
    amount = None if record.get("amount") is None else _amount(_mapping(record["amount"]))
    items = tuple(_text({"items": item}, "items") for item in _list(record, "items"))
    return StoredAction(
        None, _command(record, "act"), values, amount, _optional(record, "aspect"), items
    )


def _command(record: Mapping[str, Any], key: str) -> Act:
    if (act := Act(_text(record, key))) not in COMMANDS:
        raise _fault("not_a_command", act=act)
    return act


def _value(record: Mapping[str, Any]) -> Value:
    numbers, colour = (
        tuple(_number({key: number}, key) for number in _list(record, key))
        for key in ("numbers", "colour")
    )
    if len(colour) not in (0, 2):
        raise _fault("not_a_colour")
    return Value(
        _optional(record, "name") or "",
        numbers,
        _unit(record),
        _optional_number(record, "share"),
        (colour[0], colour[1]) if colour else None,
        _optional_number(record, "kelvin"),
        record.get("utmost") is True,
        _command(record, "act") if "act" in record else None,
        _command(record, "of") if "of" in record else None,
        record.get("is_fraction") is True,
        record.get("is_time") is True,
    )


def _amount(record: Mapping[str, Any]) -> Amount:
    number, size, share = (_optional_number(record, key) for key in ("number", "size", "share"))
    return Amount(number, _unit(record), size or 1.0, share)


def _unit(record: Mapping[str, Any]) -> Unit | None:
    return Unit(_text(record, "unit")) if "unit" in record else None


def _level(record: Mapping[str, Any]) -> Level:
    return Level(_text(record, "aspect"), _number(record, "to"), _optional_number(record, "was"))


def _mapping(value: object) -> Mapping[str, Any]:
    if isinstance(value, Mapping):
        return value
    raise _fault("not_a_mapping")


def _text(record: Mapping[str, Any], key: str) -> str:
    if isinstance(text := record[key], str) and 0 < len(text) <= MAX_CHARACTERS:
        return text.encode().decode()  # which refuses half a surrogate pair, as JSON would
    raise _fault("not_a_text", field=key, most=MAX_CHARACTERS)


def _optional(record: Mapping[str, Any], key: str) -> str | None:
    return None if record.get(key) is None else _text(record, key)


def _list(record: Mapping[str, Any], key: str) -> list[object]:
    if isinstance(parts := record.get(key, []), list) and len(parts) <= _MOST_TEXTS:
        return parts
    raise _fault("not_a_list", field=key, most=_MOST_TEXTS)


def _optional_number(record: Mapping[str, Any], key: str) -> float | None:
    return None if record.get(key) is None else _number(record, key)


def _number(record: Mapping[str, Any], key: str) -> float:
    number = record[key]
    if type(number) in (int, float) and abs(number) <= _HIGHEST_LEVEL:
        return float(number)
    raise _fault("not_a_number", field=key)


def _fault(key: str, **args: object) -> SpokenError:
    return SpokenError(say(key, **args))
