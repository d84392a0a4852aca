"""Faults meet real files: here Home Assistant's storage is not replaced by a dictionary."""

import asyncio
import json
import resource
from contextlib import contextmanager
from dataclasses import replace

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context

from custom_components.tacit import executor
from custom_components.tacit.jobs import instruction_of
from custom_components.tacit.notifying import wording
from demo.furnish import furnish
from tacit_harness.homefile import EXAMPLE, read_home

DOMAINS = ("light", "switch", "cover", "valve", "todo", "scene")


@pytest.fixture
async def devices(hass):
    """Set up less of the example home, since each domain takes time."""
    home = read_home(EXAMPLE)
    used = tuple(device for device in home.devices if device.domain in DOMAINS)
    return await furnish(hass, replace(home, devices=used))


@pytest.fixture
def hass_storage():
    return {}


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture
def stored(tmp_path):
    """Return the descriptions of the jobs on disk."""

    def stored():
        path = tmp_path / ".storage" / "tacit.schedule"
        jobs = json.loads(path.read_bytes())["data"]["jobs"] if path.exists() else {}
        return [wording("en").format_field(instruction_of(job)) for job in jobs.values()]

    return stored


@pytest.fixture
def full_disk():
    """Have the kernel refuse this process any byte in any file."""

    @contextmanager
    def full_disk():
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return full_disk


@pytest.fixture
def start(hass, entry):
    """Begin to speak at a satellite. The task gives the reply, and waits for nothing else."""

    async def converse(text, source):
        result = await conversation.async_converse(
            hass, text, None, Context(), "en", "conversation.tacit", source
        )
        return result.response.speech["plain"]["speech"]

    return lambda text, source="satellite": asyncio.create_task(converse(text, source))


@pytest.fixture
def impatient(monkeypatch):
    for patience in ("PROMPT", "PATIENT"):
        monkeypatch.setattr(executor, patience, 0.2)


@pytest.fixture
async def hold():
    """Make a method wait: `reached` is set when it is called, and it goes on once `released` is."""
    holds = []

    class Hold:
        def __init__(self, owner, method):
            self.reached, self.released = asyncio.Event(), asyncio.Event()
            original = getattr(owner, method)

            async def held(*arguments, **named):
                self.reached.set()
                await self.released.wait()
                return await original(*arguments, **named)

            setattr(owner, method, held)
            holds.append(self)

    yield Hold
    for held in holds:
        held.released.set()
