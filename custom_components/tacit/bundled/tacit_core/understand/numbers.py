"""Find the numbers in a text, whether in digits or in words."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ..locale import GRAMMAR, PATTERNS, QUANTITIES

Token = str | float

_WORDS = QUANTITIES["numbers"]
_VALUES = {word: float(n) for n, word in enumerate(_WORDS["units"])} | {
    word: 10.0 * n for n, word in enumerate(_WORDS["tens"], 2)
}
_DIGITS = {word: str(n) for n, word in enumerate(_WORDS["units"][:10])} | dict.fromkeys(
    _WORDS["spoken_zero"], "0"
)
_TOKEN = re.compile(r"(?<![\w%])-(?=\d)|\d{1,9}(?:[.,/\u2044]\d{1,9})?|[^\W\d_]+(?:'\w+)?|[%°:]")
_BARE_POINT = re.compile(r"(?<![\w.])\.(?=\d)")


def tokens(text: str) -> list[Token]:
    """Return the words and numbers of a text. "Twenty one and a half" is one number."""
    written = _TOKEN.findall(_BARE_POINT.sub("0.", text.casefold()))
    bare = (
        t.removesuffix(PATTERNS["possessive"])
        if t.removesuffix(PATTERNS["possessive"]) in _VALUES
        else t
        for t in written
    )
    found: list[str] = [_WORDS["respelled"].get(token, token) for token in bare]
    result: list[Token] = []
    at = 0
    while at < len(found):
        value, end = _number(found, at)
        if value is not None and result and result[-1] in _WORDS["minus"]:
            result[-1] = -value
        else:
            result.append(found[at] if value is None else value)
        at = max(end, at + 1)
    return result


def numbers(found: Sequence[Token]) -> list[float]:
    """Return the numbers among some tokens."""
    return [token for token in found if isinstance(token, float)]


def _number(found: Sequence[str], start: int) -> tuple[float | None, int]:
    """Return the number that starts at a position, and where it ends."""
    value, at = _whole(found, start)
    is_noun = start > 0 and found[start - 1] in _WORDS["points"]
    if found[at : at + 1] == [_WORDS["point"]] and not (is_noun and value is None):
        decimals, end = _decimals(found, at + 1)
        if decimals:
            return float(f"{value or 0:.0f}.{decimals}"), end
    if value is None:
        word = found[start]
        if word in _WORDS["parts"]:
            return 1 / _WORDS["parts"][word], start + 1
        return (
            (float(_WORDS["rough"][word]), start + 1) if word in _WORDS["rough"] else (None, start)
        )
    following = [*found[at : at + 3], "", "", ""]
    if following[0] in _WORDS["parts"] and value < _WORDS["parts"][following[0]]:
        return value / _WORDS["parts"][following[0]], at + 1
    if following[:2] == _WORDS["and_a"] and following[2] in _WORDS["parts"]:
        return value + 1 / _WORDS["parts"][following[2]], at + 3
    if following[0] in GRAMMAR["and"] and _WORDS["parts"].get(following[1]) == 2:
        return value + 0.5, at + 2
    at_part = int(following[0] in GRAMMAR["and"])
    if re.fullmatch(r"\d/[1-9]", following[at_part]):
        return value + _digits(following[at_part]), at + at_part + 1
    return value, at


def _decimals(found: Sequence[str], at: int) -> tuple[str, int]:
    """Return the digits after "point", said as "05", "oh five" or "twenty five", and their end."""
    if "".join(found[at : at + 1]).isdecimal():
        return found[at], at + 1
    if digits := [_DIGITS[word] for word in takewhile(_DIGITS.__contains__, found[at:])]:
        return "".join(digits), at + len(digits)
    value, end = _whole(found, at)
    return "" if value is None else f"{value:.0f}", end


def _whole(found: Sequence[str], at: int) -> tuple[float | None, int]:
    if at < len(found) and found[at][0].isdecimal():
        return _digits(found[at]), at + 1
    total, group, start = 0.0, 0.0, at
    while at < len(found):
        word = found[at]
        if word in _VALUES and (at == start or _continues(found[at - 1], word)):
            group += _VALUES[word]
        elif _WORDS["scales"].get(word) == 1000:
            total, group = (group or 1) * 1000, 0
        elif _WORDS["scales"].get(word) == 100 and group < 100:
            group = (group or 1) * 100
        elif not (
            word in GRAMMAR["and"]
            and at > start
            and found[at - 1] in _WORDS["scales"]
            and not _VALUES.keys().isdisjoint(found[at + 1 : at + 2])
        ):
            break
        at += 1
    return (total + group if at > start else None), at


def _continues(before: str, word: str) -> bool:
    """Return whether a word adds to the number before it, as in "twenty one" but not "nine ten"."""
    return before not in _VALUES or (before in _WORDS["tens"] and 0 < _VALUES[word] < 10)


def _digits(text: str) -> float:
    top, _, bottom = text.replace("\u2044", "/").partition("/")
    top = top.replace(",", "" if re.search(r",\d{3}$", top) else ".")
    return float(top) / (float(bottom or 1) or 1)
