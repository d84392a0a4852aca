"""Draw the scorer's training data: requests in homes, part-way through their plans."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from tacit_core.capabilities.actions import Action, Setting
from tacit_core.model.bundle import ROUTINE, Need
from tacit_core.model.features import Floats, HomeFeatures
from tacit_core.model.schema import CURRENT
from tacit_core.plan.proposer import HomeProposer

from .corpus.situations import Situation
from .corpus.stage import Example, Stage
from .progress import shown

CANDIDATES = 24  # scored in each context
_MOST_TRUE, _MOST_LAPSED, _MOST_HARD = 5, 3, 12
_PART_WAY, _ROUTINES = 0.5, 0.06
_WORDINGS = 30  # a need that has no more is drawn least often


@dataclass(frozen=True)
class Contexts:
    """Arrays with a row a context. A candidate's weight is how many proposals it stands for."""

    need: NDArray[np.int64]
    context: NDArray[np.bool_]
    codes: NDArray[np.int16]
    rooms: NDArray[np.bool_]
    true: NDArray[np.bool_]
    weight: Floats


def draw_contexts(stage: Stage, count: int) -> Contexts:
    """Return random contexts, each scored for one need of a goal."""
    rng, rows = stage.rng, {need: row for row, need in enumerate(stage.corpus.needs)}
    features = {home: HomeFeatures(home.truth) for home in stage.homes}
    data = Contexts(
        np.zeros(count, np.int64),
        np.zeros((count, CURRENT.context_width), np.bool_),
        np.zeros((count, CANDIDATES, CURRENT.code_columns), np.int16),
        np.zeros((count, CANDIDATES, CURRENT.room_width), np.bool_),
        np.zeros((count, CANDIDATES), np.bool_),
        np.zeros((count, CANDIDATES), np.float32),
    )
    examples = _examples(stage)
    for row in shown(range(count), "contexts", line=1):
        need, example, serving = next(examples)
        taken = _history(example, rng)
        weights = _sample(example, taken, serving, rng, need[0] == ROUTINE)
        wanted = example.labels.wanted(taken) & serving
        described = features[example.home].describe(example.request, taken, list(weights))
        filled = slice(len(weights))
        data.need[row], data.context[row] = rows[need], described.context
        data.codes[row, filled], data.rooms[row, filled] = described.codes, described.rooms
        data.true[row, filled] = [action in wanted for action in weights]
        data.weight[row, filled] = list(weights.values())
    return data


def _examples(stage: Stage) -> Iterator[tuple[Need, Example, set[Action]]]:
    """Yield a need, a goal that has it in some home, and the steps that serve that need."""
    rng = stage.rng
    turns = [
        (need, goals)
        for need, goals in stage.corpus.needs.items()
        if need[0] != ROUTINE
        for _ in range(_weight(goals))
    ]
    rules = [rule for need, goals in turns if (rule := goals[0].needs[need])]
    with_routines = [home for home in stage.homes if home.purposes]
    for need, goals in cycle(turns):
        if with_routines and rng.random() < _ROUTINES:
            home = rng.choice(with_routines)
            goal = rng.choice(list(home.purposes.values()))
            example = stage.example(goal, rng.choice(goal.wordings), [home])
            scenes = {action for action in example.labels.wanted() if action.setting is Setting.RUN}
            yield (ROUTINE, goal.place), example, scenes
        goal = rng.choice(goals)
        rule, wording = goal.needs[need], rng.choice(goal.wordings)
        assert rule is not None
        # Any need may come with any other, whose steps must then not put the scorer off.
        others = goal.do if rng.random() < 0.7 else (rule, rng.choice(rules))
        alone = stage.example(replace(goal, do=(rule,), may=()), wording)
        yield (
            need,
            stage.relabelled(alone, replace(goal, do=others), wording),
            alone.labels.wanted(),
        )


def _weight(goals: Sequence[Situation]) -> int:
    """Return how often a need is drawn, which rises slowly with how often it is said."""
    said = sum(len(goal.wordings) for goal in goals)
    return max(goal.weight for goal in goals) * math.ceil(math.sqrt(said / _WORDINGS))


def _history(example: Example, rng: random.Random) -> list[Action]:
    """Take some true steps in a random order."""
    proposer, taken = HomeProposer(example.home.truth.actions), list[Action]()
    choices = len(example.labels.wanted())
    if not choices or rng.random() > _PART_WAY / (1 if choices > 1 else 5):
        return taken
    for _ in range(rng.choice([1, 1, rng.randint(1, choices)])):
        wanted = example.labels.wanted(taken)
        if not wanted or not (steps := [a for a in proposer.propose(taken) if a in wanted]):
            break
        taken.append(rng.choice(steps))
    return taken


def _sample(
    example: Example, taken: Sequence[Action], ever: set[Action], rng: random.Random, runs: bool
) -> dict[Action, float]:
    """Sample true, confusable and other proposals, weighted to stand for them all."""
    survey, purposes, situation = example.home.truth, example.home.purposes, example.situation
    wanted = example.labels.wanted(taken) & ever
    settings = {action.setting for action in ever}
    devices = {action.device for action in ever}
    places = {example.request.speaker, *(survey.room_of[device] for device in devices)}
    true, lapsed, hard, easy = [], [], [], []
    for action in HomeProposer(survey.actions).propose(taken):
        is_own = runs and purposes.get(action.device.entity_id) is situation
        if action.setting is Setting.RUN and not is_own:
            continue  # what a routine is for comes from its name, outside the scorer
        if action in wanted:
            true.append(action)
        elif action in ever:
            lapsed.append(action)
        elif action.setting in settings or survey.room_of[action.device] in places:
            hard.append(action)
        else:
            easy.append(action)
    weights: dict[Action, float] = {}
    limits = (_MOST_TRUE, _MOST_LAPSED, _MOST_HARD, CANDIDATES)
    for group, most in zip((true, lapsed, hard, easy), limits, strict=True):
        chosen = rng.sample(group, min(most, len(group), CANDIDATES - len(weights)))
        weights |= dict.fromkeys(chosen, len(group) / max(len(chosen), 1))
    return weights
