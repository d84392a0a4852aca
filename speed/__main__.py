"""Time Tacit and the built-in agent on the same sentences. Fails if numpy misses a target."""

import argparse
import os
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from importlib.util import find_spec
from multiprocessing import get_context

from .homes import MOST_ENTITIES, WORDS
from .measure import Figures, Trial, measure
from .targets import rows

_FEWEST_ENTITIES = 60
_VERDICTS = {None: "", True: "yes", False: "NO"}


def main() -> int:
    """Print a table for each backend and size."""
    trials = _trials()
    for limit in ("OPENBLAS_NUM_THREADS", "GOTO_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.pop(limit, None)  # a real Home Assistant sets none
    print(
        f"Home Assistant {version('homeassistant')}, Python {platform.python_version()},",
        f"numpy {version('numpy')}, {platform.system()} {platform.machine()},",
        f"{os.process_cpu_count()} cores",
    )
    missed = False
    for trial in trials:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # so that memory adds up
            figures = fresh.submit(measure, trial).result()
        _print(figures)
        missed |= trial.backend == "numpy" and any(row.holds is False for row in rows(figures))
    return int(missed)


def _trials() -> list[Trial]:
    backends, goals = ["numpy", "onnxruntime"], len(WORDS["goals"])
    parser = argparse.ArgumentParser(
        "script/speed", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--sizes", type=int, nargs="+", default=[60, 500, 5000], help="exposed entities")
    add("--backends", nargs="+", choices=backends, default=backends, help="what runs the model")
    add("--commands", type=int, default=200, help="exact commands for each agent")
    add("--goals", type=int, default=goals, help="goals for each agent")
    add("--turns", type=int, default=10_000, help="further turns, to see whether memory grows")
    add("--long", type=int, nargs="*", default=[60], help="the sizes at which numpy takes those")
    add("--seed", type=int, default=0, help="of the homes, states and sentences")
    given = parser.parse_args()
    if not all(_FEWEST_ENTITIES <= size <= MOST_ENTITIES for size in given.sizes):
        parser.error(f"a size must be from {_FEWEST_ENTITIES} to {MOST_ENTITIES}")
    if given.commands < 1 or not 1 <= given.goals <= goals:
        parser.error(f"it takes at least one command, and from 1 to {goals} goals")
    if "onnxruntime" in given.backends and not find_spec("onnxruntime"):
        parser.error("onnxruntime is not installed: use --backends numpy")
    return [
        Trial(
            size,
            backend,
            given.commands,
            given.goals,
            given.turns if backend == "numpy" and size in given.long else 0,
            given.seed,
        )
        for backend in given.backends
        for size in given.sizes
    ]


def _print(figures: Figures) -> None:
    print(f"\n{figures.trial.size:,} entities, {figures.trial.backend}\n")
    print("| | Tacit | Built-in | Ratio | Target | Holds |", "|---" * 6 + "|", sep="\n")
    for row in rows(figures):
        cells = row.what, row.tacit, row.built_in, row.ratio, row.target, _VERDICTS[row.holds]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    sys.exit(main())
