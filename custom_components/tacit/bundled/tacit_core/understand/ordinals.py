"""Read "the second one" and "all but the last two", which point into what was just read out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from ..frames import Frame, Mark, Word
from ..locale import GRAMMAR, WORDS
from .cues import has
from .nouns import LISTS
from .numbers import numbers, tokens

_POINTING = WORDS["pointing"]
_PLACES = {word: at for at, group in enumerate(WORDS["answers"]["ordinals"]) for word in group}
_PLACES |= dict.fromkeys(_POINTING["last"], -1) | dict.fromkeys(_POINTING["first"], 0)
_POINTERS = LISTS["ignored"].union(_PLACES, _POINTING["several"], _POINTING["nouns"])


def pointed_at(clause: Frame, count: int) -> list[int]:
    """Return the positions that a clause points to among some things. They may be out of range.

    Those from the end are negative.
    """
    said = [word.text for word in clause.words if word.mark is not Mark.TIME]
    if has(said, "middle"):
        return [count // 2 if count % 2 else count]
    return _places_in(said)


def only_points(said: Iterable[str]) -> bool:
    """Return whether some words name nothing of their own, as in "the last two of those"."""
    return all(word in _POINTERS or numbers(tokens(word)) for word in said)


def is_several(clause: Frame) -> bool:
    """Return whether a clause is about more than one thing: "them", "everything"."""
    return any(word.text in _POINTING["several"] for word in clause.words)


def without_ordinals(clause: Frame) -> Frame:
    """Return a clause whose marks cover only what could be a name."""
    said, words = [word.text for word in clause.words], list(clause.words)
    for at, word in enumerate(words):
        points = (word.text in _PLACES or word.text in GRAMMAR["number"]) and _places_in(
            said[at : at + 2]
        )
        counts = at > 0 and words[at - 1] is not clause.words[at - 1] and numbers(tokens(word.text))
        is_pointer = word.text in (
            *_POINTING["nouns"],
            *_POINTING["those"],
            *_POINTING["remainder"],
        )
        if word.mark is not Mark.TIME and (points or counts or is_pointer):
            words[at] = replace(word, mark=Mark.NONE)
    return replace(clause, words=tuple(words))


def split_exception(clause: Frame) -> tuple[Frame, Frame | None]:
    """Return a clause less what it excepts, and the words for that, marked as its targets."""
    words = clause.words
    if marked := [at for at, word in enumerate(words) if word.mark is Mark.EXCEPT]:
        start, stop = marked[0], marked[-1] + 1
        while stop < len(words) and words[stop].mark is Mark.TIME:  # "except the one at nine"
            stop += 1
        wanted, spared = words[:start] + words[stop:], words[start:stop]
    elif at := next((at for at in range(1, len(words)) if _excepts(clause, at)), None):
        wanted, spared = words[:at], words[at + 1 :]
    else:
        return clause, None
    return replace(clause, words=wanted), replace(clause, words=tuple(map(_as_target, spared)))


def _excepts(clause: Frame, at: int) -> bool:
    """Return whether a word opens an exception. "But" and "not" must stand between two things."""
    word, words = clause.words[at], clause.words
    if word.text not in _POINTING["contrasting"]:
        return word.text in _POINTING["excepting"]
    if words[at - 1].text in _POINTING["several"] and word.text not in GRAMMAR["not"]:
        return True
    before, after = replace(clause, words=words[:at]), replace(clause, words=words[at + 1 :])
    is_between = _picks(after) and (_picks(before) or is_several(before))
    is_of_all = is_several(before) and word.text not in GRAMMAR["not"]
    return word.mark is Mark.NONE and (is_between or is_of_all)


def _picks(clause: Frame) -> bool:
    is_marked = any(
        w.mark is not Mark.NONE and w.text not in LISTS["pronouns"] for w in clause.words
    )
    return is_marked or bool(pointed_at(clause, 1))


def _as_target(word: Word) -> Word:
    return replace(word, mark=Mark.TARGET) if word.mark is Mark.EXCEPT else word


def _places_in(said: Sequence[str]) -> list[int]:
    places: list[int] = []
    for before, (word, after) in zip(("", *said), pairwise((*said, "")), strict=False):
        figure = next(map(int, numbers(tokens(after))), 0) if after not in _PLACES else 0
        if word in GRAMMAR["number"] and figure:
            places.append(figure - 1)
        elif word in GRAMMAR["last"] and before in GRAMMAR["before_last"]:  # "second to last"
            places[-1:] = [-2]
        elif word in _PLACES and after not in _POINTING["not_before"]:
            count = min(max(figure, 1), len(_PLACES))
            first = -count if _PLACES[word] < 0 else _PLACES[word]
            places += range(first, first + count)
    return places
