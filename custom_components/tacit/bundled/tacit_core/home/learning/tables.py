"""The word lists of learning, read once at import."""

from pathlib import Path

from ...text import read_table, words

TABLE = read_table(Path(__file__).parents[1] / "data" / "learning.toml")
SAYINGS: dict[str, str] = TABLE["replies"]


def says(text: str, group: str) -> bool:
    """Return whether a text has a word of one of the lists."""
    return not set(TABLE["words"][group]).isdisjoint(words(text))
