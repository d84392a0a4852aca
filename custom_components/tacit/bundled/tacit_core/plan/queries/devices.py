"""Answer questions about devices and sensors: what, whether, which and how many."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ...capabilities.contract import Query
from ...capabilities.description import full_state, plain_state
from ...capabilities.robot import ROBOTS
from ...capabilities.temperature import room_temperature, set_point
from ...entities import Device
from ...frames import Act, Frame, Mark
from ...locale import GRAMMAR
from ...messages import Message, Quantity, Term, say
from ...planner import MOST_NAMED
from ...resolve.context import Context
from ...resolve.query_topics import Topic, topics
from ...understand.state_tests import StateTest, level_of
from ...understand.values import units_named

_MOST_LISTED = 6
_ALL = frozenset(GRAMMAR["universal"])

Finding = tuple[Sequence[Message], Sequence[Device]]  # an answer, and the devices that it is about


def about_devices(clause: Frame, context: Context, things: str = "") -> Finding:
    """Answer for each target of a question."""
    findings = [_answer(topic, context) for topic in topics(clause, context, things)]
    return [m for messages, _ in findings for m in messages], [
        d for _, found in findings for d in found
    ]


def _answer(topic: Topic, context: Context) -> Finding:
    devices, act, reference = topic.devices, topic.clause.act, topic.reference
    not_found = say("not_found", words=reference.said)
    if not devices:
        vague = "no_sensor" if reference.places or topic.aspect else "which_device"
        return [not_found if reference.things else say(vague)], ()
    states = describe(devices, topic, context)
    if topic.doubtful:  # a near name may have been misheard, but another reading is no answer
        is_reading = topic.aspect or any(device.domain == "sensor" for device in devices)
        return ([not_found], ()) if is_reading else ([not_found, *states], devices)
    if topic.is_about_another_time:
        return [say("only_present"), say("right_now", state=states[0]), *states[1:]], devices
    if topic.is_about_progress and not all(d.domain in (*ROBOTS, "binary_sensor") for d in devices):
        is_plug = all(device.domain == "switch" and device.active for device in devices)
        return [say("cannot_tell"), *states] if is_plug else states, devices
    if act is Act.HISTORY:
        return list(map(_since, devices[:MOST_NAMED])), devices
    if act is Act.PLAYING and not any(device.state == "playing" for device in devices):
        return [say("nothing_playing")], devices
    levels = {d: level for d in devices if (level := level_of(d)) is not None}
    if topic.extreme and levels:
        best = max(levels, key=lambda device: topic.extreme * levels[device])
        return describe([best], topic, context), [best]
    if topic.asked and any(map(topic.asked.suits, devices)):
        return _tested(topic, topic.asked, context)
    if act in (Act.WHICH, Act.COUNT) and not topic.clause.spans(Mark.VALUE):
        return [say("there_are", count=len(devices), devices=devices)], devices
    return states, devices


def _tested(topic: Topic, asked: StateTest, context: Context) -> Finding:
    """Say whether, or which, devices are in the state asked about."""
    devices, yes_or_no, yes, no = topic.devices, topic.clause.act is Act.ASK, say("yes"), say("no")
    if silent := [d for d in devices if d.available and not asked.is_shown(d)]:
        known = tuple(device for device in devices if device not in silent)
        if not known:
            return [say("cannot_tell"), *describe(devices, topic, context)], devices
        messages, about = _tested(replace(topic, devices=known), asked, context)
        sure = (message for message in messages if message not in (yes, no))
        return [*sure, say("cannot_tell_for", devices=silent)], about
    meeting = [device for device in devices if asked.holds(device)]
    others = [device for device in devices if device not in meeting]
    dead = [device for device in others if not device.available]
    if yes_or_no and len(devices) == 1:
        verdict = [] if dead else [yes if meeting else no]
        return verdict + describe(devices, topic, context), devices
    aside = [say("unavailable", devices=dead)] if dead else []
    if not meeting:
        return [*([no] if yes_or_no else []), say("none_such", state=asked.state), *aside], devices
    some = [say("some_are", count=len(meeting), state=asked.state, devices=meeting), *aside]
    if not yes_or_no:
        return some, meeting
    if not others:
        return [yes, say("state_is", devices=meeting, state=asked.state)], meeting
    # "Are the lights on?" is true if any is, and "are the doors locked?" only if all are.
    any_will_do = topic.reference.has("every") or asked.holds(replace(devices[0], state="on"))
    if any_will_do and _ALL.isdisjoint(word.text for word in topic.clause.words):
        return [yes, *some], meeting
    return [no, *describe(others, topic, context)], others


def describe(devices: Sequence[Device], topic: Topic, context: Context) -> list[Message]:
    """Say how some devices are, with those that are alike together."""
    query = Query(topic.aspect, units_named(topic.clause.text), context.survey.home.fahrenheit)
    groups = defaultdict(list)
    for device in devices:
        is_brief = len(devices) > _MOST_LISTED and device.number is None
        groups[plain_state(device) if is_brief else _state(device, topic, query)].append(device)
    told = [say("state_is", devices=own, state=state) for state, own in groups.items()]
    return [*told[:_MOST_LISTED], say("there_are_more")] if told[_MOST_LISTED:] else told


def _state(device: Device, topic: Topic, query: Query) -> Message | Term | Quantity:
    if device.available and topic.aspect == "setpoint":
        if target := set_point(device, query):
            return say("state_set_point", value=target, state=plain_state(device))
    elif topic.clause.act is Act.TEMPERATURE and (now := room_temperature(device, query)):
        return say("state_reading", value=now)
    return full_state(device, query)


def _since(device: Device) -> Message:
    key = "state_since" if device.changed else "state_no_history"
    return say(key, devices=[device], state=plain_state(device), time=device.changed)
