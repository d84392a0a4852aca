"""Kinds of option that several benchmarks have."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ...running.own import is_own

T = TypeVar("T")

_MOST_EPISODES = 10_000


def number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    """Return an argparse type for a number in a range."""

    def parse(text: str) -> float:
        try:
            if low <= (value := kind(text)) <= high:
                return value
        except ValueError:
            pass
        noun = "whole number" if kind is int else "number"
        raise argparse.ArgumentTypeError(f"{text!r:.40} is not a {noun} from {low} to {high}")

    return parse


def add_number(
    parser: argparse._ActionsContainer,
    option: str,
    default: float,
    limits: tuple[float, float],
    about: str = "",
) -> None:
    """Add an option for a number in a range, which must be whole if its default is."""
    parser.add_argument(
        option,
        type=number(type(default), *limits),
        default=default,
        metavar="N" if isinstance(default, int) else "X",
        help=f"{about} (default: {default:g})" if about else f"default: {default:g}",
    )


def add_players(parser: argparse.ArgumentParser, agents: str, episodes: int) -> None:
    """Add --agent and --episodes."""
    parser.add_argument(
        "--agent",
        nargs="+",
        action="extend",
        metavar="NAME",
        help=f"any of {agents}, or your own as module:Class",
    )
    add_number(parser, "--episodes", episodes, (1, _MOST_EPISODES), "for each task and agent")


def add_tasks(parser: argparse.ArgumentParser, tasks: Sequence[str]) -> None:
    """Add --task."""
    parser.add_argument(
        "--task", nargs="+", action="extend", type=str.lower, choices=tasks, help="default: all"
    )


def agents(names: Iterable[str]) -> list[str]:
    """Return each agent once."""
    return unique(map(agent, names))


def agent(name: str) -> str:
    """Return an agent's name. Letter case matters only in an import path."""
    return name if is_own(name) else name.lower()


def import_path(text: str) -> str:
    """Return the name of a user's class, for argparse."""
    if not is_own(text):
        raise argparse.ArgumentTypeError(f"{text!r:.60} is not of the form module:Class")
    return text


def unique(values: Iterable[T]) -> list[T]:
    """Return values in order, each once."""
    return list(dict.fromkeys(values))
