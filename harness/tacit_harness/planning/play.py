"""Play one goal with every agent and threshold, so that their results are paired."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np

from tacit_core.estimator.bundle import SHIPPED
from tacit_core.estimator.request import RequestEstimator
from tacit_core.estimator.runtime import Model
from tacit_core.home.actions import Action
from tacit_core.home.devices import Daypart
from tacit_core.home.naming import name_home
from tacit_core.home.proposer import HomeProposer
from tacit_core.home.survey import Request, Survey
from tacit_core.text import phrase
from tacit_training.calibrate import collect
from tacit_training.corpus.marked import plain
from tacit_training.corpus.stage import Example, Stage, wordings
from tacit_training.corpus.texts import Split
from tacit_training.trial import Trial, exactly

from ..running.benchmark import Config, Episode, Record
from .agents import Planning, Remembering, lowest_scores
from .matching import precision_and_recall
from .staging import corpus, staged, trial_of
from .user import dialogues
from .virtualhome import Script, read_tasks

OUTSIDE = "virtualhome"
_PROPOSER = "default"  # an episode's `agent`
_MOST_FROM_TRAINING = 1000
_MOST_AT_ZERO = 200  # every action passes, so a plan has a step for each device of the home


def episodes(config: Config) -> Iterator[Episode]:
    """Yield each split's goals, and VirtualHome's tasks."""
    counts = {OUTSIDE: len(_tasks(config))} if config["virtualhome"] else {}
    counts |= {split.value: len(_staged(config, split)[1]) for split in reversed(Split)}
    for task, count in counts.items():
        yield from (Episode(task, _PROPOSER, index) for index in range(count))


def play(config: Config, episode: Episode) -> Record:
    """Return a goal's results. Its value is whether a true step reached the conformal threshold."""
    model = _model(config["model"], config["model_digest"])
    rng = random.Random(episode.seed(config, "choices"))
    if episode.task == OUTSIDE:
        return _outside(config, model, _tasks(config)[episode.index], rng)
    stage, examples = _staged(config, Split(episode.task))
    trial = trial_of(model, stage, examples[episode.index], rng)
    score = next(iter(collect(model, [trial]).true), None)  # None if no true step is proposed
    record: Record = {"value": int(score is not None and score >= config["conformal"])}
    record["score"] = score
    if episode.task == Split.EVALUATION:
        plannings = _plannings(config, model, trial.survey, trial.request)
        if episode.index >= _MOST_AT_ZERO:
            del plannings["0"]
        record["plans"] = {
            threshold: {agent: _judged(trial, plan) for agent, plan in planning.plans(rng).items()}
            for threshold, planning in plannings.items()
        }
        record["dialogues"] = dialogues(model, trial, plannings["conformal"])
    return record


def _plannings(
    config: Config, model: Model, survey: Survey, request: Request
) -> dict[str, Planning]:
    """Return a request's planner at each threshold. The tables get their proposer here alone."""
    proposer = HomeProposer(survey.actions)
    estimator = Remembering(RequestEstimator(model, survey, request))
    return {
        threshold: Planning(proposer, estimator, lowest, config["uncapped"])
        for threshold, lowest in lowest_scores(config["conformal"]).items()
    }


def _judged(trial: Trial, plan: Sequence[Action]) -> Record:
    readings = [set(slots) for slots in trial.example.labels.readings]
    return {
        "steps": len(plan),
        "exact": precision_and_recall(plan, readings, exactly),
        "semantic": precision_and_recall(plan, readings, trial.matches),
    }


def _outside(config: Config, model: Model, scripts: list[Script], rng: random.Random) -> Record:
    """Return the means over a task's plans, so that a popular task counts once."""
    results: dict[str, dict[str, list[tuple[float, float, int]]]] = {}
    for script in scripts:
        home = script.home()
        survey = Survey(home, name_home(home, model), Daypart.DAY)
        request, truth = survey.request(script.title, script.room), [script.slots(survey)]
        for threshold, planning in _plannings(config, model, survey, request).items():
            for agent, plan in planning.plans(rng).items():
                result = (*precision_and_recall(plan, truth, exactly), len(plan))
                results.setdefault(threshold, {}).setdefault(agent, []).append(result)
    return {
        "value": fmean(recall for _, recall, _ in results["conformal"]["all-at-once"]),
        "title": scripts[0].title,
        "scripts": len(scripts),
        "in_training": phrase(scripts[0].title) in _trained_on(),
        "plans": {
            threshold: {agent: _means(each) for agent, each in by_agent.items()}
            for threshold, by_agent in results.items()
        },
    }


def _means(results: list[tuple[float, float, int]]) -> Record:
    precision, recall, steps = np.mean(results, axis=0).tolist()
    return {"steps": steps, "exact": (precision, recall)}


def _staged(config: Config, split: Split) -> tuple[Stage, list[Example]]:
    most = config["episodes"]
    if split is Split.TRAIN:
        most = min(most or _MOST_FROM_TRAINING, _MOST_FROM_TRAINING)
    return staged(split, config["seed"], most)


def _tasks(config: Config) -> list[list[Script]]:
    return _read_tasks(config["virtualhome"], config["virtualhome_digest"])


@cache
def _trained_on() -> set[str]:
    training = corpus()[Split.TRAIN]
    texts = (*(text for _, text in wordings(training)), *map(plain, training.turns))
    return set(map(phrase, texts))


# The digests keep a long-lived worker from using files that have been replaced.
@cache
def _read_tasks(folder: str, digest: str) -> list[list[Script]]:
    return read_tasks(Path(folder))


@cache
def _model(folder: str | None, digest: str) -> Model:
    return Model.load(Path(folder or SHIPPED))
