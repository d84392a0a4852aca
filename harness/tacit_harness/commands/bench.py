"""Measure a model on wordings and homes that it was neither trained nor calibrated on."""

import argparse
import json
from dataclasses import asdict

from tacit_core.calibration import Caution
from tacit_core.estimator.runtime import Model
from tacit_core.home.agent import Agent
from tacit_training.corpus.stage import Stage, wordings
from tacit_training.corpus.texts import Split, load_corpus
from tacit_training.evaluate import summarise
from tacit_training.trial import trials

from ..extras import require
from .options import add_agent_options

_HOMES, _HOMES_PER_WORDING = 400, 2


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("benchmark", choices=["goals"])
    add_agent_options(parser)


def run(options: argparse.Namespace) -> None:
    """Play the evaluation split and print a row for each group."""
    require("harness")
    from tqdm import tqdm

    model, corpus = Model.load(options.model), load_corpus()[Split.EVALUATION]
    examples = trials(model, Stage(corpus, _HOMES, seed=0), _HOMES_PER_WORDING)
    total = len(wordings(corpus)) * _HOMES_PER_WORDING
    rows = summarise(
        Agent(model, Caution(options.caution)), tqdm(examples, total=total, disable=None)
    )
    if options.json:
        print(json.dumps([asdict(row) for row in rows], indent=2))
        return
    print(f"{'':16}{'n':>6}{'right':>8}{'missed':>8}{'wrong':>8}{'asked':>8}")
    for row in rows:
        shares = "".join(f"{share:8.1%}" for share in (row.right, row.missed, row.wrong, row.asked))
        print(f"{row.group:16}{row.n:6}{shares}")
    print("Questions were answered by a scripted stand-in that knows the labels.")
