"""One turn of a conversation: from a sentence and a home to steps and a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from ..calibration import Caution
from ..estimator.request import RequestEstimator
from ..estimator.runtime import Model
from ..planner import Gate, Planner, Step
from ..text import check_sentence
from .actions import Action
from .answers import Answer, Menu, read_answer
from .devices import Daypart, Device, Home
from .naming import name_home
from .proposer import HomeProposer
from .questions import Prompt, room_option, word_question
from .replies import Voice
from .rooms import Room, find_mention
from .safety import needs_consent
from .survey import Request, Survey
from .tables import PHRASES

_REPLIES: dict[str, str] = PHRASES["replies"]


@dataclass(frozen=True)
class Turn:
    """Steps to execute, and what to ask or say. Nothing has been executed yet."""

    goal: "Goal"
    steps: tuple[Step[Action], ...] = ()
    question: Prompt | None = None
    remark: str = ""  # why nothing is done

    @property
    def actions(self) -> list[Action]:
        """Return the steps without their scores."""
        return [step.action for step in self.steps]

    def reply(self, failed: Sequence[Action] = ()) -> str:
        """Return what to say once the steps have been tried."""
        report = self.goal.voice.report([a for a in self.actions if a not in failed], failed)
        question = self.question.text if self.question else ""
        return " ".join(filter(None, (report, self.remark, question)))

    def answer(self, text: str) -> "Turn | None":
        """Return the turn that a reply to the question leads to, or None if it is no answer."""
        check_sentence(text)
        if (prompt := self.question) is None:
            return None
        goal = replace(self.goal, earlier=(*self.goal.earlier, *self.actions))
        answer = read_answer(text, prompt.menu)
        if prompt.menu.is_choice and (room := goal.room_named(text)):
            places = [goal.survey.room_of[step.action.device] for step in prompt.steps]
            if room not in places:
                return goal.moved_to(room).plan()
            if places.count(room) == 1:
                answer = Answer((places.index(room),))
        return _follow(goal, prompt, answer) if answer else None


@dataclass(frozen=True)
class Goal:
    """A request in a home, with what its earlier turns did and ruled out."""

    survey: Survey
    request: Request
    agent: "Agent"
    earlier: tuple[Action, ...] = ()
    declined: frozenset[Device] = frozenset()

    @cached_property
    def voice(self) -> Voice:
        """Return what speaks about this home."""
        return Voice(self.survey)

    def plan(self, chosen: tuple[Step[Action], ...] = ()) -> Turn:
        """Plan what follows the earlier steps and those that the person just chose."""
        survey, model, caution = self.survey, self.agent.model, self.agent.caution
        estimator = RequestEstimator(model, survey, self.request)
        proposer = HomeProposer([a for a in survey.actions if a.device not in self.declined])
        consent = partial(needs_consent, survey)
        gate = Gate(model.bundle.thresholds[caution], consent, caution is Caution.PAPER)
        plan = Planner(proposer, estimator, gate).plan([*self.earlier, *(s.action for s in chosen)])
        steps = _without_overlap((*chosen, *plan.steps))
        if plan.question:
            return Turn(self, steps, word_question(plan.question, survey, self.voice, bool(steps)))
        if steps:
            return Turn(self, steps)
        why = "unserved" if estimator.is_goal else "chat"
        return Turn(self, remark=_REPLIES[why if survey.room_of else "nothing_exposed"])

    def room_named(self, text: str) -> Room | None:
        """Return a room if the text names it and says nothing more."""
        rooms = self.survey.rooms
        answer = read_answer(text, Menu(tuple(map(room_option, rooms)), 0, is_choice=True))
        mention = find_mention(text, rooms) if answer else None
        return mention.rooms[0] if mention and len(mention.rooms) == 1 else None

    def moved_to(self, room: Room) -> "Goal":
        """Return this goal as if it had been said in another room."""
        return replace(self, request=replace(self.request, speaker=room, mention=None))


@dataclass(frozen=True)
class Agent:
    """A model with a level of caution."""

    model: Model
    caution: Caution = Caution.BALANCED

    def hear(self, text: str, home: Home, area: str | None, hour: int) -> Turn:
        """Plan for a sentence said in an area, if that is known, at a local hour."""
        check_sentence(text)
        survey = Survey(home, name_home(home, self.model), Daypart.at(hour))
        return Goal(survey, survey.request(text, area), self).plan()


def _follow(goal: Goal, prompt: Prompt, answer: Answer) -> Turn:
    """Return the turn that an answer leads to. What was passed over is not proposed again."""
    chosen = tuple(prompt.steps[number] for number in answer.picked)
    if answer.unclear or len({step.action.device for step in chosen}) < len(chosen):
        return Turn(goal, question=prompt)
    if not chosen:
        return Turn(goal, remark=_REPLIES["declined"])
    if not (prompt.menu.is_choice or prompt.menu.is_sensitive):
        return Turn(goal, _without_overlap(chosen))
    passed_over = {step.action.device for step in prompt.steps if step not in chosen}
    return replace(goal, declined=goal.declined | passed_over).plan(chosen)


def _without_overlap(steps: tuple[Step[Action], ...]) -> tuple[Step[Action], ...]:
    """Leave to the household's own scene whatever it sets."""
    covered = {member for step in steps for member in step.action.device.members or ()}
    return tuple(step for step in steps if step.action.device.entity_id not in covered)
