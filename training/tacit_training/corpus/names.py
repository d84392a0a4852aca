"""The names of devices and rooms that the encoder is taught, with what each is."""

import random
from collections import defaultdict
from collections.abc import Iterator

from tacit_core.locale import WORDS

from .blanks import Blanks
from .targets import Targets, name_targets
from .texts import ROOM, Corpus, is_named_for_room

_DECORATED = 0.5  # the share of names that come again with an owner, a make or a note
_OWNED = 15  # draws of each pattern for a room that is named for somebody


def device_names(corpus: Corpus, rng: random.Random) -> Iterator[tuple[str, Targets]]:
    """Yield device names, many with a room in which such a device is found."""
    blanks, decorations = Blanks(corpus, rng), corpus.stock["names"]["devices"]
    places: dict[str, dict[str, float]] = defaultdict(dict)
    for room in corpus.furnishing["rooms"]:
        for kind, chance in corpus.devices_in(room).items():
            places[kind][room] = float(chance)
    for kind, names in corpus.device_names.items():
        label = name_targets(kind)
        for name in names:
            room = rng.choices(list(places[kind]), list(places[kind].values()))[0]
            word = (
                WORDS["rooms"][room][0]
                if rng.random() < 0.6
                else rng.choice(corpus.room_names[room])
            )
            yield name.replace(ROOM, word), label
            if ROOM not in name and rng.random() < (1 if len(name.split()) == 1 else 0.15):
                yield f"{word} {name}", label
            if ROOM not in name and rng.random() < _DECORATED:
                yield blanks.fill(rng.choice(decorations)).replace("...", name), label
            if is_named_for_room(name):
                usual = (WORDS["rooms"][r][0] for r, chance in places[kind].items() if chance > 0.1)
                yield from ((name.replace(ROOM, word), label) for word in usual)


def room_names(corpus: Corpus, rng: random.Random) -> Iterator[tuple[str, Targets]]:
    """Yield the names of rooms."""
    blanks, owned = Blanks(corpus, rng), corpus.stock["names"]["rooms"]
    for kind, names in corpus.room_names.items():
        made = map(blanks.fill, owned.get(kind, []) * _OWNED)
        yield from ((name, Targets({"room": (kind,)})) for name in (*names, *made))
