"""Start the demo. It listens on loopback only, contacts no other host and keeps nothing."""

import argparse
import asyncio
import logging
import socket
import sys
import tempfile
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components import assist_pipeline, intent, persistent_notification
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import Event, HomeAssistant
from homeassistant.setup import async_setup_component

from tacit_core.locale import LANGUAGES, READ
from tacit_harness.homefile import EXAMPLE, read_home

from .brands import add_icon
from .core import HOST, add_recorder, bare_core, configure
from .furnish import add_announcers, add_satellites, furnish

# Not Home Assistant's default set, some of which goes to the internet.
COMPONENTS = ("homeassistant", "persistent_notification", "frontend", "assist_pipeline", "labs")
EXTRAS = Path(__file__).parent / "extras.yaml"


def main() -> int:
    """Run until Ctrl-C."""
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="default: 8123; 0 takes a free one")
    parser.add_argument("--language", choices=LANGUAGES, default=READ, help="default: en")
    port, language = (given := parser.parse_args()).port, given.language
    try:
        # Home Assistant would fall back on all interfaces if it could not bind.
        with socket.create_server((HOST, port)) as probe:
            port = probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {port} ({error}). Choose another with --port.")
    logging.basicConfig(level=logging.ERROR)
    for optional in ("haffmpeg", "homeassistant.components.camera.img_util"):  # no sound or video
        logging.getLogger(optional).setLevel(logging.CRITICAL)
    with tempfile.TemporaryDirectory(prefix="tacit-demo-") as folder:
        return asyncio.run(_serve(folder, port, language))


async def _serve(folder: str, port: int, language: str) -> int:
    hass = await bare_core(folder)
    await configure(hass, port)
    hass.config.language = language  # which the first pipeline takes
    token = await _create_owner(hass)
    await add_recorder(hass)
    for component in COMPONENTS:
        if not await async_setup_component(hass, component, {}):
            sys.exit(f"Home Assistant could not set up {component}.")
    add_icon(hass)
    home = read_home(EXAMPLE)
    await furnish(hass, replace(home, devices=home.devices + read_home(EXTRAS).devices))
    kitchen = _add_satellites(hass)["Kitchen"]
    await _select_tacit(hass)

    async def announce(_: Event) -> None:
        print(f"Token for the API: {token}")
        print(f"Tacit is running at http://{HOST}:{port}", end=" ")
        print("(press A there to talk to it, and Ctrl-C here to stop)")
        print(f"The kitchen satellite's device_id, for timers: {kitchen}", flush=True)

    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STARTED, announce)
    return await hass.async_run()


def _add_satellites(hass: HomeAssistant) -> dict[str, str]:
    """Add stand-ins for satellites, which leave a notification where a real one would sound."""

    def notify(room: str, words: str) -> None:
        persistent_notification.async_create(hass, words, f"{room} satellite")

    def ring(room: str, event: intent.TimerEventType, timer: intent.TimerInfo) -> None:
        if event is intent.TimerEventType.FINISHED:
            notify(room, f"Ringing: {timer.name or 'timer'}")

    satellites = add_satellites(hass, ("Kitchen", "Bedroom", "Office"))
    add_announcers(hass, satellites, notify)
    for room, device_id in satellites.items():
        intent.async_register_timer_handler(hass, device_id, partial(ring, room))
    return satellites


async def _create_owner(hass: HomeAssistant) -> str:
    user = await hass.auth.async_create_user("Demo", group_ids=[GROUP_ID_ADMIN])
    refresh = await hass.auth.async_create_refresh_token(
        user,
        client_name="Demo",
        token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
        access_token_expiration=timedelta(days=7),
    )
    return hass.auth.async_create_access_token(refresh)


async def _select_tacit(hass: HomeAssistant) -> None:
    await hass.config_entries.flow.async_init("tacit", context={"source": "user"})
    await hass.async_block_till_done()
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        name="Tacit",
        conversation_engine="conversation.tacit",
    )


if __name__ == "__main__":
    sys.exit(main())
