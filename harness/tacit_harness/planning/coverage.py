"""The scores of true steps, and how many of them a conformal threshold lets through."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np
from scipy import stats

from tacit_core.calibration import lower_threshold
from tacit_training.corpus.texts import Split

from ..reporting.statistics import share_interval
from ..reporting.summary import Row
from ..running.log import Log
from .staging import UNSEEN

EPSILONS = (0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0.02)
_SPLITS = (*(split.value for split in Split), UNSEEN)

Scores = Mapping[str, Sequence[float]]


def true_scores(log: Log) -> Scores:
    """Return the score of each goal's best true step, for each split that has any."""
    scored = [record for record in log.records if record.get("score") is not None]
    found = {split: [float(r["score"]) for r in scored if r["task"] == split] for split in _SPLITS}
    return {split: scores for split, scores in found.items() if scores}


def observed(scores: Sequence[float], threshold: float) -> Row:
    """Return the share of scores that reach a threshold."""
    count, n = sum(score >= threshold for score in scores), len(scores)
    return {"coverage": count / n, "coverage_interval": share_interval(count, n)}


def split_rows(log: Log) -> list[Row]:
    """Describe each split's scores."""
    return [
        {
            "split": split,
            "n": len(scores),
            "not_proposed": sum(record["task"] == split for record in log.records) - len(scores),
            "median": float(np.median(scores)),
            "quartiles": np.quantile(scores, [0.25, 0.75]).tolist(),
            "r_under_1": fmean(score < 0 for score in scores),
            **observed(scores, log.header["config"]["conformal"]),
            "for_80": float(np.quantile(scores, 0.2, method="lower")),
        }
        for split, scores in true_scores(log).items()
    ]


def promise_rows(scores: Scores) -> list[Row]:
    """Calibrate for each epsilon that the sample allows, and test on the evaluation split."""
    calibration, evaluation = scores.get(Split.CALIBRATION), scores.get(Split.EVALUATION)
    if not calibration or not evaluation:
        return []
    return [
        {
            "epsilon": epsilon,
            "threshold": threshold,
            "promised": 1 - epsilon,
            **observed(evaluation, threshold),
            "by_chance": by_chance(len(calibration), len(evaluation), epsilon),
        }
        for epsilon in EPSILONS
        if math.isfinite(threshold := lower_threshold(calibration, epsilon))
    ]


def by_chance(calibrated: int, tested: int, epsilon: float) -> list[float]:
    """Return where observed coverage falls 95% of the time if the splits are exchangeable.

    The threshold is an order statistic of a sample too, so the count is beta-binomial.
    """
    rank = math.floor(epsilon * (calibrated + 1))
    ends = stats.betabinom.ppf([0.025, 0.975], tested, calibrated + 1 - rank, rank)
    return [float(end) / tested for end in np.asarray(ends)]
