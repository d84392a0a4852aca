"""Measure a model on wordings and homes that it was neither trained nor calibrated on."""

import argparse
import hashlib
from typing import Any

from tacit_core.estimator.bundle import INDEX, SHIPPED, load_bundle

from ..options import add_agent_options


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the benchmark's arguments."""
    add_agent_options(parser)


def config(options: argparse.Namespace) -> dict[str, Any]:
    """Return the run's config. A bundle's index holds the checksum of the rest."""
    index = load_bundle(options.model).folder / INDEX
    return {
        "caution": str(options.caution),
        "model": None if options.model == SHIPPED else str(options.model),
        "model_digest": hashlib.sha256(index.read_bytes()).hexdigest(),
    }
