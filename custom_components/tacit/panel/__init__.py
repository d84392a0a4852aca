"""The panel: its files, its place in the sidebar and its websocket commands."""

from pathlib import Path

from homeassistant.components import frontend, panel_custom, websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.loader import async_get_loaded_integration

from ..const import DOMAIN
from . import changes, devices, lessons, schedule, trial, turns

_FILES = Path(__file__).with_name("www")


async def async_setup_panel(hass: HomeAssistant) -> None:
    """Serve the files and take the commands. Neither can be withdrawn, so this is done once."""
    await hass.http.async_register_static_paths(
        [StaticPathConfig(_address(hass), str(_FILES), cache_headers=False)]
    )
    for module in (changes, devices, lessons, schedule, trial, turns):
        for command in module.COMMANDS:
            websocket_api.async_register_command(hass, command)


async def async_show_panel(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Put the panel in the sidebar until the entry is unloaded."""
    await panel_custom.async_register_panel(
        hass,
        DOMAIN,
        f"{DOMAIN}-panel",
        entry.title,
        "mdi:comment-processing-outline",
        module_url=f"{_address(hass)}/panel.js",
    )
    entry.async_on_unload(lambda: frontend.async_remove_panel(hass, DOMAIN))


def _address(hass: HomeAssistant) -> str:
    """Return where the files are served. A browser then never mixes two releases' modules."""
    return f"/{DOMAIN}_static/{async_get_loaded_integration(hass, DOMAIN).version}"
