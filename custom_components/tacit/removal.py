"""Leave the lessons behind as an export when Tacit is removed."""

import logging

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import save_json
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError

from .bundled.tacit_core.locale import replies
from .bundled.tacit_core.messages import say
from .const import DOMAIN
from .learning import STORAGE_KEY, Learning
from .notifying import async_notify

_LOGGER = logging.getLogger(__name__)


async def async_retire_lessons(hass: HomeAssistant) -> None:
    """Delete the stored lessons only once their export is written, and say where they are."""
    await hass.async_add_executor_job(replies, hass.config.language)
    learning = Learning(hass)
    await learning.async_load()
    path = hass.config.path(f"{DOMAIN}_lessons_{dt_util.now():%Y-%m-%d_%H%M%S}.json")
    if learning.unreadable or (learning.lessons and not await _async_write(hass, learning, path)):
        stored = hass.config.path(".storage", STORAGE_KEY)
        async_notify(hass, say("title_removed"), say("lessons_left"), [stored])
        return
    await learning.async_remove()
    if learning.lessons:
        async_notify(hass, say("title_removed"), say("lessons_exported"), [path])


async def _async_write(hass: HomeAssistant, learning: Learning, path: str) -> bool:
    export = learning.export()
    try:
        await hass.async_add_executor_job(
            lambda: save_json(path, export, private=True, atomic_writes=True)
        )
    except WriteError as error:
        _LOGGER.error("Cannot write %s: %s", path, error)
        return False
    return True
