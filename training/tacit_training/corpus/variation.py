"""Make marked sentences from written ones: joined, listed, timed, negated, taken back or padded."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tacit_core.frames import COMMANDS, JOBS, LIST_COMMANDS, QUESTIONS, Act
from tacit_core.text import words

from .marked import CLAUSE_BREAK, plain
from .texts import Corpus

# How many of each to make, as a share of the written sentences.
_SHARES = {
    "joined": 0.1,
    "listed": 0.13,
    "timed": 0.04,
    "idle": 0.03,
    "drop": 0.015,
    "corrected": 0.02,
    "why": 0.004,
    "avoid": 0.008,
    "objected": 0.025,
    "spared": 0.012,
}
_PADDED, _PADDABLE = 0.12, COMMANDS | QUESTIONS | JOBS | {Act.UNDO}
_PER_FRAME = 3  # commands put into each of the corpus's mentions and requests
_LISTED = (1, 2, 2, 3, 3, 3, 4, 4, 5, 6)  # commands in a list
_SHORT = 8  # words
_COSTLY = (Act.UNLOCK, Act.OPEN, Act.ON, Act.OFF)  # most sensitive steps, so drawn more often
_AS_MESSAGE = "[#...]"
_WORDS = re.compile(r"[\w{].*[\w}]|\w")


def varied(corpus: Corpus, rng: random.Random) -> Iterator[str]:
    """Yield every written sentence, and some made from the short imperative ones."""
    frames = corpus.stock["frames"]
    short = [line for line in corpus.turns if _is_short_command(line)]
    orders = _orders(corpus)
    yield from framed(corpus, rng, _PER_FRAME)
    for line in corpus.turns:
        paddable = CLAUSE_BREAK not in line and _act(line) in _PADDABLE
        padded = paddable and not line.endswith("??") and rng.random() < _PADDED
        yield _framed(rng.choice(frames["padded"]), line) if padded else line
    for kind, share in _SHARES.items():
        for _ in range(round(share * len(corpus.turns)) if orders else 0):
            line, frame = rng.choice(orders), rng.choice(frames[kind])
            if kind == "joined":
                parts = [rng.choice(orders if rng.random() < 0.6 else short), line]
                parts += rng.sample(orders, rng.random() < 0.25)
                yield ("," * (rng.random() < 0.3) + CLAUSE_BREAK).join(
                    [parts[0], *(_framed(rng.choice(frames[kind]), part) for part in parts[1:])]
                )
            elif kind == "listed":
                yield _listed(frames[kind], frames["joined"][0], orders, rng)
            elif kind == "spared":
                yield frame
            elif kind in ("timed", "objected"):
                yield _framed(frame, line)
            elif kind in ("why", "avoid"):
                yield _framed(frame, f"{kind}: {line.partition(': ')[2]}")
            elif kind == "corrected":
                yield _framed(frame.replace("{first}", plain(rng.choice(orders))), line)
            elif kind == "idle":
                yield _mentioned(f"idle: {frame}", line)
            else:
                yield f"{kind}: {frame.replace('...', plain(line))}"


def beside_jobs(corpus: Corpus, rng: random.Random) -> Iterator[str]:
    """Yield each short job, such as a timer, before or after a command that may have a time."""
    frames, orders = corpus.stock["frames"], _orders(corpus)
    jobs = (line for line in corpus.turns if _act(line) in JOBS and not re.search(r"[|?,]", line))
    for job in (line for line in jobs if len(plain(line).split()) <= _SHORT and orders):
        order = rng.choice(orders)
        order = _framed(rng.choice(frames["timed"]), order) if rng.random() < 0.3 else order
        first, second = rng.sample([job, order], 2)
        yield f"{first.rstrip('.!')}{CLAUSE_BREAK}{_framed(frames['joined'][0], second)}"


def framed(corpus: Corpus, rng: random.Random, times: int) -> Iterator[str]:
    """Yield commands that are only mentioned, and the same sort given in many words."""
    by_act = defaultdict(list)
    for line in (orders := _orders(corpus)):
        by_act[_act(line)].append(line)
    costly = [by_act[act] for act in _COSTLY if act in by_act]
    for make, frames in ((_mentioned, corpus.mentions), (_framed, corpus.requests)):
        for frame in frames * times * bool(orders):
            pool = rng.choice(costly) if costly and rng.random() < 0.4 else orders
            yield make(frame, rng.choice(pool))


def _listed(terse: Sequence[str], closing: str, orders: Sequence[str], rng: random.Random) -> str:
    """Return commands as a list, most with no verb: "hood off, spots to ten and kettle on"."""
    count = rng.choice(_LISTED)
    parts = [
        rng.choice(terse if rng.random() < 0.75 else orders).rstrip(".!") for _ in range(count)
    ]
    if count > 1 and rng.random() < 0.5:
        last = _framed(closing, parts.pop())
        return f"{f',{CLAUSE_BREAK}'.join(parts)}{',' * (rng.random() < 0.4)}{CLAUSE_BREAK}{last}"
    return f",{CLAUSE_BREAK}".join(parts)


def _orders(corpus: Corpus) -> list[str]:
    """Return the short commands that open with their verb."""
    verbs = {words(verb)[0] for verb in corpus.stock["imperatives"]}
    short = filter(_is_short_command, corpus.turns)
    return [line for line in short if words(plain(line))[0] in verbs]


def _mentioned(frame: str, line: str) -> str:
    """Put a command into a frame that makes it no order, and mark the frame's words as why."""
    act, _, said = frame.partition(": ")
    if _AS_MESSAGE in said:  # "remind me to ..." is a request of its own
        return frame.replace("...", plain(line).rstrip(".!"))
    before, after = (_WORDS.sub(r"[*\g<0>]", part) for part in said.split("..."))
    return f"{act}: {before}{plain(line).rstrip('.!')}{after}"


def _act(line: str) -> Act:
    return Act(line.partition(":")[0])


def _is_short_command(line: str) -> bool:
    return (
        _act(line) in COMMANDS - LIST_COMMANDS - {Act.SEARCH}
        and len(plain(line).split()) <= _SHORT
        and not re.search(r"[|@?,]", line)
    )


def _framed(frame: str, line: str) -> str:
    act, _, said = line.partition(": ")
    return f"{act}: {frame.replace('...', said.rstrip('?.!'))}{'?' * said.endswith('?')}"
