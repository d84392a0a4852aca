"""Find how sure the student must be to stand in for the encoder, on sentences that neither saw."""

import random
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from tacit_core.frames import Act, Frame, Mark
from tacit_core.model.runtime import Guess, Model
from tacit_core.model.tokenizer import tokenizer_of
from tacit_core.understand.reader import clauses_of

from .corpus.items import epoch_items, language_items
from .corpus.texts import Corpus

# Of the sentences that the student takes, the share on which it may differ from the encoder.
RISKS = {False: 0.015, True: 0.04}  # by whether it takes them for goals
_APART = 0.25  # chances of a need or an act that are so far apart differ
_LEAST, _DRAWS = 0.5, 3


def calibrate_student(model: Model, corpus: Corpus) -> tuple[float, float]:
    """Return the least sureness for other requests, and for goals."""
    draw, rng = language_items if corpus.others else epoch_items, random.Random(0)
    items = (item for _ in range(_DRAWS) for item in draw(corpus, (), rng))
    tokenize = tokenizer_of(model.bundle.vocabulary, model.bundle.piece_scores)
    found: dict[bool, list[tuple[float, bool]]] = {False: [], True: []}
    for text in dict.fromkeys(item.text for item in items if item.acts or item.clauses):
        if (guess := model.guess(text)) and guess.sureness > _LEAST:
            differs = _differs(model, text, guess, *tokenize.aligned(text))
            found[guess.meaning is not None].append((guess.sureness, differs))
    other, goal = (least_sureness(found[is_goal], risk) for is_goal, risk in RISKS.items())
    return other, goal


def least_sureness(guesses: Sequence[tuple[float, bool]], risk: float) -> float:
    """Return the lowest sureness above which few guesses differ, counting one more that might."""
    ranked = sorted(guesses, reverse=True)
    counts = enumerate(accumulate(differs for _, differs in ranked), start=1)
    fine = (ranked[taken - 1][0] for taken, count in counts if count + 1 <= risk * (taken + 1))
    return min(fine, default=1.0)


def _differs(model: Model, text: str, guess: Guess, ids: list[int], starts: list[int]) -> bool:
    tokens = model.backend.encode(np.array([ids], np.int64))[0]
    ours, theirs = (clauses_of(model, text, own[starts]) for own in (guess.tokens, tokens))
    if list(map(_outline, ours)) != list(map(_outline, theirs)):
        return True
    if abs(ours[0].chances[ours[0].act] - theirs[0].chances[ours[0].act]) > _APART:
        return True
    needs = guess.meaning and guess.meaning.needs - model.meaning_of(tokens).needs
    return needs is not None and bool(np.abs(needs).max() > _APART)


def _outline(clause: Frame) -> tuple[Act, list[tuple[str, ...]]]:
    marks = (Mark.TIME, Mark.EXCEPT) if clause.act is Act.GOAL else set(Mark) - {Mark.NONE}
    return clause.act, [clause.texts(mark) for mark in sorted(marks)]
