"""Learn from language feedback: Algorithm 1 of that paper, LLF-UCB."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from tacit_core.confidence import ConfidenceSet
from tacit_core.decision import Decision, Verdict, decide

X = TypeVar("X")
F = TypeVar("F")
X_contra = TypeVar("X_contra", contravariant=True)
F_contra = TypeVar("F_contra", contravariant=True)

_DIGITS = 9  # advantages or losses that agree this far are a tie


class Verifier(Protocol[X_contra, F_contra]):
    """Says how badly each hypothesis fits one piece of feedback."""

    def __call__(
        self, context: X_contra, action: int, feedback: F_contra, /
    ) -> NDArray[np.float64]:
        """Return a loss from 0 to 1 for each hypothesis."""


def optimistic(rewards: NDArray[np.float64], reference: Sequence[int] = ()) -> int:
    """Return the best action of the hypothesis that promises most (Algorithm 1, line 10).

    Tied hypotheses are ranked by their lead over the `reference` actions' mean (appendix E.1).
    Remaining ties go to the first hypothesis, and to its first best action.
    """
    promise = rewards.max(axis=1)
    rows = np.flatnonzero(promise == promise.max())
    if len(reference):
        baseline = rewards[rows][:, reference].mean(axis=1).round(_DIGITS)
        rows = rows[baseline == baseline.min()]
    return int(rewards[rows[0]].argmax())


def choose(rewards: NDArray[np.float64], reference: Sequence[int] = ()) -> Decision:
    """Decide, and give ASK the optimistic action, for callers that ask by trying.

    The minimax regret of line 6 is zero just when there is a consensus (Lemma 5).
    """
    decision = decide(rewards)
    if decision.verdict is Verdict.ASK:
        return Decision(Verdict.ASK, optimistic(rewards, reference))
    return decision


@dataclass(frozen=True)
class Learner(Generic[X, F]):
    """LLF-UCB, in the contextual form of appendix D.2. A plain problem has one context."""

    rewards: Callable[[X], NDArray[np.float64]]  # the reward mapping: hypotheses by actions
    verifier: Verifier[X, F]
    confidence: ConfidenceSet

    def plausible(self, context: X) -> NDArray[np.float64]:
        """Return the rewards of a context's actions under each plausible hypothesis.

        Those of least loss come first, and so win the ties that Algorithm 1 leaves open.
        """
        members = self.confidence.members()
        order = self.confidence.losses[members].round(_DIGITS).argsort(kind="stable")
        return self.rewards(context)[members[order]]

    def choose(self, context: X, rng: np.random.Generator) -> Decision:
        """Return the next action. The first is uniform, as on line 2."""
        rewards = self.plausible(context)
        if rewards.size and not self.confidence.rounds:
            return Decision(Verdict.ASK, int(rng.integers(rewards.shape[1])))
        return choose(rewards)

    def observe(self, context: X, action: int, feedback: F) -> None:
        """Weigh the feedback on an action."""
        self.confidence.add(self.verifier(context, action, feedback))


def squared_verifier(
    rewards: Callable[[X], NDArray[np.float64]], decode: Callable[[int, F], float | None]
) -> Verifier[X, F]:
    """Return the verifier of section 3.3. `decode` reads an action's reward, if feedback has it."""

    def verify(context: X, action: int, feedback: F) -> NDArray[np.float64]:
        promised, paid = rewards(context)[:, action], decode(action, feedback)
        return np.zeros_like(promised) if paid is None else (paid - promised) ** 2

    return verify
