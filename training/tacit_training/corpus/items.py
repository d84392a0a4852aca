"""What the encoder is taught: texts with their classes, clauses and marks."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import starmap

from tacit_core.frames import COMMANDS, JOBS, LESSONS, QUESTIONS, Act, Frame, Mark, Preceding
from tacit_core.locale import FEEDBACK, READ
from tacit_core.model.bundle import UNLISTED
from tacit_core.text import words, written_words

from .blanks import Blanks
from .conversation import any_preceding, preceding_of
from .marked import parse, plain
from .names import device_names, room_names
from .public import Labelled
from .stage import ROOM_WORDS, open_wordings, wordings
from .targets import NO_REQUEST, GoalTargets, Targets, name_targets
from .texts import ROOM, Corpus
from .variation import beside_jobs, varied

_MENTIONING = QUESTIONS | {Act.IDLE, Act.OTHER, Act.CHAT, Act.DROP, Act.WHY}
_HARMLESS = _MENTIONING | LESSONS | JOBS | {Act.SCHEDULED}
_INTERJECTIONS = frozenset({Act.CHAT, Act.YES, Act.NO, Act.DROP, Act.NAME, Act.INSTEAD})
_OWN_NAME = 20  # times in each epoch, for a type with one name, as those of a user are
_PER_GOAL = 24  # wordings, past which an epoch's share shrinks: more goals teach more
_TWO_IN_ONE, _HALF = 0.5, 20  # such sentences for each open goal, and the most words of a half
_PLAIN = 0.25  # the share of halves that are a named complaint, such as "too dark"
_COMPLAINTS = frozenset(" ".join(FEEDBACK["complaints"].values()).split())
_STOPS = re.compile(r"[,;:.!?]+(?=\s)")
_UNPUNCTUATED, _STRAY_COMMA, _UNACCENTED = 0.35, 0.08, 0.1
_CLOSING_SHARE, _PLAINEST = 0.55, 6  # of an epoch, and of a situation's first and shortest
_COMMON, _MOST_REPEATS = 250, 5  # sentences of an act, and times that a rarer one comes again
_SHORT = 3  # words
_PUBLIC_PER_EPOCH = 2200  # of those that want nothing done, and as many of the rest


@dataclass(frozen=True)
class Item:
    """A text with what is known of it: what it is as a whole, its acts, or its marked clauses."""

    text: str
    targets: Targets = field(default_factory=Targets)
    acts: frozenset[Act] = frozenset()  # the text is one clause, with one of these
    clauses: Sequence[Frame] = ()
    preceding: frozenset[Preceding] = frozenset()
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
        *_two_in_one(corpus, rng),
        *_turns(corpus, rng),
        *_public(public, rng),
        *starmap(Item, device_names(corpus, rng)),
        *starmap(Item, room_names(corpus, rng)),
        *_device_types(corpus),
    ]
    return [item for item in items for _ in range(item.repeats or rng.random() < replay)]


def language_items(
    corpus: Corpus, public: Sequence[Labelled], rng: random.Random, replay: float = 1.0
) -> list[Item]:
    """Return one epoch of the languages that are trained on beside a corpus's own."""
    items = [*_public(public, rng), *_public(public, rng)]
    for other in corpus.others:
        jobs = [(None, line) for line in beside_jobs(other, rng) if rng.random() < _TWO_IN_ONE]
        items += (*_sentences(other, rng), *_turns(other, rng), *_marked(jobs, other, rng))
        items += _two_in_one(other, rng)
    return [item for item in items for _ in range(item.repeats or rng.random() < replay)]


def closing_items(
    corpus: Corpus, public: Sequence[Labelled], rng: random.Random, replay: float = 1.0
) -> list[Item]:
    """Return part of an epoch, with more of what one undersells: rare acts and plain goals."""
    counts = Counter(line.partition(":")[0] for line in corpus.turns)
    rare = [
        line
        for line in corpus.turns
        for _ in range(min(round(_COMMON / counts[line.partition(":")[0]]), _MOST_REPEATS))
    ]
    plainest = tuple(
        replace(s, wordings=(*s.wordings[:_PLAINEST], *sorted(s.wordings, key=len)[:_PLAINEST]))
        for s in corpus.situations
    )
    few = replace(corpus, situations=plainest, open_goals=(), non_requests=(), idle_routines=())
    replies = [(before, line) for before, own in corpus.replies.items() for line in own]
    more = [
        *_marked(
            [*((None, line) for line in (*rare, *beside_jobs(corpus, rng))), *replies], corpus, rng
        ),
        *(item for _ in range(2) for item in _sentences(few, rng)),
    ]
    usual = epoch_items(corpus, public, rng, replay * _CLOSING_SHARE)
    return usual + [item for item in more if rng.random() < replay]


def _sentences(corpus: Corpus, rng: random.Random) -> Iterator[Item]:
    """Yield wordings and the names of routines."""
    targets, blanks = GoalTargets(corpus), Blanks(corpus, rng)
    rooms = [*ROOM_WORDS * 10, *(name for names in corpus.room_names.values() for name in names)]
    rooms = corpus.stock["blanks"].get("bare_room", rooms)
    device_words = set(corpus.stock["device_words"])
    for goal, text in (*wordings(corpus), *open_wordings(corpus)):
        if goal and text not in corpus.own and rng.random() ** 2 * len(goal.wordings) > _PER_GOAL:
            continue
        if goal is None:
            acts = _idle_acts(text, corpus)
        elif device_words.isdisjoint(words(text)):
            acts = frozenset({Act.GOAL})
        else:  # it may be an order to the device that it names
            acts = COMMANDS | {Act.GOAL}
        said = _as_heard(text.replace(ROOM, blanks.fill(rng.choice(rooms))), corpus, rng)
        dials = {corpus.complaints.get(rule.need) for rule in goal.do} if goal else set()
        before = any_preceding(rng).difference(dials)
        yield Item(_paused(said, rng), targets.of(goal), acts, (), before, corpus.own.get(text, 0))
    for situation in (None, *corpus.situations):
        for name in situation.routines if situation else corpus.idle_routines:
            said = _as_heard(name.replace(ROOM, rng.choice(rooms)), corpus, rng)
            yield Item(said, Targets({"situation": (situation.name if situation else "",)}))


def _two_in_one(corpus: Corpus, rng: random.Random) -> Iterator[Item]:
    """Yield two unrelated goals of one place as one sentence, which has the needs of both."""
    targets, joints = GoalTargets(corpus), corpus.stock["frames"]["twofold"]
    goals = [goal for goal in corpus.open_goals if goal.needs and goal.rooms == ("here",)]
    plain = [s for s in corpus.situations if s.rooms[:1] == ("here",) and s.name in _COMPLAINTS]
    for _ in range(round(_TWO_IN_ONE * len(goals))):
        pools = (plain if plain and rng.random() < _PLAIN else goals for _ in range(2))
        first, second = map(rng.choice, pools)
        halves = [rng.choice(goal.wordings).rstrip(".!?") for goal in (first, second)]
        kinds = [{kind for rule in goal.do for kind in rule.kinds} for goal in (first, second)]
        if kinds[0].isdisjoint(kinds[1]) and all(
            ROOM not in half and len(half.split()) <= _HALF for half in halves
        ):
            both = replace(first, name=UNLISTED, do=first.do + second.do, is_everyday=False)
            own = targets.of(replace(both, may=first.may + second.may))
            yield Item(_paused(rng.choice(joints).join(halves), rng), own, frozenset({Act.GOAL}))


def _idle_acts(text: str, corpus: Corpus) -> frozenset[Act]:
    """Return the acts that a non-request may have: few, or one class soaks up the rest."""
    said = words(text)
    if text in corpus.off_topic:
        return _INTERJECTIONS if len(said) <= _SHORT else frozenset({Act.CHAT})
    remarks = frozenset({Act.IDLE, Act.CHAT} if text in corpus.asides else {Act.IDLE})
    asks = text.endswith("?") or not set(said[:1]).isdisjoint(corpus.stock["question_words"])
    return QUESTIONS | {Act.IDLE, Act.CHAT} if asks else remarks


def _turns(corpus: Corpus, rng: random.Random) -> Iterator[Item]:
    replies = ((before, line) for before, lines in corpus.replies.items() for line in lines)
    return _marked([*((None, line) for line in varied(corpus, rng)), *replies], corpus, rng)


def _marked(
    lines: Sequence[tuple[Preceding | None, str]], corpus: Corpus, rng: random.Random
) -> Iterator[Item]:
    """Yield marked sentences, each of which may hold only after something."""
    blanks = Blanks(corpus, rng)
    for before, line in lines:
        filled = _as_heard(blanks.fill(line), corpus, rng)
        clauses = parse(filled)
        no_goal = clauses[0].act is Act.TEACH or all(
            clause.act in _HARMLESS or clause.spans(Mark.TIME) for clause in clauses
        )
        yield Item(
            _paused(plain(filled), rng),
            NO_REQUEST if no_goal else Targets(),
            clauses=clauses,
            preceding=preceding_of(clauses, before, rng) if before else any_preceding(rng),
        )


def _public(public: Sequence[Labelled], rng: random.Random) -> Iterator[Item]:
    for harmless in (True, False):
        group = [s for s in public if (s.acts <= _HARMLESS) is harmless and written_words(s.text)]
        for sentence in rng.sample(group, min(len(group), _PUBLIC_PER_EPOCH)):
            targets = NO_REQUEST if harmless else Targets()
            yield Item(sentence.text, targets, sentence.acts, preceding=any_preceding(rng))


def _as_heard(text: str, corpus: Corpus, rng: random.Random) -> str:
    """Sometimes drop apostrophes, accents, and a question mark that the words can do without."""
    if not text.endswith("??") and rng.random() < 0.5:
        text = text.rstrip("?")
    if not text.isascii() and rng.random() < _UNACCENTED:
        letters = unicodedata.normalize("NFD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    gap = "" if corpus.language == READ else " "  # an elided word stands apart
    return text.replace("'", gap) if rng.random() < 0.15 else text


def _paused(text: str, rng: random.Random) -> str:
    """Often drop the stops between words, and now and then put one where none belongs."""
    if rng.random() < _UNPUNCTUATED:
        return _STOPS.sub("", text)
    said = text.split(" ")
    if rng.random() < _STRAY_COMMA:
        said[rng.randrange(len(said))] += ","
    return " ".join(said) if said[-1][-1:] != "," else text


def _device_types(corpus: Corpus) -> Iterator[Item]:
    for device_type, own in corpus.device_types.items():
        targets = name_targets(own.kind, device_type, own.is_hazard)
        repeats = _OWN_NAME if len(own.names) == 1 else 0
        yield from (Item(name, targets, repeats=repeats) for name in own.names)
