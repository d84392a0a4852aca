"""Watch for what rules wait for, with Home Assistant's own triggers and conditions."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

import probatio
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.exceptions import ConditionError
from homeassistant.helpers import condition, sun, trigger
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.frames import Trigger
from .calls import is_exposed
from .const import DOMAIN

_LOGGER = logging.getLogger(__name__)

_USUAL_SUN = {"sunrise": 6 * 60, "sunset": 17 * 60}
_SILENT = [STATE_UNAVAILABLE, STATE_UNKNOWN]


def watched(hass: HomeAssistant, cue: Trigger) -> list[str]:
    """Return the present ids of a trigger's entities, less any that are gone."""
    registry = er.async_get(hass)
    return list(filter(None, (er.async_resolve_entity_id(registry, own) for own in cue.entities)))


def trigger_config(cue: Trigger, entity_ids: list[str]) -> dict[str, Any]:
    """Return a trigger as an automation would have it. Coming back in reach is no change."""
    config: dict[str, Any] = {"entity_id": entity_ids}
    if cue.lasting:
        config["for"] = {"seconds": cue.lasting}
    if cue.is_event:
        return {"trigger": "state", **config, "not_from": [STATE_UNAVAILABLE], "not_to": _SILENT}
    if not cue.states:
        limits = {"above": cue.above, "below": cue.below, "attribute": cue.attribute}
        return {"trigger": "numeric_state", **config} | {
            k: v for k, v in limits.items() if v is not None
        }
    states = list(cue.states)
    if cue.is_negated:
        return {"trigger": "state", **config, "from": states, "not_to": [*states, *_SILENT]}
    return {"trigger": "state", **config, "to": states, "not_from": [*states, *_SILENT]}


def holds(hass: HomeAssistant, cue: Trigger) -> bool:
    """Return whether what a trigger waits for is so now."""

    def is_so(entity_id: str) -> bool:
        if cue.is_event or condition.state(hass, entity_id, _SILENT):
            return False
        if cue.states:
            return condition.state(hass, entity_id, list(cue.states)) != cue.is_negated
        return condition.async_numeric_state(
            hass, entity_id, cue.below, cue.above, attribute=cue.attribute
        )

    try:
        return (all if cue.needs_all else any)(map(is_so, watched(hass, cue)))
    except ConditionError:
        return False


def is_allowed(hass: HomeAssistant, cue: Trigger) -> bool:
    """Return whether it is within a trigger's hours, and its provisos hold and may be seen."""
    seen = (is_exposed(hass, e) for proviso in cue.provisos for e in watched(hass, proviso))
    if not (all(seen) and all(holds(hass, proviso) for proviso in cue.provisos)):
        return False
    if not cue.hours:
        return True
    start, end = (_minute(hass, own) for own in cue.hours)
    now = _minute_of(dt_util.now())
    return (now >= start or now < end) if spans_midnight(cue) else start <= now < end


def spans_midnight(cue: Trigger) -> bool:
    """Return whether a trigger's hours do so. "From sunset to 7 pm" is empty in summer."""
    start, end = (_USUAL_SUN[own] if isinstance(own, str) else own for own in cue.hours)
    return end < start


def _minute(hass: HomeAssistant, time_of_day: int | str) -> int:
    if isinstance(time_of_day, int):
        return time_of_day
    today = sun.get_astral_event_date(hass, time_of_day, dt_util.now().date())
    return _minute_of(dt_util.as_local(today)) if today else _USUAL_SUN[time_of_day]


def _minute_of(time: datetime) -> int:
    return 60 * time.hour + time.minute


@dataclass(frozen=True)
class Watch:
    """A trigger to attach. An ending's also fires for a device that comes back with it met."""

    cue: Trigger
    is_ending: bool

    def configs(self, hass: HomeAssistant) -> list[dict[str, Any]]:
        """Return Home Assistant's triggers for it, under the entities' present ids."""
        entity_ids = watched(hass, self.cue)
        back = {"trigger": "state", "entity_id": entity_ids, "from": _SILENT}
        return [
            trigger_config(self.cue, entity_ids),
            *[back] * (self.is_ending and not self.cue.is_event),
        ]


class Watcher:
    """Keeps the triggers attached for each rule that has one."""

    def __init__(self, hass: HomeAssistant, fire: Callable[[str, Context | None], None]) -> None:
        self._hass, self._fire, self._lock = hass, fire, asyncio.Lock()
        self._attached: dict[str, tuple[list[dict[str, Any]], CALLBACK_TYPE | None]] = {}

    async def async_watch(self, wanted: Callable[[], Mapping[str, Watch]]) -> None:
        """Attach and detach triggers until they are those wanted."""
        async with self._lock:
            watches = wanted()
            configs = {key: watch.configs(self._hass) for key, watch in watches.items()}
            for key, (config, detach) in list(self._attached.items()):
                if configs.get(key) != config:
                    del self._attached[key]
                    if detach:
                        detach()
            for key in configs.keys() - self._attached.keys():
                action = partial(self._triggered, key, watches[key])
                self._attached[key] = configs[key], await self._async_attach(configs[key], action)

    async def _async_attach(
        self, configs: list[dict[str, Any]], action: Callable[..., None]
    ) -> CALLBACK_TYPE | None:
        try:
            valid = await trigger.async_validate_trigger_config(
                self._hass, cv.TRIGGER_SCHEMA(deepcopy(configs))
            )
        except probatio.Invalid as error:
            _LOGGER.warning("A rule cannot be watched for: %s", error)
            return None
        return await trigger.async_initialize_triggers(
            self._hass, valid, action, DOMAIN, "rule", _LOGGER.log
        )

    @callback
    def _triggered(
        self, key: str, watch: Watch, variables: Mapping[str, Any], context: Context | None = None
    ) -> None:
        if variables["trigger"]["from_state"] is None and not watch.is_ending:
            return  # it was only added, as it is after a rename
        is_checked = watch.cue.needs_all or (watch.is_ending and not watch.cue.is_event)
        is_seen = watch.is_ending or is_exposed(self._hass, variables["trigger"]["entity_id"])
        is_so = not is_checked or holds(self._hass, watch.cue)
        if is_seen and is_so and is_allowed(self._hass, watch.cue):
            self._fire(key, context)
