"""An agent's episodes in independent units: its trainings, or if it has none, its episodes."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from ..reporting.summary import Group, groups
from ..running.benchmark import Record
from ..running.log import Log
from .play import TRAINED


@dataclass(frozen=True)
class Player:
    """One agent at one point of a sweep, with a group of episodes for each training."""

    agent: str
    setting: Mapping[str, float]
    trainings: list[Group]

    @property
    def name(self) -> str:
        """Return the agent and its setting."""
        return ", ".join([self.agent, *(f"{key} {at:g}" for key, at in self.setting.items())])

    @property
    def pooled(self) -> Group:
        """Return the episodes of all the trainings."""
        records = [record for group in self.trainings for record in group.records]
        return Group(self.trainings[0].task, self.setting, self.agent, records)

    def units(self, measure: Callable[[Record], float]) -> list[float]:
        """Return a measure's mean in each unit."""
        if self.agent in TRAINED:
            return [fmean(map(measure, group.records)) for group in self.trainings]
        return [measure(record) for record in self.pooled.records]

    def ask_rates(self) -> list[float]:
        """Return the share of steps on which each training asked."""
        return [sum(group.column("asked")) / sum(group.column("value")) for group in self.trainings]


def players(log: Log) -> list[Player]:
    """Return a log's players, in the order of its run."""
    found: dict[object, Player] = {}
    for group in groups(log):
        setting = {key: at for key, at in group.setting.items() if key != "training"}
        key = group.agent, *setting.items()
        found.setdefault(key, Player(group.agent, setting, [])).trainings.append(group)
    return list(found.values())


def log_length(record: Record) -> float:
    """Return what the paper takes to be normal."""
    return math.log(record["value"])


def log_ratios(pairs: Iterable[tuple[Player, Player]]) -> list[float]:
    """Return each unit's mean difference in log length, between episodes from the same start."""
    units = defaultdict[object, list[float]](list)
    for first, second in pairs:
        trained = [player for player in (first, second) if player.agent in TRAINED]
        if not trained:
            return first.pooled.minus(second.pooled, log_length)
        fewest = min(trained, key=lambda player: len(player.trainings))
        for ours in first.trainings:
            for theirs in second.trainings:
                training = (ours if fewest is first else theirs).setting.get("training")
                units[training] += ours.minus(theirs, log_length)
    return [fmean(differences) for differences in units.values() if differences]
