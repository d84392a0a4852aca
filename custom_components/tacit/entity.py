"""What Tacit's entities share: one device, named after the entry."""

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from .const import DOMAIN


def device_of(entry: ConfigEntry) -> dr.DeviceInfo:
    """Return the device of an entry's entities."""
    return dr.DeviceInfo(
        identifiers={(DOMAIN, entry.entry_id)},
        name=entry.title,
        entry_type=dr.DeviceEntryType.SERVICE,
        configuration_url=f"homeassistant://{DOMAIN}",
    )


@callback
def async_follow_title(hass: HomeAssistant, entry: ConfigEntry) -> CALLBACK_TYPE:
    """Rename the device with its entry. An options flow that reloads allows no update listener."""

    @callback
    def changed(_: ConfigEntryChange, other: ConfigEntry) -> None:
        if other is entry:
            registry = dr.async_get(hass)
            for device in dr.async_entries_for_config_entry(registry, entry.entry_id):
                registry.async_update_device(device.id, name=entry.title)

    return async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, changed)
