"""Read the corpus and split its wordings."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from tacit_core.errors import TacitError
from tacit_core.frames import Preceding
from tacit_core.locale import READ
from tacit_core.model.bundle import UNLISTED
from tacit_core.text import phrase

from .marked import plain
from .open_goals import Entry, goal_entries, purpose_entries
from .situations import DeviceType, Rule, Situation, rule_of

DATA = Path(__file__).parent / "data"
ROOM = "{room}"
_OFF_TOPIC = ("chat.yaml", "unserved.yaml")


class Split(StrEnum):
    """The planning paper's three splits."""

    TRAIN = auto()
    CALIBRATION = auto()
    EVALUATION = auto()


_SHARES = [Split.TRAIN] * 10 + [Split.CALIBRATION] + [Split.EVALUATION] * 2


# A type that is held out is one that households lose, so fewer are.
_TYPE_SHARES = [Split.TRAIN] * 18 + [Split.CALIBRATION, Split.EVALUATION]


def split_of(text: str, shares: Sequence[Split] = _SHARES) -> Split:
    """Assign a wording 10:1:2 by its words alone, so that edits elsewhere never move it."""
    return shares[zlib.crc32(phrase(text).encode()) % len(shares)]


@dataclass(frozen=True)
class Corpus:
    """One split of the corpus."""

    split: Split
    situations: tuple[Situation, ...]
    non_requests: tuple[str, ...]
    off_topic: frozenset[str]  # the non-requests that are not about the home
    asides: frozenset[str]  # those that may or may not be
    turns: tuple[str, ...]  # marked sentences
    mentions: tuple[str, ...]  # frames in which a command is no order, each with its act
    requests: tuple[str, ...]  # frames that leave it one
    stock: Mapping[str, Any]
    device_names: Mapping[str, Sequence[str]]
    room_names: Mapping[str, Sequence[str]]
    idle_routines: tuple[str, ...]
    furnishing: Mapping[str, Any]
    near: tuple[frozenset[str], ...]
    own: Mapping[str, int] = field(default_factory=dict)  # a user's sentences, and their repeats
    open_goals: tuple[Situation, ...] = ()  # unnamed, and each whole in one split
    device_types: Mapping[str, DeviceType] = field(default_factory=dict)
    replies: Mapping[Preceding, Sequence[str]] = field(default_factory=dict)  # marked sentences
    complaints: Mapping[str, Preceding] = field(default_factory=dict)  # a need, and its dial
    language: str = READ
    others: tuple["Corpus", ...] = ()  # the languages that are trained on beside this one

    @cached_property
    def needs(self) -> dict[tuple[str, str], list[Situation]]:
        """Return each need with its place, and the situations and open goals that have it."""
        found = defaultdict(list)
        for goal in (*self.situations, *self.open_goals):
            for need in goal.needs:
                found[need].append(goal)
        return dict(sorted(found.items()))

    def devices_in(self, room_kind: str) -> Mapping[str, str]:
        """Return the chance of each kind of device in a kind of room."""
        plan = self.furnishing["rooms"][room_kind]
        return {**({} if "outdoors" in plan else self.furnishing["everywhere"]), **plan["devices"]}


def load_corpus(folder: Path = DATA) -> dict[Split, Corpus]:
    """Return the three splits of the corpus in a folder."""
    steps = read_yaml(folder / "steps.yaml")
    rules = {name: rule_of(name, steps) for name in steps["steps"]}
    topics = [read_yaml(path) for path in sorted(folder.glob("situations/*.yaml"))]
    entries = {name: entry for topic in topics for name, entry in topic.items()}
    unseen = read_yaml(folder / "held_out" / "situations.yaml")
    entries_of = _open_entries(folder, rules, steps)
    entries_of[Split.EVALUATION] += (
        Entry(name, (_situation(UNLISTED, entry, rules, None),)) for name, entry in unseen.items()
    )
    asides = {
        split: tuple(text for entry in own for text in entry.non_requests)
        for split, own in entries_of.items()
    }
    replies = {
        before: lines_of(folder.glob(f"turns/after_{before}/*.txt"))
        for before in (Preceding.PLAN, Preceding.QUESTION, Preceding.COMMAND)
    }
    idle = [text for path in sorted(folder.glob("non_requests/*.yaml")) for text in read_yaml(path)]
    idle += [text for entry in entries.values() for text in entry.get("not", ())]
    devices, rooms, routines = (
        read_yaml(folder / "names" / f"{name}.yaml") for name in ("devices", "rooms", "routines")
    )
    furnishing, stock = read_yaml(folder / "furnishing.yaml"), read_yaml(folder / "stock.yaml")
    off_topic = [text for name in _OFF_TOPIC for text in read_yaml(folder / "non_requests" / name)]
    turns, mentions, requests = (
        lines_of(folder.glob(pattern))
        for pattern in ("turns/*.txt", "frames/mentions.txt", "frames/requests.txt")
    )
    return {
        split: Corpus(
            split,
            tuple(_situation(name, entry, rules, split) for name, entry in entries.items()),
            (*in_split(idle, split), *asides[split]),
            frozenset(in_split(off_topic, split)),
            frozenset(asides[split]),
            _marked_in(turns, split),
            in_split(mentions, split),
            in_split(requests, split),
            stock,
            _names(devices, split),
            _names(rooms, split),
            _names_in(routines, split),
            furnishing,
            tuple(map(frozenset, steps["near"])),
            open_goals=tuple(goal for entry in entries_of[split] for goal in entry.goals),
            device_types={e.key: e.device_type for e in entries_of[split] if e.device_type},
            replies={before: _marked_in(lines, split) for before, lines in replies.items()},
            complaints={
                need: Preceding(dial) for dial, own in steps["complaints"].items() for need in own
            },
        )
        for split in Split
    }


def in_split(texts: Iterable[str], split: Split) -> tuple[str, ...]:
    """Return the distinct texts that belong to a split."""
    return tuple(text for text in dict.fromkeys(texts) if split_of(text) is split)


def is_named_for_room(name: str) -> bool:
    """Return whether a name is a room and at most one word: the commonest names of all."""
    return name.startswith(ROOM) and len(name.split()) <= 2


def _marked_in(lines: Iterable[str], split: Split) -> tuple[str, ...]:
    return tuple(line for line in lines if split_of(plain(line)) is split)


def _open_entries(
    folder: Path, rules: Mapping[str, Rule], steps: Mapping[str, Any]
) -> dict[Split, list[Entry]]:
    """Return the open goals and the purposes, each whole in one split."""
    goals = (goal_entries(path, rules, steps) for path in sorted(folder.glob("goals/*.txt")))
    purposes = map(purpose_entries, sorted(folder.glob("purposes/*.txt")))
    found: dict[Split, list[Entry]] = {split: [] for split in Split}
    for entry in chain(*goals, *purposes):
        found[split_of(entry.key, _TYPE_SHARES if entry.device_type else _SHARES)].append(entry)
    # Most devices in a home are of a type that training has, under other names and in other words.
    for entry in chain(*map(purpose_entries, folder.glob("held_out/purposes.txt"))):
        found[split_of(entry.key[::-1], (Split.CALIBRATION, Split.EVALUATION))].append(entry)
    return found


def lines_of(paths: Iterable[Path]) -> list[str]:
    """Return the distinct lines of some files, less their comments."""
    texts = (path.read_text(encoding="utf-8-sig") for path in sorted(paths))
    lines = (line.strip() for text in texts for line in text.splitlines())
    return [line for line in dict.fromkeys(lines) if line and not line.startswith("#")]


def read_yaml(path: Path) -> Any:
    """Read YAML with every scalar as text, since "on" and "no" are words here."""
    try:
        return yaml.load(path.read_bytes(), yaml.CBaseLoader)  # noqa: S506  (builds only text)
    except (OSError, yaml.YAMLError) as error:
        raise TacitError(f"Cannot read the corpus file {path}: {error}") from error


def _names(lists: Mapping[str, list[str]], split: Split) -> dict[str, Sequence[str]]:
    """Split names like wordings, apart from the plain ones that open each list.

    Every real home has a "Kitchen" or a "Ceiling Light", so every split has them too.
    """
    result: dict[str, Sequence[str]] = {}
    for kind, names in lists.items():
        plain = [n for at, n in enumerate(names) if at < len(names) // 3 or is_named_for_room(n)]
        own = _names_in((name for name in names if name not in plain), split)
        repeats = 1 if split is Split.TRAIN else len(plain) // max(len(own), 1) // 2 + 1
        result[kind] = (*plain, *own * repeats)
    return result


def _names_in(names: Iterable[str], split: Split | None) -> tuple[str, ...]:
    """Give calibration and evaluation one pool of the names that training lacks.

    A name recurs in many homes. With a short list each, the two would not be exchangeable.
    """
    trains = split is Split.TRAIN
    return tuple(name for name in dict.fromkeys(names) if (split_of(name) is Split.TRAIN) is trains)


def _situation(
    name: str, entry: Mapping[str, Any], rules: Mapping[str, Rule], split: Split | None
) -> Situation:
    try:
        return Situation(
            name,
            tuple(entry.get("rooms", ())),
            tuple(rules[step] for step in entry["do"]),
            tuple(rules[step] for step in entry.get("may", ())),
            in_split(entry["say"], split) if split else tuple(entry["say"]),
            _names_in(entry.get("routines", ()), split),
        )
    except KeyError as error:
        raise TacitError(f"The situation {name} lacks the key or step {error}.") from error
