"""Decide which clauses a time applies to."""

from collections.abc import Sequence

from ...language.clauses import Clause, Mark
from ...language.times import Clock, Timing, read_timing


def timings(clauses: Sequence[Clause], clock: Clock) -> list[Timing] | str:
    """Return each clause's timing, or the words of a time that cannot be honoured.

    A time that opens a clause carries on to the next, as does any time before "then". A delay
    after "then" counts from the clause before.
    """
    result: list[Timing] = []
    carried, last = None, Timing()
    for clause in clauses:
        texts, follows = clause.texts(Mark.TIME), _says(clause, "then")
        base = (last.end or last.start) if follows else None
        if texts:
            own = read_timing(texts, Clock(base or clock.now, clock.sun))
            if own is None:
                return " ".join(texts)
            last = Timing(own.start or base, own.end)
            carried = last.start if _opens_with_time(clause) else None
        else:
            last = Timing(None if _says(clause, "now") else base or carried)
        result.append(last)
    return result


def may_share_time(clause: Clause, following: Sequence[Clause]) -> bool:
    """Return whether a closing time could cover this clause too: "shut X and lock Y at nine"."""
    if (
        not following
        or _says(clause, "now")
        or any(c.spans(Mark.TIME) for c in (clause, *following[:-1]))
    ):
        return False
    last = following[-1]
    starts = (
        not last.texts(Mark.TIME)[0].lower().startswith(("for", "until"))
        if last.spans(Mark.TIME)
        else False
    )
    return (
        starts
        and not _opens_with_time(last)
        and not _says(last, "then", "it", "them", "again", "back")
    )


def _opens_with_time(clause: Clause) -> bool:
    marks = [word.mark for word in clause.words if word.mark is not Mark.NONE]
    return marks[0] is Mark.TIME and len(set(marks)) > 1


def _says(clause: Clause, *words: str) -> bool:
    return any(word.text in words and word.mark is not Mark.TIME for word in clause.words)
