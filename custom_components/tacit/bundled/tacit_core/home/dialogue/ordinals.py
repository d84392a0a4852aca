"""Read "the second one" and "the last two", which point into what was just read out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ...language.clauses import Clause, Mark
from ...language.numbers import numbers, tokens
from ..tables import WORDS

_POINTING = WORDS["pointing"]
_PLACES = {word: at for at, group in enumerate(WORDS["answers"]["ordinals"]) for word in group}
_PLACES |= dict.fromkeys(_POINTING["last"], -1) | dict.fromkeys(_POINTING["first"], 0)


def places_in(said: Sequence[str]) -> list[int]:
    """Return the positions that some words point to. Those from the end are negative."""
    places: list[int] = []
    for before, (word, after) in zip(("", *said), pairwise((*said, "")), strict=False):
        figure = next(map(int, numbers(tokens(after))), 0) if after not in _PLACES else 0
        if word == "number" and figure:
            places.append(figure - 1)
        elif word == "last" and before in ("second", "to"):  # "second to last"
            places[-1:] = [-2]
        elif word in _PLACES and after not in _POINTING["not_before"]:
            count = min(max(figure, 1), len(_PLACES))
            places += (
                range(-count, 0)
                if _PLACES[word] < 0
                else range(_PLACES[word], _PLACES[word] + count)
            )
    return places


def pointed_at(clause: Clause, excepted: bool = False) -> list[int]:
    """Return the positions that a clause wants, or else those that it excepts."""
    own = (
        w for w in clause.words if w.mark is not Mark.TIME and (w.mark is Mark.EXCEPT) is excepted
    )
    return places_in([word.text for word in own])


def without_ordinals(clause: Clause) -> Clause:
    """Return a clause whose marks cover only what could be a name."""
    said, words = [word.text for word in clause.words], list(clause.words)
    for at, word in enumerate(words):
        points = bool(places_in(said[at : at + 2])) and (
            word.text in _PLACES or word.text == "number"
        )
        counts = at > 0 and words[at - 1] is not clause.words[at - 1] and numbers(tokens(word.text))
        if word.mark is not Mark.TIME and (points or counts or word.text in _POINTING["nouns"]):
            words[at] = replace(word, mark=Mark.NONE)
    return replace(clause, words=tuple(words))
