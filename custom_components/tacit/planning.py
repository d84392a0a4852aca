"""Plan a turn in a worker thread, on the current home. Nothing here executes it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from homeassistant.core import Context, HomeAssistant

from .bundled.tacit_core.dialogue.state import DialogueState, Moment
from .bundled.tacit_core.entities import Home
from .bundled.tacit_core.frames import Frame
from .bundled.tacit_core.locale import READ
from .bundled.tacit_core.plan.lookups import Lookups, lookups_for
from .bundled.tacit_core.turn import Turn
from .lookups import async_look_up
from .snapshot import async_clock, async_is_alone, async_own_players
from .voice import async_voice

if TYPE_CHECKING:
    from . import Runtime


@dataclass(frozen=True)
class Planning:
    """Who is speaking, in which area, and what their earlier turns left."""

    hass: HomeAssistant
    runtime: "Runtime"
    context: Context
    area: str | None
    dialogue: DialogueState
    language: str = READ
    device_id: str | None = None

    async def async_turn(self, text: str, exact: Frame | None = None) -> Turn:
        """Plan for a sentence. `exact` is a template's reading of it."""
        agent, run = self.runtime.agent, self.hass.async_add_executor_job
        home, moment = await self.async_surroundings()

        def plan_or_ask() -> Turn | Lookups:  # one trip to the worker, unless it lacks something
            context = agent.context_of(home, moment)
            clauses = agent.read(text, context)
            needs = lookups_for([*clauses, *filter(None, [exact])], context)
            return needs or agent.hear(text, home, moment, exact, clauses=clauses)

        if isinstance(found := await run(plan_or_ask), Turn):
            return found
        fuller = await async_look_up(self.hass, home, found, self.context)
        voice = await async_voice(self.hass, self.device_id, self.context) if found.voice else None
        return await run(agent.hear, text, fuller, replace(moment, voice=voice), exact)

    async def async_surroundings(self) -> tuple[Home, Moment]:
        """Return the home as the speaker may see it, and the moment."""
        hass, runtime, user_id = self.hass, self.runtime, self.context.user_id
        user = await hass.auth.async_get_user(user_id) if user_id else None
        home = await runtime.index.async_home(user)

        def settable() -> Iterator[str]:
            return (d.entity_id for d in home.devices if d.exposed and d.permitted)

        return home, Moment(
            async_clock(hass),
            self.area,
            self.dialogue,
            runtime.schedule.waiting(settable(), user_id),
            runtime.learning.notebook,
            user_id,
            runtime.schedule.cancelled(settable(), user_id),
            async_is_alone(hass, user_id),
            runtime.executor.unreported(),
            language=self.language,
            own_players=async_own_players(hass, self.device_id),
        )
