"""Find the rooms that the words of a target name."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..entities import Area
from ..home.rooms import MIXED_KINDS, Room
from ..home.survey import Survey
from ..locale import GRAMMAR, NOUNS, WORDS
from ..spelling import SLIGHT_KEYS, keys, keys_of, occurrences, places_of
from ..understand.cues import has
from ..understand.nouns import BY_KEYS, LISTS, NOUN_KEYS
from .lexicon import lexicon_of

_OUTDOOR_KINDS = ("garden", "porch")
SLEEPING_KINDS = ("bedroom", "kids", "guest")
_UPPER = keys_of("upper")
_LOWER = keys_of("lower")
_SIDES = {
    side: [keys(word) for word in LISTS[side]]
    for side in ("upstairs", "downstairs", "outdoors", "indoors")
}
_KINDS = {
    tuple(k for k in keys(word) if k not in keys_of("determiners")): kind
    for kind, group in WORDS["rooms"].items()
    for word in (*group, *NOUNS["room_hints"].get(kind, ()))
    if kind not in MIXED_KINDS and word not in LISTS["particular_rooms"]
}


@dataclass(frozen=True)
class Place:
    """Some words, by position, and the rooms that they mean. With `rivals`, only one is meant."""

    at: frozenset[int]
    rooms: frozenset[Room]
    rivals: bool = False


def find_places(said: tuple[str, ...], plural: Sequence[bool], survey: Survey) -> list[Place]:
    """Return the room that some keys name, and the floor or side of the home."""
    parts = _best(_parts_of_home(said, survey))
    if (
        parts
        and not keys_of("floor").isdisjoint(said[(end := max(parts.at) + 1) : end + 1])
        and keys_of("lamp").isdisjoint(said[end + 1 : end + 2])
    ):
        parts = replace(parts, at=parts.at | {end})  # "the downstairs floor"
    rooms = _best(_named_rooms(said, plural, survey))
    if parts and rooms and parts.at & rooms.at:  # "Upstairs Bathroom" is one name
        return [max(rooms, parts, key=lambda place: len(place.at))]
    rooms = rooms or _partly_named(said, plural, survey, parts.at if parts else frozenset())
    return [place for place in (parts, rooms) if place]


def _best(hits: Iterator[tuple[range, int, Room, bool]]) -> Place | None:
    """Keep the longest words, and among those the rooms of the highest rank."""
    found = list(hits)
    if not found:
        return None
    at, rank, _, rivals = max(found, key=lambda hit: (len(hit[0]), hit[1]))
    return Place(
        frozenset(at), frozenset(r for a, n, r, _ in found if (a, n) == (at, rank)), rivals
    )


def _named_rooms(
    said: Sequence[str], plural: Sequence[bool], survey: Survey
) -> Iterator[tuple[range, int, Room, bool]]:
    for room in _rooms_with_any(said, survey):
        for name in map(keys, room.phrases):
            for at in places_of(name[1:] if has(name[:1], "definite") else name, said):
                yield at, 2, room, True
    for at, name in occurrences(_KINDS, said):
        kind, several = _KINDS[name], plural[at[-1]] and name[-1].endswith(GRAMMAR["room"][0])
        kinds = SLEEPING_KINDS if several and kind == "bedroom" else (kind,)
        for room in (room for room in survey.rooms if room.kind in kinds):
            has_words = any(set(name) <= set(keys(own)) for own in room.phrases)
            yield at, 3 if several else has_words, room, not several


def _rooms_with_any(said: Iterable[str], survey: Survey) -> list[Room]:
    """Return the rooms whose names have one of some keys, in the home's order."""
    index = lexicon_of(survey).rooms_by_key
    return [survey.rooms[n] for n in sorted({n for key in said for n in index.get(key, ())})]


def _partly_named(
    said: Sequence[str], plural: Sequence[bool], survey: Survey, taken: frozenset[int]
) -> Place | None:
    """Take "dining" for the Dining Room, though no word of a noun: "TV", "big light"."""
    taken |= {at for run, name in occurrences(BY_KEYS, said) if name[1:] for at in run}
    free = [at for at, k in enumerate(said) if at not in taken and k not in NOUN_KEYS | SLIGHT_KEYS]
    shared = {
        room: frozenset(at for at in free if any(said[at] in keys(name) for name in room.phrases))
        for room in _rooms_with_any((said[at] for at in free), survey)
    }
    most = max(shared.values(), key=len, default=frozenset())
    rooms = frozenset(room for room, at in shared.items() if at == most)
    return Place(most, rooms, not plural[max(most)] or len(rooms) == 1) if most else None


def _parts_of_home(said: Sequence[str], survey: Survey) -> Iterator[tuple[range, int, Room, bool]]:
    sides = {side: [at for at, _ in occurrences(runs, said)] for side, runs in _SIDES.items()}
    if not (any(sides.values()) or occurrences(lexicon_of(survey).floors, said)):
        return
    entrance = _entrance_level(survey.home.areas)
    for area in survey.home.areas:
        if (room := survey.room_named(area.name)) is None:
            continue
        for name in filter(None, (area.floor, *area.floor_aliases)):
            yield from ((at, 1, room, False) for at in places_of(keys(name), said))
        outdoors = room.kind in _OUTDOOR_KINDS
        for side in ("outdoors" if outdoors else "indoors", _storey(area, entrance)):
            yield from ((at, 0, room, False) for at in sides.get(side, ()))


def _entrance_level(areas: Sequence[Area]) -> int:
    """Return 0 or 1, since countries number their floors from either."""
    named = any(_LOWER & set(keys(area.floor or "")) for area in areas if area.level != 1)
    return 0 if named or any(area.level == 0 for area in areas) else 1


def _storey(area: Area, entrance: int) -> str:
    name = set(keys(area.floor or ""))
    if name & (_UPPER | _LOWER):
        return "upstairs" if name & _UPPER else "downstairs"
    level = 1 if area.level is None and "1" in name else area.level
    if level is None or level < entrance:
        return ""
    return "upstairs" if level > entrance else "downstairs"
