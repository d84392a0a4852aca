"""Questions about the past, with a real recorder."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

WINDOW, THERMOMETER = "binary_sensor.bedroom_window", "sensor.living_room_temperature"


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Have the plugin prepare its database first."""


@pytest.fixture
def later(hass, morning, recorder_mock, freezer):
    async def later(hours):
        await async_wait_recording_done(hass)
        freezer.tick(3600 * hours)

    return later


async def test_when_how_long_and_how_often(later, devices, say):
    for is_on in (False, True, False, True, False):
        await later(0.5)
        devices[WINDOW].change(is_on=is_on)
    await later(1)
    for text, wanted in (
        ("when was the bedroom window last opened?", "open from 11 am today"),
        ("how long was the bedroom window open today?", "1 hour and 30 minutes"),
        ("how many times was the bedroom window opened today?", "open 2 times"),
        ("was the bedroom window open yesterday?", "no history"),
    ):
        assert wanted in (await say(text)).speech


async def test_last_nights_low_and_yesterdays_energy(hass, later, devices, say):
    meter = {
        "friendly_name": "House Energy",
        "device_class": "energy",
        "unit_of_measurement": "kWh",
    }
    async_expose_entity(hass, "conversation", "sensor.meter", True)
    for hours, degrees, total in (
        (0, 20, 100),
        (3, 9, 104),
        (7, 18, 107),
        (8, 15, 109),
        (6, 21, 110),
    ):
        await later(hours)
        devices[THERMOMETER].change(native_value=degrees)
        hass.states.async_set("sensor.meter", str(total), meter)
    await later(1)
    low = (await say("how cold did it get in the living room last night?")).speech
    assert "today at 3 am, at 15 degrees" in low
    assert "7 kilowatt hours" in (await say("how much energy did we use yesterday?")).speech


async def test_who(hass, later, devices, say, hass_admin_user):
    async_expose_entity(hass, "conversation", "person.ann", True)
    hass.states.async_set(
        "person.ann", "home", {"friendly_name": "Ann", "user_id": hass_admin_user.id}
    )
    await later(1)
    lamp, context = {"entity_id": "light.desk_lamp"}, Context(hass_admin_user.id)
    await hass.services.async_call("light", "turn_on", lamp, True, context)
    await later(1)
    assert (await say("who turned on the desk lamp?")).speech.endswith("by Ann.")
    devices["light.hall"].change(is_on=True)
    await later(1)
    assert "can't tell who" in (await say("who turned on the hall light?")).speech


async def test_without_a_recorder(devices, say):
    reply = await say("how cold did it get in the living room last night?")
    assert reply.speech.startswith("I can't look into the past")


async def test_a_thermostats_readings(later, devices, say):
    for hours, degrees in ((0, 20), (1, 16), (1, 19)):
        await later(hours)
        devices["climate.thermostat"].change(current_temperature=degrees)
    await later(1)
    reply = await say("how cold did it get in the hall today?")
    assert "today at 10 am, at 16 degrees" in reply.speech
