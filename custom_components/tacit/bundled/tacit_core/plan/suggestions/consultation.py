"""When to consult a language model, and how its steps meet the gate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ...calibration import Thresholds
from ...capabilities.actions import Action
from ...dialogue.plans import Plan
from ...dialogue.state import DialogueState
from ...home.safety import needs_consent
from ...planner import MOST_NAMED, Doubt, Gate, Planner
from ...resolve.context import Context
from ..goals import Goal
from ..proposer import HomeProposer
from .acts import Act, plain
from .briefing import Briefing
from .grounding import shortened

# The local planner has scored every possible action, and taken any that it can vouch for.
_OFFER_ONLY = Thresholds(-math.inf, math.inf)


@dataclass(frozen=True)
class Consultation:
    """A prompt for a language model, and the local turn that its reply may improve on."""

    prompt: str
    local: Plan
    goal: Goal
    briefing: Briefing

    def conclude(self, reply: object) -> Plan:
        """Return a question about the reply's steps, or the local turn if it adds nothing."""
        grounded = self.briefing.grounding.actions(self.briefing.read(reply))
        suggested = list(filter(self.goal.allows, grounded))
        question = self._question(suggested) if suggested else None
        return self.goal.ask(question) if question else self.local

    def _question(self, suggested: Sequence[Action]) -> Doubt[Action] | None:
        if (asked := self.local.question) is None:
            return self._gated(suggested)
        ours = {step.action.device: step.action for step in asked.steps}
        new = [a for a in suggested if a.device not in ours]
        contrary = [
            a for a in suggested if a not in new and a.increases != ours[a.device].increases
        ]
        if len(new) + len(contrary) < len(suggested):  # the two agree, so the rest are complements
            if asked.is_choice or not new or len(ours) >= MOST_NAMED:
                return None
            longer = self._gated([*ours.values(), *new])
            offered = {step.action for step in longer.steps} if longer else set()
            return longer if offered > set(ours.values()) else None
        # Two readings of the request are rivals. Complements follow once one is picked.
        rivals = asked.steps if asked.is_choice else asked.steps[:1]
        if len(rivals) >= MOST_NAMED or not (theirs := self._gated(suggested)):
            return None
        return Doubt((*rivals, theirs.steps[0]), is_choice=True)

    def _gated(self, actions: Sequence[Action]) -> Doubt[Action] | None:
        """Ask about as many steps as can be named, best first, with sensitive ones apart."""
        goal = self.goal
        gate = Gate(_OFFER_ONLY, partial(needs_consent, goal.context.survey))
        question = Planner(HomeProposer(actions), goal.estimator, gate).plan().question
        return question and Doubt(question.steps[:MOST_NAMED], question.is_choice)


def is_in_doubt(plan: Plan) -> bool:
    """Return whether a goal came to nothing, or only to a question about doubtful steps."""
    if plan.goal is None or plan.steps or plan.continues:
        return False
    gate, asked = plan.thresholds, plan.question.steps if plan.question else ()
    return not (gate and any(step.score > gate.upper for step in asked))


def consultation(plan: Plan, context: Context) -> Consultation | None:
    """Return what to ask a language model, if the turn is in doubt and the home can do anything."""
    if plan.goal is None or not is_in_doubt(plan):
        return None
    goal, dialogue = Goal(context, plan.goal), context.dialogue
    allowed = (
        action for action in goal.context.survey.actions if action.device not in goal.state.declined
    )
    briefing = Briefing(goal.context.survey, goal.request, allowed)
    if briefing.is_empty:
        return None
    return Consultation(briefing.prompt(_just_done(goal, dialogue)), plan, goal, briefing)


def _just_done(goal: Goal, dialogue: DialogueState) -> list[Act]:
    """Return the steps of the speaker's last turn, on devices that are still exposed."""
    done = dialogue.done if dialogue.said else None
    steps = done.steps if done and done.time == dialogue.time else ()
    now = (
        (goal.context.survey.devices.get(s.action.device.entity_id), s.action.setting)
        for s in steps
    )
    return [Act(shortened(d.name), plain(setting)) for d, setting in now if d and d.exposed]
