"""Read a clause in the light of the plan just before it, which the reader does not see."""

from collections.abc import Sequence

from ..dialogue.state import AT_ONCE
from ..entities import Device
from ..frames import ADJUSTING, FALLING, QUESTIONS, RISING, Act, Frame, Mark
from ..resolve.context import Context
from ..resolve.focus import adjustable, devices_of, last_served, names_a_target, offered
from ..resolve.targets import named_among
from ..text import words
from ..understand.comparatives import finds_fault, pooled, with_its_way
from ..understand.cues import says
from ..understand.numbers import numbers, tokens
from ..understand.reader import pmi, read
from . import idioms
from .marks import mended
from .routine_edits import as_edit

_ODDS = 20  # how much likelier feedback is just after a plan than at any other time
_ASIDES = frozenset({Act.IDLE, Act.CHAT, Act.GOAL, Act.DROP, Act.NO})
# Acts that come to the same thing now.
_AGREEING = {
    Act.AVOID: idioms.STOPS,
    Act.INCLUDE: frozenset({Act.ON}),
    Act.INSTEAD: frozenset({Act.ON, Act.INCLUDE}),
}


def as_feedback(clause: Frame, context: Context) -> Frame:
    """Return a clause as feedback, if it may be that and a goal has just been served."""
    if not clause.spans(Mark.TIME) and (edit := as_edit(clause, context)):
        return edit
    clause = with_its_way(clause)
    served = last_served(context, within=AT_ONCE)
    if served is None or clause.spans(Mark.TIME) or clause.chance(QUESTIONS) > 0.5:
        return clause
    planned = [*devices_of(served, context), *offered(context)]
    return (
        idioms.exchange(clause, planned, context)
        or idioms.rejection(clause, planned, context)
        or idioms.stance(clause, served, context)
        or idioms.reproach(clause, context)
        or idioms.approval(clause, context)
        or _after_reason(clause, context)
        or _weighed(_on_a_dial(clause, planned, context), planned, context)
    )


def _after_reason(clause: Frame, context: Context) -> Frame | None:
    """Read "that one is my wife's, the other lamp" by its end, if the whole comes to nothing."""
    reason, _, rest = clause.text.rpartition(",")
    if not words(reason):
        return None
    devices = list(context.survey.room_of)
    is_lost = clause.act in ADJUSTING and (
        named_among(clause, Mark.TARGET, devices, context.catalogue) == []
        and all(target in reason for target in clause.texts(Mark.TARGET))
    )
    if not (is_lost or clause.act in _ASIDES - {Act.GOAL}):
        return None
    [end, *more] = read(context.model, rest)
    fits = end.act is clause.act if is_lost else end.act in _AGREEING
    return mended(end, context.catalogue) if fits and not more else None


def _on_a_dial(clause: Frame, planned: Sequence[Device], context: Context) -> Frame:
    """Take a word such as "softer" for whichever dial the plan has."""
    way = next((way for way in (RISING, FALLING) if clause.act in way), None)
    if way is None or names_a_target(clause) or not says(clause.text, "any_dial"):
        return clause
    acts = sorted(way - {Act.UP, Act.DOWN}, key=lambda act: -clause.chances.get(act, 0))
    readings = (pooled(clause, act, way) for act in acts)
    return next((r for r in readings if adjustable(r, planned, context)), clause)


def _weighed(clause: Frame, planned: Sequence[Device], context: Context) -> Frame:
    """Raise the odds of the likeliest feedback that fits the plan, against a mere remark."""
    named = named_among(clause, Mark.TARGET, planned, context.catalogue)
    acts = set() if named is None else {Act.AVOID if named else Act.INCLUDE, Act.INSTEAD}
    has_figure = bool(numbers(tokens(clause.text)))
    if named != [] and (has_figure or clause.spans(Mark.HABIT) or finds_fault(clause)):
        acts |= ADJUSTING
    act = max(sorted(acts), key=lambda act: clause.chances.get(act, 0), default=None)
    asides = _ASIDES if clause.spans(Mark.ITEM) else _ASIDES | {Act.ADD}  # "kettle too" is no list
    if act is None or clause.act not in asides | {act}:
        return clause
    if clause.act is act:
        clause = pooled(clause, act, _AGREEING.get(act, frozenset({Act.TEACH})))
    own, aside = clause.chances.get(act, 0), clause.chance(asides)
    result = pooled(clause, act, asides, (_ODDS - 1) * own / (_ODDS * own + aside))
    passes = result.act is act and pmi(result.chances[act]) >= context.thresholds.lower
    return mended(result, context.catalogue) if passes else clause
