"""Decide which clauses a time applies to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import takewhile

from ..frames import NEVER, TIMER_ACTS, Act, Clock, Frame, Mark, Timing
from ..locale import GRAMMAR, TIMES
from .nouns import LISTS
from .times import read_length

_NEED_A_DEVICE = (Act.ON, Act.OFF, Act.SET, Act.OPEN, Act.CLOSE)
_SEQUELS = GRAMMAR["sequels"]


def timings(
    clauses: Sequence[Frame], clock: Clock, read: Callable[[Frame, Clock], Timing | None]
) -> list[Timing] | str:
    """Return each clause's timing, or the words of a time that cannot be honoured.

    A time that opens a clause carries on to the next. A clause with "then", "later" or a pronoun
    counts from the one before.
    """
    result: list[Timing] = []
    carried, last = None, Timing()
    for clause in clauses:
        base = last.start if _leans(clause) else None
        if any(word.text in _SEQUELS for word in clause.words):
            base = last.end or last.start
        origin = base or (None if _has_start(clause) else carried) or clock.now
        said = " ".join(clause.texts(Mark.TIME))
        # Nothing can follow an "until", and only a delay can follow a trigger.
        is_after_until = base == last.end == NEVER
        if is_after_until or (
            origin.year >= NEVER.year and _has_start(clause) and not read_length(said)
        ):
            return clause.quote(said) if said else clause.said
        if (own := read(clause, Clock(origin, clock.sun))) is None:
            return clause.quote(said)
        start = own.start or (None if _says(clause, "now") else base or carried)
        follows = origin is not clock.now and not own.cue
        last = (
            _with_cue_of(last, replace(own, start=start)) if follows else replace(own, start=start)
        )
        if own.start:
            carried = last.start if _opens_with_time(clause) else None
        result.append(last)
    for at, clause in enumerate(clauses):  # a rule is read back, so its reach can be guessed
        if result[-1].cue and may_share_time(clause, clauses[at + 1 :]):
            result[at] = result[-1]
    return result


def _with_cue_of(earlier: Timing, own: Timing) -> Timing:
    """Return a timing that counts from a rule's as a part of that rule."""
    if not (earlier.cue and earlier.start and own.start):
        return own
    return own.after(earlier.cue, earlier.start - timedelta(seconds=earlier.cue.delay))


def may_share_time(clause: Frame, following: Sequence[Frame]) -> bool:
    """Return whether a closing time could cover this clause too: "shut X and lock Y at nine"."""
    if not following or _says(clause, "now"):
        return False
    *between, last = following
    if any(other.spans(Mark.TIME) for other in (clause, *between)) or not _has_start(last):
        return False
    return not (_opens_with_time(last) or _leans(last) or _says(last, "then"))


def with_opening_time(clauses: Sequence[Frame]) -> list[Frame]:
    """Give the time that opens a sentence to each clause that has none, to be planned apart."""
    first = clauses[0]
    if first.words[0].mark is not Mark.TIME or first.act in TIMER_ACTS:
        return list(clauses)
    time = tuple(takewhile(lambda word: word.mark is Mark.TIME, first.words))
    return [c if c.spans(Mark.TIME) else replace(c, words=(*time, *c.words)) for c in clauses]


def _has_start(clause: Frame) -> bool:
    firsts = (span.words[0] for span in clause.spans(Mark.TIME))
    return any(word not in (*TIMES["words"]["length"], *TIMES["words"]["end"]) for word in firsts)


def _leans(clause: Frame) -> bool:
    """Return whether a clause is about the device of the one before: "and turn it off"."""
    said = {word for span in clause.spans(Mark.TARGET) for word in span.words}
    return said <= LISTS["pronouns"] and (bool(said) or clause.act in _NEED_A_DEVICE)


def _opens_with_time(clause: Frame) -> bool:
    marks = [word.mark for word in clause.words if word.mark is not Mark.NONE]
    return marks[0] is Mark.TIME and len(set(marks)) > 1


def _says(clause: Frame, role: str) -> bool:
    return any(word.text in GRAMMAR[role] and word.mark is not Mark.TIME for word in clause.words)
