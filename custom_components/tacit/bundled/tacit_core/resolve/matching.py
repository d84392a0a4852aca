"""Find the devices that account for the words of a reference."""

from collections.abc import Sequence

from ..entities import ROUTINE_DOMAINS
from ..home.kinds import KINDS
from ..home.naming import DEVICE_KINDS, UNKNOWN
from ..home.rooms import Room
from ..spelling import SLIGHT_KEYS, key, keys, keys_of, split
from ..understand.cues import has
from ..understand.nouns import LISTS, NOUN_KEYS, ROOM_KEYS, THINGS, Noun
from .catalogue import Catalogue, Entry
from .references import Reference

_FITTINGS = frozenset(map(key, LISTS["fittings"]))
_LIGHTS = frozenset(KINDS["groups"]["room_lights"])
_OUTDOORS = frozenset(key for word in LISTS["outdoors"] for key in keys(word))
_SIDES = keys_of("sides")
_SURE_OF_KIND = 0.6
_CLOSE = 0.1  # in cosine
_SHORTEST_ABBREVIATION = 3


def unexplained(entry: Entry, reference: Reference) -> set[int]:
    """Return the needed words that the device's names, class and room do not account for."""
    left = {at for at in reference.needed if reference.keys[at] not in entry.keys}
    for place in reference.places:
        if entry.room in place.rooms:
            own = {key for name in entry.room.phrases for key in keys(name)}  # "guest room two"
            left = {at for at in left - place.at if reference.keys[at] not in own}
    for at, noun in reference.nouns:
        if entry.is_a(noun):
            left -= set(at)
            if noun.roams:
                left.difference_update(*(place.at for place in reference.places))
    outdoors = {at for at in left if reference.keys[at] in _OUTDOORS}
    if outdoors and "outdoor_light" in entry.labels:
        left -= outdoors
    return left


def explaining(reference: Reference, catalogue: Catalogue, room: Room | None = None) -> list[Entry]:
    """Return the entries, in one room or any, that leave no needed word unexplained."""
    pools = [_may_explain(at, reference, catalogue) for at in reference.needed]
    pools += [catalogue.within([room])] if room else []
    entries = catalogue.at(set.intersection(*pools)) if pools else catalogue.entries
    if reference.things:
        catalogue.survey.naming.expect(entry.device.entity_id for entry in entries)
    return [entry for entry in entries if not unexplained(entry, reference)]


def _may_explain(at: int, reference: Reference, catalogue: Catalogue) -> set[int]:
    """Return the positions of all devices that `unexplained` could excuse of a word, and more."""
    said = reference.keys[at]
    rooms = (
        room
        for place in reference.places
        for room in place.rooms
        if at in place.at or any(said in keys(name) for name in room.phrases)
    )
    placed = any(at in place.at for place in reference.places)
    nouns = (noun for run, noun in reference.nouns if at in run or (noun.roams and placed))
    labels = [label for noun in nouns for label in noun.covers]
    labels += ["outdoor_light"] * (said in _OUTDOORS)
    return catalogue.with_any([said]) | catalogue.within(rooms) | catalogue.perhaps(labels)


def is_named(entry: Entry, reference: Reference) -> bool:
    """Return whether the words are one of the device's names, perhaps with its room or noun."""
    said = set(reference.keys)
    plural = reference.is_plural and reference.head_nouns
    return any(
        name and set(name) - SLIGHT_KEYS <= said and not set(name).isdisjoint(said)
        and not (plural and reference.words[reference.head or 0] not in split(written))
        for written, name in zip(entry.device.names, map(keys, entry.device.names), strict=True)
    )  # fmt: skip


def has_plain_name(entry: Entry) -> bool:
    """Return whether the device is called only by what it is, such as "Lamp"."""
    names = filter(None, map(keys, entry.device.glossed_names))
    return all(not rest and (own in NOUN_KEYS or own in SLIGHT_KEYS) for own, *rest in names)


def is_one_of_its_room(entry: Entry, reference: Reference) -> bool:
    """Return whether the words cover more: "the lights in the den" are not just "Den Lights"."""
    head = reference.head
    if head is None or reference.things != [head] or not reference.is_plural or entry.is_group:
        return False
    after = (place for place in reference.places if min(place.at) > head)
    return any(map(entry.is_a, reference.head_nouns)) and any(entry.room in p.rooms for p in after)


def is_the_thing(entry: Entry, reference: Reference) -> bool:
    """Return whether the device is what the head says: a "TV Backlight" is no TV."""
    if reference.head is None:
        return True
    head = reference.keys[reference.head]
    if any(map(entry.is_a, reference.head_nouns)) or not (reference.head_nouns or head in THINGS):
        return True
    if entry.device.domain in ROUTINE_DOMAINS:
        return False
    cores = ([k for k in name if not k.isdigit() and k not in _FITTINGS] for name in entry.names)
    is_a_fitting = any(not _LIGHTS.isdisjoint(noun.covers) for noun in reference.head_nouns)
    powers_it = (
        head in entry.keys and head in THINGS and (entry.device.domain != "light" or is_a_fitting)
    )
    return powers_it or any(core[-1:] == [head] for core in cores)


def is_singled_out(entry: Entry, reference: Reference) -> bool:
    """Return whether part of its name, beyond a noun, points to a group or what is set apart."""
    own = {reference.keys[at] for at in reference.things} & entry.keys
    return entry.is_group and bool(own - NOUN_KEYS or own & keys_of("vehicle"))


def is_mere_decoration(entry: Entry, noun: Noun) -> bool:
    """Return whether "the lights" or "everything" passes over a device that its noun covers."""
    is_festive_plug = entry.device.domain == "switch" and "festive_light" in entry.labels
    return "indicator_light" in entry.labels or (is_festive_plug and "switch" not in noun.covers)


def is_only_guessed(entry: Entry, reference: Reference, catalogue: Catalogue) -> bool:
    """Return whether nothing but a guess at its kind makes a plug the thing that was named."""
    if entry.device.domain != "switch" or entry.keys & {
        reference.keys[at] for at in reference.things
    }:
        return False
    return UNKNOWN in catalogue.survey.naming.devices[entry.device.entity_id].suspects


def sole_undescribed(
    entries: Sequence[Entry], reference: Reference, catalogue: Catalogue
) -> list[Entry]:
    """Return the one device of the noun whose name neither confirms nor denies the other words.

    "The tall fan" may be the Bedroom Fan or the Dyson, but "the desk lamp" is not the Floor Lamp.
    """
    nouns = [noun for noun in reference.head_nouns if not noun.vague]
    trailing = reference.has("beside") or has(reference.words, "for")
    found, rivals = [], 0
    for entry in (e for e in entries if not e.is_group and any(map(e.is_a, nouns))):
        left = unexplained(entry, reference)
        rivals += left <= set(reference.things)
        own_room = {key for name in entry.room.phrases for key in keys(name)}
        unsaid = entry.keys - NOUN_KEYS - SLIGHT_KEYS - _FITTINGS - own_room - set(reference.keys)
        described = trailing and all(at > (reference.head or 0) for at in left)
        denied = any(map(catalogue.namer.knows, unsaid)) and not (
            described or any(n.single for n in nouns)
        )
        numbered = any(reference.keys[at].isdigit() for at in left)
        if left <= set(reference.things) and not (
            denied or numbered or _names_a_room(reference, left)
        ):
            found.append(entry)
    return found if len(found) == 1 and (rivals == 1 or is_front_door(found[0], reference)) else []


def is_front_door(entry: Entry, reference: Reference) -> bool:
    """Return whether the only word in doubt is "front", said of something in the entrance."""
    doubted = {reference.keys[at] for at in unexplained(entry, reference)}
    return (
        len(doubted) == 1 and doubted <= keys_of("front") and entry.room.kind in ("hall", "porch")
    )


def _names_a_room(reference: Reference, positions: set[int]) -> bool:
    return any(reference.keys[at] in ROOM_KEYS - SLIGHT_KEYS - _SIDES for at in positions)


def resembling(
    entries: Sequence[Entry], reference: Reference, catalogue: Catalogue, stands_in: bool
) -> list[Entry]:
    """Return the devices that come closest, to be offered and never simply taken.

    Unless another device `stands_in` for a missing one, only a shortened name comes close.
    """
    things = reference.words_at(reference.things)
    odds = catalogue.namer.device_kinds(things, DEVICE_KINDS) if things else {}
    kinds = {kind for kind, chance in odds.items() if chance > _SURE_OF_KIND and kind != UNKNOWN}
    central = any(noun.central for noun in reference.head_nouns)
    scores = {}
    for entry in (e for e in entries if not e.is_group):
        left = {
            at for at in unexplained(entry, reference) if not _abbreviates(reference, at, entry)
        }
        misplaced = any(left & place.at for place in reference.places)
        if (misplaced or _names_a_room(reference, left)) and not (
            central and "thermostat" in entry.labels
        ):
            continue
        alike = not kinds.isdisjoint(entry.labels)
        same_thing = reference.head is not None and reference.head not in left
        if not left or (stands_in and (alike or (same_thing and is_the_thing(entry, reference)))):
            scores[entry] = alike - len(left)
    top = max(scores.values(), default=0)
    best = [entry for entry, score in scores.items() if score == top]
    if len(best) < 2 or not things:
        return best
    said, *names = catalogue.namer.embed_names([things, *(entry.device.gloss for entry in best)])
    cosines = [float(said @ name) for name in names]
    least = max(cosines) - _CLOSE
    return [e for e, cosine in zip(best, cosines, strict=True) if cosine > least]


def _abbreviates(reference: Reference, at: int, entry: Entry) -> bool:
    said = reference.keys[at]
    return any(
        min(len(said), len(own)) >= _SHORTEST_ABBREVIATION
        and (own.startswith(said) or said.startswith(own))
        for own in entry.keys
    )
