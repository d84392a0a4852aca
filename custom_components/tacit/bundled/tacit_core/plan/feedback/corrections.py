"""Learn a goal's devices from "not the fan" and "you forgot the kettle"."""

from collections.abc import Sequence
from dataclasses import replace

from ...capabilities.actions import Action, Setting
from ...dialogue.plans import Plan
from ...entities import Device
from ...errors import DeclinedError
from ...frames import ABOUT_A_TARGET, Act, Frame, Mark
from ...learning.lessons import Kind, Lesson, Scope, StoredAction
from ...learning.stored_actions import action_for, for_device, options_of, stored_like
from ...locale import GRAMMAR
from ...messages import say
from ...resolve.context import Context
from ...resolve.focus import devices_of
from ...resolve.references import Reference, read_reference
from ...resolve.selection import Fit
from ...resolve.targets import targets
from ...understand.cues import says
from ...understand.marks import values_of
from ..commands.gate import Command
from ..goals import goal_of
from ..resume import About, throughout
from ..reversal import undoing
from .default_action import default_action
from .level_lessons import converged, level_lessons
from .targets import Options, Pick, named, not_found, once_settled
from .topics import Correction, Topic


def avoid(clause: Frame, topic: Topic) -> Plan:
    """Leave some devices out of a goal, and put them back if it has just set them."""
    context, likely = topic.context, topic.devices
    general = topic.aim.scope is Scope.ANY_GOAL
    if general and (subject := context.dialogue.subject):
        likely = context.exposed(subject.entity_ids)
    wanted = [_among(reference, likely, context) for reference in references_in(clause, context)]

    return once_settled(wanted, context, _Dropping.of(clause, topic))


class _Dropping(Correction):
    def finish(self, picks: Sequence[Pick], context: Context) -> Plan:
        return _drop(self.clause, self.topic(context), picks)


def _drop(clause: Frame, topic: Topic, picks: Sequence[Pick]) -> Plan:
    devices = [device for device, _ in picks]
    stops = says(" ".join(w.text for w in clause.words if w.mark is not Mark.TARGET), "stopping")
    stops |= says(clause.text, "staying") and clause.words[-1].text in GRAMMAR["running"]
    served, topic, way = topic, topic.widened(clause, devices, stops), None
    if topic.aim.scope is Scope.ANY_GOAL:
        # It corrects a command, or points to a goal that is long past.
        if not clause.spans(Mark.HABIT) or says(clause.words[-1].text, "pointing"):
            plan = _put_back(devices, clause, topic)
            is_mended = plan.steps or plan.question
            return plan if is_mended else replace(plan, remarks=(say("which_goal"),))
        if not says(clause.text, "untouched"):
            way = StoredAction(Setting.OFF if stops else Setting.ON)
    lessons = [Lesson(topic.aim, Kind.AVOID, device.entity_id, way) for device in devices]
    plan = _put_back(devices, clause, served) if served.served else Plan()
    return topic.noted(plan if plan.steps else _asked_without(devices, plan, topic), lessons)


def include(clause: Frame, topic: Topic) -> Plan:
    """Add some devices to a goal, and set them now if it is the last one."""
    context, wanted = topic.context, list[Options]()
    if topic.aim.scope is Scope.ANY_GOAL and clause.spans(Mark.HABIT):
        raise DeclinedError(say("what_for"))
    values, done = values_of(clause), devices_of(topic.served, context)
    subject, goal = context.dialogue.subject, goal_of(topic.aim.words or clause.said, context)
    general = topic.aim.scope is Scope.ANY_GOAL
    if general and subject and subject.clause and subject.entity_ids and not values:
        order = subject.clause  # "all the lights off", and then "you missed the hall"
        given = StoredAction(act=order.act, values=values_of(order))
    else:
        given = StoredAction(act=Act.SET, values=values)

    def stored_for(device: Device) -> StoredAction | None:
        if (given.values or given.act is not Act.SET) and action_for(given, device, context.survey):
            return for_device(given, device)
        if values:
            return None
        if (action := topic.latest.get(device.entity_id)) and topic.served:
            return stored_like(action, action.device, context.survey)
        return default_action(device, goal, _winds_down(topic), says(clause.text, "wanting"))

    def fit(device: Device) -> Fit:
        if not device.permitted or not (options_of(device, context.survey) or stored_for(device)):
            return Fit.CANNOT
        return Fit.ALREADY if device in done else Fit.SUITS

    for reference in references_in(clause, context):
        recent = context.exposed(subject.entity_ids) if subject and reference.is_bare else []
        options = [recent] if recent else named(reference, context, fit)
        picks = [[(d, stored) for d in option if (stored := stored_for(d))] for option in options]
        if not any(picks):
            raise not_found(reference)
        wanted.append(list(filter(None, picks)))
    return once_settled(wanted, context, _Adding.of(clause, topic))


class _Adding(Correction):
    def finish(self, picks: Sequence[Pick], context: Context) -> Plan:
        return add(self.clause, self.topic(context), (), picks)


def add(clause: Frame, topic: Topic, dropped: Sequence[Device], picks: Sequence[Pick]) -> Plan:
    """Learn that some devices are wanted, in place of any dropped, and mend the last plan."""
    context, actions = topic.context, list[Action]()
    lessons = [Lesson(topic.aim, Kind.AVOID, device.entity_id) for device in dropped]
    for device, stored in picks:
        if stored is None:
            raise DeclinedError(say("unsupported"))
        lessons.append(Lesson(topic.aim_for(device), Kind.WANT, device.entity_id, stored))
        if action := action_for(stored, device, context.survey):
            levels = level_lessons(action, clause, topic.aim, context) if stored.values else []
            lessons += levels
            actions.append(converged(action, levels, context))
    general = topic.aim.scope is Scope.ANY_GOAL
    chance = clause.chance(ABOUT_A_TARGET | {Act.INCLUDE})
    back = _reversal(dropped, topic, chance) if dropped and topic.served else None
    plan = topic.carried_out(actions * (general or topic.served is not None), clause, chance, back)
    guessed = not clause.spans(Mark.HABIT)
    return plan if general else topic.noted(plan, lessons, guessed)


def references_in(clause: Frame, context: Context) -> list[Reference]:
    """Return a clause's targets, or one bare target if it has none."""
    found = [tries[0] for tries in targets(clause, Mark.TARGET, context.catalogue)]
    # The "it" of "leave the fan out of it" is no device.
    return [r for r in found if not r.is_bare] or found or [read_reference("", context.catalogue)]


def _among(reference: Reference, likely: Sequence[Device], context: Context) -> Options:
    """Return the devices of a plan that a target names, or else those of the home."""
    if reference.is_bare:
        options: list[Sequence[Device]] = [[device] for device in likely]
    else:
        options = named(reference, context, lambda d: Fit.SUITS if d in likely else Fit.CANNOT)
        options = options or named(
            reference, context, lambda d: Fit.SUITS if context.survey.kind(d) else Fit.CANNOT
        )
    if not options:
        raise not_found(reference)
    return [[(device, None) for device in option] for option in options]


def _put_back(devices: Sequence[Device], clause: Frame, topic: Topic) -> Plan:
    command = _reversal(devices, topic, clause.chance(ABOUT_A_TARGET | {Act.AVOID}))
    if command is None:
        return Plan()
    aim = topic.served.aim if topic.served else None
    return throughout(replace(command, request=clause.said).plan(), About(aim), topic.context)


def _reversal(devices: Sequence[Device], topic: Topic, chance: float) -> Command | None:
    done = topic.served.done if topic.served else topic.context.dialogue.done
    if done is None:
        return None
    # A device that was corrected since goes back to how it was before its first step.
    firsts = {step.action.device.entity_id: step for step in reversed(done.steps)}
    return undoing(replace(done, steps=tuple(firsts.values())), devices, topic.context, chance)


def _asked_without(devices: Sequence[Device], plan: Plan, topic: Topic) -> Plan:
    """Ask again for what is left of an open question."""
    context, asked = topic.context, topic.context.dialogue.asked
    if not (topic.served and asked and asked.goal and not plan.question):
        return plan
    ids = {device.entity_id for device in (*devices, *devices_of(topic.served, context))}
    goal = goal_of(topic.aim.words, context)
    rest = goal.but(declined=frozenset(context.exposed(list(ids)))).plan()
    return replace(rest, goal=rest.goal or goal.state) if rest.steps or rest.question else plan


def _winds_down(topic: Topic) -> bool:
    return sum(a.setting is Setting.OFF for a in topic.latest.values()) * 2 > len(topic.latest)
