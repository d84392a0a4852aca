"""The paper's ways to plan with nobody to ask, over any proposer."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tacit_core.calibration import Thresholds
from tacit_core.capabilities.actions import Action
from tacit_core.planner import MAX_STEPS, Estimator, Gate, Planner, Proposer, Step

PAPERS = ("all-at-once", "step-random", "step-max")
CONTROL = "best-per-device"  # drops a device's other actions as a step does, but never scores again
THRESHOLDS = ("0", "1", "conformal")

Choose = Callable[[Sequence[Action], Sequence[Step[Action]]], Step[Action] | None]


def lowest_scores(conformal: float) -> dict[str, float]:
    """Return the score of each threshold. The paper's 0 and 1 are on r, and a score is log r."""
    return dict(zip(THRESHOLDS, (-math.inf, 0.0, conformal), strict=True))


@dataclass(frozen=True)
class Planning:
    """One request's planner, at one threshold."""

    proposer: Proposer[Action]
    estimator: Estimator[Action]
    lowest: float
    uncapped: bool

    def plans(self, rng: random.Random) -> dict[str, list[Action]]:
        """Return each agent's plan."""
        at_once = [step.action for step in self._planner().passing([])]
        best = {action.device: action for action in reversed(at_once)}
        return {
            "all-at-once": at_once,
            CONTROL: [action for action in at_once if best[action.device] is action],
            "step-random": self.walk(lambda _, passing: rng.choice(passing)),
            "step-max": self.walk(lambda _, passing: passing[0]),
        }

    def walk(self, choose: Choose) -> list[Action]:
        """Take one passing step at a time, until none passes or none is chosen."""
        planner, taken = self._planner(), list[Action]()
        passing = planner.passing(taken)
        while passing and len(taken) < MAX_STEPS and (step := choose(taken, passing)):
            taken.append(step.action)
            passing = planner.passing(taken, None if self.uncapped else passing)
        return taken

    def _planner(self) -> Planner[Action]:
        gate = Gate[Action](Thresholds(self.lowest, math.inf), lambda _: False)
        return Planner(self.proposer, self.estimator, gate)


@dataclass(frozen=True)
class Remembering:
    """An estimator that works nothing out twice, since the agents begin alike."""

    estimator: Estimator[Action]
    _scores: dict[object, Sequence[float]] = field(default_factory=dict)

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        """Return a score for each candidate as the next step."""
        if (key := (tuple(taken), tuple(candidates))) not in self._scores:
            self._scores[key] = self.estimator.score(taken, candidates)
        return self._scores[key]
