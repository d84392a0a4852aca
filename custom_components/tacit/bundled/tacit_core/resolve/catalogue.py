"""A home's exposed devices, arranged for finding by words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ..entities import Device
from ..home.rooms import Room
from ..home.survey import Survey
from ..model.runtime import Model
from ..spelling import places_of
from ..understand.nouns import Noun
from .lexicon import Listing, lexicon_of


class Entry:
    """A device in its room, with the keys of its names."""

    __slots__ = ("_listing", "device", "is_group", "keys", "names", "room")

    def __init__(self, device: Device, room: Room, listing: Listing, is_group: bool) -> None:
        self.device, self.room, self._listing = device, room, listing
        self.names, self.keys = listing.names, listing.keys
        self.is_group = is_group  # or set apart: only its own name finds it

    @property
    def labels(self) -> frozenset[str]:
        """Return the labels by which nouns cover the device."""
        return self._listing.labels

    def is_a(self, noun: Noun) -> bool:
        """Return whether a noun covers the device."""
        return not self._listing.labels.isdisjoint(noun.covers)


class Catalogue:
    """What can be named. Unexposed devices are not in it."""

    def __init__(self, survey: Survey, model: Model) -> None:
        self.survey, self.namer, self.lexicon = survey, model.namer, lexicon_of(survey)
        self.language = model.bundle.language
        self.is_glossed = model is not self.namer  # as the sentence is
        self.own_words = self.lexicon.own_words  # the stems of every device, room and floor
        self.spellings = self.lexicon.spellings  # the same in a fixed order, for mending slips
        self._made: dict[int, Entry] = {}

    @cached_property
    def entries(self) -> list[Entry]:
        """Return every entry."""
        return self.at(self.lexicon.listings)

    def may_be_a_word(self, said: str) -> bool:
        """Return whether a strange word may be meant as it is. No list has another language's."""
        return self.is_glossed or self.namer.knows(said)

    def at(self, positions: Iterable[int]) -> list[Entry]:
        """Return the entries at some positions, in the home's order."""
        return [self._made.get(at) or self._entry(at) for at in sorted(positions)]

    def of_domain(self, domain: str) -> list[Device]:
        """Return the devices of one domain."""
        return [e.device for e in self.at(self.perhaps([domain])) if e.device.domain == domain]

    def with_any(self, said: Iterable[str]) -> set[int]:
        """Return the positions of the devices whose names have one of some keys."""
        return set().union(*(self.lexicon.by_key.get(key, ()) for key in said))

    def perhaps(self, labels: Iterable[str]) -> set[int]:
        """Return the positions of the devices that have, or just might have, one of some labels."""
        return set().union(*(self.lexicon.by_label.get(label, ()) for label in labels))

    def within(self, rooms: Iterable[Room]) -> set[int]:
        """Return the positions of the devices in some rooms."""
        return set().union(*(self.lexicon.by_room[self.survey.numbers[room]] for room in rooms))

    def named_at(self, said: Sequence[str]) -> Iterator[range]:
        """Yield where some keys spell a whole name, of two words or more, that is no sensor's."""
        heard = frozenset(said)
        for at in self.with_any(heard):
            names = [n for n in self.lexicon.listings[at].names if n[1:] and heard.issuperset(n)]
            if names and not self.survey.home.devices[at].domain.endswith("sensor"):
                yield from (run for name in names for run in places_of(name, said))

    def stemmed_names(self, said: Sequence[str]) -> list[tuple[str, ...]]:
        """Return the stems of the devices' names that use no stem but these."""
        heard = frozenset(said)
        starting = (name for stem in heard for name in self.lexicon.stemmed.get(stem, ()))
        return list(filter(heard.issuperset, starting))

    def _entry(self, at: int) -> Entry:
        survey, listing = self.survey, self.lexicon.listings[at]
        is_group = at not in survey.layout.room_at
        entry = Entry(survey.home.devices[at], survey.rooms[listing.room], listing, is_group)
        return self._made.setdefault(at, entry)
