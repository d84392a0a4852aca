"""Learn a preference that is said in so many words: "warmer next time", "always ... for a bath"."""

from collections.abc import Sequence

from ...capabilities.actions import Action
from ...capabilities.aspects import HAVE_NO_LEVEL, left_by
from ...dialogue.plans import Plan
from ...dialogue.state import AT_ONCE
from ...entities import Device
from ...errors import DeclinedError
from ...frames import ADJUSTING, COMMANDS, FALLING, RISING, Frame, Mark
from ...learning.lessons import Kind, Lesson, Scope
from ...learning.stored_actions import action_for
from ...messages import say
from ...resolve.context import Context
from ...resolve.focus import adjustable, devices_of, last_served, names_a_target
from ...resolve.targets import named_among
from ...understand.comparatives import finds_fault, is_about_heat
from ...understand.cues import says
from .level_lessons import converged, level_lessons, part_way
from .targets import Pick, once_settled, wanted_by
from .topics import Correction, Topic


def is_preference(clause: Frame, context: Context) -> bool:
    """Return whether a command is meant to last."""
    if clause.act not in COMMANDS:
        return False
    if clause.spans(Mark.HABIT):
        return True
    if topics := clause.spans(Mark.TOPIC):
        return says(" ".join(topics[0].joint[-4:]), "whenever") or says(clause.text, "keeping")
    if clause.spans(Mark.TIME) or last_served(context) is None:
        return False
    if says(clause.text, "faulting") and not says(clause.words[0].text, "own_fault"):
        return True
    # "No, turn the fan off" overrules the plan. A level is a complaint, and is learned as one.
    if clause.act in ADJUSTING or not finds_fault(clause):
        return False
    devices = devices_of(last_served(context, within=AT_ONCE), context)
    return bool(named_among(clause, Mark.TARGET, devices, context.catalogue))


def prefer(clause: Frame, topic: Topic) -> Plan:
    """Learn a command as a preference. It is carried out only if it is about the last plan."""
    context, likely = topic.context, topic.devices
    pool = adjustable(clause, [_as_planned(device, topic) for device in likely], context)
    if is_about_heat(clause):
        likely = [device for device in likely if device.domain != "light"]
    if not likely and topic.aim.scope is Scope.ANY_GOAL and (subject := context.dialogue.subject):
        likely = context.exposed(subject.entity_ids)
    likely = context.exposed([device.entity_id for device in pool]) or likely
    return once_settled(wanted_by([clause], context, likely), context, _Keeping.of(clause, topic))


class _Keeping(Correction):
    def finish(self, picks: Sequence[Pick], context: Context) -> Plan:
        return _keep(self.clause, self.topic(context), picks)


def _keep(clause: Frame, topic: Topic, picks: Sequence[Pick]) -> Plan:
    if clause.act in RISING | FALLING and not (names_a_target(clause) or is_about_heat(clause)):
        # "Quieter next time" is no reason to start a player.
        picks = [(d, stored) for d, stored in picks if d.active or d in topic.devices]
        if not picks:
            raise DeclinedError(say("no_target"))
    if clause.act in ADJUSTING:
        topic = topic.widened(clause, [device for device, _ in picks])
    context, general = topic.context, topic.aim.scope is Scope.ANY_GOAL
    lessons, actions = list[Lesson](), list[Action]()
    for device, stored in picks:
        if not (
            stored and (action := action_for(stored, _as_planned(device, topic), context.survey))
        ):
            continue
        action = part_way(action, clause, topic.served, context)
        levels = level_lessons(action, clause, topic.aim, context)
        planned = topic.latest.get(device.entity_id)
        only_tunes = (
            levels
            and clause.act in ADJUSTING
            and planned
            and planned.setting not in HAVE_NO_LEVEL
            and not stored.values
        )
        if not (general or only_tunes):
            lessons.append(Lesson(topic.aim_for(device), Kind.WANT, device.entity_id, stored))
        lessons += levels
        if topic.served or (general and levels and device.active):
            actions.append(converged(action, levels, context))
    if not lessons:
        raise DeclinedError(say("what_for"))
    return topic.noted(topic.carried_out(actions, clause, clause.chance(COMMANDS)), lessons)


def _as_planned(device: Device, topic: Topic) -> Device:
    """Return a device as a named goal would leave it, which is what "dimmer" is measured from."""
    action = next((action for action in topic.planned if action.device is device), None)
    return left_by(action, topic.context.survey.home.fahrenheit) if action else device
