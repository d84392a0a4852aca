"""Plan a turn in a worker thread, on the current home. Nothing here executes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from homeassistant.core import Context, HomeAssistant

from .bundled.tacit_core.dialogue.state import DialogueState, Moment
from .bundled.tacit_core.entities import Home
from .bundled.tacit_core.frames import ABOUT_A_TARGET, Frame
from .bundled.tacit_core.locale import READ
from .bundled.tacit_core.turn import Turn
from .lookups import async_look_up, needed_domains
from .snapshot import async_clock, async_is_alone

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

    async def async_turn(self, text: str, exact: Frame | None = None) -> Turn:
        """Plan for a sentence. `exact` is a template's reading of it."""
        agent, run = self.runtime.agent, self.hass.async_add_executor_job
        home, moment = await self.async_surroundings()

        def plan_or_ask() -> Turn | set[str]:  # one trip to the worker, unless it lacks something
            clauses = agent.read(text, agent.context_of(home, moment).survey)
            needs, subject = [*clauses, *filter(None, [exact])], self.dialogue.subject
            if subject and subject.clause and clauses[0].act in ABOUT_A_TARGET:
                needs.append(subject.clause)  # "and the other list?"
            return needed_domains(needs) or agent.hear(text, home, moment, exact, clauses=clauses)

        if isinstance(found := await run(plan_or_ask), Turn):
            return found
        fuller = await async_look_up(self.hass, home, found, self.context)
        return await run(agent.hear, text, fuller, moment, exact)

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
            runtime.schedule.waiting(settable()),
            runtime.learning.notebook,
            user_id,
            runtime.schedule.cancelled(settable()),
            async_is_alone(hass, user_id),
            runtime.executor.unreported(),
            language=self.language,
        )
