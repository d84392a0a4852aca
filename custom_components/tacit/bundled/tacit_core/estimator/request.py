"""The planner's estimator for one request in one home."""

from collections.abc import Sequence

import numpy as np

from ..home.actions import Action, Setting
from ..home.survey import Request, Survey
from .features import HomeFeatures
from .runtime import Model

_MOST_SITUATIONS, _NEGLIGIBLE = 8, 0.002
_BATCH = 512  # candidates, to bound memory in a large home
_TINY = 1e-12


class RequestEstimator:
    """Scores an action by its dependency with the request, r(a, x) = sum of p(s | x) r(a, s).

    The encoder gives the chance of each situation s, and the scorer gives r(a, s). An action that
    serves every likely reading keeps its score, and one that serves a single reading loses some.
    """

    def __init__(self, model: Model, survey: Survey, request: Request) -> None:
        self._backend, self._home, self._request = model.backend, HomeFeatures(survey), request
        chances = model.situations(model.sentence_vector(request.text))
        self.is_goal = bool(chances.sum() > 0.5)
        ranked = np.argsort(-chances, kind="stable")[:_MOST_SITUATIONS]
        self._likely = ranked[: max(1, int((chances > _NEGLIGIBLE).sum()))]
        self._chances = chances[self._likely]
        # A scene or script serves a situation as far as its name says that it does.
        routines = [action for action in survey.actions if action.setting is Setting.RUN]
        model.embed_names([name for action in routines for name in action.device.names])
        self._purposes = {
            action: np.max(
                [model.situations(v)[self._likely] for v in model.embed_names(action.device.names)],
                axis=0,
            )
            for action in routines
        }

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        """Return the PMI, log r, of each candidate as the next step."""
        batches = (
            candidates[start : start + _BATCH] for start in range(0, len(candidates), _BATCH)
        )
        return [score for batch in batches for score in self._score(taken, batch)]

    def _score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> list[float]:
        features = self._home.describe(self._request, taken, candidates)
        dependency = np.exp(self._backend.score(self._likely, features).astype(np.float64))
        for column, action in enumerate(candidates):
            if action in self._purposes:
                dependency[:, column] *= self._purposes[action]
        scores: list[float] = np.log(self._chances @ dependency + _TINY).tolist()
        return scores
