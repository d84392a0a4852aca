"""A user's proposer and estimator, which deal in plain data and the names of actions."""

from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np

from tacit_core.capabilities.actions import Action
from tacit_core.home.survey import Request, Survey
from tacit_core.plan.proposer import HomeProposer

from ..running.own import AgentError, blamed, load
from .describing import describe_home, describe_request, name_of

_MOST_SCORE = 1e9


class OwnProposer:
    """Proposes what a user's class does, less the devices that are already set."""

    def __init__(self, path: str, survey: Survey, request: Request) -> None:
        self._path, self._own = path, _made("proposer", path, survey, request)
        self._actions = {name_of(action): action for action in survey.actions}
        self._proposed: dict[tuple[Action, ...], Sequence[Action]] = {}

    def propose(self, taken: Sequence[Action]) -> Sequence[Action]:
        """Return the proposals after some steps. The class is asked once for each beginning."""
        if (key := tuple(taken)) not in self._proposed:
            self._proposed[key] = HomeProposer(self._ask(taken)).propose(taken)
        return self._proposed[key]

    def opposed(self, first: Action, second: Action) -> bool:
        """Return whether two actions move one device opposite ways."""
        return HomeProposer(()).opposed(first, second)

    def _ask(self, taken: Sequence[Action]) -> list[Action]:
        with blamed("proposer", self._path):
            names = self._own.propose(list(map(name_of, taken)))
        if not isinstance(names, list | tuple):
            raise AgentError(f"{self._path} returned {names!r:.60}, which is not a list.")
        for name in names:
            if not (isinstance(name, str) and name in self._actions):
                raise AgentError(
                    f"{self._path} proposed {name!r:.60}, which is not one of the home's actions."
                )
        return [self._actions[name] for name in dict.fromkeys(names)]


class OwnEstimator:
    """Scores by a user's class."""

    def __init__(self, path: str, survey: Survey, request: Request) -> None:
        self._path, self._own = path, _made("estimator", path, survey, request)

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        """Return a score for each candidate as the next step."""
        with blamed("estimator", self._path):
            scores = self._own.score(list(map(name_of, taken)), list(map(name_of, candidates)))
        scores = scores.tolist() if isinstance(scores, np.ndarray) else scores
        if not (
            isinstance(scores, list | tuple)
            and len(scores) == len(candidates)
            and all(isinstance(score, Real) for score in scores)
            and all(abs(score) <= _MOST_SCORE for score in scores)
        ):
            raise AgentError(
                f"{self._path} returned {scores!r:.60}, which is not a list of {len(candidates)} "
                f"numbers within ±{_MOST_SCORE:g}."
            )
        return list(map(float, scores))


def _made(noun: str, path: str, survey: Survey, request: Request) -> Any:
    goal = {**describe_request(request), "home": describe_home(survey)}
    with blamed(noun, path):
        return load(noun, path)(goal)
