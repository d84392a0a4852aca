"""The words of each language, which are data under `locales/`."""

from pathlib import Path
from typing import Any

from .text import read_table

LOCALES = Path(__file__).parent / "locales"
READ = "en"  # the language that the shipped model reads


def _table(name: str) -> dict[str, Any]:
    return read_table(LOCALES / READ / f"{name}.toml")


EXACT, FEEDBACK, NOUNS = _table("exact"), _table("feedback"), _table("nouns")
PHRASES, PLAIN, PROMPT = _table("phrases"), _table("plain"), _table("prompt")
QUANTITIES, STATES = _table("quantities"), _table("states")
TIMES, WORDS = _table("times"), _table("words")
REPLIES: dict[str, str] = PHRASES["replies"]
SAYINGS: dict[str, str] = FEEDBACK["replies"]
