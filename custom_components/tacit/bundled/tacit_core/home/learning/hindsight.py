"""Read a clause in the light of the plan just before it, which the reader does not see."""

from collections.abc import Sequence
from dataclasses import replace

from ...estimator.reader import pmi, read
from ...language.clauses import COMMANDS, FALLING, QUESTIONS, RISING, Act, Clause, Mark
from ...language.numbers import numbers, tokens
from ..circumstances import Circumstances
from ..devices import Device
from ..targets.mending import mended
from ..targets.phrases import named_among
from .comparatives import pooled, way_of, with_its_way
from .complaints import finds_fault
from .context import devices_of, last_served, names_a_target, offered
from .editing import as_edit
from .tables import TABLE, has_phrase, opening_of, says
from .tuning import ADJUSTING, AT_ONCE, adjustable

_ODDS = 20  # how much likelier feedback is just after a plan than at any other time
_CLEAR = 0.9
_ASIDES = frozenset({Act.IDLE, Act.CHAT, Act.GOAL, Act.DROP, Act.NO})
# Acts that come to the same thing now.
_AGREEING = {
    Act.AVOID: frozenset({Act.OFF, Act.STOP, Act.UNDO}),
    Act.INCLUDE: frozenset({Act.ON}),
    Act.INSTEAD: frozenset({Act.ON, Act.INCLUDE}),
}


def in_hindsight(clause: Clause, around: Circumstances) -> Clause:
    """Return a clause as feedback, if it may be that and a goal has just been served."""
    if not clause.spans(Mark.TIME) and (edit := as_edit(clause, around)):
        return edit
    clause = with_its_way(clause)
    served = last_served(around, within=AT_ONCE)
    if served is None or clause.spans(Mark.TIME) or clause.chance(QUESTIONS) > 0.5:
        return clause
    planned = [*devices_of(served, around), *offered(around)]
    return (
        _exchange(clause, planned, around)
        or _rejection(clause, planned, around)
        or _reproach(clause, around)
        or _weighed(_on_a_dial(clause, planned, around), planned, around)
    )


def _exchange(clause: Clause, planned: Sequence[Device], around: Circumstances) -> Clause | None:
    """Read "the pendant rather than the lamp" as a swap, with the lamp as its exception."""
    marks = [word.mark for word in clause.words]
    if Mark.TARGET not in marks or clause.chance(COMMANDS - {Act.ON}) > 0.5:
        return None
    after = range(marks.index(Mark.TARGET), len(marks))
    turn = next((at for at in after if says(clause.words[at].text, "contrasting")), len(marks))
    rest = (
        replace(w, mark=Mark.EXCEPT) if w.mark is Mark.TARGET else w for w in clause.words[turn:]
    )
    swap = replace(clause, words=(*clause.words[:turn], *rest))
    if turn == len(marks) or not named_among(swap, Mark.EXCEPT, planned, around.catalogue):
        return None
    if named_among(swap, Mark.TARGET, planned, around.catalogue) != []:
        return None
    return pooled(swap, Act.INSTEAD, frozenset(Act) - COMMANDS | {Act.ON})


def _rejection(clause: Clause, planned: Sequence[Device], around: Circumstances) -> Clause | None:
    """Read "we can do without the fan" as a word against one of the plan's devices."""
    if not has_phrase(clause.text, "rejecting") or clause.spans(Mark.VALUE) or way_of(clause):
        return None
    is_reversed = has_phrase(clause.text.rpartition(",")[2], "reversing")
    # The "warmer" of a towel warmer is no order.
    named = {word.text for word in clause.words if word.mark is not Mark.NONE}
    orders = frozenset(act for act in COMMANDS - _AGREEING[Act.AVOID] if act not in named)
    if is_reversed or clause.chance(orders) > 0.5:
        return None
    if clause.spans(Mark.EXCEPT):  # "all but the fan"
        marks = {Mark.EXCEPT: Mark.TARGET, Mark.TARGET: Mark.NONE}
        words = (replace(word, mark=marks.get(word.mark, word.mark)) for word in clause.words)
        clause = replace(clause, words=tuple(words))
    clause = mended(pooled(clause, Act.AVOID, frozenset(Act) - orders), around.catalogue)
    return clause if named_among(clause, Mark.TARGET, planned, around.catalogue) else None


def _reproach(clause: Clause, around: Circumstances) -> Clause | None:
    """Read "you didn't close the blind" as "close the blind, next time too"."""
    count = opening_of(clause.text, "reproaching")
    opening, rest = clause.words[:count], clause.words[count:]
    if not (opening and rest) or has_phrase(clause.text, "rejecting") or rest[-1].text == "you":
        return None
    verb = TABLE["participles"].get(rest[0].text, rest[0].text)
    [order, *more] = read(around.model, f"{verb} {''.join(word.written for word in rest[1:])}")
    if more or order.chance(COMMANDS) < _CLEAR or not names_a_target(order):
        return None
    opening = tuple(replace(word, mark=Mark.HABIT) for word in opening)
    return mended(replace(order, words=(*opening, *order.words)), around.catalogue)


def _on_a_dial(clause: Clause, planned: Sequence[Device], around: Circumstances) -> Clause:
    """Take a word such as "softer" for whichever dial the plan has."""
    way = next((way for way in (RISING, FALLING) if clause.act in way), None)
    if way is None or names_a_target(clause) or not says(clause.text, "any_dial"):
        return clause
    acts = sorted(way - {Act.UP, Act.DOWN}, key=lambda act: -clause.chances.get(act, 0))
    readings = (pooled(clause, act, way) for act in acts)
    return next((r for r in readings if adjustable(r, planned, around)), clause)


def _weighed(clause: Clause, planned: Sequence[Device], around: Circumstances) -> Clause:
    """Raise the odds of the likeliest feedback that fits the plan, against a mere remark."""
    named = named_among(clause, Mark.TARGET, planned, around.catalogue)
    acts = set() if named is None else {Act.AVOID if named else Act.INCLUDE, Act.INSTEAD}
    has_figure = bool(numbers(tokens(clause.text)))
    if named != [] and (has_figure or clause.spans(Mark.HABIT) or finds_fault(clause)):
        acts |= ADJUSTING
    act = max(sorted(acts), key=lambda act: clause.chances.get(act, 0), default=None)
    if act is None or clause.act not in _ASIDES | {act}:
        return clause
    if clause.act is act:
        clause = pooled(clause, act, _AGREEING.get(act, frozenset({Act.TEACH})))
    own, aside = clause.chances.get(act, 0), clause.chance(_ASIDES)
    result = pooled(clause, act, _ASIDES, (_ODDS - 1) * own / (_ODDS * own + aside))
    passes = result.act is act and pmi(result.chances[act]) >= around.thresholds.lower
    return mended(result, around.catalogue) if passes else clause
