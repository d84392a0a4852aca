"""Put the devices of a home file into a running Home Assistant."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component

from tacit_core.home.devices import Home

from .entities import BY_DOMAIN, Simulated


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
        entity = BY_DOMAIN[device.domain](device, hass.config.units.temperature_unit)
        await hass.data[DATA_INSTANCES][device.domain].async_add_entities([entity])
        aliases = [*registry.entities[entity.entity_id].aliases, *device.aliases]
        registry.async_update_entity(
            entity.entity_id, area_id=areas.get(device.area or ""), aliases=aliases
        )
        async_expose_entity(hass, "conversation", entity.entity_id, device.exposed)
        entities[entity.entity_id] = entity
    return entities
