"""Balance CartPole-v1 at random, with BOXES, with a language model, or behind Tacit's gate."""

import argparse
from pathlib import Path
from typing import Any

from tacit_core.errors import TacitError

from .llm import add_llm_options, llm_config
from .values import add_players, agents, number

_OFFLINE = ("random", "boxes", "gated", "random-ask", "ungated")
_PROMPTED = ("language-1", "language-2", "language-3")
_MOST_PROMPT_BYTES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add_players(parser, ", ".join([*_OFFLINE, *_PROMPTED, "language"]), episodes=100)
    add = parser.add_argument
    add(
        "--trainings", type=number(int, 1, 99), default=9, metavar="N", help="of BOXES (default: 9)"
    )
    add(
        "--expert-steps",
        type=number(int, 10, 100_000),
        default=2500,
        metavar="N",
        help="that the estimator is trained on (default: 2500)",
    )
    add(
        "--epsilon",
        type=number(float, 0, 0.99),
        default=0.01,
        metavar="P",
        help="the share of the expert's pushes that may miss the threshold (default: 0.01)",
    )
    add("--prompt", type=Path, metavar="FILE", help="the system prompt of the agent `language`")
    add(
        "--history",
        type=number(int, 0, 500),
        default=15,
        metavar="N",
        help="pairs of state and push that a language agent sees (default: 15)",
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
            for name in ("episodes", "trainings", "expert_steps", "epsilon", "history")
        },
        "prompt": _read_prompt(options.prompt) if options.prompt else None,
        "llm": llm,
    }


def _read_prompt(path: Path) -> str:
    try:
        if path.stat().st_size > _MOST_PROMPT_BYTES:
            raise TacitError(f"{path} is larger than {_MOST_PROMPT_BYTES // 1000} kB.")
        with path.open(encoding="utf-8-sig") as file:
            prompt = file.read(_MOST_PROMPT_BYTES).strip()
    except OSError as error:
        raise TacitError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError:
        prompt = ""
    if not prompt or "\0" in prompt:
        raise TacitError(f"{path} is empty or not UTF-8. Save the prompt as plain UTF-8 text.")
    return prompt
