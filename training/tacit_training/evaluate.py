"""Play held-out examples against the agent, with a scripted person who answers truthfully."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from tacit_core.agent import Agent
from tacit_core.capabilities.actions import Action
from tacit_core.dialogue.plans import Turn
from tacit_core.learning.learner import Pupil
from tacit_core.plan.goals import Goal
from tacit_core.plan.questions import Prompt

from .trial import Trial

GROUPS = ("goals", "unserved goals", "non-requests", "held-out goals")
RESULTS = ("right", "missed", "wrong")
_MOST_QUESTIONS = 2
_ORDINALS = ("first", "second", "third")


@dataclass(frozen=True)
class Outcome:
    """How one example went."""

    result: str  # right; missed, with no harm done; or wrong, with a false action taken unasked
    asked: bool


def group_of(trial: Trial) -> str:
    """Return which of GROUPS an example is in."""
    goals, unserved, non_requests, held_out = GROUPS
    if not trial.example.situation:
        return non_requests
    if not trial.wanted(()):
        return unserved
    return held_out if trial.example.situation in trial.stage.corpus.held_out else goals


def cause_of(agent: Agent, trial: Trial) -> str:
    """Return the first stage that went astray on a goal that did not come out right."""
    model, example = agent.model, trial.example
    assert example.situation is not None
    chances = model.situations(model.sentence_vector(trial.request.text))
    if chances.max() < 1 - chances.sum():
        return "heard no request"
    if model.bundle.situations[chances.argmax()] != example.situation.name:
        return "heard another situation"
    if chances.max() < 0.5:
        return "doubted the situation"
    with_true_kinds = replace(trial, survey=example.home.truth, request=example.request)
    return "misread a name" if play(agent, with_true_kinds).result == "right" else "scored it badly"


def converse(agent: Agent, trial: Trial, pupil: Pupil | None = None) -> Iterator[Turn]:
    """Yield the first turn, and the turn after each answer."""
    goal = Goal(trial.survey, trial.request, agent.model, agent.caution, pupil=pupil)
    turn: Turn | None = goal.plan()
    taken: list[Action] = []
    while turn:
        yield turn
        taken += turn.actions
        turn = turn.answer(_answer(trial, turn.question, taken)) if turn.question else None


def play(agent: Agent, trial: Trial, pupil: Pupil | None = None) -> Outcome:
    """Right means no false action, and at least one wanted one if there is any."""
    asked = False
    taken: list[Action] = []
    offered: list[Action] = []
    for turn in islice(converse(agent, trial, pupil), 1 + _MOST_QUESTIONS):
        asked |= turn.question is not None
        for action in turn.actions:
            if trial.is_false(action, taken):
                return Outcome("missed" if action in offered else "wrong", asked)
            taken.append(action)
        offered = [step.action for step in turn.question.steps] if turn.question else []
    right = bool(trial.served(taken)) or not trial.wanted(())
    return Outcome("right" if right else "missed", asked)


def _answer(trial: Trial, prompt: Prompt, taken: list[Action]) -> str:
    fine = [not trial.is_false(step.action, taken) for step in prompt.steps]
    if not prompt.menu.is_choice:
        return "yes" if all(fine) else "no"
    if not any(fine):
        return "no"
    best = fine.index(True)
    return _ORDINALS[best] if best < prompt.menu.listed else prompt.menu.options[best].names[0]
