"""Decide which clauses a time applies to."""

from collections.abc import Sequence

from ..frames import Act, Clock, Frame, Mark, Timing
from ..locale import GRAMMAR, TIMES
from .nouns import LISTS
from .times import read_timing

_NEED_A_DEVICE = (Act.ON, Act.OFF, Act.SET, Act.OPEN, Act.CLOSE)
_SEQUELS = GRAMMAR["sequels"]


def timings(clauses: Sequence[Frame], clock: Clock) -> list[Timing] | str:
    """Return each clause's timing, or the words of a time that cannot be honoured.

    A time that opens a clause carries on to the next. A clause with "then", "later" or a pronoun
    counts from the one before.
    """
    result: list[Timing] = []
    carried, last = None, Timing()
    for clause in clauses:
        texts = clause.texts(Mark.TIME)
        base = last.start if _leans(clause) else None
        if any(word.text in _SEQUELS for word in clause.words):
            base = last.end or last.start
        origin = base or (None if _has_start(clause) else carried) or clock.now
        own = read_timing(texts, Clock(origin, clock.sun))
        if own is None:
            return " ".join(texts)
        last = Timing(own.start or (None if _says(clause, "now") else base or carried), own.end)
        if own.start:
            carried = last.start if _opens_with_time(clause) else None
        result.append(last)
    return result


def may_share_time(clause: Frame, following: Sequence[Frame]) -> bool:
    """Return whether a closing time could cover this clause too: "shut X and lock Y at nine"."""
    if not following or _says(clause, "now"):
        return False
    *between, last = following
    if any(other.spans(Mark.TIME) for other in (clause, *between)) or not _has_start(last):
        return False
    return not (_opens_with_time(last) or _leans(last) or _says(last, "then"))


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
