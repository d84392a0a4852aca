"""Put the devices of a home file into a running Home Assistant."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component

from tacit_core.entities import Home

from .entities import Simulated, simulate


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
        await async_setup_component(hass, device.domain, {})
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
