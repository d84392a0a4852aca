"""Fetch what no state holds: list items, calendar events, the forecast and the past."""

import asyncio
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.entities import Device, Event, Forecast, Home
from .bundled.tacit_core.plan.lookups import Lookups
from .history import async_with_history

_LOGGER = logging.getLogger(__name__)

TIMEOUT = 5  # seconds
_CALENDAR_DAYS = 15


async def async_look_up(
    hass: HomeAssistant, home: Home, lookups: Lookups, context: Context
) -> Home:
    """Return the home with the rest of what there is to know of some of its devices."""
    seen = [device for device in home.devices if device.exposed]
    filling = {
        d: _async_fill(hass, d, context)
        for d in seen
        if d.domain in lookups.domains and d.available
    } | {
        d: async_with_history(hass, d, lookups.history[d.entity_id], home)
        for d in seen
        if d.entity_id in lookups.history and d.domain not in lookups.domains
    }
    newer = dict(zip(filling, await asyncio.gather(*filling.values()), strict=True))
    return replace(home, devices=tuple(newer.get(d, d) for d in home.devices)) if newer else home


async def _async_fill(hass: HomeAssistant, device: Device, context: Context) -> Device:
    async def call(service: str, **data: object) -> Any:
        response: Any = await hass.services.async_call(
            device.domain,
            service,
            {ATTR_ENTITY_ID: device.entity_id, **data},
            blocking=True,
            context=context,
            return_response=True,
        )
        return response[device.entity_id]

    try:
        async with asyncio.timeout(TIMEOUT):
            if device.domain == "todo":
                items = (await call("get_items", status=["needs_action"]))["items"]
                return replace(device, items=tuple(item["summary"] for item in items))
            if device.domain == "calendar":
                events = (await call("get_events", duration={"days": _CALENDAR_DAYS}))["events"]
                return replace(device, events=tuple(map(_event, events)))
            if not (kind := device.choices.get("forecast")) or not kind.options:
                return device
            forecast = (await call("get_forecasts", type=kind.options[0]))["forecast"]
            return replace(device, forecast=tuple(_days(forecast)))
    except Exception as error:  # noqa: BLE001  (an integration may raise anything)
        _LOGGER.warning("Could not read %s: %r", device.entity_id, error)
        return device


def _event(event: Mapping[str, str]) -> Event:
    start = event["start"]
    parsed = datetime.fromisoformat(start) if "T" in start else date.fromisoformat(start)
    return Event(event["summary"], parsed)


def _days(periods: Sequence[Mapping[str, Any]]) -> Iterator[Forecast]:
    """Gather hourly or twice-daily periods into days."""
    days: dict[date, list[Mapping[str, Any]]] = {}
    for period in periods:
        day = dt_util.as_local(datetime.fromisoformat(period["datetime"])).date()
        days.setdefault(day, []).append(period)
    for day, parts in days.items():
        keys = ("temperature", "templow")
        degrees = [p[key] for p in parts for key in keys if p.get(key) is not None]
        rain = [p[key] for p in parts if p.get(key := "precipitation_probability") is not None]
        yield Forecast(
            day,
            parts[(len(parts) - 1) // 2].get("condition") or "unknown",
            max(degrees, default=None),
            min(degrees) if len(degrees) > 1 else None,
            max(rain, default=None),
        )
