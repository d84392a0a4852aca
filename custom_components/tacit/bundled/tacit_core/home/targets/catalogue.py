"""A home's exposed devices, arranged for finding by words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...estimator.runtime import Model
from ..devices import Device
from ..rooms import Room
from ..survey import Survey
from .nouns import BY_WORD, Noun
from .spelling import keys, places_of, stems

_WARMS_ROOMS = frozenset({*BY_WORD["heating"].covers, *BY_WORD["ac"].covers})


@dataclass(frozen=True, eq=False)
class Entry:
    """A device with the keys of its names, and the labels by which nouns cover it."""

    device: Device
    room: Room
    names: tuple[tuple[str, ...], ...]
    keys: frozenset[str]
    labels: frozenset[str]
    is_group: bool  # its members are entries too, so only its own name finds it

    def is_a(self, noun: Noun) -> bool:
        """Return whether a noun covers the device."""
        return not self.labels.isdisjoint(noun.covers)


class Catalogue:
    """What can be named. Unexposed devices are not in it."""

    def __init__(self, survey: Survey, model: Model) -> None:
        self.survey, self.model = survey, model
        self.entries = [self._entry(device) for device in survey.home.devices if device.exposed]

    @cached_property
    def own_words(self) -> frozenset[str]:
        """Return the stems of every name of a device, room or floor."""
        areas = self.survey.home.areas
        names = [
            *(name for entry in self.entries for name in entry.device.names),
            *(n for a in areas for n in (a.name, *a.aliases, a.floor or "", *a.floor_aliases)),
        ]
        return frozenset(stem for name in names for stem in stems(name))

    @cached_property
    def spellings(self) -> list[str]:
        """Return the home's own words in a fixed order, for mending slips."""
        return sorted(self.own_words)

    def named_at(self, said: Sequence[str]) -> Iterator[range]:
        """Yield where some keys spell a whole name, of two words or more, that is no sensor's."""
        for entry in self.entries:
            if not entry.device.domain.endswith("sensor"):
                yield from (at for name in entry.names if name[1:] for at in places_of(name, said))

    def _entry(self, device: Device) -> Entry:
        survey, names = self.survey, tuple(filter(None, map(keys, device.names)))
        room = survey.room_of.get(device) or survey.room_named(device.area) or survey.nowhere
        said = frozenset(key for name in names for key in name)
        labels = frozenset(self._labels(device))
        return Entry(device, room, names, said, labels, device not in survey.room_of)

    def _labels(self, device: Device) -> Iterator[str]:
        yield from (device.domain, f"{device.domain}.{device.device_class}")
        if identity := self.survey.naming.devices.get(device.entity_id):
            yield from (identity.kind, f"kind.{identity.kind}")
            if device.domain == "media_player":  # a player named for its room may be either
                yield from identity.suspects
            if device.domain == "climate" and identity.kind in _WARMS_ROOMS:
                cools = identity.kind in ("thermostat", "air_conditioner")
                yield from (f"climate.{m}" for m in device.modes if m != "cool" or cools)
