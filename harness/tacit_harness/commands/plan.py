"""Show the plan for a sentence, without acting."""

import argparse
import json
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

from tacit_core.agent import Agent
from tacit_core.calibration import Caution
from tacit_core.capabilities.actions import Action
from tacit_core.dialogue.state import Moment
from tacit_core.errors import TacitError
from tacit_core.frames import Clock
from tacit_core.locale import READ
from tacit_core.model.runtime import Model
from tacit_core.outline import outline
from tacit_core.plan.suggestions.consultation import consultation
from tacit_core.turn import Turn

from ..extras import require
from ..homefile import EXAMPLE, find_area, read_home
from ..language.chat import Chat
from .benchmarks.llm import add_llm_options, llm_config
from .options import add_agent_options, language


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("sentence", metavar="SENTENCE")
    parser.add_argument(
        "--home", type=Path, default=EXAMPLE, metavar="FILE", help="default: an example home"
    )
    parser.add_argument("--room", metavar="NAME", help="where the sentence is said")
    parser.add_argument(
        "--hour", type=int, choices=range(24), metavar="0-23", help="local hour (default: now)"
    )
    parser.add_argument(
        "--language", type=language, default=READ, metavar="CODE", help="default: en"
    )
    add_agent_options(parser)
    add_llm_options(parser, cache="")


def run(options: argparse.Namespace) -> None:
    """Plan and print."""
    if llm := llm_config(options):
        require("harness" if llm["url"] else "transformers")
    home = read_home(options.home)
    area = None if options.room is None else find_area(home, options.room)
    now = datetime.now().astimezone()
    if options.hour is not None:
        now = now.replace(hour=options.hour, minute=0, second=0)
    agent = Agent(Model.load(options.model, lean=True), Caution(options.caution))
    turn = agent.hear(options.sentence, home, Moment(Clock(now), area, language=options.language))
    if llm:
        turn = _with_suggestions(turn, llm)
    if options.json:
        print(json.dumps(outline(turn), indent=2))
    else:
        print(_as_text(turn))


def _with_suggestions(turn: Turn, llm: dict[str, Any]) -> Turn:
    """Consult a language model as a home would, and keep the local turn if it fails."""
    if (asking := consultation(turn, turn.context)) is None:
        return turn
    try:
        return turn.instead(asking.conclude(Chat(llm, 0).say(asking.prompt)))
    except TacitError as error:
        print(f"tacit: {error} This is the local answer.", file=sys.stderr)
        return turn


def _as_text(turn: Turn) -> str:
    asked = turn.question.steps if turn.question else ()
    marked = [*enumerate(turn.steps, 1), *(("?", step) for step in asked)]
    lines = [
        f"{mark:>2}  {step.score:5.2f}  {_describe(turn, step.action)}" for mark, step in marked
    ]
    if lines and (thresholds := turn.thresholds):
        lines.insert(
            0, f"      PMI  (offers from {thresholds.lower:.2f}, acts above {thresholds.upper:.2f})"
        )
    return "\n".join([*lines, f"Tacit would say: {turn.reply()}"])


def _describe(turn: Turn, action: Action) -> str:
    data = [f"{key}={value}" for call in action.calls for key, value in call.data.items()]
    return f"{turn.renderer.format_field(action)}  [{' '.join([action.device.entity_id, *data])}]"
