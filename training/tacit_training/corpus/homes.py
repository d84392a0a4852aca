"""Generate furnished homes, each in some state at some time of day."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tacit_core.capabilities.registry import possible_actions
from tacit_core.entities import Area, Daypart, Device, Home
from tacit_core.home.kinds import KINDS, occasion_of
from tacit_core.home.naming import Identity, Naming
from tacit_core.home.survey import Survey

from .situations import Situation
from .states import Moment, random_device, random_sensors
from .texts import ROOM, Corpus

_DOMAINS = {
    kind: [domain for domain, kinds in KINDS["domains"].items() if kind in kinds]
    for kinds in KINDS["domains"].values()
    for kind in kinds
}
_USUALLY_PLUGGED = {
    "heater",
    "fireplace",
    "towel_warmer",
    "kettle",
    "fridge",
    "oven",
    "white_noise",
}
_STATES = 60  # enough random ones to meet the rarest, a muted player
_ALIASED = 0.04  # the share of devices that only an alias describes
_UNUSUAL, _RUNNING = (0, 2, 4, 8, 14), 0.25  # how many such plugs a home has, and the share on
_OFTEN_TWO = {"bedroom", "bathroom", "kids", "hall", "garden"}


@dataclass(frozen=True, eq=False)
class GeneratedHome:
    """A home, a survey made with its true kinds, what each routine is for, and its types."""

    home: Home
    truth: Survey
    purposes: Mapping[str, Situation]
    types: Mapping[str, str]  # of the plugs that only their names describe


def generate_home(corpus: Corpus, rng: random.Random) -> GeneratedHome:
    """Return a random home whose names come from one split of the corpus."""
    moment = Moment(rng, rng.choice(list(Daypart)), rng.random() < 0.3, rng.uniform(0.15, 0.8))
    rooms = dict(_rooms(corpus, rng))
    devices: list[Device] = []
    identities = {}
    for area, kind in _furniture(corpus, rooms, rng):
        name = rng.choice(corpus.device_names[kind]).replace(ROOM, area or "Home")
        entity_id = f"{_domain(kind, rng)}.device_{len(devices)}"
        device = Device(entity_id, name, "off", area)
        if rng.random() < _ALIASED:
            factory_name = rng.choice(corpus.furnishing["factory_names"])
            device = replace(device, name=factory_name, aliases=(name,))
        devices.append(random_device(device, kind, moment))
        identities[entity_id] = Identity(kind, name, frozenset({kind}))
    types = {}
    unusual = [name for name, own in corpus.device_types.items() if own.is_unusual]
    for device_type in rng.sample(unusual, min(len(unusual), rng.choice(_UNUSUAL))):
        own = corpus.device_types[device_type]
        name, entity_id = rng.choice(own.names), f"switch.device_{len(devices)}"
        state = "on" if rng.random() < _RUNNING else "off"
        devices.append(Device(entity_id, name, state, rng.choice([None, *rooms])))
        identities[entity_id] = Identity(own.kind, name, frozenset({own.kind}))
        types[entity_id] = device_type
    devices += [sensor for area in rooms for sensor in random_sensors(area, moment)]
    purposes = {}
    for routine, situation in list(_routines(corpus, rooms, devices, rng)):
        devices.append(routine)
        kind = routine.domain
        identities[routine.entity_id] = Identity(kind, routine.name, frozenset({kind}))
        if situation:
            purposes[routine.entity_id] = situation
    home = Home(tuple(devices), tuple(map(Area, rooms)), moment.fahrenheit)
    truth = Survey(home, Naming(identities, rooms), moment.daypart)
    return GeneratedHome(home, truth, purposes, types)


def settings_of(kind: str) -> set[str]:
    """Return every setting that a generated device of a kind can be offered."""
    moment = Moment(random.Random(0), Daypart.DAY, fahrenheit=False, busy=0.5)
    blanks = [Device(f"{domain}.device", kind, "off") for domain in _DOMAINS[kind]] * _STATES
    devices = (random_device(blank, kind, moment) for blank in blanks)
    occasion = occasion_of(kind, moment.daypart, moment.fahrenheit)
    return {action.setting for device in devices for action in possible_actions(device, occasion)}


def _rooms(corpus: Corpus, rng: random.Random) -> Iterator[tuple[str, str]]:
    size = rng.uniform(0.4, 2.5)
    for kind, plan in corpus.furnishing["rooms"].items():
        if rng.random() < float(plan["chance"]) ** size:
            for _ in range(1 + (kind in _OFTEN_TWO and rng.random() < 0.2)):
                yield rng.choice(corpus.room_names[kind]), kind


def _furniture(
    corpus: Corpus, rooms: Mapping[str, str], rng: random.Random
) -> Iterator[tuple[str | None, str]]:
    sparseness = rng.uniform(0.6, 1.6)
    furnishing = corpus.furnishing
    tables = [
        (None, furnishing["unplaced"]),
        *((a, corpus.devices_in(k)) for a, k in rooms.items()),
    ]
    for place, chances in tables:
        for kind, chance in chances.items():
            if rng.random() < float(chance) ** sparseness:
                twice = kind in furnishing["pairs"] and rng.random() < 0.2
                yield from [(place, kind)] * (1 + twice)


def _domain(kind: str, rng: random.Random) -> str:
    domains = _DOMAINS[kind]
    if "switch" in domains and rng.random() < (0.8 if kind in _USUALLY_PLUGGED else 0.15):
        return "switch"
    return str(rng.choice([domain for domain in domains if domain != "switch"] or domains))


def _routines(
    corpus: Corpus, rooms: Mapping[str, str], devices: list[Device], rng: random.Random
) -> Iterator[tuple[Device, Situation | None]]:
    named = [situation for situation in corpus.situations if situation.routines]
    for number in range(rng.choice([0, 0, 2, 4, 8])):
        situation = rng.choice(named) if named and rng.random() < 0.8 else None
        name = rng.choice(situation.routines if situation else corpus.idle_routines)
        domain = rng.choice(["scene", "scene", "script"])
        routine = Device(f"{domain}.routine_{number}", name, "off")
        if domain == "scene" and rooms:
            suited = [a for a, kind in rooms.items() if situation and kind in situation.rooms]
            area = rng.choice(suited or list(rooms))
            members = [d.entity_id for d in devices if d.area == area and d.domain == "light"]
            placed = area if rng.random() < 0.4 else None
            routine = replace(routine, area=placed, members=tuple(members))
        yield routine, situation
