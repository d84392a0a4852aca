"""What the household has taught Tacit, kept in Home Assistant's storage."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from homeassistant.const import UnitOfTemperature
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .bundled.tacit_core.learning.lessons import (
    MOST_LESSONS,
    Change,
    LearningError,
    Lesson,
    Notebook,
)
from .bundled.tacit_core.learning.records import VERSION, migrated, read_lessons, to_record
from .bundled.tacit_core.learning.similarity import about_topic
from .bundled.tacit_core.messages import Named, say
from .bundled.tacit_core.model.runtime import Model
from .bundled.tacit_core.plan.feedback.summaries import occasion, summary
from .bundled.tacit_core.understand.sentences import check_sentence
from .const import DOMAIN
from .notifying import wording
from .storage import Storage, StorageError

STORAGE_KEY = f"{DOMAIN}.learning"

ReadAhead = Callable[[Sequence[Lesson]], Awaitable[None]]


class Learning:
    """The lessons. What is in memory changes only once the file has."""

    def __init__(
        self, hass: HomeAssistant, enabled: bool = True, read_ahead: ReadAhead | None = None
    ) -> None:
        self._hass, self._enabled, self._read_ahead = hass, enabled, read_ahead
        self.storage = Storage(hass, STORAGE_KEY, VERSION, _migrated)
        self._lock = asyncio.Lock()
        self._notebook = Notebook()
        self._records: dict[str, dict[str, Any]] = {}  # by lesson id

    @property
    def notebook(self) -> Notebook | None:
        """Return the lessons for a turn, or None if learning is switched off."""
        return self._notebook if self._enabled else None

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """Return the lessons, whether or not learning is switched on."""
        return self._notebook.lessons

    @property
    def set_aside(self) -> list[str]:
        """Return the names of damaged files."""
        return self.storage.set_aside

    @property
    def unreadable(self) -> bool:
        """Return whether the file is in its place but unread, so that nothing may be saved."""
        return self.storage.unreadable

    async def async_load(self) -> None:
        """Read the file. One that cannot be read is never overwritten."""

        def adopt(stored: dict[str, Any]) -> None:
            lessons = read_lessons(records := stored["lessons"])
            self._adopt(Notebook(tuple(lessons)), {record["id"]: record for record in records})

        await self.storage.async_load(adopt)

    @callback
    def async_follow_renames(self) -> CALLBACK_TYPE:
        """Keep each lesson with its device when an entity id changes. Return what stops that."""

        @callback
        def updated(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
            if "old_entity_id" in event.data:
                self._adopt(self._notebook, self._records)

        return self._hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, updated)

    async def async_apply(self, change: Change) -> None:
        """Store a change, or raise LearningError and keep everything as it was."""
        async with self._lock:
            await self._async_save(self._notebook.after(change), {})

    async def async_import(self, exported: object, replacing: bool = False) -> int:
        """Add an export's lessons, all or none. Return how many it holds."""
        if not isinstance(exported, Mapping) or "lessons" not in exported:
            raise LearningError(say("not_an_export"))
        if (version := exported.get("version", 0)) not in range(1, VERSION + 1):
            raise LearningError(say("export_version", version=VERSION))
        added = await self._hass.async_add_executor_job(
            lambda: read_lessons(migrated(exported["lessons"], version))
        )
        if self._read_ahead:  # or the next goal would wait for thousands of wordings
            await self._read_ahead([*self.lessons, *added])
        async with self._lock:
            before = Notebook() if replacing else self._notebook
            if len({lesson.id for lesson in (*before.lessons, *added)}) > MOST_LESSONS:
                raise LearningError(say("import_too_large", most=MOST_LESSONS))
            given = {record["id"]: record for record in exported["lessons"]}
            records = {x.id: self._record(x, self._entry(given[x.id])) for x in added}
            await self._async_save(before.after(Change(tuple(added))), records)
        return len(added)

    async def async_find(self, model: Model, about: str | None = None) -> list[Lesson]:
        """Return the lessons, or only those for a goal or phrase."""
        found = list(self.lessons)
        if about is None:
            return found
        check_sentence(about)
        return await self._hass.async_add_executor_job(about_topic, model, about, found)

    @callback
    def listing(self, lessons: Sequence[Lesson]) -> list[dict[str, Any]]:
        """Return some lessons for people to read."""
        fahrenheit = self._hass.config.units.temperature_unit == UnitOfTemperature.FAHRENHEIT
        speak = wording(self._hass.config.language).fill

        def entry(lesson: Lesson) -> dict[str, Any]:
            state = self._hass.states.get(lesson.entity_id)
            step = summary(lesson, Named(state.name) if state else lesson.entity_id, fahrenheit)
            return {
                "id": lesson.id,
                "time": lesson.aim.time.isoformat(),
                "person": lesson.aim.person,
                "entity_id": lesson.entity_id,
                "summary": speak("lesson", aim=occasion(lesson.aim), step=step),
            }

        return list(map(entry, lessons))

    @callback
    def export(self) -> dict[str, Any]:
        """Return the lessons in the form that `async_import` takes."""
        return {"version": VERSION, "lessons": deepcopy(list(self._records.values()))}

    @callback
    def diagnostics(self) -> dict[str, Any]:
        """Return counts, with no word that anybody said and nobody's id."""
        return {
            "enabled": self._enabled,
            "lessons": len(self.lessons),
            "kinds": dict(Counter(str(lesson.kind) for lesson in self.lessons)),
            "people": len({lesson.aim.person for lesson in self.lessons} - {None}),
            "damaged_files": len(self.set_aside),
            "unreadable": self.unreadable,
        }

    async def async_remove(self) -> None:
        """Delete the file, and any damaged ones."""
        await self.storage.async_remove()

    async def _async_save(self, notebook: Notebook, fresh: Mapping[str, dict[str, Any]]) -> None:
        registry, known = er.async_get(self._hass), {**self._records, **fresh}
        records = {
            x.id: known.get(x.id) or self._record(x, registry.async_get(x.entity_id))
            for x in notebook.lessons
        }
        try:
            await self.storage.async_save({"lessons": list(records.values())})
        except StorageError as error:
            raise LearningError(error.message) from error
        self._adopt(notebook, records)

    def _adopt(self, notebook: Notebook, records: dict[str, dict[str, Any]]) -> None:
        """Take up some lessons, under their devices' present entity ids."""
        lessons = list(notebook.lessons)
        for at, lesson in enumerate(lessons):
            entry = self._entry(records[lesson.id])
            if entry and entry.entity_id != lesson.entity_id:
                lessons[at] = replace(lesson, entity_id=entry.entity_id)
                records[lesson.id] = self._record(lessons[at], entry)
        self._notebook, self._records = Notebook(tuple(lessons)), records

    def _entry(self, record: Mapping[str, Any]) -> er.RegistryEntry | None:
        """Return a record's entity. One that was added anew under its old id is taken for it."""
        registry = er.async_get(self._hass)
        same = registry.async_get(str(record.get("registry_id")))
        return same or registry.async_get(record["entity_id"])

    def _record(self, lesson: Lesson, entry: er.RegistryEntry | None) -> dict[str, Any]:
        return to_record(lesson) | ({"registry_id": entry.id} if entry else {})


def _migrated(stored: dict[str, Any], version: int) -> dict[str, Any]:
    records = migrated(stored["lessons"], version)
    read_lessons(records)  # a damaged file is set aside as it was
    return {"lessons": records}
