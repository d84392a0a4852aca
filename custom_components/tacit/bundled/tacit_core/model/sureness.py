"""How sure the heads are of some vectors. Where the student's leave doubt, the encoder is run."""

import numpy as np

from ..frames import QUESTIONS, Act, Mark
from .bundle import Bundle
from .features import Floats
from .layers import softmax

_CHANGING_A_GOAL = (Mark.TIME, Mark.EXCEPT, Mark.VOID)


def of_a_reading(bundle: Bundle, acts: Floats, marks: Floats, opens: Floats) -> float:
    """Return the chance, from the heads' logits, that the likeliest act and marks are all right.

    A goal's words have no marks to be right about, but for those that put it off or void it.
    """
    acts, marks, opens = softmax(acts), softmax(marks), 0.5 + 0.5 * np.tanh(opens / 2)
    chance = acts.max() * (1 - opens[1:, 1]).prod()  # and no second clause
    if bundle.acts[acts.argmax()] is Act.GOAL:
        costly = marks[:, list(map(bundle.marks.index, _CHANGING_A_GOAL))]
        return float(chance * (1 - costly.sum(axis=1).max()))
    if bundle.acts[acts.argmax()] in QUESTIONS:  # which no word can void
        marks[:, bundle.marks.index(Mark.NONE)] += marks[:, bundle.marks.index(Mark.VOID)]
    spans = opens[marks.argmax(axis=1) != bundle.marks.index(Mark.NONE), 0]
    return float(chance * marks.max(axis=1).prod() * np.maximum(spans, 1 - spans).prod())


def of_a_goal(situations: Floats, needs: Floats) -> float:
    """Return the chance of the likeliest situation."""
    return float(situations[:-1].max())
