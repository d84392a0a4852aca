"""The planner's estimator for one request in one home."""

import math
from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ..capabilities.actions import Action, Setting
from ..home.conditions import Condition
from ..home.survey import Request, Survey
from .features import Features, Floats, HomeFeatures, Rows
from .probing import HOPELESS, probes
from .runtime import Model
from .schema import PROGRESS_VALUES

_MOST_SITUATIONS, _NEGLIGIBLE = 8, 0.002
_MOST_DEPENDENCY = 500  # well above any r(a, s): a sure step of the shipped model has about 120
MOST_UNPROBED = 200  # candidates
_SLIGHT = 0.1  # situations this unlikely, all told, give a step about half the r that it needs
_BATCH = 128  # candidates, to bound memory in a large home
_TINY = 1e-12


class RequestEstimator:
    """Scores an action by its dependency with the request, r(a, x) = sum of p(s | x) r(a, s).

    The encoder gives the chance of each situation s, and the scorer gives r(a, s). An action that
    serves every likely reading keeps its score, and one that serves a single reading loses some.
    """

    def __init__(self, model: Model, survey: Survey, request: Request) -> None:
        self._model, self._survey, self._request = model, survey, request
        self._chances = model.situations(model.sentence_vector(request.text))
        self._knows_all = model.bundle.schema.is_current
        self.is_goal = bool(self._chances.sum() > 0.5)
        self.situation = model.bundle.situations[self._chances.argmax()]  # the likeliest

    def shortlist(self, taken: Sequence[Action]) -> Sequence[Action]:
        """Return the survey's actions, less the families that cannot pass."""
        return self._tables().shortlist(self._as_proposed(taken))

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        """Return the PMI, log r, of each candidate as the next step."""
        tables, done = self._tables(), self._as_proposed(taken)
        if self._knows_all or len(known := list(filter(tables.knows, candidates))) == len(
            candidates
        ):
            return tables.score(done, candidates)
        scores = dict(zip(known, tables.score(done, known) if known else (), strict=True))
        return [scores.get(action, -math.inf) for action in candidates]

    def score_late(self, taken: Sequence[Action], steps: Sequence[Action]) -> Sequence[float]:
        """Return each step's lesser PMI: after all the others, or after those of other rooms."""
        return self._tables().score_late(self._as_proposed(taken), steps)

    def owed_to(self, condition: Condition, steps: Sequence[Action]) -> Sequence[float]:
        """Return how much lower each first step would score without a reading of its room."""
        tables = self._tables()
        is_known = condition in self._model.bundle.schema.conditions and all(
            map(tables.knows, steps)
        )
        return tables.owed_to(condition, steps) if is_known else [0.0] * len(steps)

    def _as_proposed(self, taken: Sequence[Action]) -> list[Action]:
        """Return the survey's own actions for some steps, which lessons may have added."""
        return list(filter(self._tables().knows, filter(None, map(self._survey.proposed, taken))))

    def _tables(self) -> "_Tables":
        """Keep the tables with the thread, since every speaker's last goal keeps its estimator."""
        space = self._model.workspace
        if getattr(space, "owner", None) is not self._chances:
            space.tables = _Tables(self._model, self._survey, self._request, self._chances)
            space.owner = self._chances
        tables: _Tables = space.tables
        return tables


class _Tables:
    """What has been worked out for one request. In a large home that is megabytes."""

    def __init__(self, model: Model, survey: Survey, request: Request, chances: Floats) -> None:
        self._backend, self._home, self._request = (
            model.backend,
            HomeFeatures(survey, model.bundle.schema),
            request,
        )
        self.knows = self._home.knows
        ranked = np.argsort(-chances, kind="stable")[:_MOST_SITUATIONS]
        self._likely = ranked[: max(1, int((chances > _NEGLIGIBLE).sum()))]
        self._chances = chances[self._likely]
        self._leading = max(1, int((np.cumsum(self._chances[::-1]) > _SLIGHT).sum()))
        reach = self._chances @ model.bundle.repertoires[self._likely] * _MOST_DEPENDENCY
        self._wanted = reach > np.exp(min(pair.lower for pair in model.bundle.thresholds.values()))
        # A scene or script serves a situation as far as its name says that it does.
        routines = self._home.actions(self._home.with_setting(Setting.RUN))
        model.embed_names([name for action in routines for name in action.device.names])
        self._weights = np.tile(self._chances.astype(np.float64), (len(self._home.families), 1))
        for row, action in zip(self._home.rows(routines), routines, strict=True):
            purposes = [model.situations(v) for v in model.embed_names(action.device.names)]
            self._weights[row] *= np.max(purposes, axis=0)[self._likely]
        # A step changes the features of few candidates, and in a large home many look the same.
        self._looks = self._home.likeness(request)
        self._context = b""
        self._dependency = np.empty((0, len(self._likely)))
        self._slots: dict[int, int] = {}  # where each look is in `_dependency`

    def shortlist(self, taken: Sequence[Action]) -> Sequence[Action]:
        home, done = self._home, self._home.rows(taken)
        rows = np.flatnonzero(self._wanted[home.families])
        if len(rows) <= MOST_UNPROBED:
            return home.actions(rows)
        families = home.placed_families(self._request, rows)
        probed = probes(families, home.distinctions(done, rows))
        hopeful = probed[self._rough_scores(done, rows[probed]) > HOPELESS]
        rows = rows[np.isin(families, families[hopeful], kind="table")]
        if len(rows) > _BATCH and self._leading < len(self._likely):
            rows = rows[self._rough_scores(done, rows) > 0]
        return home.actions(rows)

    def _rough_scores(self, done: Rows, rows: Rows) -> NDArray[np.float64]:
        """Return the PMI of some candidates by the leading situations alone."""
        context, progress = self._home.context(self._request, done), self._home.progress(done, rows)
        looks = self._looks[rows] * PROGRESS_VALUES + progress
        _, first, alike = np.unique(looks, return_index=True, return_inverse=True)
        leading = slice(self._leading)
        found = self._dependencies(context, rows[first], progress[first], self._likely[leading])
        scores: NDArray[np.float64] = np.log(found @ self._chances[leading] + _TINY)[alike]
        return scores

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> list[float]:
        done, rows = self._home.rows(taken), self._home.rows(candidates)
        return self._scores(done, rows, self._home.progress(done, rows))

    def score_late(self, taken: Sequence[Action], steps: Sequence[Action]) -> list[float]:
        done, rows = self._home.rows([*taken, *steps]), self._home.rows(steps)
        orders = self._home.late_progress(done, rows)
        return list(map(min, *(self._scores(done, rows, progress) for progress in orders)))

    def owed_to(self, condition: Condition, steps: Sequence[Action]) -> list[float]:
        home, rows, done = self._home, self._home.rows(steps[:_BATCH]), self._home.rows([])
        context = home.context(self._request, done)
        features = home.describe_rows(self._request, context, rows, home.progress(done, rows))
        sensed, unsensed = (
            self._backend.score(self._likely[:1], own)[0]
            for own in (features, home.without(condition, features))
        )
        return [*(sensed - unsensed).tolist(), *[0.0] * len(steps[_BATCH:])]

    def _scores(self, done: Rows, rows: Rows, progress: Rows) -> list[float]:
        context = self._home.context(self._request, done)
        if context.tobytes() != self._context:
            self._context, self._dependency = context.tobytes(), self._dependency[:0]
            self._slots.clear()
        looks = (self._looks[rows] * PROGRESS_VALUES + progress).tolist()
        if new := {look: at for at, look in enumerate(looks) if look not in self._slots}:
            self._slots.update(zip(new, count(len(self._dependency)), strict=False))
            some = list(new.values())
            found = self._dependencies(context, rows[some], progress[some], self._likely)
            self._dependency = np.concatenate([self._dependency, found])
        slots = list(map(self._slots.__getitem__, looks))
        dependency = np.vecdot(self._dependency[slots], self._weights[rows])
        scores: list[float] = np.log(dependency + _TINY).tolist()
        return scores

    def _dependencies(
        self, context: NDArray[np.bool_], rows: Rows, progress: Rows, situations: Rows
    ) -> NDArray[np.float64]:
        """Return r(a, s) for some candidates (rows) and situations (columns)."""
        every = self._home.describe_rows(self._request, context, rows, progress)
        parts = (slice(start, start + _BATCH) for start in range(0, len(rows), _BATCH))
        batches = (Features(context, every.codes[part], every.rooms[part]) for part in parts)
        pmi = np.concatenate([self._backend.score(situations, batch).T for batch in batches])
        return np.exp(pmi.astype(np.float64))
