"""The part of `tacit train` that fits the paper's estimator."""

import argparse
from pathlib import Path

from tacit_core.errors import TacitError
from tacit_training.corpus.texts import Split, load_corpus
from tacit_training.recipe import Recipe


def configure(parser: argparse.ArgumentParser) -> None:
    """Add --towers."""
    parser.add_argument_group("the planning paper's estimator").add_argument(
        "--towers",
        nargs="?",
        const=Recipe.encoder,
        metavar="NAME",
        help=f"fit towers on this BERT model instead, in runs/towers (default: {Recipe.encoder})",
    )


def is_chosen(options: argparse.Namespace) -> bool:
    """Return whether the options ask for towers, or say why they do not go together."""
    others = ("proposer", "steps", "layers", "float32", "data", "public")
    if options.towers is not None and any(getattr(options, name) for name in others):
        raise TacitError("--towers fits to the corpus alone, and takes only --out and --seed.")
    return options.towers is not None


def run(options: argparse.Namespace) -> None:
    """Fit and save."""
    from tacit_training.comparison.stepwise import train

    folder = options.out or Path("runs/towers")
    train(folder, load_corpus()[Split.TRAIN], options.towers, options.seed)
