"""Open the model and encode the home in the background, so that no turn and no start waits."""

import logging
from collections.abc import Iterator, Sequence
from itertools import batched

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.agent import Agent
from .bundled.tacit_core.entities import Daypart
from .bundled.tacit_core.errors import ModelError
from .bundled.tacit_core.learning.lessons import Lesson, Notebook
from .bundled.tacit_core.learning.similarity import read_ahead
from .bundled.tacit_core.locale import READ, read_as
from .index import HomeIndex
from .pipelines import async_spoken_languages
from .screening import async_needs_matcher

_LOGGER = logging.getLogger(__name__)
_READ_AT_ONCE = 20  # lessons
_SETTLING = 5  # seconds; changes to the registries come in bursts


@callback
def async_index_home(hass: HomeAssistant, entry: ConfigEntry, agent: Agent) -> HomeIndex:
    """Return an index that follows the home and keeps the agent ready, until an unload."""
    index = HomeIndex(hass)
    warmer = _Warmer(hass, entry, agent, index)
    entry.async_on_unload(index.async_listen(warmer.soon))
    entry.async_on_unload(async_at_started(hass, warmer.start))
    entry.async_on_unload(warmer.stop)
    return index


async def async_read_ahead(hass: HomeAssistant, agent: Agent, lessons: Sequence[Lesson]) -> None:
    """Encode the wordings of some lessons, with each model that will compare a goal with them."""
    worded_in, run = Notebook(tuple(lessons)).language, hass.async_add_executor_job
    spoken = map(read_as, async_spoken_languages(hass) if lessons else ())
    for language in {worded_in or READ if own == READ else own for own in spoken}:
        model = await run(agent.readers.of, language)
        for batch in batched(lessons, _READ_AT_ONCE, strict=False):
            await run(read_ahead, model, batch)


class _Warmer:
    """Runs one pass at a time, in pieces short enough to be dropped at an unload."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, agent: Agent, index: HomeIndex
    ) -> None:
        self._hass, self._entry, self._agent, self._index = hass, entry, agent, index
        self._is_idle = self._is_wanted = False
        self._stop_timer: CALLBACK_TYPE = lambda: None

    @callback
    def start(self, _: object) -> None:
        self._entry.async_create_background_task(self._hass, self._async_warm(), "tacit home")

    @callback
    def soon(self) -> None:
        self._is_wanted = True
        if self._is_idle:
            self._is_idle = False
            job = HassJob(self.start, cancel_on_shutdown=True)
            self._stop_timer = async_call_later(self._hass, _SETTLING, job)

    @callback
    def stop(self) -> None:
        self._is_idle = False
        self._stop_timer()

    async def _async_warm(self) -> None:
        hass = self._hass
        home = await self._index.async_home()
        self._is_wanted = False
        daypart, spoken = Daypart.at(dt_util.now().hour), async_spoken_languages(hass)
        pieces: Iterator[bool] = self._agent.prepare(home, daypart, spoken)
        try:
            while await hass.async_add_executor_job(next, pieces, False):
                pass
        except ModelError as error:
            if "bundle" not in vars(self._agent.model):  # set-up reports it, now the start is over
                hass.config_entries.async_schedule_reload(self._entry.entry_id)
                return
            _LOGGER.error("Download Tacit again: %s", error)  # set-up opens only the first model
        for language in spoken:
            await async_needs_matcher(hass, "", language)  # which reads the templates
        self._is_idle = True
        if self._is_wanted:
            self.soon()
