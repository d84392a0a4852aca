"""Compare a plan with the true one."""

from collections.abc import Callable, Collection, Sequence

from tacit_core.capabilities.actions import Action

Slots = Collection[Collection[Action]]  # a true plan: any one action fills its slot
Same = Callable[[Action, Action], bool]


def precision_and_recall(
    plan: Sequence[Action], readings: Collection[Slots], same: Same
) -> tuple[float, float]:
    """Return the measures of the paper's section 5, under the reading that suits the plan best.

    A step is true if it fills a slot that no earlier step did. An empty plan has precision 0.
    """
    return max((_against(plan, slots, same) for slots in readings), key=lambda pair: f1(*pair))


def f1(precision: float, recall: float) -> float:
    """Return the harmonic mean."""
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def _against(plan: Sequence[Action], slots: Slots, same: Same) -> tuple[float, float]:
    empty, true = list(slots), 0
    for step in plan:
        left = [slot for slot in empty if not any(same(step, wanted) for wanted in slot)]
        true += len(left) < len(empty)
        empty = left
    return true / max(len(plan), 1), (len(slots) - len(empty)) / len(slots)
