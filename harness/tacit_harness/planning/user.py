"""A scripted stand-in for a person, who knows the labels and answers truthfully."""

from collections.abc import Iterable, Sequence
from itertools import islice

from tacit_core.agent import Agent
from tacit_core.calibration import Caution
from tacit_core.capabilities.actions import Action
from tacit_core.model.runtime import Model
from tacit_core.planner import Step
from tacit_training.evaluate import converse
from tacit_training.trial import Trial

from .agents import Planning

MOST_QUESTIONS = 5
PAPERS_LOOP = "paper-loop"
OUTCOMES = ("right", "complete", "wrong")

Progress = list[list[Action]]  # all that was done after no answer, after one, and so on


def dialogues(
    model: Model, trial: Trial, planning: Planning, levels: Iterable[Caution]
) -> dict[str, list[list[bool]]]:
    """Return, for each way to ask, the OUTCOMES before the first answer and after each."""
    progress = {str(level): _with_tacit(Agent(model, level), trial) for level in levels}
    progress[PAPERS_LOOP] = with_papers_loop(planning, trial)
    return {
        policy: [judge(trial, plan) for plan in plans[: 1 + MOST_QUESTIONS]]
        for policy, plans in progress.items()
    }


def judge(trial: Trial, plan: Sequence[Action]) -> list[bool]:
    """Say whether a plan has a true step and no false one, lacks none too, or has a false one."""
    wrong = any(trial.is_false(action, plan[:at]) for at, action in enumerate(plan))
    right = bool(trial.served(plan)) and not wrong
    return [right, right and not trial.wanted(plan), wrong]


def with_papers_loop(planning: Planning, trial: Trial) -> Progress:
    """Take a step that passes alone, and ask whenever several do, as in section 4.4."""
    progress: Progress = []

    def choose(taken: Sequence[Action], passing: Sequence[Step[Action]]) -> Step[Action] | None:
        if len(passing) == 1:
            return passing[0]
        progress.append(list(taken))
        true = (step for step in passing if trial.is_true(step.action, taken))
        fine = (step for step in passing if not trial.is_false(step.action, taken))
        return next(true, None) or next(fine, None)

    plan = planning.walk(choose)
    return [*progress, plan]


def _with_tacit(agent: Agent, trial: Trial) -> Progress:
    progress: Progress = []
    taken: list[Action] = []
    for turn in islice(converse(agent, trial), 1 + MOST_QUESTIONS):
        taken = [*taken, *turn.actions]
        progress.append(taken)
    if turn.question:  # an answer that was not understood still cost a question
        progress.append(taken)
    return progress
