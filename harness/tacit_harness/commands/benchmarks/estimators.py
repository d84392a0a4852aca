"""Compare the shipped estimator with baselines and the planning paper's, over several seeds."""

import argparse
from typing import Any

from tacit_core.model.bundle import SHIPPED, load_bundle
from tacit_training.recipe import Recipe

from ...extras import require
from .goals import model_config
from .values import number

_MOST_SEEDS = 100


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add = parser.add_argument
    add("--seeds", type=number(int, 1, _MOST_SEEDS), default=3, metavar="N", help="default: 3")
    add("--encoder", default=Recipe.encoder, metavar="NAME", help="the frozen BERT model")


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config."""
    require("compare")
    return {
        **model_config(load_bundle(SHIPPED)),
        "seeds": options.seeds,
        "encoder": options.encoder,
    }
