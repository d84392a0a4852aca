"""A run's model and goals, and their plans under the run's proposer."""

import json
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path

from tacit_core.calibration import Caution
from tacit_core.capabilities.actions import Action
from tacit_core.home.survey import Request, Survey
from tacit_core.model.bundle import SHIPPED
from tacit_core.model.estimator import RequestEstimator
from tacit_core.model.runtime import Model
from tacit_core.plan.proposer import HomeProposer
from tacit_core.planner import Estimator
from tacit_training.corpus.stage import Example, Stage
from tacit_training.corpus.texts import Split
from tacit_training.proposer.folder import version_of
from tacit_training.trial import Trial

from ..language.chat import Chat
from ..running.benchmark import Config, Episode, Record, derive_seed
from ..transcript import Transcript
from .agents import Planning, Remembering, lowest_scores
from .own import OwnEstimator, OwnProposer
from .proposers import (
    Plans,
    WrittenProposer,
    chat_proposer,
    chat_writer,
    plan_together,
    tuned_proposer,
    tuned_writer,
)
from .staging import UNSEEN, goals_in, trial_of

_TOGETHER = 128  # goals whose prompts a tuned model gets in the same batches
_MOST_WALKED = 16  # goals of a task, at threshold 0: nothing there stops a generator from going on
_SAMPLES = {Split.TRAIN.value: 1000, UNSEEN: 1000}  # the most goals that a run plays


def goals_of(config: Config, task: str) -> tuple[Stage, list[Example]]:
    """Return the goals of a task that a run plays."""
    most = min(filter(None, (config["episodes"], _SAMPLES.get(task))), default=None)
    return goals_in(task, config["seed"], most)


def is_written(config: Config) -> bool:
    """Return whether a language model is the proposer."""
    return bool(config.get("proposer") or config.get("llm"))


def is_uncapped(config: Config) -> bool:
    """Return whether a score may rise. A step's new proposals have no earlier score to cap them."""
    return config["uncapped"] or is_written(config) or "proposer" in config.get("own", {})


def written_for(
    config: Config, episode: Episode, trial: Trial, transcript: Transcript
) -> tuple[Plans, Record]:
    """Return a goal's plans with a language model as the proposer."""
    if config["proposer"]:
        block, at = divmod(episode.index, _TOGETHER)
        return _tuned_block(json.dumps(config), episode.task, block)[at]
    goal, seed = (trial.survey, trial.request), derive_seed(config["seed"], episode.index)
    [(plans, counts)], usage = written_plans(config, [goal], seed, transcript)
    return plans, counts | usage


@lru_cache(2)
def _tuned_block(config_text: str, task: str, block: int) -> list[tuple[Plans, Record]]:
    """Plan a fixed block of goals, so that no result depends on what else a worker plays."""
    config = json.loads(config_text)
    model, (stage, examples) = model_of(config), goals_of(config, task)
    trials = (
        trial_of(model, stage, e, stage.rng) for e in examples[block * _TOGETHER :][:_TOGETHER]
    )
    goals = [(trial.survey, trial.request) for trial in trials]
    seed, walked = derive_seed(config["seed"], block), 0 if block else _MOST_WALKED
    return written_plans(config, goals, seed, Transcript(), walked)[0]


def written_plans(
    config: Config,
    goals: Sequence[tuple[Survey, Request]],
    seed: int,
    transcript: Transcript,
    walked: int | None = None,
) -> tuple[list[tuple[Plans, Record]], Record]:
    """Return each goal's plans and what a language model wrote for it, and what a chat cost.

    If `walked` is given, only so many goals are planned step by step at threshold 0.
    """
    chat = Chat(config["llm"], seed, transcript) if config["llm"] else None
    proposer: Callable[[Survey, Request], WrittenProposer]
    if chat:
        proposer, write = chat_proposer, chat_writer(chat)
    else:
        proposer = partial(tuned_proposer, version_of(Path(config["proposer"])))
        write = tuned_writer(config["proposer"], config["proposer_digest"])
    paired = [(proposer(*goal), plannings_of(config, model_of(config), *goal)) for goal in goals]
    for _, plannings in paired[len(paired) if walked is None else walked :]:
        plannings["0"] = replace(plannings["0"], walks=False)
    plans = plan_together(paired, write, seed)
    counted = [(each, own.counts()) for each, (own, _) in zip(plans, paired, strict=True)]
    return counted, chat.usage() if chat else {}


def plans_of(plannings: dict[str, Planning], rng: random.Random) -> Plans:
    """Return each agent's plan at each threshold."""
    return {threshold: planning.plans(rng) for threshold, planning in plannings.items()}


def plannings_of(
    config: Config, model: Model, survey: Survey, request: Request
) -> dict[str, Planning]:
    """Return a request's planner at each threshold, with the user's proposer or the default."""
    path = config["own"].get("proposer")
    proposer = OwnProposer(path, survey, request) if path else HomeProposer(survey.actions)
    estimator = Remembering(estimator_of(config, model, survey, request))
    return {
        threshold: Planning(proposer, estimator, lowest, config["uncapped"] or bool(path))
        for threshold, lowest in lowest_scores(config["conformal"]).items()
    }


def as_shipped(config: Config, model: Model) -> Config:
    """Return the config of the default proposer, with the model's own estimator and threshold."""
    lowest = model.bundle.thresholds[Caution.PAPER].lower
    return {**config, "towers": None, "own": {}, "conformal": lowest}


def estimator_of(
    config: Config, model: Model, survey: Survey, request: Request
) -> Estimator[Action]:
    """Return a request's estimator: the user's, the paper's towers, or the model's."""
    if config["towers"]:
        return _towers(config["towers"], config["towers_digest"])(survey, request)
    if path := config["own"].get("estimator"):
        return OwnEstimator(path, survey, request)
    return RequestEstimator(model, survey, request)


def model_of(config: Config) -> Model:
    """Return a run's model."""
    return _load(config["model"], config["model_digest"])


# The digest keeps a long-lived worker from using files that have been replaced.
@cache
def _load(folder: str | None, digest: str) -> Model:
    return Model.load(Path(folder or SHIPPED))


@cache
def _towers(folder: str, digest: str) -> Callable[[Survey, Request], Estimator[Action]]:
    from tacit_training.comparison.stepwise import TowerEstimator, Towers

    return partial(TowerEstimator, Towers(Path(folder)))
