"""Settle doubt about a sentence that follows a plan at once and names one of its devices."""

from dataclasses import replace

from ...dialogue.state import AT_ONCE
from ...frames import COMMANDS, Act, Frame, Mark
from ...resolve.context import Context
from ...resolve.focus import devices_of, last_served
from ...resolve.targets import named_among
from ...understand.cues import has_phrase, says

_RIVALS = frozenset({Act.GOAL, Act.STOP, Act.WHY, Act.IDLE})
_PLAUSIBLE = 0.1


def as_correction(clause: Frame, context: Context) -> Frame:
    """Return a clause as the correction that it also reads as, if the last plan bears that out."""
    served = clause.act in _RIVALS and last_served(context, within=AT_ONCE)
    if not (served and clause.spans(Mark.TARGET)) or clause.spans(Mark.TIME):
        return clause
    is_planned = named_among(clause, Mark.TARGET, devices_of(served, context), context.catalogue)
    is_rejected = has_phrase(clause.text, "rejecting") and not has_phrase(clause.text, "reversing")
    is_reproach = clause.act is Act.WHY and says(clause.text, "negating")
    if is_planned and (is_rejected or clause.chances.get(Act.AVOID, 0) > _PLAUSIBLE):
        act = Act.AVOID
    elif not is_planned and is_reproach and clause.chance(COMMANDS | {Act.INCLUDE}) > _PLAUSIBLE:
        act = Act.INCLUDE
    else:
        return clause
    both = clause.chance(frozenset({act, clause.act}))
    return replace(clause, chances={**clause.chances, clause.act: 0.0, act: both})
