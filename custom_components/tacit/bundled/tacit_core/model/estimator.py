"""The planner's estimator for one request in one home."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ..capabilities.actions import Action, Setting
from ..home.conditions import Condition
from ..home.kinds import KINDS
from ..home.survey import Request, Survey
from .features import Features, Floats, HomeFeatures, Rows
from .probing import HOPELESS, probes
from .purposes import is_mild, purposeful
from .runtime import Model
from .schema import PROGRESS_VALUES

_MOST_NEEDS, _NEGLIGIBLE = 12, 0.005
_ABOVE_CERTAIN = 0.5  # in PMI: no r(a, n) goes further above a certain step's
MOST_UNPROBED = 200  # candidates
_CLOSE = 0.4  # in PMI: a step this near to the best may be its rival
_FAR = 1.4  # a step this far below the likeliest need has a quarter of its chance
_SLIGHT = 0.1  # needs this unlikely, all told, give a step about half the r that it needs
_BATCH = 128  # candidates, to bound memory in a large home
_UNGROUPED = 40  # so few candidates are quicker in one pass
_TINY = 1e-12
_LOCAL = frozenset({*KINDS["groups"]["room_lights"], *KINDS["groups"]["swept"], "night_light"})


class RequestEstimator:
    """Scores an action by its dependency with the request, r(a, x) = sum of p(n | x) r(a, n).

    The encoder gives the chance of each need n, and the scorer gives r(a, n). An action that serves
    every likely reading keeps its score, and one that serves a single reading loses some. A device
    whose name says that it is for the request scores by that instead, but never enough to act.
    """

    def __init__(self, model: Model, survey: Survey, request: Request) -> None:
        self._model, self._survey, self._request = model, survey, request
        self._meaning = model.meaning(request.text)
        _, self._situations, self._chances = self._meaning
        self._token = object()
        self._knows_all = model.bundle.schema.is_current
        self.is_goal = bool(self._situations.sum() > 0.5)
        self.situation = model.bundle.situations[self._situations.argmax()]  # the likeliest

    @cached_property
    def needs(self) -> dict[str, float]:
        """Return the chance of each likely need, wherever it is."""
        chances: dict[str, float] = defaultdict(float)
        for row in np.flatnonzero(self._chances > _NEGLIGIBLE):
            chances[self._model.bundle.needs[row][0]] += float(self._chances[row])
        return dict(chances)

    @cached_property
    def by_purpose(self) -> dict[Action, float]:
        """Return the scores of the steps that pass for what their devices' names say."""
        bundle, found = self._model.bundle, purposeful(self._model, self._survey, self._meaning)
        lowers, uppers = zip(*((t.lower, t.upper) for t in bundle.thresholds.values()), strict=True)
        scores = {action: math.log(own + _TINY) + bundle.odds.certain for action, own in found}
        return {
            action: min(score, *uppers)
            for action, score in scores.items()
            if score >= min(lowers) and not (self._is_judged(action) or self._is_elsewhere(action))
        }

    def _is_elsewhere(self, action: Action) -> bool:
        """Return whether a step is for the light or fan of a room that the request is not about."""
        request, room = self._request, self._survey.room_of[action.device]
        near = [request.speaker, *(request.mention.rooms if request.mention else ())]
        is_local = self._survey.kind(action.device) in _LOCAL
        return is_local and request.speaker is not None and room not in near

    def _is_judged(self, action: Action) -> bool:
        """Return whether a likely need covers a device's kind. It knows which room's is meant."""
        bundle, kind = self._model.bundle, self._survey.kind(action.device)
        if kind is None or kind not in bundle.schema.kinds:
            return False
        likely = [self.needs.get(need, 0) > 0.5 for need, _ in bundle.needs]
        families = [bundle.schema.family(kind, setting) for setting in bundle.schema.settings]
        return bool(bundle.repertoires[np.ix_(likely, families)].any())

    def is_by_purpose(self, action: Action) -> bool:
        """Return whether a step owes its score to its device's name, more than to any need."""
        own = self._survey.proposed(action)
        return own in self.by_purpose and self.by_purpose[own] > self._by_need([], [own])[0]

    def is_mild(self, action: Action) -> bool:
        """Return whether a step starts a device for its purpose, whose names show it harmless."""
        own = self._survey.proposed(action)
        return own in self.by_purpose and action.increases and is_mild(self._model, action.device)

    def shortlist(self, taken: Sequence[Action]) -> Sequence[Action]:
        """Return the actions worth proposing: the best and its rivals, and any others at even odds.

        Needs are not exclusive, so a long shot is no less likely once the best step is taken.
        """
        bundle = self._model.bundle
        lower, even = min(pair.lower for pair in bundle.thresholds.values()), bundle.odds.even
        # Nor is it the answer when the likely need is met already, or nothing here can serve it.
        likeliest = math.log(max(self.needs.values(), default=_TINY)) + bundle.odds.certain
        least = bundle.odds.beside if taken else min(even, likeliest - _FAR)
        actions = list(self._tables().shortlist(self._as_proposed(taken), least, lower))
        actions += [action for action in self.by_purpose if action not in actions]
        if not actions or even == -math.inf:
            return actions
        scores = self.score(taken, actions)
        least = max(least, min(even, max(scores) - _CLOSE))
        return [action for action, score in zip(actions, scores, strict=True) if score >= least]

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        """Return the PMI, log r, of each candidate as the next step."""
        done, purposes = self._as_proposed(taken), self.by_purpose
        scores = self._by_need(done, candidates)
        if not purposes or not purposes.keys().isdisjoint(done):
            return scores
        return [max(s, purposes.get(a, s)) for a, s in zip(candidates, scores, strict=True)]

    def _by_need(self, done: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        tables = self._tables()
        known = candidates if self._knows_all else list(filter(tables.knows, candidates))
        if len(known) == len(candidates):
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
        tables = self._tables()
        if all(map(tables.has_row, taken)):
            return list(taken)
        return list(filter(tables.knows, filter(None, map(self._survey.proposed, taken))))

    def _tables(self) -> "_Tables":
        """Keep the tables with the thread, since every speaker's last goal keeps its estimator."""
        space = self._model.workspace
        if getattr(space, "owner", None) is not self._token:
            space.tables = _Tables(
                self._model, self._survey, self._request, self._chances, self._situations
            )
            space.owner = self._token
        tables: _Tables = space.tables
        return tables


class _Tables:
    """What has been worked out for one request. In a large home that is megabytes."""

    def __init__(
        self, model: Model, survey: Survey, request: Request, needs: Floats, situations: Floats
    ) -> None:
        self._backend, self._request = model.backend, request
        self._home = HomeFeatures(survey, model.bundle.schema)
        self.knows, self.has_row = self._home.knows, self._home.has_row
        routines = self._home.actions(self._home.with_setting(Setting.RUN))
        served = _served_by(model, routines, situations)
        chances = np.maximum(needs, served.max(axis=0, initial=0))
        ranked = np.argsort(-chances, kind="stable")[:_MOST_NEEDS]
        self._likely = ranked[: max(1, int((chances > _NEGLIGIBLE).sum()))]
        self._chances = chances[self._likely]
        self._leading = max(1, int((np.cumsum(self._chances[::-1]) > _SLIGHT).sum()))
        # A need says nothing of a family that it was not taught.
        by_family = model.bundle.repertoires[self._likely].T
        self._taught = by_family.take(self._home.families, axis=0)
        self._most = math.exp(model.bundle.odds.certain + _ABOVE_CERTAIN)
        weights, rows = by_family * needs[self._likely], self._home.rows(routines)
        self._weights = weights.take(self._home.families, axis=0)
        self._totals = weights.sum(axis=1).take(self._home.families)
        self._weights[rows] = served[:, self._likely]
        self._totals[rows] = self._weights[rows].sum(axis=1)
        # A step changes the features of few candidates, and in a large home many look the same.
        self._looks = self._home.likeness(request)
        self._context = b""
        self._dependency = np.empty((0, len(self._likely)))
        self._slots: dict[int, int] = {}  # where each look is in `_dependency`

    def shortlist(self, taken: Sequence[Action], least: float, lower: float) -> Sequence[Action]:
        """Return the actions that score `least`. Of very many, they must reach `lower` too."""
        home, done = self._home, self._home.rows(taken)
        rows = np.flatnonzero(self._totals * self._most > math.exp(max(least, lower)))
        if len(rows) > MOST_UNPROBED:
            families, least = home.placed_families(self._request, rows), max(least, lower)
            probed = probes(families, home.distinctions(done, rows))
            hopeful = probed[self._rough_scores(done, rows[probed]) > HOPELESS]
            rows = rows[np.isin(families, families[hopeful], kind="table")]
        if not len(rows):
            return []
        scores = np.array(self._scores(done, rows, home.progress(done, rows)))
        return home.actions(rows[scores >= least])

    def _rough_scores(self, done: Rows, rows: Rows) -> NDArray[np.float64]:
        """Return the PMI of some candidates by the leading needs alone."""
        context, progress = self._home.context(self._request, done), self._home.progress(done, rows)
        looks = self._looks[rows] * PROGRESS_VALUES + progress
        _, first, alike = np.unique(looks, return_index=True, return_inverse=True)
        leading = slice(self._leading)
        found = self._dependencies(context, rows[first], progress[first], self._leading)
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
        weights = self._weights[rows]
        main = np.unique(weights.argmax(axis=1))  # the need that each step mostly serves
        sensed, unsensed = (
            np.log(
                np.vecdot(np.exp(self._backend.score(self._likely[main], own)).T, weights[:, main])
                + _TINY
            )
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
            found = self._dependencies(context, rows[some], progress[some], len(self._likely))
            self._dependency = np.concatenate([self._dependency, found])
        slots = list(map(self._slots.__getitem__, looks))
        dependency = np.vecdot(self._dependency[slots], self._weights[rows])
        scores: list[float] = np.log(dependency + _TINY).tolist()
        return scores

    def _dependencies(
        self, context: NDArray[np.bool_], rows: Rows, progress: Rows, needs: int
    ) -> NDArray[np.float64]:
        """Return r(a, n) for some candidates (rows) and the likeliest needs (columns).

        Many candidates are scored in groups, each for only the needs that were taught its families.
        """
        every = self._home.describe_rows(self._request, context, rows, progress)
        taught = self._taught[rows, :needs]
        if len(rows) <= _UNGROUPED:
            return self._scored(every, taught)
        groups, found = taught @ (1 << np.arange(needs)), np.zeros((len(rows), needs))
        for group in set(groups.tolist()):
            members = np.flatnonzero(groups == group)
            for start in range(0, len(members), _BATCH):
                part = members[start : start + _BATCH]
                batch = Features(context, every.codes[part], every.rooms[part])
                found[part] = self._scored(batch, taught[part])
        return found

    def _scored(self, features: Features, taught: NDArray[np.bool_]) -> NDArray[np.float64]:
        found, columns = np.zeros(taught.shape), np.flatnonzero(taught.any(axis=0))
        if len(columns):
            found[:, columns] = np.exp(
                self._backend.score(self._likely[columns], features).T, dtype=float
            )
        return found * taught


def _served_by(model: Model, routines: Sequence[Action], situations: Floats) -> Floats:
    """Return [routines, needs]: the chance that a name and the request mean one situation."""
    served = np.zeros((len(routines), len(model.bundle.needs)), np.float32)
    is_namer = model is model.namer  # which reads a name in another language only by its gloss
    names = [a.device.glossed_names if is_namer else a.device.names for a in routines]
    rows = model.bundle.routine_needs
    for own, called in zip(served, names, strict=True):
        own[:] = np.bincount(
            rows, (model.situations_of(called) * situations)[: len(rows)], len(own)
        )
    return served
