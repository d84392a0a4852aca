"""Measure the regret of LLF-UCB under several kinds of feedback."""

import argparse
from typing import Any

from .values import add_number, add_players, add_tasks, agents, number, unique

_TASKS = (
    "bitwise",
    "reward-only",
    "explanation",
    "suggestion",
    "demonstration",
    "unequal",
    "agnostic",
)
_AGENTS = ("random", "greedy", "thompson", "llf-ucb", "llf-ucb-squared")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add_tasks(parser, _TASKS)
    add_players(parser, ", ".join(_AGENTS), episodes=50)
    add_number(parser, "--rounds", 1000, (1, 1_000_000))
    add_number(parser, "--contexts", 1, (1, 16))
    add = parser.add_argument_group("sweeps, which run every combination of values").add_argument
    add(
        "--size",
        nargs="+",
        type=int,
        choices=[4, 16, 64, 256, 1024],
        default=[256],
        help="hypotheses (default: 256)",
    )
    add(
        "--noise",
        nargs="+",
        type=number(float, 0, 1),
        default=[0.0],
        metavar="P",
        help="the chance that feedback is about a random secret (default: 0)",
    )
    add(
        "--beta-scale",
        nargs="+",
        type=number(float, 0, 100),
        default=[0.0, 1.0],
        metavar="X",
        help="1 is the paper's beta (default: 0 1)",
    )


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config."""
    return {
        "revision": 2,  # in a log without one, `greedy` is what is now `thompson`
        "tasks": unique(options.task or _TASKS),
        "agents": agents(options.agent or _AGENTS),
        **{name: getattr(options, name) for name in ("episodes", "rounds", "contexts")},
        **{name: unique(getattr(options, name)) for name in ("size", "noise", "beta_scale")},
    }
