"""Report a plan's steps: under "Show details" in the chat log, and as an event."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import llm

from .bundled.tacit_core.capabilities.actions import Action
from .bundled.tacit_core.messages import say
from .bundled.tacit_core.outline import scored
from .bundled.tacit_core.plan.explain import grounds_of
from .bundled.tacit_core.turn import Turn
from .const import DOMAIN

EVENT_EXECUTED = f"{DOMAIN}_plan_executed"
_MOST_SHOWN = 20
_DICTATED = frozenset({"item", "search_query", "message", "summary", "alias", "slots", "variables"})

_Delta = conversation.AssistantContentDeltaDict | conversation.ToolResultContentDeltaDict


@callback
def async_fire_executed(
    hass: HomeAssistant,
    turn: Turn,
    failed: Sequence[Action],
    user_input: conversation.ConversationInput,
    with_words: bool,
) -> None:
    """Tell automations of the steps that were tried, in the speaker's context.

    The recorder keeps every event, so people's words are left out unless they are asked for.
    """
    tried = [action for action in turn.actions if action.device.permitted]
    if not tried:
        return
    steps = zip(scored(turn, turn.steps), tried, strict=True)
    data = {
        "request": turn.request if with_words else None,
        "device_id": user_input.device_id,
        "satellite_id": user_input.satellite_id,
        "actions": [
            (step if with_words else _without_words(step, action, turn))
            | {"done": action not in failed and action not in turn.unconfirmed}
            for step, action in steps
        ],
    }
    hass.bus.async_fire(EVENT_EXECUTED, data, context=user_input.context)


def _without_words(step: dict[str, Any], action: Action, turn: Turn) -> dict[str, Any]:
    """Return a step less any words that were dictated for it."""
    if all(_DICTATED.isdisjoint(call.data) for call in action.calls):
        return step
    calls = [
        call | {"data": {k: v for k, v in call["data"].items() if k not in _DICTATED}}
        for call in step["calls"]
    ]
    return step | {
        "description": turn.renderer.format_field(replace(action, value=("\u2026",))),
        "calls": calls,
    }


async def async_log_steps(
    chat_log: conversation.ChatLog, agent_id: str, turn: Turn, failed: Sequence[Action]
) -> None:
    """Log the steps taken and offered, each with its score and outcome."""
    offered = turn.question.steps if turn.question else ()
    undone = dict.fromkeys(turn.unconfirmed, "unconfirmed") | dict.fromkeys(failed, "failed")
    outcomes = [
        *((step, undone.get(step.action, "done")) for step in turn.steps),
        *((step, "asked") for step in offered),
    ]
    # The options of "which do you mean?" may be bare devices, with nothing to call.
    outcomes = [pair for pair in outcomes if pair[0].action.calls][:_MOST_SHOWN]
    if not outcomes or (gate := turn.thresholds) is None:
        return

    async def deltas() -> AsyncIterator[_Delta]:
        calls = [
            llm.ToolInput(
                f"{step.action.device.domain}.{step.action.calls[-1].service}",
                {
                    "entity_id": step.action.device.entity_id,
                    **{k: v for call in step.action.calls for k, v in call.data.items()},
                },
                external=True,
            )
            for step, _ in outcomes
        ]
        scores = say("why_scores", lower=f"{gate.lower:.2f}", upper=f"{gate.upper:.2f}")
        rule = "\n\n".join(map(turn.renderer.sentences, (grounds_of(turn), [scores])))
        yield {"role": "assistant", "thinking_content": rule, "tool_calls": calls}
        for call, (step, outcome) in zip(calls, outcomes, strict=True):
            yield {
                "role": "tool_result",
                "tool_call_id": call.id,
                "tool_name": call.tool_name,
                "result": llm.ToolResult({"score": round(step.score, 2), "outcome": outcome}),
            }

    async for _ in chat_log.async_add_delta_content_stream(agent_id, deltas()):
        pass
