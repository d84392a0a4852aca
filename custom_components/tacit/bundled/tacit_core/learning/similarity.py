"""Tell whether two wordings are the same goal, by whichever model is loaded."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ..frames import Act
from ..locale import FEEDBACK
from ..model.bundle import UNLISTED
from ..model.features import Floats
from ..model.runtime import Model
from ..spelling import stem
from ..text import words
from .lessons import MOST_LESSONS, Lesson, Scope

_MAYBE, _SURE = 0.5, 0.7  # chances that two wordings mean one situation
_LIKELY, _CLEAR = 0.5, 0.7  # chances that words are a goal, and that they mean their likeliest one
_ALIKE = 0.8  # the cosine at which two wordings of a strange goal are one
_AGREEING = 0.8  # the cosine at which their needs agree, and they may be


@dataclass(frozen=True)
class _Sense:
    key: str
    vector: Floats
    chances: Floats  # of each family of situations, given that the words are a goal
    goal: float  # the chance that they are
    needs: Floats  # a unit vector


@dataclass(frozen=True)
class _Senses:
    """The same for many wordings, a row each."""

    wordings: tuple[str, ...]
    keys: NDArray[np.object_]
    vectors: Floats
    chances: Floats
    surest: Floats
    needs: Floats


_SENSES = WeakKeyDictionary[Model, dict[str, _Sense]]()
_STACKED = WeakKeyDictionary[Model, _Senses]()


@lru_cache(2 * MOST_LESSONS)
def phrase_key(text: str) -> str:
    """Return what is left of a phrase without courtesies, plurals and spacing."""
    said = words(text)
    kept = [word for word in said if word not in FEEDBACK["words"]["courtesy"]] or said
    return "".join(stem(word.replace("'", "")) for word in kept)


def same_goal(
    model: Model, text: str, wordings: Sequence[str], as_topic: bool = False
) -> dict[str, bool]:
    """Return those of some goals' wordings that a sentence means too, and whether that is sure.

    A topic is taken for a goal. A sentence that is none, such as a story, matches only itself.
    """
    if not wordings:
        return {}
    said, known = _sense(model, text), _stacked(model, tuple(wordings))
    same = (known.keys == said.key).astype(float)
    if said.goal > _LIKELY or as_topic:
        strange = np.minimum(known.surest, said.chances.max()) < _CLEAR
        cosines = np.vecdot(known.vectors, said.vector)
        overlap = np.vecdot(known.chances, said.chances) * (1 if as_topic else said.goal)
        # A bare topic such as "baths" is vague to the model, but the sentence may say that word.
        quoted = overlap > _LIKELY
        quoted[quoted] = [key in said.key for key in known.keys[quoted]]
        agree = np.vecdot(known.needs, said.needs) > _AGREEING
        by_needs = (strange & agree) * np.where(cosines > _ALIKE, 1, _SURE)
        same = np.max([same, overlap, quoted, by_needs], axis=0)
    likely = np.flatnonzero(same > _MAYBE).tolist()
    return {wordings[at]: bool(same[at] > _SURE) for at in likely}


def _stacked(model: Model, wordings: tuple[str, ...]) -> _Senses:
    """Return the senses of some wordings. Turn after turn asks for those of all the lessons."""
    if (known := _STACKED.get(model)) is None or known.wordings != wordings:
        own = [_sense(model, wording) for wording in wordings]
        chances = np.array([sense.chances for sense in own])
        known = _STACKED[model] = _Senses(
            wordings,
            np.array([sense.key for sense in own], object),
            np.array([sense.vector for sense in own]),
            chances,
            chances.max(axis=1),
            np.array([sense.needs for sense in own]),
        )
    return known


def clearest(model: Model, text: str, wordings: Sequence[str]) -> str:
    """Return the wording of a sentence's goal that the model is surest of. Ties go to its own."""
    same = [text, *sorted(w for w, sure in same_goal(model, text, wordings).items() if sure)]
    best = max(same, key=lambda wording: float(_sense(model, wording).chances.max()))
    return best if _sense(model, best).chances.max() > _CLEAR else text


def about_topic(model: Model, topic: str, lessons: Sequence[Lesson]) -> list[Lesson]:
    """Return the lessons for the phrase that a topic names, else those for its goal."""
    key = phrase_key(topic)
    named = [x for x in lessons if x.aim.scope is Scope.PHRASE and phrase_key(x.aim.words) == key]
    goals = [lesson for lesson in lessons if lesson.aim.scope is Scope.GOAL]
    same = same_goal(model, topic, list({x.aim.words for x in goals}), as_topic=True)
    return named or [lesson for lesson in goals if lesson.aim.words in same]


def complaint_in(model: Model, text: str) -> tuple[Act, float]:
    """Return the act that would best mend a goal such as "too bright", with its chance.

    The chance is among the complaints, and is 0 if the words are more likely something else.
    """
    chances = dict(
        zip(model.bundle.situations, model.meaning(text).situations.tolist(), strict=True)
    )
    mends = {
        Act(act): sum(chances.get(name, 0.0) for name in names.split())
        for act, names in FEEDBACK["complaints"].items()
    }
    act, total = max(mends, key=mends.__getitem__), sum(mends.values())
    return act, mends[act] / total if total > _LIKELY else 0


def mending_in(model: Model, text: str) -> dict[Act, float]:
    """Return the chance that each change of a level is among a goal's needs."""
    vector, situations, _ = model.meaning(text)
    chances = model.needs(vector[None], situations)
    return {
        Act(act): float(chances[[need in names.split() for need, _ in model.bundle.needs]].sum())
        for act, names in FEEDBACK["mending"].items()
    }


def read_ahead(model: Model, lessons: Sequence[Lesson]) -> None:
    """Encode the goals' wordings, so that the first sentence does not wait for them."""
    for lesson in lessons:
        if lesson.aim.scope is Scope.GOAL:
            _sense(model, lesson.aim.words)


def _sense(model: Model, text: str) -> _Sense:
    senses = _SENSES.setdefault(model, {})
    if len(senses) > 2 * MOST_LESSONS:
        senses.clear()
    return senses.get(text) or senses.setdefault(text, _read(model, text))


def _read(model: Model, text: str) -> _Sense:
    vector, chances, needs = model.meaning(text)
    total, families = float(chances.sum()), _families(model.bundle.situations)
    chances = chances * _named(model.bundle.situations)
    pooled = np.bincount(families, chances / max(total, 1e-30)).astype(np.float32)
    return _Sense(
        phrase_key(text), vector, pooled, total, needs / max(float(np.linalg.norm(needs)), 1e-30)
    )


@lru_cache(2)
def _named(situations: tuple[str, ...]) -> NDArray[np.bool_]:
    """Flag all but `UNLISTED`, which is no one goal."""
    return np.array([name != UNLISTED for name in situations])


@lru_cache(2)
def _families(situations: tuple[str, ...]) -> NDArray[np.int64]:
    heads = {name: family for family in FEEDBACK["kin"] for name in family.split()}
    names = [heads.get(name, name) for name in situations]
    return np.array([names.index(name) for name in names])
