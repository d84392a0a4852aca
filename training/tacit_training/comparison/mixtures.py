"""Tacit's own form: the chance of each situation, times a bundle's scorer."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from sklearn.linear_model import LogisticRegression

from tacit_core.model.features import Floats, HomeFeatures
from tacit_core.model.runtime import Model

from ..corpus.stage import Example
from .material import Estimate, Frozen, candidates

_LIKELIEST = 8
_features = lru_cache(1000)(HomeFeatures)


def fine_tuned(model: Model) -> Estimate:
    """Use the bundle as it is."""

    def chances(examples: Sequence[Example]) -> Floats:
        return np.stack([*map(model.situations, model.embed([e.request.text for e in examples]))])

    return _mixed(model, chances)


def frozen_head(training: Sequence[Example], encoder: Frozen, model: Model) -> Estimate:
    """Tell the situation by logistic regression on the frozen encoder."""
    names = model.bundle.situations
    labels = [names.index(e.situation.name) if e.situation else len(names) for e in training]
    head = LogisticRegression(C=30, max_iter=200).fit(encoder.requests(training), labels)

    def chances(examples: Sequence[Example]) -> Floats:
        result = np.zeros((len(examples), len(names) + 1), np.float32)
        result[:, head.classes_] = head.predict_proba(encoder.requests(examples))
        return result[:, :-1]

    return _mixed(model, chances)


def _mixed(model: Model, chances: Callable[[Sequence[Example]], Floats]) -> Estimate:
    def score(example: Example, chance: Floats) -> Floats:
        likely = np.argsort(-chance)[:_LIKELIEST]
        features = _features(example.home.truth).describe(example.request, (), candidates(example))
        dependency: Floats = chance[likely] @ np.exp(model.backend.score(likely, features))
        return dependency

    return lambda examples: [*map(score, examples, chances(examples))]
