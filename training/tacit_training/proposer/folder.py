"""A tuned proposer's folder: a transformers model, and a record of how it was made."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from ..folders import read_record

VERSION = 2  # whose prompt shows the home
RECORD = "proposer.json"


@dataclass(frozen=True)
class Tuning:
    """All that decides a run, apart from the corpus."""

    model: str = "HuggingFaceTB/SmolLM2-135M"
    steps: int = 2000
    seed: int = 0
    float32: bool = False  # for hardware without bfloat16
    layers: int | None = None  # the top ones to tune, if not the whole model
    batch: int = 8
    learning_rate: float = 3e-4


def write_record(folder: Path, tuning: Tuning, losses: list[float]) -> None:
    """Mark a folder as finished."""
    record = {"version": VERSION, **asdict(tuning), "losses": [round(x, 4) for x in losses]}
    (folder / RECORD).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def digest(folder: Path) -> str:
    """Return what identifies a finished proposer, or say why the folder is none."""
    return hashlib.sha256(_read(folder)[0]).hexdigest()


def version_of(folder: Path) -> int:
    """Return a finished proposer's format, which decides its prompt."""
    return _read(folder)[1]


def _read(folder: Path) -> tuple[bytes, int]:
    stored, record = read_record(folder / RECORD, "--proposer", VERSION)
    return stored, int(record["version"])
