"""A folder of fitted towers: their weights, and a record of the encoder that they stand on."""

import hashlib
import json
from pathlib import Path

from tacit_core.errors import TacitError

VERSION = 1
RECORD, WEIGHTS = "towers.json", "towers.pt"


def prepare(folder: Path) -> None:
    """Refuse to write over finished towers, or among another's files."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = {path.name for path in folder.iterdir()}
    except OSError as error:
        raise TacitError(f"Cannot write to {folder}: {error.strerror}.") from error
    if names - {WEIGHTS}:
        raise TacitError(f"{folder} is not empty. Choose another --out.")


def write_record(folder: Path, encoder: str, seed: int) -> None:
    """Mark a folder as finished."""
    record = {"version": VERSION, "encoder": encoder, "seed": seed}
    (folder / RECORD).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def encoder_of(folder: Path) -> str:
    """Return the name of the towers' frozen encoder, or say why the folder has no towers."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        version, encoder = record["version"], record["encoder"]
    except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise TacitError(
            f"{folder} has no readable {RECORD}. Make it with `tacit train --towers`."
        ) from error
    if version != VERSION:
        raise TacitError(f"{folder} has format {version!r:.20}, and this release reads {VERSION}.")
    return str(encoder)


def digest(folder: Path) -> str:
    """Return what identifies finished towers."""
    encoder = encoder_of(folder).encode(errors="replace")
    try:
        return hashlib.sha256(encoder + (folder / WEIGHTS).read_bytes()).hexdigest()
    except OSError as error:
        raise TacitError(f"Cannot read {folder / WEIGHTS}: {error.strerror}.") from error
