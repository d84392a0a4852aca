"""Seeded homes of any size, whose names are all different and whose rooms are seldom alike."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from random import Random

from tacit_core.entities import Ability, Area, Device, Home
from tacit_harness.homefile import EXAMPLE, read_home

WORDS = tomllib.loads((Path(__file__).parent / "words.toml").read_text(encoding="utf-8"))
MOST_ENTITIES = 10_000

_SENSORS = (
    ("Temperature", "temperature", "°C"),
    ("Humidity", "humidity", "%"),
    ("Daylight", "illuminance", "lx"),
    ("Power", "power", "W"),
)
_RANGES = {"temperature": (16, 27), "humidity": (35, 75), "illuminance": (0, 800)}
_SWITCHED = ("light", "switch", "fan", "humidifier", "binary_sensor")
_KEPT = 0.8  # of the example room's devices


def build_home(size: int, rng: Random) -> Home:
    """Return the example home, with wings until it has a number of entities."""
    example = read_home(EXAMPLE)
    devices = tuple(islice(_devices(example, rng), size))
    own = {area.name: area for area in example.areas}
    names = dict.fromkeys(device.area for device in devices if device.area)
    return Home(devices, tuple(own.get(name, Area(name)) for name in names))


def varied(device: Device, rng: Random) -> Device:
    """Return a device in a state drawn at random."""
    if device.domain in _SWITCHED:
        state, level = "on" if rng.random() < 0.3 else "off", rng.randint(1, 10) * 10
        return replace(device, state=state, brightness=level, percentage=level)
    if device.domain == "cover":
        position = rng.choice((0, 50, 100))
        return replace(device, state="open" if position else "closed", position=position)
    if device.domain == "media_player":
        state = rng.choice(("off", "off", "paused", "playing"))
        return replace(device, state=state, volume=rng.randint(10, 70))
    if device.domain == "sensor":
        ends = _RANGES.get(device.device_class or "", (0, 2000))
        return replace(device, state=f"{rng.uniform(*ends):.1f}")
    return device


def _devices(example: Home, rng: Random) -> Iterator[Device]:
    yield from example.devices
    wings = [" ".join(words) for words in product(WORDS["sides"], WORDS["trees"])]
    rng.shuffle(wings)
    for wing, area in product(wings, example.areas):
        for device in _furniture(example, area, rng):
            name = f"{wing} {device.name}"
            entity_id = f"{device.domain}.{name.lower().replace(' ', '_')}"
            moved = replace(device, entity_id=entity_id, name=name, area=f"{wing} {area.name}")
            yield varied(moved, rng)


def _furniture(example: Home, area: Area, rng: Random) -> Iterator[Device]:
    """Yield most of an example room's devices, and some downlights and sensors."""
    for device in example.devices:
        copied = device.area == area.name and device.domain not in ("scene", "sensor", "todo")
        if copied and rng.random() < _KEPT:
            yield replace(device, aliases=())
    can = frozenset([Ability.BRIGHTNESS, *[Ability.COLOR_TEMP] * rng.randint(0, 1)])
    for number in range(1, rng.randint(1, 5) + 1):
        yield Device("light.", f"{area.name} Downlight {number}", "off", can=can)
    for word, device_class, unit in rng.sample(_SENSORS, rng.randint(2, 4)):
        yield Device("sensor.", f"{area.name} {word}", "0", device_class=device_class, unit=unit)
