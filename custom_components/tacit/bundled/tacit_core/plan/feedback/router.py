"""Hand the clauses that are feedback to what learns from their kind."""

from collections.abc import Sequence

from ...dialogue.plans import Plan, saying
from ...dialogue.state import AT_ONCE
from ...errors import DeclinedError
from ...frames import ABOUT_A_TARGET, COMMANDS, JOBS, LESSONS, QUESTIONS, Act, Frame, Mark
from ...learning.lessons import Change, Scope
from ...messages import say
from ...resolve.context import Context
from ...resolve.focus import (
    last_served,
    learner_of,
    names_a_target,
    topic_of,
    with_unserved,
    without_pronouns,
)
from ...resolve.targets import targets
from ...resolve.waiting import names_a_kind
from ...understand.cues import has_phrase, says
from ...understand.ordinals import without_ordinals
from ...understand.reader import pmi
from .. import calling_off, schedule
from . import corrections, forgetting, listing, routines, swapping, verdicts
from .levels import correct_level
from .objections import as_correction
from .preferences import is_preference, prefer
from .topics import topic_for

_REQUESTS = COMMANDS | QUESTIONS | JOBS | {Act.GOAL, Act.CANCEL, Act.SCHEDULED, Act.WHY}
_SURE = 0.8


def may_be_feedback(clauses: Sequence[Frame], context: Context) -> bool:
    """Return whether a sentence speaks of lessons, or follows something that it could correct."""
    state = context.dialogue
    is_stated = any(
        clause.act in LESSONS | {Act.UNDO, Act.INSTEAD}
        or any(word.mark in (Mark.HABIT, Mark.TOPIC) for word in clause.words)
        for clause in clauses
    )
    return is_stated or bool(state.served or state.listed or state.change != Change())


def feedback_in(clauses: Sequence[Frame], context: Context) -> tuple[list[Plan], list[Frame]]:
    """Return the plans for the clauses that teach or correct, and the other requests."""
    clauses = [as_correction(clauses[0], context)] if len(clauses) == 1 else clauses
    try:
        if any(clause.act is Act.TEACH for clause in clauses):
            return [routines.teach(clauses, context)], []
        if len(clauses) == 1 and (plan := _alone(clauses[0], context)):
            return [plan], []
        if any(clause.act is Act.DROP for clause in clauses):
            return [], []
        return _clause_by_clause(without_pronouns(clauses), context)
    except DeclinedError as declined:
        return [saying(*declined.messages)], []


def _alone(clause: Frame, context: Context) -> Plan | None:
    """Return the plan for a word on the last turn, which means that only when it stands alone."""
    is_request = clause.chance(COMMANDS) > 0.5 or names_a_target(clause)
    if context.dialogue.change.added and not is_request and has_phrase(clause.text, "only_once"):
        return verdicts.take_back(context)
    # After a list, "cancel" and "forget" are about whatever is on it: "get rid of the second one".
    if clause.act is Act.CANCEL and forgetting.were_read_out(context):
        if not (
            clause.spans(Mark.TIME) or schedule.named_jobs(clause, context.moment.waiting, context)
        ):
            return forgetting.forget(clause, context)
    elif (
        clause.act is Act.FORGET
        and schedule.read_out(context)
        and not _names_a_lesson(clause, context)
    ):
        return schedule.cancel_waiting(clause, context)
    elif clause.act is Act.FORGET and not says(clause.text, "knowledge"):
        jobs = schedule.named_jobs(clause, context.moment.waiting, context)
        if jobs and not listing.asked_about(without_ordinals(clause), context)[0]:
            return schedule.cancel_waiting(clause, context)
    if clause.act is Act.NO and clause.chance(frozenset({Act.NO})) > _SURE:
        return verdicts.object_to(context)
    if (
        clause.act in (Act.DROP, Act.CANCEL)
        and context.dialogue.said
        and not context.dialogue.asked
    ):
        done, dialogue = context.dialogue.done, context.dialogue
        only_learned = dialogue.change.added and not (done and done.time == dialogue.time)
        if dialogue.change.added and not clause.spans(Mark.TARGET):
            unlearned = verdicts.take_back(context)
            offer = None if only_learned else calling_off.too_late(context)
            if unlearned or only_learned:
                return unlearned.followed_by(offer) if unlearned and offer else unlearned
    if clause.act is Act.DROP and says(clause.text, "forgetting") and says(clause.text, "pointing"):
        last = context.dialogue.change
        return forgetting.forget(clause, context) if last.promise or last.recited else None
    return None


def _names_a_lesson(clause: Frame, context: Context) -> bool:
    if clause.spans(Mark.TOPIC) or says(clause.text, "knowledge") or says(clause.text, "routine"):
        return True
    if (jobs := schedule.named_jobs(clause, context.moment.waiting, context)) is not None:
        return not jobs
    return bool(listing.asked_about(without_ordinals(clause), context)[1])


def _clause_by_clause(clauses: Sequence[Frame], context: Context) -> tuple[list[Plan], list[Frame]]:
    plans, rest, words, lasting = [], [], topic_of(clauses), False
    for at, clause in enumerate(clauses):
        # In "for a bath, always dim the lamp and close the blind", the habit covers both.
        lasting = clause.act in COMMANDS and (lasting or is_preference(clause, context))
        lasting &= bool(words) or not clause.spans(Mark.TIME)  # "always, at seven" is a rule
        later = (
            clause.act in COMMANDS
            and words
            and any(is_preference(c, context) for c in clauses[at:])
        )
        if lasting or later:
            plan: Plan | None = prefer(
                clause, topic_for(topic_of([clause]) or words, with_unserved(context))
            )
        else:
            plan = _feedback(clause, topic_of([clause]) or words, context)
        if plan:
            plans.append(plan)
        elif clause.act in _REQUESTS:
            rest.append(clause)
    return plans, rest


def _feedback(clause: Frame, words: str, context: Context) -> Plan | None:
    acts = ABOUT_A_TARGET | {clause.act} if clause.act is Act.INCLUDE else frozenset({clause.act})
    if clause.act in LESSONS and pmi(clause.chance(acts)) < context.thresholds.lower:
        return None if clause.act is Act.PRAISE else saying(say("lesson_unsure"))
    match clause.act:
        case Act.LEARNED if _is_about_what_waits(clause, context):
            return schedule.list_waiting(clause, context)
        case Act.LEARNED:
            return listing.recount(clause, context)
        case Act.FORGET if _is_one_step(clause, context):
            return corrections.avoid(clause, topic_for(words, context))
        case Act.FORGET:
            return forgetting.forget(clause, context)
        case Act.PRAISE:
            return verdicts.praise(context)
        case Act.UNDO if not clause.spans(Mark.TIME):
            return verdicts.undo(clause, context)
        case Act.AVOID | Act.INCLUDE if clause.spans(Mark.TIME):
            raise DeclinedError(say("only_commands"))
        case Act.AVOID:
            return corrections.avoid(clause, topic_for(words, context))
        case Act.INCLUDE:
            return corrections.include(clause, topic_for(words, with_unserved(context)))
        case Act.SAME if last_served(context, within=AT_ONCE) and _names_a_device(clause, context):
            return corrections.include(clause, topic_for(words, context))
        case Act.INSTEAD if words or ((served := last_served(context)) and served.done.steps):
            return swapping.instead(clause, topic_for(words, context))
    return correct_level(clause, context)


def _is_about_what_waits(clause: Frame, context: Context) -> bool:
    """Return whether "what have I told you to do?" is answered by the schedule."""
    waiting = context.moment.waiting
    if names_a_kind(clause):
        return bool(schedule.named_jobs(clause, waiting, context))
    return bool(waiting) and not (learner_of(context).lessons or says(clause.text, "knowledge"))


def _is_one_step(clause: Frame, context: Context) -> bool:
    """Return whether what is to be forgotten is one device's part in a routine."""
    topic = topic_of([clause])
    is_routine = bool(topic) and topic_for(topic, context).aim.scope is Scope.PHRASE
    return is_routine and _names_a_device(clause, context)


def _names_a_device(clause: Frame, context: Context) -> bool:
    """Return whether "and ... too" adds a device. With a room, it repeats the goal there."""
    found = targets(clause, Mark.TARGET, context.catalogue)
    return not clause.spans(Mark.TIME) and any(attempts[-1].things for attempts in found)
