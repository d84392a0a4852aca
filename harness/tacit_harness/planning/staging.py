"""Put a split's goals into homes that can serve them."""

import random
from copy import copy
from functools import cache, lru_cache
from itertools import islice

from tacit_core.model.runtime import Model
from tacit_training.corpus.stage import Example, Stage, wordings
from tacit_training.corpus.texts import Corpus, Split, load_corpus
from tacit_training.trial import Trial, survey_of, trial_in

_HOMES = 400
_survey = lru_cache(_HOMES)(survey_of)


@cache
def corpus() -> dict[Split, Corpus]:
    """Return the corpus, read once."""
    return load_corpus()


@cache
def staged(split: Split, seed: int, most: int | None) -> tuple[Stage, list[Example]]:
    """Return each goal that has a true step, in a random order, so that any start is a sample."""
    stage = Stage(corpus()[split], min(_HOMES, most or _HOMES), seed)
    goals = [(situation, text) for situation, text in wordings(stage.corpus) if situation]
    stage.rng.shuffle(goals)
    examples = (stage.example(*goal) for goal in goals)
    return stage, list(islice((e for e in examples if e.labels.readings), most))


def trial_of(model: Model, stage: Stage, example: Example, rng: random.Random) -> Trial:
    """Return an example as the model meets it, with draws that no other episode can move."""
    own = copy(stage)
    own.rng = rng
    return trial_in(_survey(model, example.home), own, example)
