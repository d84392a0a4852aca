"""Run a benchmark, or take up or extend a run, and print its results."""

import argparse
from pathlib import Path

from ..extras import require
from .benchmarks import cartpole, estimators, games, goals, household, planning, regret
from .benchmarks.values import add_number, number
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
        group = command.add_argument_group("the run")
        add = group.add_argument
        add("--seed", type=number(int, 0, 2**32), default=0, metavar="N", help="default: 0")
        add("--log", type=Path, metavar="FILE", help="default: in runs/, named for the options")
        if module in (planning, regret, games, cartpole):
            add_number(group, "--transcripts", 3, (0, 50_000), "kept for each task and agent")
            add_number(group, "--max-failures", 0.1, (0, 1), "the share of an agent's episodes")
        else:  # they play none of a user's code, and keep no transcript
            command.set_defaults(transcripts=0, max_failures=0)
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
    logged = runner.Logging(options.log, options.transcripts, options.max_failures)
    config = {**options.config(options), "seed": options.seed}
    show([summarise(runner.run(options.benchmark, config, logged, workers))], options.json)
