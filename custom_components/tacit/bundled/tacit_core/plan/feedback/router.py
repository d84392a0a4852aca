"""Hand the clauses that are feedback to what learns from their kind."""

from collections.abc import Sequence

from ...dialogue.plans import Plan, saying
from ...dialogue.state import AT_ONCE
from ...errors import DeclinedError
from ...frames import ABOUT_A_TARGET, COMMANDS, LESSONS, QUESTIONS, Act, Clause, Mark
from ...learning.lessons import Change
from ...messages import say
from ...resolve.context import Circumstances
from ...resolve.focus import last_served, names_a_target, topic_of, with_unserved, without_pronouns
from ...resolve.targets import targets
from ...understand.cues import has_phrase, says
from ...understand.ordinals import without_ordinals
from ...understand.reader import pmi
from .. import agenda, second_thoughts
from . import corrections, forgetting, recounting, routines, swapping, verdicts
from .levels import correct_level
from .preferences import is_preference, prefer
from .topics import topic_for

_REQUESTS = COMMANDS | QUESTIONS | {Act.GOAL, Act.CANCEL, Act.SCHEDULED, Act.WHY}
_SURE = 0.8


def may_be_feedback(clauses: Sequence[Clause], around: Circumstances) -> bool:
    """Return whether a sentence speaks of lessons, or follows something that it could correct."""
    state = around.memory
    is_stated = any(
        clause.act in LESSONS | {Act.UNDO, Act.INSTEAD}
        or any(word.mark in (Mark.HABIT, Mark.TOPIC) for word in clause.words)
        for clause in clauses
    )
    return is_stated or bool(state.served or state.listed or state.change != Change())


def feedback_in(
    clauses: Sequence[Clause], around: Circumstances
) -> tuple[list[Plan], list[Clause]]:
    """Return the plans for the clauses that teach or correct, and the other requests."""
    try:
        if any(clause.act is Act.TEACH for clause in clauses):
            return [routines.teach(clauses, around)], []
        if len(clauses) == 1 and (turn := _alone(clauses[0], around)):
            return [turn], []
        if any(clause.act is Act.DROP for clause in clauses):
            return [], []
        return _clause_by_clause(without_pronouns(clauses), around)
    except DeclinedError as declined:
        return [saying(*declined.messages)], []


def _alone(clause: Clause, around: Circumstances) -> Plan | None:
    """Return the turn for a word on the last turn, which means that only when it stands alone."""
    is_request = clause.chance(COMMANDS) > 0.5 or names_a_target(clause)
    if around.memory.change.added and not is_request and has_phrase(clause.text, "only_once"):
        return verdicts.take_back(around)
    # After a list, "cancel" and "forget" are about whatever is on it: "get rid of the second one".
    if clause.act is Act.CANCEL and forgetting.were_read_out(around):
        if not (
            clause.spans(Mark.TIME) or agenda.named_jobs(clause, around.moment.waiting, around)
        ):
            return forgetting.forget(clause, around)
    elif (
        clause.act is Act.FORGET and agenda.read_out(around) and not _names_a_lesson(clause, around)
    ):
        return agenda.cancel_waiting(clause, around)
    elif clause.act is Act.FORGET and not says(clause.text, "knowledge"):
        jobs = agenda.named_jobs(clause, around.moment.waiting, around)
        if jobs and not recounting.asked_about(without_ordinals(clause), around)[0]:
            return agenda.cancel_waiting(clause, around)
    if clause.act is Act.NO and clause.chance(frozenset({Act.NO})) > _SURE:
        return verdicts.object_to(around)
    if clause.act in (Act.DROP, Act.CANCEL) and around.memory.said and not around.memory.asked:
        done, memory = around.memory.done, around.memory
        only_learned = memory.change.added and not (done and done.time == memory.time)
        if memory.change.added and not clause.spans(Mark.TARGET):
            unlearned = verdicts.take_back(around)
            offer = None if only_learned else second_thoughts.too_late(around)
            if unlearned or only_learned:
                return unlearned.followed_by(offer) if unlearned and offer else unlearned
    if clause.act is Act.DROP and says(clause.text, "forgetting") and says(clause.text, "pointing"):
        last = around.memory.change
        return forgetting.forget(clause, around) if last.promise or last.recited else None
    return None


def _names_a_lesson(clause: Clause, around: Circumstances) -> bool:
    if clause.spans(Mark.TOPIC) or says(clause.text, "knowledge") or says(clause.text, "routine"):
        return True
    if (jobs := agenda.named_jobs(clause, around.moment.waiting, around)) is not None:
        return not jobs
    return bool(recounting.asked_about(without_ordinals(clause), around)[1])


def _clause_by_clause(
    clauses: Sequence[Clause], around: Circumstances
) -> tuple[list[Plan], list[Clause]]:
    turns, rest, words, lasting = [], [], topic_of(clauses), False
    for at, clause in enumerate(clauses):
        # In "for a bath, always dim the lamp and close the blind", the habit covers both.
        lasting = clause.act in COMMANDS and (lasting or is_preference(clause, around))
        later = (
            clause.act in COMMANDS and words and any(is_preference(c, around) for c in clauses[at:])
        )
        if lasting or later:
            turn: Plan | None = prefer(
                clause, topic_for(topic_of([clause]) or words, with_unserved(around))
            )
        else:
            turn = _feedback(clause, topic_of([clause]) or words, around)
        if turn:
            turns.append(turn)
        elif clause.act in _REQUESTS:
            rest.append(clause)
    return turns, rest


def _feedback(clause: Clause, words: str, around: Circumstances) -> Plan | None:
    acts = ABOUT_A_TARGET | {clause.act} if clause.act is Act.INCLUDE else frozenset({clause.act})
    if clause.act in LESSONS and pmi(clause.chance(acts)) < around.thresholds.lower:
        return None if clause.act is Act.PRAISE else saying(say("lesson_unsure"))
    match clause.act:
        case Act.LEARNED:
            return recounting.recount(clause, around)
        case Act.FORGET:
            return forgetting.forget(clause, around)
        case Act.PRAISE:
            return verdicts.praise(around)
        case Act.UNDO if not clause.spans(Mark.TIME):
            return verdicts.undo(clause, around)
        case Act.AVOID | Act.INCLUDE if clause.spans(Mark.TIME):
            raise DeclinedError(say("only_commands"))
        case Act.AVOID:
            return corrections.avoid(clause, topic_for(words, around))
        case Act.INCLUDE:
            return corrections.include(clause, topic_for(words, with_unserved(around)))
        case Act.SAME if last_served(around, within=AT_ONCE) and _names_a_device(clause, around):
            return corrections.include(clause, topic_for(words, around))
        case Act.INSTEAD if words or ((served := last_served(around)) and served.done.steps):
            return swapping.instead(clause, topic_for(words, around))
    return correct_level(clause, around)


def _names_a_device(clause: Clause, around: Circumstances) -> bool:
    """Return whether "and ... too" adds a device. With a room, it repeats the goal there."""
    found = targets(clause, Mark.TARGET, around.catalogue)
    return not clause.spans(Mark.TIME) and any(attempts[-1].things for attempts in found)
