"""Rerun the planning paper's tables and figures on the corpus's evaluation split."""

import argparse
from pathlib import Path
from typing import Any

from tacit_core.calibration import Caution
from tacit_core.errors import TacitError
from tacit_core.model.bundle import SHIPPED, load_bundle
from tacit_training.proposer.folder import digest as proposer_digest

from ...extras import require
from .goals import model_config
from .llm import add_llm_options, llm_config
from .values import number

_MOST_GOALS = 50_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add = parser.add_argument
    add("--model", type=Path, default=SHIPPED, metavar="FOLDER", help="a bundle from `tacit train`")
    add(
        "--episodes",
        type=number(int, 1, _MOST_GOALS),
        metavar="N",
        help="the most goals from each split (default: no limit)",
    )
    add("--uncapped", action="store_true", help="let a score rise after a step, as the paper does")
    add(
        "--virtualhome",
        type=Path,
        metavar="FOLDER",
        help="add VirtualHome, from the folder of its available_examples.json",
    )
    add("--proposer", type=Path, metavar="FOLDER", help="a model from `tacit train --proposer`")
    add_llm_options(parser)


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config."""
    from ...planning.virtualhome import digest

    llm, tuned = llm_config(options), options.proposer
    if llm and tuned:
        raise TacitError("Give --proposer or --llm, not both.")
    if tuned:
        require("transformers")
    bundle, outside = load_bundle(options.model), options.virtualhome
    return {
        **model_config(bundle),
        "conformal": bundle.thresholds[Caution.PAPER].lower,
        "episodes": options.episodes,
        "uncapped": options.uncapped,
        "virtualhome": outside and str(outside),
        "virtualhome_digest": outside and digest(outside),
        "llm": llm,
        "proposer": tuned and str(tuned),
        "proposer_digest": tuned and proposer_digest(tuned),
    }
