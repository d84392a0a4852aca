"""Put wordings into generated homes, with a speaker and labels."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tacit_core.capabilities.actions import Action
from tacit_core.home.rooms import Room
from tacit_core.home.survey import Request
from tacit_core.locale import WORDS

from .homes import GeneratedHome, generate_home
from .labels import Labeller, Labels
from .situations import Situation
from .texts import ROOM, Corpus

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
        self._owners: dict[str, list[GeneratedHome]] = defaultdict(list)
        for home in self.homes:
            for device_type in home.types.values():
                self._owners[device_type].append(home)

    def example(
        self, situation: Situation | None, wording: str, homes: Sequence[GeneratedHome] = ()
    ) -> Example:
        """Place one wording in one of the homes, or of some: mostly one that can serve it."""
        rng = self.rng
        placed = rng.random() < 0.75
        tries = _TRIES if situation and rng.random() < _SERVED_SHARE else 1
        if situation and tries > 1:  # people speak of the devices that they own
            homes = homes or [
                h for r in situation.do for h in self._owners.get(r.kinds[0], ()) if r.is_purpose
            ]
        for _ in range(tries):
            home = rng.choice(homes or self.homes)
            rooms = home.truth.rooms[1:]
            own = rng.choice(rooms).name if rooms and rng.random() < 0.6 else rng.choice(ROOM_WORDS)
            speaker = self._speaker(situation, rooms) if placed and rooms else None
            request = home.truth.request(wording.replace(ROOM, own), speaker)
            labels = self._labellers[home].label(situation, request, ROOM in wording)
            if labels.readings:
                break
        return Example(home, situation, request, labels)

    def relabelled(self, example: Example, situation: Situation, wording: str) -> Example:
        """Return an example as if its request meant another situation."""
        labels = self._labellers[example.home].label(situation, example.request, ROOM in wording)
        return replace(example, situation=situation, labels=labels)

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


def open_wordings(corpus: Corpus) -> list[tuple[Situation | None, str]]:
    """Return every sentence of a split's open goals. No other split has a wording of these."""
    return [(goal, text) for goal in corpus.open_goals for text in goal.wordings]
