"""Read "leave the lamp on, but..." as an exception to the commands beside it, and no command."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ..frames import COMMANDS, Act, Frame, Mark, Word
from ..locale import GRAMMAR, WORDS
from ..text import phrase
from ..understand.nouns import LISTS
from .catalogue import Catalogue
from .marks import mended
from .references import read_reference

_SPARING = WORDS["sparing"]
_EXCEPT = Word(GRAMMAR["except"][0], f" {GRAMMAR['except'][0]} ", Mark.NONE)


def with_spared(clauses: Sequence[Frame], catalogue: Catalogue) -> list[Frame]:
    """Return the clauses, where each command for many devices excepts what the others spare."""
    result = [
        replace(c, chances=dict.fromkeys(Act, 0.0) | {Act.IDLE: 1.0}) if _only_spares(c) else c
        for c in clauses
    ]
    for at, command in enumerate(result):
        if command.act not in COMMANDS:
            continue
        said = {word for span in command.spans(Mark.TARGET) for word in span.words}
        openings = _SPARING["openings"] if _is_broad(command, catalogue) else []
        if not said.isdisjoint(_SPARING["remainder"]):
            openings = _SPARING["openings"] + _SPARING["negations"]
        others = (c for c in result if c is not command and _opens_with(c, openings))
        spared = [word for other in others for word in _as_exception(other, catalogue)]
        if spared:
            result[at] = replace(command, words=(*command.words, _EXCEPT, *spared))
    return result


def _opens_with(clause: Frame, openings: Sequence[str]) -> bool:
    said = phrase(" ".join(w.text for w in clause.words if w.text not in _SPARING["links"]))
    return any(said.startswith(phrase(opening)) for opening in openings)


def _only_spares(clause: Frame) -> bool:
    """Return whether a clause excepts something and asks for nothing: "leave the kettle off"."""
    is_bare = clause.spans(Mark.EXCEPT) and not clause.spans(Mark.TARGET)
    if not (is_bare and clause.act in COMMANDS | {Act.IDLE}):
        return False
    after = (w.text for w in takewhile(lambda w: w.mark is not Mark.EXCEPT, reversed(clause.words)))
    goes_on = any(word in _SPARING["links"] for word in after)  # "leave the gate but lock up"
    return not goes_on and _opens_with(clause, _SPARING["openings"] + _SPARING["negations"])


def _is_broad(command: Frame, catalogue: Catalogue) -> bool:
    references = (read_reference(text, catalogue) for text in command.texts(Mark.TARGET))
    named = [r for r in references if not LISTS["pronouns"].issuperset(r.words)]
    locks_up = command.act is Act.LOCK and not command.spans(Mark.TARGET)
    return locks_up or any(r.is_plural or r.has("every") or not r.things for r in named)


def _as_exception(clause: Frame, catalogue: Catalogue) -> list[Word]:
    """Return the words that name something. The reader marks none in a clause that asks nothing."""
    if not clause.spans(Mark.EXCEPT):
        clause = mended(replace(clause, chances={Act.OFF: 1.0}), catalogue)
    mark = Mark.EXCEPT if clause.spans(Mark.EXCEPT) else Mark.TARGET
    marks = (Mark.NONE, *(word.mark for word in clause.words))
    return [
        Word(word.text, f"{word.text} ", Mark.EXCEPT, word.opens or before is not mark, word.said)
        for before, word in zip(marks, clause.words, strict=False)
        if word.mark is mark
    ]
