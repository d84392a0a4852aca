"""The part of `tacit train` that tunes the paper's action generator."""

import argparse
from pathlib import Path

from tacit_core.errors import TacitError
from tacit_training.corpus.texts import Split, load_corpus
from tacit_training.proposer.folder import Tuning

from .benchmarks.values import number

_MOST_STEPS, _MOST_LAYERS = 100_000, 1000


def configure(parser: argparse.ArgumentParser) -> None:
    """Add --proposer and the options that go with it."""
    add = parser.add_argument_group("the action generator").add_argument
    add(
        "--proposer",
        nargs="?",
        const=Tuning.model,
        metavar="NAME",
        help=f"tune this causal language model instead, in runs/proposer (default: {Tuning.model})",
    )
    add(
        "--steps",
        type=number(int, 1, _MOST_STEPS),
        metavar="N",
        help=f"batches of {Tuning.batch} examples (default: {Tuning.steps})",
    )
    add(
        "--layers",
        type=number(int, 1, _MOST_LAYERS),
        metavar="N",
        help="tune only so many top layers, which is quicker (default: the whole model)",
    )
    add("--float32", action="store_true", help="for hardware without bfloat16")


def is_chosen(options: argparse.Namespace) -> bool:
    """Return whether the options ask for a proposer, or say why they do not go together."""
    if options.proposer is None and (options.steps or options.layers or options.float32):
        raise TacitError("--layers, --steps and --float32 need --proposer.")
    if options.proposer is not None and (options.data or options.public):
        raise TacitError("--proposer tunes on the corpus alone, with no --data or --public.")
    return options.proposer is not None


def run(options: argparse.Namespace) -> None:
    """Tune, or finish a run that was stopped."""
    from tacit_training.proposer.tune import tune

    steps = options.steps or Tuning.steps
    tuning = Tuning(options.proposer, steps, options.seed, options.float32, options.layers)
    tune(options.out or Path("runs/proposer"), load_corpus()[Split.TRAIN], tuning)
