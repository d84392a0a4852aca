"""The lessons that count for one speaker."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from ..frames import Act
from ..locale import READ
from ..messages import Message, say
from ..model.runtime import Model
from ..understand.reader import read
from .lessons import HINTS, Aim, Change, Kind, Lesson, Notebook, Scope
from .similarity import clearest, phrase_key, same_goal

_IN_DOUBT = {
    Kind.WANT: Kind.ADOPTED, Kind.ADOPTED: Kind.ADOPTED, Kind.AVOID: Kind.REFUSED,
    Kind.REFUSED: Kind.REFUSED,
}  # fmt: skip
_CLEAR = 0.9
_NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Learner:
    """A notebook as one person has it at one moment. With no notebook, learning is off."""

    notebook: Notebook | None
    person: str | None
    now: datetime
    model: Model
    language: str = READ

    @cached_property
    def lessons(self) -> list[Lesson]:
        """Return the household's lessons, and then the person's own, which so outweigh them.

        A voice has no user, so it also gets the routines that people have typed.
        """
        every = self.notebook.lessons if self.notebook else ()
        shared = [lesson for lesson in every if lesson.aim.person is None]
        if self.person is not None:
            return shared + [lesson for lesson in every if lesson.aim.person == self.person]
        return [x for x in every if x.aim.person is None or x.aim.scope is Scope.PHRASE]

    def aim(self, scope: Scope, words: str, room: str | None = None) -> Aim:
        """Return an aim of this person's, now."""
        return Aim(
            scope,
            words,
            self.now,
            self.person,
            room,
            None if self.language == READ else self.language,
        )

    def about(self, scope: Scope, words: str, as_topic: bool = False) -> list[Lesson]:
        """Return the lessons that bear on some words, in any room, weakest first."""
        own = [lesson for lesson in self.lessons if lesson.aim.scope is scope]
        if scope is Scope.GOAL:
            same = same_goal(self.model, words, list({x.aim.words for x in own}), as_topic)
            found = [
                lesson
                for lesson in self.lessons
                if lesson.aim.scope is Scope.ANY_GOAL
                or (lesson.aim.scope is scope and lesson.aim.words in same)
            ]
            doubted = {
                x.id: x for x in found if x.kind in _IN_DOUBT and not same.get(x.aim.words, True)
            }
            # A correction that may be for this goal outweighs the answers given before it.
            since = {x.entity_id: x.aim.time for x in doubted.values() if x.kind not in HINTS}
            sure = (
                x
                for x in found
                if x.id not in doubted
                and not (x.kind in HINTS and x.aim.time <= since.get(x.entity_id, _NEVER))
            )
            return [*self._as_hints(doubted.values()), *sure]
        own = [lesson for lesson in own if phrase_key(lesson.aim.words) == phrase_key(words)]
        if scope is not Scope.PHRASE:
            return own
        # Only the last teaching of a phrase counts, with the corrections since.
        steps = [at for at, lesson in enumerate(own) if lesson.kind is Kind.STEP]
        latest = [at for at in steps if own[at].aim == own[steps[-1]].aim]
        return own[latest[0] :] if latest else []

    def has_heard(self, text: str) -> bool:
        """Return whether these very words have been a goal before, whatever the model thinks."""
        goals = (lesson.aim.words for lesson in self.lessons if lesson.aim.scope is Scope.GOAL)
        return phrase_key(text) in map(phrase_key, goals)

    def noting(self, lessons: Sequence[Lesson], *promise: Message, asked: bool = False) -> Change:
        """Return the change that keeps some lessons. Whoever `asked` is told if learning is off."""
        if self.notebook is None:
            return Change(promise=(say("switched_off"),) if asked else ())
        return Change(tuple(map(self._filed, lessons)), promise=promise if lessons else ())

    def _as_hints(self, lessons: Iterable[Lesson]) -> list[Lesson]:
        """Return the last word on each device as one hint, since it may be for another goal."""
        last = {x.entity_id: x for x in lessons if x.kind is not Kind.REFUSED}
        return [
            replace(x, kind=_IN_DOUBT[x.kind], aim=replace(x.aim, time=self.now))
            for x in last.values()
        ]

    def _reads_as_goal(self, text: str) -> bool:
        return read(self.model, text)[0].chances[Act.GOAL] > _CLEAR

    def _filed(self, lesson: Lesson) -> Lesson:
        """File a correction under the clearest words that its goal has had.

        It then reaches every wording that the lessons which it overrides do. Words that read as no
        goal are kept, since only having heard them makes them one.
        """
        if lesson.aim.scope is not Scope.GOAL or lesson.kind in HINTS:
            return lesson
        known = {x.aim.words for x in self.lessons if x.aim.scope is Scope.GOAL}
        words = clearest(self.model, lesson.aim.words, list(known))
        if words != lesson.aim.words and not self._reads_as_goal(lesson.aim.words):
            return lesson
        [language, *_] = (x.aim.language for x in (lesson, *self.lessons) if x.aim.words == words)
        return replace(lesson, aim=replace(lesson.aim, words=words, language=language))
