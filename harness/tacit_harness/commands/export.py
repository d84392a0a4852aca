"""Write a benchmark's data to a file that other programs can read."""

import argparse
import sys
from os.path import lexists
from pathlib import Path

from tacit_core.errors import TacitError

from .benchmarks.planning import add_goal_limit
from .benchmarks.values import add_number


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("data", choices=["planning"], help="goals, homes and true steps")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("planning-set.jsonl"),
        metavar="FILE",
        help="a new file (default: planning-set.jsonl)",
    )
    add_goal_limit(parser)
    add_number(parser, "--seed", 0, (0, 2**32), "as for `tacit bench planning`")


def run(options: argparse.Namespace) -> None:
    """Write the file, and say what it holds."""
    from ..planning.export import export

    if lexists(options.out):
        raise TacitError(f"{options.out} exists, and was left alone. Give --out a new name.")
    header = export(options.out, options.seed, options.episodes)
    counts = ", ".join(f"{count:,} {split}" for split, count in header["goals"].items())
    print(f"{options.out}: {counts}. Digest {header['digest'][:12]}.", file=sys.stderr)
