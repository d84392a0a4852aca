"""A language model as the proposer: the tuned generator, or any chat model."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import TYPE_CHECKING

from tacit_core.capabilities.actions import Action
from tacit_core.home.survey import Request, Survey
from tacit_core.plan.proposer import HomeProposer
from tacit_core.plan.suggestions.acts import Act, read_acts
from tacit_core.plan.suggestions.briefing import Briefing
from tacit_core.plan.suggestions.grounding import Grounding, by_kind
from tacit_training.proposer import prompts as tuned

from ..language.chat import Chat
from .agents import Planning

if TYPE_CHECKING:
    from tacit_training.proposer.generator import Generator

Plans = dict[str, dict[str, list[Action]]]  # by threshold and agent
Write = Callable[[Sequence[str]], Sequence[str]]  # prompts to replies


@dataclass
class WrittenProposer:
    """Proposes what a model writes after the steps so far. It notes the replies that it lacks."""

    prompt: Callable[[Sequence[Act]], str]
    grounding: Grounding
    read: Callable[[str], list[Act]] = read_acts
    replies: dict[str, list[Act]] = field(default_factory=dict)
    lacking: set[str] = field(default_factory=set)

    def propose(self, taken: Sequence[Action]) -> Sequence[Action]:
        """Return the reply's actions, and the other devices of a step that is under way."""
        done: list[Act] = []
        for action in taken:
            if (act := self._offers(done)[action]) not in done:
                done.append(act)
        return HomeProposer(list(self._offers(done))).propose(taken)

    def opposed(self, first: Action, second: Action) -> bool:
        """Return whether two actions move one device opposite ways."""
        return HomeProposer(()).opposed(first, second)

    def counts(self) -> dict[str, int]:
        """Count the replies, and the first one's steps: all, and those that this home can take."""
        acts = self.replies[self.prompt([])]
        grounded = set(self.grounding.actions(acts).values())
        return {"replies": len(self.replies), "written": len(acts), "grounded": len(grounded)}

    def _offers(self, done: Sequence[Act]) -> dict[Action, Act]:
        prompt = self.prompt(sorted(done[: tuned.MOST_DONE]))  # which bounds the questions to it
        if prompt not in self.replies:
            self.lacking.add(prompt)
            return {}
        return self.grounding.actions([*done, *self.replies[prompt]])


def tuned_proposer(version: int, survey: Survey, request: Request) -> WrittenProposer:
    """Return the proposer for a model from `tacit train --proposer`."""
    grounding = Grounding(survey, survey.actions, by_kind)
    return WrittenProposer(partial(tuned.prompt, version, survey, request), grounding)


def chat_proposer(survey: Survey, request: Request) -> WrittenProposer:
    """Return the proposer for a chat model, with the prompt and the checks that a home uses."""
    briefing = Briefing(survey, request, survey.actions)
    return WrittenProposer(briefing.prompt, briefing.grounding, briefing.read)


def tuned_writer(folder: str, digest: str) -> Write:
    """Return what gets replies from a tuned model."""
    return _generator(folder, digest).write


def chat_writer(chat: Chat) -> Write:
    """Return what gets replies from a chat model."""
    return lambda prompts: [chat.say(prompt) for prompt in prompts]


def plan_together(
    goals: Sequence[tuple[WrittenProposer, Mapping[str, Planning]]], write: Write, seed: int
) -> list[Plans]:
    """Plan goals in rounds, so that the model writes all that they wait for in one batch."""
    plans: list[Plans] = [{} for _ in goals]
    waiting = list(range(len(goals)))
    while waiting:
        for at in waiting:
            proposer, plannings = goals[at]
            proposer.lacking.clear()
            # A step's new proposals have no earlier score to be capped by.
            plans[at] = {
                threshold: replace(planning, proposer=proposer, uncapped=True).plans(
                    random.Random(f"{seed} {at} {threshold}")
                )
                for threshold, planning in plannings.items()
            }
        waiting = [at for at in waiting if goals[at][0].lacking]
        prompts = sorted({prompt for at in waiting for prompt in goals[at][0].lacking})
        replies = dict(zip(prompts, write(prompts), strict=True))
        for proposer in (goals[at][0] for at in waiting):
            proposer.replies |= {p: proposer.read(replies[p]) for p in proposer.lacking}
    return plans


@cache
def _generator(folder: str, digest: str) -> "Generator":
    from tacit_training.proposer.generator import Generator

    return Generator.load(folder)
