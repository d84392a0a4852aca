"""The score that a goal is calibrated on, and the threshold of another estimator."""

import math
import random

from tqdm import tqdm

from tacit_core.calibration import Caution, lower_threshold
from tacit_core.capabilities.actions import Action
from tacit_core.errors import TacitError
from tacit_core.planner import Estimator
from tacit_training.calibrate import FLOOR, PROMISES
from tacit_training.corpus.texts import Split
from tacit_training.trial import Trial

from ..running.benchmark import Config
from ..running.own import AgentError
from .planners import estimator_of, goals_of, model_of
from .staging import trial_of


def best_true_score(trial: Trial, estimator: Estimator[Action]) -> float | None:
    """Return the best score of a true first step, or None if the home's actions have none."""
    actions, wanted = trial.survey.actions, trial.wanted(())
    true = {(action.device, action.setting) for action in wanted}
    scores = zip(actions, estimator.score([], actions) if actions else (), strict=True)
    best = max((score for a, score in scores if (a.device, a.setting) in true), default=None)
    return FLOOR if best == -math.inf else best


def own_threshold(config: Config) -> float:
    """Calibrate --estimator on the run's calibration goals, for the paper's epsilon."""
    model, (stage, examples) = model_of(config), goals_of(config, Split.CALIBRATION)
    scores, errors = [], []
    for example in tqdm(examples, "Calibrating", unit="goal", disable=None):
        trial = trial_of(model, stage, example, random.Random(0))
        try:
            score = best_true_score(trial, estimator_of(config, model, trial.survey, trial.request))
        except AgentError as error:  # the run meets this goal again, and counts it
            errors.append(str(error))
        else:
            scores += [] if score is None else [score]
    epsilon, _ = PROMISES[Caution.PAPER]
    if math.isinf(threshold := lower_threshold(scores, epsilon)):
        cause = errors[0] if errors else "Raise --episodes."
        raise TacitError(f"{len(scores)} scores are too few to calibrate the estimator. {cause}")
    return threshold
