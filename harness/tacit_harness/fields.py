"""Read the values of a parsed document. Each function raises ValueError, naming `what` is wrong."""

import difflib
import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_EMPTY = ("", "null", "~")


def as_fields(value: Any, what: str, allowed: Iterable[str]) -> dict[str, Any]:
    """Return the keys that have a value, and refuse one that is not allowed."""
    items = as_mapping(value, what).items()
    fields = {as_choice(key, f"a key of {what}", allowed): item for key, item in items}
    return {key: item for key, item in fields.items() if item not in _EMPTY}


def as_mapping(value: Any, what: str) -> Mapping[str, Any]:
    """Return a mapping, which may be empty."""
    if value not in _EMPTY and not isinstance(value, dict):
        raise ValueError(f"{what} must hold 'key: value' lines")
    return value if isinstance(value, dict) else {}


def as_list(value: Any, what: str) -> tuple[str, ...]:
    """Return a list of texts. One text is a list of one."""
    return tuple(as_text(item, what) for item in (value if isinstance(value, list) else [value]))


def as_text(value: Any, what: str) -> str:
    """Return text, with single spaces."""
    if not isinstance(value, str):
        raise ValueError(f"{what} must be plain text")
    return " ".join(value.split())


def as_choice(value: Any, what: str, allowed: Iterable[str]) -> str:
    """Return one of some words, in any letter case."""
    word, options = as_text(value, what).lower(), list(allowed)
    if word not in options:
        hint = " or ".join(difflib.get_close_matches(word[:100], options, 1) or options)
        raise ValueError(f"{what} is {word[:100]!r}; use {hint}")
    return word


def as_number(value: Any, what: str) -> float:
    """Return a finite number."""
    text = as_text(value, what).lower()
    if not re.fullmatch(r"[-+]?\d+(\.\d+)?(e[-+]?\d+)?", text) or not math.isfinite(float(text)):
        raise ValueError(f"{what} is {text[:100]!r}; use a plain number such as 21.5")
    return float(text)


def as_flag(value: Any, what: str) -> bool:
    """Return true or false."""
    return _FLAGS[as_choice(value, what, _FLAGS)]
