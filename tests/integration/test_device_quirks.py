"""What real integrations do that the simulated ones do not, and undoing it."""

from dataclasses import replace

import pytest
from homeassistant.components.climate import HVACAction, HVACMode
from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.media_player import MediaPlayerState
from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.components.vacuum import VacuumEntityFeature
from homeassistant.components.water_heater import WaterHeaterEntityFeature
from homeassistant.helpers.intent import IntentResponseType
from homeassistant.setup import async_setup_component
from homeassistant.util.percentage import percentage_to_ordered_list_item

from custom_components.tacit import executor
from demo.furnish import furnish
from tacit_harness.homefile import EXAMPLE, read_home

LAMPS = ("light.floor_lamp", "light.table_lamp")


@pytest.fixture
def only(hass, entry, monkeypatch):
    """Set up some devices of the example home, and return them."""
    monkeypatch.setattr(executor, "PROMPT", 0.02)

    async def only(*entity_ids):
        home = read_home(EXAMPLE)
        used = tuple(d for e in entity_ids for d in home.devices if d.entity_id == e)
        return (await furnish(hass, replace(home, devices=used))).values()

    return only


@pytest.fixture
async def lamps(hass, only):
    """Group two lamps, of which the first is on at 40%."""
    group = {"platform": "group", "name": "Corner Lamps", "entities": list(LAMPS)}
    assert await async_setup_component(hass, "light", {"light": group})
    floor, table = await only(*LAMPS)
    floor.change(is_on=True, brightness=102)
    await hass.async_block_till_done()
    return floor, table


@pytest.fixture
async def nest(only):
    """Set up a thermostat that reports no new mode, and drops a set-point while it reads off."""
    [nest] = await only("climate.thermostat")
    nest.change(hvac_mode=HVACMode.OFF)

    async def set_mode(hvac_mode):
        pass

    async def set_temperature(temperature, hvac_mode=HVACMode.OFF, **_):
        if hvac_mode != HVACMode.OFF:
            nest.change(hvac_mode=hvac_mode, target_temperature=temperature)

    nest.async_set_hvac_mode, nest.async_set_temperature = set_mode, set_temperature
    return nest


@pytest.mark.parametrize("members_exposed", [True, False])
async def test_a_half_lit_group_is_not_already_on(hass, lamps, say, members_exposed):
    for lamp in LAMPS:
        async_expose_entity(hass, "conversation", lamp, members_exposed)
    assert "already" not in (await say("turn on the corner lamps")).speech
    assert [lamp.is_on for lamp in lamps] == [True, True]


@pytest.mark.parametrize(
    "text",
    ["turn on the corner lamps", "turn off the corner lamps", "set the corner lamps to 90 percent"],
)
async def test_undo_restores_each_member(lamps, say, text):
    reply = await say(text)
    assert reply.changed
    await say("undo that", after=reply)
    floor, table = lamps
    assert (floor.is_on, floor.brightness, table.is_on) == (True, 102, False)


async def test_a_half_open_group_is_not_already_open(hass, only, say):
    covers = ["cover.bedroom", "cover.living_room"]
    group = {"platform": "group", "name": "South Shades", "entities": covers}
    assert await async_setup_component(hass, "cover", {"cover": group})
    blind, _ = await only(*covers)
    await blind.async_close_cover()
    await hass.async_block_till_done()
    assert "already" not in (await say("open the south shades")).speech
    assert not blind.is_closed


async def test_undo_leaves_a_light_its_former_level(only, say):
    [lamp] = await only("light.desk_lamp")
    lamp.change(is_on=True, brightness=204)
    lamp.change(is_on=False)
    await say("undo that", after=await say("set the desk lamp to 10 percent"))
    assert (lamp.is_on, lamp.brightness) == (False, 204)


@pytest.mark.parametrize("verb", ["turn off", "pause", "stop"])
async def test_undo_resumes_playback(only, say, verb):
    [speaker] = await only("media_player.speaker")
    reply = await say(f"{verb} the bookshelf speaker")
    assert speaker.state != "playing"
    await say("undo that", after=reply)
    assert speaker.state == "playing"


@pytest.mark.parametrize(
    "texts",
    [
        ["turn on the heating to 23 degrees"],
        ["turn on the heating", "set the thermostat to 23 degrees"],
    ],
)
async def test_a_set_point_comes_with_its_mode(nest, say, texts):
    for text in texts:
        await say(text)
    assert (nest.hvac_mode, nest.target_temperature) == ("heat", 23)


async def test_a_dropped_set_point_is_not_reported_done(nest, say):
    reply = await say("set the thermostat to 23 degrees")
    assert (nest.hvac_mode, reply.response.success_results) == ("off", [])


async def test_a_thermostat_that_ignores_that_field_is_started(only, say):
    [thermostat] = await only("climate.thermostat")
    thermostat.change(hvac_mode=HVACMode.OFF)
    await say("turn on the heating to 23 degrees")
    assert (thermostat.hvac_mode, thermostat.target_temperature) == ("heat", 23)


async def test_a_mode_is_not_what_it_is_doing(only, say):
    [thermostat] = await only("climate.thermostat")
    for doing, answer in ((HVACAction.IDLE, "No"), (HVACAction.HEATING, "Yes")):
        thermostat.change(hvac_action=doing)
        assert (await say("is the thermostat heating?")).speech.startswith(answer)


async def test_a_fan_gets_the_nearest_speed(only, say):
    [fan] = await only("fan.bedroom")
    fan.change(speed_count=3)
    for text, speed in (
        ("set the ceiling fan to 67 percent", 2),
        ("turn the ceiling fan up", 3),
        ("turn the ceiling fan down", 2),
        ("set the ceiling fan to 35 percent", 1),
        ("set the ceiling fan to medium", 2),
    ):
        await say(text)
        assert percentage_to_ordered_list_item([1, 2, 3], fan.percentage) == speed, text


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("remove milk from the shopping list", {"old": "completed"}),
        ("tick off milk on the shopping list", {"old": "completed", "new": "completed"}),
    ],
)
async def test_the_open_item_is_meant(only, say, text, left):
    [shopping] = await only("todo.shopping")
    done, wanted = TodoItemStatus.COMPLETED, TodoItemStatus.NEEDS_ACTION
    shopping.change(todo_items=[TodoItem("milk", "old", done), TodoItem("milk", "new", wanted)])
    await say(text)
    assert {item.uid: item.status for item in shopping.todo_items} == left


async def test_a_player_that_never_reports_mute(only, say):
    [tv], sent = await only("media_player.tv"), []
    tv.change(state=MediaPlayerState.ON, is_volume_muted=None)

    async def mute(mute):
        sent.append(mute)

    tv.async_mute_volume = mute
    for text in ("unmute the tv", "mute the tv", "unmute the tv"):
        assert "already" not in (await say(text)).speech
    assert sent == [False, True, False]


async def test_an_idle_cast_takes_a_level_but_has_none_to_step_from(only, say):
    [cast] = await only("media_player.speaker")
    cast.change(state=MediaPlayerState.OFF)
    reply = await say("turn up the volume on the bookshelf speaker")
    assert (reply.speech, cast.volume_level) == ("The Bookshelf Speaker is off.", 0.45)
    await say("set the bookshelf speaker volume to 20 percent")
    assert cast.volume_level == 0.2


async def test_a_water_heater_with_only_modes(only, say):
    [tank] = await only("water_heater.tank")
    tank.change(
        supported_features=WaterHeaterEntityFeature.OPERATION_MODE,
        operation_list=["auto", "heat", "off"],
        current_operation="heat",
    )

    async def set_mode(operation_mode):
        tank.change(current_operation=operation_mode)

    tank.async_set_operation_mode = set_mode
    for text, mode in (
        ("turn on the hot water", "heat"),
        ("turn off the hot water", "off"),
        ("undo that", "heat"),
        ("turn off the hot water", "off"),
        ("turn on the hot water", "auto"),
    ):
        if (await say(text, "Garage")).asks:
            await say("yes", "Garage")
        assert tank.current_operation == mode, text


@pytest.mark.parametrize(
    "features",
    [
        CoverEntityFeature.OPEN_TILT | CoverEntityFeature.CLOSE_TILT,
        CoverEntityFeature.SET_TILT_POSITION,
    ],
)
@pytest.mark.parametrize("is_closed", [None, False])
async def test_a_blind_that_only_tilts(only, say, features, is_closed):
    [blind] = await only("cover.bedroom")
    blind.change(
        supported_features=features,
        is_closed=is_closed,
        current_cover_position=None,
        current_cover_tilt_position=0,
    )

    async def tilt(tilt_position):
        blind.change(current_cover_tilt_position=tilt_position)

    blind.async_set_cover_tilt_position = tilt
    blind.async_open_cover_tilt, blind.async_close_cover_tilt = lambda: tilt(100), lambda: tilt(0)
    reply = await say("open the bedroom blind")
    assert blind.current_cover_tilt_position == 100
    await say("undo that", after=reply)
    assert blind.current_cover_tilt_position == 0


async def test_a_blind_in_an_unknown_state_goes_either_way(only, say, calls):
    [blind] = await only("cover.bedroom")
    blind.change(assumed_state=True, is_closed=None, current_cover_position=None)
    blind.change = lambda **_: None
    for verb in ("close", "close", "open"):
        assert "already" not in (await say(f"{verb} the bedroom blind")).speech
    assert [call.split("_")[0] for call in calls()] == ["close", "close", "open"]


async def test_a_room_that_the_vacuum_has_not_mapped(only, say):
    [vacuum] = await only("vacuum.robot")
    vacuum.change(supported_features=vacuum.supported_features | VacuumEntityFeature.CLEAN_AREA)
    reply = await say("vacuum the kitchen")
    assert (reply.response.response_type, reply.changed) == (IntentResponseType.ERROR, {})
    assert "mapping" in reply.speech


async def test_what_is_not_exposed_by_default_is_left_alone(hass, entry, say, calls):
    hass.states.async_set("lock.shed", "locked", {"friendly_name": "Shed Lock"})
    reply = await say("unlock the shed lock")
    assert (reply.response.response_type, calls()) == (IntentResponseType.ERROR, [])
