"""A turn as plain data: what `tacit plan --json` prints and the action `tacit.plan` returns."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from .capabilities.actions import Action
from .dialogue.plans import Later
from .frames import NEVER
from .messages import say
from .planner import Step
from .turn import Turn


def outline(turn: Turn) -> dict[str, Any]:
    """Return the steps with their scores, the question and the reply, less what is barred."""

    def when(later: Later) -> dict[str, object]:
        due = {"due": later.due.isoformat() if later.due < NEVER else None}
        return {**due, "rule": turn.renderer.format_field(later.cue)} if later.cue else {**due}

    question = turn.question
    return {
        "actions": scored(turn, turn.steps),
        "question": turn.question_text or None,
        "options": scored(turn, question.steps) if question else [],
        "scheduled": [_described(turn, x.action) | when(x) for x in turn.later],
        "reply": _preview(turn),
    }


def scored(turn: Turn, steps: Sequence[Step[Action]]) -> list[dict[str, object]]:
    """Return those of some steps that the speaker may take."""
    allowed = (step for step in steps if step.action.device.permitted)
    return [_described(turn, step.action) | {"score": round(step.score, 3)} for step in allowed]


def _described(turn: Turn, action: Action) -> dict[str, object]:
    return {
        "entity_id": action.device.entity_id,
        "description": turn.renderer.format_field(action),
        "calls": [
            {"service": f"{action.device.domain}.{call.service}", "data": dict(call.data)}
            for call in action.calls
        ],
    }


def _preview(turn: Turn) -> str:
    """Return what Tacit would do, in words that claim nothing, with any question."""
    if not turn.has_effect:
        return turn.reply()
    moment, change, times = turn.context.moment, turn.change, defaultdict(list)
    for later in turn.later:
        times[later.cue or later.due].append(later.action)
    dropped = [job for job in moment.waiting if job.id in turn.cancelled]
    kept = [*(job for job in moment.cancelled if job.id in turn.restored), *turn.amended]
    lists = {
        "would_do": [action for action in turn.actions if action.device.permitted],
        "would_not": dropped + [job for job in kept if job.is_paused],
        "would_keep": [job for job in kept if not job.is_paused],
    }
    messages = [say(key, steps=own) for key, own in lists.items() if own]
    messages += [say("would_later", steps=actions, due=due) for due, actions in times.items()]
    if barred := [action.device for action in turn.actions if not action.device.permitted]:
        messages.append(say("forbidden", devices=barred))
    if not (turn.cancelled or turn.restored or turn.amended):  # their remarks report them as done
        messages += turn.remarks
    if change:
        messages.append(say("would_learn" if change.added else "would_forget"))
    return f"{turn.renderer.sentences(messages)} {turn.question_text}".strip()
