"""The words of a home, indexed once for as long as its layout lasts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from weakref import WeakKeyDictionary

from ..entities import Device
from ..home.layout import Layout
from ..home.naming import Naming, possible_kinds
from ..home.survey import Survey
from ..spelling import keys, stems
from ..understand.nouns import BY_ID

_WARMS_ROOMS = frozenset({*BY_ID["heating"].covers, *BY_ID["ac"].covers})


class Listing:
    """The keys of a device's names, and the labels by which nouns cover it."""

    __slots__ = ("_device", "_labels", "_naming", "keys", "names", "room")

    def __init__(self, device: Device, room: int, naming: Naming) -> None:
        self._device, self._naming, self.room = device, naming, room
        self._labels: frozenset[str] | None = None
        self.names = tuple(filter(None, map(keys, device.names)))
        self.keys = frozenset(key for name in self.names for key in name)

    @property
    def labels(self) -> frozenset[str]:
        """Return the labels, which takes the device's identity."""
        if self._labels is None:
            device = self._device
            identity = self._naming.devices.get(device.entity_id)
            labels = set(_labels(device, [identity.kind] if identity else []))
            if identity and device.domain == "media_player":  # one named for its room may be either
                labels |= identity.suspects
            self._labels = _shared(frozenset(labels))
        return self._labels


@lru_cache(500)
def _shared(labels: frozenset[str]) -> frozenset[str]:
    """Return one copy of labels that thousands of devices have."""
    return labels


class Lexicon:
    """Finds the positions of exposed devices by key, by room, and by the labels they might have."""

    def __init__(self, survey: Survey) -> None:
        layout, home = survey.layout, survey.home
        self.listings: dict[int, Listing] = {}
        self.by_key: dict[str, list[int]] = defaultdict(list)
        self.by_label: dict[str, list[int]] = defaultdict(list)
        self.by_room: list[list[int]] = [[] for _ in layout.rooms]
        self.stemmed: dict[str, set[tuple[str, ...]]] = defaultdict(set)  # names, by first stem
        alike: dict[tuple[object, ...], list[int]] = defaultdict(list)
        for at, device in enumerate(home.devices):
            if not device.exposed:
                continue
            room = layout.room_at.get(at, layout.areas.get(device.area or "", 0))
            self.listings[at] = Listing(device, room, survey.naming)
            self.by_room[room].append(at)
            alike[device.domain, device.device_class, device.can, device.modes].append(at)
            for key in self.listings[at].keys:
                self.by_key[key].append(at)
            for name in filter(None, map(stems, device.names)):
                self.stemmed[name[0]].add(name)
        for positions in alike.values():
            device = home.devices[positions[0]]
            for label in set(_labels(device, possible_kinds(device))):
                self.by_label[label] += positions
        places = (n for a in home.areas for n in (*a.names, a.floor, *a.floor_aliases))
        names = [*(n for group in self.stemmed.values() for n in group), *map(_stems, places)]
        self.own_words = frozenset(stem for name in names for stem in name)
        self.spellings = sorted(self.own_words)
        self.rooms_by_key: dict[str, set[int]] = defaultdict(set)
        for number, place in enumerate(layout.rooms):
            for key in (key for name in place.phrases for key in keys(name)):
                self.rooms_by_key[key].add(number)
        self.floors = {keys(name) for a in home.areas for name in (a.floor or "", *a.floor_aliases)}


_LEXICONS: WeakKeyDictionary[Layout, Lexicon] = WeakKeyDictionary()


def lexicon_of(survey: Survey) -> Lexicon:
    """Return the lexicon that all surveys of one layout share."""
    return _LEXICONS.get(survey.layout) or _LEXICONS.setdefault(survey.layout, Lexicon(survey))


def _stems(name: str | None) -> tuple[str, ...]:
    return stems(name or "")


def _labels(device: Device, kinds: Iterable[str]) -> Iterator[str]:
    yield from (device.domain, f"{device.domain}.{device.device_class}")
    for kind in kinds:
        yield from (kind, f"kind.{kind}")
        if device.domain == "climate" and kind in _WARMS_ROOMS:
            cools = kind in ("thermostat", "air_conditioner")
            yield from (f"climate.{mode}" for mode in device.modes if mode != "cool" or cools)
