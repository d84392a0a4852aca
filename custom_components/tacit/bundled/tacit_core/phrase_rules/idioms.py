"""Turns of phrase that are corrections just after a plan, and mere remarks at any other time."""

from collections.abc import Sequence
from dataclasses import replace

from ..dialogue.state import LastGoal
from ..entities import Device
from ..frames import COMMANDS, Act, Frame, Mark
from ..locale import FEEDBACK, GRAMMAR
from ..resolve.context import Context
from ..resolve.focus import names_a_target
from ..resolve.targets import named_among
from ..understand.comparatives import pooled, way_of
from ..understand.cues import has_phrase, opening_of, says
from ..understand.numbers import numbers, tokens
from ..understand.reader import read
from .marks import mended

_CLEAR = 0.9
STOPS = frozenset({Act.OFF, Act.STOP, Act.UNDO})
_NO_ORDER = frozenset(Act) - COMMANDS


def exchange(clause: Frame, planned: Sequence[Device], context: Context) -> Frame | None:
    """Read "the pendant rather than the lamp" as a swap, with the lamp as its exception."""
    marks = [word.mark for word in clause.words]
    if Mark.TARGET not in marks or clause.chance(COMMANDS - {Act.ON}) > 0.5:
        return None
    after = range(marks.index(Mark.TARGET), len(marks))
    turn = next((at for at in after if says(clause.words[at].text, "contrasting")), len(marks))
    rest = _remarked(replace(clause, words=clause.words[turn:]), {Mark.TARGET: Mark.EXCEPT})
    swap = replace(clause, words=clause.words[:turn] + rest.words)
    if not (rest.words and named_among(swap, Mark.EXCEPT, planned, context.catalogue)):
        return None
    is_new = named_among(swap, Mark.TARGET, planned, context.catalogue) == []
    return pooled(swap, Act.INSTEAD, _NO_ORDER | {Act.ON}) if is_new else None


def rejection(clause: Frame, planned: Sequence[Device], context: Context) -> Frame | None:
    """Read "we can do without the fan" as a word against one of the plan's devices."""
    if not has_phrase(clause.text, "rejecting") or clause.spans(Mark.VALUE) or way_of(clause):
        return None
    # The "warmer" of a towel warmer is no order.
    named = {word.text for word in clause.words if word.mark is not Mark.NONE}
    orders = frozenset(act for act in COMMANDS - STOPS if act not in named)
    if has_phrase(clause.text.rpartition(",")[2], "reversing") or clause.chance(orders) > 0.5:
        return None
    if clause.spans(Mark.EXCEPT):  # "all but the fan"
        clause = _remarked(clause, {Mark.EXCEPT: Mark.TARGET, Mark.TARGET: Mark.NONE})
    clause = mended(pooled(clause, Act.AVOID, frozenset(Act) - orders), context.catalogue)
    return clause if named_among(clause, Mark.TARGET, planned, context.catalogue) else None


def stance(clause: Frame, served: LastGoal, context: Context) -> Frame | None:
    """Read "I like the blind open" as a word against a plan that has just closed it."""
    said = [word.text for word in clause.words if not says(word.text, "hedging")]
    if not (said and says(clause.text, "holding")) or says(" ".join(said), "negating"):
        return None
    is_standing_order = clause.chance(COMMANDS) > _CLEAR and clause.spans(Mark.HABIT)
    if is_standing_order or clause.spans(Mark.TOPIC) or says(clause.text, "once"):
        return None
    avoid = mended(pooled(clause, Act.AVOID, frozenset(Act)), context.catalogue)
    ways = {
        step.action.device.entity_id: "lowered" if step.action.increases else "raised"
        for step in served.done.steps
        if step.action.device.active != step.action.increases  # not a mere change of level
    }
    named = named_among(avoid, Mark.TARGET, context.exposed(list(ways)), context.catalogue)
    states = FEEDBACK["resting"]
    opposed = (
        said[-1] in states["cover" if d.domain == "cover" else "other"][ways[d.entity_id]]
        for d in named or ()
    )
    return avoid if named and all(opposed) else None


def reproach(clause: Frame, context: Context) -> Frame | None:
    """Read "you didn't close the blind" or "you left it open" as "close it, next time too"."""
    said = clause.words
    if count := opening_of(clause.text, "reproaching"):
        verb, rest = " ".join(word.text for word in said[count : count + 1]), said[count + 1 :]
        verb = FEEDBACK["participles"].get(verb, verb)
    elif count := opening_of(clause.text, "leaving"):
        verb, rest = FEEDBACK["left"].get(said[-1].text), said[count:-1]
    if not (count and verb and rest) or rest[-1].text in GRAMMAR["you"]:  # "..., did you?"
        return None
    [order, *more] = read(context.model, f"{verb} {''.join(word.written for word in rest)}")
    if more or order.chance(COMMANDS) < _CLEAR or has_phrase(clause.text, "rejecting"):
        return None
    opening = tuple(replace(word, mark=Mark.HABIT) for word in said[:count])
    habit = mended(replace(order, words=opening + order.words), context.catalogue)
    return habit if names_a_target(habit) else None


def approval(clause: Frame, context: Context) -> Frame | None:
    """Read "fifty percent is fine" as that level."""
    opens_with_figure = bool(numbers(tokens(clause.words[0].text)))
    if clause.act is not Act.IDLE or not (opens_with_figure and says(clause.text, "units")):
        return None
    if not says(clause.words[-1].text, "approving") or says(clause.text, "negating"):
        return None
    return mended(pooled(clause, Act.SET, _NO_ORDER), context.catalogue)


def _remarked(clause: Frame, marks: dict[Mark, Mark]) -> Frame:
    words = (replace(word, mark=marks.get(word.mark, word.mark)) for word in clause.words)
    return replace(clause, words=tuple(words))
