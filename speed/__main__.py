"""Time Tacit and the built-in agent on the same sentences. Fails if Tacit misses a target."""

import argparse
import os
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from multiprocessing import get_context

from . import interfaces
from .homes import MOST_ENTITIES, WORDS
from .measure import Figures, Trial, measure
from .targets import rows

_FEWEST_ENTITIES = 60
_VERDICTS = {None: "", True: "yes", False: "NO"}


def main() -> int:
    """Print a table for each size."""
    given = _options()
    for limit in ("OPENBLAS_NUM_THREADS", "GOTO_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.pop(limit, None)  # a real Home Assistant sets none
    print(
        f"Home Assistant {version('homeassistant')}, Python {platform.python_version()},",
        f"numpy {version('numpy')}, {platform.system()} {platform.machine()},",
        f"{os.process_cpu_count()} cores",
    )
    missed = False
    for size in given.sizes:
        print(f"\n{size:,} entities\n")
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # so that memory adds up
            if given.interfaces:
                _print_interfaces(fresh.submit(interfaces.measure, size, given.seed).result())
                continue
            turns = given.turns if size in given.long else 0
            trial = Trial(size, given.commands, given.goals, turns, given.seed)
            figures = fresh.submit(measure, trial).result()
        _print(figures)
        missed |= any(row.holds is False for row in rows(figures))
    if given.interfaces:
        print(f"\n`tacit plan` from a cold start: {interfaces.cold_start():.0f} ms")
    return int(missed)


def _options() -> argparse.Namespace:
    goals = len(WORDS["goals"])
    parser = argparse.ArgumentParser(
        "script/speed", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--sizes", type=int, nargs="+", default=[60, 5000], help="exposed entities")
    add("--interfaces", action="store_true", help="time the action, panel, history and rules")
    add("--commands", type=int, default=200, help="exact commands for each agent")
    add("--goals", type=int, default=goals, help="goals for each agent")
    add("--turns", type=int, default=10_000, help="further turns, to see whether memory grows")
    add("--long", type=int, nargs="*", default=[60], help="the sizes that take those")
    add("--seed", type=int, default=0, help="of the homes, states and sentences")
    given = parser.parse_args()
    if not all(_FEWEST_ENTITIES <= size <= MOST_ENTITIES for size in given.sizes):
        parser.error(f"a size must be from {_FEWEST_ENTITIES} to {MOST_ENTITIES}")
    if given.commands < 1 or not 1 <= given.goals <= goals:
        parser.error(f"it takes at least one command, and from 1 to {goals} goals")
    return given


def _print_interfaces(timings: interfaces.Timings) -> None:
    print("| | Nothing stored | At the limits |", "|---" * 3 + "|", sep="\n")
    units = next(iter(timings.values()))
    for what, times in timings.items():
        cells = (f"{own:.1f} ms, {own / unit:.1f}" for own, unit in zip(times, units, strict=True))
        print("|", what, "|", " | ".join(cells), "|", flush=True)


def _print(figures: Figures) -> None:
    print("| | Tacit | Built-in | Ratio | Target | Holds |", "|---" * 6 + "|", sep="\n")
    for row in rows(figures):
        cells = row.what, row.tacit, row.built_in, row.ratio, row.target, _VERDICTS[row.holds]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    sys.exit(main())
