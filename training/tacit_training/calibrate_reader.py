"""Find the thresholds for commands, on sentences that training never saw."""

import random
from collections.abc import Iterator

from tacit_core.calibration import Caution, Thresholds, lower_threshold, upper_threshold
from tacit_core.frames import COMMANDS, Act, Frame, alike
from tacit_core.model.runtime import Model
from tacit_core.understand.reader import pmi, read

from .calibrate import FLOOR
from .corpus.blanks import Blanks
from .corpus.conversation import any_preceding, preceding_of
from .corpus.marked import parse, plain
from .corpus.texts import Corpus
from .corpus.variation import framed

EPSILON = 0.04  # the share of true commands that may be missed
RISKS = {Caution.BOLD: 0.02, Caution.BALANCED: 0.012, Caution.CAREFUL: 0.003, Caution.PAPER: 0.003}


def calibrate_reader(model: Model, corpus: Corpus, seed: int) -> dict[Caution, Thresholds]:
    """Return thresholds on the score of a clause's act, before any home rules a reading out."""
    true, false = [], []
    for meant, heard, is_framed in _readings(model, corpus, seed):
        fine = {act for clause in meant for act in alike(clause.act)}
        false.append(
            max(pmi(c.evidence(alike(act) - fine)) for c in heard for act in COMMANDS - fine)
        )
        # Requests that are written to look like mentions would have every mention asked about.
        if len(meant) == len(heard) and meant[0].act in COMMANDS and not is_framed:
            true.append(pmi(heard[0].evidence(alike(meant[0].act))))
    lower = max(FLOOR, lower_threshold(true, EPSILON))
    uppers = {level: min(upper_threshold(false, risk), pmi(0.99)) for level, risk in RISKS.items()}
    return {level: Thresholds(min(lower, upper), upper) for level, upper in uppers.items()}


def _readings(
    model: Model, corpus: Corpus, seed: int
) -> Iterator[tuple[list[Frame], list[Frame], bool]]:
    rng = random.Random(seed)
    blanks, idle = Blanks(corpus, rng), corpus.non_requests
    made = dict.fromkeys(framed(corpus, random.Random(seed), 1))
    lines = (*corpus.turns, *made, *(f"idle: {text}" for text in idle))
    replies = ((before, line) for before, own in corpus.replies.items() for line in own)
    for before, line in (*((None, line) for line in lines), *replies):
        meant = parse(filled := blanks.fill(line))
        told = preceding_of(meant, before, rng) if before else any_preceding(rng)
        if meant[0].act is not Act.GOAL:  # a goal read as a command may still be served
            yield meant, read(model, plain(filled), told), line in made or before is not None
