import pytest

from tacit_core.capabilities.registry import possible_actions
from tacit_core.entities import Ability, Daypart, Device
from tacit_core.home.kinds import occasion_of

EVERYTHING = frozenset(Ability)


def offers(entity_id, state, kind="", daypart=Daypart.DAY, fahrenheit=False, **fields):
    device = Device(entity_id, "Thing", state, **{"can": EVERYTHING} | fields)
    return {
        action.setting: [(call.service, call.data) for call in action.calls]
        for action in possible_actions(device, occasion_of(kind, daypart, fahrenheit))
    }


def thermostat(state, target, now, kind="thermostat", **fields):
    fields = {"modes": ("off", "heat", "cool"), "current_temperature": now} | fields
    return offers("climate.a", state, kind, temperature=target, **fields)


def test_nothing_for_unavailable_or_unexposed_devices():
    assert not offers("light.a", "unavailable")
    assert not offers("light.a", "off", exposed=False)


@pytest.mark.parametrize(
    ("entity_id", "state", "expected"),
    [
        ("switch.a", "on", {"off"}),
        ("humidifier.a", "off", {"on"}),
        ("lock.a", "locked", {"unlock"}),
        ("lock.a", "jammed", {"lock"}),
        ("cover.a", "closed", {"open"}),
        ("cover.a", "unknown", {"open", "close"}),
        ("valve.a", "open", {"close"}),
        ("vacuum.a", "docked", {"clean"}),
        ("vacuum.a", "cleaning", {"dock"}),
        ("media_player.a", "standby", {"on"}),
        ("scene.a", "unknown", {"run"}),
        ("script.a", "on", set()),
    ],
)
def test_only_what_is_not_already_so(entity_id, state, expected):
    assert set(offers(entity_id, state)) == expected


def test_only_what_the_device_supports():
    assert not offers("cover.a", "open", can=frozenset({Ability.OPEN}))
    assert offers("light.a", "on", can=frozenset()) == {"off": [("turn_off", {})]}
    assert offers("light.a", "off", can=frozenset())["bright"] == [("turn_on", {})]
    assert offers("fan.a", "off", can=frozenset({Ability.TURN_ON})) == {"on": [("turn_on", {})]}


def test_dimming_never_brightens():
    assert {"dim", "soft", "glow"}.isdisjoint(offers("light.a", "on", brightness=10))


def test_night_is_gentler_than_noon():
    noon, night = (offers("light.a", "off", daypart=Daypart.at(h))["on"][0][1] for h in (12, 3))
    assert night["brightness_pct"] < noon["brightness_pct"] / 2
    assert night["color_temp_kelvin"] < noon["color_temp_kelvin"]


@pytest.mark.parametrize(
    ("target", "now", "fahrenheit", "expected"),
    [
        (20, 20, False, 22),
        (17, 20, False, 22),
        (68, 68, True, 71),
        (5, 17, False, 20),
        (20, 30, False, 25),
    ],
)
def test_warmer_passes_the_rooms_temperature_in_the_homes_units(target, now, fahrenheit, expected):
    calls = thermostat("heat", target, now, fahrenheit=fahrenheit)["warmer"]
    assert calls == [("set_temperature", {"temperature": expected})]


def test_set_points_respect_the_devices_limits_and_step():
    assert "warmer" not in thermostat("heat", 25, 20, max_temp=25)
    assert thermostat("heat", 20, 20.4, temp_step=1)["warmer"][0][1] == {"temperature": 22}


def test_an_idle_or_futile_mode_is_changed_first():
    assert thermostat("off", 18, 18)["warmer"][0] == ("set_hvac_mode", {"hvac_mode": "heat"})
    assert thermostat("heat", 20, 29)["cooler"][0] == ("set_hvac_mode", {"hvac_mode": "cool"})
    assert "cooler" not in thermostat("off", 20, 29, kind="radiator")


@pytest.mark.parametrize(
    ("state", "target", "now", "setting", "expected"),
    [("heat", 16, 28, "cooler", 19), ("cool", 26, 16, "warmer", 23), ("off", 5, 17, "warmer", 20)],
)
def test_another_modes_set_point_is_not_followed(state, target, now, setting, expected):
    assert thermostat(state, target, now)[setting][1][1] == {"temperature": expected}


def test_a_range_moves_as_a_whole():
    calls = thermostat("heat_cool", None, 21, low=19, high=24)["cooler"]
    assert calls == [("set_temperature", {"target_temp_low": 17, "target_temp_high": 22})]


def test_hot_water_stays_in_the_safe_range():
    assert "warmer" not in offers("water_heater.a", "eco", "water_heater", temperature=60)
    assert "cooler" not in offers("water_heater.a", "eco", "water_heater", temperature=50)


def test_volume_moves_from_where_it_is():
    playing = offers("media_player.a", "playing", volume=50)
    assert playing["down"] == [("volume_set", {"volume_level": 0.3})]
    assert "up" not in offers("media_player.a", "playing", volume=100)
    assert "unmute" in offers("media_player.a", "playing", volume=50, muted=True)
