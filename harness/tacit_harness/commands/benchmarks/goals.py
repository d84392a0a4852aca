"""Measure a model on wordings and homes that it was neither trained nor calibrated on."""

import argparse
import hashlib
from typing import Any

from tacit_core.model.bundle import INDEX, SHIPPED, Bundle, load_bundle

from ..options import add_agent_options
from .values import number

_MOST_REQUESTS = 50_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add_agent_options(parser)
    parser.add_argument(
        "--episodes",
        type=number(int, 1, _MOST_REQUESTS),
        metavar="N",
        help="the most requests, drawn at random (default: no limit)",
    )


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config."""
    return {
        "caution": str(options.caution),
        "episodes": options.episodes,
        **model_config(load_bundle(options.model)),
    }


def model_config(bundle: Bundle) -> dict[str, Any]:
    """Return what identifies a model. A bundle's index holds the checksum of the rest."""
    return {
        "model": None if bundle.folder == SHIPPED else str(bundle.folder),
        "model_digest": hashlib.sha256((bundle.folder / INDEX).read_bytes()).hexdigest(),
    }
