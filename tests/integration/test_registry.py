"""What Home Assistant knows beyond states: labels, categories, devices, people and speakers."""

import json

import pytest
from homeassistant.components import conversation
from homeassistant.const import EntityCategory
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_capture_events

from demo.furnish import furnish
from tacit_core.entities import Ability, Area, Device, Home

LIGHT = Device("light.office", "Office Light", "on", "Office")
LAMP = Device("light.desk_lamp", "Desk Lamp", "on", "Office")
PLUG = Device("switch.gizmo", "Gizmo", "on", "Office")
GARAGE = Device("cover.garage", "Garage Door", "closed", "Garage", device_class="garage")
SWEEP = "turn off everything in the office"


@pytest.fixture
def home(hass, entry):
    async def home(*devices):
        areas = tuple(map(Area, ("Office", "Garage", "Bedroom", "Living Room")))
        return await furnish(hass, Home(devices, areas))

    return home


@pytest.fixture
def attach(hass):
    """Make an entity part of a device, and return that."""
    owner = MockConfigEntry(domain="maker")
    owner.add_to_hass(hass)

    def attach(entity_id):
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=owner.entry_id, identifiers={("maker", "one")}
        )
        er.async_get(hass).async_update_entity(entity_id, device_id=device.id)
        return device

    return attach


@pytest.fixture
def label(hass, attach):
    def label(device, name, on="entity"):
        labels = {lr.async_get(hass).async_create(name).label_id}
        if on == "device":
            dr.async_get(hass).async_update_device(attach(device.entity_id).id, labels=labels)
        else:
            er.async_get(hass).async_update_entity(device.entity_id, labels=labels)

    return label


@pytest.fixture
def answer(hass, satellite):
    """Answer what an automation has asked with start_conversation."""

    async def answer(text, conversation_id=None):
        return await conversation.async_converse(
            hass,
            text,
            conversation_id,
            Context(),
            "en",
            "conversation.tacit",
            satellite("Office"),
            extra_system_prompt="The radio is still on. Shall I turn it off?",
        )

    return answer


@pytest.mark.parametrize("on", ["entity", "device"])
async def test_a_sensitive_label_keeps_a_lamp_out_of_a_sweep(home, label, say, on):
    await home(LIGHT, LAMP)
    await say("is the desk lamp on?")
    label(LAMP, "Sensitive", on)
    assert (await say(SWEEP)).changed == {LIGHT.entity_id: "off"}
    assert (await say("turn off the desk lamp")).changed == {LAMP.entity_id: "off"}


@pytest.mark.parametrize("on", ["entity", "device"])
async def test_a_harmless_label_lets_a_plug_be_swept_up(home, label, say, on):
    await home(LIGHT, PLUG)
    assert (await say(SWEEP)).changed == {LIGHT.entity_id: "off"}
    label(PLUG, "harmless", on)
    assert (await say(SWEEP)).changed[PLUG.entity_id] == "off"


async def test_an_entitys_label_outweighs_its_devices(hass, home, label, say, configure):
    await home(GARAGE)
    await configure(confirm_sensitive=True)
    label(GARAGE, "Harmless", "device")
    label(GARAGE, "Sensitive")
    assert (await say("open the garage door")).asks
    lr.async_get(hass).async_update("sensitive", name="Noisy")
    assert (await say("open the garage door")).changed == {GARAGE.entity_id: "open"}


async def test_a_configuration_entity_goes_only_by_name(hass, home, say):
    await home(LIGHT, LAMP)
    er.async_get(hass).async_update_entity(LAMP.entity_id, entity_category=EntityCategory.CONFIG)
    for text in ("turn off the office lights", "turn off all the lights", SWEEP):
        assert LAMP.entity_id not in (await say(text)).changed, text
    assert (await say("turn off the desk lamp")).changed == {LAMP.entity_id: "off"}


async def test_a_cars_climate_goes_only_by_name(hass, home, attach, say):
    heating = {"modes": ("off", "heat"), "temperature": 20, "current_temperature": 20}
    await home(
        Device("climate.house", "Hive", "heat", **heating),
        Device("climate.zippy", "Zippy", "heat", **heating),
    )
    car, registry = attach("climate.zippy"), er.async_get(hass)
    await say("is zippy on?")
    platform = registry.entities["climate.zippy"].platform
    registry.async_get_or_create("device_tracker", platform, "where", device_id=car.id)
    assert (await say("turn off all the thermostats")).changed == {"climate.house": "off"}
    assert (await say("turn off zippy")).changed == {"climate.zippy": "off"}


async def test_an_area_names_its_thermometer(hass, home, say):
    reading = {"device_class": "temperature", "unit": "°C"}
    await home(
        Device("sensor.first", "Office Temperature", "31", "Office", **reading),
        Device("sensor.second", "Shelf Sensor", "19", "Office", **reading),
    )
    ar.async_get(hass).async_update("office", temperature_entity_id="sensor.second")
    speech = (await say("how warm is it in the office?")).speech
    assert ("19" in speech, "31" in speech) == (True, False)


@pytest.mark.parametrize(
    ("other", "state"), [("not_home", "off"), ("home", "on"), ("unknown", "on")]
)
async def test_goodnight_reaches_other_rooms_only_if_nobody_is_there(hass, home, say, other, state):
    await home(
        Device("light.bedroom", "Bedroom Light", "on", "Bedroom"),
        Device("light.living_room", "Living Room Light", "on", "Living Room"),
    )
    hass.states.async_set("person.ada", "home")
    hass.states.async_set("person.ben", other)
    await say("goodnight", "Bedroom")
    assert hass.states.get("light.living_room").state == state


async def test_a_users_reopened_dialog_remembers(home, say, hass_admin_user):
    await home(LIGHT, LAMP)
    await say("turn off the desk lamp", user=hass_admin_user)
    assert (await say("undo that")).changed == {}
    assert "Desk Lamp" in (await say("why did you do that?", user=hass_admin_user)).speech
    assert (await say("undo that", user=hass_admin_user)).changed == {LAMP.entity_id: "on"}


async def test_a_reopened_dialog_has_no_open_question(home, say, configure, hass_admin_user):
    await home(GARAGE)
    await configure(confirm_sensitive=True)
    assert (await say("open the garage door", user=hass_admin_user)).asks
    assert (await say("yes", user=hass_admin_user)).changed == {}


async def test_an_answer_to_an_automation_is_not_for_tacit(home, say, answer, configure, calls):
    await home(GARAGE, LAMP)
    await configure(confirm_sensitive=True)
    assert (await say("open the garage door", "Office")).asks
    await answer("yes")
    await say("is the desk lamp on?", "Office")
    await answer("turn it off")
    assert calls() == []
    await say("turn off the desk lamp in ten minutes", "Office")
    await answer("never mind")
    assert "Desk Lamp" in (await say("what's scheduled?")).speech


async def test_a_prompt_on_every_turn_leaves_questions_answerable(home, answer, configure, calls):
    await home(GARAGE)
    await configure(confirm_sensitive=True)
    await answer("yes", (await answer("open the garage door")).conversation_id)
    assert calls() == [f"open_cover {GARAGE.entity_id}"]


@pytest.mark.parametrize("options", [{}, {"words_in_events": True}])
async def test_the_event_has_words_only_if_asked_to(hass, home, say, configure, options):
    await home(LAMP, Device("todo.shopping", "Shopping List", "0", items=()))
    await configure(**options)
    events = async_capture_events(hass, "tacit_plan_executed")
    await say("kindly switch off the desk lamp")
    await say("undo that", after=await say("add ointment and gin to the shopping list"))
    told = [json.dumps(event.data) for event in events]
    assert [step["done"] for event in events for step in event.data["actions"]] == [True] * 3
    assert LAMP.entity_id in told[0]
    said = zip(("kindly", "ointment", "ointment"), told, strict=True)
    assert [word in data for word, data in said] == [bool(options)] * 3


@pytest.mark.parametrize("own_name", [None, "Auto Off"])
async def test_a_products_model_says_what_its_main_entity_is_for(hass, home, attach, say, own_name):
    entities = await home(LIGHT, Device("switch.hub", "Unit 3", "off", "Garage"))
    entities["switch.hub"].change(has_entity_name=True, name=own_name)
    dr.async_get(hass).async_update_device(attach("switch.hub").id, model="Skutt KilnMaster kiln")
    er.async_get(hass).async_update_entity(
        "switch.hub", has_entity_name=True, original_name=own_name, name="Unit 3"
    )
    reply = await say("the bisqueware is glazed and ready for firing", "Office")
    assert (reply.changed, "Unit 3" in reply.speech) == ({}, own_name is None), reply.speech


async def test_of_two_players_in_a_room_the_one_spoken_to_is_meant(hass, home, attach):
    can = frozenset({Ability.VOLUME})
    await home(
        *(
            Device(f"media_player.{name.lower()}", name, "playing", "Office", can=can, volume=40)
            for name in ("Sonos", "Voice")
        )
    )
    device = attach("media_player.voice")
    dr.async_get(hass).async_update_device(device.id, area_id="office")
    await conversation.async_converse(
        hass,
        "set the speaker to 20 percent",
        None,
        Context(),
        "en",
        "conversation.tacit",
        device.id,
    )
    levels = [
        hass.states.get(f"media_player.{n}").attributes["volume_level"] for n in ("sonos", "voice")
    ]
    assert levels == [0.4, 0.2]
