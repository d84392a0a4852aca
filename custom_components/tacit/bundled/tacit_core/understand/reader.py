"""Turn the encoder's word vectors into clauses with marked words."""

import math
from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import pairwise, starmap

import numpy as np

from ..frames import COMMANDS, JOBS, Act, Frame, Mark, Preceding, Word
from ..model.bundle import Bundle
from ..model.features import Floats
from ..model.layers import softmax
from ..model.runtime import Model
from ..text import written_words
from .glossing import glossed

ACTS, MARKS = list(Act), list(Mark)

# Overlooking one of these acts at the wrong time or on the wrong device.
_COSTLY = (Mark.TIME, Mark.EXCEPT)
_REQUESTS = COMMANDS | JOBS | {Act.GOAL}
_TINY = 1e-12


def read(model: Model, text: str, preceding: Set[Preceding] = frozenset()) -> list[Frame]:
    """Return the clauses of a sentence, given what came just before it."""
    clauses = clauses_of(model, text, model.word_vectors(text, bool(preceding)), preceding)
    return [glossed(clause, model.bundle.language) for clause in clauses]


def clauses_of(
    model: Model, text: str, vectors: Floats, preceding: Set[Preceding] = frozenset()
) -> list[Frame]:
    """Return the clauses that a sentence's word vectors make, in its own words."""
    written = written_words(text)
    acts = model.logits("act", vectors, preceding)
    marks = softmax(model.logits("mark", vectors, preceding))
    opens_span, opens_clause = (model.logits("opens", vectors) > 0).T
    if len(written) > 1 and written[-2][1].strip()[-1].isalnum():
        opens_clause[-1] = False  # the last word of "to seventy percent open" is no command
    edges = [0, *(np.flatnonzero(opens_clause[1:]) + 1), len(vectors)]
    clauses = (
        _clause(model.bundle, written[part], acts[part], marks[part], opens_span[part])
        for part in starmap(slice, pairwise(edges))
    )
    # A word in one clause voids the others too: "the kids keep shouting | open the gate".
    void = _likeliest(model.bundle, marks, Mark.VOID)
    return [_voided(clause, void) for clause in clauses]


def pmi(chance: float) -> float:
    """Return log p(act | sentence) / p(act), where all acts are equally likely beforehand."""
    return math.log(max(chance, _TINY) * len(ACTS))


def _clause(
    bundle: Bundle,
    written: Sequence[tuple[str, str]],
    acts: Floats,
    marks: Floats,
    opens: Sequence[bool],
) -> Frame:
    parts = marks * [mark is not Mark.VOID for mark in bundle.marks]  # which is no part to play
    chosen = [bundle.marks[column] for column in parts.argmax(axis=1)]
    doubts = (_likeliest(bundle, marks, mark) for mark in _COSTLY if mark not in chosen)
    words = tuple(
        Word(*pair, mark, bool(first))
        for pair, mark, first in zip(written, chosen, opens, strict=True)
    )
    chances = dict(zip(bundle.acts, softmax(acts.mean(axis=0)).tolist(), strict=True))
    return Frame(words, dict.fromkeys(Act, 0.0) | chances, math.prod(1 - d for d in doubts))


def _likeliest(bundle: Bundle, marks: Floats, mark: Mark) -> float:
    """Return the highest chance that any word has of a mark. An older model may not know it."""
    return float(marks[:, bundle.marks.index(mark)].max()) if mark in bundle.marks else 0.0


def _voided(clause: Frame, chance: float) -> Frame:
    """Return a clause that is a mere remark as far as some word makes it no request."""
    kept = {act: clause.chances[act] * (1 - chance) for act in _REQUESTS}
    idle = clause.chances[Act.IDLE] + chance * clause.chance(_REQUESTS)
    return replace(clause, chances={**clause.chances, **kept, Act.IDLE: idle})
