"""Requests in homes, and the plans that should follow them."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tacit_core.plan.suggestions.acts import MOST_ACTS, Act, plain, write_acts
from tacit_core.plan.suggestions.grounding import by_kind

from ..corpus.homes import GeneratedHome
from ..corpus.stage import Example, Stage
from .prompts import MOST_DONE, instruction, inventory

_PART_WAY = 0.25  # of the goals with several steps
_TRIES = 50  # to find a goal with several steps

Pair = tuple[str, str]  # an instruction and its reply


class Batch(NamedTuple):
    """One home's inventory, and some requests in it."""

    home: str
    pairs: list[Pair]


def draw_batches(stage: Stage, count: int, size: int) -> list[Batch]:
    """Return batches that each keep to one home, so that a model reads it once for them all."""
    waiting: dict[GeneratedHome, list[Pair]] = defaultdict(list)
    plans, batches = _balanced(_plans(stage)), list[Batch]()
    while len(batches) < count:
        example, acts = next(plans)
        waiting[example.home].append(_pair(example, acts, stage.rng))
        if len(waiting[example.home]) == size:
            pairs = waiting.pop(example.home)
            batches.append(Batch(inventory(example.home.truth), stage.rng.sample(pairs, size)))
    stage.rng.shuffle(batches)
    return batches


def true_acts(example: Example, rng: random.Random) -> list[Act]:
    """Word one true plan. What is done in several kinds of room is said once, with no room."""
    survey = example.home.truth
    placed: dict[Act, set[str]] = defaultdict(set)
    for slot in rng.choice(example.labels.readings):
        action = min(slot, key=lambda action: action.device.entity_id)
        called = by_kind(survey, action.device)
        placed[Act(called[-1], plain(action.setting))].add(called[0])
    return [Act(min(at), act.setting) if len(at) == 1 else act for act, at in placed.items()]


def _plans(stage: Stage) -> Iterator[tuple[Example, list[Act]]]:
    """Yield random goals with their plans, evenly over the situations."""
    rng = stage.rng
    situations = [situation for situation in stage.corpus.situations if situation.wordings]
    while True:
        for situation in rng.sample(situations, len(situations)):
            example = stage.example(situation, rng.choice(situation.wordings))
            if example.labels.readings:
                yield example, true_acts(example, rng)


def _balanced(plans: Iterator[tuple[Example, list[Act]]]) -> Iterator[tuple[Example, list[Act]]]:
    """Follow each goal with one of several steps, since most of the corpus's have only one."""
    for plan in plans:
        yield plan
        yield from islice((other for other in islice(plans, _TRIES) if len(other[1]) > 1), 1)


def _pair(example: Example, acts: list[Act], rng: random.Random) -> Pair:
    """Ask for all that is left of a plan. As in the paper, a step is always left."""
    done = list[Act]()
    if len(acts) > 1 and rng.random() < _PART_WAY:
        done = sorted(rng.sample(acts, rng.randint(1, min(len(acts) - 1, MOST_DONE))))
    rest = [act for act in acts if act not in done][:MOST_ACTS]
    return instruction(example.home.truth, example.request, done), write_acts(rest)
