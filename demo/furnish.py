"""Put the devices of a home file into a running Home Assistant."""

import logging
from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.entity_component import DATA_INSTANCES, EntityComponent
from homeassistant.setup import async_setup_component

from tacit_core.entities import Home

from .domains import simulate
from .entities import Simulated


async def furnish(hass: HomeAssistant, home: Home) -> dict[str, Simulated]:
    """Create the floors, areas and entities, and return the entities by id."""
    floors = {
        name: fr.async_get(hass).async_create(name).floor_id
        for name in dict.fromkeys(area.floor for area in home.areas)
        if name
    }
    areas = {
        area.name: ar.async_get(hass)
        .async_create(area.name, floor_id=floors.get(area.floor or ""))
        .id
        for area in home.areas
    }
    registry, entities = er.async_get(hass), {}
    for device in home.devices:
        if device.domain != "person":
            await async_setup_component(hass, device.domain, {})
        elif "person" not in hass.data.get(DATA_INSTANCES, {}):  # the real one needs a web server
            EntityComponent(logging.getLogger(__name__), "person", hass)
        entity = simulate(device, hass.config.units.temperature_unit)
        await hass.data[DATA_INSTANCES][device.domain].async_add_entities([entity])
        aliases = [*registry.entities[entity.entity_id].aliases, *device.aliases]
        registry.async_update_entity(
            entity.entity_id, area_id=areas.get(device.area or ""), aliases=aliases
        )
        async_expose_entity(hass, "conversation", entity.entity_id, device.exposed)
        if device.area_sensor and device.area:
            kind = "humidity" if device.device_class == "humidity" else "temperature"
            sensors: dict[str, Any] = {f"{kind}_entity_id": entity.entity_id}
            ar.async_get(hass).async_update(areas[device.area], **sensors)
        entities[entity.entity_id] = entity
    return entities


def add_satellites(hass: HomeAssistant, rooms: Iterable[str]) -> dict[str, str]:
    """Create a device in each of some rooms, and return their ids by room."""
    owner = ConfigEntry(
        data={},
        discovery_keys=MappingProxyType({}),
        domain="satellites",
        minor_version=1,
        options={},
        source="user",
        subentries_data=None,
        title="",
        unique_id=None,
        version=1,
    )
    hass.config_entries._entries[owner.entry_id] = owner  # adding it would look for an integration
    registry, satellites = dr.async_get(hass), {}
    for room in rooms:
        area = ar.async_get(hass).async_get_or_create(room)
        device = registry.async_get_or_create(
            config_entry_id=owner.entry_id, identifiers={("satellites", area.id)}
        )
        registry.async_update_device(device.id, area_id=area.id)
        satellites[room] = device.id
    return satellites


def add_announcers(
    hass: HomeAssistant, satellites: Mapping[str, str], hear: Callable[[str, str], None]
) -> None:
    """Let some rooms' devices announce. They are stand-ins, which pass on room and words."""
    rooms = {}
    for room, device_id in satellites.items():
        entry = er.async_get(hass).async_get_or_create(
            "assist_satellite", "satellites", room, device_id=device_id, suggested_object_id=room
        )
        attributes = {"supported_features": 1, "friendly_name": f"{room} Satellite"}
        hass.states.async_set(entry.entity_id, "idle", attributes)
        rooms[entry.entity_id] = room

    @callback
    def announce(call: ServiceCall) -> None:
        hear(rooms[call.data["entity_id"]], call.data["message"])

    hass.services.async_register("assist_satellite", "announce", announce)
