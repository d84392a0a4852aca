"""What the encoder is taught: texts with their classes."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tacit_core.home.naming import DEVICE_KINDS, ROOM_KINDS
from tacit_core.home.tables import WORDS

from .stage import ROOM_WORDS, wordings
from .texts import ROOM, Corpus, is_named_for_room


@dataclass(frozen=True)
class Item:
    """A text and its class under one head."""

    text: str
    head: str
    label: int


def epoch_items(corpus: Corpus, rng: random.Random) -> list[Item]:
    """Return one epoch, with rooms and dropped apostrophes drawn anew."""
    return [*_sentences(corpus, rng), *_devices(corpus, rng), *_rooms(corpus)]


def _sentences(corpus: Corpus, rng: random.Random) -> Iterator[Item]:
    """Yield wordings and the names of routines. Class 0 is "no request"."""
    labels = {situation: n for n, situation in enumerate((None, *corpus.situations))}
    rooms = [*ROOM_WORDS * 10, *(name for names in corpus.room_names.values() for name in names)]
    routines = [(situation, name) for situation in corpus.situations for name in situation.routines]
    for situation, text in (
        *wordings(corpus),
        *routines,
        *((None, n) for n in corpus.idle_routines),
    ):
        filled = text.replace(ROOM, rng.choice(rooms))
        said = filled.replace("'", "") if rng.random() < 0.15 else filled
        yield Item(said, "situation", labels[situation])


def _devices(corpus: Corpus, rng: random.Random) -> Iterator[Item]:
    """Yield device names, many with a room in which such a device is found."""
    places: dict[str, dict[str, float]] = defaultdict(dict)
    for room in corpus.furnishing["rooms"]:
        for kind, chance in corpus.devices_in(room).items():
            places[kind][room] = float(chance)
    for kind, names in corpus.device_names.items():
        for name in names:
            room = rng.choices(list(places[kind]), list(places[kind].values()))[0]
            word = (
                WORDS["rooms"][room][0]
                if rng.random() < 0.6
                else rng.choice(corpus.room_names[room])
            )
            label = DEVICE_KINDS.index(kind)
            yield Item(name.replace(ROOM, word), "kind", label)
            if ROOM not in name and rng.random() < (1 if len(name.split()) == 1 else 0.15):
                yield Item(f"{word} {name}", "kind", label)
            if is_named_for_room(name):
                usual = (WORDS["rooms"][r][0] for r, chance in places[kind].items() if chance > 0.1)
                yield from (Item(name.replace(ROOM, word), "kind", label) for word in usual)


def _rooms(corpus: Corpus) -> Iterator[Item]:
    for kind, names in corpus.room_names.items():
        yield from (Item(name, "room", ROOM_KINDS.index(kind)) for name in names)
