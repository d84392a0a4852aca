"""Read the corpus and split its wordings."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

import yaml

from tacit_core.errors import TacitError
from tacit_core.text import phrase

from .marked import plain

DATA = Path(__file__).parent / "data"
ROOM = "{room}"
_OFF_TOPIC = ("chat.yaml", "unserved.yaml")


class Split(StrEnum):
    """The planning paper's three splits."""

    TRAIN = auto()
    CALIBRATION = auto()
    EVALUATION = auto()


_SHARES = [Split.TRAIN] * 10 + [Split.CALIBRATION] + [Split.EVALUATION] * 2


def split_of(text: str) -> Split:
    """Assign a wording 10:1:2 by its words alone, so that edits elsewhere never move it."""
    return _SHARES[zlib.crc32(phrase(text).encode()) % len(_SHARES)]


@dataclass(frozen=True)
class Rule:
    """One entry of steps.yaml."""

    kinds: tuple[str, ...]
    settings: tuple[str, ...]
    where: str | tuple[str, ...]
    pick: str
    state: str | None = None
    when: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()
    otherwise: "Rule | None" = None


@dataclass(frozen=True, eq=False)
class Situation:
    """Something that people want, how they say it and what serves it."""

    name: str
    rooms: tuple[str, ...]
    do: tuple[Rule, ...]
    may: tuple[Rule, ...]
    wordings: tuple[str, ...]
    routines: tuple[str, ...]
    weight: int = 1  # how many times as often the scorer meets it


@dataclass(frozen=True)
class Corpus:
    """One split of the corpus."""

    split: Split
    situations: tuple[Situation, ...]
    non_requests: tuple[str, ...]
    off_topic: frozenset[str]  # the non-requests that are not about the home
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
    held_out: tuple[Situation, ...] = ()  # of which no wording is trained or calibrated on

    def devices_in(self, room_kind: str) -> Mapping[str, str]:
        """Return the chance of each kind of device in a kind of room."""
        plan = self.furnishing["rooms"][room_kind]
        return {**({} if "outdoors" in plan else self.furnishing["everywhere"]), **plan["devices"]}


def load_corpus(folder: Path = DATA) -> dict[Split, Corpus]:
    """Return the three splits of the corpus in a folder."""
    steps = _read(folder / "steps.yaml")
    rules = {name: _rule(name, steps) for name in steps["steps"]}
    topics = [_read(path) for path in sorted(folder.glob("situations/*.yaml"))]
    entries = {name: entry for topic in topics for name, entry in topic.items()}
    unseen = _read(folder / "held_out" / "situations.yaml")
    held_out = tuple(_situation(name, entry, rules, None) for name, entry in unseen.items())
    idle = [text for path in sorted(folder.glob("non_requests/*.yaml")) for text in _read(path)]
    idle += [text for entry in entries.values() for text in entry.get("not", ())]
    devices, rooms, routines = (
        _read(folder / "names" / f"{name}.yaml") for name in ("devices", "rooms", "routines")
    )
    furnishing, stock = _read(folder / "furnishing.yaml"), _read(folder / "stock.yaml")
    off_topic = [text for name in _OFF_TOPIC for text in _read(folder / "non_requests" / name)]
    turns, mentions, requests = (
        _lines(folder.glob(pattern))
        for pattern in ("turns/*.txt", "frames/mentions.txt", "frames/requests.txt")
    )
    return {
        split: Corpus(
            split,
            tuple(_situation(name, entry, rules, split) for name, entry in entries.items()),
            in_split(idle, split),
            frozenset(in_split(off_topic, split)),
            tuple(line for line in turns if split_of(plain(line)) is split),
            in_split(mentions, split),
            in_split(requests, split),
            stock,
            _names(devices, split),
            _names(rooms, split),
            _names_in(routines, split),
            furnishing,
            tuple(map(frozenset, steps["near"])),
            held_out=held_out if split is Split.EVALUATION else (),
        )
        for split in Split
    }


def in_split(texts: Iterable[str], split: Split) -> tuple[str, ...]:
    """Return the distinct texts that belong to a split."""
    return tuple(text for text in dict.fromkeys(texts) if split_of(text) is split)


def is_named_for_room(name: str) -> bool:
    """Return whether a name is a room and at most one word: the commonest names of all."""
    return name.startswith(ROOM) and len(name.split()) <= 2


def _lines(paths: Iterable[Path]) -> list[str]:
    """Return the distinct lines of some files, less their comments."""
    texts = (path.read_text(encoding="utf-8-sig") for path in sorted(paths))
    lines = (line.strip() for text in texts for line in text.splitlines())
    return [line for line in dict.fromkeys(lines) if line and not line.startswith("#")]


def _read(path: Path) -> Any:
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


def _rule(name: str, steps: Mapping[str, Any]) -> Rule:
    entry = steps["steps"][name]
    where = entry.get("where", "room")
    return Rule(
        kinds=tuple(k for word in entry["kinds"] for k in steps["groups"].get(word, [word])),
        settings=tuple(entry["set"]),
        where=where if isinstance(where, str) else tuple(where),
        pick=entry.get("pick", "all"),
        state=entry.get("is"),
        when=frozenset(entry.get("when", ())),
        unless=frozenset(entry.get("unless", ())),
        otherwise=_rule(entry["else"], steps) if "else" in entry else None,
    )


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
