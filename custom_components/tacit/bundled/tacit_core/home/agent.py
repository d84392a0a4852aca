"""One turn of a conversation: from a sentence and a home to steps and a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ..calibration import Caution
from ..estimator.request import RequestEstimator
from ..estimator.runtime import Model
from ..planner import Gate, Planner, Step
from ..text import check_sentence
from .actions import Action
from .answers import Answer, read_answer
from .devices import Daypart, Home
from .naming import name_home
from .proposer import HomeProposer
from .questions import Prompt, room_option, word_question
from .replies import Voice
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
    earlier: tuple[Action, ...] = ()  # the steps of this goal's earlier turns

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
        taken = (*self.earlier, *self.actions)
        answer = read_answer(text, prompt.options, prompt.listed, prompt.is_choice)
        if answer is None:
            moved = self.goal.moved_to(text) if prompt.is_about_rooms else None
            return moved.plan(taken) if moved else None
        return self._follow(prompt, answer, taken)

    def _follow(self, prompt: Prompt, answer: Answer, taken: tuple[Action, ...]) -> "Turn":
        chosen = tuple(prompt.steps[number] for number in answer.picked)
        if answer.unclear or len({step.action.device for step in chosen}) < len(chosen):
            return Turn(self.goal, question=prompt, earlier=taken)
        if not chosen:
            return Turn(self.goal, remark=_REPLIES["declined"])
        if prompt.is_choice or self.goal.needs_consent(chosen[0].action):
            return self.goal.plan(taken, chosen)
        return Turn(self.goal, _without_overlap(chosen), earlier=taken)


class Goal:
    """A request in a home, across the turns that it takes."""

    def __init__(self, model: Model, caution: Caution, survey: Survey, request: Request) -> None:
        self._model, self._caution, self._survey, self._request = model, caution, survey, request
        self._estimator = RequestEstimator(model, survey, request)
        self.needs_consent = partial(needs_consent, survey)
        gate = Gate(model.bundle.thresholds[caution], self.needs_consent, caution is Caution.PAPER)
        self._planner = Planner(HomeProposer(survey.actions), self._estimator, gate)
        self.voice = Voice(survey)

    def plan(self, earlier: tuple[Action, ...] = (), chosen: tuple[Step[Action], ...] = ()) -> Turn:
        """Plan what follows the earlier turns' steps and those that the person just chose."""
        plan = self._planner.plan([*earlier, *(step.action for step in chosen)])
        steps = _without_overlap((*chosen, *plan.steps))
        question = None
        if plan.question:
            question = word_question(plan.question, self._survey, self.voice, also=bool(steps))
        remark = "" if steps or question else _REPLIES[self._why_nothing()]
        return Turn(self, steps, question, remark, earlier)

    def moved_to(self, text: str) -> "Goal | None":
        """Return this goal in another room, if the text does no more than name one."""
        rooms = self._survey.rooms
        answer = read_answer(text, [room_option(room) for room in rooms], 0, is_choice=True)
        if answer is None or len(answer.picked) != 1:
            return None
        request = replace(self._request, speaker=rooms[answer.picked[0]], mention=None)
        return Goal(self._model, self._caution, self._survey, request)

    def _why_nothing(self) -> str:
        if not self._survey.room_of:
            return "nothing_exposed"
        return "unserved" if self._estimator.is_goal else "chat"


@dataclass(frozen=True)
class Agent:
    """A model with a level of caution."""

    model: Model
    caution: Caution = Caution.BALANCED

    def hear(self, text: str, home: Home, area: str | None, hour: int) -> Turn:
        """Plan for a sentence said in an area, if that is known, at a local hour."""
        check_sentence(text)
        survey = Survey(home, name_home(home, self.model), Daypart.at(hour))
        return Goal(self.model, self.caution, survey, survey.request(text, area)).plan()


def _without_overlap(steps: tuple[Step[Action], ...]) -> tuple[Step[Action], ...]:
    """Leave to the household's own scene whatever it sets."""
    covered = {member for step in steps for member in step.action.device.members or ()}
    return tuple(step for step in steps if step.action.device.entity_id not in covered)
