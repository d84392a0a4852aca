"""Find the thresholds on wordings and homes that training never saw."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from tacit_core.calibration import Caution, Thresholds, lower_threshold, upper_threshold
from tacit_core.capabilities.actions import Action
from tacit_core.model.estimator import RequestEstimator
from tacit_core.model.runtime import Model
from tacit_core.plan.proposer import HomeProposer
from tacit_core.planner import Gate, Planner, Step

from .trial import Trial

# For each level: the share of true steps that may be missed, and of requests with a false action.
PROMISES = {
    Caution.BOLD: (0.2, 0.1),
    Caution.BALANCED: (0.2, 0.04),
    Caution.CAREFUL: (0.2, 0.01),
    Caution.PAPER: (0.2, 0.01),
}
FLOOR = -30.0  # stands for "no such action", and keeps thresholds finite


@dataclass
class Scores:
    """What calibration looks at."""

    true: list[float] = field(default_factory=list)
    worst_in_goal: list[float] = field(default_factory=list)
    worst_in_non_request: list[float] = field(default_factory=list)


def collect(model: Model, trials: Iterable[Trial]) -> Scores:
    """Walk each true plan with the planner's own scoring, best step first."""
    scores = Scores()
    gate = Gate[Action](Thresholds(-math.inf, math.inf), lambda _: False)
    for trial in trials:
        estimator = RequestEstimator(model, trial.survey, trial.request)
        planner = Planner(HomeProposer(trial.survey.actions), estimator, gate)
        taken: list[Action] = []
        steps: list[Step[Action]] | None = None
        worst, true = FLOOR, []
        while True:
            steps = planner.passing(taken, steps)
            false = next((s.score for s in steps if trial.is_false(s.action, taken)), FLOOR)
            worst = max(worst, false)
            if not (best := next((s for s in steps if trial.is_true(s.action, taken)), None)):
                break
            true.append(best.score)
            taken.append(best.action)
        # One step a request, so that twenty lights to switch off do not outvote twenty requests.
        scores.true += trial.stage.rng.sample(true, min(1, len(true)))
        (scores.worst_in_goal if trial.example.situation else scores.worst_in_non_request).append(
            worst
        )
    return scores


def calibrate(scores: Scores) -> dict[Caution, Thresholds]:
    """Return thresholds whose risk holds for goals and for non-requests, each on their own."""
    thresholds = {}
    for level, (epsilon, risk) in PROMISES.items():
        lower = max(FLOOR, lower_threshold(scores.true, epsilon))
        groups = (scores.worst_in_goal, scores.worst_in_non_request)
        upper = max(lower, *(upper_threshold(group, risk) for group in groups))
        thresholds[level] = Thresholds(lower, min(upper, -FLOOR))
    return thresholds
