"""What Tacit does through no device of the home: timers, alarms, reminders and names."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime, timedelta
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.intent import async_device_supports_timers
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from .bundled.tacit_core.capabilities.actions import Call
from .bundled.tacit_core.dialogue.state import Timer, Voice
from .bundled.tacit_core.errors import SpokenError
from .bundled.tacit_core.messages import say
from .const import DOMAIN, SATELLITE
from .notifying import async_notify, wording
from .snapshot import async_device, async_device_area

_ANNOUNCES = 1  # AssistSatelliteEntityFeature.ANNOUNCE, whose import a home may lack the means for
_TELEPHONES = (
    "voip"  # to announce on one is to ring it, which Home Assistant's broadcast avoids too
)
_SNOOZE_WITHIN = timedelta(minutes=15)
# Plans a goal that is due. That takes the whole runtime, which in turn makes these calls.
Pursuer = Callable[[Mapping[str, Any], Context], Awaitable[None]]
PURSUE: HassKey[Pursuer] = HassKey(f"{DOMAIN}_pursue")
_RANG: HassKey[dict[str | None, datetime]] = HassKey(f"{DOMAIN}_rang")


@callback
def async_agent_entry(hass: HomeAssistant) -> er.RegistryEntry | None:
    """Return Tacit's own entity."""
    registry = er.async_get(hass)
    ids = (entry.entry_id for entry in hass.config_entries.async_entries(DOMAIN))
    own = registry.async_get_entity_id(conversation.DOMAIN, DOMAIN, next(ids, ""))
    return registry.async_get(own or "")


async def async_voice(hass: HomeAssistant, device_id: str | None, context: Context) -> Voice | None:
    """Return what can ring and speak for a speaker, and the timers that are running."""
    agent, registry = async_agent_entry(hass), er.async_get(hass)
    if agent is None or (state := hass.states.get(agent.entity_id)) is None:
        return None
    own, others = None, []
    for satellite in hass.states.async_all(SATELLITE):
        entry, features = registry.async_get(satellite.entity_id), satellite.attributes
        is_able = features.get(ATTR_SUPPORTED_FEATURES, 0) & _ANNOUNCES
        if not (entry and is_able) or entry.platform == _TELEPHONES:
            continue
        if device_id and entry.device_id == device_id:
            own = async_device(hass, satellite, exposed=True)
        elif satellite.state != STATE_UNAVAILABLE:
            others.append(async_device(hass, satellite, exposed=True))
    status = await _async_timer(hass, intent.INTENT_TIMER_STATUS, {}, device_id, context)
    rang = hass.data.get(_RANG, {}).get(device_id)
    return Voice(
        async_device(hass, state, exposed=True),
        device_id,
        bool(device_id and async_device_supports_timers(hass, device_id)),
        own,
        tuple(others),
        tuple(_timer(hass, found, device_id) for found in status.speech_slots["timers"]),
        rang is not None and dt_util.utcnow() - rang < _SNOOZE_WITHIN,
    )


async def async_own_call(hass: HomeAssistant, call: Call, context: Context) -> None:
    """Make a call that a plan has for Tacit's own entity."""
    data: Mapping[str, Any] = call.data
    if call.service == "timer":
        await _async_timer(hass, data["intent"], data["slots"], data["device_id"], context)
    elif call.service == "pursue":
        await hass.data[PURSUE](data, context)
    elif call.service == "add_alias":
        await _async_add_alias(hass, data["entity"], data["alias"], context)
    else:
        await _async_sound(hass, call.service, data, context)


def _timer(hass: HomeAssistant, status: Mapping[str, Any], device_id: str | None) -> Timer:
    return Timer(
        status["name"],
        (status["start_hours"], status["start_minutes"], status["start_seconds"]),
        status["total_seconds_left"],
        status["is_active"],
        status["device_id"] == device_id,
        async_device_area(hass, status["device_id"]),
    )


async def _async_timer(
    hass: HomeAssistant,
    name: str,
    slots: Mapping[str, object],
    device_id: str | None,
    context: Context,
) -> intent.IntentResponse:
    values = {slot: {"value": value} for slot, value in slots.items()}
    try:
        return await intent.async_handle(
            hass, DOMAIN, name, values, context=context, device_id=device_id
        )
    except intent.IntentHandleError as error:
        is_twin = error.response_key == "multiple_timers_matched"
        raise SpokenError(say("timer_unclear" if is_twin else "no_such_timer")) from error


async def _async_sound(
    hass: HomeAssistant, service: str, data: Mapping[str, Any], context: Context
) -> None:
    """Ring, speak or notify: the first that works. A timer rings until it is stopped."""
    speak, device_id = wording(hass.config.language).fill, data["device_id"]
    message = speak(f"spoken_{service}", message=data.get("message"))
    if service == "ring":
        hass.data.setdefault(_RANG, {})[device_id] = dt_util.utcnow()
        if device_id and async_device_supports_timers(hass, device_id):
            slots = {"seconds": 1, "name": speak("alarm_name")}
            await _async_timer(hass, intent.INTENT_START_TIMER, slots, device_id, context)
            return
    satellite = er.async_get(hass).async_get(data["satellite"] or "")
    state = satellite and hass.states.get(satellite.entity_id)
    if state and state.state != STATE_UNAVAILABLE:
        fields = {ATTR_ENTITY_ID: state.entity_id, "message": message}
        try:
            await hass.services.async_call(SATELLITE, "announce", fields, True, context)
        except HomeAssistantError:
            pass  # it is busy or out of reach
        else:
            return
    async_notify(hass, say("title_reminder"), None, [message])


async def _async_add_alias(
    hass: HomeAssistant, registry_id: str, alias: str, context: Context
) -> None:
    user = await hass.auth.async_get_user(context.user_id) if context.user_id else None
    if user and not user.is_admin:
        raise Unauthorized(context)
    registry = er.async_get(hass)
    if (entry := registry.async_get(registry_id)) is None:
        raise SpokenError(say("no_target"))
    registry.async_update_entity(entry.entity_id, aliases=[*entry.aliases, alias])
