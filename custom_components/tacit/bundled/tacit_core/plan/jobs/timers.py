"""Start, change and read Home Assistant's timers, through its intents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import pairwise
from typing import cast

from ...capabilities.actions import Action, Call
from ...dialogue.plans import Ending, Plan, saying
from ...dialogue.state import Timer
from ...errors import DeclinedError
from ...frames import Act, Frame, Mark
from ...locale import HOUSEHOLD, TIME_UNITS
from ...messages import Duration, Message, say
from ...resolve.context import Context
from ...resolve.references import read_reference
from ...spelling import SLIGHT_KEYS, keys
from ...understand.answers import Answer
from ...understand.numbers import numbers, tokens
from ...understand.times import read_length
from ..questions import ask_for, ask_which
from ..resume import Pending
from .steps import dictated, gated, mentions, step_on, voice_of

_LONGEST = timedelta(days=7)
_UNITS = ("hours", "minutes", "seconds")
_INTENTS = {
    Act.TIMER: "HassStartTimer",
    Act.EXTEND: "HassIncreaseTimer",
    Act.SHORTEN: "HassDecreaseTimer",
    Act.TIMER_OFF: "HassCancelTimer",
    Act.TIMER_PAUSE: "HassPauseTimer",
    Act.TIMER_RESUME: "HassUnpauseTimer",
}
_BY_LENGTH = (Act.EXTEND, Act.SHORTEN, Act.MOVE)
_NO_NAME = SLIGHT_KEYS.union(*map(keys, (*HOUSEHOLD["words"]["timer"], *HOUSEHOLD["words"]["all"])))


def start(clause: Frame, context: Context) -> Plan:
    """Start a timer on the device that is spoken to."""
    if not voice_of(context).rings:
        raise DeclinedError(say("no_timers_here"))
    clause = _with_whole_lengths(clause)
    if not (times := clause.texts(Mark.TIME) or clause.texts(Mark.AMOUNT)):
        return ask_for(Mark.TIME, say("how_long"), clause)
    names = clause.texts(Mark.ITEM)
    if len(names) == len(times) > 1:  # "ten for the rice and thirty for the pie"
        wanted = [(name, _length([time], clause)) for name, time in zip(names, times, strict=True)]
    else:
        wanted = [(dictated(clause), _length(times, clause))]
    # Another timer may have been taken for part of the name.
    asks = any(numbers(tokens(name)) for name, _ in wanted)
    return gated([_started(*own, context) for own in wanted], clause, context, asks=asks)


def rejoined(clauses: Sequence[Frame]) -> list[Frame]:
    """Return "two minutes | and thirty seconds" as the one timer that it is."""
    result = list(clauses[:1])
    for before, clause in pairwise(clauses):
        is_another = (
            clause.spans(Mark.ITEM) or mentions(clause, "timer") or mentions(clause, "another")
        )
        if before.act is clause.act is Act.TIMER and not is_another:
            result[-1] = replace(result[-1], words=result[-1].words + clause.words)
        else:
            result.append(clause)
    return result


def _with_whole_lengths(clause: Frame) -> Frame:
    """Mark every count of hours, minutes or seconds, so that none is left out of a length."""
    words = list(clause.words)
    for at, (count, unit) in enumerate(pairwise(clause.words)):
        is_length = unit.text in TIME_UNITS and numbers(tokens(count.text))
        if is_length and {count.mark, unit.mark} <= {Mark.NONE, Mark.TIME}:
            words[at : at + 2] = (replace(word, mark=Mark.TIME) for word in (count, unit))
    return replace(clause, words=tuple(words))


def _started(name: str, length: Duration, context: Context) -> Action:
    timer = say("timer_named", name=name) if name else say("a_timer")
    slots = _slots(length) | ({"name": name} if name else {})
    return _step(Act.TIMER, slots, say("timer_for", timer=timer, length=length), context)


def change(clause: Frame, context: Context) -> Plan:
    """Lengthen, shorten, set anew, pause, resume or cancel the timers that a clause means."""
    if clause.act in _BY_LENGTH and not clause.spans(Mark.AMOUNT):
        if not clause.spans(Mark.TIME):
            return ask_for(Mark.AMOUNT, say("how_long"), clause)
        clause = clause.marked_as(Mark.AMOUNT, Mark.TIME)
    if clause.act in _BY_LENGTH:
        _length(clause.texts(Mark.AMOUNT), clause)  # before any question
    if not (timers := meant(clause, context)):
        raise DeclinedError(say("no_such_timer" if voice_of(context).timers else "no_timers"))
    if clause.act in (Act.TIMER_PAUSE, Act.TIMER_RESUME):
        if not (able := [t for t in timers if t.is_running is (clause.act is Act.TIMER_PAUSE)]):
            return status(timers)
        timers = able
    if len(timers) == 1 or mentions(clause, "all"):
        return _changed(clause, timers, context)
    labels = list(map(_label, timers))
    question = ask_which(labels, labels)
    return Plan(question=replace(question, then=_Changing(clause, tuple(timers))))


def meant(clause: Frame, context: Context) -> list[Timer]:
    """Return the timers that a name, a length or a room picks out, else this device's."""
    timers = list(voice_of(context).timers)
    if spared := clause.texts(Mark.EXCEPT):
        kept = [timer for timer in timers if any(_is_called(timer, text) for text in spared)]
        return [timer for timer in timers if timer not in kept] if kept else []
    said = (*clause.texts(Mark.ITEM), *clause.texts(Mark.TARGET), *clause.texts(Mark.TIME))
    if named := [text for text in said if not _NO_NAME.issuperset(keys(text))]:
        timers = [
            timer
            for timer in timers
            if all(_is_called(timer, text) or _is_in(timer, text, context) for text in named)
        ]
    elif clause.act is not Act.REMAINING and (last := _just_changed(context)):
        is_pointed_at = mentions(clause, "it") or clause.act is Act.MOVE
        timers = [t for t in timers if is_pointed_at and t.name == last] or timers
    return timers if mentions(clause, "all") else [t for t in timers if t.is_here] or timers


def status(timers: Sequence[Timer]) -> Plan:
    """Say how long some timers have left."""
    told = (
        say("timer_left" if t.is_running else "timer_held", timer=_label(t), left=Duration(t.left))
        for t in sorted(timers, key=lambda timer: timer.left)
    )
    return saying(*told, ending=Ending.ANSWERED)


@dataclass(frozen=True)
class _Changing(Pending):
    clause: Frame
    timers: tuple[Timer, ...]

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        picked = [self.timers[at] for at in answer.picked]
        sure = replace(self.clause, chances={self.clause.act: 1.0}, whole=1.0)
        return _changed(sure, picked, context) if picked else saying(say("declined"))


def _changed(clause: Frame, timers: Sequence[Timer], context: Context) -> Plan:
    steps = []
    for timer in timers:
        own = zip(_UNITS, timer.started_at, strict=True)
        slots: dict[str, object] = {f"start_{unit}": count for unit, count in own if count}
        slots |= {"name": timer.name} if timer.name else {}
        slots |= {"area": timer.area} if timer.area and not timer.is_here else {}
        it = _label(timer)
        if clause.act is Act.MOVE:
            steps.append(
                _set_anew(timer, slots, _length(clause.texts(Mark.AMOUNT), clause), context)
            )
            continue
        if clause.act in _BY_LENGTH:
            length = _length(clause.texts(Mark.AMOUNT), clause)
            if clause.act is Act.SHORTEN and length.seconds >= timer.left:
                return status([timer]).noting(say("so_nothing"))
            slots, it = slots | _slots(length), say(f"timer_{clause.act}", timer=it, length=length)
        steps.append(_step(clause.act, slots, it, context))
    return gated(steps, clause, context)


def _set_anew(timer: Timer, slots: dict[str, object], length: Duration, context: Context) -> Action:
    """Start a timer again. One on another device stays there, and moves by the difference."""
    new, it = _started(timer.name, length, context), _label(timer)
    if timer.is_here:
        return replace(new, calls=_step(Act.TIMER_OFF, slots, it, context).calls + new.calls)
    gap = length.seconds - timer.left
    act, by = Act.EXTEND if gap >= 0 else Act.SHORTEN, Duration(max(abs(gap), 1))
    return replace(new, calls=_step(act, slots | _slots(by), it, context).calls)


def _step(act: Act, slots: dict[str, object], it: Message, context: Context) -> Action:
    voice = voice_of(context)
    call = Call("timer", {"intent": _INTENTS[act], "slots": slots, "device_id": voice.device_id})
    return step_on(voice.agent, act, call, it)


def _length(texts: Sequence[str], clause: Frame) -> Duration:
    length = read_length(said := " ".join(texts))
    if length is None or not timedelta(seconds=1) <= length <= _LONGEST:
        raise DeclinedError(say("bad_length", words=clause.quote(said)))
    return Duration(round(length.total_seconds()))


def _slots(length: Duration) -> dict[str, object]:
    minutes, seconds = divmod(int(length.seconds), 60)
    counts = zip(_UNITS, (*divmod(minutes, 60), seconds), strict=True)
    return {unit: count for unit, count in counts if count}


def _set_for(timer: Timer) -> int:
    hours, minutes, seconds = timer.started_at
    return 3600 * hours + 60 * minutes + seconds


def _is_called(timer: Timer, text: str) -> bool:
    words = [word for word in text.split() if not _NO_NAME.issuperset(keys(word))]
    if length := read_length(" ".join(words)):
        return length.total_seconds() == _set_for(timer)
    return not (set(keys(text)) - _NO_NAME).isdisjoint(keys(timer.name))


def _is_in(timer: Timer, text: str, context: Context) -> bool:
    places = read_reference(text, context.catalogue).places
    return any(room.name == timer.area for place in places for room in place.rooms)


def _just_changed(context: Context) -> str | None:
    """Return the name of the timer that the last plan was for."""
    done = context.dialogue.done
    calls = [call for step in (done.steps if done else ()) for call in step.action.calls]
    slots = [cast("Mapping[str, str]", c.data["slots"]) for c in calls if c.service == "timer"]
    return slots[-1].get("name") if slots else None


def _label(timer: Timer) -> Message:
    if timer.name:
        return say("timer_named", name=timer.name)
    return say("timer_for", timer=say("the_timer"), length=Duration(_set_for(timer)))
