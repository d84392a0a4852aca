"""Tell whether a sentence is commands and courtesy, and nothing more.

Any other word may be a condition, a quotation or a question that the reader overlooked.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise, takewhile

from ..frames import COMMANDS, Amount, Frame, Mark, Span, Word
from ..locale import GRAMMAR, PLAIN, READ
from ..spelling import key
from ..text import words
from .glossary import ANYWHERE, VALUE, glossary_of
from .nouns import LISTS
from .values import read_amount

_SYMBOLS = {
    Mark.TARGET: "T",
    Mark.EXCEPT: "X",
    Mark.VALUE: "V",
    Mark.AMOUNT: "A",
    Mark.TIME: "W",
    Mark.ITEM: "I",
}
_STRAY = (LISTS["ignored"] | set(GRAMMAR["any"])).difference(PLAIN["within"], PLAIN["linking"])
_QUOTES = frozenset('"\u201c\u201d\u201e\u00ab\u00bb')
_LIGHTS = frozenset((*GRAMMAR["light"], *GRAMMAR["lighting"], *GRAMMAR["lamp"]))
_LONGEST = 40  # words of a clause


@cache
def plain_pattern(name: str) -> re.Pattern[str]:
    """Return one of the patterns. Compiling that of a clause takes as long as ten turns."""
    known = {
        name: f"(?:{'|'.join(f'{words} ' for words in group)})"
        for name, group in PLAIN["lists"].items()
    }
    for own, pattern in PLAIN["patterns"].items():
        known[own] = "(?:" + re.sub(r"<(\w+)>", lambda part: known[part[1]], pattern) + ")"
    return re.compile(known[name])


def is_plain(text: str, clauses: Sequence[Frame], language: str = READ) -> bool:
    """Return whether the commands of a sentence account for all of its words."""
    outlines = list(map(_outline, clauses))
    if not _QUOTES.isdisjoint(text) or (
        "?" in text and not _asks_a_favour(text, outlines, language)
    ):
        return False
    return all(
        clause.act in COMMANDS
        and len(clause.words) <= _LONGEST
        and _is_allowed(clause, outline, language)
        and _goes_its_way(clause, outline, language)
        and all(map(_only_names, (*clause.spans(Mark.TARGET), *clause.spans(Mark.EXCEPT))))
        and all(read_amount(said) != Amount() for said in clause.texts(Mark.AMOUNT))
        for clause, outline in zip(clauses, outlines, strict=True)
    )


def is_hedged(clauses: Sequence[Frame]) -> bool:
    """Return whether a sentence has a word for a condition or an exception, but no such mark."""
    said = [word for clause in clauses for word in clause.words]
    if any(word.mark in (Mark.TIME, Mark.HABIT, Mark.TOPIC) for word in said):
        return False
    outline = "".join(map(_outline, clauses))
    loose = set(re.sub(rf"\b{plain_pattern('seeming').pattern}", "", outline).split())
    if said[0].text in PLAIN["inverted"] or not loose.isdisjoint(PLAIN["conditional"]):
        return True
    ordered = (word for clause in clauses if clause.act in COMMANDS for word in clause.words)
    last = next((word for word in reversed(list(ordered)) if word.mark is Mark.TARGET), None)
    after = takewhile(lambda word: word is not last, reversed(said))
    excepts = any(word.text in PLAIN["excepting"] and word.mark is Mark.NONE for word in after)
    return excepts and all(word.mark is not Mark.EXCEPT for word in said)


def _goes_its_way(clause: Frame, outline: str, language: str) -> bool:
    """Return whether no word is against the act. A particle at the end shows in a whole gloss."""
    said = set(outline.split())
    if language != READ and clause.words[-1].mark is Mark.NONE:
        for part in (ANYWHERE, VALUE):  # "zu" is "to" as a word and "closed" as a value
            said.update(words(glossary_of(language).gloss(clause.said, part))[-2:])
    return said.isdisjoint(PLAIN["contrary"].get(clause.act, ()))


def _asks_a_favour(text: str, outlines: Sequence[str], language: str) -> bool:
    if language == READ:
        return plain_pattern("favour").match("".join(outlines)) is not None
    return glossary_of(language).asks_a_favour(text)


def _is_allowed(clause: Frame, outline: str, language: str) -> bool:
    """Return whether a language's phrases for plain commands make up all the unmarked words."""
    if language == READ:
        return plain_pattern("clause").fullmatch(outline) is not None
    unmarked = (tuple(run) for mark, run in groupby(clause.words, _symbol) if not mark)
    return all(glossary_of(language).is_plain(Frame(run, {}).said) for run in unmarked)


def _symbol(word: Word) -> str | None:
    return _SYMBOLS.get(word.mark)


def _outline(clause: Frame) -> str:
    """Return a clause's words, with a symbol for each run of marked ones."""
    parts = []
    for mark, run in groupby(clause.words, lambda word: word.mark):
        parts += [_SYMBOLS[mark]] if mark in _SYMBOLS else [w.text.replace("'", "") for w in run]
    return "".join(f"{part} " for part in parts)


def _only_names(span: Span) -> bool:
    """Return whether a target hides no word that finding its device would pass over."""
    is_repeated = any(_LIGHTS.issuperset(map(key, pair)) for pair in pairwise(span.words))
    return _STRAY.isdisjoint(span.words) and not (is_repeated or span.words[-1] in PLAIN["linking"])
