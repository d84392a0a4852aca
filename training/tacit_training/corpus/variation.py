"""Make new marked sentences from written ones: joined, timed, negated, taken back or padded."""

import random
import re
from collections.abc import Iterator

from tacit_core.language.clauses import COMMANDS, LIST_COMMANDS, QUESTIONS, Act

from .marked import CLAUSE_BREAK, plain
from .texts import Corpus

# How many of each to make, as a share of the written sentences.
_SHARES = {
    "joined": 0.13,
    "timed": 0.04,
    "idle": 0.05,
    "drop": 0.015,
    "corrected": 0.02,
    "why": 0.004,
}
_PADDED = 0.12
_SHORT = 8  # words


def varied(corpus: Corpus, rng: random.Random) -> Iterator[str]:
    """Yield every written sentence, and some made from the short imperative ones."""
    frames = corpus.stock["frames"]
    verbs = set(corpus.stock["imperatives"])
    short = [line for line in corpus.turns if _is_short_command(line)]
    orders = [line for line in short if plain(line).split()[0].lower() in verbs]
    for line in corpus.turns:
        paddable = CLAUSE_BREAK not in line and _act(line) in COMMANDS | QUESTIONS | {Act.UNDO}
        padded = paddable and not line.endswith("??") and rng.random() < _PADDED
        yield _framed(rng.choice(frames["padded"]), line) if padded else line
    for kind, share in _SHARES.items():
        for _ in range(round(share * len(corpus.turns)) if orders else 0):
            line, frame = rng.choice(orders), rng.choice(frames[kind])
            if kind == "joined":
                parts = [rng.choice(orders if rng.random() < 0.6 else short), line]
                parts += rng.sample(orders, rng.random() < 0.25)
                yield CLAUSE_BREAK.join(
                    [parts[0], *(_framed(rng.choice(frames[kind]), part) for part in parts[1:])]
                )
            elif kind in ("timed", "why"):
                yield _framed(frame, line if kind == "timed" else f"why: {line.partition(': ')[2]}")
            elif kind == "corrected":
                yield _framed(frame.replace("{first}", plain(rng.choice(orders))), line)
            else:
                yield f"{kind}: {frame.replace('...', plain(line))}"


def _act(line: str) -> Act:
    return Act(line.partition(":")[0])


def _is_short_command(line: str) -> bool:
    return (
        _act(line) in COMMANDS - LIST_COMMANDS - {Act.SEARCH}
        and len(plain(line).split()) <= _SHORT
        and not re.search(r"[|@?,]", line)
    )


def _framed(frame: str, line: str) -> str:
    act, _, words = line.partition(": ")
    return f"{act}: {frame.replace('...', words.rstrip('?.!'))}{'?' * words.endswith('?')}"
