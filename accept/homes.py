"""A case's home: a home file whose entities may also have quirks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from demo.domains import BY_DOMAIN
from demo.entities import Quirks
from tacit_core.entities import Device, Home
from tacit_harness.fields import as_flag, as_list, as_mapping, as_number
from tacit_harness.homefile import home_of

Fields = Mapping[str, Any]
Past = Mapping[str, Sequence[tuple[float, str]]]  # by entity: hours ago and state, oldest first

_FLAGS = ("late", "deaf", "broken", "travels")
_DEFAULTS: dict[str, Fields] = {
    "media_player": {"volume": "40"},
    "climate": {"modes": ["off", "heat", "cool", "heat_cool", "auto"]},
    "sensor": {"state": "0"},
    "lawn_mower": {"state": "docked"},
    "vacuum": {"travels": "yes"},
}


@dataclass(frozen=True)
class Start:
    """How one simulated device begins."""

    device: Device
    quirks: Quirks
    done: tuple[str, ...]  # a list's ticked items
    track: int  # a player's
    events: Mapping[str, float]  # a calendar's, in hours from now


@dataclass(frozen=True, eq=False)
class Setting:
    """A home's document, from which each case takes its starting states."""

    document: Fields

    @cached_property
    def entities(self) -> dict[str, Fields]:
        """Return each entity's keys."""
        entities = as_mapping(self.document.get("entities", ""), "entities")
        return {entity_id: as_mapping(keys, entity_id) for entity_id, keys in entities.items()}

    @cached_property
    def home(self) -> Home:
        """Return the home as its file has it."""
        entities = {e: _plain(e, keys) for e, keys in self.entities.items()}
        home = home_of({**self.document, "entities": entities})
        if strange := [d.entity_id for d in home.devices if d.domain not in BY_DOMAIN]:
            raise ValueError(f"{strange[0]} cannot be simulated; use {', '.join(BY_DOMAIN)}")
        return home

    def start(self, entity_id: str, *changes: Fields) -> Start:
        """Return a device with some of its keys changed."""
        if entity_id not in self.entities:
            raise ValueError(f"its home has no {entity_id}")
        keys = {**_DEFAULTS.get(entity_id.partition(".")[0], {}), **self.entities[entity_id]}
        for change in changes:  # a position implies a state, and the other way round
            stale = {"position": "state", "state": "position"}
            keys = {k: v for k, v in keys.items() if stale.get(k) not in change} | dict(change)
        [device] = home_of({"entities": {entity_id: _plain(entity_id, keys)}}).devices
        flags = {name: as_flag(keys[name], name) for name in _FLAGS if name in keys}
        quirks = replace(Quirks(**flags), takes=as_number(keys.get("takes", "0"), "takes"))
        track = round(as_number(keys.get("track", "1"), "track"))
        events = as_mapping(keys.get("events", ""), "events")
        hours = {summary: as_number(ahead, summary) for summary, ahead in events.items()}
        return Start(device, quirks, as_list(keys.get("done", []), "done"), track, hours)


def _plain(entity_id: str, keys: Fields) -> Fields:
    """Return an entity's keys as a home file has them."""
    domain = entity_id.partition(".")[0]
    plain = {**_DEFAULTS.get(domain, {}), **keys}
    if speeds := plain.pop("speeds", None):
        plain["percentage_step"] = str(100 / max(as_number(speeds, "speeds"), 1))
    if as_flag(plain.pop("hides_mute", "no"), "hides_mute"):
        plain["muted"] = "unknown"
    if color := plain.pop("color", None):
        plain["hs_color"] = color
    if domain == "valve":
        plain.setdefault("position", "100" if plain.get("state") == "open" else "0")
    if domain != "light":
        can = as_list(plain.pop("can", []), f"can of {entity_id}")
        if "tilt" in can:
            plain["can"] = ["tilt"] if "lift" in can else ["tilt", "slats"]
        elif "search" in can:
            plain["can"] = ["search"]
    return {k: v for k, v in plain.items() if k not in (*_FLAGS, "takes", "done", "events")}
