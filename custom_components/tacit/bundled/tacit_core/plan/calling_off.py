"""Take back what has just been asked for: "no, don't", "actually, the other door"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from ..dialogue.plans import Ending, Plan
from ..frames import COMMANDS, OBJECTIONS, Act, Frame, Mark, Timing
from ..locale import GRAMMAR, WORDS
from ..messages import say
from ..resolve.context import Context
from ..resolve.focus import as_waiting, just_scheduled, last_scheduled, names_a_target
from ..resolve.grounding import TRAVELLING
from ..resolve.marks import mended
from ..text import phrase, words
from ..understand.cues import has
from ..understand.nouns import LISTS
from ..understand.ordinals import only_points
from . import reversal, schedule
from .commands.gate import Command
from .questions import on_yes
from .rescheduling import rescheduled

_CORRECTING = WORDS["correcting"]
_REFUSING = frozenset({Act.NO, Act.DROP, Act.STOP})
_VAGUE = frozenset({Act.GOAL, Act.OTHER})
_OPENING = 4  # words, within which a remark must withhold something to be an objection


def reconsidered(clauses: Sequence[Frame], context: Context) -> Plan | None:
    """Return the plan for a sentence that only calls off or moves a scheduled command."""
    if not context.moment.waiting:
        return None
    if plan := rescheduled(clauses, context):
        return plan
    if not all(map(_may_object, clauses)):
        return _held_up(clauses, context)
    clause = mended(replace(clauses[0], chances={Act.CANCEL: 1.0}), context.catalogue)
    said = [word.text for word in clause.words if word.mark is Mark.NONE]
    if context.dialogue.listed and _says_cancel(said):  # the reader may miss "bin the second one"
        return schedule.cancel_waiting(clause, context)
    if clauses[0].act in _REFUSING or not set(said[:_OPENING]).isdisjoint(
        _CORRECTING["withholding"]
    ):
        return _objection(clause, clauses[0].act, context)
    return _held_up(clauses, context)


def _held_up(clauses: Sequence[Frame], context: Context) -> Plan | None:
    """Keep an unlocking from slipping past an objection whose words were not made out."""
    sensitive = [job for job in just_scheduled(context) if job.is_sensitive and not job.ends]
    if not sensitive or not all(_may_object(c) or c.act in _VAGUE for c in clauses):
        return None
    said = {word.text for clause in clauses for word in clause.words}
    if said.isdisjoint((*_CORRECTING["withholding"], *_CORRECTING["halting"])):
        return None
    return schedule.offer_to_cancel(sensitive, context)


def with_what_stands(plan: Plan, context: Context) -> Plan:
    """Say what is still to happen, if the sentence just after it came to nothing."""
    is_lost = plan.missed or plan.ending in (Ending.UNMATCHED, Ending.REFUSED)
    if not is_lost or plan.steps or plan.later or plan.cancelled or plan.question:
        return plan
    jobs = [job for job in just_scheduled(context) if not job.ends]
    note = say("still_due", jobs=schedule.by_time(jobs))
    return plan.noting(note) if jobs else plan


def _may_object(clause: Frame) -> bool:
    """Return whether a clause is a refusal, a remark, or hardly anything else."""
    is_unclear = clause.chances[clause.act] < 0.5 and clause.act not in COMMANDS
    is_lesson = clause.spans(Mark.HABIT) or clause.spans(Mark.TOPIC)
    return (clause.act in OBJECTIONS or is_unclear) and not is_lesson


def as_halt(clause: Frame, context: Context) -> Frame:
    """Take "no, stop!" for a command if the last one set a door, a blind or a robot going."""
    subject, said = context.dialogue.subject, [word.text for word in clause.words]
    if not (subject and clause.act in OBJECTIONS and has(said, "stop") and len(said) <= _OPENING):
        return clause
    is_moving = any(d.domain in TRAVELLING for d in context.exposed(subject.entity_ids))
    if not is_moving or just_scheduled(context) or has(said, "dont"):
        return clause
    return replace(clause, chances=dict.fromkeys(Act, 0.0) | {Act.STOP: 1.0}, whole=1.0)


def too_late(context: Context) -> Plan | None:
    """Answer "no, don't" when the last turn has been carried out, by offering to undo it."""
    done, dialogue = context.dialogue.done, context.dialogue
    if dialogue.asked or not (done and dialogue.said and done.time == dialogue.time):
        return None
    if not done.steps:
        # A second "no, don't" only repeats the first, which has no request of its own.
        back = [job for job in context.moment.cancelled if job.id in done.cancelled]
        if not (back and done.request):
            return None
        question = say("restore_it", jobs=schedule.by_time(back))
        again = replace(
            reversal.restoring(back, context), cancelled=tuple(x.id for x in done.later)
        )
        return on_yes(question, "verb_restore", again)
    command = reversal.undoing(done, reversal.touched(done, context), context, 1.0)
    offers = tuple(replace(reading, unsure=True) for reading in command.readings)
    plan = replace(command, readings=offers, notes=(say("too_late"),), cancelled=()).plan()
    return plan if offers else replace(plan, remarks=(say("too_late"),))


def cancel_that(clause: Frame, context: Context) -> Plan | None:
    """Take "cancel that" for a command that was just carried out, and not for an older one."""
    done, said = context.dialogue.done, [word.text for word in clause.words]
    is_sweeping = bool(context.moment.waiting) and not set(said).isdisjoint(LISTS["every"])
    points = has(said, "that") and _says_cancel(said) and not is_sweeping
    return too_late(context) if points and done and done.steps and not done.later else None


def with_earlier_time(text: str, clause: Frame, context: Context) -> Frame:
    """Keep the "at nine" of a scheduled command when only its level is corrected."""
    subject = context.dialogue.subject
    is_level = clause.act is Act.SET and not (clause.spans(Mark.TIME) or names_a_target(clause))
    if not (is_level and subject and subject.clause and just_scheduled(context)):
        return clause
    if has(words(text), "now") or not _corrects(text, amends=True):
        return clause
    times = (word for word in subject.clause.words if word.mark is Mark.TIME)
    return replace(clause, words=(*clause.words, *times))


def corrected(text: str, command: Command, context: Context) -> tuple[str, ...]:
    """Return the commands just scheduled for a command's devices, if it takes their place."""
    meant = {a.device.entity_id for r in command.readings for a in (*r.actions, *r.resent)}
    is_timed = has(words(text), "now") or any(r.timing != Timing() for r in command.readings)
    jobs = just_scheduled(context) if _corrects(text, amends=is_timed) else []
    return tuple(job.id for job in jobs if job.entity_id in meant)


def with_leftovers(text: str, plan: Plan, context: Context) -> Plan:
    """Bring up what was just scheduled, if a correction has turned to other devices."""
    offered = [step.action for step in plan.question.steps] if plan.question else []
    actions = (*plan.actions, *plan.resent, *offered, *(x.action for x in plan.later))
    meant = {action.device.entity_id for action in actions}
    jobs = just_scheduled(context) if _corrects(text) else []
    if not (
        left := [j for j in jobs if not (j.ends or j.entity_id in meant or j.id in plan.cancelled)]
    ):
        return plan
    if plan.question:
        note = say("still_due", jobs=schedule.by_time(left))
        return plan.noting(note)
    return plan.followed_by(schedule.offer_to_cancel(left, context))


def _objection(clause: Frame, act: Act, context: Context) -> Plan | None:
    """Cancel what "no" or "don't unlock it" is about, and ask if it may be about anything else."""
    starts = [job for job in context.moment.waiting if not job.ends]
    named, dialogue = schedule.named_jobs(clause, starts, context), context.dialogue
    meant = starts if named is None else named
    if fresh := [job for job in just_scheduled(context) if job in meant]:
        # Where a step is sensitive, the mistake to fear is letting it run.
        is_clear = act in _REFUSING or _only_objects(clause, context)
        if is_clear or any(job.is_sensitive for job in fresh):
            return schedule.cancel(fresh, context)
        return None if act is Act.CHAT else schedule.offer_to_cancel(fresh, context)
    if named is None:  # other words have come between, which left nothing to take back
        is_open = act in _REFUSING and not (
            dialogue.asked or dialogue.change or dialogue.done is None
        )
        last = as_waiting(last_scheduled(context), context) if is_open else []
        named = [job for job in last if not job.ends]
    return schedule.offer_to_cancel(named, context) if named and act is not Act.STOP else None


def _only_objects(clause: Frame, context: Context) -> bool:
    """Return whether a remark, up to any reason that it gives, only negates the last command."""
    done = context.dialogue.done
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
