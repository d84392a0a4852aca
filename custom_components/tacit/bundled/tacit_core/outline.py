"""A turn as plain data: what `tacit plan --json` prints and the action `tacit.plan` returns."""

from collections.abc import Sequence
from typing import Any

from .capabilities.actions import Action
from .dialogue.plans import Later
from .frames import NEVER
from .planner import Step
from .turn import Turn


def outline(turn: Turn) -> dict[str, Any]:
    """Return the steps with their scores, the question and the reply, less what is barred."""

    def described(action: Action) -> dict[str, object]:
        device = action.device
        return {
            "entity_id": device.entity_id,
            "description": turn.renderer.format_field(action),
            "calls": [
                {"service": f"{device.domain}.{call.service}", "data": dict(call.data)}
                for call in action.calls
            ],
        }

    def scored(steps: Sequence[Step[Action]]) -> list[dict[str, object]]:
        allowed = (step for step in steps if step.action.device.permitted)
        return [described(step.action) | {"score": round(step.score, 3)} for step in allowed]

    def when(later: Later) -> dict[str, object]:
        due = {"due": later.due.isoformat() if later.due < NEVER else None}
        return {**due, "rule": turn.renderer.format_field(later.cue)} if later.cue else {**due}

    question = turn.question
    return {
        "actions": scored(turn.steps),
        "question": turn.question_text or None,
        "options": scored(question.steps) if question else [],
        "scheduled": [described(x.action) | when(x) for x in turn.later],
        "reply": turn.reply([action for action in turn.actions if not action.device.permitted]),
    }
