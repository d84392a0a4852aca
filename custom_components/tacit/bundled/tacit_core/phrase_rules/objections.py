"""Read "no, turn it off" as a command, where the reader takes its "no" for a negation."""

from collections.abc import Sequence
from dataclasses import replace

from ..frames import COMMANDS, Act, Frame, Mark
from ..model.runtime import Model
from ..text import written_words
from ..understand.cues import says
from ..understand.reader import read

_CLEAR = 0.95


def without_objection(text: str) -> str:
    """Return a sentence without the "no" of "no, set it for five", which negates nothing."""
    written = written_words(text)
    if len(written) < 2 or not says(written[0][0], "objecting"):
        return text
    is_apart = written[0][1].strip()[-1] in ",.!" or says(written[1][0], "ordering")
    return "".join(form for _, form in written[1:]) if is_apart else text


def past_objection(text: str, clauses: Sequence[Frame], model: Model) -> Sequence[Frame]:
    """Return a sentence's clauses, with an opening "no" as the first word of what follows it."""
    no = replace(clauses[0].words[0], mark=Mark.NONE)
    if not says(no.text, "objecting") or not (rest := written_words(text)[1:]):
        return clauses
    if len(clauses) > 1 and clauses[0].act is Act.NO:
        clauses = clauses[1:]
    elif clauses[0].chance(COMMANDS) > _CLEAR:
        return clauses
    elif clauses[0].act in (Act.MORE, Act.LESS) and rest[1:]:  # "no, too far", but not "no more"
        again = read(model, "".join(form for _, form in rest))
        if again[0].act is not clauses[0].act:
            return clauses
        clauses = again
    elif (order := without_objection(text)) != text:
        again = read(model, order)
        if again[0].chance(COMMANDS) <= _CLEAR:
            return clauses
        clauses = again
    else:
        return clauses
    return [replace(clauses[0], words=(no, *clauses[0].words)), *clauses[1:]]
