"""Read a command's values and list items from its marked words."""

from dataclasses import replace

from ..frames import Frame, Mark, Span, Value, Word
from ..locale import GRAMMAR
from ..text import written_words
from .cues import has
from .glossary import TIME
from .glossing import gloss, glossed
from .times import is_a_time
from .values import read_value

_STATES = GRAMMAR["open_or_shut"]


def values_of(clause: Frame) -> tuple[Value, ...]:
    """Return the values. Parts of one, as in "19 ... to 23" or "a third ... open", are joined."""
    texts: list[str] = []
    for span in clause.spans(Mark.VALUE):
        if texts and _continues(read_value(texts[-1]), span):
            texts[-1] = " ".join([texts[-1], *span.joint, span.text])
        else:
            texts.append(span.text)
    last = max((at for at, w in enumerate(clause.words) if w.mark is Mark.VALUE), default=None)
    if last is not None:
        texts[-1] += "".join(
            f" {w.text}"
            for w in clause.words[last + 1 : last + 2]
            if w.text in _STATES and w.mark is Mark.NONE
        )
    return tuple(map(read_value, texts))


def items_of(clause: Frame) -> tuple[str, ...]:
    """Return the items. Where the speaker punctuates, neighbours with no comma between are one."""
    punctuated = "," in clause.text
    items: list[str] = []
    spans = clause.spans(Mark.ITEM)
    for at, span in enumerate(spans):
        unfinished = bool(items) and has(items[-1].lower().split()[1:][-1:], "unfinished")
        # Only the last "and" of a list with commas parts items: "salt and pepper, jam and tea".
        inner = " ".join(span.joint) in GRAMMAR["and"] and any(
            s.after_comma for s in spans[at + 1 :]
        )
        if (
            items
            and not span.after_comma
            and (inner or (not span.joint and (unfinished or punctuated)))
        ):
            items[-1] = " ".join([items[-1], *span.joint, span.text])
        else:
            items.append(span.text)
    return tuple(part.strip() for item in items for part in item.split(", ") if part.strip())


def completed(clause: Frame, mark: Mark, answer: str, language: str) -> Frame | None:
    """Return a clause with the part that it lacked. None if a time was wanted, and that is none."""
    written = written_words(f"{answer.rstrip(' .!?')} ")
    part = Frame(
        tuple(Word(*pair, mark, at == 0) for at, pair in enumerate(written)), clause.chances
    )
    if mark in (Mark.TIME, Mark.AMOUNT) and not is_a_time(gloss(answer, language, TIME)):
        return None
    *given, last = clause.words
    last = replace(last, written=f"{last.written.rstrip()} ")
    added = glossed(part, language).words
    return replace(clause, words=(*given, last, *added), whole=1.0)


def _continues(earlier: Value, span: Span) -> bool:
    later = read_value(span.text)
    if earlier.numbers and later.numbers:
        return " ".join(span.joint) in (*GRAMMAR["and"], *GRAMMAR["to"]) and earlier.unit in (
            None,
            later.unit,
        )
    return not span.joint and not (earlier.numbers or later.numbers)
