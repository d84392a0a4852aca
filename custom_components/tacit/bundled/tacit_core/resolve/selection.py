"""Choose among the devices that match a reference: one, all, or rivals to ask about."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from ..entities import Device
from ..home.rooms import Room
from ..locale import GRAMMAR
from ..planner import MOST_NAMED
from ..spelling import keys_of, stem, stems
from ..understand.cues import has
from ..understand.nouns import NOUN_KEYS, Noun
from .catalogue import Catalogue, Entry
from .matching import (
    explaining,
    has_plain_name,
    is_front_door,
    is_mere_decoration,
    is_named,
    is_one_of_its_room,
    is_only_guessed,
    is_singled_out,
    is_the_thing,
    resembling,
    sole_undescribed,
)
from .references import Reference

_ANYTHING = Noun([], [], mass=True)


class Fit(IntEnum):
    """How well a request suits a device."""

    CANNOT = auto()
    GUESS = auto()
    ALREADY = auto()
    SUITS = auto()


@dataclass(frozen=True)
class Criteria:
    """What the choice depends on, apart from the words."""

    fit: Callable[[Device], Fit]
    speaker: Room | None
    implied: Sequence[Noun] | None = None  # for words with no noun; None admits any device
    adjusts: bool = False  # it is for devices that are on, if any are
    every: bool = False  # as if "all" had been said
    stands_in: bool = True  # the nearest device may be offered for one that the home lacks


@dataclass(frozen=True)
class Selection:
    """Rival sets of devices. A single set is the answer, and none means that nothing matched."""

    options: tuple[tuple[Device, ...], ...] = ()
    doubtful: bool = False  # these may not be what was named
    inferred: bool = False  # the words alone do not single these out
    vague: bool = False  # the words are too loose to cover a sensitive action

    @property
    def devices(self) -> list[Device]:
        """Return the devices of every option."""
        return [device for option in self.options for device in option]


def select(reference: Reference, catalogue: Catalogue, criteria: Criteria) -> Selection:
    """Return the devices that a reference means."""
    here = criteria.speaker if reference.here else None
    matches = explaining(reference, catalogue, here)
    if not reference.things:
        return _by_place(reference, matches, criteria)
    matches = _of_fitting_domains(matches, criteria)
    named = [entry for entry in matches if is_named(entry, reference)]
    things = [e for e in matches if not e.is_group and is_the_thing(e, reference)]
    held = {entry.device.entity_id for entry in things}
    things += [
        entry
        for entry in matches
        if is_singled_out(entry, reference)
        and (held.isdisjoint(entry.device.members) if entry.device.members else not held)
    ]
    noun = next((n for n in reference.head_nouns if any(e.is_a(n) for e in things)), None)
    proper = [e for e in named if not (has_plain_name(e) or is_one_of_its_room(e, reference))]
    if proper and not (
        (criteria.every or reference.has("every")) and things and not _says_all(proper)
    ):
        selection = _narrowed(_fullest(proper, reference), reference, noun, criteria, by_name=True)
    elif things or named:
        head = reference.keys[reference.head or 0]
        covered = [
            e
            for e in things
            if noun
            and (
                e.is_a(noun)
                or e.device.domain == "light"
                or (head in e.keys and e.room is criteria.speaker)
            )
        ]
        selection = _narrowed(covered or things or named, reference, noun, criteria)
    else:
        entries = catalogue.at(catalogue.within([here])) if here else catalogue.entries
        able = [entry for entry in entries if criteria.fit(entry.device) > Fit.CANNOT]
        return _approximate(reference, able, catalogue, criteria)
    chosen = set(selection.devices)
    guessed = any(e.device in chosen and is_only_guessed(e, reference, catalogue) for e in matches)
    return replace(
        selection,
        doubtful=selection.doubtful or reference.far_fetched,
        inferred=selection.inferred or reference.respelled or guessed,
    )


def _by_place(reference: Reference, matches: list[Entry], criteria: Criteria) -> Selection:
    """Take the first implied noun that has something to do, as in "turn on the kitchen"."""
    named = [e for e in matches if reference.keys and is_named(e, reference)]
    named = [entry for entry in named if criteria.fit(entry.device) > Fit.CANNOT]
    if named and (
        not reference.places or criteria.implied is None or any(e.is_group for e in named)
    ):
        return _narrowed(named, reference, None, criteria, by_name=True)
    able = [e for e in matches if not e.is_group and criteria.fit(e.device) > Fit.CANNOT]
    if criteria.implied is None:
        return _narrowed(able, reference, _ANYTHING, criteria) if able else Selection()
    found = []
    for noun in criteria.implied:
        pool = [entry for entry in able if entry.is_a(noun)]
        if pool := [entry for entry in pool if entry in named] or pool:
            selection = _narrowed(pool, reference, noun, criteria)
            found.append(replace(selection, inferred=selection.inferred or not reference.places))
    if not found and named:
        return _narrowed(named, reference, None, criteria, by_name=True)
    return next((s for s in found if not s.doubtful), found[0] if found else Selection())


def _approximate(
    reference: Reference, able: list[Entry], catalogue: Catalogue, criteria: Criteria
) -> Selection:
    plain = [entry for entry in able if criteria.fit(entry.device) > Fit.GUESS]
    if sole := sole_undescribed(plain or able, reference, catalogue):
        return Selection(
            ((sole[0].device,),),
            reference.far_fetched,
            inferred=not is_front_door(sole[0], reference),
        )
    near = resembling(able, reference, catalogue, criteria.stands_in)
    near = _keep(near, lambda entry: entry.room is criteria.speaker)
    options = tuple((entry.device,) for entry in near)
    return Selection(options, doubtful=True) if len(options) <= MOST_NAMED else Selection()


def _narrowed(
    pool: list[Entry],
    reference: Reference,
    noun: Noun | None,
    criteria: Criteria,
    by_name: bool = False,
) -> Selection:
    """Narrow by place, then by name, then by what the request would do."""
    noun = noun or Noun([], [])
    every = criteria.every or reference.has("every") or reference.whole_home
    generic = all(reference.keys[at] in NOUN_KEYS for at in reference.things)
    # "The light" of a room may be several, but "the reading light" is one.
    is_mass = noun.mass and (generic or reference.keys[reference.head or 0] not in keys_of("light"))
    several = not by_name and (every or reference.is_plural or is_mass)
    if noun.mass and generic and not by_name:
        # With nothing else there, a name that has the words stands: "track lights".
        said = {reference.keys[at] for at in reference.needed - {reference.head}}
        called = [entry for entry in pool if said and said <= entry.keys and not reference.places]
        pool = [entry for entry in pool if not is_mere_decoration(entry, noun)] or called
        if not pool:
            return Selection()
    if all(entry.device.domain == "todo" for entry in pool):  # "my tasks" are one list
        several, head = every, reference.keys[reference.head or 0] if reference.things else ""
        pool = _keep(pool, lambda entry: head not in keys_of("list") and head in entry.keys)
    placed = bool(reference.places) or (reference.here and criteria.speaker is not None)
    pool = _keep(pool, lambda e: all(e.room in place.rooms for place in reference.places))
    rivals = any(place.rivals and len(place.rooms) > 1 for place in reference.places) and not every
    if noun.playing:
        pool = _keep(pool, lambda entry: entry.device.state in ("playing", "paused", "on"))
        pool = _keep(pool, lambda entry: criteria.fit(entry.device) is Fit.SUITS)
    at_hand = [entry for entry in pool if entry.room is criteria.speaker]
    # The nearest door is not "the door" if another would change too.
    would_change = [
        e for e in pool if criteria.fit(e.device) is Fit.SUITS and criteria.implied is not None
    ]
    is_any = noun.everywhere and (reference.is_plural or not set(would_change) <= set(at_hand))
    if at_hand and (rivals or not (placed or every or is_any)):
        pool, placed, rivals = at_hand, True, False
    if noun.narrow and reference.head is not None and not (every and noun.vague):
        head = reference.keys[reference.head]
        pool = _keep(pool, lambda e: head in e.keys or e.device.device_class == head)
    # "Open the door" may be for a lock, though "open" is no word for one.
    matched = sum(criteria.fit(e.device) > Fit.GUESS or "lock" in e.labels for e in pool)
    pool = _keep(pool, lambda entry: criteria.fit(entry.device) > Fit.GUESS) if several else pool
    pool = _keep(pool, lambda entry: criteria.fit(entry.device) > Fit.CANNOT)
    if criteria.adjusts:
        pool = _keep(pool, lambda entry: entry.device.active)
    if noun.playing and not every:
        pool = _keep(pool, lambda entry: entry.device.state == "playing")
    if not several:
        pool = _one(pool, reference, noun, criteria)
        options = tuple((entry.device,) for entry in pool)
        return Selection(
            options,
            inferred=len(pool) < matched,
            vague=noun.vague and generic and not by_name and matched > 1,
        )
    if reference.head is not None and not (every or reference.is_plural or criteria.adjusts):
        pool = _main_light(pool, reference, noun, criteria)
    if rivals or (noun.local and generic and not (placed or every)):
        rooms = _by_room(_keep(pool, lambda entry: criteria.fit(entry.device) is Fit.SUITS))
        if all(criteria.fit(entry.device) is not Fit.SUITS for entry in pool):
            rooms = (tuple(entry.device for entry in pool),)
        astray = criteria.speaker is not None and noun.mass and not placed and len(rooms) == 1
        return Selection(rooms, doubtful=astray, vague=noun.vague)
    devices = tuple(entry.device for entry in pool)
    return Selection((devices,), inferred=len(pool) < matched, vague=noun.vague and generic)


def _one(pool: list[Entry], reference: Reference, noun: Noun, criteria: Criteria) -> list[Entry]:
    """Return the devices that a singular could mean, as few as the evidence allows."""
    modifiers = {reference.keys[at] for at in reference.things if at != reference.head}
    pool = _keep(pool, lambda entry: bool(modifiers) and modifiers <= entry.keys)
    if reference.places or len({entry.room for entry in pool}) == 1:
        pool = _keep(pool, lambda entry: bool(reference.things) and is_named(entry, reference))
    pool = _keep(pool, lambda entry: criteria.fit(entry.device) > Fit.GUESS)
    if not reference.things:
        pool = _keep(pool, lambda entry: entry.device.available)
    # A device that cannot be reached may be the one meant, so it is not ruled out.
    suited = _keep(pool, lambda e: criteria.fit(e.device) is Fit.SUITS or not e.device.available)
    pool = suited if all(entry.device.active for entry in suited) else pool
    pool = _keep(pool, lambda entry: noun.main in entry.labels)
    return _keep(pool, lambda entry: entry in suited)


def _main_light(
    pool: list[Entry], reference: Reference, noun: Noun, criteria: Criteria
) -> list[Entry]:
    """Take "the light" for a room's main one, unless others are on."""
    if reference.keys[reference.head or 0] in GRAMMAR["lighting"] or noun.main is None:
        return pool
    lit = [e for e in pool if e.device.active and criteria.fit(e.device) is Fit.SUITS]
    rooms = {entry.room for entry in pool if noun.main in entry.labels}
    return lit or [e for e in pool if noun.main in e.labels or e.room not in rooms]


def _fullest(named: list[Entry], reference: Reference) -> list[Entry]:
    """Prefer the name that uses the most of the words as they were said."""
    said = set(map(stem, reference.words))

    def score(entry: Entry) -> tuple[int, int, int]:
        placed = sum(entry.room in place.rooms for place in reference.places)
        literal = max(len(said & set(stems(name))) for name in entry.device.names)
        return len(entry.keys & set(reference.keys)), placed, literal

    best = max(map(score, named))
    return [entry for entry in named if score(entry) == best]


def _says_all(named: Sequence[Entry]) -> bool:
    return any(has(entry.keys, "all") for entry in named)


def _of_fitting_domains(matches: list[Entry], criteria: Criteria) -> list[Entry]:
    """Pass over a sensor that shares a name with a lock, but keep a lamp that cannot dim."""
    domains = {entry.device.domain for entry in matches if criteria.fit(entry.device) > Fit.CANNOT}
    return _keep(matches, lambda entry: entry.device.domain in domains)


def _by_room(pool: Sequence[Entry]) -> tuple[tuple[Device, ...], ...]:
    rooms = defaultdict(list)
    for entry in pool:
        rooms[entry.room].append(entry.device)
    return tuple(map(tuple, rooms.values()))


def _keep(pool: list[Entry], test: Callable[[Entry], bool]) -> list[Entry]:
    """Return those that pass, or all if none does."""
    return list(filter(test, pool)) or pool
