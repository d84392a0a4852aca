"""Simulated lists, calendars and people."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from homeassistant.components import todo
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.core import HomeAssistant

from tacit_core.entities import Device

from .entities import Simulated


class TodoList(Simulated, todo.TodoListEntity):
    """A list whose items are their own ids."""

    _attr_supported_features = (
        todo.TodoListEntityFeature.CREATE_TODO_ITEM
        | todo.TodoListEntityFeature.UPDATE_TODO_ITEM
        | todo.TodoListEntityFeature.DELETE_TODO_ITEM
    )

    def initial(self, device: Device) -> dict[str, Any]:
        status = todo.TodoItemStatus.NEEDS_ACTION
        return {"todo_items": [todo.TodoItem(item, item, status) for item in device.items or ()]}

    async def async_create_todo_item(self, item: todo.TodoItem) -> None:
        await self.obey(todo_items=[*(self.todo_items or ()), replace(item, uid=item.summary)])

    async def async_update_todo_item(self, item: todo.TodoItem) -> None:
        await self.obey(
            todo_items=[item if i.uid == item.uid else i for i in self.todo_items or ()]
        )

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        await self.obey(todo_items=[item for item in self.todo_items or () if item.uid not in uids])


class Calendar(Simulated, CalendarEntity):
    """A calendar that starts empty, and is never in the middle of an event."""

    _attr_supported_features = CalendarEntityFeature.CREATE_EVENT
    _attr_events: list[CalendarEvent]
    event = None

    def initial(self, device: Device) -> dict[str, Any]:
        return {"events": []}

    async def async_create_event(self, **kwargs: Any) -> None:
        event = CalendarEvent(kwargs["dtstart"], kwargs["dtend"], kwargs["summary"])
        await self.obey(events=[*self._attr_events, event])

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        return [e for e in self._attr_events if start_date <= e.start_datetime_local < end_date]


class Person(Simulated):
    """Someone who is home or away."""

    def initial(self, device: Device) -> dict[str, Any]:
        return {"state": device.state}
