"""Put wordings into generated homes, with a speaker and labels."""

import random
from dataclasses import dataclass

from tacit_core.capabilities.actions import Action
from tacit_core.home.rooms import Room
from tacit_core.home.survey import Request
from tacit_core.locale import WORDS

from .homes import GeneratedHome, generate_home
from .labels import Labeller, Labels
from .texts import ROOM, Corpus, Situation

ROOM_WORDS = [word.removeprefix("the ") for words in WORDS["rooms"].values() for word in words[:2]]
_TRIES = 12
_SERVED_SHARE = 0.9


@dataclass(frozen=True)
class Example:
    """A request in a home, and what it wants."""

    home: GeneratedHome
    situation: Situation | None
    request: Request
    labels: Labels


class Stage:
    """A pool of homes, seeded by the split so that no home is in two."""

    def __init__(self, corpus: Corpus, homes: int, seed: int) -> None:
        self.corpus = corpus
        self.rng = random.Random(f"{corpus.split} {seed}")
        self.homes = [generate_home(corpus, self.rng) for _ in range(homes)]
        self._labellers = {home: Labeller(home) for home in self.homes}

    def example(self, situation: Situation | None, wording: str) -> Example:
        """Place one wording, mostly in a home that can serve it."""
        rng = self.rng
        placed = rng.random() < 0.75
        for _ in range(_TRIES if situation and rng.random() < _SERVED_SHARE else 1):
            home = rng.choice(self.homes)
            rooms = home.truth.rooms[1:]
            own = rng.choice(rooms).name if rooms and rng.random() < 0.6 else rng.choice(ROOM_WORDS)
            speaker = self._speaker(situation, rooms) if placed and rooms else None
            request = home.truth.request(wording.replace(ROOM, own), speaker)
            labels = self._labellers[home].label(situation, request, ROOM in wording)
            if labels.readings:
                break
        return Example(home, situation, request, labels)

    def is_near(self, action: Action, wanted: Action) -> bool:
        """Return whether an action differs from a wanted one only slightly."""
        pair = {str(action.setting), str(wanted.setting)}
        return (
            action.device is wanted.device
            and action.increases == wanted.increases
            and any(pair <= settings for settings in self.corpus.near)
        )

    def _speaker(self, situation: Situation | None, rooms: list[Room]) -> str:
        likely = (situation and situation.rooms) or ()
        suited = [room for room in rooms if room.kind in likely]
        return self.rng.choice(suited if suited and self.rng.random() < 0.45 else rooms).name


def wordings(corpus: Corpus) -> list[tuple[Situation | None, str]]:
    """Return every sentence of a split with its situation, or None for a non-request."""
    goals = [(situation, text) for situation in corpus.situations for text in situation.wordings]
    return [*goals, *((None, text) for text in corpus.non_requests)]
