"""Play held-out examples against the agent, with a scripted person who answers truthfully."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tacit_core.home.actions import Action
from tacit_core.home.agent import Agent
from tacit_core.home.goals import Goal
from tacit_core.home.questions import Prompt

from .trial import Trial

_MOST_QUESTIONS = 2
_ORDINALS = ("first", "second", "third")


@dataclass(frozen=True)
class Outcome:
    """How one example went."""

    result: str  # right; missed, with no harm done; or wrong, with a false action taken unasked
    asked: bool


@dataclass(frozen=True)
class Row:
    """Shares of one group of examples, from 0 to 1."""

    group: str
    n: int
    right: float
    missed: float
    wrong: float
    asked: float


def play(agent: Agent, trial: Trial) -> Outcome:
    """Right means no false action, and at least one wanted one if there is any."""
    first = Goal(trial.survey, trial.request, agent.model, agent.caution).plan()
    asked, turn = first.question is not None, first
    taken: list[Action] = []
    offered: list[Action] = []
    for _ in range(1 + _MOST_QUESTIONS):
        for action in turn.actions:
            if trial.is_false(action, taken):
                return Outcome("missed" if action in offered else "wrong", asked)
            taken.append(action)
        if not turn.question or not (
            following := turn.answer(_answer(trial, turn.question, taken))
        ):
            break
        offered, turn = [step.action for step in turn.question.steps], following
    right = bool(trial.served(taken)) or not trial.wanted(())
    return Outcome("right" if right else "missed", asked)


def summarise(agent: Agent, trials: Iterable[Trial]) -> list[Row]:
    """Return a row each for served goals, goals that the home cannot serve, and non-requests."""
    groups: dict[str, list[Outcome]] = {"goals": [], "unserved goals": [], "non-requests": []}
    for trial in trials:
        goal = "goals" if trial.wanted(()) else "unserved goals"
        groups[goal if trial.example.situation else "non-requests"].append(play(agent, trial))
    return [_row(group, outcomes) for group, outcomes in groups.items() if outcomes]


def _row(group: str, outcomes: list[Outcome]) -> Row:
    n, counts = len(outcomes), Counter(outcome.result for outcome in outcomes)
    right, missed, wrong = (counts[result] / n for result in ("right", "missed", "wrong"))
    return Row(group, n, right, missed, wrong, sum(outcome.asked for outcome in outcomes) / n)


def _answer(trial: Trial, prompt: Prompt, taken: list[Action]) -> str:
    fine = [not trial.is_false(step.action, taken) for step in prompt.steps]
    if not prompt.menu.is_choice:
        return "yes" if all(fine) else "no"
    if not any(fine):
        return "no"
    best = fine.index(True)
    return _ORDINALS[best] if best < prompt.menu.listed else prompt.menu.options[best].names[0]
