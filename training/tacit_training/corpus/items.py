"""What the encoder is taught: texts with their classes, clauses and marks."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tacit_core.frames import COMMANDS, LESSONS, QUESTIONS, Act, Frame, Mark
from tacit_core.home.naming import DEVICE_KINDS, ROOM_KINDS
from tacit_core.locale import WORDS
from tacit_core.text import words, written_words

from .blanks import Blanks
from .marked import parse, plain
from .public import Labelled
from .stage import ROOM_WORDS, wordings
from .texts import ROOM, Corpus, is_named_for_room
from .variation import varied

NO_REQUEST = 0  # the first class of the situation head
_HARMLESS = QUESTIONS | {Act.IDLE, Act.OTHER, Act.CHAT, Act.DROP, Act.WHY, Act.SCHEDULED} | LESSONS
_MENTIONING = QUESTIONS | {Act.IDLE, Act.OTHER, Act.CHAT, Act.DROP, Act.WHY}
_INTERJECTIONS = frozenset({Act.CHAT, Act.YES, Act.NO, Act.DROP, Act.NAME, Act.INSTEAD})
_SHORT = 3  # words
_PUBLIC_PER_EPOCH = 2200  # of those that want nothing done, and as many of the rest


@dataclass(frozen=True)
class Item:
    """A text with what is known of it: a class under one head, its acts, or its marked clauses."""

    text: str
    head: str = ""
    label: int = 0
    acts: frozenset[Act] = frozenset()  # the text is one clause, with one of these
    clauses: Sequence[Frame] = ()
    repeats: int = 0  # in every epoch, whatever share of the corpus is replayed

    @property
    def marks(self) -> list[frozenset[Mark]]:
        """Return the marks that each word may have.

        No word voids a request. A sentence that is none need not say which of its words make it so.
        """
        if not self.clauses:
            is_request = self.acts.isdisjoint(_MENTIONING)
            free = frozenset(Mark) - {Mark.VOID} if is_request else frozenset(Mark)
            return [free] * len(written_words(self.text))
        given = [word.mark for clause in self.clauses for word in clause.words]
        is_open = Mark.VOID not in given and all(c.act in _MENTIONING for c in self.clauses)
        return [
            frozenset({mark, Mark.VOID} if is_open and mark is Mark.NONE else {mark})
            for mark in given
        ]


def epoch_items(
    corpus: Corpus, public: Sequence[Labelled], rng: random.Random, replay: float = 1.0
) -> list[Item]:
    """Return one epoch, with blanks, variations and dropped punctuation drawn anew."""
    items = [
        *_sentences(corpus, rng),
        *_turns(corpus, rng),
        *_public(public, rng),
        *_devices(corpus, rng),
        *_rooms(corpus),
    ]
    return [item for item in items for _ in range(item.repeats or rng.random() < replay)]


def _sentences(corpus: Corpus, rng: random.Random) -> Iterator[Item]:
    """Yield wordings and the names of routines."""
    labels = {situation: n for n, situation in enumerate((None, *corpus.situations))}
    rooms = [*ROOM_WORDS * 10, *(name for names in corpus.room_names.values() for name in names)]
    device_words = set(corpus.stock["device_words"])
    for situation, text in wordings(corpus):
        if situation is None:
            acts = _idle_acts(text, corpus)
        elif device_words.isdisjoint(words(text)):
            acts = frozenset({Act.GOAL})
        else:  # it may be an order to the device that it names
            acts = COMMANDS | {Act.GOAL}
        said = _as_heard(text.replace(ROOM, rng.choice(rooms)), rng)
        yield Item(said, "situation", labels[situation], acts, repeats=corpus.own.get(text, 0))
    for situation, label in labels.items():
        for name in situation.routines if situation else corpus.idle_routines:
            yield Item(_as_heard(name.replace(ROOM, rng.choice(rooms)), rng), "situation", label)


def _idle_acts(text: str, corpus: Corpus) -> frozenset[Act]:
    """Return the acts that a non-request may have: few, or one class soaks up the rest."""
    said = words(text)
    if text in corpus.off_topic:
        return _INTERJECTIONS if len(said) <= _SHORT else frozenset({Act.CHAT})
    asks = text.endswith("?") or not set(said[:1]).isdisjoint(corpus.stock["question_words"])
    return QUESTIONS | {Act.IDLE, Act.CHAT} if asks else frozenset({Act.IDLE})


def _turns(corpus: Corpus, rng: random.Random) -> Iterator[Item]:
    blanks = Blanks(corpus, rng)
    for line in varied(corpus, rng):
        filled = _as_heard(blanks.fill(line), rng)
        clauses = parse(filled)
        no_goal = clauses[0].act is Act.TEACH or all(
            clause.act in _HARMLESS or clause.spans(Mark.TIME) for clause in clauses
        )
        yield Item(plain(filled), "situation" * no_goal, NO_REQUEST, clauses=clauses)


def _public(public: Sequence[Labelled], rng: random.Random) -> Iterator[Item]:
    for harmless in (True, False):
        group = [s for s in public if (s.acts <= _HARMLESS) is harmless and written_words(s.text)]
        for sentence in rng.sample(group, min(len(group), _PUBLIC_PER_EPOCH)):
            yield Item(sentence.text, "situation" * harmless, NO_REQUEST, sentence.acts)


def _as_heard(text: str, rng: random.Random) -> str:
    """Sometimes drop the apostrophes, and a question mark that the words can do without."""
    if not text.endswith("??") and rng.random() < 0.5:
        text = text.rstrip("?")
    return text.replace("'", "") if rng.random() < 0.15 else text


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
