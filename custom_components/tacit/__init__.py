"""Tacit: a conversation agent that turns goals into device actions, locally."""

from dataclasses import dataclass, field
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from .bundled.tacit_core.agent import Agent
from .bundled.tacit_core.calibration import Caution
from .bundled.tacit_core.learning.lessons import Change
from .bundled.tacit_core.locale import replies
from .const import CONF_CAUTION, CONF_CONFIRM, CONF_LANGUAGE_MODEL, CONF_LEARNING, DOMAIN
from .due_goals import async_pursue
from .entity import async_follow_title
from .executor import Executor
from .index import HomeIndex
from .learning import Learning
from .model import async_load_model
from .notices import async_clear_notices, async_report_lessons
from .panel import async_setup_panel, async_show_panel
from .recent import RecentTurns
from .removal import async_retire_lessons
from .schedule import Schedule
from .services import async_setup_services
from .voice import PURSUE, Pursuer
from .warming import async_index_home, async_read_ahead

PLATFORMS = [Platform.CALENDAR, Platform.CONVERSATION]
CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)


@dataclass(frozen=True)
class Runtime:
    """What a loaded entry holds."""

    agent: Agent
    executor: Executor
    schedule: Schedule
    learning: Learning
    index: HomeIndex
    recent: RecentTurns
    language_model: str | None = None  # an ai_task entity
    undoable: dict[str, Change] = field(default_factory=dict)  # in the panel, by user id


type TacitConfigEntry = ConfigEntry[Runtime]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, and the panel's files and commands."""
    async_setup_services(hass)
    await async_setup_panel(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> bool:
    """Load the model and the schedule, and add the entities and the panel."""
    model = await async_load_model(hass, entry)
    await hass.async_add_executor_job(replies, hass.config.language)  # notifications are in it
    caution = Caution(entry.options.get(CONF_CAUTION, Caution.BALANCED))
    executor = Executor(hass)
    schedule = Schedule(hass, executor)
    await schedule.async_load()
    entry.async_on_unload(async_at_started(hass, schedule.async_start))
    entry.async_on_unload(schedule.async_stop)
    agent = Agent(model, caution, entry.options.get(CONF_CONFIRM, False))
    read_ahead = partial(async_read_ahead, hass, agent)
    learning = Learning(hass, entry.options.get(CONF_LEARNING, True), read_ahead)
    await learning.async_load()
    async_report_lessons(hass, learning)
    entry.async_on_unload(learning.async_follow_renames())
    entry.async_on_unload(learning.storage.async_close)

    async def read_lessons(hass: HomeAssistant) -> None:
        entry.async_create_background_task(hass, read_ahead(learning.lessons), "tacit lessons")

    entry.async_on_unload(async_at_started(hass, read_lessons))
    entry.runtime_data = Runtime(
        agent,
        executor,
        schedule,
        learning,
        async_index_home(hass, entry, agent),
        RecentTurns(hass),
        entry.options.get(CONF_LANGUAGE_MODEL),
    )
    pursue: Pursuer = partial(async_pursue, hass, entry.runtime_data)
    hass.data[PURSUE] = pursue
    entry.async_on_unload(partial(_forget, hass))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.async_on_unload(async_follow_title(hass, entry))
    await async_show_panel(hass, entry)
    return True


def _forget(hass: HomeAssistant) -> None:
    del hass.data[PURSUE]


async def async_unload_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> bool:
    """Remove the entities."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: TacitConfigEntry) -> None:
    """End what is running for a time, drop the schedule, export the lessons, and clear notices."""
    async_clear_notices(hass)
    await Schedule(hass, Executor(hass)).async_remove()
    await async_retire_lessons(hass)
