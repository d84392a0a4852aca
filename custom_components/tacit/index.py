"""The home, kept current from registry, exposure and state events."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.const import EVENT_STATE_CHANGED, STATE_ON, UnitOfTemperature
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr

from .bundled.tacit_core.entities import Area, Device, Home
from .snapshot import async_areas, async_device, async_placement
from .states import Placement, to_device

_SLICE = 25  # entities read between two chances for the rest of the event loop
_BACKLOG = 250  # changed states that may be left for a turn to read


class HomeIndex:
    """Events only mark entities as stale. Each is read again when a home is next wanted.

    It lives on the event loop. The homes that it gives out never change, and so suit any thread.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._exposed: dict[str, Device] = {}
        self._held: dict[str, Device] = {}  # unexposed members of scenes and groups
        self._placed: dict[str, Placement] = {}
        self._holders: set[str] = set()  # entities that have had members
        self._levels: dict[str, float] = {}  # a light that is off does not say how bright it was
        self._stale: set[str] = set()
        self._unregistered: set[str] = set()
        self._exposure_changed = self._is_unordered = False
        self._areas: tuple[Area, ...] | None = None
        self._narrowed: WeakKeyDictionary[Device, Device] = WeakKeyDictionary()
        self._on_backlog: Callable[[], None] = lambda: None

    @callback
    def async_listen(self, on_backlog: Callable[[], None]) -> CALLBACK_TYPE:
        """Follow the home, and say when there is work worth doing before the next turn."""
        self._on_backlog, listen, cleanup = on_backlog, self._hass.bus.async_listen, ExitStack()
        self._stale.update(self._hass.states.async_entity_ids())
        for unsubscribe in (
            listen(EVENT_STATE_CHANGED, self._state_changed),
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._entity_changed),
            listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._device_changed),
            listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._areas_changed),
            listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, self._areas_changed),
            listen(lr.EVENT_LABEL_REGISTRY_UPDATED, self._areas_changed),
            async_listen_entity_updates(self._hass, conversation.DOMAIN, self._exposure_set),
        ):
            cleanup.callback(unsubscribe)
        return cleanup.close

    async def async_home(self, user: User | None = None) -> Home:
        """Return the exposed entities that a user may see, and the others that they hold."""
        for _ in range(len(self._stale) // _SLICE):
            self._read(list(islice(self._stale, _SLICE)))
            await asyncio.sleep(0)
        # Nothing below awaits, so the home is that of one instant.
        if self._exposure_changed:
            self._stale |= self._unregistered
            self._exposure_changed = False
        self._read(list(self._stale))
        if self._is_unordered:  # ties go to the first device, whatever the order of the events
            order = filter(self._exposed.__contains__, self._hass.states.async_entity_ids())
            self._exposed, self._is_unordered = {e: self._exposed[e] for e in order}, False
        if self._areas is None:
            self._areas = tuple(async_areas(self._hass))
        fahrenheit = self._hass.config.units.temperature_unit == UnitOfTemperature.FAHRENHEIT
        return Home(tuple(self._devices(user)), self._areas, fahrenheit)

    def _devices(self, user: User | None) -> Iterable[Device]:
        seen = self._exposed
        if user and not user.permissions.access_all_entities(POLICY_READ):
            seen = {e: d for e, d in seen.items() if user.permissions.check_entity(e, POLICY_READ)}
        members = {m for e in self._holders if e in seen for m in seen[e].members or ()}
        devices = [*seen.values(), *self._hidden(sorted(members.difference(seen)))]
        if not user or user.permissions.access_all_entities(POLICY_CONTROL):
            return devices
        may = user.permissions.check_entity
        return (d if may(d.entity_id, POLICY_CONTROL) else self._barred(d) for d in devices)

    def _hidden(self, entity_ids: Iterable[str]) -> Iterator[Device]:
        for entity_id in entity_ids:
            if entity_id not in self._held and (state := self._hass.states.get(entity_id)):
                self._held[entity_id] = async_device(self._hass, state, exposed=False)
            if entity_id in self._held:
                yield self._held[entity_id]

    def _barred(self, device: Device) -> Device:
        if device not in self._narrowed:
            self._narrowed[device] = replace(device, permitted=False)
        return self._narrowed[device]

    def _read(self, entity_ids: Iterable[str]) -> None:
        for entity_id in entity_ids:
            state = self._hass.states.get(entity_id)
            if state and (placement := self._placed.get(entity_id) or self._place(state)):
                self._is_unordered |= entity_id not in self._exposed
                level = self._levels.get(entity_id) if state.state != STATE_ON else None
                self._exposed[entity_id] = to_device(state, placement, level or None)
                if self._exposed[entity_id].members:
                    self._holders.add(entity_id)
            else:
                self._exposed.pop(entity_id, None)
                self._holders.discard(entity_id)
            if state is None:
                self._unregistered.discard(entity_id)
            self._held.pop(entity_id, None)
            self._stale.discard(entity_id)

    def _place(self, state: State) -> Placement | None:
        """Return an exposed entity's placement. A registered one's lasts until it is marked."""
        hass, entity_id = self._hass, state.entity_id
        is_registered = er.async_get(hass).async_is_registered(entity_id)
        (self._unregistered.discard if is_registered else self._unregistered.add)(entity_id)
        if not async_should_expose(hass, conversation.DOMAIN, entity_id):
            return None
        placement = async_placement(hass, state, exposed=True)
        if is_registered:
            self._placed[entity_id] = placement
        return placement

    @callback
    def _state_changed(self, event: Event[EventStateChangedData]) -> None:
        entity_id, old = event.data["entity_id"], event.data["old_state"]
        if (
            old
            and old.domain == "light"
            and isinstance(level := old.attributes.get("brightness"), int | float)
        ):
            self._levels[entity_id] = level * 100 / 255
        if old is None or (new := event.data["new_state"]) is None:
            self._is_unordered = True
            self._mark([entity_id])
        elif entity_id in self._exposed or entity_id in self._held:
            if old.name != new.name or old.domain == "script":  # whose fields no registry has
                self._placed.pop(entity_id, None)
            self._stale.add(entity_id)
            if len(self._stale) > _BACKLOG:
                self._on_backlog()

    @callback
    def _entity_changed(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        renamed = data.get("old_entity_id") if data["action"] == "update" else None
        self._mark(filter(None, (data["entity_id"], renamed)))
        entities = er.async_get(self._hass)
        entry = entities.async_get(data["entity_id"])
        if entry and entry.domain == "device_tracker" and entry.device_id:  # it may be a car
            self._mark(e.entity_id for e in er.async_entries_for_device(entities, entry.device_id))

    @callback
    def _device_changed(self, event: Event[dr.EventDeviceRegistryUpdatedData]) -> None:
        """Mark the entities of a device and of its children, which inherit its name and area."""
        parent, entities = event.data["device_id"], er.async_get(self._hass)
        children = dr.async_entries_for_parent_device(dr.async_get(self._hass), parent)
        for device_id in (parent, *(child.id for child in children)):
            self._mark(
                entry.entity_id for entry in er.async_entries_for_device(entities, device_id)
            )

    @callback
    def _areas_changed(self, _: Event[Any]) -> None:
        self._areas = None
        self._mark([*self._exposed, *self._held])

    @callback
    def _exposure_set(self) -> None:
        """Note a change that names no entity. For a registered one the registry says which."""
        self._exposure_changed = True
        self._on_backlog()

    def _mark(self, entity_ids: Iterable[str]) -> None:
        for entity_id in entity_ids:
            self._stale.add(entity_id)
            self._placed.pop(entity_id, None)
        self._on_backlog()
