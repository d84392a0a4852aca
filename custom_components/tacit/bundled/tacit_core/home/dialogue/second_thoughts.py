"""Take back or move what has just been asked for: "no, don't", "make it twenty minutes"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from ...language.clauses import COMMANDS, Act, Clause, Mark
from ...language.numbers import numbers, tokens
from ...language.tables import TIMES
from ...language.times import Clock, read_timing
from ...text import words
from ..circumstances import Circumstances, Waiting
from ..speech import spoken_time
from ..tables import REPLIES, WORDS
from ..targets.mending import mended
from ..targets.nouns import LISTS
from ..targets.phrases import named_among
from ..turn import Ending, Later, Turn
from . import agenda, recall
from .consent import on_yes

_CORRECTING = WORDS["correcting"]
_OBJECTING = frozenset({Act.NO, Act.DROP, Act.STOP, Act.IDLE, Act.AVOID, Act.CHAT})
_UNITS = frozenset(word for group in TIMES["seconds"].values() for word in group)
_OPENERS = frozenset(w for key in ("length", "end", "delay") for w in TIMES["words"][key]) | {"at"}


def reconsidered(text: str, clauses: Sequence[Clause], around: Circumstances) -> Turn | None:
    """Return the turn for a sentence that only calls off or moves a scheduled command."""
    if not around.moment.waiting:
        return None
    if (fresh := _just_scheduled(around)) and (time := _new_time(clauses, around)):
        return _moved(fresh, time, around)
    if any(c.act not in _OBJECTING or c.spans(Mark.HABIT) or c.spans(Mark.TOPIC) for c in clauses):
        return None
    said, [clause, *_] = words(text), clauses
    if around.memory.listed and not set(said).isdisjoint(_CORRECTING["cancelling"]):
        return agenda.cancel_waiting(clause, around)
    is_plain_no = clause.act in (Act.NO, Act.DROP, Act.STOP)
    if not is_plain_no and set(said[:4]).isdisjoint(_CORRECTING["withholding"]):
        return None
    starts = [job for job in around.moment.waiting if not job.ends]
    named = _named(clause, starts, around)
    own = [
        job for job in starts if job.id in {x.id for x in fresh} and (named is None or job in named)
    ]
    if own:
        return agenda.cancel(own, around)
    if named and clause.act is not Act.STOP:
        question = REPLIES["cancel_it"].format(jobs=agenda.spoken(named, around))
        return on_yes(question, "cancel", agenda.cancel(named, around))
    return None


def too_late(around: Circumstances) -> Turn | None:
    """Answer "no, don't" when the command has been carried out, by offering to undo it."""
    done, memory = around.memory.done, around.memory
    if memory.asked or not (done and done.steps and memory.said and done.time == memory.time):
        return None
    errand = recall.undoing(done, recall.touched(done, around), around, 1.0)
    offers = tuple(replace(reading, unsure=True) for reading in errand.readings)
    turn = replace(errand, readings=offers, notes=(REPLIES["too_late"],), cancelled=()).plan()
    return turn if offers else replace(turn, remark=REPLIES["too_late"])


def corrected(text: str, entity_ids: set[str], around: Circumstances) -> tuple[str, ...]:
    """Return the commands just scheduled for some devices, if a sentence takes their place."""
    said = set(words(text))
    if said.isdisjoint(_CORRECTING["instead"]) or not said.isdisjoint(_CORRECTING["besides"]):
        return ()
    return tuple(x.id for x in _just_scheduled(around) if x.action.device.entity_id in entity_ids)


def _just_scheduled(around: Circumstances) -> list[Later]:
    memory, waiting = around.memory, {job.id for job in around.moment.waiting}
    is_fresh = (
        memory.done and memory.subject and not memory.asked and memory.done.time == memory.time
    )
    return [x for x in memory.done.later if x.id in waiting] if memory.done and is_fresh else []


def _named(clause: Clause, jobs: Sequence[Waiting], around: Circumstances) -> list[Waiting] | None:
    """Return the commands for the devices that a clause names, though a remark has no marks."""
    marked = mended(replace(clause, chances={Act.OFF: 1.0}), around.catalogue)
    devices = around.exposed(list({job.entity_id: None for job in jobs}))
    named = named_among(marked, Mark.TARGET, devices, around.catalogue)
    return (
        None
        if named is None
        else [j for j in jobs if any(j.entity_id == d.entity_id for d in named)]
    )


def _new_time(clauses: Sequence[Clause], around: Circumstances) -> str:
    """Return the time in a sentence that gives nothing else."""
    clause, subject = clauses[-1], around.memory.subject
    targets = {word for span in clause.spans(Mark.TARGET) for word in span.words}
    is_bare = clause.act in {Act.INSTEAD, Act.SET, Act.NAME, Act.NO, Act.OTHER, Act.IDLE, Act.CHAT}
    if not (is_bare and LISTS["pronouns"] >= targets) or any(
        c.act in COMMANDS for c in clauses[:-1]
    ):
        return ""
    said = [word.text for word in clause.words]
    if clause.act is not Act.INSTEAD and set(said).isdisjoint(_CORRECTING["instead"]):
        return ""
    if times := clause.texts(Mark.TIME):
        return "" if clause.spans(Mark.VALUE) else " ".join(times)
    # "Make it twenty" is a time only if the command had no level to correct.
    had_level = (
        subject is not None and subject.clause is not None and subject.clause.spans(Mark.VALUE)
    )
    first = next((at for at, word in enumerate(said) if numbers(tokens(word))), len(said))
    rest = [word for word in said[first:] if not numbers(tokens(word))]
    is_time = _UNITS.issuperset(rest) and (rest or not had_level) and "%" not in clause.text
    return " ".join(said[first:]) if is_time else ""


def _moved(fresh: Sequence[Later], time: str, around: Circumstances) -> Turn:
    """Give what was just scheduled another time. A length stays the same when its start moves."""
    clock, subject = around.moment.clock, around.memory.subject
    starts, ends = [x.due for x in fresh if not x.ends], [x.due for x in fresh if x.ends]
    earlier = subject.clause.spans(Mark.TIME) if subject and subject.clause else []
    if words(time)[0] not in _OPENERS:  # "twenty minutes" takes the "in" or "for" of the first try
        opener = next((s.words[0] for s in earlier if s.words[0] in _OPENERS), "in")
        is_length = not _UNITS.isdisjoint(words(time))
        time = f"{'in' if is_length and opener == 'at' else opener} {time}"
    timing = read_timing([time], clock)
    if timing and timing.end and not timing.start and starts:
        timing = read_timing([time], Clock(min(starts), clock.sun))
    if timing is None or (timing.end and not ends) or len(set(starts)) > 1:
        remark = REPLIES["not_moved"].format(jobs=agenda.spoken(_waiting(fresh, around), around))
        return Turn(around.voice, remark=remark, ending=Ending.REFUSED)
    first = min(starts or ends)

    def due(later: Later) -> datetime:
        if timing.end and later.ends:
            return timing.end
        return later.due + (timing.start - first) if timing.start else later.due

    moved = {x.id: Later(due(x), spoken_time(due(x), clock.now), x.action, x.ends) for x in fresh}
    later = (
        replace(moved[x.id], follows=moved[x.follows].id if x.follows in moved else None)
        for x in fresh
    )
    return Turn(
        around.voice, later=tuple(later), cancelled=tuple(moved), subject=subject, request=time
    )


def _waiting(fresh: Sequence[Later], around: Circumstances) -> list[Waiting]:
    return [job for job in around.moment.waiting if job.id in {later.id for later in fresh}]
