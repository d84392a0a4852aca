"""Stage the splits once, and judge any estimator on them."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, starmap
from statistics import fmean, harmonic_mean

import numpy as np
from numpy.typing import NDArray

from tacit_core.calibration import lower_threshold

from ..corpus.situations import Situation
from ..corpus.stage import Example, Stage, open_wordings, wordings
from ..corpus.texts import Corpus, Split
from .material import Estimate, candidates, true_steps

_MOST_GOALS, _MOST_OTHERS = 1500, 600
_EPSILON = 0.2


@dataclass(frozen=True)
class Contest:
    """One seed's examples."""

    seed: int
    training: Sequence[Example]
    calibration: Sequence[Example]
    goals: Sequence[Example]
    held_out: Sequence[Example]
    non_requests: Sequence[Example]

    @classmethod
    def staged(cls, corpora: Mapping[Split, Corpus], seed: int, homes: int = 300) -> "Contest":
        """Put each wording in a home. A goal is judged only where it has a true step."""
        train, calibrate, test = (Stage(corpora[split], homes, seed) for split in Split)
        unseen = [(goal, text) for goal, text in open_wordings(test.corpus) if goal and goal.needs]
        idle = [(None, text) for text in test.corpus.non_requests]
        return cls(
            seed,
            list(_examples(train, wordings(train.corpus))),
            _served(calibrate, wordings(calibrate.corpus), _MOST_OTHERS),
            _served(test, wordings(test.corpus), _MOST_GOALS),
            _served(test, unseen, _MOST_OTHERS),
            list(islice(_examples(test, idle), _MOST_OTHERS)),
        )

    def first(self, count: int) -> list[Example]:
        """Return some training examples of each situation, and non-requests in proportion."""
        groups: dict[Situation | None, list[Example]] = {}
        for example in self.training:
            groups.setdefault(example.situation, []).append(example)
        idle = groups.pop(None, [])
        goals = [example for group in groups.values() for example in group[:count]]
        return goals + idle[: len(idle) * len(goals) // (len(self.training) - len(idle))]

    def judge(self, estimate: Estimate) -> dict[str, float]:
        """Return how often the best action is true, and what passes the conformal threshold."""
        rng = random.Random(self.seed)
        scored = _marked(estimate, self.calibration)
        lowest = lower_threshold([rng.choice(s[true].tolist()) for s, true in scored], _EPSILON)
        goals, unseen = _marked(estimate, self.goals), _marked(estimate, self.held_out)
        passed = [(scores >= lowest, true) for scores, true in goals]
        precision = fmean((p & true).sum() / max(1, p.sum()) for p, true in passed)
        recall = fmean((p & true).sum() / true.sum() for p, true in passed)
        return {
            "best_true": fmean(true[scores.argmax()] for scores, true in goals),
            "held_out": fmean(true[scores.argmax()] for scores, true in unseen),
            "f1": float(harmonic_mean([precision, recall])),
            "false_alarms": fmean(s.max() >= lowest for s in estimate(self.non_requests)),
        }


def _examples(stage: Stage, said: Sequence[tuple[Situation | None, str]]) -> Iterable[Example]:
    return filter(candidates, starmap(stage.example, stage.rng.sample(said, len(said))))


def _served(stage: Stage, said: Sequence[tuple[Situation | None, str]], most: int) -> list[Example]:
    return list(islice(filter(true_steps, _examples(stage, said)), most))


def _marked(
    estimate: Estimate, examples: Sequence[Example]
) -> list[tuple[NDArray[np.float32], NDArray[np.bool_]]]:
    truths = ([*map(e.labels.wanted().__contains__, candidates(e))] for e in examples)
    return list(zip(estimate(examples), map(np.array, truths), strict=True))
