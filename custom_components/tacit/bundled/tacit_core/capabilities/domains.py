"""The table of what each domain can do."""

from pathlib import Path
from typing import Any

from ..frames import Act
from ..text import read_table

SERVICES = read_table(Path(__file__).with_name("domains.toml"))
DOMAINS: dict[str, dict[str, Any]] = SERVICES["domains"]
OPPOSITES = {Act(act): Act(other) for act, other in SERVICES["opposites"].items()}
ACT_OF_STATE = {s: Act(act) for act, states in SERVICES["reaching"].items() for s in states.split()}


def domains_with(capability: str) -> tuple[str, ...]:
    """Return the domains that have a capability."""
    return tuple(d for d, row in DOMAINS.items() if capability in row["capabilities"].split())
