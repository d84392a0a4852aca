"""Find the thresholds on wordings and homes that training never saw."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from tacit_core.calibration import Caution, Thresholds, lower_threshold, upper_threshold
from tacit_core.capabilities.actions import Action
from tacit_core.model.bundle import Odds
from tacit_core.model.estimator import RequestEstimator
from tacit_core.model.runtime import Model
from tacit_core.plan.proposer import HomeProposer
from tacit_core.planner import Gate, Planner, Step

from .trial import Trial

# For each level: the share of goals with no true step offered, and of those with a false action.
PROMISES = {
    Caution.BOLD: (0.2, 0.1),
    Caution.BALANCED: (0.2, 0.04),
    Caution.CAREFUL: (0.2, 0.01),
    Caution.PAPER: (0.2, 0.01),
}
FLOOR = -30.0  # stands for "no such action", and keeps thresholds finite
NAMED, OPEN, IDLE = "named goals", "open goals", "non-requests"
_FEW, _SURE = 5, 0.9
_WORTH_ASKING = 0.05  # of a certain step's r. Below it nearly every offer would be needless


@dataclass
class Scores:
    """What calibration looks at. The first two are by group of requests."""

    first_true: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    worst_false: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    steps: list[tuple[float, bool]] = field(default_factory=list)  # first steps, and which are true
    seconds: list[tuple[float, bool]] = field(default_factory=list)  # the best after the best

    @property
    def certain(self) -> float:
        """Return the score of a step that is beyond doubt."""
        true = [score for own in self.first_true.values() for score in own]
        return float(np.quantile(true or [0], _SURE))


def collect(model: Model, trials: Iterable[Trial]) -> Scores:
    """Walk each true plan with the planner's own scoring, best step first."""
    scores = Scores()
    gate = Gate[Action](Thresholds(-math.inf, math.inf), lambda _: False)
    for trial in (trial for trial in trials if not trial.is_by_purpose):  # those are only offered
        estimator = RequestEstimator(model, trial.survey, trial.request)
        planner = Planner(HomeProposer(trial.survey.actions), estimator, gate)
        taken: list[Action] = []
        steps: list[Step[Action]] | None = None
        worst, true = FLOOR, []
        while True:
            steps = planner.passing(taken, steps)
            false = next((s.score for s in steps if trial.is_false(s.action, taken)), FLOOR)
            worst = max(worst, false)
            if not taken:
                scores.steps += [(s.score, not trial.is_false(s.action, ())) for s in steps[:_FEW]]
                first = [step.action for step in steps[:1]]
                after = planner.passing(first, steps)[:1]
                scores.seconds += [(s.score, not trial.is_false(s.action, first)) for s in after]
            if not (best := next((s for s in steps if trial.is_true(s.action, taken)), None)):
                break
            true.append(best.score)
            taken.append(best.action)
        group = OPEN if trial.is_open else NAMED if trial.example.situation else IDLE
        scores.first_true[group] += true[:1]
        scores.worst_false[group].append(worst)
    return scores


def calibrate(scores: Scores) -> dict[Caution, Thresholds]:
    """Return thresholds that hold for named goals, unseen goals and non-requests, each alone."""
    thresholds = {}
    for level, (epsilon, risk) in PROMISES.items():
        covering = [lower_threshold(own, epsilon) for own in scores.first_true.values() if own]
        lower = max(scores.certain + math.log(_WORTH_ASKING), min(covering, default=FLOOR))
        upper = max(lower, *(upper_threshold(own, risk) for own in scores.worst_false.values()))
        thresholds[level] = Thresholds(lower, min(upper, -FLOOR))
    return thresholds


def odds(scores: Scores, purpose: Sequence[float]) -> Odds:
    """Return the scores at which steps are as often true as false, and that of a sure one."""
    return Odds(_even(scores.steps), scores.certain, purpose, _even(scores.seconds))


def _even(steps: Sequence[tuple[float, bool]]) -> float:
    ranked = sorted(steps, reverse=True)
    lead = np.cumsum([1 if is_true else -1 for _, is_true in ranked])
    return ranked[lead.argmax()][0] if ranked else FLOOR
