"""Sentences that lean on the last one: "a bit more", "and the hall", "no, the other one"."""

from dataclasses import replace

from ..capabilities.actions import Action, Setting
from ..capabilities.commands import change
from ..capabilities.contract import Order
from ..capabilities.domains import OPPOSITES
from ..dialogue.plans import Plan, Subject, saying
from ..entities import ROUTINE_DOMAINS
from ..frames import ABOUT_A_TARGET, COMMANDS, FOLLOW_UPS, Act, Amount, Frame, Mark
from ..home.safety import needs_consent
from ..messages import say
from ..resolve.context import Context
from ..resolve.selection import Criteria, Fit, select
from ..resolve.targets import chosen_among, targets
from ..understand.values import read_amount
from .commands.gate import Command, Reading
from .commands.interpret import Carryover, interpret
from .commands.vetting import vetted
from .goals import goal_of
from .jobs.router import plan_job
from .queries.router import inquire
from .reversal import undoing
from .usual_answers import with_corrected_choice

# The act that takes each kind of step further, where "up" or "down" would not.
_FURTHER = {
    Setting.WARM_WHITE: Act.WARMER,
    Setting.COOL_WHITE: Act.COOLER,
    Setting.NEXT: Act.NEXT,
    Setting.GLOW: Act.DOWN,
    Setting.DIM: Act.DOWN,
    Setting.SOFT: Act.DOWN,
}
_BACK = {
    **OPPOSITES,
    Act.UP: Act.DOWN,
    Act.DOWN: Act.UP,
    Act.WARMER: Act.COOLER,
    Act.COOLER: Act.WARMER,
}


def adjust(clause: Frame, context: Context) -> Plan:
    """Take the last plan's changes further, or back a little."""
    done, subject = context.dialogue.done, context.dialogue.subject
    recent = {s.action.device.entity_id: s.action for s in done.steps} if done and subject else {}
    devices = chosen_among(clause, context.exposed(list(recent)), context.catalogue)
    said = " ".join(clause.texts(Mark.AMOUNT))
    amount = read_amount(said) if said else Amount(size=1 if clause.act is Act.MORE else 0.5)
    actions: list[Action] = []
    for device in devices:
        act = _further(recent[device.entity_id], clause.act)
        order = Order(act, amount=amount, fahrenheit=context.survey.home.fahrenheit)
        if device.active or device.domain != "light":
            actions += filter(None, [change(device, order)])
    if not actions:
        return saying(say("nothing_to_adjust"))
    actions, notes = vetted(actions)
    unsure = any(needs_consent(context.survey, action) for action in actions)
    reading = Reading(("more", 0), tuple(actions), clause.chance(FOLLOW_UPS), unsure=unsure)
    return Command(context, clause.text, (reading,) * bool(actions), tuple(notes), subject).plan()


def with_target(clause: Frame, context: Context) -> Plan | None:
    """Return the plan for a target with no verb, or None if it is better taken as a goal."""
    dialogue, subject = context.dialogue, context.dialogue.subject
    reference = targets(clause, Mark.TARGET, context.catalogue)[0][-1]
    found = select(reference, context.catalogue, Criteria(lambda _: Fit.SUITS, context.speaker))
    named = [] if found.doubtful or not reference.things else found.devices
    if not dialogue.asked and len(named) == 1 and named[0].domain in ROUTINE_DOMAINS:
        command = interpret(
            [replace(clause, chances={Act.ON: clause.chance(ABOUT_A_TARGET)})], context
        )
        readings = (
            replace(r, unsure=r.unsure or needs_consent(context.survey, r.actions[0]))
            for r in command.readings
            if r.actions
        )
        return replace(command, readings=tuple(readings)).plan()
    # A bare name follows on only from a question, or from a command that found no device.
    follows = (
        clause.act is not Act.NAME
        or dialogue.asked
        or (subject and dialogue.said and not subject.entity_ids)
    )
    if subject and subject.clause and follows:
        if subject.clause.act in COMMANDS:
            return _redirect(clause, subject, context)
        if subject.clause.act in (Act.ANNOUNCE, Act.GROUP, Act.UNGROUP):
            return plan_job(retargeted(clause, subject), context)
        return inquire([retargeted(clause, subject)], context, subject.things)
    rooms = [room for place in reference.places for room in place.rooms]
    if (
        subject
        and dialogue.done
        and clause.act is Act.SAME
        and len(rooms) == 1
        and not reference.things
    ):
        return goal_of(dialogue.done.request, context).moved_to(rooms[0]).plan()
    return inquire([replace(clause, chances={Act.ASK: 1.0})], context) if named else None


def retargeted(clause: Frame, subject: Subject, adds: bool = False) -> Frame:
    """Return the last request with this clause's targets, and any values or times that it gives."""
    assert subject.clause is not None
    given = {word.mark for word in clause.words} | {Mark.TARGET, Mark.EXCEPT}
    if adds:
        given.remove(Mark.TARGET)
    kept = [w for w in subject.clause.words if w.mark not in given or w.mark is Mark.NONE]
    spaced = (replace(w, written=f"{w.written} ") for w in kept)
    sure = clause.chance(ABOUT_A_TARGET)
    chances = {act: chance * sure for act, chance in subject.clause.chances.items()}
    return Frame((*spaced, *clause.words), chances, subject.clause.whole * clause.whole)


def _redirect(clause: Frame, subject: Subject, context: Context) -> Plan:
    """Repeat the last command on another target. For "no, I meant", undo it on the first."""
    instead = clause.act is Act.INSTEAD
    passed_over = frozenset(subject.entity_ids if instead else ())
    carryover = Carryover(things=subject.things, place=subject.place, passed_over=passed_over)
    # A vacuum that is sent to one more room would give up those that it is cleaning.
    robots = context.exposed(subject.entity_ids) if clause.act is Act.SAME and subject.place else []
    adds = any(device.state == "cleaning" for device in robots)
    command = interpret([retargeted(clause, subject, adds)], context, carryover)
    done, asked = context.dialogue.done, context.dialogue.asked
    if asked and not command.readings:
        return asked.asked_again()
    if instead and done and command.readings and done.time == context.dialogue.subject_time:
        back = undoing(
            done, context.exposed(subject.entity_ids), context, clause.chance(ABOUT_A_TARGET)
        )
        command = replace(
            command,
            readings=(*back.readings, *command.readings),
            notes=(*back.notes, *command.notes),
            cancelled=back.cancelled,
        )
    plan = replace(command, request=clause.said).plan()
    return with_corrected_choice(plan, context) if instead else plan


def _further(action: Action, wanted: Act) -> Act:
    act = _FURTHER.get(action.setting, Act.UP if action.increases else Act.DOWN)
    if action.operation == "previous":
        act = Act.PREVIOUS
    return act if wanted is Act.MORE else _BACK[act]
