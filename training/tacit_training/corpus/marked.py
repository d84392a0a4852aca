"""Read a marked sentence. `data/turns/README.md` describes the format."""

import re

from tacit_core.errors import TacitError
from tacit_core.frames import Act, Frame, Mark, Word
from tacit_core.text import written_words

CLAUSE_BREAK = " | "
_SIGNS = {
    "!": Mark.EXCEPT, "=": Mark.VALUE, "+": Mark.AMOUNT, "@": Mark.TIME, "#": Mark.ITEM,
    "~": Mark.TOPIC, "^": Mark.HABIT, "*": Mark.VOID,
}  # fmt: skip
_SPAN = re.compile(r"\[([!=+@#~^*]?)([^\[\]]*)\]")


def parse(line: str) -> list[Frame]:
    """Return the clauses of a line."""
    try:
        return [_clause(part) for part in line.split(CLAUSE_BREAK)]
    except ValueError as error:
        raise TacitError(f"Cannot read the marked sentence {line!r}: {error}") from error


def plain(line: str) -> str:
    """Return a line as it is said."""
    return " ".join(_SPAN.sub(r"\2", part.partition(": ")[2]) for part in line.split(CLAUSE_BREAK))


def _clause(part: str) -> Frame:
    act, _, marked = part.partition(": ")
    pieces = _SPAN.split(marked)
    text, spans = pieces[0], []
    for sign, inside, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        first = len(written_words(text))
        text += inside
        spans.append((range(first, len(written_words(text))), _SIGNS.get(sign, Mark.TARGET)))
        text += after
    if set(text) & set("[]") or not (written := written_words(text + " ")):
        raise ValueError("a clause is empty or has an unpaired bracket")
    marks = {at: (mark, at == places[0]) for places, mark in spans for at in places}
    words = (Word(*pair, *marks.get(at, (Mark.NONE, False))) for at, pair in enumerate(written))
    return Frame(tuple(words), {Act(act): 1.0})
