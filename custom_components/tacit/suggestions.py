"""Consult the household's language model, through one of its AI task entities."""

import asyncio
import logging

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module

from .bundled.tacit_core.plan.suggestions.consultation import consultation, is_in_doubt
from .bundled.tacit_core.turn import Turn

TIMEOUT = 30  # seconds

_LOGGER = logging.getLogger(__name__)


async def async_suggest(hass: HomeAssistant, entity_id: str, turn: Turn, context: Context) -> Turn:
    """Return a turn that offers the model's steps, or the same turn."""
    run = hass.async_add_executor_job
    if not is_in_doubt(turn) or not (asking := await run(consultation, turn, turn.context)):
        return turn
    try:
        async with asyncio.timeout(TIMEOUT):
            reply = await async_generate(hass, entity_id, asking.prompt, context)
    except TimeoutError:
        _LOGGER.warning("%s did not answer within %s seconds", entity_id, TIMEOUT)
        return turn
    except Exception as error:  # noqa: BLE001  (providers let their own clients' errors through)
        _LOGGER.warning("%s could not be consulted: %r", entity_id, error)
        return turn
    return turn.instead(await run(asking.conclude, reply))


async def async_generate(
    hass: HomeAssistant, entity_id: str, prompt: str, context: Context
) -> object:
    """Return the reply of a model that is given no tools."""
    if hass.states.get(entity_id) is None:
        raise HomeAssistantError(entity_id)
    # It pulls in the camera and media components, which a home without it need not have.
    ai_task = await async_import_module(hass, "homeassistant.components.ai_task")
    result = await ai_task.async_generate_data(
        hass, task_name="Tacit", entity_id=entity_id, instructions=prompt, context=context
    )
    return result.data
