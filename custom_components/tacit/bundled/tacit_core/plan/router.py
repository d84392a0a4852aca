"""Hand a sentence's clauses to what serves their kind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from ..capabilities.script import lacking
from ..dialogue.plans import NOTHING_FOUND, Ending, Plan, saying
from ..entities import Device
from ..frames import (
    COMMANDS,
    FALLING,
    JOBS,
    LIST_COMMANDS,
    QUESTIONS,
    REFUSALS,
    RISING,
    Act,
    Frame,
    Mark,
)
from ..learning.lessons import Scope
from ..messages import say
from ..resolve.context import Context
from ..resolve.focus import learner_of
from ..resolve.sparing import with_spared
from ..resolve.targets import named_among
from ..text import words
from ..understand.cues import is_thanks
from ..understand.marks import values_of
from ..understand.plainness import is_hedged
from ..understand.reader import pmi
from ..understand.timing import with_opening_time
from . import calling_off, follow_ups, reversal, schedule
from .about_schedule import reread
from .commands.gate import Command
from .commands.interpret import Carryover, interpret
from .explain import explain, which
from .feedback import routines
from .feedback.router import feedback_in, may_be_feedback
from .goals import goal_of
from .jobs import records
from .jobs.reminders import with_whole_messages
from .jobs.router import plan_job
from .jobs.sequels import as_job
from .jobs.timers import rejoined
from .later_goals import as_later_goal, in_time, untimed
from .queries.appliances import about_an_appliance
from .queries.router import inquire
from .questions import ask_for
from .usual_answers import with_usual_choice

_NO_REQUEST = frozenset({Act.IDLE, Act.CHAT, Act.OTHER})
_ASIDES = frozenset({Act.UNDO, Act.CANCEL, Act.SCHEDULED, Act.WHY, Act.OTHER})
_SLIGHT, _CLOSE = 0.1, 0.35
_BRIEF = 4  # words
_SETTLED = 0.95  # a reading this likely is not second-guessed by the goal planner


def route(text: str, clauses: Sequence[Frame], context: Context) -> Plan:
    """Return the plan for a sentence that answers no question."""
    gloss = context.gloss(text)
    if is_thanks(gloss):  # which the reader may take for "no, thanks"
        return saying(say("welcome"), repeats=True, listed=context.dialogue.listed)
    clauses = with_whole_messages(clauses)
    clauses = [reread(gloss, calling_off.as_halt(own, context), context) for own in clauses]
    if plan := routines.recall(text, context) or which(gloss, context):
        return plan
    if found := routines.beside_commands(text, context):
        plan, rest = found
        return _with_one_question(plan, route(" ".join(c.said for c in rest), rest, context))
    if plan := calling_off.reconsidered(clauses, context) or _with_feedback(clauses, context):
        is_doubted = min(clause.chances[clause.act] for clause in clauses) < 0.5
        is_taught = plan.aim is not None and plan.aim.scope is Scope.PHRASE
        return replace(
            plan, is_shaky=plan.ending in NOTHING_FOUND or (is_doubted and not is_taught)
        )
    plan = _serve(text, clauses, context)
    plan = replace(plan, is_shaky=_is_shaky(plan, clauses, context))
    return calling_off.with_what_stands(plan, context)


def _with_feedback(clauses: Sequence[Frame], context: Context) -> Plan | None:
    """Return the plan for a sentence that teaches or corrects, with any other requests in it."""
    plans, rest = feedback_in(clauses, context) if may_be_feedback(clauses, context) else ([], [])
    if plans and rest:
        done = {action.device for plan in plans for action in plan.actions}
        other = _serve(" ".join(clause.said for clause in rest), rest, context)
        plans.append(
            replace(other, steps=tuple(s for s in other.steps if s.action.device not in done))
        )
    return reduce(_with_one_question, plans) if plans else None


def _with_one_question(first: Plan, second: Plan) -> Plan:
    """Join two clauses' turns. Only one can ask, so a second question is left for later."""
    if not first.question:
        return first.followed_by(second)
    if second.question:
        note = say("left_out" if second.request else "rest_left_out", words=second.request)
        second = replace(second, question=None, remarks=(note,))
    return second.followed_by(first)


def _is_shaky(plan: Plan, clauses: Sequence[Frame], context: Context) -> bool:
    """Return whether a turn rests on a reading that left some words out, or found no device."""
    if plan.ending in NOTHING_FOUND or plan.ending is Ending.REFUSED:
        return True
    if plan.ending is Ending.ANSWERED or any(clause.act in JOBS for clause in clauses):
        return plan.is_shaky
    if not (plan.subject and (command := plan.subject.clause)):  # it was taken for no command
        return any(
            c.spans(Mark.TARGET) or c.act is Act.IDLE or c.chance(COMMANDS) > _SLIGHT
            for c in clauses
        )
    if plan.question and plan.question.is_choice and command.chances[command.act] > _SETTLED:
        return not context.is_plain  # "the lamp", of two, is understood and needs its answer
    if plan.question or command.act in LIST_COMMANDS:
        return bool(plan.question)
    has_caveat = bool(plan.remarks) and not plan.resent  # "already on" is none
    # "Plan up the kitchen" does not say what.
    is_vague = command.act in (Act.UP, Act.DOWN) and plan.subject.place and not plan.subject.things
    # Nor does "light it up", if nothing came before it.
    is_vague = is_vague or not (
        plan.subject.things or plan.subject.place or context.dialogue.subject
    )
    # With no "and" between them, two clauses may be one command that was cut in two.
    is_run_on = any(c.words[0].mark is not Mark.NONE for c in clauses[1:])
    return has_caveat or bool(is_vague) or is_run_on or not context.is_plain


def _serve(text: str, clauses: Sequence[Frame], context: Context) -> Plan:
    clauses = [as_job(clause, context) for clause in clauses] if len(clauses) == 1 else clauses
    taken_back = [at for at, clause in enumerate(clauses) if clause.act is Act.DROP]
    if taken_back and not (clauses := clauses[taken_back[-1] + 1 :]):
        is_alone = len(words(text)) <= _BRIEF  # otherwise it takes back its own command
        return (is_alone and calling_off.too_late(context)) or saying(say("not_now"))
    clauses = with_spared(clauses, context.catalogue)
    if any(clause.act in JOBS for clause in clauses):
        clauses = with_opening_time(rejoined(clauses))
    commands = [clause for clause in clauses if _is_command(clause, context)]
    questions = [c for c in clauses if c.act in QUESTIONS and c not in commands]
    others = [c for c in clauses if c not in commands and c not in questions]
    if jobs := [clause for clause in others if clause.act in JOBS]:
        rest = [*commands, *questions]
        plans = [plan_job(clause, context) for clause in jobs]
        plans += [_serve(" ".join(c.said for c in rest), rest, context)] if rest else []
        return reduce(_with_one_question, plans)
    if commands:
        plan = _obey(text, commands, context, Carryover(is_hedged=is_hedged(clauses)))
        asides = [inquire(questions, context)] if questions else []
        plan = reduce(_joined, [*asides, *(_aside(clause, context) for clause in others)], plan)
        return calling_off.with_leftovers(context.gloss(text), plan, context)
    if questions:
        return inquire(questions, context)
    clause = next((c for c in others if c.act not in _NO_REQUEST | REFUSALS | {Act.YES}), others[0])
    if clause.act in (Act.UNDO, Act.MORE, Act.LESS) and clause.spans(Mark.TIME):
        return saying(say("not_later"))
    return _converse(clause, context) or _pursue(text, clauses, context)


def _aside(clause: Frame, context: Context) -> Plan:
    """Return the plan for a clause beside a command. A reason or a remark has an empty one."""
    if clause.act not in _ASIDES:
        return Plan()
    plan = None if clause.spans(Mark.TIME) else _converse(clause, context)
    if plan is None or plan.question:
        return saying(say("left_out", words=clause.said))
    return plan


def _joined(plan: Plan, aside: Plan) -> Plan:
    return replace(
        plan,
        steps=aside.steps + plan.steps,
        cancelled=aside.cancelled + plan.cancelled,
        restored=aside.restored + plan.restored,
        remarks=plan.remarks + aside.remarks,
    )


def _is_command(clause: Frame, context: Context) -> bool:
    """Return whether a clause is an order, or close enough to one for the gate to judge."""
    contested = clause.act in _NO_REQUEST or (clause.act is Act.GOAL and clause.spans(Mark.TARGET))
    likely = pmi(clause.evidence(COMMANDS)) >= context.thresholds.lower
    return clause.act in COMMANDS or bool(contested and likely and clause.chance(COMMANDS) > _CLOSE)


def _obey(text: str, commands: Sequence[Frame], context: Context, carryover: Carryover) -> Plan:
    if len(commands) == 1:
        commands = [calling_off.with_earlier_time(context.gloss(text), commands[0], context)]
    command = interpret(commands, context, carryover)
    command = replace(
        command, replaced=calling_off.corrected(context.gloss(text), command, context)
    )
    if plan := _lacking_field(command, commands):
        return plan
    plan = command.plan()
    if not commands[1:] and [remark.key for remark in plan.remarks] == ["no_value"]:
        return ask_for(Mark.VALUE, replace(plan.remarks[0], key="value_what"), commands[0])
    if command.is_declined:
        return plan
    # With no device named, "make it cosy" is a goal. With one, no other may take its place.
    named = command.subject is not None and bool(command.subject.things)
    loose = len(commands) == 1 and not named and _may_be_goal(commands[0])
    # Either this or a command that finds nothing may turn out to be a household's words for a goal.
    teachable = not command.readings or (loose and context.dialogue.subject is None)
    # "Get dinner started" is likelier a goal than a command for whatever sounds like dinner.
    is_guess = carryover.has_strays and [clause.act for clause in commands] == [Act.GOAL]
    is_idle = loose and not command.readings
    if is_guess or is_idle or (teachable and learner_of(context).has_heard(text)):
        goal = goal_of(text, context).plan()
        if goal.steps or goal.question:
            return goal
    plan = replace(plan, missed=text) if teachable else plan
    if not command.readings:
        later = None if named or commands[1:] else as_later_goal(commands[0], context)
        return later or replace(plan, ending=Ending.UNMATCHED)
    is_single = len({reading.part for reading in command.readings}) == 1
    return with_usual_choice(plan, context) if is_single else plan


def _lacking_field(command: Command, clauses: Sequence[Frame]) -> Plan | None:
    """Ask for the value that a script requires."""
    actions = (action for reading in command.readings for action in reading.actions)
    if (action := next(filter(lacking, actions), None)) is None:
        return None
    [field, *more] = lacking(action)
    if more:
        return saying(say("fields_many", it=action.device), ending=Ending.REFUSED)
    if clauses[1:]:
        return saying(say("no_value", devices=[action.device]), say("so_nothing"))
    return ask_for(Mark.VALUE, say("field_what", field=field.replace("_", " ")), clauses[0])


def _may_be_goal(clause: Frame) -> bool:
    """Return whether a command is loose enough that the goal planner would honour all of it."""
    precise = any(value.numbers or value.colour for value in values_of(clause)) or any(
        clause.spans(mark) for mark in (Mark.TIME, Mark.EXCEPT, Mark.ITEM)
    )
    loose = clause.act in RISING | FALLING | {Act.SET} or clause.chances.get(Act.GOAL, 0) > _SLIGHT
    return loose and not precise


def _converse(clause: Frame, context: Context) -> Plan | None:
    """Return the plan for a clause about the conversation itself."""
    subject = context.dialogue.subject
    match clause.act:
        case Act.UNDO:
            return reversal.undo(clause, context)
        case Act.OTHER:
            return records.empty(clause, context)
        case Act.WHY:
            return explain(context)
        case Act.SCHEDULED:
            return schedule.list_waiting(clause, context)
        case Act.CANCEL:
            plan = calling_off.cancel_that(clause, context)
            return plan or schedule.cancel_waiting(clause, context)
        case Act.MORE | Act.LESS if subject and context.dialogue.done:
            return follow_ups.adjust(clause, context)
        case Act.MORE | Act.LESS if clause.chances[clause.act] > _SETTLED:
            return saying(say("nothing_to_adjust"))
        case Act.NAME | Act.SAME | Act.INSTEAD if clause.spans(Mark.TARGET):
            return follow_ups.with_target(clause, context)
        case Act.NO if plan := calling_off.too_late(context):
            return plan
        case Act.YES | Act.NO if clause.chances[clause.act] > _SETTLED:
            # After a reload or a long silence, "Okay" would sound like consent taken.
            why = "not_now" if context.dialogue.said else "no_open_question"
            return saying(say(why), ending=Ending.OFF_TOPIC)
    return None


def _excepted(clauses: Sequence[Frame], context: Context) -> frozenset[Device]:
    """Return the devices that a goal leaves out, and the scenes and groups that hold them."""
    if not any(clause.spans(Mark.EXCEPT) for clause in clauses):
        return frozenset()
    devices = [entry.device for entry in context.catalogue.entries]
    named = {
        d for c in clauses for d in named_among(c, Mark.EXCEPT, devices, context.catalogue) or ()
    }
    holders = (d for d in devices if not named.isdisjoint(context.survey.members([d]).values()))
    return frozenset(named).union(holders)


def _pursue(text: str, clauses: Sequence[Frame], context: Context) -> Plan:
    goal = None
    doubted = min(clause.chance(_NO_REQUEST) for clause in clauses) < _SETTLED
    if doubted or learner_of(context).has_heard(text):
        wish = goal_of(untimed(text, clauses, context), context)
        plan = in_time(wish.but(declined=_excepted(clauses, context)).plan(), clauses, context)
        if plan.ending is not Ending.UNMATCHED:
            return plan
        goal = plan.goal
    if answer := about_an_appliance(context.gloss(text), context):
        return answer
    nothing = Plan(missed=text)
    if any(clause.chance(COMMANDS | REFUSALS | {Act.IDLE}) > _SLIGHT for clause in clauses):
        return replace(nothing, remarks=(say("not_now"),))
    if any(clause.chances.get(Act.CHAT, 0) < 0.5 for clause in clauses):
        return replace(nothing, remarks=(say("unsupported"),), ending=Ending.UNMATCHED, goal=goal)
    return replace(nothing, remarks=(say("chat"),), ending=Ending.OFF_TOPIC, goal=goal)
