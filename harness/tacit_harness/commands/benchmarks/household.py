"""Measure how soon the agent learns simulated households from their corrections."""

import argparse
from typing import Any

from tacit_core.model.bundle import load_bundle

from ..options import add_agent_options
from .goals import model_config
from .values import add_tasks, number, unique

_TASKS = ("month", "crosstalk")
_AGENTS = ("no-learning", "reward-only", "language")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add_tasks(parser, _TASKS)
    add = parser.add_argument
    add("--agent", nargs="+", action="extend", type=str.lower, choices=_AGENTS, help="default: all")
    add(
        "--episodes",
        type=number(int, 1, 10_000),
        default=20,
        metavar="N",
        help="households, and notebooks (default: 20)",
    )
    add(
        "--noise",
        type=number(float, 0, 1),
        default=0.1,
        metavar="P",
        help="the chance that a correction is wrong (default: 0.1)",
    )
    add(
        "--goals",
        nargs="+",
        type=number(int, 1, 100),
        default=[25],
        metavar="N",
        help="how many goals a notebook's corrections are about (default: 25)",
    )
    add(
        "--requests",
        type=number(int, 20, 1000),
        default=150,
        metavar="N",
        help="drawn for each notebook (default: 150)",
    )
    add_agent_options(parser)


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config."""
    return {
        "tasks": unique(options.task or _TASKS),
        "agents": unique(options.agent or _AGENTS),
        "goals": unique(options.goals),
        **{name: getattr(options, name) for name in ("episodes", "noise", "requests")},
        "caution": str(options.caution),
        **model_config(load_bundle(options.model)),
    }
