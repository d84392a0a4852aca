"""Train, calibrate and export a model."""

import argparse
import logging
import warnings
from dataclasses import replace
from pathlib import Path

from tacit_core.model.bundle import SHIPPED
from tacit_core.model.runtime import Model
from tacit_training.corpus.public import public_sentences
from tacit_training.corpus.texts import load_corpus
from tacit_training.own.merge import with_own_data
from tacit_training.recipe import FURTHER, Recipe

from ..extras import require
from . import train_proposer


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help="where to write the bundle (default: runs/model)",
    )
    parser.add_argument("--seed", type=int, default=Recipe.seed, help="default: 0")
    parser.add_argument(
        "--public",
        type=Path,
        metavar="FOLDER",
        help="a folder with clinc150/, hwu64/ and mindmeld/, for sentences that people wrote",
    )
    parser.add_argument(
        "--data",
        type=Path,
        metavar="FILE",
        help="train the shipped model further on your requests and actions, as JSON Lines or CSV",
    )
    train_proposer.configure(parser)


def run(options: argparse.Namespace) -> None:
    """Run the whole pipeline."""
    require("train")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("tacit_training").setLevel(logging.INFO)
    if train_proposer.is_chosen(options):
        train_proposer.run(options)
        return
    corpora, recipe = load_corpus(), Recipe(seed=options.seed)
    if options.data:
        corpora = with_own_data(corpora, options.data, Model.load())
        recipe = replace(FURTHER, seed=options.seed, start=str(SHIPPED))
    from tacit_training.pipeline import train

    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # it warns of packages that we lack
    warnings.simplefilter("ignore", FutureWarning)  # from inside torch's exporter
    public = public_sentences(options.public) if options.public else {}
    train(options.out or Path("runs/model"), corpora, recipe, public)
