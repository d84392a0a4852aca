"""A Home Assistant core with Tacit installed and no component set up."""

import asyncio
import shutil
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest.mock import AsyncMock, Mock

from homeassistant import auth, bootstrap, config_entries, loader
from homeassistant.components import onboarding
from homeassistant.components.http import config as http
from homeassistant.components.onboarding.const import STEPS
from homeassistant.core import HomeAssistant
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.helpers import recorder
from homeassistant.helpers.storage import Store
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

HOST = "127.0.0.1"
INTEGRATION = Path(__file__).parent.parent / "custom_components" / "tacit"


async def bare_core(folder: str) -> HomeAssistant:
    """Copy the integration into an empty config folder, as HACS would, and load the registries."""
    installed = Path(folder, "custom_components", "tacit")
    if not installed.exists():
        await asyncio.to_thread(shutil.copytree, INTEGRATION, installed)
    hass = HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    return hass


async def offline_core(folder: str, records: bool = False) -> HomeAssistant:
    """Return a core that can converse and has not started. Its web server is a stand-in."""
    hass = await bare_core(folder)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    hass.http = Mock(async_register_static_paths=AsyncMock())
    hass.config.components.update({"http", "websocket_api"})
    if records:
        await add_recorder(hass)
    for component in ("homeassistant", "conversation"):
        assert await async_setup_component(hass, component, {})
    return hass


async def add_recorder(hass: HomeAssistant) -> None:
    """Keep the past in the config folder. This must come before any entity."""
    recorder.async_initialize_recorder(hass)
    assert await async_setup_component(hass, "recorder", {"recorder": {}})


async def configure(hass: HomeAssistant, port: int) -> None:
    """Bind to loopback, skip onboarding, and let this machine in without a password."""
    trusted = {"type": "trusted_networks", "trusted_networks": [HOST], "allow_bypass_login": True}
    core = {"name": "Example home", "auth_providers": [trusted], "country": "GB"}
    await async_process_ha_core_config(hass, core)
    if local := datetime.now().astimezone().tzinfo:
        dt_util.set_default_time_zone(local)
    server = http.HTTP_STORAGE_SCHEMA({"server_host": [HOST], "server_port": port})
    server |= {"created_at": dt_util.utcnow().isoformat(), "error": None, "error_message": None}
    await Store[dict[str, Any]](
        hass, http.STORAGE_VERSION, http.STORAGE_KEY, minor_version=http.STORAGE_MINOR_VERSION
    ).async_save({"stable": server, "pending": None, "yaml_migration_done": True})
    await Store[dict[str, Any]](
        hass, onboarding.STORAGE_VERSION, onboarding.STORAGE_KEY
    ).async_save({"done": STEPS})
