"""An Ollama model as an AI task entity, set up through the forms that a household fills in."""

import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.setup import async_setup_component

from ..core import HOST, bare_core, configure

_CONTEXT_TOKENS = 2048


@asynccontextmanager
async def ollama_task(url: str, model: str) -> AsyncIterator[tuple[HomeAssistant, str]]:
    """Yield a core and the entity's id. The core binds a free port on loopback."""
    with TemporaryDirectory(prefix="tacit-ollama-") as folder:
        hass = await bare_core(folder)
        with socket.create_server((HOST, 0)) as probe:
            port = probe.getsockname()[1]
        try:
            await configure(hass, port)
            yield hass, await _add_entity(hass, url, model)
        finally:
            await hass.async_stop(force=True)


async def _add_entity(hass: HomeAssistant, url: str, model: str) -> str:
    for component in ("homeassistant", "ai_task"):
        if not await async_setup_component(hass, component, {}):
            sys.exit(f"Home Assistant could not set up {component}.")
    entries = hass.config_entries
    server = await entries.flow.async_init("ollama", context={"source": "user"}, data={"url": url})
    if server["type"] is not FlowResultType.CREATE_ENTRY:
        sys.exit(f"Cannot reach Ollama at {url}.")
    entry = server["result"]
    # The form would download a model that the server lacks.
    models = [each.model for each in (await entry.runtime_data.list()).models]
    if (name := model if ":" in model else f"{model}:latest") not in models:
        sys.exit(f"Ollama has no model {name}. It has: {', '.join(models) or 'none'}.")
    form = await entries.subentries.async_init(
        (entry.entry_id, "ai_task_data"), context={"source": "user"}
    )
    answers = {"name": "Proposer", "model": name, "num_ctx": _CONTEXT_TOKENS, "keep_alive": 60}
    await entries.subentries.async_configure(form["flow_id"], answers)
    await hass.async_block_till_done()
    [entity_id] = hass.states.async_entity_ids("ai_task")
    return entity_id
