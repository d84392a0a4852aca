"""Read a file that a user names."""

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
