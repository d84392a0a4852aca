"""Fetch an entity's past from the recorder, where there is one."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance

from .bundled.tacit_core.entities import Device, Home, Record
from .bundled.tacit_core.understand.periods import Period
from .states import bare_device

_LOGGER = logging.getLogger(__name__)

MOST_RECORDS, _TIMEOUT = 50_000, 5  # and seconds
_WITH_READINGS = ("climate", "weather")  # in their attributes


async def async_with_history(
    hass: HomeAssistant, device: Device, period: Period, home: Home
) -> Device:
    """Return a device with its states in a period. Too many, or too slow, is as good as none."""
    if "recorder" not in hass.config.components:
        return device
    # A home without the recorder lacks its requirements.
    from homeassistant.components.recorder import history

    start, end = period
    changes = partial(
        history.state_changes_during_period,
        hass,
        start,
        end,
        device.entity_id,
        no_attributes=True,
        limit=MOST_RECORDS + 1,
    )
    updates = partial(
        history.get_significant_states,
        hass,
        start,
        end,
        [device.entity_id],
        significant_changes_only=False,
    )
    query: Callable[[], Mapping[str, Any]] = updates if device.domain in _WITH_READINGS else changes
    try:
        async with asyncio.timeout(_TIMEOUT):
            await get_instance(hass).async_block_till_done()
            found = await get_instance(hass).async_add_executor_job(query)
    except Exception as error:  # noqa: BLE001  (a database may raise anything)
        _LOGGER.warning("Could not read the history of %s: %r", device.entity_id, error)
        return device
    if len(states := found.get(device.entity_id, [])) > MOST_RECORDS:
        return device
    records = tuple(_record(state, start) for state in states)
    now = hass.states.get(device.entity_id)
    return replace(device, history=records, changed_by=_changed_by(now, home) if now else None)


def _record(state: State, start: datetime) -> Record:
    if state.entity_id.partition(".")[0] not in _WITH_READINGS:
        return Record(max(state.last_changed, start), state.state)
    then = bare_device(State(state.entity_id, state.state, state.attributes))
    time = max(state.last_updated, start)
    return Record(time, state.state, then.current_temperature, then.activity == "idle")


def _changed_by(state: State, home: Home) -> str | None:
    """Return who made the last change, if a lock says so, or a person whom the speaker may see."""
    if isinstance(name := state.attributes.get("changed_by"), str):
        return name
    user_id = state.context.user_id if state.last_changed == state.last_updated else None
    people = (d for d in home.devices if d.exposed and user_id and d.user_id == user_id)
    return next((person.name for person in people), None)
