"""A file in Home Assistant's storage that says when it was not written."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.errors import SpokenError, TacitError
from .bundled.tacit_core.messages import say

_LOGGER = logging.getLogger(__name__)

_DAMAGE = (TacitError, LookupError, TypeError, ValueError, NotImplementedError, AttributeError)


class StorageError(SpokenError):
    """Something was not saved, and the file is as it was."""


Migration = Callable[[dict[str, Any], int], dict[str, Any]]  # from a version to the present one


class _MigratingStore(Store[dict[str, Any]]):
    migrate: Migration

    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: dict[str, Any]
    ) -> dict[str, Any]:
        return await self.hass.async_add_executor_job(self.migrate, old_data, old_major_version)


class Storage:
    """Writes all or nothing, and never over a file that it could not read."""

    def __init__(self, hass: HomeAssistant, key: str, version: int, migrate: Migration) -> None:
        self._hass = hass
        self._store = _MigratingStore(
            hass, version, key, private=True, atomic_writes=True, serialize_in_event_loop=False
        )
        self._store.migrate = migrate
        self._path = Path(self._store.path)
        self._lock = asyncio.Lock()
        self._closed = False
        self.has_failed = False  # to load. Of a file that is not JSON, Home Assistant tells
        self.set_aside: list[str] = []  # the names of damaged files
        self.struck: set[str] = set()  # keys that are gone, though the file still has them
        self.unreadable = False  # the file is still in its place, so nothing may be saved

    async def async_load(self, adopt: Callable[[dict[str, Any]], None]) -> None:
        """Hand what is stored, if anything, to `adopt`. A file that it refuses is set aside."""
        try:
            if (stored := await self._store.async_load()) is not None:
                adopt(stored)
            elif await self._hass.async_add_executor_job(self._path.exists):
                raise ValueError("it is empty")  # the store takes {} for no file at all
        except _DAMAGE as error:
            _LOGGER.error("%s is damaged: %s", self._path, type(error).__name__)
            self.has_failed = True
            await self._hass.async_add_executor_job(self._set_aside)
        except (HomeAssistantError, OSError) as error:  # such as a file from a newer release
            _LOGGER.error("Cannot read %s: %s", self._path, error)
            self.has_failed = self.unreadable = True
        beside = await self._hass.async_add_executor_job(self._beside)
        self.set_aside = [path.name for path in beside if ".corrupt." in path.name]
        self.struck = {path.suffix[1:] for path in beside if ".struck." in path.name}

    async def async_save(self, data: dict[str, Any]) -> None:
        """Return once the data is on disk, or raise StorageError. It must not change meanwhile."""
        async with self._lock:
            if self.unreadable:
                raise StorageError(say("storage_unreadable", file=self._path.name))
            # While Home Assistant stops, its store only queues a write.
            if self._closed or self._hass.is_stopping:
                raise StorageError(say("storage_closed"))
            if not await self._async_write(data):
                raise StorageError(say("storage_unwritten", file=self._path.name))
            if self.struck:
                await self._hass.async_add_executor_job(self._delete, "struck")
                self.struck = set()

    async def async_strike(self, keys: Collection[str]) -> bool:
        """Mark some entries as gone, by an empty file each, which even a full disk takes."""

        def touch() -> bool:
            try:
                for key in keys:
                    self._path.with_name(f"{self._path.name}.struck.{key}").touch(0o600)
            except (OSError, ValueError):
                return False
            return True

        self.struck.update(keys)
        return await self._hass.async_add_executor_job(touch)

    async def async_close(self) -> None:
        """Finish any write and refuse later ones, which would undo those of the next entry."""
        self._closed = True
        async with self._lock:
            pass

    async def async_remove(self) -> None:
        """Delete the file, and any beside it."""
        await self._store.async_remove()
        await self._hass.async_add_executor_job(self._delete)

    async def _async_write(self, data: dict[str, Any]) -> bool:
        """Read back what was written, because the store logs a failure and raises nothing."""
        try:
            await self._store.async_save(data)
            found = await self._store.async_load()
            return await self._hass.async_add_executor_job(_is_same, found, data)
        except (HomeAssistantError, OSError, TypeError):
            _LOGGER.exception("Cannot write %s", self._path)
            return False

    def _set_aside(self) -> None:
        """Rename the file as Home Assistant renames one that is not JSON."""
        try:
            self._path.rename(f"{self._path}.corrupt.{dt_util.utcnow().isoformat()}")
        except OSError:
            self.unreadable = True

    def _beside(self, kind: str = "*") -> list[Path]:
        return sorted(self._path.parent.glob(f"{self._path.name}.{kind}.*"))

    def _delete(self, kind: str = "*") -> None:
        for path in self._beside(kind):
            with suppress(OSError):
                path.unlink()


def _is_same(found: object, data: object) -> bool:
    """Compare as JSON, in which a tuple comes back as a list."""
    return json_bytes(found) == json_bytes(data)
