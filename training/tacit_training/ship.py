"""Put a multilingual bundle beside the shipped one: `python -m tacit_training.ship FOLDER`.

It keeps no scorer, which would be a copy of that one's and take the integration past its size.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np

from tacit_core.errors import TacitError
from tacit_core.model import bundle

from .card import CARD
from .export import append


def ship(folder: Path, to: Path = bundle.SHIPPED_LANGUAGES) -> None:
    """Copy a bundle, less its scorer, into a folder of the bundle that has the same one."""
    own, base = bundle.load_bundle(folder).tensors, bundle.load_bundle(to.parent).tensors
    shared = [name for name in own if name.startswith("scorer.")]
    if not all(np.array_equal(own[name], base[name]) for name in shared):
        raise TacitError(f"The model in {folder} has another scorer than the one in {to.parent}.")
    index = json.loads((folder / bundle.INDEX).read_bytes())
    to.mkdir(exist_ok=True)
    for name in (bundle.ENCODER, bundle.VOCABULARY, CARD):
        shutil.copyfile(folder / name, to / name)
    (to / bundle.WEIGHTS).write_bytes(b"")
    index["tensors"] = append(to, {name: own[name] for name in own if name not in shared})
    del index["sha256"]
    index["scorer"] = json.loads((to.parent / bundle.INDEX).read_bytes())["sha256"]
    index["sha256"] = bundle.checksum(index, to)
    (to / bundle.INDEX).write_text(json.dumps(index) + "\n", encoding="utf-8")


if __name__ == "__main__":
    ship(Path(sys.argv[1]))
