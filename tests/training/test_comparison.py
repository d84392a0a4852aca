"""Each rival estimator, on a tiny encoder and a few situations."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from tacit_core.model.runtime import Model
from tacit_training.comparison import baselines, mixtures, towers
from tacit_training.comparison.contest import Contest
from tacit_training.comparison.material import Frozen, candidates
from tacit_training.corpus.texts import load_corpus

KEPT = ("coffee", "dirty_floor", "dry_garden")


@pytest.fixture(scope="module")
def contest():
    corpora = {
        split: replace(
            corpus,
            situations=tuple(s for s in corpus.situations if s.name in KEPT),
            non_requests=corpus.non_requests[:20],
            open_goals=corpus.open_goals[-1:],
        )
        for split, corpus in load_corpus().items()
    }
    return Contest.staged(corpora, seed=0, homes=30)


def test_the_judge_tells_perfect_from_blind(contest):
    def perfect(examples):
        return [np.array([a in e.labels.wanted() for a in candidates(e)], float) for e in examples]

    assert contest.judge(perfect) == {"best_true": 1, "held_out": 1, "f1": 1, "false_alarms": 0}
    blind = contest.judge(lambda examples: [np.zeros(len(candidates(e))) for e in examples])
    assert (blind["best_true"] < 0.1, blind["f1"] < 0.1, blind["false_alarms"]) == (True, True, 1)


@pytest.mark.parametrize(
    "fit",
    [
        baselines.nearest,
        baselines.linear,
        towers.paper,
        towers.same_home,
        lambda *arguments: mixtures.frozen_head(*arguments, Model.load()),
        lambda *_: mixtures.fine_tuned(Model.load()),
    ],
)
def test_each_estimator_beats_chance(contest, tiny_bert, fit):
    torch.manual_seed(0)
    estimate = fit(contest.training, Frozen(str(tiny_bert)))
    assert contest.judge(estimate)["best_true"] > 0.15  # a home has over a hundred proposals


def test_a_point_of_the_curve_has_so_many_wordings_of_each(contest):
    goals = [example.situation.name for example in contest.first(2) if example.situation]
    assert sorted(goals) == sorted(KEPT * 2)
