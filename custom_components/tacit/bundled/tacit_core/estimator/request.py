"""The planner's estimator for one request in one home."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ..home.actions import Action, Setting
from ..home.survey import Request, Survey
from .features import PROGRESS_VALUES, HomeFeatures, Rows
from .runtime import Model

_MOST_SITUATIONS, _NEGLIGIBLE = 8, 0.002
_BATCH = 256  # candidates, to bound memory in a large home
_TINY = 1e-12
_UNSCORED = -1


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
        actions = self._home.actions
        routines = [action for action in actions if action.setting is Setting.RUN]
        model.embed_names([name for action in routines for name in action.device.names])
        self._weights = np.tile(self._chances.astype(np.float64), (len(actions), 1))
        for row, action in zip(self._home.rows(routines), routines, strict=True):
            purposes = [model.situations(v) for v in model.embed_names(action.device.names)]
            self._weights[row] *= np.max(purposes, axis=0)[self._likely]
        # A step changes the features of few candidates, and in a large home many look the same.
        self._looks = np.unique(self._home.likeness(request), return_inverse=True)[1]
        self._context = b""
        self._dependency = np.empty((0, len(self._likely)))
        self._slots = np.empty((self._looks.max(initial=0) + 1) * PROGRESS_VALUES, np.int64)

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        """Return the PMI, log r, of each candidate as the next step."""
        done, rows = self._home.rows(taken), self._home.rows(candidates)
        if (context := self._home.context(self._request, done).tobytes()) != self._context:
            self._context, self._dependency = context, self._dependency[:0]
            self._slots.fill(_UNSCORED)
        looks = self._looks[rows] * PROGRESS_VALUES + self._home.progress(done, rows)
        if (unscored := self._slots[looks] == _UNSCORED).any():
            new, first = np.unique(looks[unscored], return_index=True)
            self._slots[new] = len(self._dependency) + np.arange(len(new))
            found = self._dependencies(done, rows[unscored][first])
            self._dependency = np.concatenate([self._dependency, *found])
        dependency = (self._dependency[self._slots[looks]] * self._weights[rows]).sum(axis=1)
        scores: list[float] = np.log(dependency + _TINY).tolist()
        return scores

    def _dependencies(self, done: Rows, rows: Rows) -> Iterator[NDArray[np.float64]]:
        """Yield r(a, s) for batches of candidates (rows) and the likely situations (columns)."""
        for start in range(0, len(rows), _BATCH):
            features = self._home.describe_rows(self._request, done, rows[start : start + _BATCH])
            yield np.exp(self._backend.score(self._likely, features).astype(np.float64)).T
