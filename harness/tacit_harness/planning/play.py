"""Play one goal with every agent and threshold, so that their results are paired."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from statistics import fmean

import numpy as np

from tacit_core.capabilities.actions import Action
from tacit_core.entities import Daypart
from tacit_core.home.naming import name_home
from tacit_core.home.survey import Survey
from tacit_core.model.runtime import Model
from tacit_core.text import phrase
from tacit_training.calibrate import collect
from tacit_training.corpus.marked import plain
from tacit_training.corpus.stage import wordings
from tacit_training.corpus.texts import Split
from tacit_training.trial import Trial, exactly

from ..running.benchmark import Config, Episode, Record
from .matching import precision_and_recall
from .planners import (
    goals_of,
    is_written,
    model_of,
    plannings_of,
    plans_of,
    written_for,
    written_plans,
)
from .staging import corpus, trial_of
from .user import dialogues
from .virtualhome import Script, read_tasks

OUTSIDE = "virtualhome"
DEFAULT = "default"  # an episode's `agent`, and the mark of that proposer's plans beside another's
_MOST_AT_ZERO = 200  # every action passes, so a plan has a step for each device of the home


def episodes(config: Config) -> Iterator[Episode]:
    """Yield each split's goals, and VirtualHome's tasks."""
    counts = {OUTSIDE: len(_tasks(config))} if config["virtualhome"] else {}
    counts |= {split.value: len(goals_of(config, split)[1]) for split in reversed(Split)}
    for task, count in counts.items():
        yield from (Episode(task, DEFAULT, index) for index in range(count))


def play(config: Config, episode: Episode) -> Record:
    """Return a goal's results. Its value is whether a true step reached the conformal threshold."""
    model = model_of(config)
    rng = random.Random(episode.seed(config, "choices"))
    if episode.task == OUTSIDE:
        return _outside(config, model, _tasks(config)[episode.index], rng)
    stage, examples = goals_of(config, Split(episode.task))
    trial = trial_of(model, stage, examples[episode.index], rng)
    # None if no true step is proposed.
    score = next(chain(*collect(model, [trial]).first_true.values()), None)
    record: Record = {"value": int(score is not None and score >= config["conformal"])}
    record["score"] = score
    if episode.task != Split.EVALUATION:
        return record
    plannings = plannings_of(config, model, trial.survey, trial.request)
    if episode.index >= _MOST_AT_ZERO or is_written(config):
        del plannings["0"]
    plans = plans_of(plannings, rng)
    if is_written(config):
        written, counts = written_for(config, episode.index)
        record |= counts | {"dialogues": {}}
        plans = {
            threshold: own | {f"{DEFAULT} {a}": p for a, p in plans.get(threshold, {}).items()}
            for threshold, own in written.items()
        }
    else:
        record["dialogues"] = dialogues(model, trial, plannings["conformal"])
    record["plans"] = {
        threshold: {agent: _judged(trial, plan) for agent, plan in by_agent.items()}
        for threshold, by_agent in plans.items()
    }
    return record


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
    goals = []
    for script in scripts:
        home = script.home()
        survey = Survey(home, name_home(home, model), Daypart.DAY)
        goals.append((survey, survey.request(script.title, script.room)))
    if is_written(config):
        planned = [plans for plans, _ in written_plans(config, model, goals, rng.getrandbits(31))]
    else:
        planned = [plans_of(plannings_of(config, model, *goal), rng) for goal in goals]
    for script, (survey, _), plans in zip(scripts, goals, planned, strict=True):
        truth = [script.slots(survey)]
        for threshold, by_agent in plans.items():
            for agent, plan in by_agent.items():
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


def _tasks(config: Config) -> list[list[Script]]:
    return _read_tasks(config["virtualhome"], config["virtualhome_digest"])


@cache
def _trained_on() -> set[str]:
    training = corpus()[Split.TRAIN]
    texts = (*(text for _, text in wordings(training)), *map(plain, training.turns))
    return set(map(phrase, texts))


# The digest keeps a long-lived worker from using files that have been replaced.
@cache
def _read_tasks(folder: str, digest: str) -> list[list[Script]]:
    return read_tasks(Path(folder))
