"""The paper's ways to plan with nobody to ask, on the core's planner."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tacit_core.calibration import Thresholds
from tacit_core.capabilities.actions import Action
from tacit_core.planner import Estimator, Gate, Planner, Proposer, Step

PAPERS = ("all-at-once", "step-random", "step-max")
PER_DEVICE = "best-per-device"  # drops a device's other actions as a step does, but scores once
TOP = "top-action"  # the best passing proposal, and no other
CONSENSUS = "step-consensus"  # the planner as it is: it leaves rivals alone, to ask about them
AGENTS = (*PAPERS, PER_DEVICE, TOP, CONSENSUS)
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
    walks: bool = True  # whether the agents that go step by step are played

    def plans(self, rng: random.Random) -> dict[str, list[Action]]:
        """Return each agent's plan."""
        at_once = [step.action for step in self._planner().passing([])]
        best = {action.device: action for action in reversed(at_once)}
        plans = {
            "all-at-once": at_once,
            PER_DEVICE: [action for action in at_once if best[action.device] is action],
            TOP: at_once[:1],
        }
        if not self.walks:
            return plans
        plans["step-random"] = self.walk(lambda _, passing: rng.choice(passing))
        plans["step-max"] = self.walk(lambda _, passing: passing[0])
        if not self.uncapped and self.lowest > -math.inf:  # 0 is slow, and says little
            plans[CONSENSUS] = _actions(self._planner())
        return plans

    def walk(self, choose: Choose) -> list[Action]:
        """Take one passing step at a time, until none passes or none is chosen."""
        plain = self._planner()
        afresh = plain if self.uncapped else None
        return _actions(_Choosing(plain.proposer, plain.estimator, plain.gate, choose, afresh))

    def _planner(self) -> Planner[Action]:
        gate = Gate[Action](Thresholds(self.lowest, -math.inf), lambda _: False)
        return Planner(self.proposer, self.estimator, gate)


@dataclass(frozen=True)
class _Choosing(Planner[Action]):
    """The core's loop, with a rule that settles the choices that it would ask about."""

    choose: Choose
    afresh: Planner[Action] | None  # proposes and scores with no regard to earlier scores

    def passing(
        self, taken: Sequence[Action], earlier: Sequence[Step[Action]] | None = None
    ) -> list[Step[Action]]:
        """Put the chosen step first, since the loop takes the first."""
        steps = self.afresh.passing(taken) if self.afresh else super().passing(taken, earlier)
        chosen = self.choose(taken, steps) if steps else None
        return [chosen, *(step for step in steps if step is not chosen)] if chosen else []

    def _contenders(
        self, best: Step[Action], passing: Sequence[Step[Action]], after: Sequence[Step[Action]]
    ) -> list[Step[Action]]:
        return [best]


def _actions(planner: Planner[Action]) -> list[Action]:
    return [step.action for step in planner.plan().steps]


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
