"""Find the devices and sensors that a question is about."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from ..capabilities.level import dial_of
from ..entities import Device
from ..frames import Act, Frame, Mark
from ..home.kinds import KINDS
from ..locale import GRAMMAR, NOUNS, STATES, TIMES
from ..planner import MOST_NAMED
from ..spelling import SLIGHT_KEYS, key, keys
from ..understand.cues import has
from ..understand.nouns import ASPECTS, ROOM_KEYS, THINGS
from ..understand.state_tests import StateTest, read_state_test
from .appliances import is_all_about_one, measuring, overview, sensors_of
from .catalogue import Entry
from .context import Context
from .references import Reference, read_reference
from .selection import Criteria, Fit, Selection, select
from .targets import targets

_STATELESS = ("scene", "script", "button", "input_button", "todo", "calendar")
_ASPECT_OF = {Act.TEMPERATURE: "temperature", Act.SETPOINT: "setpoint", Act.PLAYING: "playing"}
_OF_SENSORS = (Act.ASK, Act.HISTORY, Act.COUNT)
_SURVEYS = (Act.WHICH, Act.COUNT)
_TENSES = STATES["tenses"]
_APPLIANCES = frozenset(keys(" ".join(STATES["progress"]["appliances"])))
_GENERAL = frozenset(keys(" ".join(STATES["progress"]["general"])))
_SAME_APPLIANCE = STATES["progress"]["same"]
_SHORTEST_PREFIX = 4  # "solar" finds SolarEdge
_NOT = (*GRAMMAR["not"], *GRAMMAR["is_not"])


@dataclass(frozen=True)
class Topic:
    """One target of a question: its devices, what is asked of them, and any test to put them to."""

    clause: Frame
    reference: Reference
    aspect: str | None
    asked: StateTest | None
    devices: tuple[Device, ...] = ()
    doubtful: bool = False

    @property
    def extreme(self) -> int:
        """Return 1 or -1 if the question is for the highest or lowest, and otherwise 0."""
        return _superlative(self.clause)[1]

    @property
    def is_about_another_time(self) -> bool:
        """Return whether the present state is no answer, unless a sensor is named for that time."""
        clause, said = self.clause, set(keys(self.clause.text))
        times = {word for span in clause.spans(Mark.TIME) for word in span.words}
        is_timed = is_about_the_past(clause) or (
            bool(times) and times.isdisjoint(_TENSES["present"])
        )
        is_reading = clause.act is Act.HISTORY and any(d.number is not None for d in self.devices)
        named = {key for device in self.devices for key in keys(device.gloss)} & said
        return (is_timed or is_reading) and named.isdisjoint(GRAMMAR["periods"])

    @property
    def is_about_progress(self) -> bool:
        """Return whether the question is how far an appliance has got with its job."""
        said = {word.text for word in self.clause.words if word.mark is not Mark.TARGET}
        is_appliance = not _APPLIANCES.isdisjoint(self.reference.keys)
        return is_appliance and not said.isdisjoint(STATES["progress"]["asked"])


def is_about_the_past(clause: Frame) -> bool:
    """Return whether a question says that it is about an earlier time."""
    said = [word.text for word in clause.words]
    lasts = (after for word, after in pairwise(said) if word in GRAMMAR["last"])
    days = (*_TENSES["last"], *TIMES["words"]["weekdays"])
    return not set(said).isdisjoint(_TENSES["past"]) or any(word in days for word in lasts)


def topics(clause: Frame, context: Context, things: str = "") -> Iterator[Topic]:
    """Yield a topic for each target. `things` is what the last question was about."""
    catalogue = context.catalogue
    negated = clause.act in _SURVEYS and any(w.text in _NOT for w in clause.words)
    state = " ".join(GRAMMAR["not"][:negated] + list(clause.texts(Mark.VALUE)))
    asked = None if clause.act in _ASPECT_OF else read_state_test(state)
    asked = asked and asked.in_words_of(clause)
    if asked is None and clause.act is Act.WHICH and not clause.spans(Mark.TARGET):
        asked = read_state_test(STATES["asked"][0]["words"][0])
    loose = (ASPECTS.get((key(w.text),)) for w in clause.words if w.mark is not Mark.TARGET)
    hinted = _superlative(clause)[0] or next(filter(None, loose), None)
    found = targets(clause, Mark.TARGET, catalogue, things) or [[read_reference("", catalogue)]]
    for attempts in found:
        tried = [
            _found(
                Topic(clause, r, _ASPECT_OF.get(clause.act) or r.aspect or hinted, asked), context
            )
            for r in attempts
        ]
        topic = next((topic for topic in tried if topic.devices and not topic.doubtful), tried[-1])
        is_open = not found[1:] and clause.act in _OF_SENSORS and not _is_exact(topic)
        is_open &= is_all_about_one(topic.reference, catalogue)
        if is_open and (measured := measuring(clause.text, catalogue)):
            yield replace(topic, devices=tuple(measured), doubtful=False, aspect=None)
        elif topic.is_about_progress and (sensors := _progress_sensors(topic, context)):
            yield replace(topic, devices=sensors, doubtful=False, aspect=None)
        else:
            topic = _with_sensors(topic, context) if topic.reference.things else topic
            is_lost = is_open and clause.act is Act.ASK and (topic.doubtful or not topic.devices)
            own = overview(topic.reference.text, catalogue) if is_lost and not asked else []
            yield replace(topic, devices=tuple(own), doubtful=False, aspect=None) if own else topic


def _is_exact(topic: Topic) -> bool:
    """Return whether a question gives the whole name of what was found."""
    said = set(keys(topic.clause.text))
    return any(
        said.issuperset(keys(d.gloss)) and d.domain.endswith("sensor") for d in topic.devices
    )


def _progress_sensors(topic: Topic, context: Context) -> tuple[Device, ...]:
    """Return the sensors that say what an appliance is doing."""
    telling = set(keys(" ".join(STATES["progress"]["named"])))
    return tuple(
        entry.device
        for entry in sensors_for(topic.reference, context)
        if entry.device.device_class in ("running", "enum", "duration")
        or not telling.isdisjoint(entry.keys)
        or (entry.device.domain == "sensor" and entry.device.number is None)
    )


def sensors_for(reference: Reference, context: Context) -> list[Entry]:
    """Return the sensors whose names account for every word that says what is meant."""
    wanted = {reference.keys[at] for at in reference.things} - _GENERAL

    def has(entry: Entry, word: str) -> bool:
        is_long = len(word) >= _SHORTEST_PREFIX
        forms = (word, *_SAME_APPLIANCE.get(word, ()))
        return any(own in forms or (is_long and own.startswith(word)) for own in entry.keys)

    sensors = context.catalogue.at(context.catalogue.perhaps(["sensor", "binary_sensor"]))
    named = [entry for entry in sensors if wanted and all(has(entry, word) for word in wanted)]
    is_one = is_all_about_one(reference, context.catalogue)
    return named or (sensors_of(reference.text, context.catalogue) if is_one else [])


def _with_sensors(topic: Topic, context: Context) -> Topic:
    """Turn to a sensor that answers better than the device named: its battery, say."""
    fit, said = partial(_fit, topic), set(keys(topic.clause.text))
    best = max(map(fit, topic.devices), default=Fit.CANNOT) if not topic.doubtful else Fit.CANNOT
    if best is Fit.SUITS:
        return topic
    names = {(device.area, frozenset(keys(device.gloss))) for device in topic.devices}
    beside = [
        entry.device
        for entry in context.catalogue.entries
        if entry.device.domain.endswith("sensor")
        and any(area == entry.device.area and name <= entry.keys for area, name in names)
    ]
    for sensors in (beside, [entry.device for entry in sensors_for(topic.reference, context)]):
        better = [s for s in sensors if fit(s) > max(best, Fit.GUESS)]
        fewest = min((len(set(keys(s.gloss)) - said) for s in better), default=0)
        better = [s for s in better if len(set(keys(s.gloss)) - said) == fewest]
        if 0 < len(better) <= (1 if sensors is beside else MOST_NAMED):
            return replace(topic, devices=tuple(better), doubtful=False)
    return topic


def sensors_mentioned(clause: Frame, context: Context) -> list[Device]:
    """Return the sensors whose names share the most telling words with a clause."""
    said = set(keys(clause.text)) - SLIGHT_KEYS - ROOM_KEYS - {k for name in ASPECTS for k in name}
    said -= set(_TENSES["present"])
    sensors = [entry for entry in context.catalogue.entries if entry.device.domain == "sensor"]
    most = max((len(entry.keys & said) for entry in sensors), default=0)
    return [entry.device for entry in sensors if most and len(entry.keys & said) == most]


def _superlative(clause: Frame) -> tuple[str, int]:
    table = STATES["superlatives"]
    aspect, sign = next((table[w.text] for w in clause.words if w.text in table), ("", 0))
    return aspect, sign


def _found(topic: Topic, context: Context) -> Topic:
    """Return a topic with the devices that suit it best."""
    fit = partial(_fit, topic)
    selection = _selection(topic, Criteria(fit, context.speaker), context)
    best = max(map(fit, selection.devices), default=Fit.CANNOT)
    if best is Fit.CANNOT and not topic.reference.things:
        return topic
    devices = tuple(device for device in selection.devices if fit(device) is best)
    if (
        topic.clause.act is Act.ASK
        and topic.asked
        and not (topic.reference.things or topic.reference.has("anything"))
    ):
        # "Is the garage open?" is about its door, and not a valve that happens to be in there.
        ways_in = tuple(d for d in devices if context.survey.kind(d) in KINDS["groups"]["ways_in"])
        devices = ways_in if ways_in and "light" not in topic.asked.fits else devices
    if not topic.reference.things:  # an area names the sensor that speaks for it
        chosen = {device.area for device in devices if device.area_sensor}
        devices = tuple(d for d in devices if d.area_sensor or d.area not in chosen)
    # Many locks and openers come with a sensor of the same name.
    twins = {(d.name, d.area) for d in devices if d.domain != "binary_sensor"}
    devices = tuple(
        d for d in devices if d.domain != "binary_sensor" or (d.name, d.area) not in twins
    )
    return replace(topic, devices=devices, doubtful=selection.doubtful)


def _selection(topic: Topic, criteria: Criteria, context: Context) -> Selection:
    reference, act, subject = topic.reference, topic.clause.act, context.dialogue.subject
    if topic.extreme and not reference.things:  # "which bedroom is warmest" compares them all
        reference = read_reference(
            reference.place_words.replace(GRAMMAR["room"][0], GRAMMAR["rooms"][0]),
            context.catalogue,
        )
    unnamed = reference.is_bare and not topic.aspect
    if (
        subject
        and act not in _SURVEYS
        and (unnamed or (reference.is_bare and reference.has("pronouns")))
    ):
        known = tuple(
            d for d in context.exposed(subject.entity_ids) if criteria.fit(d) > Fit.CANNOT
        )
        if known and not has(reference.words, "what"):
            return Selection((known,))
    if unnamed and (topic.asked is None or reference.has("pronouns")):
        return Selection()
    every = act in _SURVEYS or unnamed or (reference.is_plural and context.speaker is None)
    return select(reference, context.catalogue, replace(criteria, every=every))


def _fit(topic: Topic, device: Device) -> Fit:
    """Rank a sensor of the aspect first, then a device that has it, then any that is named."""
    aspect, named = topic.aspect, bool(topic.reference.things)
    otherwise = Fit.GUESS if named else Fit.CANNOT
    if device.domain in _STATELESS:
        return Fit.CANNOT
    if aspect is None:
        return Fit.SUITS if topic.asked is None or topic.asked.suits(device) else otherwise
    if aspect == "setpoint":
        return Fit.SUITS if (device.temperature, device.low) != (None, None) else otherwise
    if aspect == "playing":
        playing = Fit.SUITS if device.state == "playing" else Fit.ALREADY
        return playing if device.domain == "media_player" else Fit.CANNOT
    if _measures(device, aspect):
        # The freezer's thermometer says nothing of the kitchen.
        unsaid = set(keys(device.gloss)).difference(topic.reference.keys)
        appliance = aspect == "temperature" and not THINGS.isdisjoint(unsaid)
        return Fit.SUITS if named or not appliance else Fit.CANNOT
    return Fit.ALREADY if _has(device, aspect) and device.domain != "weather" else otherwise


def _measures(device: Device, aspect: str) -> bool:
    if device.domain not in ("sensor", "binary_sensor"):
        return False
    if device.device_class:
        return device.device_class in NOUNS["sensors"].get(aspect, ())
    words = {k for word in NOUNS["aspects"][aspect] for k in keys(word)}
    return any(not words.isdisjoint(keys(name)) for name in device.names)


def _has(device: Device, aspect: str) -> bool:
    readings = {"temperature": device.current_temperature, "humidity": device.current_humidity}
    return (
        readings.get(aspect) is not None
        or dial_of(device, aspect) is not None
        or (aspect == "tone" and device.domain == "light")
        or (aspect == "power" and device.device_class == "battery")
        or (aspect == "mode" and bool(device.choices))
    )
