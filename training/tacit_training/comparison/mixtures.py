"""Tacit's own form: the chance of each need, times a bundle's scorer."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from sklearn.linear_model import LogisticRegression

from tacit_core.model.bundle import ROUTINE
from tacit_core.model.features import Floats, HomeFeatures
from tacit_core.model.runtime import Model

from ..corpus.situations import Situation
from ..corpus.stage import Example
from .material import Estimate, Frozen, candidates

_LIKELIEST = 12
_features = lru_cache(1000)(HomeFeatures)


def fine_tuned(model: Model) -> Estimate:
    """Use the bundle as it is."""

    def chances(examples: Sequence[Example]) -> Floats:
        return np.stack([model.meaning(e.request.text).needs for e in examples])

    return _mixed(model, chances)


def frozen_head(training: Sequence[Example], encoder: Frozen, model: Model) -> Estimate:
    """Tell the situation by logistic regression on the frozen encoder, and take its needs."""
    goals = {example.situation: None for example in training}
    labels = {goal: at for at, goal in enumerate(goals)}
    head = LogisticRegression(C=30, max_iter=200)
    head.fit(encoder.requests(training), [labels[example.situation] for example in training])
    needs = np.array([_needs_of(goal, model) for goal in goals], np.float32)

    def chances(examples: Sequence[Example]) -> Floats:
        result: Floats = head.predict_proba(encoder.requests(examples)) @ needs
        return result

    return _mixed(model, chances)


def _needs_of(goal: Situation | None, model: Model) -> list[bool]:
    """Flag a situation's rows of the scorer. In a bundle of version 1, it is itself a row."""
    own = {*goal.needs, (goal.name, "")} if goal else set()
    return [need in own and need[0] != ROUTINE for need in model.bundle.needs]


def _mixed(model: Model, chances: Callable[[Sequence[Example]], Floats]) -> Estimate:
    def score(example: Example, chance: Floats) -> Floats:
        likely = np.argsort(-chance)[:_LIKELIEST]
        features = _features(example.home.truth).describe(example.request, (), candidates(example))
        dependency: Floats = chance[likely] @ np.exp(model.backend.score(likely, features))
        return dependency

    return lambda examples: [*map(score, examples, chances(examples))]
