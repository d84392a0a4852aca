"""Give what has just been scheduled another time: "make it twenty minutes", "no, at eight"."""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from ..dialogue.plans import Ending, Later, Plan, saying
from ..frames import COMMANDS, Act, Clock, Frame, Mark, Timing, Word
from ..locale import GRAMMAR, TIME_UNITS, TIMES, WORDS
from ..messages import say
from ..resolve.context import Context
from ..resolve.focus import as_waiting, last_scheduled, names_a_target
from ..text import words, written_words
from ..understand.cues import has
from ..understand.numbers import numbers, tokens
from ..understand.times import read_timing
from . import schedule

_MOVING, _WORDS = WORDS["moving"], TIMES["words"]
_AROUND = frozenset(WORDS["correcting"]["padding"]).union(
    _MOVING["hints"], _MOVING["verbs"], _MOVING["padding"]
)
_OPENER = {group: own[0] for group, own in _WORDS.items()}  # the usual word of each
_BARE = frozenset({Act.INSTEAD, Act.SET, Act.NAME, Act.NO, Act.MOVE, Act.OTHER, Act.IDLE, Act.CHAT})
_BY_A_LENGTH = frozenset({Act.EXTEND, Act.SHORTEN, Act.SNOOZE, Act.REWIND, Act.FORWARD})
_DAYS = frozenset({*TIMES["days"], *_WORDS["weekdays"]})
_HALVES = frozenset({*_WORDS["early"], *_WORDS["late"], *TIMES["hours"], *TIMES["sun"]})
_ENDS = frozenset({*_WORDS["length"], *_WORDS["end"]})
_OPENERS = _ENDS | {*_WORDS["delay"], *GRAMMAR["at"]}
_SHIFTS = frozenset({*_MOVING["later"], *_MOVING["sooner"]})
_TIME_WORDS = TIME_UNITS.union(_DAYS, _HALVES, _SHIFTS, *_WORDS.values())


def rescheduled(clauses: Sequence[Frame], context: Context) -> Plan | None:
    """Return the plan for a sentence that gives only a new time for the last command."""
    dialogue, pending = context.dialogue, last_scheduled(context)
    if not (pending and dialogue.done and dialogue.subject and dialogue.subject.clause):
        return None
    if dialogue.asked or dialogue.done.time != dialogue.subject_time or any(x.cue for x in pending):
        return None
    command, clock = dialogue.subject.clause, context.moment.clock
    if not (time := _new_time(clauses, had_level=bool(command.spans(Mark.VALUE)))):
        return None
    if not _SHIFTS.isdisjoint(words(time)):
        timing = _shifted(time, pending, clock)
    else:
        time, timing = _completed(time, command.texts(Mark.TIME), pending, clock)
        command = _with_time(command, time)
    if not (timing and (later := _moved(pending, timing, clock))):
        jobs = schedule.by_time(as_waiting(pending, context))
        remark = say("not_moved", jobs=jobs)
        return saying(remark, ending=Ending.REFUSED)
    return Plan(
        later=later,
        cancelled=tuple(x.id for x in pending),
        subject=replace(dialogue.subject, clause=command),
        request=clauses[-1].said,
    )


def _new_time(clauses: Sequence[Frame], had_level: bool) -> str:
    """Return the time in a sentence that corrects it and says nothing else."""
    *before, clause = clauses
    is_bare = clause.act in _BARE | _BY_A_LENGTH or clause.chances[clause.act] < 0.5
    if not is_bare or any(c.act in COMMANDS for c in before):
        return ""
    times = clause.texts(Mark.TIME)
    if clause.act in (Act.INSTEAD, Act.MOVE) and times:
        if clause.spans(Mark.VALUE) or names_a_target(clause):
            return ""
        return _put_off(" ".join(times), clauses) or " ".join(times)
    inner = [at for at, word in enumerate(clause.words) if word.text not in _AROUND]
    if has(
        [clause.words[at + 1].text for at in inner[:-1] if clause.words[at].text in _SHIFTS], "to"
    ):
        inner = inner[1:]  # "back to seven" is a time, and no shift
    time = replace(clause, words=clause.words[inner[0] : inner[-1] + 1]).text if inner else ""
    found = tokens(time)
    others = {token for token in found if isinstance(token, str)}
    if not (others <= _TIME_WORDS and (numbers(found) or others & (TIME_UNITS | _DAYS | _HALVES))):
        return ""
    if had_level and not (
        times or others.difference(GRAMMAR["at"], GRAMMAR["and"], GRAMMAR["indefinite"])
    ):  # then "make it twenty" is a level
        return ""
    said = {word.text for c in clauses for word in c.words}
    if later := _put_off(time, clauses):
        return later
    if clause.act in (Act.INSTEAD, Act.MOVE) or not said.isdisjoint(_MOVING["verbs"]):
        return time
    if not others.isdisjoint(_SHIFTS):
        return time
    is_stalling = " ".join(words(time)) in _MOVING["stalling"]
    return "" if is_stalling or said.isdisjoint(_MOVING["hints"]) else time


def _put_off(time: str, clauses: Sequence[Frame]) -> str:
    """Return the length of "push it back an hour" as a shift, or nothing."""
    said = {word.text for clause in clauses for word in clause.words}
    if not _is_length(time) or not _SHIFTS.isdisjoint(words(time)):
        return ""
    if not said.isdisjoint(_MOVING["putting_off"]):
        return f"{time} {_MOVING['later'][0]}"
    ways = [] if has(said, "to") else sorted(said & _SHIFTS)
    return f"{time} {ways[0]}" if len(ways) == 1 else ""


def _shifted(time: str, pending: Sequence[Later], clock: Clock) -> Timing | None:
    """Read "ten minutes later" from the time that was set. "Longer" moves only the ending."""
    said, (start, end) = words(time), _bounds(pending)
    length = " ".join(word for word in said if word not in _SHIFTS | _OPENERS)
    if not ((timing := read_timing([f"{_OPENER['delay']} {length}"], clock)) and timing.start):
        return None
    shift = (timing.start - clock.now) * (1 if set(said).isdisjoint(_MOVING["sooner"]) else -1)
    if end and not (start and set(said).isdisjoint(_MOVING["of_length"])):
        return Timing(end=end + shift)
    return Timing(start and start + shift)


def _completed(
    time: str, earlier: Sequence[str], pending: Sequence[Later], clock: Clock
) -> tuple[str, Timing | None]:
    """Fill in what a time leaves unsaid from the first try, so that it comes nearest to that."""
    said, (start, end) = words(time), _bounds(pending)
    if said[0] in _OPENERS:
        is_end = said[0] in _ENDS
    else:  # "twenty minutes" after "at nine, for ten minutes" is the length
        lengths = [text for text in earlier if _is_length(text)] if _is_length(time) else []
        is_end = start is None or (bool(lengths) and all(map(_is_end, lengths)))
    old = (end if is_end else start) or start or end
    assert old is not None
    first_try = " ".join(text for text in earlier if _is_end(text) is is_end)
    clock = Clock(start, clock.sun) if is_end and start else clock
    readings = {
        text: (due - clock.now) / (old - clock.now)
        for text in _wordings(time, first_try, is_end, old.astimezone(clock.now.tzinfo))
        if (timing := read_timing([text], clock)) and (due := timing.start or timing.end)
        if min(due, old) > clock.now
    }
    best = min(readings, key=lambda text: abs(math.log(readings[text])), default=time)
    return best, read_timing([best], clock) if readings else None


def _wordings(time: str, first_try: str, is_end: bool, old: datetime) -> list[str]:
    """Return the whole wordings that a time may stand for: "three" may be "in three hours"."""
    said, before = words(time), words(first_try)
    others = {token for token in tokens(time) if isinstance(token, str)}
    if _is_length(time) or (not others and _is_length(first_try)):
        opener = "" if said[0] in _OPENERS else f"{_OPENER['length' if is_end else 'delay']} "
        units = TIME_UNITS.intersection(before) if others.isdisjoint(TIME_UNITS) else ()
        return [f"{opener}{time}", *(f"{opener}{time} {unit}" for unit in sorted(units))]
    if _DAYS.issuperset(set(said).difference(GRAMMAR["on_day"])):
        half = _OPENER["early" if old.hour < 12 else "late"]
        time, others = (
            f"{time} {_OPENER['clock']} {old.hour % 12 or 12}:{old:%M} {half}",
            others | {half},
        )
    opener = "" if said[0] in _OPENERS else f"{_OPENER['end' if is_end else 'clock']} "
    days = [word for word in before if word in _DAYS] if others.isdisjoint(_DAYS) else []
    halves = [[_OPENER["early"]], [_OPENER["late"]]] if others.isdisjoint(_HALVES) else [[]]
    return [" ".join([f"{opener}{time}", *half, *days]) for half in halves]


def _moved(pending: Sequence[Later], timing: Timing, clock: Clock) -> tuple[Later, ...]:
    """Return the commands at a new time, if they can take it. A length moves with its start."""
    start, end = _bounds(pending)
    if (timing.end and not end) or len({x.due for x in pending if not x.ends}) > 1:
        return ()
    first = start or end
    assert first is not None

    def due(later: Later) -> datetime:
        if timing.end and later.ends:
            return timing.end
        return later.due + (timing.start - first) if timing.start else later.due

    moved = {x.id: Later(due(x), x.action, x.ends) for x in pending}
    start, end = _bounds(list(moved.values()))
    if any(x.due <= clock.now for x in moved.values()) or (start and end and end <= start):
        return ()
    return tuple(
        replace(moved[x.id], follows=moved[x.follows].id if x.follows in moved else None)
        for x in pending
    )


def _with_time(command: Frame, time: str) -> Frame:
    """Return a command as if it had been given with a new start or end, for what follows it."""
    times = [*(text for text in command.texts(Mark.TIME) if _is_end(text) != _is_end(time)), time]
    kept = [replace(w, written=f"{w.written} ") for w in command.words if w.mark is not Mark.TIME]
    for text in times:
        kept += (Word(*w, Mark.TIME, not at) for at, w in enumerate(written_words(f"{text} ")))
    return replace(command, words=tuple(kept))


def _bounds(pending: Sequence[Later]) -> tuple[datetime | None, datetime | None]:
    start = min((x.due for x in pending if not x.ends), default=None)
    return start, min((x.due for x in pending if x.ends), default=None)


def _is_end(time: str) -> bool:
    return not _ENDS.isdisjoint(words(time)[:1])


def _is_length(time: str) -> bool:
    return not TIME_UNITS.isdisjoint(tokens(time)) or words(time)[:1] in (
        [_OPENER["delay"]],
        [_OPENER["length"]],
    )
