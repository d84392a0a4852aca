"""What people want: needs, the situations that combine them, and the devices that they are for."""

from dataclasses import dataclass
from typing import Any

from tacit_core.capabilities.actions import Setting
from tacit_core.model.bundle import ROUTINE, UNLISTED

_UNSERVED = ("other", "essential", "power_tool", "cooker", "fridge", "network")
_LOCAL = ("room", "nearest", "elsewhere")


@dataclass(frozen=True)
class Rule:
    """What serves one need: an entry of steps.yaml, or a type of device to start or stop."""

    need: str
    kinds: tuple[str, ...]
    settings: tuple[str, ...]
    where: str | tuple[str, ...]
    pick: str
    state: str | None = None
    when: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()
    otherwise: "Rule | None" = None

    @property
    def is_purpose(self) -> bool:
        """Return whether its device is found by what its name says, and not by a kind."""
        return not self.need

    @property
    def is_local(self) -> bool:
        """Return whether the room matters."""
        falls_back = self.otherwise is not None and self.otherwise.is_local
        return self.where in _LOCAL or bool(self.when or self.unless) or falls_back


@dataclass(frozen=True, eq=False)
class Situation:
    """Something that people want, how they say it and what serves it."""

    name: str
    rooms: tuple[str, ...]
    do: tuple[Rule, ...]
    may: tuple[Rule, ...]
    wordings: tuple[str, ...]
    routines: tuple[str, ...] = ()
    weight: int = 1  # how many times as often the scorer meets it
    is_everyday: bool = False  # it has no name, but may be a named situation in other words

    @property
    def place(self) -> str:
        """Return the label of its rooms."""
        return " ".join(self.rooms)

    @property
    def needs(self) -> dict[tuple[str, str], Rule | None]:
        """Return each need with its place. A scene or script for it is one, with no rule."""
        own = {(r.need, self.place * r.is_local): r for r in self.do if not r.is_purpose}
        return {**own, (ROUTINE, self.place): None} if self.name != UNLISTED else {**own}


@dataclass(frozen=True)
class DeviceType:
    """A sort of device that only its name tells."""

    names: tuple[str, ...]
    is_hazard: bool
    kind: str  # "other", unless it is one of Tacit's kinds too

    @property
    def is_unusual(self) -> bool:
        """Return whether no need starts it, so that only its purpose can."""
        return self.kind in _UNSERVED


def rule_of(need: str, steps: dict[str, Any]) -> Rule:
    """Return an entry of steps.yaml."""
    entry = steps["steps"][need]
    where = entry.get("where", "room")
    return Rule(
        need,
        kinds=tuple(k for word in entry["kinds"] for k in steps["groups"].get(word, [word])),
        settings=tuple(entry["set"]),
        where=where if isinstance(where, str) else tuple(where),
        pick=entry.get("pick", "all"),
        state=entry.get("is"),
        when=frozenset(entry.get("when", ())),
        unless=frozenset(entry.get("unless", ())),
        otherwise=rule_of(entry["else"], steps) if "else" in entry else None,
    )


def purpose_rule(device_type: str, starts: bool) -> Rule:
    """Return the rule that starts or stops one device of a type, wherever it is."""
    return Rule("", (device_type,), (Setting.ON if starts else Setting.OFF,), "home", "one")
