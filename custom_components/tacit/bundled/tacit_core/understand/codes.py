"""Take an alarm's code out of a sentence, before anything reads or remembers its words."""

import re
from itertools import groupby

from ..locale import GRAMMAR, PATTERNS, QUANTITIES
from ..text import words
from .numbers import numbers, tokens

_WORDS = QUANTITIES["numbers"]
_DIGIT = "|".join((r"\d+", *_WORDS["units"], *_WORDS["tens"], *_WORDS["spoken_zero"]))
_RUN = rf"\b(?:{_DIGIT})\b(?:[ ,.-]+(?:{_DIGIT})\b)*"
_NAMED = re.compile(rf"[,.]? ?{PATTERNS['before_a_code']}[:,]? *({_RUN}|\w+)", re.IGNORECASE)
_BARE = re.compile(rf"[,.]? ?({_RUN})", re.IGNORECASE)
_SHORTEST = 4  # digits of a code that is not called one


def split_code(text: str, is_awaited: bool = False) -> tuple[str, str | None]:
    """Return a sentence less any code, and the code. One that is only a code becomes a yes."""
    if not (is_awaited or re.search(PATTERNS["about_an_alarm"], text, re.IGNORECASE)):
        return text, None
    bare = (
        match
        for match in _BARE.finditer(text)
        if len(_digits(match[1])) >= _SHORTEST
        and not re.search(PATTERNS["before_a_time"], text[: match.start(1)], re.IGNORECASE)
    )
    if (found := _NAMED.search(text) or next(bare, None)) is None:
        return text, None
    rest, _ = split_code(text[: found.start()] + text[found.end() :], is_awaited=True)
    is_number = re.fullmatch(_RUN, found[1], re.IGNORECASE)
    return rest if words(rest) else GRAMMAR["yes"][0], _digits(found[1]) if is_number else found[1]


def _digits(said: str) -> str:
    """Return "oh four twenty one" as 0421."""
    digits = ""
    for is_figure, run in groupby(words(said), str.isdecimal):
        spelled = [_WORDS["units"][0] if word in _WORDS["spoken_zero"] else word for word in run]
        parts = spelled if is_figure else (f"{n:.0f}" for n in numbers(tokens(" ".join(spelled))))
        digits += "".join(parts)
    return digits
