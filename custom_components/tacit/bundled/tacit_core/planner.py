"""Propose, score and gate, one step at a time."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from typing import Generic, Protocol, TypeVar, runtime_checkable

import numpy as np

from .calibration import Thresholds
from .decision import Verdict, decide

MAX_STEPS = 200
SWEEP = 50  # with this many sure steps, scoring again after each one takes too long
MOST_NAMED = 3  # a spoken question can name this many steps

A = TypeVar("A", bound=Hashable)
A_contra = TypeVar("A_contra", contravariant=True)


class Proposer(Protocol[A]):
    """Says what could be done about one request."""

    def propose(self, taken: Sequence[A]) -> Sequence[A]:
        """Return the actions that remain possible after the steps taken."""

    def opposed(self, first: A, second: A) -> bool:
        """Return whether one action is the reverse of the other."""


@runtime_checkable
class Narrowable(Protocol[A]):
    """A proposer that is quicker once told that only some of its actions still matter."""

    def among(self, actions: Collection[A]) -> Proposer[A]:
        """Return a proposer of those actions alone."""

    def compatible(self, actions: Sequence[A]) -> Sequence[A]:
        """Return those of some ranked actions that can all be taken, in any order."""

    def family(self, action: A) -> Hashable:
        """Return what an action shares with those that could stand in for it."""


class Estimator(Protocol[A_contra]):
    """Says how strongly one request supports each action."""

    def score(self, taken: Sequence[A_contra], candidates: Sequence[A_contra]) -> Sequence[float]:
        """Return a score for each candidate as the next step."""


@runtime_checkable
class Reorderable(Protocol[A_contra]):
    """An estimator that can score many steps in one pass, each as if it came late."""

    def score_late(self, taken: Sequence[A_contra], steps: Sequence[A_contra]) -> Sequence[float]:
        """Return the least score that each step has when the others come before it."""


@dataclass(frozen=True)
class Step(Generic[A]):
    """An action with its score."""

    action: A
    score: float


@dataclass(frozen=True)
class Doubt(Generic[A]):
    """Rival steps to choose from, best first, or an offer of steps to take together."""

    steps: tuple[Step[A], ...]
    is_choice: bool


@dataclass(frozen=True)
class Rollout(Generic[A]):
    """Steps to take now, and at most one question about the rest."""

    steps: tuple[Step[A], ...] = ()
    question: Doubt[A] | None = None
    is_cut: bool = False  # it had more than MAX_STEPS steps


@dataclass(frozen=True)
class Gate(Generic[A]):
    """What lets a step through unasked."""

    thresholds: Thresholds
    needs_consent: Callable[[A], bool]
    all_rivals: bool = False  # the paper's rule: ask whenever several actions pass

    def is_sure(self, step: Step[A]) -> bool:
        """Return whether the score alone is enough to act."""
        return step.score > self.thresholds.upper

    def admits(self, step: Step[A]) -> bool:
        """Return whether the step may be taken without a question."""
        return self.is_sure(step) and not self.needs_consent(step.action)


@dataclass(frozen=True)
class Planner(Generic[A]):
    """Plans one request."""

    proposer: Proposer[A]
    estimator: Estimator[A]
    gate: Gate[A]

    def plan(self, chosen: Sequence[A] = ()) -> Rollout[A]:
        """Plan what follows the steps that the person has already chosen."""
        passing, planner = self.passing(list(chosen)), self
        if isinstance(self.proposer, Narrowable):  # no score rises, so the rest are out for good
            planner = replace(self, proposer=self.proposer.among({s.action for s in passing}))
        steps = self._sweep(chosen, passing)
        taken = [*chosen, *(step.action for step in steps)]
        if 0 < len(steps) <= MAX_STEPS:
            passing = planner.passing(taken, passing)
        return planner._walk(steps, taken, passing)

    def _sweep(self, taken: Sequence[A], passing: Sequence[Step[A]]) -> list[Step[A]]:
        """Return the steps of a very long plan that are sure whether they come first or late."""
        proposer, estimator, gate = self.proposer, self.estimator, self.gate
        sure = {step.action: step for step in filter(gate.is_sure, passing)}
        if len(sure) < SWEEP or gate.all_rivals:
            return []
        if not (isinstance(proposer, Narrowable) and isinstance(estimator, Reorderable)):
            return []
        actions = [a for a in proposer.compatible(list(sure)) if not gate.needs_consent(a)]
        scores = estimator.score_late(taken, actions) if actions else ()
        late = [Step(a, min(s, sure[a].score)) for a, s in zip(actions, scores, strict=True)]
        # A step that drops out has a rival, and its whole family is left to be taken one by one.
        contested = {proposer.family(s.action) for s in late if s.score < gate.thresholds.lower}
        return [s for s in late if gate.is_sure(s) and proposer.family(s.action) not in contested]

    def _walk(self, steps: list[Step[A]], taken: list[A], passing: list[Step[A]]) -> Rollout[A]:
        disputed = set[A]()
        while len(steps) <= MAX_STEPS:
            ready = (s for s in passing if s.action not in disputed and self.gate.admits(s))
            best = next(ready, None)
            after = self.passing([*taken, best.action], passing) if best else []
            contenders = self._contenders(best, passing, after) if best else []
            # Each contender is the best action under one reading. Two of them are a dispute.
            decision = decide(np.eye(min(len(contenders), 2)))
            if decision.verdict is Verdict.STOP:
                return Rollout(tuple(steps), self._question(taken, passing))
            if decision.verdict is Verdict.ASK:
                disputed.update(step.action for step in contenders)
            else:
                steps.append(contenders[0])
                taken.append(contenders[0].action)
                passing = after
        return Rollout(tuple(steps[:MAX_STEPS]), is_cut=True)

    def passing(
        self, taken: Sequence[A], earlier: Sequence[Step[A]] | None = None
    ) -> list[Step[A]]:
        """Return the next steps that reach the lower threshold, best first.

        The planner's own steps are no evidence of what the person meant, so a score can fall
        from its `earlier` value but never rise. One doubtful step cannot then vouch for more.
        """
        candidates = self.proposer.propose(taken)
        ceiling = {step.action: step for step in earlier or ()}
        if earlier is not None:
            candidates = list(filter(ceiling.__contains__, candidates))
        scores = self.estimator.score(taken, candidates) if candidates else ()
        lower, steps = self.gate.thresholds.lower, []
        for action, score in zip(candidates, scores, strict=True):
            before = ceiling.get(action)
            if before and lower <= before.score <= score:
                steps.append(before)
            elif lower <= score and not (before and before.score < score):
                steps.append(Step(action, score))
        return sorted(steps, key=attrgetter("score"), reverse=True)

    def _contenders(
        self, best: Step[A], passing: Sequence[Step[A]], after: Sequence[Step[A]]
    ) -> list[Step[A]]:
        """Return `best` and its rivals: steps as well supported, which taking it would rule out."""
        if self.gate.all_rivals:
            return [best, *(step for step in passing if step is not best)]
        surviving, sure = {step.action for step in after}, self.gate.is_sure(best)
        lost = [
            step
            for step in passing
            if step.action not in surviving
            and step is not best
            and (not sure or self.gate.is_sure(step))
        ]
        actions = {step.action for step in lost}
        possible = actions.intersection(self.proposer.propose([best.action])) if lost else actions
        opposed = partial(self.proposer.opposed, best.action)
        return [best, *(step for step in lost if step.action in possible or opposed(step.action))]

    def _question(self, taken: Sequence[A], passing: Sequence[Step[A]]) -> Doubt[A] | None:
        """Ask about the best step that could not be taken, with its rivals or its complements."""
        offer: list[Step[A]] = []
        for _ in range(MAX_STEPS):
            if not passing:
                break
            best = passing[0]
            after = self.passing([*taken, *(s.action for s in offer), best.action], passing)
            contenders = self._contenders(best, passing, after)
            if len(contenders) > 1 and not offer:
                return Doubt(tuple(contenders), is_choice=True)
            if len(contenders) > 1 or not self._may_join(offer, best):
                break
            offer.append(best)
            passing = after
        return Doubt(tuple(offer), is_choice=False) if offer else None

    def _may_join(self, offer: Sequence[Step[A]], step: Step[A]) -> bool:
        """Keep sensitive steps apart from the rest, and few enough to name."""
        if not offer:
            return True
        first, this = (self.gate.needs_consent(s.action) for s in (offer[0], step))
        return first == this and not (this and len(offer) == MOST_NAMED)
