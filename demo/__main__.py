"""Start the demo. It listens on loopback only, contacts no other host and keeps nothing."""

import argparse
import asyncio
import logging
import socket
import sys
import tempfile
from datetime import timedelta

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components import assist_pipeline
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import Event, HomeAssistant
from homeassistant.setup import async_setup_component

from tacit_harness.homefile import EXAMPLE, read_home

from .core import HOST, bare_core, configure
from .furnish import furnish

# Not Home Assistant's default set, some of which goes to the internet.
COMPONENTS = ("homeassistant", "persistent_notification", "frontend", "assist_pipeline", "labs")


def main() -> int:
    """Run until Ctrl-C."""
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="default: 8123; 0 takes a free one")
    port = parser.parse_args().port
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
        return asyncio.run(_serve(folder, port))


async def _serve(folder: str, port: int) -> int:
    hass = await bare_core(folder)
    await configure(hass, port)
    token = await _create_owner(hass)
    for component in COMPONENTS:
        if not await async_setup_component(hass, component, {}):
            sys.exit(f"Home Assistant could not set up {component}.")
    await furnish(hass, read_home(EXAMPLE))
    await _select_tacit(hass)

    async def announce(_: Event) -> None:
        print(f"Token for the API: {token}")
        print(f"Tacit is running at http://{HOST}:{port}", end=" ")
        print("(press A there to talk to it, and Ctrl-C here to stop)", flush=True)

    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STARTED, announce)
    return await hass.async_run()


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
