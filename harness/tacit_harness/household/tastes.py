"""A household's hidden tastes, and how it can tell that one is not met."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from tacit_core.capabilities.aspects import present_level
from tacit_core.entities import Device

Devices = Mapping[str, Device]


@cache
def table(name: str) -> dict[str, Any]:
    """Return one of the benchmark's data files."""
    text = (Path(__file__).parent / "data" / f"{name}.yaml").read_text(encoding="utf-8")
    data: dict[str, Any] = yaml.safe_load(text)
    return data


@dataclass(frozen=True)
class Taste:
    """One thing that a household wants of one goal."""

    goal: str
    kind: str  # level, never, always or pick
    entity_id: str
    rival: str = ""
    aspect: str = ""
    level: float = 0
    range: tuple[float, float] = (0, 0)
    state: str = "on"

    def error(self, devices: Devices) -> float | None:
        """Return how many noticeable steps too high a level is. None if its device is off."""
        level = present_level(devices[self.entity_id], self.aspect, fahrenheit=False)
        step: float = table("sayings")["noticeable"][self.aspect]
        return None if level is None else (level - self.level) / step

    def is_met(self, devices: Devices, morning: Devices) -> bool:
        """Return whether the home is as this taste would have it."""
        device = devices[self.entity_id]
        if self.kind == "level":
            return (error := self.error(devices)) is not None and abs(error) <= 1
        if self.kind == "never":
            return device.state == morning[self.entity_id].state
        return device.state == self.state and not (self.rival and devices[self.rival].active)

    def changed(self, rng: random.Random) -> "Taste":
        """Return a taste that what served this one does not serve."""
        if self.kind == "pick":
            return replace(self, entity_id=self.rival, rival=self.entity_id)
        if self.kind == "always":
            return replace(self, kind="never")
        low, high = self.range
        far = [
            level
            for level in _levels(low, high)
            if abs(level - self.level) > 2 * table("sayings")["noticeable"][self.aspect]
        ]
        return replace(self, level=rng.choice(far))


def draw_tastes(goal: str, count: int, rng: random.Random) -> list[Taste]:
    """Return some of a goal's possible tastes, with their levels and sides drawn."""
    return [_taste(goal, spec, rng) for spec in rng.sample(table("habits")[goal]["tastes"], count)]


def _taste(goal: str, spec: Mapping[str, Any], rng: random.Random) -> Taste:
    if "level" in spec:
        low, high = spec["range"]
        level = rng.choice(_levels(low, high))
        return Taste(goal, "level", spec["level"], "", spec["aspect"], level, (low, high))
    if "pick" in spec:
        wanted, rival = rng.sample(spec["pick"], 2)
        return Taste(goal, "pick", wanted, rival)
    kind = "never" if "never" in spec else "always"
    return Taste(goal, kind, spec[kind], state=spec.get("state", "on"))


def _levels(low: float, high: float) -> list[float]:
    step = 5 if high - low > 20 else 0.5
    return [low + step * number for number in range(round((high - low) / step) + 1)]
