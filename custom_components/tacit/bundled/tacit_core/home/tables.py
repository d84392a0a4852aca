"""The word lists and tables in `data/`, read once at import."""

import tomllib
from pathlib import Path
from typing import Any


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "data" / name).read_text(encoding="utf-8"))


KINDS = _read("kinds.toml")
WORDS = _read("words.toml")
PHRASES = _read("phrases.toml")
