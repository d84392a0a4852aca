"""A plan with its context, so that it can be worded, answered and remembered."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from .capabilities.actions import Action
from .dialogue.plans import Ending, Plan
from .dialogue.state import DialogueState, Situation
from .home.rooms import find_mention
from .locale import READ
from .messages import Message
from .plan.resume import resume
from .render.menus import menu_of, room_option
from .render.renderer import Renderer
from .render.replies import reply
from .resolve.context import Context
from .text import words
from .understand.answers import Answer, Menu, is_consent, read_answer
from .understand.codes import split_code
from .understand.glossary import ANSWER
from .understand.glossing import gloss
from .understand.sentences import check_sentence

_FIELDS = [own.name for own in fields(Plan)]


@dataclass(frozen=True, kw_only=True)
class Turn(Plan):
    """What the agent makes of one sentence."""

    context: Context
    asked_in: Context  # an earlier one, if the turn only repeats a question
    unconfirmed: tuple[Action, ...] = ()  # steps that were sent, and are not yet known to be done
    code: str | None = field(default=None, repr=False)  # an alarm's, which no plan or state holds

    @classmethod
    def of(cls, plan: Plan, context: Context, asked_in: Context | None = None) -> "Turn":
        """Return the plan for a plan."""
        return cls(**_fields(plan), context=context, asked_in=asked_in or context)

    @cached_property
    def renderer(self) -> Renderer:
        """Return what speaks about this home."""
        return _renderer(self.context)

    @cached_property
    def question_text(self) -> str:
        """Return the question in words, if there is one."""
        return _renderer(self.asked_in).sentences([self.question.message]) if self.question else ""

    def reply(self, failed: Sequence[Action] = ()) -> str:
        """Return what to say once the steps have been tried."""
        return self._worded(reply(self, failed, self.unconfirmed))

    def _worded(self, report: Iterable[Message]) -> str:
        return f"{self.renderer.sentences(report)} {self.question_text}".strip()

    def instead(self, plan: Plan) -> "Turn":
        """Return another plan as this turn."""
        return Turn.of(plan, self.context)

    def answer(self, text: str) -> "Turn | None":
        """Return the plan that a reply to the question leads to, or None if it is no answer."""
        check_sentence(text)
        if self.question is None:
            return None
        context = self.asked_in
        text, code = split_code(text, DialogueState(asked=self).awaits_code, context.language)
        menu = menu_of(self.question, Renderer(context.survey, context.moment.clock.now))
        is_loose = context.language != READ and len(words(text)) > 1
        answer = read_answer(text := gloss(text, context.language, ANSWER), menu)
        if answer and answer.picked and is_loose and not is_consent(text, menu):
            answer = Answer(unclear=True)
        if self.question.takes_any_room and (room := self._room_named(text)):
            answer = replace(answer or Answer(unclear=True), room=room)
        return replace(self.given(answer), code=code) if answer else None

    def given(self, answer: Answer) -> "Turn":
        """Return the plan that an answer leads to."""
        plan = resume(Plan(**_fields(self)), answer, self.asked_in)
        return Turn.of(replace(plan, continues=True), self.asked_in)

    def remembered(
        self, state: DialogueState, failed: Sequence[Action], now: datetime
    ) -> DialogueState:
        """Return a speaker's state once this turn has been carried out and spoken."""
        if self.ending is Ending.ECHO:
            return state
        told = tuple(reply(self, failed, self.unconfirmed))
        state = state.after(self, failed, now, self.context.survey)
        state = replace(state, said=self._worded(told), told=told)
        if self.question is None:
            return state
        context = self.asked_in
        # The home is as it was taken to be, and one question keeps no chain of earlier ones alive.
        before = replace(context.moment.dialogue, asked_in=None)
        moment = replace(context.moment, dialogue=before, unreported={}, has_code=False)
        situation = Situation(context.survey.home, moment, context.confirms)
        return replace(state, asked=Plan(**_fields(self)), asked_in=situation)

    def _room_named(self, text: str) -> str | None:
        """Return a room's name if the text names it and says nothing more."""
        rooms = self.asked_in.survey.rooms
        answer = read_answer(text, Menu(tuple(map(room_option, rooms)), 0, is_choice=True))
        mention = find_mention(text, rooms) if answer else None
        return mention.rooms[0].name if mention and len(mention.rooms) == 1 else None


def _fields(plan: Plan) -> dict[str, Any]:
    return {name: getattr(plan, name) for name in _FIELDS}


def _renderer(context: Context) -> Renderer:
    return Renderer(context.survey, context.moment.clock.now, context.moment.language)
