"""The word lists in `data/`, read once at import."""

from pathlib import Path

from ..text import read_table

QUANTITIES = read_table(Path(__file__).parent / "data" / "quantities.toml")
TIMES = read_table(Path(__file__).parent / "data" / "times.toml")
