"""Compare two logs of one benchmark, in pairs where their seeds allow."""

import argparse
from pathlib import Path

from ..extras import require
from .benchmarks.values import agent
from .report import show


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("first", type=Path, metavar="FIRST", help="the baseline's log")
    parser.add_argument("second", type=Path, metavar="SECOND", help="the log to set against it")
    parser.add_argument(
        "--agent",
        nargs=2,
        type=agent,
        metavar="NAME",
        help="one agent of each log (default: each agent with itself)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(options: argparse.Namespace) -> None:
    """Print the differences."""
    require("harness")
    from ..reporting.comparison import compare
    from ..running.log import read_log

    show([compare(read_log(options.first), read_log(options.second), options.agent)], options.json)
