"""Run a benchmark, or take up an interrupted run, and print its results."""

import argparse
from pathlib import Path

from ..extras import require
from .benchmarks import cartpole, estimators, games, goals, household, planning, regret
from .benchmarks.values import number
from .report import show

_MOST_JOBS = 256


def configure(parser: argparse.ArgumentParser) -> None:
    """Add a subcommand for each benchmark, with the runner's options."""
    benchmarks = parser.add_subparsers(required=True, metavar="BENCHMARK")
    for module in (goals, household, estimators, planning, regret, games, cartpole):
        name = module.__name__.rpartition(".")[2]
        command = benchmarks.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(benchmark=name, config=module.config)
        module.configure(command)
        add = command.add_argument_group("the run").add_argument
        add("--seed", type=number(int, 0, 2**32), default=0, metavar="N", help="default: 0")
        add("--log", type=Path, metavar="FILE", help="default: in runs/, named for the options")
        where = command.add_mutually_exclusive_group().add_argument
        where("--jobs", type=number(int, 1, _MOST_JOBS), default=1, metavar="N", help="processes")
        where("--dask", metavar="ADDRESS", help="play on a Dask scheduler's workers")
        if module not in (goals, household):  # which share it with `plan`
            add("--json", action="store_true", help="print JSON")


def run(options: argparse.Namespace) -> None:
    """Play what the log lacks, and summarise the log."""
    require("harness")
    from ..reporting.summary import summarise
    from ..running import runner

    workers = runner.Workers(options.jobs, options.dask)
    config = {**options.config(options), "seed": options.seed}
    show([summarise(runner.run(options.benchmark, config, options.log, workers))], options.json)
