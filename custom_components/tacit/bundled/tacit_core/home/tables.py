"""The word lists and tables in `data/`, read once at import."""

from pathlib import Path

from ..text import read_table

_DATA = Path(__file__).parent / "data"

KINDS = read_table(_DATA / "kinds.toml")
WORDS = read_table(_DATA / "words.toml")
PHRASES = read_table(_DATA / "phrases.toml")
REPLIES: dict[str, str] = PHRASES["replies"]
NOUNS = read_table(_DATA / "nouns.toml")
FRAMES = read_table(_DATA / "frames.toml")
PLAIN = read_table(_DATA / "plain.toml")
SERVICES = read_table(_DATA / "services.toml")
STATES = read_table(_DATA / "states.toml")
