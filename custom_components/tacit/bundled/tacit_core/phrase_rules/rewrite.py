"""Apply the rules, in their order."""

from collections.abc import Sequence

from ..frames import Frame
from ..model.runtime import Model
from ..resolve.context import Context
from ..understand.reader import read
from .exclusions import sparing_halves
from .feedback import as_feedback
from .marks import mended
from .objections import past_objection
from .retractions import as_halt, keeps, past_retraction


def reread(text: str, clauses: list[Frame], model: Model) -> list[Frame]:
    """Return a sentence's frames after the rules that need only its words."""
    if len(clauses) == 1 and (halves := sparing_halves(clauses[0])):
        return [clause for half in halves for clause in read(model, half)]
    return past_retraction(text, clauses, model)


def in_context(text: str, clauses: Sequence[Frame], context: Context) -> list[Frame]:
    """Return them after the rules that need the home or the dialogue. None may be left."""
    if not (clauses := [clause for clause in clauses if not keeps(clause)]):
        return []
    clauses = past_objection(text, clauses, context.model)
    return [as_halt(as_feedback(mended(c, context.catalogue), context), context) for c in clauses]
