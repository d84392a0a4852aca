"""Recent turns: list them, clear them, and make a case for `script/accept` of one."""

from dataclasses import replace
from typing import Any

import probatio

from ..bundled.tacit_core.errors import SpokenError
from ..bundled.tacit_core.messages import say
from ..recent import MOST_TURNS, PastTurn
from .cases import case_text
from .commands import Caller, Fields, command
from .teaching import read_steps


def find_turn(caller: Caller, turn_id: str) -> PastTurn:
    """Return a turn that the caller may see, and whose words make sense on their own."""
    if turn := next((t for t in _visible(caller) if t.id == turn_id and t.home), None):
        return turn
    raise SpokenError(say("gone"))


def _visible(caller: Caller) -> list[PastTurn]:
    return [turn for turn in caller.runtime.recent if caller.may_see(turn.user_id)]


async def _async_list(caller: Caller, _: Fields) -> dict[str, Any]:
    people = await caller.async_names()
    turns = [
        {
            "id": turn.id,
            "time": turn.time.isoformat(),
            "person": people.get(turn.user_id),
            "area": turn.area,
            "heard": turn.heard,
            "reply": turn.reply,
            "result": turn.result,
            "done": list(map(caller.phrase, turn.done)),
            "failed": list(map(caller.phrase, turn.failed)),
            "stands_alone": turn.home is not None,
        }
        for turn in _visible(caller)
    ]
    return {"turns": turns, "most": MOST_TURNS}


async def _async_clear(caller: Caller, _: Fields) -> dict[str, Any]:
    caller.runtime.recent.async_forget(_visible(caller))
    return {}


async def _async_case(caller: Caller, fields: Fields) -> dict[str, Any]:
    """Return a case that wants what some commands do. With none, it wants nothing to change."""
    past, agent, text = find_turn(caller, fields["turn"]), caller.runtime.agent, fields["commands"]
    _, moment = await caller.planning(past.area).async_surroundings()

    def case() -> str:
        assert past.home is not None
        context = agent.context_of(past.home, replace(moment, unreported={}))
        picks = read_steps(agent, text, context) if text.strip() else []
        return case_text(past, context.survey, picks)

    return {"yaml": await caller.hass.async_add_executor_job(case)}


_CASE = {probatio.Required("turn"): str, probatio.Optional("commands", default=""): str}
COMMANDS = (
    command("turns/list", _async_list),
    command("turns/clear", _async_clear),
    command("turns/case", _async_case, _CASE, admin=True),  # it holds the whole home
)
