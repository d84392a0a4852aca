"""Read the plainest commands by their form, which spares the encoder's time."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..frames import Act, Frame, Mark, Word
from ..home.survey import Survey
from ..locale import EXACT
from ..text import phrase, written_words
from .nouns import BY_WORD

_TARGETS = [re.compile(pattern) for pattern in EXACT["targets"]]
_FRAMES = [
    (re.compile(pattern), act, frame)
    for frame in EXACT["frames"]
    for act in Act
    for pattern in frame.get(act, ())
]
_MARKS = {"target": Mark.TARGET, "value": Mark.VALUE}


def read_frame(text: str, survey: Survey) -> Frame | None:
    """Return the clause of a sentence that is only a verb, an exact name and perhaps a level."""
    written = written_words(text)
    said = " ".join(word for word, _ in written)
    for pattern, act, frame in _FRAMES:
        if (match := pattern.fullmatch(said)) and _is_exact(match["target"], frame, survey):
            return Frame(tuple(_marked(written, match)), dict.fromkeys(Act, 0.0) | {act: 1.0})
    return None


def _is_exact(target: str, frame: Mapping[str, Any], survey: Survey) -> bool:
    domains = frame["domains"]
    for match in filter(None, (pattern.fullmatch(target) for pattern in _TARGETS)):
        if name := match.groupdict().get("name"):
            called = survey.layout.called.get(phrase(name), ())
            if any(survey.home.devices[at].domain in domains for at in called):
                return True
            noun = BY_WORD.get(name) if frame.get("by_noun") else None
            if noun and noun.covers == domains:
                return True
        elif "light" in domains:
            place = phrase(match["room"])
            if any(place in room.phrases for room in survey.rooms):
                return True
    return False


def _marked(written: list[tuple[str, str]], match: re.Match[str]) -> Iterator[Word]:
    spans = {_MARKS[group]: range(*match.span(group)) for group in match.groupdict()}
    start = 0
    for word, form in written:
        yield Word(word, form, next((m for m, span in spans.items() if start in span), Mark.NONE))
        start += len(word) + 1
