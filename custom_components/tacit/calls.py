"""Make one service call on one entity, as Home Assistant's integrations need it made."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, cast

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.components.todo.const import DATA_COMPONENT, TodoItemStatus
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.capabilities.actions import Call
from .bundled.tacit_core.capabilities.playback import SEARCH_AND_PLAY, SEEK_BY
from .bundled.tacit_core.errors import SpokenError
from .bundled.tacit_core.messages import say
from .const import SATELLITE
from .voice import async_own_call


def present_id(hass: HomeAssistant, entity_id: str, registry_id: str | None) -> str:
    """Return an entity's id after any rename, or "" if it was removed and the id is not its own."""
    if registry_id is None:
        return entity_id
    entry = er.async_get(hass).async_get(registry_id)
    return entry.entity_id if entry else ""


def is_exposed(hass: HomeAssistant, entity_id: str) -> bool:
    """Check what service calls do not: they ignore exposure and skip missing entities silently."""
    if hass.states.get(entity_id) is None:
        return False
    return is_voice(entity_id) or async_should_expose(hass, conversation.DOMAIN, entity_id)


def is_voice(entity_id: str) -> bool:
    """Return whether an entity is a means of Assist itself, which nobody exposes to it."""
    return entity_id.partition(".")[0] in (conversation.DOMAIN, SATELLITE)


def is_reachable(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether an entity is exposed and available."""
    return is_exposed(hass, entity_id) and not hass.states.is_state(entity_id, STATE_UNAVAILABLE)


def with_mode(calls: Sequence[Call], mode: object = None) -> list[Call]:
    """Repeat a new mode beside the set-point, which a thermostat that still reads "off" drops.

    The mode is among the calls, or was sent earlier. Its own call stays, since other thermostats
    ignore that field.
    """
    result = []
    for call in calls:
        if call.service == "set_hvac_mode":
            mode = call.data["hvac_mode"]
        needs_mode = call.service == "set_temperature" and mode not in (None, "off")
        result.append(Call(call.service, {"hvac_mode": mode, **call.data}) if needs_mode else call)
    return result


async def async_call(hass: HomeAssistant, entity_id: str, call: Call, context: Context) -> None:
    """Make a call, after any lookup that it depends on."""

    async def send(service: str, data: Mapping[str, object], responds: bool = False) -> Any:
        response: Any = await hass.services.async_call(
            split_entity_id(entity_id)[0],
            service,
            {**data, ATTR_ENTITY_ID: entity_id},
            blocking=True,
            context=context,
            return_response=responds,
        )
        return response[entity_id] if responds else None

    if entity_id.startswith(f"{conversation.DOMAIN}."):
        await async_own_call(hass, call, context)
    elif call.service == SEEK_BY:
        place = _position(hass, entity_id) + cast("float", call.data["seconds"])
        await send("media_seek", {"seek_position": max(place, 0)})
    elif call.service == SEARCH_AND_PLAY:
        if not (found := (await send(call.service, call.data, responds=True)).result):
            raise SpokenError(say("nothing_found"))
        keys = ("media_content_id", "media_content_type")
        await send("play_media", {key: getattr(found[0], key) for key in keys})
    elif call.service in ("update_item", "remove_item"):
        # By its summary, a list takes the first such item, even one that was bought last week.
        status = "completed" if call.data.get("status") == "needs_action" else "needs_action"
        items = (await send("get_items", {}, responds=True))["items"]
        own = [i for i in items if (i["summary"], i.get("status")) == (call.data["item"], status)]
        if not own:
            raise SpokenError(say("not_found", words=call.data["item"]))
        uid = own[-1].get("uid") or own[-1]["summary"]
        if next(i for i in items if uid in (i.get("uid"), i["summary"])) is own[-1]:
            await send(call.service, {**call.data, "item": uid})
        else:
            await _async_edit_item(hass, entity_id, uid, call)
    else:
        await send(call.service, call.data)


def _position(hass: HomeAssistant, entity_id: str) -> float:
    """Return how far a player has got. It reports that only now and then."""
    state = hass.states.get(entity_id)
    if state is None or (position := state.attributes.get("media_position")) is None:
        raise SpokenError(say("no_position"))
    since = state.attributes.get("media_position_updated_at")
    if state.state == "playing" and isinstance(since, datetime):
        position += (dt_util.utcnow() - since).total_seconds()
    return float(position)


async def _async_edit_item(hass: HomeAssistant, entity_id: str, uid: str, call: Call) -> None:
    """Edit an item whose uid is also an earlier one's summary, which no service can single out.

    Reading the list has checked the speaker's permission.
    """
    todo = hass.data[DATA_COMPONENT].get_entity(entity_id)
    assert todo is not None
    if call.service == "remove_item":
        await todo.async_delete_todo_items([uid])
    else:
        item = next(item for item in todo.todo_items or () if item.uid == uid)
        await todo.async_update_todo_item(
            replace(item, status=TodoItemStatus(str(call.data["status"])))
        )
