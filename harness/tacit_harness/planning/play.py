"""Play one goal with every agent and threshold, so that their results are paired."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

import numpy as np

from tacit_core.calibration import Caution
from tacit_core.capabilities.actions import Action
from tacit_core.entities import Daypart
from tacit_core.home.naming import name_home
from tacit_core.home.survey import Survey
from tacit_core.text import phrase
from tacit_training.corpus.marked import plain
from tacit_training.corpus.stage import wordings
from tacit_training.corpus.texts import Split
from tacit_training.trial import Trial, exactly

from ..running.benchmark import EVERY_AGENT, Config, Episode, Record
from ..transcript import Transcript
from .hearing import hear_task
from .matching import precision_and_recall
from .notes import note_goal, note_plans
from .planners import (
    as_shipped,
    goals_of,
    is_written,
    model_of,
    plannings_of,
    plans_of,
    written_for,
    written_plans,
)
from .proposers import Plans
from .scoring import best_true_score
from .staging import TASKS, UNSEEN, corpus, trial_of, true_steps
from .user import dialogues
from .virtualhome import OUTSIDE, Script, read_tasks

DEFAULT = "default"  # the mark of that proposer's plans beside a language model's
_MOST_AT_ZERO = 200  # every action passes, so a plan has a step for each device of the home


def episodes(config: Config) -> Iterator[Episode]:
    """Yield each split's goals, the unseen goals, and VirtualHome's tasks."""
    counts = {OUTSIDE: len(_tasks(config))} if config["virtualhome"] else {}
    counts |= {task: len(goals_of(config, task)[1]) for task in TASKS}
    for task, count in counts.items():
        yield from (Episode(task, EVERY_AGENT, index) for index in range(count))


def play(config: Config, episode: Episode, transcript: Transcript) -> Record:
    """Return a goal's results. Its value is whether a true step reached the conformal threshold."""
    model = model_of(config)
    rng = random.Random(episode.seed(config, "choices"))
    if episode.task == OUTSIDE:
        scripts = _tasks(config)[episode.index]
        record = _outside(config, scripts, rng, transcript)
        if not (is_written(config) or config["own"] or config["towers"]):
            record["devices"] = hear_task(model, scripts, transcript)
        return record
    stage, examples = goals_of(config, episode.task)
    trial = trial_of(model, stage, examples[episode.index], rng)
    note_goal(transcript, trial.request, trial.example.labels.readings)
    plannings = plannings_of(config, model, trial.survey, trial.request)
    score = best_true_score(trial, plannings["conformal"].estimator)
    record = {"value": int(score is not None and score >= config["conformal"])}
    record |= {"score": score, "true_steps": true_steps(trial.example)}
    if episode.task not in (Split.EVALUATION, UNSEEN):
        return record
    if config["towers"] and is_written(config):  # the paper's whole pipeline, beside all of ours
        plannings = plannings_of(as_shipped(config, model), model, trial.survey, trial.request)
    if episode.index >= _MOST_AT_ZERO or episode.task == UNSEEN or is_written(config):
        del plannings["0"]
    plans = plans_of(plannings, rng)
    if is_written(config):
        written, counts = written_for(config, episode, trial, transcript)
        record |= counts | {"dialogues": {}}
        plans = _side_by_side(written, plans)
    elif episode.task == Split.EVALUATION:
        # Tacit's own caution levels know nothing of another proposer or estimator.
        levels = () if config["own"] or config["towers"] else Caution
        record["dialogues"] = dialogues(model, trial, plannings["conformal"], levels)
    note_plans(transcript, plans)
    record["plans"] = {
        threshold: {agent: _judged(trial, plan) for agent, plan in by_agent.items()}
        for threshold, by_agent in plans.items()
    }
    return record


def _side_by_side(written: Plans, default: Plans) -> Plans:
    return {
        threshold: own | {f"{DEFAULT} {a}": p for a, p in default.get(threshold, {}).items()}
        for threshold, own in written.items()
    }


def _judged(trial: Trial, plan: Sequence[Action]) -> Record:
    readings = [set(slots) for slots in trial.example.labels.readings]
    return {
        "steps": len(plan),
        "exact": precision_and_recall(plan, readings, exactly),
        "semantic": precision_and_recall(plan, readings, trial.matches),
    }


def _outside(
    config: Config, scripts: list[Script], rng: random.Random, transcript: Transcript
) -> Record:
    """Return the means over a task's plans, so that a popular task counts once."""
    results: dict[str, dict[str, list[tuple[float, float, int]]]] = {}
    model, goals, usage = model_of(config), [], Record()
    for script in scripts:
        home = script.home()
        survey = Survey(home, name_home(home, model.namer), Daypart.DAY)
        goals.append((survey, survey.request(script.title, script.room)))
    if is_written(config):
        written, usage = written_plans(config, goals, rng.getrandbits(31), transcript)
        planned = [plans for plans, _ in written]
    else:
        planned = [plans_of(plannings_of(config, model, *goal), rng) for goal in goals]
    for script, (survey, request), plans in zip(scripts, goals, planned, strict=True):
        truth = [script.slots(survey)]
        note_goal(transcript, request, truth)
        note_plans(transcript, plans)
        for threshold, by_agent in plans.items():
            for agent, plan in by_agent.items():
                result = (*precision_and_recall(plan, truth, exactly), len(plan))
                results.setdefault(threshold, {}).setdefault(agent, []).append(result)
    return {
        "value": fmean(recall for _, recall, _ in results["conformal"]["all-at-once"]),
        **usage,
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
