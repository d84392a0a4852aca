"""Gloss the names of a home's devices and rooms, so that any language finds them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from threading import Lock

from ..entities import Area, Device, Home
from ..home.layout import same_layout
from ..locale import READ, SIGNS
from ..spelling import stems
from ..text import phrase, words
from .glossary import TARGET, glossary_of
from .nouns import KNOWN

_MOSTLY = 0.5  # the share of names from which a home counts as named in a language


class HomeGlosser:
    """Glosses a home again and again, redoing only what has changed."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._spoken: set[str] = set()
        self._given = self._glossed = Home(())
        self._names = _Names(self._given, ())

    def glossed(self, home: Home, language: str = READ) -> Home:
        """Return a home with glosses, from the languages that it is named or spoken to in."""
        with self._lock:
            is_new = language != READ and language not in self._spoken
            if is_new:
                self._spoken.add(language)
            elif home is self._given or home.is_glossed:
                return home if home.is_glossed else self._glossed
            if is_new or not same_layout(self._given, home):
                self._names, known = _Names(home, self._spoken), {}
            else:
                pairs = zip(self._given.devices, self._glossed.devices, strict=True)
                known = dict(pairs) if self._names.languages else {}
            self._given = self._glossed = home
            if self._names.languages:
                devices = tuple(known.get(d) or self._names.device(d) for d in home.devices)
                areas = self._names.areas
                self._glossed = replace(home, devices=devices, areas=areas, is_glossed=True)
            return self._glossed


class _Names:
    """The glosses of one home's names."""

    def __init__(self, home: Home, spoken: Iterable[str]) -> None:
        names = {device.name for device in home.devices} | {area.name for area in home.areas}
        said = phrase(" ".join(set(" ".join(names).split())))
        shown = (language for language, signs in SIGNS.items() if re.search(signs, said))
        self.languages = tuple(sorted({*spoken, *shown}))
        self._gloss = partial(_gloss, self.languages)
        glossed = sum(self._gloss(name) != name for name in names) if self.languages else 0
        self._is_mostly = glossed >= _MOSTLY * len(names)
        tables = (glossary_of(language).table for language in self.languages)
        self._doubted = frozenset(word for own in tables for word in own["false_friends"])
        self.areas = tuple(map(self._area, home.areas if self.languages else ()))

    def of(self, name: str) -> str:
        """Return a name's gloss. Words that are English too count only if most names need one."""
        if self._is_mostly:
            is_one_word = len(words(name)) == 1  # an Italian "Camera"
            return self._gloss(name, trusts=True) if is_one_word else self._gloss(name)
        return self._gloss(name) if self._doubted.isdisjoint(words(name)) else name

    def device(self, device: Device) -> Device:
        """Return a device with a gloss of each name, if any needs one."""
        given = (device.name, *device.aliases)
        glosses = given if device.domain == "person" else tuple(map(self.of, given))
        return device if glosses == given else replace(device, glosses=glosses)

    def _area(self, area: Area) -> Area:
        floors = filter(None, (area.floor, *area.floor_aliases))
        floors_too = dict.fromkeys((*area.floor_aliases, *map(self.of, floors)))
        glosses = tuple(map(self.of, (area.name, *area.aliases)))
        return replace(area, glosses=glosses, floor_aliases=tuple(floors_too))


@lru_cache(20_000)  # so that one new name does not gloss a whole home again
def _gloss(languages: tuple[str, ...], name: str, trusts: bool = False) -> str:
    """Return the gloss that leaves least of a name unknown, or the name if it needs none."""

    def known(language: str) -> tuple[int, int]:
        units = [unit for unit in glossary_of(language).units(name, TARGET) if unit.is_known]
        own = (unit for unit in units if trusts or not KNOWN.issuperset(stems(unit.said)))
        # A compound's first part may be kept as it is: to Dutch, "Stehlampe" is a "steh lamp".
        kept = (word for unit in units for word in stems(unit.gloss) if word not in KNOWN)
        return sum(len(unit.said) for unit in own), -len(list(kept))

    (most, _), best = max((known(language), language) for language in languages)
    gloss = glossary_of(best).gloss(name, TARGET) if most else name
    return gloss if words(gloss) not in ([], words(name)) else name
