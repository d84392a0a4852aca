"""Read the plainest commands and questions by their form, which spares the encoder's time."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from ..frames import Act, Frame, Mark, Word
from ..home.survey import Survey
from ..locale import LOCALES, READ
from ..text import phrase, read_table, written_words
from .glossing import glossed
from .nouns import BY_WORD

_MARKS = {"target": Mark.TARGET, "things": Mark.TARGET, "place": Mark.TARGET, "value": Mark.VALUE}


class _Forms:
    """The patterns of one language's `exact.toml`."""

    def __init__(self, language: str) -> None:
        table = read_table(LOCALES / language / "exact.toml")
        self.targets = list(map(re.compile, table["targets"]))
        self.frames = [
            (re.compile(pattern), act, frame)
            for frame in table["frames"]
            for act in Act
            for pattern in frame.get(act, ())
        ]


_forms = cache(_Forms)


def read_frame(text: str, survey: Survey, language: str = READ) -> Frame | None:
    """Return the clause of a sentence that is only a verb, an exact name and perhaps a value."""
    written, forms = written_words(text), _forms(language)
    said = " ".join(word for word, _ in written)
    for pattern, act, frame in forms.frames:
        if (match := pattern.fullmatch(said)) and _is_exact(match, frame, forms, survey):
            chances = dict.fromkeys(Act, 0.0) | {act: 1.0}
            return glossed(Frame(tuple(_marked(written, match)), chances), language)
    return None


def _is_exact(
    whole: re.Match[str], frame: Mapping[str, Any], forms: _Forms, survey: Survey
) -> bool:
    if room := whole.groupdict().get("room"):
        return phrase(room) in survey.layout.room_names
    domains = frame["domains"]
    for match in filter(None, (pattern.fullmatch(whole["target"]) for pattern in forms.targets)):
        if name := match.groupdict().get("name"):
            called = survey.layout.called.get(phrase(name), ())
            if any(survey.home.devices[at].domain in domains for at in called):
                return True
            noun = BY_WORD.get(name) if frame.get("by_noun") else None
            if noun and noun.covers == domains:
                return True
        elif "light" in domains and phrase(match["room"]) in survey.layout.room_names:
            return True
    return False


def _marked(written: list[tuple[str, str]], match: re.Match[str]) -> Iterator[Word]:
    spans = [(range(*match.span(g)), _MARKS[g]) for g in match.groupdict() if g in _MARKS]
    start = 0
    for word, form in written:
        yield Word(word, form, next((mark for span, mark in spans if start in span), Mark.NONE))
        start += len(word) + 1
