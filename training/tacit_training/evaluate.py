"""Play held-out examples against the agent, with a scripted person who answers truthfully."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice

from tacit_core.agent import Agent
from tacit_core.capabilities.actions import Action
from tacit_core.dialogue.plans import GoalState, Question
from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock
from tacit_core.home.survey import Survey
from tacit_core.learning.learner import Learner
from tacit_core.messages import RoomName
from tacit_core.model.estimator import RequestEstimator
from tacit_core.plan.goals import Goal
from tacit_core.resolve.context import Context
from tacit_core.turn import Turn

from .trial import Trial

GROUPS = ("goals", "unserved goals", "non-requests", "held-out goals", "devices by purpose")
RESULTS = ("right", "missed", "wrong")
_MOST_QUESTIONS = 2
_ANY_TIME = datetime(2027, 1, 1, tzinfo=UTC)  # a survey has its own time of day
_ORDINALS = ("first", "second", "third")


@dataclass(frozen=True)
class Outcome:
    """How one example went."""

    result: str  # right; missed, with no harm done; or wrong, with a false action taken unasked
    asked: bool


def group_of(trial: Trial) -> str:
    """Return which of GROUPS an example is in."""
    goals, unserved, non_requests, held_out, devices = GROUPS
    if not trial.example.situation:
        return non_requests
    if not trial.wanted(()):
        return unserved
    return devices if trial.is_by_purpose else held_out if trial.is_open else goals


def cause_of(agent: Agent, trial: Trial) -> str:
    """Return the first stage that went astray on a goal that did not come out right."""
    model, example = agent.model, trial.example
    assert example.situation is not None
    estimator = RequestEstimator(model, trial.survey, trial.request)
    heard, meant = estimator.needs, [need for need, _ in example.situation.needs]
    if not (heard and estimator.is_goal):
        return "heard no request"
    if max(heard, key=heard.__getitem__) not in meant:
        return "heard another need"
    if max(heard.values()) < 0.5:
        return "doubted the need"
    with_true_kinds = replace(trial, survey=example.home.truth, request=example.request)
    return "misread a name" if play(agent, with_true_kinds).result == "right" else "scored it badly"


def plan_goal(
    agent: Agent, survey: Survey, text: str, room: str | None, learner: Learner | None = None
) -> Turn:
    """Give a sentence straight to the goal planner, with the whole home in its reach."""
    moment = Moment(Clock(learner.now if learner else _ANY_TIME), room)
    if learner:
        moment = replace(moment, notebook=learner.notebook, person=learner.person)
    context = Context(survey, moment, agent.model, agent.caution, agent.confirms)
    state = GoalState(text, learns=learner is not None, is_local=False)
    return Turn.of(Goal(context, state).plan(), context)


def converse(agent: Agent, trial: Trial, learner: Learner | None = None) -> Iterator[Turn]:
    """Yield the first turn, and the turn after each answer."""
    room = trial.request.speaker.name if trial.request.speaker else None
    turn: Turn | None = plan_goal(agent, trial.survey, trial.request.text, room, learner)
    taken: list[Action] = []
    while turn:
        yield turn
        taken += turn.actions
        turn = turn.answer(_answer(trial, turn.question, taken)) if turn.question else None


def play(agent: Agent, trial: Trial, learner: Learner | None = None) -> Outcome:
    """Right means no false action, and at least one wanted one if there is any."""
    asked = False
    taken: list[Action] = []
    offered: list[Action] = []
    for turn in islice(converse(agent, trial, learner), 1 + _MOST_QUESTIONS):
        asked |= turn.question is not None
        for action in turn.actions:
            if trial.is_false(action, taken):
                return Outcome("missed" if action in offered else "wrong", asked)
            taken.append(action)
        offered = [step.action for step in turn.question.steps] if turn.question else []
    right = bool(trial.served(taken)) or not trial.wanted(())
    return Outcome("right" if right else "missed", asked)


def _answer(trial: Trial, prompt: Question, taken: list[Action]) -> str:
    fine = [not trial.is_false(step.action, taken) for step in prompt.steps]
    if not prompt.is_choice:
        return "yes" if all(fine) else "no"
    if not any(fine):
        return "no"
    best = fine.index(True)
    option = prompt.options[best]
    name = option.name if isinstance(option, RoomName) else prompt.steps[best].action.device.name
    return _ORDINALS[best] if best < prompt.listed else name
