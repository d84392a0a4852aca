"""Carry out a plan."""

import asyncio
import logging
from collections.abc import Sequence

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant

from .bundled.tacit_core.home.actions import Action

_LOGGER = logging.getLogger(__name__)

TIMEOUT = 10  # seconds for one device


async def async_execute(
    hass: HomeAssistant, actions: Sequence[Action], context: Context
) -> list[Action]:
    """Take the actions at once, with the speaker's permissions. Return those that failed."""
    worked = await asyncio.gather(*(_async_take(hass, action, context) for action in actions))
    return [action for action, ok in zip(actions, worked, strict=True) if not ok]


async def _async_take(hass: HomeAssistant, action: Action, context: Context) -> bool:
    entity_id = action.device.entity_id
    try:
        async with asyncio.timeout(TIMEOUT):
            for call in action.calls:
                if not _is_reachable(hass, entity_id):
                    return False
                data = {**call.data, ATTR_ENTITY_ID: entity_id}
                await hass.services.async_call(
                    action.device.domain, call.service, data, blocking=True, context=context
                )
    except Exception as error:  # noqa: BLE001  (an integration may raise anything; the rest go on)
        _LOGGER.warning("Could not set %s: %r", entity_id, error)
        return False
    # Many devices report their new state late, so only a state that means failure counts.
    state = hass.states.get(entity_id)
    return state is not None and state.state not in (STATE_UNAVAILABLE, "jammed")


def _is_reachable(hass: HomeAssistant, entity_id: str) -> bool:
    """Check what service calls do not: they ignore exposure and skip missing entities silently."""
    state = hass.states.get(entity_id)
    return (
        state is not None
        and state.state != STATE_UNAVAILABLE
        and async_should_expose(hass, conversation.DOMAIN, entity_id)
    )
