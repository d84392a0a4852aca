"""A run's model and goals, and their plans under the run's proposer."""

import json
import random
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from tacit_core.home.survey import Request, Survey
from tacit_core.model.bundle import SHIPPED
from tacit_core.model.estimator import RequestEstimator
from tacit_core.model.runtime import Model
from tacit_core.plan.proposer import HomeProposer
from tacit_training.corpus.stage import Example, Stage
from tacit_training.corpus.texts import Split

from ..language.chat import Chat
from ..running.benchmark import Config, Record, derive_seed
from .agents import Planning, Remembering, lowest_scores
from .proposers import (
    Plans,
    chat_proposer,
    chat_writer,
    plan_together,
    tuned_proposer,
    tuned_writer,
)
from .staging import staged, trial_of

_TOGETHER = 128  # goals whose prompts a tuned model gets in the same batches
_MOST_FROM_TRAINING = 1000


def goals_of(config: Config, split: Split) -> tuple[Stage, list[Example]]:
    """Return the goals of a split that a run plays."""
    most = config["episodes"]
    if split is Split.TRAIN:
        most = min(most or _MOST_FROM_TRAINING, _MOST_FROM_TRAINING)
    return staged(split, config["seed"], most)


def is_written(config: Config) -> bool:
    """Return whether a language model is the proposer."""
    return bool(config.get("proposer") or config.get("llm"))


def written_for(config: Config, index: int) -> tuple[Plans, Record]:
    """Return an evaluation goal's plans with a language model as the proposer."""
    block, at = divmod(index, _block_size(config))
    return _written_block(json.dumps(config), block)[at]


def _block_size(config: Config) -> int:
    return _TOGETHER if config["proposer"] else 1


@lru_cache(2)
def _written_block(config_text: str, block: int) -> list[tuple[Plans, Record]]:
    """Plan a fixed block of goals, so that no result depends on what else a worker plays."""
    config = json.loads(config_text)
    model, size = model_of(config), _block_size(config)
    stage, examples = goals_of(config, Split.EVALUATION)
    trials = (trial_of(model, stage, e, stage.rng) for e in examples[block * size :][:size])
    seed = derive_seed(config["seed"], block)
    return written_plans(config, model, [(trial.survey, trial.request) for trial in trials], seed)


def written_plans(
    config: Config, model: Model, goals: Sequence[tuple[Survey, Request]], seed: int
) -> list[tuple[Plans, Record]]:
    """Return each goal's plans with a language model as the proposer, and what it wrote."""
    if config["proposer"]:
        proposer, write = (
            tuned_proposer,
            tuned_writer(config["proposer"], config["proposer_digest"]),
        )
    else:
        proposer, write = chat_proposer, chat_writer(Chat(config["llm"], seed))
    paired = [(proposer(*goal), plannings_of(config, model, *goal)) for goal in goals]
    plans = plan_together(paired, write, seed)
    return [(each, own.counts()) for each, (own, _) in zip(plans, paired, strict=True)]


def plans_of(plannings: dict[str, Planning], rng: random.Random) -> Plans:
    """Return each agent's plan at each threshold."""
    return {threshold: planning.plans(rng) for threshold, planning in plannings.items()}


def plannings_of(
    config: Config, model: Model, survey: Survey, request: Request
) -> dict[str, Planning]:
    """Return a request's planner at each threshold, with the default proposer."""
    proposer = HomeProposer(survey.actions)
    estimator = Remembering(RequestEstimator(model, survey, request))
    return {
        threshold: Planning(proposer, estimator, lowest, config["uncapped"])
        for threshold, lowest in lowest_scores(config["conformal"]).items()
    }


def model_of(config: Config) -> Model:
    """Return a run's model."""
    return _load(config["model"], config["model_digest"])


# The digest keeps a long-lived worker from using files that have been replaced.
@cache
def _load(folder: str | None, digest: str) -> Model:
    return Model.load(Path(folder or SHIPPED))
