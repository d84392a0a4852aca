"""Play Wordle, Battleship, Minesweeper or your own game from feedback in words."""

import argparse
from typing import Any

from tacit_core.errors import TacitError

from .llm import add_llm_options, llm_config
from .values import add_number, add_players, add_tasks, agents, import_path, number, unique

_TASKS = ("wordle", "battleship", "minesweeper")
_AGENTS = ("random", "greedy", "thompson", "ucb", "llf-ucb", "llf-ucb-no-ref", "likeliest")
_SYMBOLIC_MATRIX, _LANGUAGE_MATRIX = (200, 10), (3, 2)


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add_tasks(parser, _TASKS)
    parser.add_argument(
        "--env",
        nargs="+",
        action="extend",
        type=import_path,
        default=[],
        metavar="MODULE:CLASS",
        help="your own text environments, in place of the default tasks",
    )
    add_players(parser, ", ".join(_AGENTS), episodes=400)
    add_number(parser, "--side", 6, (4, 7), "of a board")
    add = parser.add_argument
    add(
        "--ships",
        nargs=3,
        type=number(int, 2, 5),
        default=[5, 4, 2],
        metavar="N",
        help="their lengths (default: 5 4 2)",
    )
    add("--turns", type=number(int, 1, 1000), metavar="N", help="default: 10 in Wordle, else 20")
    add(
        "--hypotheses",
        type=number(int, 1, 10_000),
        metavar="N",
        help="rows of the matrix (default: 200, or 3 with --llm)",
    )
    add(
        "--references",
        type=number(int, 0, 100),
        metavar="M",
        help="moves from the reference policy (default: 10, or 2 with --llm)",
    )
    add("--paraphrase", action="store_true", help="word each piece of feedback anew")
    add_llm_options(parser)


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config."""
    tasks, llm = unique([*(options.task or ()), *options.env] or _TASKS), llm_config(options)
    if "battleship" in tasks and max(options.ships) > options.side:
        raise TacitError(f"A ship of {max(options.ships)} does not fit a side of {options.side}.")
    hypotheses, references = _LANGUAGE_MATRIX if llm else _SYMBOLIC_MATRIX
    usual = [name for name in _AGENTS if not (llm and name == "thompson")]  # it would be `greedy`
    if options.env:
        if options.paraphrase:
            raise TacitError("--paraphrase knows only the built-in games, so not --env.")
        usual = [name for name in usual if name != "random"] if llm else ["random"]
    return {
        "revision": 2,  # in a log without one, symbolic `greedy` is what is now `thompson`
        "tasks": tasks,
        "agents": agents(options.agent or usual),
        **{name: getattr(options, name) for name in ("episodes", "side", "ships", "turns")},
        "hypotheses": options.hypotheses or hypotheses,
        "references": references if options.references is None else options.references,
        "paraphrase": options.paraphrase,
        "llm": llm,
    }
