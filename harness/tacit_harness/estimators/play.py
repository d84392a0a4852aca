"""Fit one estimator with one seed, and judge it."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import torch

from tacit_core.model.bundle import SHIPPED
from tacit_core.model.runtime import Model
from tacit_training.comparison import baselines, mixtures, towers
from tacit_training.comparison.contest import Contest
from tacit_training.comparison.goal_curve import best_need_true
from tacit_training.comparison.material import frozen
from tacit_training.corpus.texts import load_corpus

from ..running.benchmark import Config, Episode, Record
from ..transcript import Transcript

_RIVALS = {
    "nearest": baselines.nearest,
    "linear": baselines.linear,
    "paper": towers.paper,
    "paper-same-home": towers.same_home,
}
_FROZEN, _FINE_TUNED = "frozen", "fine-tuned"
_WORDINGS, _GOALS = (2, 5, 12, 30), (375, 750, 1500, 3000, 6000)


def episodes(config: Config) -> Iterator[Episode]:
    """Yield a seed's episodes together, since they share their examples."""
    for index in range(config["seeds"]):
        yield from (Episode("all", name, index) for name in (*_RIVALS, _FROZEN, _FINE_TUNED))
        yield from (Episode("curve", _FROZEN, index, {"wordings": count}) for count in _WORDINGS)
        yield from (Episode("goals", "ridge", index, {"goals": count}) for count in _GOALS)


def play(config: Config, episode: Episode, transcript: Transcript) -> Record:
    """Return the measures. The value is how often the best action is a true step."""
    seed = config["seed"] + episode.index
    if goals := int(episode.setting.get("goals", 0)):
        return {**best_need_true(load_corpus(), frozen(config["encoder"]), goals, seed)}
    contest = _contest(seed)
    torch.manual_seed(contest.seed)
    count = int(episode.setting.get("wordings", 0))
    training = contest.first(count) if count else contest.training
    model, encoder = Model.load(Path(config["model"] or SHIPPED)), frozen(config["encoder"])
    if episode.agent == _FINE_TUNED:
        estimate = mixtures.fine_tuned(model)
    elif episode.agent == _FROZEN:
        estimate = mixtures.frozen_head(training, encoder, model)
    else:
        estimate = _RIVALS[episode.agent](training, encoder)
    measures = contest.judge(estimate)
    return {"value": measures["best_true"], **measures, "sentences": len(training)}


@lru_cache(1)
def _contest(seed: int) -> Contest:
    return Contest.staged(load_corpus(), seed)
