"""Learn a goal's devices from "not the fan" and "you forgot the kettle"."""

from collections.abc import Sequence
from dataclasses import replace

from ...capabilities.actions import Action, Setting
from ...dialogue.plans import Plan
from ...entities import Device
from ...errors import DeclinedError
from ...frames import ABOUT_A_TARGET, Act, Clause, Mark
from ...learning.lessons import Deed, Kind, Lesson, Scope
from ...learning.stored_actions import action_for, deed_like, for_device, options_of
from ...locale import GRAMMAR
from ...messages import say
from ...resolve.context import Circumstances
from ...resolve.focus import devices_of
from ...resolve.references import Reference, read_reference
from ...resolve.selection import Fit
from ...resolve.targets import targets
from ...understand.cues import says
from ...understand.marks import values_of
from ..commands.gate import Errand
from ..goals import goal_of
from ..recall import undoing
from ..resume import About, throughout
from .default_action import usual_deed
from .level_lessons import converged, level_lessons
from .targets import Options, Pick, named, not_found, once_settled
from .topics import Correction, Topic


def avoid(clause: Clause, topic: Topic) -> Plan:
    """Leave some devices out of a goal, and put them back if it has just set them."""
    around, likely = topic.around, topic.devices
    general = topic.aim.scope is Scope.ANY_GOAL
    if general and (subject := around.memory.subject):
        likely = around.exposed(subject.entity_ids)
    wishes = [_among(reference, likely, around) for reference in references_in(clause, around)]

    return once_settled(wishes, around, _Dropping.of(clause, topic))


class _Dropping(Correction):
    def finish(self, picks: Sequence[Pick], around: Circumstances) -> Plan:
        return _drop(self.clause, self.topic(around), picks)


def _drop(clause: Clause, topic: Topic, picks: Sequence[Pick]) -> Plan:
    devices = [device for device, _ in picks]
    stops = says(" ".join(w.text for w in clause.words if w.mark is not Mark.TARGET), "stopping")
    stops |= says(clause.text, "staying") and clause.words[-1].text in GRAMMAR["running"]
    served, topic, way = topic, topic.widened(clause, devices, stops), None
    if topic.aim.scope is Scope.ANY_GOAL:
        # It corrects a command, or points to a goal that is long past.
        if not clause.spans(Mark.HABIT) or says(clause.words[-1].text, "pointing"):
            turn = _put_back(devices, clause, topic)
            is_mended = turn.steps or turn.question
            return turn if is_mended else replace(turn, remarks=(say("which_goal"),))
        if not says(clause.text, "untouched"):
            way = Deed(Setting.OFF if stops else Setting.ON)
    lessons = [Lesson(topic.aim, Kind.AVOID, device.entity_id, way) for device in devices]
    turn = _put_back(devices, clause, served) if served.served else Plan()
    return topic.noted(turn if turn.steps else _asked_without(devices, turn, topic), lessons)


def include(clause: Clause, topic: Topic) -> Plan:
    """Add some devices to a goal, and set them now if it is the last one."""
    around, wishes = topic.around, list[Options]()
    if topic.aim.scope is Scope.ANY_GOAL and clause.spans(Mark.HABIT):
        raise DeclinedError(say("what_for"))
    values, done = values_of(clause), devices_of(topic.served, around)
    subject, goal = around.memory.subject, goal_of(topic.aim.words or clause.text, around)
    general = topic.aim.scope is Scope.ANY_GOAL
    if general and subject and subject.clause and subject.entity_ids and not values:
        order = subject.clause  # "all the lights off", and then "you missed the hall"
        given = Deed(act=order.act, values=values_of(order))
    else:
        given = Deed(act=Act.SET, values=values)

    def deed_for(device: Device) -> Deed | None:
        if (given.values or given.act is not Act.SET) and action_for(given, device, around.survey):
            return for_device(given, device)
        if values:
            return None
        if (action := topic.latest.get(device.entity_id)) and topic.served:
            return deed_like(action, action.device, around.survey)
        return usual_deed(device, goal, _winds_down(topic), says(clause.text, "wanting"))

    def fit(device: Device) -> Fit:
        if not device.permitted or not (options_of(device, around.survey) or deed_for(device)):
            return Fit.CANNOT
        return Fit.ALREADY if device in done else Fit.SUITS

    for reference in references_in(clause, around):
        recent = around.exposed(subject.entity_ids) if subject and reference.is_bare else []
        options = [recent] if recent else named(reference, around, fit)
        picks = [[(d, deed) for d in option if (deed := deed_for(d))] for option in options]
        if not any(picks):
            raise not_found(reference)
        wishes.append(list(filter(None, picks)))
    return once_settled(wishes, around, _Adding.of(clause, topic))


class _Adding(Correction):
    def finish(self, picks: Sequence[Pick], around: Circumstances) -> Plan:
        return add(self.clause, self.topic(around), (), picks)


def add(clause: Clause, topic: Topic, dropped: Sequence[Device], picks: Sequence[Pick]) -> Plan:
    """Learn that some devices are wanted, in place of any dropped, and mend the last plan."""
    around, actions = topic.around, list[Action]()
    lessons = [Lesson(topic.aim, Kind.AVOID, device.entity_id) for device in dropped]
    for device, deed in picks:
        if deed is None:
            raise DeclinedError(say("unsupported"))
        lessons.append(Lesson(topic.aim_for(device), Kind.WANT, device.entity_id, deed))
        if action := action_for(deed, device, around.survey):
            levels = level_lessons(action, clause, topic.aim, around) if deed.values else []
            lessons += levels
            actions.append(converged(action, levels, around))
    general = topic.aim.scope is Scope.ANY_GOAL
    chance = clause.chance(ABOUT_A_TARGET | {Act.INCLUDE})
    back = _reversal(dropped, topic, chance) if dropped and topic.served else None
    turn = topic.carried_out(actions * (general or topic.served is not None), clause, chance, back)
    guessed = not clause.spans(Mark.HABIT)
    return turn if general else topic.noted(turn, lessons, guessed)


def references_in(clause: Clause, around: Circumstances) -> list[Reference]:
    """Return a clause's targets, or one bare target if it has none."""
    found = [tries[0] for tries in targets(clause, Mark.TARGET, around.catalogue)]
    # The "it" of "leave the fan out of it" is no device.
    return [r for r in found if not r.is_bare] or found or [read_reference("", around.catalogue)]


def _among(reference: Reference, likely: Sequence[Device], around: Circumstances) -> Options:
    """Return the devices of a plan that a target names, or else those of the home."""
    if reference.is_bare:
        options: list[Sequence[Device]] = [[device] for device in likely]
    else:
        options = named(reference, around, lambda d: Fit.SUITS if d in likely else Fit.CANNOT)
        options = options or named(
            reference, around, lambda d: Fit.SUITS if around.survey.kind(d) else Fit.CANNOT
        )
    if not options:
        raise not_found(reference)
    return [[(device, None) for device in option] for option in options]


def _put_back(devices: Sequence[Device], clause: Clause, topic: Topic) -> Plan:
    errand = _reversal(devices, topic, clause.chance(ABOUT_A_TARGET | {Act.AVOID}))
    if errand is None:
        return Plan()
    aim = topic.served.aim if topic.served else None
    return throughout(replace(errand, request=clause.text).plan(), About(aim), topic.around)


def _reversal(devices: Sequence[Device], topic: Topic, chance: float) -> Errand | None:
    done = topic.served.done if topic.served else topic.around.memory.done
    if done is None:
        return None
    # A device that was corrected since goes back to how it was before its first step.
    firsts = {step.action.device.entity_id: step for step in reversed(done.steps)}
    return undoing(replace(done, steps=tuple(firsts.values())), devices, topic.around, chance)


def _asked_without(devices: Sequence[Device], turn: Plan, topic: Topic) -> Plan:
    """Ask again for what is left of an open question."""
    around, asked = topic.around, topic.around.memory.asked
    if not (topic.served and asked and asked.goal and not turn.question):
        return turn
    ids = {device.entity_id for device in (*devices, *devices_of(topic.served, around))}
    goal = goal_of(topic.aim.words, around)
    rest = goal.but(declined=frozenset(around.exposed(list(ids)))).plan()
    return replace(rest, goal=rest.goal or goal.state) if rest.steps or rest.question else turn


def _winds_down(topic: Topic) -> bool:
    return sum(a.setting is Setting.OFF for a in topic.latest.values()) * 2 > len(topic.latest)
