"""Read the commands that are typed into the panel as what should happen."""

from collections.abc import Sequence

from ..bundled.tacit_core.agent import Agent
from ..bundled.tacit_core.entities import Device
from ..bundled.tacit_core.errors import DeclinedError
from ..bundled.tacit_core.frames import COMMANDS
from ..bundled.tacit_core.messages import say
from ..bundled.tacit_core.plan.feedback.targets import Pick, wanted_by
from ..bundled.tacit_core.render.renderer import Renderer
from ..bundled.tacit_core.resolve.context import Context
from ..bundled.tacit_core.resolve.marks import mended


def read_steps(agent: Agent, text: str, context: Context, it: Sequence[Device] = ()) -> list[Pick]:
    """Return each device with its step. A form cannot ask, so words with rivals are declined."""
    clauses = [mended(clause, context.catalogue) for clause in agent.read(text, context)]
    if any(clause.act not in COMMANDS for clause in clauses):
        raise DeclinedError(say("only_commands"))
    wanted = wanted_by(clauses, context, it)
    if rivals := next((options for options in wanted if options[1:]), None):
        speak = Renderer(context.survey, context.moment.clock.now, context.language).format_field
        names = [speak(tuple(device for device, _ in option)) for option in rivals]
        raise DeclinedError(say("name_one", options=names))
    return [pick for options in wanted for pick in options[0]]
