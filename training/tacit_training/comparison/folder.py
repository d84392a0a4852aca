"""A folder of fitted towers: their weights, and a record of the encoder that they stand on."""

import hashlib
import json
from pathlib import Path

from tacit_core.errors import TacitError

from ..folders import contents, read_record

VERSION = 1
RECORD, WEIGHTS = "towers.json", "towers.pt"


def prepare(folder: Path) -> None:
    """Refuse to write over finished towers, or among another's files."""
    if any(path.name != WEIGHTS for path in contents(folder)):
        raise TacitError(f"{folder} is not empty. Choose another --out.")


def write_record(folder: Path, encoder: str, seed: int) -> None:
    """Mark a folder as finished."""
    record = {"version": VERSION, "encoder": encoder, "seed": seed}
    (folder / RECORD).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def encoder_of(folder: Path) -> str:
    """Return the name of the towers' frozen encoder, or say why the folder has no towers."""
    _, record = read_record(folder / RECORD, "--towers", VERSION, "encoder")
    return str(record["encoder"])


def digest(folder: Path) -> str:
    """Return what identifies finished towers."""
    encoder = encoder_of(folder).encode(errors="replace")
    try:
        return hashlib.sha256(encoder + (folder / WEIGHTS).read_bytes()).hexdigest()
    except OSError as error:
        raise TacitError(f"Cannot read {folder / WEIGHTS}: {error.strerror}.") from error
