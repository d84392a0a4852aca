"""A real Home Assistant core around a case's home. It opens no socket."""

import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import timedelta
from math import ceil
from pathlib import Path
from typing import cast

from homeassistant.components import conversation, intent
from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.components.todo import TodoItem
from homeassistant.components.todo.const import TodoItemStatus
from homeassistant.core import Context, CoreState, HomeAssistant
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from demo.core import offline_core
from demo.entities import Simulated
from demo.furnish import add_announcers, add_satellites, furnish
from demo.players import Player
from demo.records import Calendar, TodoList

from .homes import Fields, Past, Setting, Start
from .observe import SPOKEN, TIMERS, Observation, observe

_DOMAIN = "tacit"
_TICK = 5  # seconds, so that pausing a timer is no change in its length
_LONG_AGO = 1000  # hours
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
        self._spoken: list[str] = []  # rooms
        add_announcers(hass, self._satellites, lambda room, _: self._spoken.append(room))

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
        self._spoken.clear()
        for timer in list(self._timers.timers):
            self._timers.cancel_timer(timer)
        for entity_id in self._devices:
            self._begin(self._setting.start(entity_id, setup.get(entity_id, {})))
        await self._settle()

    async def remember(self, past: Past) -> None:
        """Start the recorder with some states. Other devices have long been as they are."""
        await self.happen({entity_id: {"state": own[-1][1]} for entity_id, own in past.items()})
        states = [state for e in self._devices if (state := self.hass.states.get(e))]
        for state in states:
            self.hass.states.async_remove(state.entity_id)
        await self.hass.async_block_till_done()
        await get_instance(self.hass).async_block_till_done()  # or it would keep the removals
        await self.hass.services.async_call("recorder", "enable", blocking=True)
        records = [
            (hours, was, state)
            for state in states
            for hours, was in past.get(state.entity_id, [(_LONG_AGO, state.state)])
        ]
        for hours, was, state in sorted(records, key=lambda record: -record[0]):
            then = (dt_util.utcnow() - timedelta(hours=hours)).timestamp()
            self.hass.states.async_set(state.entity_id, was, state.attributes, timestamp=then)
        await self.hass.async_block_till_done()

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
        running = {
            "count": len(timers),
            "seconds": sum(_TICK * ceil(t.seconds / _TICK) for t in timers),
        }
        spoken = {"count": len(self._spoken), "room": "".join(self._spoken[-1:])}
        devices = {entity_id: observe(device) for entity_id, device in self._devices.items()}
        return {TIMERS: running, SPOKEN: spoken, **devices}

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
        if isinstance(entity, Calendar):
            times = {name: dt_util.now() + timedelta(hours=h) for name, h in start.events.items()}
            hour = timedelta(hours=1)
            entity.change(events=[CalendarEvent(at, at + hour, name) for name, at in times.items()])
        if isinstance(entity, TodoList):
            done = [TodoItem(item, f"done {item}", TodoItemStatus.COMPLETED) for item in start.done]
            entity.change(todo_items=[*done, *(entity.todo_items or ())])

    async def _settle(self) -> None:
        for entity in self._devices.values():
            if entity.extra_state_attributes:  # a group follows its members
                entity.async_write_ha_state()
        await self.hass.async_block_till_done()


@asynccontextmanager
async def running(
    setting: Setting, folder: str, builtin: bool, records: bool
) -> AsyncIterator[House]:
    """Start a core with nothing stored."""
    shutil.rmtree(Path(folder, ".storage"), ignore_errors=True)
    for database in Path(folder).glob("*.db*"):
        database.unlink()
    hass = await offline_core(folder, records)
    if records:
        await hass.services.async_call("recorder", "disable", blocking=True)
    if setting.home.fahrenheit:
        hass.config.units = US_CUSTOMARY_SYSTEM
    house = House(hass, setting, await furnish(hass, setting.home), builtin)
    if records:  # which waits for a real start
        await hass.async_start()
    hass.set_state(CoreState.running)
    try:
        yield house
    finally:
        await hass.async_stop(force=True)
