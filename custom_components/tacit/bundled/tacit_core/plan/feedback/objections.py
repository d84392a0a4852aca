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
    is_open = clause.act in _RIVALS or (
        clause.act is Act.AVOID and has_phrase(clause.text, "rejecting")
    )
    served = is_open and last_served(context, within=AT_ONCE)
    if not (served and clause.spans(Mark.TARGET)) or clause.spans(Mark.TIME):
        return clause
    is_planned = named_among(clause, Mark.TARGET, devices_of(served, context), context.catalogue)
    is_rejected = has_phrase(clause.text, "rejecting") and not has_phrase(clause.text, "reversing")
    is_reproach = clause.act is Act.WHY and says(clause.text, "negating")
    if is_planned and (is_rejected or clause.chances.get(Act.AVOID, 0) > _PLAUSIBLE):
        act, kin = Act.AVOID, frozenset({Act.AVOID, Act.OFF, Act.GOAL, clause.act})
    elif not is_planned and is_reproach:
        act, kin = Act.INCLUDE, frozenset({Act.INCLUDE, clause.act})
    else:
        return clause
    # "Why didn't you...?" may want only its answer, so the step is then offered.
    is_doubted = is_reproach and clause.chance(COMMANDS | {Act.INCLUDE}) <= _PLAUSIBLE
    chance = clause.chance(kin) / (2 if is_doubted else 1)
    return replace(clause, chances={**clause.chances, **dict.fromkeys(kin, 0.0), act: chance})
