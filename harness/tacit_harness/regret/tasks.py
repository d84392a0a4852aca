"""The regret tasks, by name."""

from functools import cache

from .payoffs import Agnostic, Unequal
from .problems import PROBLEMS, Bitwise, Problem, Suggestion

_CHOICES, _MOST_HYPOTHESES = 4, 1024


@cache
def problem(task: str, size: int) -> Problem:
    """Return a task with `size` hypotheses, which is a power of 4."""
    if size > _MOST_HYPOTHESES:
        raise ValueError(f"size {size}")
    bits = size.bit_length() - 1
    if task == "agnostic":
        return Agnostic(size)
    if task == "unequal":
        return Unequal(Suggestion(bits // 2, _CHOICES))
    return Bitwise(bits, 2) if task == "bitwise" else PROBLEMS[task](bits // 2, _CHOICES)
