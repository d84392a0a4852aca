"""A Home Assistant core with Tacit installed and no component set up."""

import asyncio
import shutil
from pathlib import Path

from homeassistant import bootstrap, config_entries, loader
from homeassistant.core import HomeAssistant

INTEGRATION = Path(__file__).parent.parent / "custom_components" / "tacit"


async def bare_core(folder: str) -> HomeAssistant:
    """Copy the integration into an empty config folder, as HACS would, and load the registries."""
    installed = Path(folder, "custom_components", "tacit")
    await asyncio.to_thread(shutil.copytree, INTEGRATION, installed)
    hass = HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    return hass
