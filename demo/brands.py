"""Serve Tacit's icon. Home Assistant's own `brands` would fetch every other from the internet."""

from typing import Any

from aiohttp import web
from homeassistant.components import websocket_api
from homeassistant.components.http import HomeAssistantView
from homeassistant.core import HomeAssistant, callback

from .core import INTEGRATION


class _Icon(HomeAssistantView):
    name, url, requires_auth = "api:brands:tacit", "/api/brands/integration/tacit/{image}", False

    async def get(self, request: web.Request, image: str) -> web.FileResponse:
        return web.FileResponse(INTEGRATION / "brand" / "icon@2x.png")


@websocket_api.websocket_command({"type": "brands/access_token"})
@callback
def _token(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    connection.send_result(msg["id"], {"token": "demo"})


def add_icon(hass: HomeAssistant) -> None:
    """Answer the frontend as `brands` does, for Tacit alone."""
    hass.http.register_view(_Icon())
    websocket_api.async_register_command(hass, _token)
    hass.config.components.add("brands")
