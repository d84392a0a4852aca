"""Read or write a file that a user names."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tacit_core.errors import TacitError


def read_file(path: Path, most_bytes: int) -> bytes:
    """Return a file's content, or say why it cannot be had."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise TacitError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > most_bytes:
        raise TacitError(f"{path} is larger than {most_bytes / 1_000_000:g} MB.")
    return data


def replace_file(path: Path, parts: Iterable[bytes]) -> None:
    """Write a file whole or not at all, so that neither a kill nor a full disk harms the old."""
    target = path.resolve()
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise TacitError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
