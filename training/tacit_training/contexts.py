"""Draw the scorer's training data: requests in homes, part-way through their plans."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from tacit_core.estimator.features import (
    CODE_COLUMNS,
    CONTEXT_WIDTH,
    ROOM_WIDTH,
    Floats,
    HomeFeatures,
)
from tacit_core.home.actions import Action
from tacit_core.home.proposer import HomeProposer

from .corpus.stage import ROOM_WORDS, Example, Stage, wordings
from .corpus.texts import ROOM, Corpus, Situation

CANDIDATES = 24  # scored in each context
_MOST_TRUE, _MOST_LAPSED, _MOST_HARD = 5, 3, 12
_FILLINGS = 6  # rooms tried in each wording that names one
_IDLE_SHARE = 0.15
_BLENDED_SHARE = 0.5


@dataclass(frozen=True)
class Sentence:
    """A wording with its room filled in."""

    situation: Situation | None
    wording: str
    room: str

    @property
    def text(self) -> str:
        """Return what is said."""
        return self.wording.replace(ROOM, self.room)


@dataclass(frozen=True)
class Contexts:
    """Arrays with a row a context. A candidate's weight is how many proposals it stands for."""

    sentence: NDArray[np.float16]
    context: NDArray[np.bool_]
    codes: NDArray[np.int16]
    rooms: NDArray[np.bool_]
    true: NDArray[np.bool_]
    weight: Floats


def sentences(corpus: Corpus, rng: random.Random) -> list[Sentence]:
    """Return every wording, and those that name a room once for each of several rooms."""
    return [
        Sentence(situation, wording, room)
        for situation, wording in wordings(corpus)
        for room in (rng.sample(ROOM_WORDS, _FILLINGS) if ROOM in wording else [""])
    ]


def draw_contexts(
    stage: Stage, pool: Sequence[Sentence], vectors: Mapping[str, Floats], count: int
) -> Contexts:
    """Return random contexts. `vectors` has each sentence and each routine's name."""
    rng = stage.rng
    goals, idle = [s for s in pool if s.situation], [s for s in pool if not s.situation]
    features = {home: HomeFeatures(home.truth) for home in stage.homes}
    data = Contexts(
        np.zeros((count, len(vectors[pool[0].text])), np.float16),
        np.zeros((count, CONTEXT_WIDTH), np.bool_),
        np.zeros((count, CANDIDATES, CODE_COLUMNS), np.int16),
        np.zeros((count, CANDIDATES, ROOM_WIDTH), np.bool_),
        np.zeros((count, CANDIDATES), np.bool_),
        np.zeros((count, CANDIDATES), np.float32),
    )

    def draw() -> Sentence:
        return rng.choice(idle if rng.random() < _IDLE_SHARE else goals)

    for row in trange(count, desc="contexts", disable=None):
        sentence, other = draw(), draw()
        example = stage.example(sentence.situation, sentence.wording, sentence.room)
        vector = _blend(vectors[sentence.text], vectors[other.text], rng)
        taken = _history(example, rng)
        wanted = example.labels.wanted(taken)
        weights = _sample(example, taken, wanted, rng)
        home = features[example.home]
        likeness = {routine: float(vectors[routine.name] @ vector) for routine in home.routines}
        described = home.describe(example.request, likeness, taken, list(weights))
        filled = slice(len(weights))
        data.sentence[row], data.context[row] = vector, described.context
        data.codes[row, filled], data.rooms[row, filled] = described.codes, described.rooms
        data.true[row, filled] = [action in wanted for action in weights]
        data.weight[row, filled] = list(weights.values())
    return data


def _blend(own: Floats, other: Floats, rng: random.Random) -> Floats:
    """Mix in another sentence, keeping this one's labels.

    The encoder has fitted the training sentences and is never in doubt about them. New sentences
    land between situations, and blends teach the scorer to be unsure there.
    """
    if rng.random() > _BLENDED_SHARE:
        return own
    share = rng.betavariate(1.2, 2.6)
    mixed = (1 - share) * own + share * other
    unit: Floats = mixed / np.linalg.norm(mixed)
    return unit


def _history(example: Example, rng: random.Random) -> list[Action]:
    """Take some true steps in a random order."""
    proposer, taken = HomeProposer(example.home.truth.actions), list[Action]()
    for _ in range(rng.choice([0, 0, 0, 1, 1, 1, 2, 3, 12])):
        wanted = example.labels.wanted(taken)
        if not wanted or not (steps := [a for a in proposer.propose(taken) if a in wanted]):
            break
        taken.append(rng.choice(steps))
    return taken


def _sample(
    example: Example, taken: Sequence[Action], wanted: set[Action], rng: random.Random
) -> dict[Action, float]:
    """Sample true, confusable and other proposals, weighted to stand for them all."""
    survey = example.home.truth
    ever = example.labels.wanted()
    settings = {action.setting for action in ever}
    devices = {action.device for action in ever}
    places = {example.request.speaker, *(survey.room_of[device] for device in devices)}
    true, lapsed, hard, easy = [], [], [], []
    for action in HomeProposer(survey.actions).propose(taken):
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
