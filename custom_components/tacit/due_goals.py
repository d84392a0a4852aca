"""Plan a goal that was put off, and take the steps that need no question."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import area_registry as ar

from .bundled.tacit_core.dialogue.plans import Plan
from .bundled.tacit_core.dialogue.state import DialogueState
from .bundled.tacit_core.errors import SpokenError
from .bundled.tacit_core.home.safety import needs_consent
from .bundled.tacit_core.locale import READ
from .bundled.tacit_core.messages import say
from .enact import async_enact
from .planning import Planning

if TYPE_CHECKING:
    from . import Runtime


async def async_pursue(
    hass: HomeAssistant, runtime: "Runtime", data: Mapping[str, Any], context: Context
) -> None:
    """Raise SpokenError unless the goal is met or some step is taken."""
    area = ar.async_get(hass).async_get_area(data["area_id"] or "")
    room, language = area.name if area else None, data.get("language", READ)
    planning = Planning(hass, runtime, context, room, DialogueState(), language)
    turn = await planning.async_turn(data["text"])
    steps = tuple(s for s in turn.steps if not needs_consent(turn.context.survey, s.action))
    if not steps and (turn.steps or turn.question):
        raise SpokenError(say("problem_goal"))
    _, failed = await async_enact(hass, runtime, turn.instead(Plan(steps)), context)
    if failed:
        raise SpokenError(say("problem_failed"))
