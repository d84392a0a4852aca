"""Find what a condition waits for: "when the washer finishes", "if it's above 25 outside"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..capabilities.domains import SERVICES
from ..entities import Device
from ..frames import CONDITIONS, Act, Frame, Mark, Preceding, Trigger, Word
from ..home.rooms import find_mention
from ..locale import GRAMMAR, NOUNS, PATTERNS, RULES
from ..planner import MOST_NAMED
from ..spelling import keys
from ..text import phrase, words, written_words
from ..understand.cues import has
from ..understand.nouns import LISTS
from ..understand.numbers import numbers, tokens
from ..understand.reader import read
from ..understand.state_tests import read_state_test
from ..understand.times import read_length
from ..understand.values import units_named
from ..units import converted
from .context import Context
from .focus import names_a_target
from .query_topics import Topic, topics
from .sensed import rooms_in, sensed

_SURE = 0.8
_MOST_WATCHED = 20
_NEARLY = 1e-6  # "reaches 80" is "above" just under that
_SENSING = ("motion", "occupancy", "presence", "smoke", "gas", "moisture", "sound", "safety")


@dataclass(frozen=True)
class Found:
    """A trigger, and the devices that it watches."""

    trigger: Trigger
    devices: Sequence[Device]

    @property
    def holds(self) -> bool | None:
        """Return whether it is so now, or None if a device does not say."""
        each = [_holds(self.trigger, device) for device in self.devices]
        if None in each:
            return None
        return all(each) if self.trigger.needs_all else any(each)


def find_trigger(text: str, command: Frame, context: Context) -> Found | None:
    """Return what the words of a condition watch, or None unless all of them are made out."""
    is_whole = phrase(text) in map(phrase, command.texts(Mark.TIME))  # else only its gloss is known
    model, said = (context.model, command.quote(text)) if is_whole else (context.model.namer, text)
    [clause, *more] = read(model, said, {Preceding.COMMAND})
    times = clause.texts(Mark.TIME)
    length = read_length(" ".join(w for w in " ".join(times).split() if w not in RULES["longer"]))
    is_compound = more or has([w.text for w in clause.words if w.mark is Mark.NONE], "and")
    if is_compound or (times and not length) or clause.chance(CONDITIONS) < _SURE:
        return None
    figures = numbers(tokens(" ".join(clause.texts(Mark.VALUE))))
    if clause.act in (Act.ARRIVES, Act.LEAVES):
        # To come into a room is not to come home.
        is_indoors = find_mention(clause.text, context.survey.rooms) or rooms_in(clause, context)
        is_clear = clause.chances[clause.act] > _SURE and not is_indoors
        found = _sensed(clause, context) or (_presence(clause, context) if is_clear else None)
    elif figures:
        other, side = sorted((Act.ABOVE, Act.BELOW), key=clause.chances.__getitem__)
        act = side if clause.chances[side] > 1 - _SURE else Act.BECOMES
        is_clear = len(figures) == 1 and clause.chances[other] < 1 - _SURE
        sided = replace(clause, chances={act: 1.0})
        found = _level(sided, figures[0], command, context) if is_clear else None
    else:
        found = (
            _whereabouts(clause, context)
            or _state(clause, command, context)
            or _sensed(clause, context)
        )
    if found is None or len(found.devices) > _MOST_WATCHED:
        return None
    lasting = length.total_seconds() if length else 0
    return replace(found, trigger=replace(found.trigger, lasting=lasting))


def _watching(wording: str, devices: Sequence[Device]) -> Trigger:
    entities = tuple(device.registry_id or device.entity_id for device in devices)
    return Trigger(wording, entities, tuple(device.name for device in devices))


def _sensed(clause: Frame, context: Context) -> Found | None:
    if (own := sensed(clause, context)) is None:
        return None
    if not own.states:
        return Found(_watching("fires", own.devices), own.devices)
    needs_all = own.states == ("off",) and len(own.devices) > 1
    wording = "stops" if own.is_negated else "all_become" if needs_all else "becomes"
    trigger = replace(_watching(wording, own.devices), states=own.states, needs_all=needs_all)
    term = _term(own.devices[0], own.states[0])
    return Found(replace(trigger, term=term, is_negated=own.is_negated), own.devices)


def _term(device: Device, state: str) -> tuple[str, str]:
    if device.domain == "binary_sensor":
        return f"binary_{state}", device.device_class or "other"
    return "states", state


def _whereabouts(clause: Frame, context: Context) -> Found | None:
    """Return "nobody is home" and "Ann is still out" as a coming or a going."""
    *said, last = words(clause.text)
    if last in RULES["sensed"]["vacant"][:1] and not set(said).isdisjoint(RULES["house"]):
        is_empty = set(said).isdisjoint(RULES["negating"])
        return _presence(replace(clause, chances={Act.LEAVES: 1}), context) if is_empty else None
    if last not in (*RULES["at_home"], *RULES["away"]):
        return None
    is_away = (last in RULES["away"]) == set(said).isdisjoint(RULES["negating"])
    return _presence(replace(clause, chances={Act.LEAVES if is_away else Act.ARRIVES: 1}), context)


def _presence(clause: Frame, context: Context) -> Found | None:
    said = {word.removesuffix("'s") for word in words(clause.text)}
    said |= {word.removesuffix(PATTERNS["plural"]) for word in said}  # with no apostrophe
    everyone = context.catalogue.of_domain("person")
    named = [person for person in everyone if any(words(n)[0] in said for n in person.names)]
    is_all = not named and not said.isdisjoint(RULES["everyone"])
    if not named and not is_all and said.isdisjoint(RULES["anyone"]):
        is_me = not said.isdisjoint(RULES["me"])
        own = [p for p in everyone if p.user_id and p.user_id == context.moment.person]
        named = (own or everyone[: len(everyone) == 1]) if is_me else []
        if not named:
            return None
    if not (people := named or everyone):
        return None
    leaves = clause.act is Act.LEAVES
    wording = f"all_{clause.act}" if is_all else str(clause.act)
    trigger = replace(_watching(wording, people), states=("home",), is_negated=leaves)
    return Found(replace(trigger, needs_all=is_all), people)


def _level(clause: Frame, level: float, command: Frame, context: Context) -> Found | None:
    topic = _topic(clause, Act.ASK, context) if names_a_target(clause) else None
    if topic is None or not (topic.reference.things or topic.reference.aspect):
        topic = _unnamed_level(clause, command, context)
    if topic is None or len({device.area for device in topic.devices}) != 1:
        return None
    [device, *others] = topic.devices  # of a room's thermometers, the first is named in the reply
    if others and (topic.reference.things or device.area is None):
        return None
    attribute = _attribute(device, topic)
    if attribute is None and device.domain not in ("sensor", "number", "input_number"):
        return None
    unit = "%" if attribute and "humidity" in attribute else device.unit or "°" * bool(attribute)
    if (named := units_named(" ".join(clause.texts(Mark.VALUE)))) and unit not in named:
        if (own := converted(level, named[0], (unit,))).unit != unit:
            return None
        level = own.number
    trigger = replace(_watching(str(clause.act), [device]), unit=unit, attribute=attribute)
    if clause.act is Act.BECOMES or not set(words(clause.text)).isdisjoint(RULES["reaching"]):
        # With no direction, it comes from the side that it is on now.
        is_under = (_level_of(trigger, device) or 0) < level
        rises = is_under if clause.act is Act.BECOMES else clause.act is Act.ABOVE
        edge = level - _NEARLY if rises else level + _NEARLY
        return Found(_past(replace(trigger, wording="reaches"), edge, rises), [device])
    return Found(_past(trigger, level, clause.act is Act.ABOVE), [device])


def _unnamed_level(clause: Frame, command: Frame, context: Context) -> Topic | None:
    """Return what "it" is: the charge of what the command is for, else a temperature."""
    is_charging = not set(words(command.text)).isdisjoint(RULES["charging"])
    is_share = has(words(clause.text), "percent") or "%" in clause.text
    if not (is_share or (is_charging and not units_named(clause.text))):
        return _topic(clause, Act.TEMPERATURE, context)
    named = [t for t in command.texts(Mark.TARGET) if t.casefold() not in LISTS["pronouns"]]
    battery = _with_target(clause, [*named, NOUNS["aspects"]["battery"][0]])
    return _topic(battery, Act.ASK, context)


def _past(trigger: Trigger, level: float, rises: bool) -> Trigger:
    return replace(trigger, above=level) if rises else replace(trigger, below=level)


def _attribute(device: Device, topic: Topic) -> str | None:
    if device.domain not in ("climate", "weather", "humidifier"):
        return None
    is_damp = topic.aspect == "humidity" or device.domain == "humidifier"
    reading = "humidity" if is_damp else "temperature"
    return reading if device.domain == "weather" else f"current_{reading}"


def _state(clause: Frame, command: Frame, context: Context) -> Found | None:
    doers = RULES["doers"]  # "if I left the iron on" is about the iron
    clause = replace(clause, words=tuple(w for w in clause.words if w.text not in doers))
    said = [word.text for word in clause.words if word.mark is not Mark.TARGET]
    value = [RULES["events"].get(word, word) for word in words(" ".join(clause.texts(Mark.VALUE)))]
    is_negated = not set(said).isdisjoint(RULES["negating"])
    if not names_a_target(clause):  # "turn off the lamp if it's on"
        clause = _with_target(clause, command.texts(Mark.TARGET))
    plain = tuple(
        replace(w, written=f"{RULES['events'].get(w.text, w.text)} ") for w in clause.words
    )
    stated = tuple(
        replace(w, text=w.written.strip()) if w.mark is Mark.VALUE else own
        for w, own in zip(plain, clause.words, strict=True)
    )
    topic = _topic(replace(clause, words=stated), Act.ASK, context)
    if topic is None or not (topic.reference.things or topic.aspect):
        return None
    if topic.is_about_progress and not set(value).isdisjoint(RULES["finishing"]):
        return None if is_negated else _finishing(topic.devices)
    if topic.devices[0].domain == "switch" and not set(value).isdisjoint(RULES["finishing"]):
        return None  # a plug stays on
    is_many = topic.reference.is_plural or topic.reference.has("every")
    if len(devices := topic.devices) > (_MOST_WATCHED if is_many else MOST_NAMED):
        return None
    first = devices[0]
    is_sensing = first.domain == "binary_sensor" and first.device_class in _SENSING
    if is_sensing and (not value or set(value) & set(RULES["sensing"])):  # such a sensor "goes off"
        value = RULES["sensing"][:1]
    test = read_state_test(" ".join(GRAMMAR["not"][:is_negated] + value))
    known = SERVICES["states"].get(first.domain, "").split()
    states = [s for s in known if test and test.holds(replace(first, state=s))]
    if not states or states == known or any(device.domain != first.domain for device in devices):
        return None
    term = _term(first, states[0])
    needs_all = len(devices) > 1 and any(word.text in RULES["all"] for word in clause.words)
    trigger = _watching("all_become" if needs_all else "becomes", devices)
    return Found(replace(trigger, states=tuple(states), term=term, needs_all=needs_all), devices)


def _finishing(devices: Sequence[Device]) -> Found | None:
    """Watch whichever sensor best shows that an appliance is done. Its plug does not."""
    done = tuple(form for word in RULES["finished"] for form in (word, word.title()))
    doors = set(keys(" ".join(RULES["no_progress"])))
    sensors = [d for d in devices if doors.isdisjoint(keys(d.gloss))]
    for device in sensors:
        if device.device_class == "running" or device.domain == "vacuum":
            states = ("off",) if device.domain == "binary_sensor" else ("returning", "docked")
            return Found(replace(_watching("finishes", [device]), states=states), [device])
    for device in sensors:
        if (
            device.domain == "sensor"
            and device.number is None
            and device.device_class in (None, "enum")
        ):
            return Found(replace(_watching("finishes", [device]), states=done), [device])
    timed = [device for device in sensors if device.device_class == "duration"][:1]
    return Found(replace(_watching("finishes", timed), below=_NEARLY), timed) if timed else None


def _topic(clause: Frame, act: Act, context: Context) -> Topic | None:
    """Return the one thing that a condition is about, as if it were a question."""
    words = tuple(word for word in clause.words if word.mark is not Mark.TIME)
    found = [
        t for t in topics(Frame(words, {act: 1.0}), context) if not t.reference.is_bare or t.aspect
    ]
    return found[0] if len(found) == 1 and found[0].devices and not found[0].doubtful else None


def _with_target(clause: Frame, texts: Sequence[str]) -> Frame:
    kept = (word for word in clause.words if word.mark is not Mark.TARGET)
    own = (Word(*pair, Mark.TARGET) for pair in written_words(" ".join(texts) + " "))
    return replace(clause, words=(*own, *kept))


def _level_of(trigger: Trigger, device: Device) -> float | None:
    if trigger.attribute is None:
        return device.number
    return (
        device.current_humidity if "humidity" in trigger.attribute else device.current_temperature
    )


def _holds(trigger: Trigger, device: Device) -> bool | None:
    if trigger.is_event:
        return False
    if device.state in ("unknown", "unavailable"):
        return None
    if trigger.states:
        return (device.state in trigger.states) != trigger.is_negated
    if (level := _level_of(trigger, device)) is None:
        return None
    return level > trigger.above if trigger.above is not None else level < (trigger.below or 0)
