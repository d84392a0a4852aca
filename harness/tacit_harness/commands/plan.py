"""Show the plan for a sentence, without acting."""

import argparse
import json
from datetime import datetime
from pathlib import Path

from tacit_core.calibration import Caution
from tacit_core.estimator.runtime import Model
from tacit_core.home.actions import Action
from tacit_core.home.agent import Agent
from tacit_core.home.circumstances import Moment
from tacit_core.home.turn import Turn
from tacit_core.language.times import Clock
from tacit_core.planner import Step

from ..homefile import EXAMPLE, find_area, read_home
from .options import add_agent_options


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
    add_agent_options(parser)


def run(options: argparse.Namespace) -> None:
    """Plan and print."""
    home = read_home(options.home)
    area = None if options.room is None else find_area(home, options.room)
    now = datetime.now().astimezone()
    if options.hour is not None:
        now = now.replace(hour=options.hour, minute=0, second=0)
    agent = Agent(Model.load(options.model), Caution(options.caution))
    turn = agent.hear(options.sentence, home, Moment(Clock(now), area))
    if options.json:
        print(json.dumps(_as_json(turn), indent=2))
    else:
        print(_as_text(turn))


def _as_json(turn: Turn) -> dict[str, object]:
    def described(action: Action) -> dict[str, object]:
        device = action.device
        return {
            "entity_id": device.entity_id,
            "description": turn.voice.step(action),
            "calls": [
                {"service": f"{device.domain}.{call.service}", "data": call.data}
                for call in action.calls
            ],
        }

    def record(step: Step[Action]) -> dict[str, object]:
        return described(step.action) | {"score": round(step.score, 3)}

    question = turn.question
    return {
        "actions": [record(step) for step in turn.steps],
        "question": question.text if question else None,
        "options": [record(step) for step in question.steps] if question else [],
        "scheduled": [described(x.action) | {"due": x.due.isoformat()} for x in turn.later],
        "reply": turn.reply(),
    }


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
    return f"{turn.voice.step(action)}  [{' '.join([action.device.entity_id, *data])}]"
