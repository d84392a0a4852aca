"""Draw the scorer's training data: requests in homes, part-way through their plans."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tacit_core.capabilities.actions import Action, Setting
from tacit_core.model.features import Floats, HomeFeatures
from tacit_core.model.schema import CURRENT
from tacit_core.plan.proposer import HomeProposer

from .corpus.stage import Example, Stage
from .progress import shown

CANDIDATES = 24  # scored in each context
_MOST_TRUE, _MOST_LAPSED, _MOST_HARD = 5, 3, 12
_PART_WAY = 0.5


@dataclass(frozen=True)
class Contexts:
    """Arrays with a row a context. A candidate's weight is how many proposals it stands for."""

    situation: NDArray[np.int64]
    context: NDArray[np.bool_]
    codes: NDArray[np.int16]
    rooms: NDArray[np.bool_]
    true: NDArray[np.bool_]
    weight: Floats


def draw_contexts(stage: Stage, count: int) -> Contexts:
    """Return random contexts, over the situations by their weight."""
    rng, situations = stage.rng, stage.corpus.situations
    features = {home: HomeFeatures(home.truth) for home in stage.homes}
    turns = np.repeat(np.arange(len(situations)), [situation.weight for situation in situations])
    data = Contexts(
        np.resize(turns, count),
        np.zeros((count, CURRENT.context_width), np.bool_),
        np.zeros((count, CANDIDATES, CURRENT.code_columns), np.int16),
        np.zeros((count, CANDIDATES, CURRENT.room_width), np.bool_),
        np.zeros((count, CANDIDATES), np.bool_),
        np.zeros((count, CANDIDATES), np.float32),
    )
    for row in shown(range(count), "contexts", line=1):
        situation = situations[data.situation[row]]
        example = stage.example(situation, rng.choice(situation.wordings))
        taken = _history(example, rng)
        wanted = example.labels.wanted(taken)
        weights = _sample(example, taken, wanted, rng)
        described = features[example.home].describe(example.request, taken, list(weights))
        filled = slice(len(weights))
        data.context[row] = described.context
        data.codes[row, filled], data.rooms[row, filled] = described.codes, described.rooms
        data.true[row, filled] = [action in wanted for action in weights]
        data.weight[row, filled] = list(weights.values())
    return data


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
    example: Example, taken: Sequence[Action], wanted: set[Action], rng: random.Random
) -> dict[Action, float]:
    """Sample true, confusable and other proposals, weighted to stand for them all."""
    survey, purposes, situation = example.home.truth, example.home.purposes, example.situation
    ever = example.labels.wanted()
    settings = {action.setting for action in ever}
    devices = {action.device for action in ever}
    places = {example.request.speaker, *(survey.room_of[device] for device in devices)}
    true, lapsed, hard, easy = [], [], [], []
    for action in HomeProposer(survey.actions).propose(taken):
        if action.setting is Setting.RUN and purposes.get(action.device.entity_id) is not situation:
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
