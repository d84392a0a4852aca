"""Balance CartPole-v1 at random, with BOXES, with a language model, or behind Tacit's gate."""

import argparse
from functools import partial
from pathlib import Path
from typing import Any

from tacit_core.errors import TacitError

from ...files import read_file
from .llm import add_llm_options, llm_config
from .values import add_number, add_players, agents, number, unique

_OFFLINE = ("random", "boxes", "gated", "random-ask", "ungated")
_PROMPTED = ("language-1", "language-2", "language-3")
_MOST_PROMPT_BYTES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add_players(parser, ", ".join([*_OFFLINE, *_PROMPTED, "language"]), episodes=100)
    add = partial(add_number, parser)
    add("--trainings", 20, (1, 99), "of BOXES and of the estimator, which share the episodes")
    add("--expert-steps", 2500, (10, 100_000), "that the estimator is trained on")
    parser.add_argument(
        "--epsilon",
        nargs="+",
        type=number(float, 0, 0.99),
        default=[0.01],
        metavar="X",
        help="the share of the expert's pushes that may miss the threshold (default: 0.01)",
    )
    add("--history", 15, (0, 500), "pairs of state and reply that a language agent sees")
    parser.add_argument(
        "--prompt", type=Path, metavar="FILE", help="the system prompt of the agent `language`"
    )
    add_llm_options(parser)


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config."""
    llm = llm_config(options)
    speaking = ("language",) if options.prompt else _PROMPTED if llm else ()
    return {
        "agents": agents(options.agent or [*_OFFLINE, *speaking]),
        **{
            name: getattr(options, name)
            for name in ("episodes", "trainings", "expert_steps", "history")
        },
        "epsilon": unique(options.epsilon),
        "prompt": _read_prompt(options.prompt) if options.prompt else None,
        "llm": llm,
    }


def _read_prompt(path: Path) -> str:
    try:
        text = read_file(path, _MOST_PROMPT_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError:
        text = ""
    prompt = "\n".join(text.strip().splitlines())
    if not prompt or "\0" in prompt:
        raise TacitError(f"{path} is empty or not UTF-8. Save the prompt as plain UTF-8 text.")
    return prompt
