"""Take an alarm's code out of a sentence, before anything reads or remembers its words."""

import re
from itertools import groupby

from ..locale import GRAMMAR, QUANTITIES, READ
from ..text import words
from .glossary import glossary_of
from .glossing import patterns_of
from .numbers import numbers, tokens

_WORDS = QUANTITIES["numbers"]
_SHORTEST = 4  # digits of a code that is not called one
_ON_THE_CLOCK = re.compile(r"\d\d?\.\d\d")  # which other languages say with no word before it


def split_code(text: str, is_awaited: bool = False, language: str = READ) -> tuple[str, str | None]:
    """Return a sentence less any code, and the code. One that is only a code becomes a yes."""
    patterns = patterns_of(language)
    if not (is_awaited or re.search(patterns["about_an_alarm"], text, re.IGNORECASE)):
        return text, None
    spoken = (*_WORDS["units"], *_WORDS["tens"], *_WORDS["spoken_zero"])
    digit = "|".join((r"\d+", *(spoken if language == READ else [glossary_of(language).number])))
    run = rf"\b(?:{digit})\b(?:[ ,.-]+(?:{digit})\b)*"
    bare = (
        match
        for match in re.finditer(rf"[,.]? ?({run})", text, re.IGNORECASE)
        if len(_digits(match[1], language)) >= _SHORTEST
        and (language == READ or not _ON_THE_CLOCK.fullmatch(match[1]))
        and not re.search(patterns["before_a_time"], text[: match.start(1)], re.IGNORECASE)
    )
    named = re.search(rf"[,.]? ?(?:{patterns['before_a_code']})[:,]? *({run}|\w+)", text, re.I)
    if (found := named or next(bare, None)) is None:
        return text, None
    rest, _ = split_code(text[: found.start()] + text[found.end() :], True, language)
    said = found[found.re.groups]
    code = _digits(said, language) if re.fullmatch(run, said, re.IGNORECASE) else said
    return rest if words(rest) else GRAMMAR["yes"][0], code


def _digits(said: str, language: str) -> str:
    """Return "oh four twenty one" as 0421."""
    if language != READ:
        said = glossary_of(language).respelled(said)
    digits = ""
    for is_figure, run in groupby(words(said), str.isdecimal):
        spelled = [_WORDS["units"][0] if word in _WORDS["spoken_zero"] else word for word in run]
        parts = spelled if is_figure else (f"{n:.0f}" for n in numbers(tokens(" ".join(spelled))))
        digits += "".join(parts)
    return digits
