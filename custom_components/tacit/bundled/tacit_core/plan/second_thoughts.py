"""Take back what has just been asked for: "no, don't", "actually, the other door"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from ..dialogue.plans import Ending, Plan
from ..frames import COMMANDS, OBJECTIONS, Act, Clause, Mark, Timing
from ..locale import GRAMMAR, WORDS
from ..messages import say
from ..phrase_rules.marks import mended
from ..resolve.context import Circumstances
from ..resolve.focus import as_waiting, just_scheduled, last_scheduled, names_a_target
from ..text import phrase, words
from ..understand.cues import has
from ..understand.nouns import LISTS
from ..understand.ordinals import only_points
from . import agenda, recall
from .commands.gate import Errand
from .questions import on_yes
from .rescheduling import rescheduled

_CORRECTING = WORDS["correcting"]
_REFUSING = frozenset({Act.NO, Act.DROP, Act.STOP})
_VAGUE = frozenset({Act.GOAL, Act.OTHER})
_OPENING = 4  # words, within which a remark must withhold something to be an objection


def reconsidered(clauses: Sequence[Clause], around: Circumstances) -> Plan | None:
    """Return the turn for a sentence that only calls off or moves a scheduled command."""
    if not around.moment.waiting:
        return None
    if turn := rescheduled(clauses, around):
        return turn
    if not all(map(_may_object, clauses)):
        return _held_up(clauses, around)
    clause = mended(replace(clauses[0], chances={Act.CANCEL: 1.0}), around.catalogue)
    said = [word.text for word in clause.words if word.mark is Mark.NONE]
    if around.memory.listed and _says_cancel(said):  # the reader may miss "bin the second one"
        return agenda.cancel_waiting(clause, around)
    if clauses[0].act in _REFUSING or not set(said[:_OPENING]).isdisjoint(
        _CORRECTING["withholding"]
    ):
        return _objection(clause, clauses[0].act, around)
    return _held_up(clauses, around)


def _held_up(clauses: Sequence[Clause], around: Circumstances) -> Plan | None:
    """Keep an unlocking from slipping past an objection whose words were not made out."""
    sensitive = [job for job in just_scheduled(around) if job.is_sensitive and not job.ends]
    if not sensitive or not all(_may_object(c) or c.act in _VAGUE for c in clauses):
        return None
    said = {word.text for clause in clauses for word in clause.words}
    if said.isdisjoint((*_CORRECTING["withholding"], *_CORRECTING["halting"])):
        return None
    return agenda.offer_to_cancel(sensitive, around)


def with_what_stands(turn: Plan, around: Circumstances) -> Plan:
    """Say what is still to happen, if the sentence just after it came to nothing."""
    is_lost = turn.missed or turn.ending in (Ending.UNMATCHED, Ending.REFUSED)
    if not is_lost or turn.steps or turn.later or turn.cancelled or turn.question:
        return turn
    jobs = [job for job in just_scheduled(around) if not job.ends]
    note = say("still_due", jobs=agenda.by_time(jobs))
    return turn.noting(note) if jobs else turn


def _may_object(clause: Clause) -> bool:
    """Return whether a clause is a refusal, a remark, or hardly anything else."""
    is_unclear = clause.chances[clause.act] < 0.5 and clause.act not in COMMANDS
    is_lesson = clause.spans(Mark.HABIT) or clause.spans(Mark.TOPIC)
    return (clause.act in OBJECTIONS or is_unclear) and not is_lesson


def too_late(around: Circumstances) -> Plan | None:
    """Answer "no, don't" when the last turn has been carried out, by offering to undo it."""
    done, memory = around.memory.done, around.memory
    if memory.asked or not (done and memory.said and done.time == memory.time):
        return None
    if not done.steps:
        # A second "no, don't" only repeats the first, which has no request of its own.
        back = [job for job in around.moment.cancelled if job.id in done.cancelled]
        if not (back and done.request):
            return None
        question = say("restore_it", jobs=agenda.by_time(back))
        again = replace(recall.restoring(back, around), cancelled=tuple(x.id for x in done.later))
        return on_yes(question, "verb_restore", again)
    errand = recall.undoing(done, recall.touched(done, around), around, 1.0)
    offers = tuple(replace(reading, unsure=True) for reading in errand.readings)
    turn = replace(errand, readings=offers, notes=(say("too_late"),), cancelled=()).plan()
    return turn if offers else replace(turn, remarks=(say("too_late"),))


def cancel_that(clause: Clause, around: Circumstances) -> Plan | None:
    """Take "cancel that" for a command that was just carried out, and not for an older one."""
    done, said = around.memory.done, [word.text for word in clause.words]
    is_sweeping = bool(around.moment.waiting) and not set(said).isdisjoint(LISTS["every"])
    points = has(said, "that") and _says_cancel(said) and not is_sweeping
    return too_late(around) if points and done and done.steps and not done.later else None


def with_earlier_time(text: str, clause: Clause, around: Circumstances) -> Clause:
    """Keep the "at nine" of a scheduled command when only its level is corrected."""
    subject = around.memory.subject
    is_level = clause.act is Act.SET and not (clause.spans(Mark.TIME) or names_a_target(clause))
    if not (is_level and subject and subject.clause and just_scheduled(around)):
        return clause
    if has(words(text), "now") or not _corrects(text, amends=True):
        return clause
    times = (word for word in subject.clause.words if word.mark is Mark.TIME)
    return replace(clause, words=(*clause.words, *times))


def corrected(text: str, errand: Errand, around: Circumstances) -> tuple[str, ...]:
    """Return the commands just scheduled for an errand's devices, if it takes their place."""
    meant = {a.device.entity_id for r in errand.readings for a in (*r.actions, *r.resent)}
    is_timed = has(words(text), "now") or any(r.timing != Timing() for r in errand.readings)
    jobs = just_scheduled(around) if _corrects(text, amends=is_timed) else []
    return tuple(job.id for job in jobs if job.entity_id in meant)


def with_leftovers(text: str, turn: Plan, around: Circumstances) -> Plan:
    """Bring up what was just scheduled, if a correction has turned to other devices."""
    offered = [step.action for step in turn.question.steps] if turn.question else []
    actions = (*turn.actions, *turn.resent, *offered, *(x.action for x in turn.later))
    meant = {action.device.entity_id for action in actions}
    jobs = just_scheduled(around) if _corrects(text) else []
    if not (
        left := [j for j in jobs if not (j.ends or j.entity_id in meant or j.id in turn.cancelled)]
    ):
        return turn
    if turn.question:
        note = say("still_due", jobs=agenda.by_time(left))
        return turn.noting(note)
    return turn.followed_by(agenda.offer_to_cancel(left, around))


def _objection(clause: Clause, act: Act, around: Circumstances) -> Plan | None:
    """Cancel what "no" or "don't unlock it" is about, and ask if it may be about anything else."""
    starts = [job for job in around.moment.waiting if not job.ends]
    named, memory = agenda.named_jobs(clause, starts, around), around.memory
    meant = starts if named is None else named
    if fresh := [job for job in just_scheduled(around) if job in meant]:
        # Where a step is sensitive, the mistake to fear is letting it run.
        is_clear = act in _REFUSING or _only_objects(clause, around)
        if is_clear or any(job.is_sensitive for job in fresh):
            return agenda.cancel(fresh, around)
        return None if act is Act.CHAT else agenda.offer_to_cancel(fresh, around)
    if named is None:  # other words have come between, which left nothing to take back
        is_open = act in _REFUSING and not (memory.asked or memory.change or memory.done is None)
        last = as_waiting(last_scheduled(around), around) if is_open else []
        named = [job for job in last if not job.ends]
    return agenda.offer_to_cancel(named, around) if named and act is not Act.STOP else None


def _only_objects(clause: Clause, around: Circumstances) -> bool:
    """Return whether a remark, up to any reason that it gives, only negates the last command."""
    done = around.memory.done
    known = {*_CORRECTING["padding"], *_CORRECTING["withholding"], *_CORRECTING["idle"]}
    known.update(words(done.request) if done else ())
    for word in clause.words:
        if word.mark is Mark.NONE and word.text not in known:
            return False
        if "," in word.written and word.text not in GRAMMAR["no"]:
            break
    return True


def _says_cancel(said: Sequence[str]) -> bool:
    """Return whether some words are a verb of cancelling, and otherwise only point."""
    rest = list(dropwhile(_CORRECTING["padding"].__contains__, said))
    own = [word for word in rest[1:] if word not in _CORRECTING["padding"]]
    return bool(rest) and rest[0] in _CORRECTING["cancelling"] and only_points(own)


def _corrects(text: str, amends: bool = False) -> bool:
    """Return whether a sentence takes the place of the one before."""
    said = words(text)
    if not set(said).isdisjoint(_CORRECTING["besides"]):
        return False
    openings = (*_CORRECTING["openings"], *(_CORRECTING["amending"] if amends else ()))
    for at, word in enumerate(said):
        if phrase(" ".join(said[at:])).startswith(tuple(map(phrase, openings))):
            return True
        if word not in _CORRECTING["padding"]:
            break
    return not set(said).isdisjoint(_CORRECTING["instead"])
