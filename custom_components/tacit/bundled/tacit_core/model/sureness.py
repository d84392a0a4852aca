"""How sure the heads are of some vectors. Where the student's leave doubt, the encoder is run."""

import numpy as np

from ..frames import COMMANDS, JOBS, QUESTIONS, Act, Mark
from .bundle import Bundle
from .features import Floats
from .layers import softmax

_CHANGING_A_GOAL = (Mark.TIME, Mark.EXCEPT, Mark.VOID)
_MARKED = COMMANDS | JOBS | QUESTIONS  # remarks, answers and corrections are left to the encoder


def of_a_reading(bundle: Bundle, acts: Floats, marks: Floats, opens: Floats) -> tuple[Act, float]:
    """Return the likeliest act by the heads' logits, and the chance of it with all its marks.

    A goal's words have no marks to be right about, but for those that put it off or void it.
    """
    acts, marks, starts = softmax(acts), softmax(marks), 0.5 + 0.5 * np.tanh(opens / 2)
    act, chance = bundle.acts[acts.argmax()], acts.max() * (1 - starts[1:, 1]).prod()
    if act is Act.GOAL:
        costly = marks[:, list(map(bundle.marks.index, _CHANGING_A_GOAL))]
        return act, float(chance * (1 - costly.sum(axis=1).max()))
    unmarked, void = map(bundle.marks.index, (Mark.NONE, Mark.VOID))
    if act in QUESTIONS:  # which no word can void
        marks[:, unmarked] += marks[:, void]
    spans = starts[marks.argmax(axis=1) != unmarked, 0]
    chance *= marks.max(axis=1).prod() * np.maximum(spans, 1 - spans).prod()
    return act, float(chance) * (act in _MARKED)


def of_a_goal(situations: Floats, needs: Floats) -> float:
    """Return the chance of the likeliest named situation, times that of the least settled need."""
    return float(situations[:-1].max(initial=0) * (0.5 + np.abs(needs - 0.5).min()))
