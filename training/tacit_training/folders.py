"""Open the folder that a training run writes to, and read the record that marks it finished."""

import json
from pathlib import Path
from typing import Any

from tacit_core.errors import TacitError


def contents(folder: Path) -> list[Path]:
    """Return what a folder for output holds, making it if there is none."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return list(folder.iterdir())
    except OSError as error:
        raise TacitError(f"Cannot write to {folder}: {error.strerror}.") from error


def read_record(path: Path, option: str, newest: int, *keys: str) -> tuple[bytes, dict[str, Any]]:
    """Return a record as stored, and its version and other keys. `option` is what trains one."""
    try:
        stored = path.read_bytes()
        record = json.loads(stored)
        fields = {key: record[key] for key in ("version", *keys)}
    except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise TacitError(
            f"{path.parent} has no readable {path.name}. Make it with `tacit train {option}`."
        ) from error
    if (version := fields["version"]) not in range(1, newest + 1):
        raise TacitError(
            f"{path.parent} has format {version!r:.20}, and this release reads up to {newest}."
        )
    return stored, fields
