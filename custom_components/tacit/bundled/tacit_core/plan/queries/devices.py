"""Answer questions about devices and sensors: what, whether, which and how many."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ...capabilities.description import (
    full_state,
    is_are,
    plain_state,
    room_temperature,
    set_point,
    unavailable,
)
from ...entities import Device
from ...frames import Act, Clause, Mark
from ...locale import REPLIES
from ...planner import MOST_NAMED
from ...render.speech import clock_time, sentence, some_of, spoken_day
from ...resolve.context import Circumstances
from ...resolve.query_topics import Topic, topics
from ...understand.state_tests import Asked, level_of

_MOST_LISTED = 6
_DAYS_REMEMBERED = 6  # beyond this, the name of a weekday is ambiguous
_ALL = frozenset({"all", "every", "everything", "both", "each"})

Finding = tuple[str, Sequence[Device]]  # an answer, and the devices that it is about


def about_devices(clause: Clause, around: Circumstances, things: str = "") -> Finding:
    """Answer for each target of a question."""
    findings = [_answer(topic, around) for topic in topics(clause, around, things)]
    return " ".join(text for text, _ in findings), [d for _, found in findings for d in found]


def _answer(topic: Topic, around: Circumstances) -> Finding:
    devices, act, reference = topic.devices, topic.clause.act, topic.reference
    not_found = REPLIES["not_found"].format(words=reference.text)
    if not devices:
        vague = "no_sensor" if reference.places or topic.aspect else "which_device"
        return not_found if reference.things else REPLIES[vague], ()
    if topic.doubtful:  # a near name may have been misheard, but another reading is no answer
        is_reading = topic.aspect or any(device.domain == "sensor" for device in devices)
        return (
            (not_found, ())
            if is_reading
            else (f"{not_found} {describe(devices, topic, around)}", devices)
        )
    if topic.is_about_another_time:
        now = describe(devices, topic, around)
        return f"{REPLIES['only_present']} Right now, {now[0].lower()}{now[1:]}", devices
    if topic.is_about_progress and not all(
        d.domain in ("vacuum", "lawn_mower", "binary_sensor") for d in devices
    ):
        is_plug = all(device.domain == "switch" and device.active for device in devices)
        return f"{REPLIES['cannot_tell']} " * is_plug + describe(devices, topic, around), devices
    if act is Act.HISTORY:
        return " ".join(_since(device, around) for device in devices[:MOST_NAMED]), devices
    if act is Act.PLAYING and not any(device.state == "playing" for device in devices):
        return "Nothing is playing.", devices
    levels = {d: level for d in devices if (level := level_of(d)) is not None}
    if topic.extreme and levels:
        best = max(levels, key=lambda device: topic.extreme * levels[device])
        return describe([best], topic, around), [best]
    if topic.asked and any(map(topic.asked.suits, devices)):
        return _tested(topic, topic.asked, around)
    if act in (Act.WHICH, Act.COUNT) and not topic.clause.spans(Mark.VALUE):
        return f"There {_are(devices)} {len(devices)}: {_listed(devices, around)}.", devices
    return describe(devices, topic, around), devices


def _tested(topic: Topic, asked: Asked, around: Circumstances) -> Finding:
    """Say whether, or which, devices are in the state asked about."""
    devices, voice, yes_or_no = topic.devices, around.voice, topic.clause.act is Act.ASK
    if silent := [d for d in devices if d.available and not asked.is_shown(d)]:
        known = tuple(device for device in devices if device not in silent)
        if not known:
            return f"{REPLIES['cannot_tell']} {describe(devices, topic, around)}", devices
        text, about = _tested(replace(topic, devices=known), asked, around)
        text = text.removeprefix("Yes. ").removeprefix("No. ")
        return f"{text} I can't tell for {voice.several(silent)}.", about
    meeting = [device for device in devices if asked.holds(device)]
    others = [device for device in devices if device not in meeting]
    dead = [device for device in others if not device.available]
    if yes_or_no and len(devices) == 1:
        verdict = "" if dead else "Yes. " if meeting else "No. "
        return verdict + describe(devices, topic, around), devices
    aside = f" {unavailable(dead, voice)}" if dead else ""
    if not meeting:
        return f"{'No. ' * yes_or_no}None of them is {asked.words}.{aside}", devices
    some = f"{len(meeting)} {_are(meeting)} {asked.words}: {_listed(meeting, around)}.{aside}"
    if not yes_or_no:
        return some, meeting
    if not others:
        return "Yes. " + sentence(f"{is_are(meeting, voice)} {asked.words}"), meeting
    # "Are the lights on?" is true if any is, and "are the doors locked?" only if all are.
    any_will_do = topic.reference.has("every") or asked.holds(replace(devices[0], state="on"))
    if any_will_do and _ALL.isdisjoint(word.text for word in topic.clause.words):
        return f"Yes. {some}", meeting
    return f"No. {describe(others, topic, around)}", others


def describe(devices: Sequence[Device], topic: Topic, around: Circumstances) -> str:
    """Say how some devices are, with those that are alike together."""
    groups = defaultdict(list)
    for device in devices:
        brief = len(devices) > _MOST_LISTED and device.number is None
        groups[plain_state(device) if brief else _state(device, topic, around)].append(device)
    told = [sentence(f"{is_are(group, around.voice)} {state}") for state, group in groups.items()]
    return " ".join([*told[:_MOST_LISTED], *["There are more."] * (len(told) > _MOST_LISTED)])


def _state(device: Device, topic: Topic, around: Circumstances) -> str:
    fahrenheit, words = around.survey.home.fahrenheit, topic.clause.text
    if device.available and topic.aspect == "setpoint":
        if target := set_point(device, words, fahrenheit):
            return f"set to {target}, and {plain_state(device)}"
    elif topic.clause.act is Act.TEMPERATURE and (
        now := room_temperature(device, words, fahrenheit)
    ):
        return f"reading {now}"
    return full_state(device, topic.aspect, words, fahrenheit)


def _since(device: Device, around: Circumstances) -> str:
    now, state = around.moment.clock.now, f"{is_are([device], around.voice)} {plain_state(device)}"
    if device.changed is None or (now - device.changed).days >= _DAYS_REMEMBERED:
        return sentence(f"{state}, and I can't see its history")
    then = device.changed.astimezone(now.tzinfo)
    return sentence(
        f"{state}, since at least {clock_time(then)} {spoken_day(then.date(), now.date())}"
    )


def _listed(devices: Sequence[Device], around: Circumstances) -> str:
    return some_of([around.voice.device(device) for device in devices], _MOST_LISTED)


def _are(devices: Sequence[Device]) -> str:
    return "is" if len(devices) == 1 else "are"
