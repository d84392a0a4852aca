"""Try it: the plan for a sentence, with nothing done or kept."""

from typing import Any

import probatio
from homeassistant.helpers import area_registry as ar

from ..bundled.tacit_core.errors import SpokenError
from ..bundled.tacit_core.messages import say
from ..bundled.tacit_core.outline import outline
from ..bundled.tacit_core.plan.explain import grounds_of
from ..bundled.tacit_core.plan.jobs.talk import examples_in
from ..bundled.tacit_core.render.renderer import Renderer
from ..bundled.tacit_core.turn import Turn
from .commands import Caller, Fields, command

_QUOTES = '"“”„«» \u00a0\u202f'


async def _async_try(caller: Caller, fields: Fields) -> dict[str, Any]:
    area = None
    if area_id := fields.get("area_id"):
        if (entry := ar.async_get(caller.hass).async_get_area(area_id)) is None:
            raise SpokenError(say("gone"))
        area = entry.name
    turn = await caller.planning(area).async_turn(fields["text"])
    return await caller.hass.async_add_executor_job(_explained, turn)


def _explained(turn: Turn) -> dict[str, Any]:
    gate, is_planned = turn.thresholds, bool(turn.steps or turn.question or turn.later)
    grounds = grounds_of(turn) if is_planned and turn.request else []
    return outline(turn) | {
        "reasons": [turn.renderer.sentences([ground]) for ground in grounds],
        "thresholds": gate and {"lower": gate.lower, "upper": gate.upper},
    }


async def _async_examples(caller: Caller, _: Fields) -> dict[str, Any]:
    """Return commands for this home's devices, and their domains, which suggest goals."""
    home, moment = await caller.planning().async_surroundings()

    def worded() -> list[str]:
        context = caller.runtime.agent.context_of(home, moment)
        speak = Renderer(context.survey, moment.clock.now, caller.language).text
        return [speak(example).strip(_QUOTES) for example in examples_in(context)]

    return {
        "commands": await caller.hass.async_add_executor_job(worded),
        "domains": sorted({d.domain for d in home.devices if d.exposed and d.permitted}),
    }


COMMANDS = (
    command("try", _async_try, {probatio.Required("text"): str, probatio.Optional("area_id"): str}),
    command("examples", _async_examples),
)
