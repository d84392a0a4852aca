"""What an entity can be, and which kinds are sensitive."""

from pathlib import Path

from ..text import read_table

KINDS = read_table(Path(__file__).with_name("kinds.toml"))
