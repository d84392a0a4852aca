"""Tell an open panel that it should ask again."""

from contextlib import ExitStack
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN, SIGNAL_SCHEDULE, SIGNAL_TURN


@websocket_api.websocket_command({"type": f"{DOMAIN}/subscribe"})
@callback
def _subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Send an empty event after each turn and each change to the schedule."""

    @callback
    def changed() -> None:
        connection.send_event(msg["id"], {})

    cleanup = ExitStack()
    for signal in (SIGNAL_SCHEDULE, SIGNAL_TURN):
        cleanup.callback(async_dispatcher_connect(hass, signal, changed))
    connection.subscriptions[msg["id"]] = cleanup.close
    connection.send_result(msg["id"])


COMMANDS = (_subscribe,)
