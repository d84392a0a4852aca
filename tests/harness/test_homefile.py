import json
from pathlib import Path

import pytest

from tacit_core.errors import TacitError
from tacit_harness.documents import MAX_BYTES
from tacit_harness.homefile import read_home

CLEAN = """\
version: 1
units: us
areas: {Den: Upstairs}
entities:
  light.lamp: {name: Lamp, area: Den, state: on, brightness: 40, can: [brightness]}
"""
AS_JSON = json.dumps(
    {
        "units": "us",
        "areas": {"Den": "Upstairs"},
        "entities": {
            "light.lamp": {"name": "Lamp", "area": "Den", "state": "on", "brightness": 40.0}
            | {"can": ["brightness"], "device_class": None}
        },
    },
    indent="\t",
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "home.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_home(path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        AS_JSON,
        CLEAN.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("version: 1", "version: 1.0").replace("40", "4.0E+01"),
        CLEAN.replace("areas: {Den:", "areas: {&den Den:").replace("area: Den", "area: *den"),
        "# My home\n---\n" + CLEAN,
        CLEAN.replace("state: on", "State: 'ON'").replace("area: Den", "area: den"),
        CLEAN.replace("[brightness]", "Brightness").replace("units: us", "Units: US"),
    ],
)
def test_format_1_however_it_is_saved(read, content):
    home = read(content)
    [lamp], [den] = home.devices, home.areas
    assert (home.fahrenheit, den.name, den.floor) == (True, "Den", "Upstairs")
    assert (lamp.area, lamp.state, lamp.brightness, lamp.can) == ("Den", "on", 40, {"brightness"})


def test_every_key_of_format_1_is_read():
    home = read_home(Path(__file__).parent / "fixtures" / "home-1.yaml")
    [den] = home.areas
    assert (den.aliases, den.floor_aliases, den.level, den.id) == (("Snug",), ("Top",), 1, "den")
    lamp, fan, blind, player, heating, mister, scene, shopping, watts = home.devices
    assert (lamp.color, lamp.color_temp, lamp.limits) == ((30, 100), 2700, (2000, 6500))
    assert (fan.percentage_step, fan.choices["preset_mode"].chosen) == (25, "Auto")
    assert (blind.state, blind.tilt, blind.assumed) == ("open", 10, True)
    assert (player.volume, player.muted, player.exposed) == (30, True, False)
    assert (heating.low, heating.high, heating.modes) == (19, 23, ("off", "heat_cool"))
    assert (mister.humidity, mister.current_humidity) == (50, 35)
    assert (scene.members, shopping.items) == (("light.lamp",), ("Milk",))
    assert (watts.unit, watts.step) == ("W", 5)


def test_a_name_may_have_escapes_and_odd_spaces(read):
    home = read(json.dumps({"entities": {"light.a": {"name": "Desk\xa0 Lamp \U0001f4a1"}}}))
    assert home.devices[0].name == "Desk Lamp \U0001f4a1"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no 'entities'"),
        ("- a\n- b", "must hold 'key: value' lines"),
        ("entities: {light.a: {", r"line \d"),
        ("entities:\n\tlight.a:", r"line 2, column 1: '\\tlight.a:'"),
        ("```yaml\nentities:\n```", "'```yaml'"),
        (b"\xff\x00\x01", "not a valid home"),
        ("entities: {lamp: {}}", "not an entity id"),
        ("entities: {light.a: {name: [a]}}", "name of light.a must be plain text"),
        ("entities: {light.a: {brightnes: 4}}", "use brightness"),
        ("entities: {light.a: {brightness: '4,5'}}", "use a plain number"),
        ("entities: {light.a: {can: [fly]}}", "can of light.a is 'fly'"),
        ("entities:\n  light.a:\n  light.a:", "appears again on line 3"),
        ("units: kelvin\nentities: {}", "use metric or us"),
        ("version: 2\nentities:", "has format 2"),
        ("[" * 20 + "]" * 20, "nested"),
        (f"a: &a [{'x,' * 2000}]\nb: [{'*a,' * 2000}]", "aliases make it larger"),
        ("#" * (MAX_BYTES + 1), "larger than 2 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_file_is_explained(read, content, message):
    with pytest.raises(TacitError, match=message):
        read(content)
