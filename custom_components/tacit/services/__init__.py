"""Tacit's actions."""

from homeassistant.core import HomeAssistant, SupportsResponse, callback
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from . import export_home, plan


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions. They exist while the entry is unloaded, and then say so."""
    hass.services.async_register(
        DOMAIN, "plan", plan.async_plan, plan.SCHEMA, SupportsResponse.ONLY
    )
    async_register_admin_service(
        hass,
        DOMAIN,
        "export_home",
        export_home.async_export_home,
        supports_response=SupportsResponse.OPTIONAL,
    )
