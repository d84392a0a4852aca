"""What the jobs share: their words, and steps that pass the gate by their act alone."""

from collections.abc import Sequence
from dataclasses import replace

from ...capabilities.actions import Action, Call, Setting
from ...dialogue.plans import Later, Plan, Subject
from ...dialogue.state import Voice
from ...entities import Device
from ...errors import DeclinedError
from ...frames import Act, Frame, Mark, Timing
from ...locale import HOUSEHOLD
from ...messages import Operand, say
from ...planner import Step
from ...resolve.context import Context
from ...understand.cues import has
from ...understand.reader import pmi
from ..cues import CueReader
from ..questions import on_yes


def voice_of(context: Context) -> Voice:
    """Return what Tacit can do by itself, which takes a running Home Assistant."""
    if context.moment.voice is None:
        raise DeclinedError(say("unsupported"))
    return context.moment.voice


def mentions(clause: Frame, group: str) -> bool:
    """Return whether a clause has a word of one of the locale's lists for jobs."""
    return any(word.text in HOUSEHOLD["words"][group] for word in clause.words)


def dictated(clause: Frame) -> str:
    """Return a message or a name as it was said, from its first marked word to its last."""
    marked = [at for at, word in enumerate(clause.words) if word.mark is Mark.ITEM]
    is_cut_off = marked and has([clause.words[marked[-1]].text], "determiners")
    own = clause.words[marked[0] : None if is_cut_off else marked[-1] + 1] if marked else ()
    return replace(clause, words=tuple(w for w in own if w.mark is not Mark.TIME)).said


def step_on(device: Device, operation: str, call: Call, *value: Operand) -> Action:
    """Return an action that no capability proposes."""
    return Action(device, Setting.RUN, (call,), operation, value)


def timing_of(clause: Frame, context: Context) -> Timing:
    """Return when a job is for. It has no end."""
    timing = CueReader(context)(clause, context.moment.clock)
    if timing is None or timing.end or timing.fade:
        raise DeclinedError(say("bad_time", when=clause.quote(" ".join(clause.texts(Mark.TIME)))))
    return timing


def gated(
    actions: Sequence[Action],
    clause: Frame,
    context: Context,
    timing: Timing = Timing(),  # noqa: B008  (it is frozen)
    asks: bool = False,
) -> Plan:
    """Return a plan of some actions: taken if the clause is read surely, and otherwise offered."""
    kin = _SOUNDING | {Act.MOVE} if clause.act in _SOUNDING else {clause.act}
    score = pmi(clause.chance(frozenset(kin)) * (1 if timing.start else clause.whole))
    plan = Plan(subject=Subject(clause=clause), request=clause.said, thresholds=context.thresholds)
    if timing.start:
        plan = replace(plan, later=tuple(Later(timing.start, a, cue=timing.cue) for a in actions))
    else:
        plan = replace(plan, steps=tuple(Step(action, score) for action in actions))
    if score > context.thresholds.upper and not asks:
        return plan
    when = timing.start and say("offer_start", time=timing.cue or timing.start)
    offer = say("offer", steps=tuple(actions), start=when, end=None)
    return on_yes(offer, "ok", plan)


_SOUNDING = frozenset({Act.WAKE, Act.REMIND, Act.TIMER})  # doubt between these changes little
