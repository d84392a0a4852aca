"""Gloss a sentence's clauses, once the reader has marked the words as they were said."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..frames import COMMANDS, VERBATIM, Act, Frame, Mark, Word
from ..locale import GRAMMAR, PATTERNS, READ, read_as, replies
from ..text import written_words
from .glossary import ANYWHERE, TARGET, TIME, VALUE, Glossary, glossary_of

_PARTS = {
    Mark.TARGET: TARGET,
    Mark.EXCEPT: TARGET,
    Mark.VALUE: VALUE,
    Mark.AMOUNT: VALUE,
    Mark.TIME: TIME,
}
_ABOUT_A_DEVICE = COMMANDS - {Act.ADD, Act.SEARCH}


def gloss(text: str, language: str, part: str = ANYWHERE) -> str:
    """Return a text in the words of the core's tables."""
    return text if language == READ else glossary_of(language).gloss(text, part)


def load_language(code: str) -> None:
    """Read a language's files, which an event loop must not wait for."""
    gloss("", read_as(code))
    replies(code)


def patterns_of(language: str) -> Mapping[str, str]:
    """Return the regular expressions that apply to a sentence as it was said."""
    return PATTERNS if language == READ else glossary_of(language).table["patterns"]


def glossed(clause: Frame, language: str) -> Frame:
    """Return a clause in the words of the core's tables. It keeps the speaker's own beside them."""
    if language == READ:
        return clause
    glossary, words = glossary_of(language), list[Word]()
    dropped = ""  # words with no gloss, which open the clause
    for mark, run in _runs(clause, glossary):
        for own, said in _units(run, mark, glossary):
            if own:
                words += [replace(own[0], said=dropped + said), *own[1:]]
                dropped = ""
            elif words and words[-1].mark is Mark.NONE:
                words[-1] = replace(words[-1], said=f"{words[-1].said}{said}")
            elif mark is Mark.NONE:  # kept apart from any span, which may be quoted
                words += _words(GRAMMAR["filler"][0], mark, said)
            else:
                dropped += said
    is_unnamed = clause.act in _ABOUT_A_DEVICE and not clause.spans(Mark.TARGET)
    pronouns = (glossary.attached(word.text) for word in clause.words if word.mark is Mark.NONE)
    if is_unnamed and (pronoun := next(filter(None, pronouns), None)):
        words += _words(pronoun, Mark.TARGET, " ")
    return replace(clause, words=tuple(words) or clause.words)


def _runs(clause: Frame, glossary: Glossary) -> Iterator[tuple[Mark, list[Word]]]:
    """Yield each span, and each stretch of unmarked words."""
    run: list[Word] = []
    for word in clause.words:
        opens = run and word.opens and word.mark is not Mark.NONE
        if opens and word.mark is run[0].mark is Mark.TARGET:  # "punto luce" is one thing
            opens = len(glossary.units(f"{run[-1].written}{word.written}", TARGET)) > 1
        if run and (word.mark is not run[0].mark or opens):
            yield run[0].mark, run
            run = []
        run.append(word)
    yield run[0].mark, run


def _units(run: Sequence[Word], mark: Mark, glossary: Glossary) -> Iterator[tuple[list[Word], str]]:
    """Yield the glosses of a run's parts, each with the words that it stands for."""
    said = "".join(word.written for word in run).rstrip() + " "
    if mark in VERBATIM:
        said = re.sub(f"^(?:{glossary.table['patterns']['before_an_item']})", "", said, flags=re.I)
        pairs = enumerate(written_words(said))
        yield from (([Word(*pair, mark, not at)], pair[1]) for at, pair in pairs)
    elif part := _PARTS.get(mark):
        stop = re.sub(r"[^,?]", "", re.split(r"\w", said)[-1])
        own = glossary.gloss(said.rstrip(" ,.!?;"), part) or said * (mark is Mark.EXCEPT)
        yield _words(own + stop, mark, said), said
    else:
        yield from ((_words(u.gloss, mark, u.said), u.said) for u in glossary.units(said))


def _words(text: str, mark: Mark, said: str) -> list[Word]:
    own = enumerate(written_words(f"{text.rstrip()} "))
    return [Word(*pair, mark, not at, "" if at else said) for at, pair in own]
