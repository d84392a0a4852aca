"""Players, lists, calendars, scripts, appliances and talk."""

from dataclasses import replace

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers.template import Template
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.tacit.services.export_rules import _literal
from demo.furnish import furnish
from tacit_core.entities import Device, Home
from tacit_harness.homefile import EXAMPLE, read_home

SPEAKER, RADIO, LIST = "media_player.speaker", "media_player.radio", "todo.shopping"


@pytest.fixture
async def devices(hass):
    home = read_home(EXAMPLE)
    speaker = next(device for device in home.devices if device.entity_id == SPEAKER)
    radio = replace(speaker, entity_id=RADIO, name="Kitchen Speaker", area="Kitchen", state="idle")
    return await furnish(hass, replace(home, devices=(*home.devices, radio)))


@pytest.mark.parametrize(
    ("text", "attribute", "value"),
    [
        ("put it on shuffle", "shuffle", True),
        ("repeat this song", "repeat", "one"),
        ("go back twenty seconds", "media_position", 40),
        ("skip ahead two minutes", "media_position", 180),
        ("play it from the beginning", "media_position", 0),
        ("play this in the kitchen too", "group_members", [SPEAKER, RADIO]),
    ],
)
async def test_players(hass, devices, say, text, attribute, value):
    reply = await say(text, "Living Room")
    assert hass.states.get(SPEAKER).attributes[attribute] == value, reply.speech


async def test_music_is_moved(devices, say):
    reply = await say("move the music to the kitchen", "Living Room")
    assert reply.changed == {SPEAKER: "idle", RADIO: "playing"}


async def test_an_app_is_a_source(hass, devices, say):
    tv = devices["media_player.tv"]
    tv.change(
        state="on",
        source_list=["HDMI 1", "Netflix"],
        supported_features=tv.supported_features | 2048,
    )
    await say("put Netflix on", "Living Room")
    assert tv.source == "Netflix"


async def test_lists(devices, say):
    if (hint := await say("we've run out of teabags")).asks:
        await say("yes", after=hint)
    await say("tick off the milk")
    await say("clear the completed items from the shopping list")
    assert [item.summary for item in devices[LIST].todo_items] == ["bin bags", "teabags"]


@pytest.mark.usefixtures("morning")
async def test_events_are_added_and_found(hass, devices, say):
    [diary] = (await furnish(hass, Home((Device("calendar.family", "Family", "off"),)))).values()
    await say("put the optician in the calendar for Friday at 3 pm")
    await say("add sports day to the calendar on June 12th")
    starts = [str(event.start)[:16] for event in diary._attr_events]
    assert starts == ["2027-03-05 15:00", "2027-06-12"]
    assert "on Friday at 3 pm" in (await say("when is the optician?")).speech
    assert "can't find" in (await say("when is the vet appointment?")).speech


async def test_a_script_is_given_its_field(hass, devices, say):
    script = {
        "alias": "Feed Cats",
        "fields": {"portions": {"required": True}},
        "sequence": [{"event": "fed", "event_data": {"portions": "{{ portions }}"}}],
    }
    assert await async_setup_component(hass, "script", {"script": {"feed": script}})
    async_expose_entity(hass, "conversation", "script.feed", True)
    fed = async_capture_events(hass, "fed")
    asked = await say("run feed cats")
    assert (asked.speech, fed) == ("With what portions?", [])
    await say("yes", after=await say("two", after=asked))
    assert [event.data for event in fed] == [{"portions": 2}]


async def test_time_left_on_an_appliance(hass, devices, say):
    attributes = {"device_class": "duration", "unit_of_measurement": "min"}
    hass.states.async_set(
        "sensor.dryer", "25", {"friendly_name": "Dryer Time remaining", **attributes}
    )
    async_expose_entity(hass, "conversation", "sensor.dryer", True)
    assert "25 minutes" in (await say("how long has the dryer got to go?")).speech


async def test_again_and_the_rest(devices, say):
    items = [f"item {number}" for number in range(20)]
    devices[LIST].reset(replace(read_home(EXAMPLE).devices[0], state="20", items=tuple(items)))
    first = await say("what's on the shopping list?")
    assert (await say("sorry, what was that?", after=first)).speech == first.speech
    rest = await say("tell me the rest", after=first)
    assert rest.speech == "Item 15, item 16, item 17, item 18 and item 19."
    assert (await say("tell me the rest", after=first)).speech == "That was all of it."


async def test_every_example_of_help_works(devices, say):
    examples = (await say("what can you do?", "Living Room")).speech.split("“")[2:]
    assert len(examples) == 4
    for example in examples:
        reply = await say(example.partition("”")[0], "Living Room")
        assert reply.speech.startswith(("I ", "I'll")), reply.speech
        assert reply.response.error_code is None


async def test_a_new_name_takes_a_yes_and_an_administrator(devices, say, hass_read_only_user):
    asked = await say("call the desk lamp Gerald", user=hass_read_only_user)
    assert "permission" in (await say("yes", after=asked, user=hass_read_only_user)).speech
    await say("yes", after=await say("call the desk lamp Gerald"))
    assert (await say("turn on Gerald")).changed == {"light.desk_lamp": "on"}
    assert "taken" in (await say("rename the floor lamp to Gerald")).speech


async def test_a_taught_phrase_beside_a_command(devices, say):
    await say("when I say action stations, turn on the desk lamp")
    reply = await say("action stations and close the bedroom blind")
    assert reply.changed == {"light.desk_lamp": "on", "cover.bedroom": "closed"}


async def test_exported_words_are_no_template(hass):
    words = '{{ 1 + 1 }} "eggs"'
    assert Template(_literal({"item": words})["item"], hass).async_render() == words


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("how much charge has the car got?", "64%"),
        ("what's the range on the car?", "280"),
        ("how much solar have we made today?", "7.4"),
        ("how much power are the solar panels making?", "1250"),
        ("how much power is the electric blanket using?", "can't find"),
    ],
)
async def test_a_things_sensors_answer_together(hass, devices, say, text, wanted):
    for number, (name, state, kind, unit) in enumerate(
        [
            ("Ioniq 5 Battery Level", 64, "battery", "%"),
            ("Ioniq 5 Odometer", 9000, "distance", "km"),
            ("Ioniq 5 Estimated Range", 280, "distance", "km"),
            ("Envoy 1220 Energy Today", 7.4, "energy", "kWh"),
            ("Envoy 1220 Current Production", 1250, "power", "W"),
            ("Grid Power", 3500, "power", "W"),
        ]
    ):
        attributes = {"friendly_name": name, "device_class": kind, "unit_of_measurement": unit}
        hass.states.async_set(f"sensor.s{number}", state, attributes)
        async_expose_entity(hass, "conversation", f"sensor.s{number}", True)
    assert wanted in (await say(text)).speech


async def test_that_one_is_the_reminder_that_is_spoken_of(devices, say):
    await say("remind me in two hours to book the haircut")
    await say("remind me in three hours to walk the dog")
    reply = await say("I've booked the haircut, so cancel that one")
    assert reply.speech.startswith("Cancelled. I won't remind you “book the haircut”")


async def test_a_goal_that_is_months_off_changes_nothing(devices, say):
    reply = await say("we're going away on holiday in two months", "Hall")
    assert (reply.changed, reply.asks) == ({}, False)


async def test_a_list_is_emptied_after_a_yes(devices, say):
    asked = await say("empty the shopping list")
    assert asked.speech == "Shall I take milk and bin bags off the Shopping List?"
    assert len(devices[LIST].todo_items) == 2
    await say("yes", after=asked)
    assert devices[LIST].todo_items == []
