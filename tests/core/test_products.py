"""A product in tiles equals the plain one, at any shape."""

import numpy as np
import pytest

from tacit_core.model.products import Matrix


@pytest.mark.parametrize("kind", [np.int8, np.float32])
def test_tiles_give_the_plain_product(seeded, kind):
    rng = np.random.default_rng(seeded.getrandbits(32))
    for _ in range(20):
        count, inputs, outputs = rng.integers(1, (rng.choice([30, 300]), 400, 900))
        weight = rng.integers(-127, 128, (outputs, inputs)).astype(kind)
        rows = rng.integers(-4, 5, (count, inputs)).astype(np.float32)  # so no sum is rounded
        assert np.array_equal(Matrix(weight).apply(rows), rows @ weight.T)
