"""Hand a sentence's clauses to what serves their kind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from ..dialogue.plans import NOTHING_FOUND, Ending, Plan, saying
from ..entities import Device
from ..frames import (
    COMMANDS,
    FALLING,
    LIST_COMMANDS,
    QUESTIONS,
    REFUSALS,
    RISING,
    Act,
    Clause,
    Mark,
)
from ..learning.lessons import Scope
from ..messages import say
from ..phrase_rules.exclusions import with_spared
from ..resolve.context import Circumstances
from ..resolve.focus import pupil_of
from ..resolve.targets import named_among
from ..text import words
from ..understand.marks import values_of
from ..understand.plainness import is_hedged
from ..understand.reader import pmi
from . import agenda, follow_ups, recall, second_thoughts
from .commands.interpret import Thread, interpret
from .explain import explain, which
from .feedback import routines
from .feedback.router import feedback_in, may_be_feedback
from .goals import goal_of
from .postponing import in_time
from .queries.router import inquire
from .usual_answers import with_usual_choice

_NO_REQUEST = frozenset({Act.IDLE, Act.CHAT, Act.OTHER})
_ASIDES = frozenset({Act.UNDO, Act.CANCEL, Act.SCHEDULED, Act.WHY, Act.OTHER})
_SLIGHT, _CLOSE = 0.1, 0.35
_BRIEF = 4  # words
_SETTLED = 0.95  # a reading this likely is not second-guessed by the goal planner


def route(text: str, clauses: Sequence[Clause], around: Circumstances) -> Plan:
    """Return the plan for a sentence that answers no question."""
    if not clauses:  # all that it said was to leave things as they are
        return saying(say("declined"))
    turn = routines.recall(text, around) or which(text, around)
    if turn:
        return turn
    if turn := second_thoughts.reconsidered(clauses, around) or _with_feedback(clauses, around):
        is_doubted = min(clause.chances[clause.act] for clause in clauses) < 0.5
        is_taught = turn.aim is not None and turn.aim.scope is Scope.PHRASE
        return replace(
            turn, is_shaky=turn.ending in NOTHING_FOUND or (is_doubted and not is_taught)
        )
    turn = _serve(text, clauses, around)
    turn = replace(turn, is_shaky=_is_shaky(turn, clauses, around))
    return second_thoughts.with_what_stands(turn, around)


def _with_feedback(clauses: Sequence[Clause], around: Circumstances) -> Plan | None:
    """Return the plan for a sentence that teaches or corrects, with any other requests in it."""
    turns, rest = feedback_in(clauses, around) if may_be_feedback(clauses, around) else ([], [])
    if turns and rest:
        done = {action.device for turn in turns for action in turn.actions}
        other = _serve(" ".join(clause.text for clause in rest), rest, around)
        turns.append(
            replace(other, steps=tuple(s for s in other.steps if s.action.device not in done))
        )
    return reduce(_with_one_question, turns) if turns else None


def _with_one_question(first: Plan, second: Plan) -> Plan:
    """Join two clauses' turns. Only one can ask, so a second question is left for later."""
    if not first.question:
        return first.followed_by(second)
    if second.question:
        note = say("left_out" if second.request else "rest_left_out", words=second.request)
        second = replace(second, question=None, remarks=(note,))
    return second.followed_by(first)


def _is_shaky(turn: Plan, clauses: Sequence[Clause], around: Circumstances) -> bool:
    """Return whether a turn rests on a reading that left some words out, or found no device."""
    if turn.ending in NOTHING_FOUND or turn.ending is Ending.REFUSED:
        return True
    if turn.ending is Ending.ANSWERED:
        return turn.is_shaky
    if not (turn.subject and (command := turn.subject.clause)):  # it was taken for no command
        return any(
            c.spans(Mark.TARGET) or c.act is Act.IDLE or c.chance(COMMANDS) > _SLIGHT
            for c in clauses
        )
    if turn.question and turn.question.is_choice and command.chances[command.act] > _SETTLED:
        return not around.is_plain  # "the lamp", of two, is understood and needs its answer
    if turn.question or command.act in LIST_COMMANDS:
        return bool(turn.question)
    has_caveat = bool(turn.remarks) and not turn.resent  # "already on" is none
    # "Plan up the kitchen" does not say what.
    is_vague = command.act in (Act.UP, Act.DOWN) and turn.subject.place and not turn.subject.things
    # With no "and" between them, two clauses may be one command that was cut in two.
    is_run_on = any(c.words[0].mark is not Mark.NONE for c in clauses[1:])
    return has_caveat or bool(is_vague) or is_run_on or not around.is_plain


def _serve(text: str, clauses: Sequence[Clause], around: Circumstances) -> Plan:
    taken_back = [at for at, clause in enumerate(clauses) if clause.act is Act.DROP]
    if taken_back and not (clauses := clauses[taken_back[-1] + 1 :]):
        is_alone = len(words(text)) <= _BRIEF  # otherwise it takes back its own command
        return (is_alone and second_thoughts.too_late(around)) or saying(say("not_now"))
    clauses = with_spared(clauses, around.catalogue)
    commands = [clause for clause in clauses if _is_command(clause, around)]
    questions = [c for c in clauses if c.act in QUESTIONS and c not in commands]
    others = [c for c in clauses if c not in commands and c not in questions]
    if commands:
        turn = _obey(text, commands, around, Thread(is_hedged=is_hedged(clauses)))
        asides = [inquire(questions, around)] if questions else []
        turn = reduce(_joined, [*asides, *(_aside(clause, around) for clause in others)], turn)
        return second_thoughts.with_leftovers(text, turn, around)
    if questions:
        return inquire(questions, around)
    clause = next((c for c in others if c.act not in _NO_REQUEST | REFUSALS | {Act.YES}), others[0])
    if clause.act in (Act.UNDO, Act.MORE, Act.LESS) and clause.spans(Mark.TIME):
        return saying(say("not_later"))
    return _converse(clause, around) or _pursue(text, clauses, around)


def _aside(clause: Clause, around: Circumstances) -> Plan:
    """Return the turn for a clause beside a command. A reason or a remark has an empty one."""
    if clause.act not in _ASIDES:
        return Plan()
    turn = None if clause.spans(Mark.TIME) else _converse(clause, around)
    if turn is None or turn.question:
        return saying(say("left_out", words=clause.text))
    return turn


def _joined(turn: Plan, aside: Plan) -> Plan:
    return replace(
        turn,
        steps=aside.steps + turn.steps,
        cancelled=aside.cancelled + turn.cancelled,
        restored=aside.restored + turn.restored,
        remarks=turn.remarks + aside.remarks,
    )


def _is_command(clause: Clause, around: Circumstances) -> bool:
    """Return whether a clause is an order, or close enough to one for the gate to judge."""
    contested = clause.act in _NO_REQUEST or (clause.act is Act.GOAL and clause.spans(Mark.TARGET))
    likely = pmi(clause.evidence(COMMANDS)) >= around.thresholds.lower
    return clause.act in COMMANDS or bool(contested and likely and clause.chance(COMMANDS) > _CLOSE)


def _obey(text: str, commands: Sequence[Clause], around: Circumstances, thread: Thread) -> Plan:
    if len(commands) == 1:
        commands = [second_thoughts.with_earlier_time(text, commands[0], around)]
    errand = interpret(commands, around, thread)
    errand = replace(errand, replaced=second_thoughts.corrected(text, errand, around))
    turn = errand.plan()
    if errand.is_declined:
        return turn
    # With no device named, "make it cosy" is a goal. With one, no other may take its place.
    named = errand.subject is not None and bool(errand.subject.things)
    loose = len(commands) == 1 and not named and _may_be_goal(commands[0])
    # Either this or a command that finds nothing may turn out to be a household's words for a goal.
    teachable = not errand.readings or (loose and around.memory.subject is None)
    # "Get dinner started" is likelier a goal than a command for whatever sounds like dinner.
    is_guess = thread.has_strays and [clause.act for clause in commands] == [Act.GOAL]
    is_idle = loose and not errand.readings
    if is_guess or is_idle or (teachable and pupil_of(around).has_heard(text)):
        goal = goal_of(text, around).plan()
        if goal.steps or goal.question:
            return goal
    turn = replace(turn, missed=text) if teachable else turn
    if not errand.readings:
        return replace(turn, ending=Ending.UNMATCHED)
    is_single = len({reading.part for reading in errand.readings}) == 1
    return with_usual_choice(turn, around) if is_single else turn


def _may_be_goal(clause: Clause) -> bool:
    """Return whether a command is loose enough that the goal planner would honour all of it."""
    precise = any(value.numbers or value.colour for value in values_of(clause)) or any(
        clause.spans(mark) for mark in (Mark.TIME, Mark.EXCEPT, Mark.ITEM)
    )
    loose = clause.act in RISING | FALLING | {Act.SET} or clause.chances.get(Act.GOAL, 0) > _SLIGHT
    return loose and not precise


def _converse(clause: Clause, around: Circumstances) -> Plan | None:
    """Return the turn for a clause about the conversation itself."""
    subject = around.memory.subject
    match clause.act:
        case Act.UNDO:
            return recall.undo(clause, around)
        case Act.WHY:
            return explain(around)
        case Act.SCHEDULED:
            return agenda.list_waiting(clause, around)
        case Act.CANCEL:
            turn = second_thoughts.cancel_that(clause, around)
            return turn or agenda.cancel_waiting(clause, around)
        case Act.MORE | Act.LESS if subject and around.memory.done:
            return follow_ups.adjust(clause, around)
        case Act.MORE | Act.LESS if clause.chances[clause.act] > _SETTLED:
            return saying(say("nothing_to_adjust"))
        case Act.NAME | Act.SAME | Act.INSTEAD if clause.spans(Mark.TARGET):
            return follow_ups.with_target(clause, around)
        case Act.NO if turn := second_thoughts.too_late(around):
            return turn
        case Act.YES | Act.NO if clause.chances[clause.act] > _SETTLED:
            # After a reload or a long silence, "Okay" would sound like consent taken.
            why = "not_now" if around.memory.said else "no_open_question"
            return saying(say(why), ending=Ending.OFF_TOPIC)
    return None


def _excepted(clauses: Sequence[Clause], around: Circumstances) -> frozenset[Device]:
    """Return the devices that a goal leaves out, and the scenes and groups that hold them."""
    if not any(clause.spans(Mark.EXCEPT) for clause in clauses):
        return frozenset()
    devices = [entry.device for entry in around.catalogue.entries]
    named = {
        d for c in clauses for d in named_among(c, Mark.EXCEPT, devices, around.catalogue) or ()
    }
    holders = (d for d in devices if not named.isdisjoint(around.survey.members([d]).values()))
    return frozenset(named).union(holders)


def _pursue(text: str, clauses: Sequence[Clause], around: Circumstances) -> Plan:
    goal = None
    doubted = min(clause.chance(_NO_REQUEST) for clause in clauses) < _SETTLED
    if doubted or pupil_of(around).has_heard(text):
        turn = goal_of(text, around).but(declined=_excepted(clauses, around)).plan()
        turn = in_time(turn, clauses, around)
        if turn.ending is not Ending.UNMATCHED:
            return turn
        goal = turn.goal
    nothing = Plan(missed=text)
    if any(clause.chance(COMMANDS | REFUSALS | {Act.IDLE}) > _SLIGHT for clause in clauses):
        return replace(nothing, remarks=(say("not_now"),))
    if any(clause.chances.get(Act.CHAT, 0) < 0.5 for clause in clauses):
        return replace(nothing, remarks=(say("unsupported"),), ending=Ending.UNMATCHED, goal=goal)
    return replace(nothing, remarks=(say("chat"),), ending=Ending.OFF_TOPIC, goal=goal)
