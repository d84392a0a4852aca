"""What each domain can do."""

from pathlib import Path

from ..text import read_table

SERVICES = read_table(Path(__file__).with_name("domains.toml"))
