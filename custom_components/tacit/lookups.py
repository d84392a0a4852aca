"""Fetch what no state holds: list items, calendar events and the forecast."""

import asyncio
import logging
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.entities import Device, Event, Forecast, Home
from .bundled.tacit_core.frames import LIST_COMMANDS, Act, Frame

_LOGGER = logging.getLogger(__name__)

TIMEOUT = 5  # seconds
_CALENDAR_DAYS = 15
_NEEDS = {"todo": LIST_COMMANDS | {Act.LIST}, "calendar": {Act.CALENDAR}, "weather": {Act.WEATHER}}


def needed_domains(clauses: Sequence[Frame]) -> set[str]:
    """Return the domains whose states do not hold what some clauses need to know."""
    acts = {clause.act for clause in clauses}
    return {domain for domain, needing in _NEEDS.items() if not acts.isdisjoint(needing)}


async def async_look_up(
    hass: HomeAssistant, home: Home, domains: Set[str], context: Context
) -> Home:
    """Return the home with the rest of what there is to know of some domains."""
    wanted = [d for d in home.devices if d.domain in domains and d.exposed and d.available]
    filled = await asyncio.gather(*(_async_fill(hass, device, context) for device in wanted))
    newer = dict(zip(wanted, filled, strict=True))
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
