"""Tacit's calls and questions against Home Assistant's own services and entity classes."""

from datetime import timedelta
from itertools import chain

import pytest
from homeassistant.components import calendar, media_player, weather
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from custom_components.tacit.bundled.tacit_core.capabilities.domains import SERVICES


async def add(hass, entity):
    domain = entity.entity_id.partition(".")[0]
    assert await async_setup_component(hass, domain, {})
    await hass.data[DATA_INSTANCES][domain].async_add_entities([entity])
    async_expose_entity(hass, "conversation", entity.entity_id, True)


async def test_every_service_in_the_tables_exists(hass):
    rows = [*chain(*SERVICES["moves"].values()), *SERVICES["dials"]]
    used = {(domain, row["service"]) for row in rows for domain in row["domains"].split()}
    used |= {
        (d, pair[1]) for d, choices in SERVICES["choices"].items() for pair in choices.values()
    }
    for domain in {domain for domain, _ in used}:
        assert await async_setup_component(hass, domain, {})
    assert [pair for pair in used if not hass.services.has_service(*pair)] == []


@pytest.mark.parametrize(
    ("domain", "config", "text", "state"),
    [
        ("input_boolean", {"name": "Guest Mode"}, "enable guest mode", "on"),
        (
            "input_number",
            {"name": "Charge Limit", "min": 50, "max": 90},
            "set the charge limit to eighty",
            "80.0",
        ),
        (
            "input_select",
            {"name": "Wash Program", "options": ["Cotton", "Quick Wash"]},
            "set the wash program to quick wash",
            "Quick Wash",
        ),
        ("input_button", {"name": "Feed Button"}, "press the feed button", None),
    ],
)
async def test_helpers(hass, say, domain, config, text, state):
    assert await async_setup_component(hass, domain, {domain: {"it": config}})
    async_expose_entity(hass, "conversation", f"{domain}.it", True)
    changed = (await say(text)).changed
    assert list(changed) == [f"{domain}.it"]
    assert state in (None, changed[f"{domain}.it"])


@pytest.mark.parametrize(
    ("text", "entity_id", "attribute", "value"),
    [
        ("make the floor lamp green", "light.floor_lamp", "hs_color", (120, 100)),
        ("open the bedroom blind halfway", "cover.bedroom", "current_position", 50),
        ("humidifier to forty five percent", "humidifier.bedroom", "humidity", 45),
        ("thermostat to twenty two and a half", "climate.thermostat", "temperature", 22.5),
        ("set the hot water to 55 degrees", "water_heater.tank", "temperature", 55),
    ],
)
async def test_levels(hass, devices, say, text, entity_id, attribute, value):
    await say(text)
    assert hass.states.get(entity_id).attributes[attribute] == value


class Jukebox(media_player.MediaPlayerEntity):
    entity_id, _attr_name, _attr_state = "media_player.jukebox", "Jukebox", "paused"
    _attr_supported_features = (
        media_player.MediaPlayerEntityFeature.SEARCH_MEDIA
        | media_player.MediaPlayerEntityFeature.PLAY_MEDIA
        | media_player.MediaPlayerEntityFeature.PLAY
    )
    played = None

    async def async_search_media(self, query):
        found = media_player.BrowseMedia(
            media_class="music",
            media_content_id=query.search_query,
            media_content_type="music",
            title="Found",
            can_play=True,
            can_expand=False,
        )
        return media_player.SearchMedia(result=[found])

    async def async_play_media(self, media_type, media_id, **_):
        self.played = media_id

    async def async_media_play(self):
        self.played = "resumed"


@pytest.mark.parametrize(
    ("text", "played"),
    [
        ("play Nina Simone on the jukebox", "Nina Simone"),
        ("I'd like to hear Nina Simone on the jukebox", "Nina Simone"),
        ("play the music again", "resumed"),
    ],
)
async def test_media_search(hass, say, text, played):
    await add(hass, jukebox := Jukebox())
    await say(text)
    assert jukebox.played.lower() == played.lower()


class Station(weather.WeatherEntity):
    entity_id, _attr_name, _attr_condition = "weather.home", "Home", "sunny"
    _attr_native_temperature, _attr_native_temperature_unit = 14, "°C"
    _attr_supported_features = weather.WeatherEntityFeature.FORECAST_DAILY

    async def async_forecast_daily(self):
        tomorrow = (dt_util.now() + timedelta(days=1)).isoformat()
        return [{"datetime": tomorrow, "condition": "snowy", "native_temperature": 2}]


async def test_weather(hass, say):
    await add(hass, Station())
    assert (await say("what's the weather like?")).speech == "It is sunny and 14 degrees now."
    assert (
        await say("will it snow tomorrow?")
    ).speech == "Tomorrow: snowy and a high of 2 degrees."


class Diary(calendar.CalendarEntity):
    entity_id, _attr_name, event = "calendar.family", "Family", None

    async def async_get_events(self, hass, start_date, end_date):
        start = dt_util.start_of_local_day() + timedelta(days=1, hours=9)
        return [calendar.CalendarEvent(start, start + timedelta(hours=1), "Dentist")]


async def test_calendar(hass, say):
    await add(hass, Diary())
    assert (
        await say("what's on my calendar tomorrow?")
    ).speech == "You have Dentist tomorrow at 9 am."


async def test_odd_attributes_break_nothing(hass, devices, say):
    odd = {"entity_id": [{"a": 1}], "hvac_modes": 3, "supported_color_modes": 3, "device_class": []}
    hass.states.async_set("sensor.odd", "1", odd | {"too_large_for_a_float": 10**400})
    async_expose_entity(hass, "conversation", "sensor.odd", True)
    assert (await say("kettle on")).changed == {"switch.kettle": "on"}


async def test_lists_and_people(hass, devices, say):
    hass.states.async_set("person.ada", "home", {"friendly_name": "Ada"})
    async_expose_entity(hass, "conversation", "person.ada", True)
    assert (await say("is anybody home?")).speech == "Ada is home."
    reply = await say("what's on the shopping list?")
    assert "milk and bin bags" in reply.speech
    assert reply.response.response_type.value == "query_answer"
