"""Instructions, and the steps that should follow them. As in the paper, the home is not shown."""

import random
from collections import defaultdict
from collections.abc import Sequence

from tacit_core.home.survey import Request, Survey
from tacit_core.plan.suggestions.acts import Act, plain, write_acts
from tacit_core.plan.suggestions.grounding import by_kind

from ..corpus.stage import Example, Stage

MOST_WRITTEN = 6  # steps in one reply
_PART_WAY = 0.3

Pair = tuple[str, str]  # an instruction and its reply


def instruction(survey: Survey, request: Request, done: Sequence[Act]) -> str:
    """Return the prompt. Tuned models depend on its wording, which is part of their format."""
    place = f", {plain(request.speaker.kind)}" if request.speaker else ""
    deployed = f"Deployed:{write_acts(done)}\n" if done else ""
    return f"Command ({survey.daypart}{place}): {plain(request.text)}\n{deployed}Next:\n"


def draw_pairs(stage: Stage, count: int) -> list[Pair]:
    """Return random goals, evenly over the situations, some of them part-way through."""
    rng, pairs = stage.rng, list[Pair]()
    situations = [situation for situation in stage.corpus.situations if situation.wordings]
    while len(pairs) < count:
        for situation in rng.sample(situations, len(situations)):
            example = stage.example(situation, rng.choice(situation.wordings))
            if example.labels.readings:
                pairs.append(_pair(example, rng))
    return pairs[:count]


def true_acts(example: Example, rng: random.Random) -> list[Act]:
    """Word one true plan. What is done in several kinds of room is said once, with no room."""
    survey = example.home.truth
    placed: dict[Act, set[str]] = defaultdict(set)
    for slot in rng.choice(example.labels.readings):
        action = min(slot, key=lambda action: action.device.entity_id)
        called = by_kind(survey, action.device)
        placed[Act(called[-1], plain(action.setting))].add(called[0])
    return [Act(min(at), act.setting) if len(at) == 1 else act for act, at in placed.items()]


def _pair(example: Example, rng: random.Random) -> Pair:
    acts, done = true_acts(example, rng), list[Act]()
    if rng.random() < _PART_WAY:
        done = sorted(rng.sample(acts, rng.randint(1, min(len(acts), MOST_WRITTEN))))
    rest = [act for act in acts if act not in done][:MOST_WRITTEN]
    return instruction(example.home.truth, example.request, done), write_acts(rest)
