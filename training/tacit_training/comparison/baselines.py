"""Nearest neighbours and a linear model, from a request's vector to the parts of its actions."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import Ridge
from sklearn.neighbors import KNeighborsRegressor

from tacit_core.model.features import Floats

from ..corpus.stage import Example
from .material import Described, Estimate, Frozen, candidates, true_steps

_FLOOR = 0.01  # so that one part unseen does not erase the other


def nearest(examples: Sequence[Example], encoder: Frozen) -> Estimate:
    """Let the fifteen nearest training requests vote."""
    return _fitted(KNeighborsRegressor(15, weights="distance"), examples, encoder)


def linear(examples: Sequence[Example], encoder: Frozen) -> Estimate:
    """Fit ridge regression."""
    return _fitted(Ridge(), examples, encoder)


def _parts(action: Described) -> tuple[str, str]:
    return f"{action.kind} {action.setting}", "here" if action.is_here else action.room


def _fitted(regressor: Any, training: Sequence[Example], encoder: Frozen) -> Estimate:
    """Predict what is done and where, and score an action by the product."""
    labels = DictVectorizer(dtype=np.float32, sparse=False)
    targets = labels.fit_transform(
        {part: 1 for action in true_steps(e) for part in _parts(Described.of(action, e))}
        for e in training
    )
    regressor.fit(encoder.requests(training), targets)

    def score(example: Example, row: Floats) -> Floats:
        chance = dict(zip(labels.feature_names_, row.tolist(), strict=True))
        parts = (_parts(Described.of(action, example)) for action in candidates(example))
        shares = [[chance.get(part, 0) for part in pair] for pair in parts]
        product: Floats = (np.maximum(shares, 0) + _FLOOR).prod(axis=1)
        return product

    return lambda examples: [*map(score, examples, regressor.predict(encoder.requests(examples)))]
