"""Tacit's actions."""

import probatio
from homeassistant.core import HomeAssistant, SupportsResponse, callback
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from . import export_home, export_rules, lessons, plan

_NO_FIELDS = probatio.Schema({})
# These show or change the whole home, or everybody's words.
_FOR_ADMINISTRATORS = (
    ("export_home", export_home.async_export_home, _NO_FIELDS, SupportsResponse.OPTIONAL),
    ("export_rules", export_rules.async_export_rules, _NO_FIELDS, SupportsResponse.ONLY),
    ("list_lessons", lessons.async_list, lessons.LIST_SCHEMA, SupportsResponse.ONLY),
    ("export_lessons", lessons.async_export, _NO_FIELDS, SupportsResponse.ONLY),
    ("import_lessons", lessons.async_import, lessons.IMPORT_SCHEMA, SupportsResponse.OPTIONAL),
    ("forget_lessons", lessons.async_forget, lessons.FORGET_SCHEMA, SupportsResponse.OPTIONAL),
)


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions. They exist while the entry is unloaded, and then say so."""
    hass.services.async_register(
        DOMAIN, "plan", plan.async_plan, plan.SCHEMA, SupportsResponse.ONLY
    )
    for name, handler, schema, response in _FOR_ADMINISTRATORS:
        async_register_admin_service(hass, DOMAIN, name, handler, schema, response)
