"""Rerun the planning paper's tables and figures on the corpus's evaluation split."""

import argparse
from pathlib import Path
from typing import Any

from tacit_core.calibration import Caution
from tacit_core.errors import TacitError
from tacit_core.model.bundle import SHIPPED, load_bundle
from tacit_training.comparison.folder import digest as towers_digest
from tacit_training.proposer.folder import digest as proposer_digest

from ...extras import require
from ...running.own import is_own, load
from .goals import model_config
from .llm import add_llm_options, llm_config
from .values import number

_MOST_GOALS = 50_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add = parser.add_argument
    add("--model", type=Path, default=SHIPPED, metavar="FOLDER", help="a bundle from `tacit train`")
    add_goal_limit(parser)
    add("--uncapped", action="store_true", help="let a score rise after a step, as the paper does")
    add(
        "--virtualhome",
        type=Path,
        metavar="FOLDER",
        help="add VirtualHome, from the folder of its available_examples.json",
    )
    add(
        "--proposer",
        metavar="NAME",
        help="a folder from `tacit train --proposer`, or your own as module:Class",
    )
    add(
        "--estimator",
        metavar="NAME",
        help="a folder from `tacit train --towers`, or your own as module:Class",
    )
    add_llm_options(parser)


def add_goal_limit(parser: argparse.ArgumentParser) -> None:
    """Add --episodes."""
    parser.add_argument(
        "--episodes",
        type=number(int, 1, _MOST_GOALS),
        metavar="N",
        help="the most goals from each split (default: no limit)",
    )


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config."""
    from ...planning.scoring import own_threshold
    from ...planning.virtualhome import digest

    llm, own = llm_config(options), _own_parts(options)
    if llm and options.proposer:
        raise TacitError("Give --proposer or --llm, not both.")
    tuned = Path(options.proposer) if options.proposer and "proposer" not in own else None
    towers = Path(options.estimator) if options.estimator and "estimator" not in own else None
    if towers and not towers.is_dir():
        raise TacitError(
            f"{options.estimator!r:.60} is no folder, and not of the form module:Class."
        )
    if tuned and own:
        raise TacitError(
            "Your own estimator cannot gate a tuned generator, which plans goals in batches."
        )
    if tuned or towers:
        require("transformers")
    bundle, outside = load_bundle(options.model), options.virtualhome
    made = {
        **model_config(bundle),
        "conformal": bundle.thresholds[Caution.PAPER].lower,
        "episodes": options.episodes,
        "uncapped": options.uncapped,
        "virtualhome": outside and str(outside),
        "virtualhome_digest": outside and digest(outside),
        "llm": llm,
        "proposer": tuned and str(tuned),
        "proposer_digest": tuned and proposer_digest(tuned),
        "towers": towers and str(towers),
        "towers_digest": towers and towers_digest(towers),
        "own": own,
    }
    if options.estimator:
        made["conformal"] = own_threshold(made | {"seed": options.seed})
    return made


def _own_parts(options: argparse.Namespace) -> dict[str, str]:
    """Return the user's classes, once they are known to load."""
    named = {"estimator": options.estimator, "proposer": options.proposer}
    own = {noun: n for noun, n in named.items() if n and is_own(n) and not Path(n).is_dir()}
    for noun, path in own.items():
        load(noun, path)
    return own
