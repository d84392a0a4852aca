"""Read a clause as the job that it follows: "cancel that", "I meant sixteen", "and parmesan"."""

from dataclasses import replace

from ...frames import ABOUT_A_TARGET, TAKING_BACK, TIMER_ACTS, Act, Frame, Mark, Word
from ...resolve.context import Context
from ...resolve.focus import names_a_target
from ...resolve.references import read_reference
from ...resolve.waiting import names_a_kind
from ...text import written_words
from ...understand.nouns import LISTS
from ...understand.times import read_length
from ..schedule import named_jobs
from . import records, timers

_WRITING = frozenset({Act.ADD, Act.BOOK})
_SIZES = (Mark.VALUE, Mark.AMOUNT, Mark.TIME)
_ON_A_TIMER = {
    **dict.fromkeys((Act.SET, Act.INSTEAD), Act.MOVE),
    **dict.fromkeys((Act.MORE, Act.UP, Act.SNOOZE), Act.EXTEND),
    **dict.fromkeys((Act.LESS, Act.DOWN), Act.SHORTEN),
}
_OF_THE_SCHEDULE = {Act.CANCEL: Act.TIMER_OFF, Act.SCHEDULED: Act.REMAINING}
_CALLING_OFF = TAKING_BACK | {Act.TIMER_OFF, Act.NO, Act.FORGET, Act.STOP}
_ON_A_LIST = ABOUT_A_TARGET - {Act.INSTEAD} | {Act.INCLUDE}


def as_job(clause: Frame, context: Context) -> Frame:
    """Return a clause as the job that the last turn makes it, and no list as a calendar."""
    if clause.act is Act.BOOK and records.names_a_list(clause, context):
        return clause.taken_as(Act.ADD, _WRITING)
    if clause.act in _OF_THE_SCHEDULE and _is_about_a_timer(clause, context):
        return clause.taken_as(_OF_THE_SCHEDULE[clause.act], frozenset({clause.act}))
    if follows_a_timer(context) and not names_a_target(clause):
        return _after_a_timer(clause, context)
    return _after_an_item(clause, context) if _last_operations(context) == {Act.ADD} else clause


def follows_a_timer(context: Context) -> bool:
    """Return whether the last turn started or changed a timer."""
    operations = _last_operations(context)
    return bool(operations) and operations <= TIMER_ACTS - {Act.TIMER_OFF}


def _is_about_a_timer(clause: Frame, context: Context) -> bool:
    """Return whether a clause about what waits fits a timer, and nothing that is scheduled."""
    waiting = context.moment.waiting
    if not context.moment.voice or names_a_kind(clause) or named_jobs(clause, waiting, context):
        return False
    is_unnamed = clause.act is Act.SCHEDULED and not waiting
    return (names_a_target(clause) or is_unnamed) and bool(timers.meant(clause, context))


def _last_operations(context: Context) -> set[str]:
    done = context.dialogue.done
    is_last = done and done.time == context.dialogue.time and not done.later
    return {step.action.operation for step in done.steps} if done and is_last else set()


def _after_a_timer(clause: Frame, context: Context) -> Frame:
    started = context.dialogue.subject.clause if context.dialogue.subject else None
    if clause.act in TAKING_BACK and started and _last_operations(context) == {Act.TIMER}:
        return replace(started, chances={Act.TIMER_OFF: clause.chance(_CALLING_OFF)})
    size = " ".join(word.text for word in clause.words if word.mark in _SIZES)
    if (act := _ON_A_TIMER.get(clause.act)) is None or not read_length(size):
        return clause
    kin = frozenset(own for own, job in _ON_A_TIMER.items() if job is act) | {act}
    return clause.marked_as(Mark.AMOUNT, *_SIZES).taken_as(act, kin)


def _after_an_item(clause: Frame, context: Context) -> Frame:
    """Take a bare thing for another item, and "it" for the last one."""
    done, catalogue = context.dialogue.done, context.catalogue
    assert done is not None
    said = " ".join(clause.texts(Mark.ITEM) or clause.texts(Mark.TARGET))
    if clause.act in (Act.REMOVE, Act.TICK) and said.casefold() in {"", *LISTS["pronouns"]}:
        items = [call.data["item"] for step in done.steps for call in step.action.calls]
        own = [
            Word(*pair, Mark.ITEM, not at)
            for item in items
            for at, pair in enumerate(written_words(f"{item}, "))
        ]
        return replace(clause, words=(*(w for w in clause.words if w.mark is Mark.NONE), *own))
    if clause.act not in _ON_A_LIST:
        return clause
    reference = read_reference(said, catalogue)
    is_known = reference.places or catalogue.with_any(reference.keys[n] for n in reference.things)
    if is_known or not reference.things:
        return clause
    return clause.marked_as(Mark.ITEM, Mark.TARGET).taken_as(Act.ADD, _ON_A_LIST | {Act.ADD})
