"""Carry out a plan."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, split_entity_id

from .bundled.tacit_core.home.actions import Action, Call
from .bundled.tacit_core.home.commands.moves import SEARCH_AND_PLAY

_LOGGER = logging.getLogger(__name__)

TIMEOUT = 10  # seconds for one action


async def async_execute(
    hass: HomeAssistant, actions: Sequence[Action], context: Context
) -> list[Action]:
    """Take the actions with the speaker's permissions. Return those that failed."""
    tasks = [(action.device.entity_id, action.calls, context) for action in actions]
    worked = await async_call_all(hass, tasks)
    return [action for action, ok in zip(actions, worked, strict=True) if not ok]


async def async_call_all(
    hass: HomeAssistant, tasks: Sequence[tuple[str, Sequence[Call], Context]]
) -> list[bool]:
    """Make each entity's calls in order, all entities at once. Return which tasks worked."""
    turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def in_turn(entity_id: str, calls: Sequence[Call], context: Context) -> bool:
        async with turns[entity_id]:
            return await _async_take(hass, entity_id, calls, context)

    return await asyncio.gather(*(in_turn(*task) for task in tasks))


def is_reachable(hass: HomeAssistant, entity_id: str) -> bool:
    """Check what service calls do not: they ignore exposure and skip missing entities silently."""
    state = hass.states.get(entity_id)
    return (
        state is not None
        and state.state != STATE_UNAVAILABLE
        and async_should_expose(hass, conversation.DOMAIN, entity_id)
    )


async def _async_take(
    hass: HomeAssistant, entity_id: str, calls: Sequence[Call], context: Context
) -> bool:
    try:
        async with asyncio.timeout(TIMEOUT):
            for call in calls:
                if not is_reachable(hass, entity_id):
                    return False
                await _async_call(hass, entity_id, call, context)
    except Exception as error:  # noqa: BLE001  (an integration may raise anything; the rest go on)
        _LOGGER.warning("Could not set %s: %r", entity_id, error)
        return False
    # Many devices report their new state late, so only a state that means failure counts.
    state = hass.states.get(entity_id)
    return state is not None and state.state not in (STATE_UNAVAILABLE, "jammed")


async def _async_call(hass: HomeAssistant, entity_id: str, call: Call, context: Context) -> None:
    searches = call.service == SEARCH_AND_PLAY
    response: Any = await hass.services.async_call(
        split_entity_id(entity_id)[0],
        call.service,
        {**call.data, ATTR_ENTITY_ID: entity_id},
        blocking=True,
        context=context,
        return_response=searches,
    )
    if searches:
        best = response[entity_id].result[0]
        data = {key: getattr(best, key) for key in ("media_content_id", "media_content_type")}
        await _async_call(hass, entity_id, Call("play_media", data), context)
