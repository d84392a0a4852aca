"""Make a plan's service calls, and find out what came of them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import batched
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, split_entity_id
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er

from .bundled.tacit_core.home.actions import Call
from .bundled.tacit_core.home.commands.moves import SEARCH_AND_PLAY

_LOGGER = logging.getLogger(__name__)

TIMEOUT = 10  # seconds for one action
_AT_ONCE = 4  # actions started in one pass of the event loop


class Outcome(Enum):
    """What came of an action."""

    DONE = auto()
    FAILED = auto()
    FORBIDDEN = auto()
    UNKNOWN = auto()  # the device took some of it, or never answered


@dataclass(frozen=True)
class Task:
    """The calls of one action, with the entity as it was known when they were planned."""

    entity_id: str
    registry_id: str | None
    calls: Sequence[Call]
    context: Context


async def async_call_all(hass: HomeAssistant, tasks: Sequence[Task]) -> list[Outcome]:
    """Make each entity's calls in order, all entities at once."""
    turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def in_turn(task: Task) -> Outcome:
        async with turns[task.registry_id or task.entity_id]:
            # A task of its own, since an integration may ignore a cancellation, or raise one.
            taking = hass.async_create_task(_async_take(hass, task), f"tacit {task.entity_id}")
            if not taking.done():
                await asyncio.wait([taking], timeout=TIMEOUT)
            if taking.done() and not taking.cancelled():
                return taking.result()
            taking.cancel()
            _LOGGER.warning("No answer from %s", task.entity_id)
            return Outcome.UNKNOWN

    started = []
    async with asyncio.TaskGroup() as group:
        for batch in batched(tasks, _AT_ONCE, strict=False):
            started += [group.create_task(in_turn(task)) for task in batch]
            await asyncio.sleep(0)
    return [taking.result() for taking in started]


def present_id(hass: HomeAssistant, entity_id: str, registry_id: str | None) -> str:
    """Return an entity's id after any rename, or "" if it was removed and the id is not its own."""
    if registry_id is None:
        return entity_id
    entry = er.async_get(hass).async_get(registry_id)
    return entry.entity_id if entry else ""


def is_exposed(hass: HomeAssistant, entity_id: str) -> bool:
    """Check what service calls do not: they ignore exposure and skip missing entities silently."""
    known = hass.states.get(entity_id) is not None
    return known and async_should_expose(hass, conversation.DOMAIN, entity_id)


def is_reachable(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether an entity is exposed and available."""
    return is_exposed(hass, entity_id) and not hass.states.is_state(entity_id, STATE_UNAVAILABLE)


async def _async_take(hass: HomeAssistant, task: Task) -> Outcome:
    failure = Outcome.FAILED
    try:
        await _async_check_user(hass, task.context)
        for call in task.calls:
            entity_id = present_id(hass, task.entity_id, task.registry_id)
            if _is_given_up() or not is_reachable(hass, entity_id):
                return failure
            await _async_call(hass, entity_id, call, task.context)
            failure = Outcome.UNKNOWN
    except Unauthorized:
        return Outcome.FORBIDDEN
    except Exception as error:  # noqa: BLE001  (an integration may raise anything; the rest go on)
        _LOGGER.warning("Could not set %s: %r", task.entity_id, error)
        return Outcome.UNKNOWN if isinstance(error, TimeoutError) else failure
    # Many devices report their new state late, so only a state that means failure counts.
    state = hass.states.get(present_id(hass, task.entity_id, task.registry_id))
    if state is None or state.state == STATE_UNAVAILABLE:
        return failure
    return Outcome.FAILED if state.state == "jammed" else Outcome.DONE


def _is_given_up() -> bool:
    """Return whether time ran out in an earlier call, whose integration hid the cancellation."""
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


async def _async_check_user(hass: HomeAssistant, context: Context) -> None:
    """Refuse a user who was deactivated, which service calls do not look at."""
    user = await hass.auth.async_get_user(context.user_id) if context.user_id else None
    if user and not user.is_active:
        raise Unauthorized(context)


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
