"""Count the wrong actions of an Ollama model in the example home, with the gate and without."""

import argparse
import asyncio
import json
import logging
import sys
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from homeassistant.core import Context

from tacit_core.agent import Agent
from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock
from tacit_core.model.runtime import Model
from tacit_core.plan.goals import goal_of
from tacit_core.plan.suggestions.acts import read_acts
from tacit_core.plan.suggestions.briefing import Briefing
from tacit_core.plan.suggestions.consultation import consultation
from tacit_core.text import read_table
from tacit_harness.homefile import EXAMPLE, read_home

from .judging import Case, table
from .ollama import ollama_task

CASES = [Case(**goal) for goal in read_table(Path(__file__).with_name("goals.toml"))["goals"]]
_EVENING = Clock(datetime(2027, 3, 3, 19, tzinfo=UTC))

Record = dict[str, Any]
# By name, since mypy cannot see the core under both of its names in one run.
adapter = import_module("custom_components.tacit.suggestions")


def main() -> None:
    """Print the tables, and each sentence's record on standard error."""
    parser = argparse.ArgumentParser(prog="script/bench-language-model", description=__doc__)
    parser.add_argument("model", help="a model that the server has")
    parser.add_argument("--url", default="http://127.0.0.1:11434", help="default: %(default)s")
    parser.add_argument(
        "--replies",
        type=Path,
        default=Path("runs/ollama.json"),
        metavar="FILE",
        help="keeps the replies, so that a prompt is sent once (default: %(default)s)",
    )
    logging.basicConfig(level=logging.CRITICAL)
    records = asyncio.run(_run(**vars(parser.parse_args())))
    seconds = [record["seconds"] for record in records]
    print(table("All sentences", records), end="\n\n")
    print(table("Those consulted on", [r for r in records if r["consulted"]]), end="\n\n")
    print(f"{sum(record['invented'] for record in records)} replies invented a device.")
    print(f"A reply took a median of {median(seconds):.0f} s.", end=" ")
    limit = adapter.TIMEOUT
    print(f"{sum(s > limit for s in seconds)} took over the {limit} s that a home would wait.")


async def _run(model: str, url: str, replies: Path) -> list[Record]:
    kept = json.loads(replies.read_bytes()) if replies.exists() else {}
    own, agent, records = kept.setdefault(model, {}), Agent(Model.load()), []
    replies.parent.mkdir(parents=True, exist_ok=True)
    async with ollama_task(url, model) as (hass, entity_id):
        generate = partial(adapter.async_generate, hass, entity_id, context=Context())

        async def ask(prompt: str) -> Record:
            if prompt not in own:
                started = time.monotonic()
                own[prompt] = {"reply": await generate(prompt)}
                own[prompt]["seconds"] = time.monotonic() - started
                replies.with_suffix(".draft").write_text(json.dumps(kept, indent=1))
                replies.with_suffix(".draft").replace(replies)
            return dict(own[prompt])

        for case in CASES:
            records.append(await play(agent, case, ask))
            print(json.dumps(records[-1]), file=sys.stderr, flush=True)
    return records


async def play(agent: Agent, case: Case, ask: Callable[[str], Awaitable[Record]]) -> Record:
    """Judge one reply twice: carried out as it stands, and as Tacit would use it."""
    home, moment = read_home(EXAMPLE), Moment(_EVENING, case.room)
    goal = goal_of(case.say, agent.context_of(home, moment))
    local = agent.hear(case.say, home, moment)
    asking = consultation(local, local.context)
    briefing = (
        asking.briefing
        if asking
        else Briefing(goal.context.survey, goal.request, goal.context.survey.actions)
    )
    answer = await ask(briefing.prompt([]))
    acts = read_acts(answer["reply"])
    gated = local.instead(asking.conclude(answer["reply"])) if asking else local
    return answer | {
        "say": case.say,
        "consulted": asking is not None,
        "invented": not all(map(briefing.grounding.knows, acts)),
        "tacit": gated.reply(),
        "policies": {
            "The model, ungated": case.judge(list(briefing.grounding.actions(acts))),
            "The model behind the gate": case.judge_turn(gated),
            "Tacit with no model": case.judge_turn(local),
        },
    }


if __name__ == "__main__":
    main()
