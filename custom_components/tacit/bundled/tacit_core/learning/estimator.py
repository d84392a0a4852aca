"""The planner's estimator, once it has heard the household."""

import math
from collections.abc import Sequence, Set

from ..calibration import Thresholds
from ..capabilities.actions import Action
from ..entities import Device
from ..home.safety import is_merely_unknown, needs_consent
from ..model.estimator import RequestEstimator
from ..planner import Doubt, Rollout, Step
from .beliefs import Belief
from .preferences import Preferences

_NEAR = 1.0  # how far under the lower threshold a step that was only agreed to still applies


class InformedEstimator:
    """Takes the steps on which the lessons agree, and offers those that they lean to.

    A sensitive step only ever becomes a proposal, so the gate still asks for it.
    """

    def __init__(
        self,
        preferences: Preferences,
        thresholds: Thresholds,
        estimator: RequestEstimator | None = None,
    ) -> None:
        self.preferences, self._thresholds, self._estimator = preferences, thresholds, estimator
        self._settled: list[Step[Action]] = []
        self._context: list[Action] = []
        self._floors: dict[Action, float] = {}
        self.learned: set[Device] = set()
        self.already = False  # something that the lessons want is so already
        for action, belief in preferences.wanted():
            self._take_up(action, belief)

    def shortlist(self, taken: Sequence[Action]) -> list[Action]:
        """Return the estimator's proposals that the lessons leave open, and the lessons' own."""
        own = self._estimator.shortlist(taken) if self._estimator else []
        left = (a for a in own if a.device not in self.learned and self.preferences.allows(a))
        return [*left, *self._floors]

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        """Return the estimator's scores, raised to an offer or lowered to one by the lessons."""
        known = [action for action in candidates if action not in self._floors]
        scores = dict(self._floors)
        if self._estimator and known:
            before = list(filter(None, map(self.preferences.survey.proposed, taken)))
            rest = [action for action in self._context if action not in before]
            # A learned step can stand in for a rival, but vouches for nothing.
            contexts = [before, [*rest, *before]][: 1 + bool(rest)]
            columns = zip(*(self._estimator.score(c, known) for c in contexts), strict=True)
            scores.update(zip(known, map(min, columns), strict=True))
        beliefs, upper = self.preferences.beliefs, self._thresholds.upper
        return [
            min(scores[a], upper)
            if a.device in beliefs and beliefs[a.device].refused
            else scores[a]
            for a in candidates
        ]

    def completed(self, plan: Rollout[Action], closed: Set[Device]) -> Rollout[Action]:
        """Return a plan with the settled steps, and every step at the household's levels."""
        settled = (step for step in self._settled if step.action.device not in closed)
        asked = self._tuned(plan.question.steps) if plan.question else ()
        is_choice = plan.question is not None and plan.question.is_choice and len(asked) > 1
        question = Doubt(asked, is_choice) if asked else None
        return Rollout((*self._tuned(plan.steps), *settled), question)

    def _take_up(self, action: Action, belief: Belief) -> None:
        lower, upper = self._thresholds.lower, self._thresholds.upper
        own = self.preferences.survey.proposed(action)
        score = self._estimator.score([], [own])[0] if self._estimator and own else -math.inf
        # A yes to heating a cold room is no reason to heat a warm one.
        if not belief.stated and not (belief.settled and score >= lower - _NEAR):
            return
        stand_in = self._best_for(action.device)
        if stand_in and _is_mere_dial(action) and action.device not in self.learned:
            action = stand_in if stand_in.increases else action
        action = self.preferences.tuned(action, exactly=belief.stated)
        self.learned.add(action.device)
        if action.needless:
            self.already = True
        elif belief.settled and not self._needs_consent(action):
            self._settled.append(Step(action, max(score, upper)))
        else:
            self._floors[action] = max(score, upper)  # offered, and ahead of any guess
            return
        self._context += [stand_in] if stand_in else []

    def _needs_consent(self, action: Action) -> bool:
        """Take a plug for harmless once the household keeps wanting it for what its name says."""
        survey, estimator = self.preferences.survey, self._estimator
        if estimator and is_merely_unknown(survey, action) and estimator.is_mild(action):
            return False
        return needs_consent(survey, action)

    def _best_for(self, device: Device) -> Action | None:
        """Return the estimator's own step for a device, if it has one that passes."""
        own = self.preferences.survey.actions_of(device)
        if not (self._estimator and own):
            return None
        scores = dict(zip(own, self._estimator.score([], own), strict=True))
        passing = [a for a in own if scores[a] >= self._thresholds.lower]
        return max(passing, key=scores.__getitem__, default=None)

    def _tuned(self, steps: Sequence[Step[Action]]) -> tuple[Step[Action], ...]:
        tuned = (
            s if s.action in self._floors else Step(self.preferences.tuned(s.action), s.score)
            for s in steps
        )
        return tuple(step for step in tuned if not step.action.needless)


def _is_mere_dial(action: Action) -> bool:
    """Return whether an action sets a level on a device that something else has to start."""
    at_rest = not action.device.active or action.device.state in ("idle", "paused")
    return at_rest and action.operation in ("volume", "set_while_off")
