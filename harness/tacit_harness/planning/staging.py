"""Put a split's goals into homes that can serve them."""

import random
from copy import copy
from functools import cache, lru_cache
from itertools import islice

from tacit_core.model.runtime import Model
from tacit_training.corpus.stage import Example, Stage, open_wordings, wordings
from tacit_training.corpus.texts import Corpus, Split, load_corpus
from tacit_training.trial import Trial, survey_of, trial_in

UNSEEN = "unseen"  # the evaluation split's goals of which training had no wording
TASKS = (Split.EVALUATION.value, UNSEEN, Split.CALIBRATION.value, Split.TRAIN.value)
_HOMES = 400
_survey = lru_cache(_HOMES)(survey_of)


@cache
def corpus() -> dict[Split, Corpus]:
    """Return the corpus, read once."""
    return load_corpus()


def goals_in(task: str, seed: int, most: int | None) -> tuple[Stage, list[Example]]:
    """Return a split's goals, or the unseen ones."""
    if task == UNSEEN:
        return staged(Split.EVALUATION, seed, most, is_unseen=True)
    return staged(Split(task), seed, most)


@cache
def staged(
    split: Split, seed: int, most: int | None, is_unseen: bool = False
) -> tuple[Stage, list[Example]]:
    """Return each goal that has a true step, in a random order, so that any start is a sample."""
    stage = copy(_stage(split, seed))
    stage.rng = copy(stage.rng)
    said = open_wordings(stage.corpus) if is_unseen else wordings(stage.corpus)
    # A device that only its name describes is never more than offered, and is not calibrated on.
    goals = [(goal, text) for goal, text in said if goal and not any(r.is_purpose for r in goal.do)]
    stage.rng.shuffle(goals)
    examples = (stage.example(*goal) for goal in goals)
    return stage, list(islice((e for e in examples if e.labels.readings), most))


@cache
def _stage(split: Split, seed: int) -> Stage:
    """Return the same homes for a run of any length, so that a log can be extended."""
    return Stage(corpus()[split], _HOMES, seed)


def true_steps(example: Example) -> int:
    """Return the number of steps in a goal's shortest reading."""
    return min(len(set(slots)) for slots in example.labels.readings)


def trial_of(model: Model, stage: Stage, example: Example, rng: random.Random) -> Trial:
    """Return an example as the model meets it, with draws that no other episode can move."""
    own = copy(stage)
    own.rng = rng
    return trial_in(_survey(model, example.home), own, example)
