"""Say VirtualHome's titles to the whole agent, as a person in the flat would."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from tacit_core.agent import Agent
from tacit_core.capabilities.actions import Action
from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock
from tacit_core.model.runtime import Model
from tacit_core.turn import Turn

from ..transcript import Transcript
from .virtualhome import Script

# What became of a device that a plan switches, and a step that the plan lacks.
DONE, OFFERED, MISSED, EXTRA = "done", "offered", "missed", "extra"
_NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)


def hear_task(
    model: Model, scripts: Sequence[Script], transcript: Transcript
) -> dict[str, dict[str, float]]:
    """Return, for each name of a device, the share of a task's plans with each outcome."""
    agent, counts = Agent(model), defaultdict[str, Counter[str]](Counter)
    for script in scripts:
        turn = agent.hear(script.title, script.home(), Moment(Clock(_NOON), script.room))
        transcript.add(f"the whole agent, in {script.room or 'no room'}", turn.reply())
        for name, outcome in outcomes(script.wanted(), turn.actions, _offers(turn)):
            counts[name][outcome] += 1
    return {
        name: {outcome: count / len(scripts) for outcome, count in own.items()}
        for name, own in counts.items()
    }


def outcomes(
    wanted: dict[str, bool], done: Iterable[Action], offered: Iterable[Action]
) -> list[tuple[str, str]]:
    """Return what became of each wanted device, and the devices that were moved in another way."""
    moved, asked = ({(a.device.name, a.increases) for a in own} for own in (done, offered))
    fates = [
        (move[0], DONE if move in moved else OFFERED if move in asked else MISSED)
        for move in wanted.items()
    ]
    extras = sorted({name for name, _ in moved - wanted.items()})
    return [*fates, *((name, EXTRA) for name in extras)]


def _offers(turn: Turn) -> list[Action]:
    return [step.action for step in turn.question.steps] if turn.question else []
