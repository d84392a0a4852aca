"""Train, calibrate and export a model."""

import argparse
import logging
import warnings
from dataclasses import replace
from functools import partial
from pathlib import Path

from tacit_core.locale import READ
from tacit_core.model.bundle import SHIPPED, SHIPPED_LANGUAGES
from tacit_core.model.runtime import Model
from tacit_training.corpus.languages import with_languages, written_languages
from tacit_training.corpus.public import massive_sentences, public_sentences
from tacit_training.corpus.texts import load_corpus
from tacit_training.own.merge import with_own_data
from tacit_training.recipe import FURTHER, MULTILINGUAL, Recipe

from ..extras import require
from . import train_proposer, train_towers
from .options import language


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
        help="sentences that people wrote: a folder with clinc150/, hwu64/, mindmeld/, massive/",
    )
    parser.add_argument(
        "--data",
        type=Path,
        metavar="FILE",
        help="train the shipped model further on your requests and actions, as JSON Lines or CSV",
    )
    parser.add_argument(
        "--language",
        type=language,
        default=READ,
        metavar="CODE",
        help="that of --data. Without --data, any but en trains the model of all the others",
    )
    train_proposer.configure(parser)
    train_towers.configure(parser)


def run(options: argparse.Namespace) -> None:
    """Run the whole pipeline."""
    require("train")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("tacit_training").setLevel(logging.INFO)
    for part in (train_towers, train_proposer):
        if part.is_chosen(options):
            part.run(options)
            return
    corpora, recipe = load_corpus(), Recipe(seed=options.seed)
    others = () if options.language == READ else tuple(written_languages())
    if others:
        corpora = with_languages(corpora, others)
        recipe = replace(MULTILINGUAL, seed=options.seed, languages=others)
    if options.data:
        corpora = with_own_data(corpora, options.data, Model.load())
        start = SHIPPED_LANGUAGES if others else SHIPPED
        recipe = replace(FURTHER, seed=options.seed, start=str(start), languages=others)
    from tacit_training.pipeline import train

    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # it warns of packages that we lack
    warnings.simplefilter("ignore", FutureWarning)  # from inside torch's exporter
    read = partial(massive_sentences, languages=others) if others else public_sentences
    public = read(options.public) if options.public else {}
    train(options.out or Path("runs/model"), corpora, recipe, public)
