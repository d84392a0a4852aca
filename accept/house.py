"""A real Home Assistant core around a case's home. It opens no socket."""

import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import cast

from homeassistant.components import conversation, intent
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.components.todo import TodoItem
from homeassistant.components.todo.const import TodoItemStatus
from homeassistant.core import Context, CoreState, HomeAssistant
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from demo.core import offline_core
from demo.entities import Player, Simulated, TodoList
from demo.furnish import add_satellites, furnish

from .homes import Fields, Setting, Start
from .observe import TIMERS, Observation, observe

_DOMAIN = "tacit"
_STATED = ("state", "brightness", "percentage", "position", "temperature", "volume", "track")


class House:
    """One home, and the agent on trial."""

    def __init__(
        self, hass: HomeAssistant, setting: Setting, devices: dict[str, Simulated], builtin: bool
    ) -> None:
        self.hass, self._setting, self._devices, self._builtin = hass, setting, devices, builtin
        self._setup: Mapping[str, Fields] = {}
        self._satellites = add_satellites(hass, (area.name for area in setting.home.areas))
        self._timers = cast("intent.TimerManager", hass.data[TIMER_DATA])
        for satellite in self._satellites.values():
            intent.async_register_timer_handler(hass, satellite, lambda *_: None)

    async def forget(self) -> None:
        """Add Tacit afresh, with its defaults."""
        if self._builtin:
            return
        entries = self.hass.config_entries
        for entry in entries.async_entries(_DOMAIN):
            await entries.async_remove(entry.entry_id)
        await entries.flow.async_init(_DOMAIN, context={"source": "user"})
        await self.hass.async_block_till_done()

    async def reload(self) -> None:
        """Leave Tacit with only what it has stored."""
        for entry in self.hass.config_entries.async_entries(_DOMAIN):
            await self.hass.config_entries.async_reload(entry.entry_id)

    async def arrange(self, setup: Mapping[str, Fields]) -> None:
        """Put every device in its starting state, and cancel the timers."""
        self._setup = setup
        for timer in list(self._timers.timers):
            self._timers.cancel_timer(timer)
        for entity_id in self._devices:
            self._begin(self._setting.start(entity_id, setup.get(entity_id, {})))
        await self._settle()

    async def happen(self, changes: Mapping[str, Fields]) -> None:
        """Change devices as the world would, and have them report."""
        for entity_id, change in changes.items():
            seen = observe(self._devices[entity_id])
            now = {key: str(seen[key]) for key in _STATED if seen.get(key) is not None}
            self._begin(self._setting.start(entity_id, self._setup.get(entity_id, {}), now, change))
        await self._settle()

    def observe(self) -> dict[str, Observation]:
        """Return what each device is doing."""
        timers = self._timers.timers.values()
        running = {"count": len(timers), "seconds": sum(t.created_seconds for t in timers)}
        return {TIMERS: running} | {e: observe(device) for e, device in self._devices.items()}

    async def say(
        self, text: str, conversation_id: str | None, room: str | None, language: str
    ) -> conversation.ConversationResult:
        """Speak at a room's satellite, or type."""
        agent = conversation.HOME_ASSISTANT_AGENT if self._builtin else "conversation.tacit"
        satellite = self._satellites[room] if room else None
        return await conversation.async_converse(
            self.hass, text, conversation_id, Context(), language, agent, satellite
        )

    def _begin(self, start: Start) -> None:
        entity = self._devices[start.device.entity_id]
        entity.quirks = start.quirks
        entity.reset(start.device)
        if isinstance(entity, Player):
            entity.change(media_track=start.track)
        if isinstance(entity, TodoList):
            done = [TodoItem(item, f"done {item}", TodoItemStatus.COMPLETED) for item in start.done]
            entity.change(todo_items=[*done, *(entity.todo_items or ())])

    async def _settle(self) -> None:
        for entity in self._devices.values():
            if entity.extra_state_attributes:  # a group follows its members
                entity.async_write_ha_state()
        await self.hass.async_block_till_done()


@asynccontextmanager
async def running(setting: Setting, folder: str, builtin: bool) -> AsyncIterator[House]:
    """Start a core with nothing stored."""
    shutil.rmtree(Path(folder, ".storage"), ignore_errors=True)
    hass = await offline_core(folder)
    if setting.home.fahrenheit:
        hass.config.units = US_CUSTOMARY_SYSTEM
    house = House(hass, setting, await furnish(hass, setting.home), builtin)
    hass.set_state(CoreState.running)
    try:
        yield house
    finally:
        await hass.async_stop(force=True)
