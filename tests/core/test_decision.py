import numpy as np
import pytest

from tacit_core.decision import Decision, Verdict, decide


@pytest.mark.parametrize(
    ("rewards", "expected"),
    [
        (np.empty((0, 3)), Decision(Verdict.STOP)),
        ([[0, 1, 0]], Decision(Verdict.ACT, 1)),
        ([[1, 2, 0], [0, 5, 5]], Decision(Verdict.ACT, 1)),
        ([[1, 1], [2, 2]], Decision(Verdict.ACT, 0)),
        ([[1, 0], [0, 1]], Decision(Verdict.ASK)),
    ],
)
def test_decide(rewards, expected):
    assert decide(np.array(rewards, float)) == expected
