"""The action `tacit.export_home`: the home as a file for `tacit plan --home`."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import yaml
from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.service import async_get_config_entry
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ..bundled.tacit_core.entities import Device, Home
from ..const import DOMAIN

FILE_NAME, FORMAT_VERSION = "tacit_home.yaml", 1
_HEADER = "# Your exposed entities, with their names and states. Read it before you share it.\n"
# What is playing, when things happened and what is on a list are private.
_LEFT_OUT = (
    "entity_id",
    "domain",
    "registry_id",
    "glosses",
    "history",
    "changed_by",
    "user_id",
    "fields",
    "grouped",
    "permitted",
    "title",
    "artist",
    "changed",
    "former_brightness",
    "items",
    "events",
    "forecast",
)
_HAVE_MODES = ("climate", "alarm_control_panel")
_USUAL = asdict(Device("", "", ""))


async def async_export_home(call: ServiceCall) -> ServiceResponse:
    """Write the file into the config folder, and return its path."""
    hass, path = call.hass, call.hass.config.path(FILE_NAME)
    home = await async_get_config_entry(hass, DOMAIN, None).runtime_data.index.async_home()
    try:
        await hass.async_add_executor_job(
            lambda: write_utf8_file_atomic(path, as_yaml(as_document(home)))
        )
    except WriteError as error:
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key="cannot_write",
            translation_placeholders={"path": path, "reason": str(error)},
        ) from error
    return {"path": path}


def as_document(home: Home) -> dict[str, Any]:
    """Return a home with the keys of a home file."""
    return {
        "version": FORMAT_VERSION,
        "units": "us" if home.fahrenheit else "metric",
        "areas": {
            area.name: {
                key: value
                for key, value in asdict(area).items()
                if key not in ("name", "glosses") and value not in (None, ())
            }
            for area in home.areas
        },
        "entities": {device.entity_id: _entry(device) for device in home.devices},
    }


def as_yaml(document: object) -> str:
    """Return a document that holds a home, under a warning of that."""
    return _HEADER + yaml.safe_dump(
        _plain(document), sort_keys=False, allow_unicode=True, default_flow_style=None
    )


def _entry(device: Device) -> dict[str, Any]:
    entry = {
        "hs_color" if key == "color" else key: value
        for key, value in asdict(device).items()
        if key not in _LEFT_OUT and value != _USUAL[key]
    }
    if device.muted is None:
        entry["muted"] = "unknown"
    # A home file that is silent about these gives a device the common ones.
    entry["can"] = sorted(device.can)
    return entry | {"modes": device.modes} if device.domain in _HAVE_MODES else entry


def _plain(value: object) -> object:
    """Return a value without the enums and tuples that integrations put in their states."""
    match value:
        case Mapping():
            return {str(key): _plain(item) for key, item in value.items()}
        case list() | tuple():
            return [_plain(item) for item in value]
        case bool() | None:
            return value
        case int() | float():
            return int(value) if value == int(value) else float(value)
    return str(value)
