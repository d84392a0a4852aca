"""What the runner needs of a benchmark."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Protocol, cast

from ..transcript import Transcript

NAMES = ("goals", "household", "estimators", "planning", "regret", "games", "cartpole")
# The option that a log can be extended by. `goals` has none: its homes depend on its size.
COUNTED_BY = {name: "episodes" for name in NAMES if name != "goals"} | {"estimators": "seeds"}
EVERY_AGENT = "default"  # the `agent` of an episode that plays all of them

Config = Mapping[str, Any]  # every option that can change a result, as JSON
Record = dict[str, Any]  # one episode, as JSON


@dataclass(frozen=True)
class Episode:
    """One unit of work, whose result depends on nothing but itself and the config."""

    task: str
    agent: str
    index: int
    setting: Mapping[str, float] = field(default_factory=dict)  # the point of a sweep

    @property
    def key(self) -> str:
        """Return what tells this episode from the rest of its run."""
        return json.dumps([self.task, self.agent, self.index, self.setting], sort_keys=True)

    def seed(self, config: Config, purpose: str) -> int:
        """Return a seed that every agent shares, so that their episodes can be paired."""
        return derive_seed(config["seed"], self.task, self.index, purpose)


class Benchmark(Protocol):
    """The module `play` in a benchmark's folder."""

    def episodes(self, config: Config) -> Iterable[Episode]:
        """Return the run's episodes in order, or say what is wrong with the config."""

    def play(self, config: Config, episode: Episode, transcript: Transcript) -> Record:
        """Return the episode's `value`, and whatever else its report needs."""


def benchmark(name: str) -> Benchmark:
    """Import a benchmark."""
    return cast("Benchmark", import_module(f"..{name}.play", __package__))


def derive_seed(*parts: object) -> int:
    """Return a 31-bit seed that is the same in every process."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:4]) >> 1
