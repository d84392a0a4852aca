"""Rules by voice: on a trigger, until one, on a condition, and on some days."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.tacit.rules import MOST_RUNS

pytestmark = pytest.mark.usefixtures("morning")
LAMP, HALL, FAN, DOOR = "light.desk_lamp", "light.hall", "fan.bathroom", "lock.front_door"
WINDOW, HUMIDITY = "binary_sensor.bedroom_window", "sensor.bathroom_humidity"
DAY = 24 * 60


@pytest.fixture
def happen(hass, devices, wait):
    async def happen(entity_id, **values):
        devices[entity_id].change(**values)
        await hass.async_block_till_done(wait_background_tasks=True)
        await wait(0)

    return happen


@pytest.fixture
def agree(say):
    async def agree(text, room=None, user=None):
        asked = await say(text, room, user=user)
        assert (asked.asks, asked.changed) == (True, {}), asked.speech
        await say("yes", room, asked, user)
        return asked.speech

    return agree


@pytest.fixture
def add(hass, wait):
    """Return what sets an exposed state that no simulated device has."""

    async def add(entity_id, state, name, **attributes):
        async_expose_entity(hass, "conversation", entity_id, True)
        hass.states.async_set(entity_id, state, {"friendly_name": name, **attributes})
        await hass.async_block_till_done(wait_background_tasks=True)
        await wait(0)

    return add


async def test_the_next_time_survives_a_restart_and_fires_once(happen, say, restart, calls):
    reply = await say("when the bedroom window closes, turn on the desk lamp")
    assert reply.speech == "I'll turn on the Desk Lamp the next time the Bedroom Window is closed."
    await restart()
    for is_on in (False, True, False):
        await happen(WINDOW, is_on=is_on)
        await restart()
    assert calls() == [f"turn_on {LAMP}"]


async def test_every_time_is_read_back_and_follows_a_rename(hass, happen, agree, calls):
    asked = await agree("whenever the bathroom humidity goes above 70, turn on the extractor")
    assert "whenever the Bathroom Humidity goes above 70%" in asked
    for level in (65, 75, 80, 50):
        await happen(HUMIDITY, native_value=level)
    er.async_get(hass).async_update_entity(HUMIDITY, new_entity_id="sensor.damp")
    await hass.async_block_till_done()
    await happen(HUMIDITY, native_value=50)
    await happen(HUMIDITY, native_value=90)
    assert calls() == [f"turn_on {FAN}"] * 2


async def test_a_no_leaves_no_rule(happen, say, calls):
    await say("no", after=await say("every time the bedroom window closes turn on the desk lamp"))
    await happen(WINDOW, is_on=False)
    assert calls() == []


async def test_a_sensitive_step_is_named_in_a_question(devices, say):
    reply = await say("when the bedroom window closes, open the garage door")
    assert (reply.asks, "Garage Door" in reply.speech) == (True, True)
    assert (await say("what's scheduled?")).speech == "Nothing is scheduled."


async def test_until_ends_though_it_passed_while_stopped(hass, happen, say, entry, restart, calls):
    await happen(HUMIDITY, native_value=80)
    await say("run the extractor until the humidity is below 60", "Bathroom")
    await hass.config_entries.async_unload(entry.entry_id)
    await happen(HUMIDITY, native_value=55)
    await hass.config_entries.async_setup(entry.entry_id)
    await restart()
    assert calls() == [f"turn_on {FAN}", f"turn_off {FAN}"]


async def test_until_what_is_so_already_starts_nothing(devices, say):
    reply = await say("run the extractor until the humidity is below 60", "Bathroom")
    assert (reply.changed, "52%" in reply.speech) == ({}, True)


async def test_if_is_about_now(devices, say):
    assert (await say("if the front door is unlocked, lock it")).changed == {DOOR: "locked"}
    reply = await say("if the front door is unlocked, turn on the hall light")
    assert (reply.speech, reply.changed) == ("The Front Door is locked. So I changed nothing.", {})


async def test_a_length_counts_from_the_last_trigger(hass, happen, agree, wait):
    await agree("whenever the bedroom window closes, turn on the hall light for 5 minutes")
    for _ in range(2):
        await happen(WINDOW, is_on=False)
        await happen(WINDOW, is_on=True)
        await wait(3)
        assert hass.states.is_state(HALL, "on")
    await wait(2)
    assert hass.states.is_state(HALL, "off")


async def test_days_are_kept_paused_resumed_and_cancelled(devices, say, agree, wait, calls):
    assert "on weekdays at 10 am" in await agree("every weekday at 10 turn on the desk lamp")
    await wait(60)
    await say("pause the desk lamp rule")
    await wait(DAY)
    await say("resume the desk lamp rule")
    for _ in range(4):  # Friday to Monday
        await wait(DAY)
    await say("delete the desk lamp rule")
    await wait(DAY)
    assert calls() == [f"turn_on {LAMP}"] * 3


async def test_what_a_rule_has_started_ends_though_the_rule_goes(devices, say, agree, wait, calls):
    await agree("every day at 10 am turn on the desk lamp for an hour")
    await wait(60)
    await say("cancel the desk lamp rule")
    await wait(60)
    await wait(DAY)
    assert calls() == [f"turn_on {LAMP}", f"turn_off {LAMP}"]


async def test_a_cancelled_rule_starts_nothing_more(happen, say, agree, wait, calls):
    await agree("whenever the bedroom window closes, turn on the desk lamp in 10 minutes")
    await happen(WINDOW, is_on=False)
    await say("cancel the desk lamp rule")
    await wait(10)
    assert calls() == []


async def test_an_until_ends_only_the_run_that_began(happen, agree, calls):
    await agree(
        "whenever the bedroom window closes, run the extractor until the humidity is below 60",
        "Bathroom",
    )
    await happen(WINDOW, is_on=False)  # at 52, there is nothing to run for
    for level in (80, 50, 80):
        await happen(HUMIDITY, native_value=level)
    assert calls() == []
    await happen(WINDOW, is_on=True)
    await happen(WINDOW, is_on=False)
    await happen(HUMIDITY, available=False)
    await happen(HUMIDITY, available=True, native_value=55)
    assert calls() == [f"turn_on {FAN}", f"turn_off {FAN}"]


async def test_an_opening_trigger_covers_a_job_and_a_command(happen, say, announcers):
    spoken = announcers("Kitchen")
    text = "when the bedroom window closes, tell me and turn on the desk lamp"
    assert (await say(text, "Kitchen")).changed == {}
    assert "Desk Lamp" in (await say("what's scheduled?", "Kitchen")).speech
    await happen(WINDOW, is_on=False)
    assert len(spoken) == 1


async def test_everyone_must_have_left(devices, add, say, calls):
    for name in ("Ann", "Bo"):
        await add(f"person.{name.lower()}", "home", name)
    await say("when everyone has left, lock the front door")
    await say("yes")
    await add("person.ann", "not_home", "Ann")
    assert calls() == []
    await add("person.bo", "Work", "Bo")
    assert calls() == [f"lock {DOOR}"]


async def test_an_appliance_that_finishes(devices, add, say, announcers):
    spoken = announcers("Kitchen")
    await add("sensor.washer", "run", "Washer Status", device_class="enum")
    await say("when the washer finishes, tell me", "Kitchen")
    await add("sensor.washer", "spin", "Washer Status", device_class="enum")
    await add("sensor.washer", "finished", "Washer Status", device_class="enum")
    assert spoken == [("kitchen", "You asked me to tell you when the washer finishes.")]


@pytest.mark.parametrize(
    "condition",
    ["when the kettle finishes", "when the postman comes", "if it is dark and the window is open"],
)
async def test_what_cannot_be_watched_is_declined(devices, say, condition):
    reply = await say(f"{condition}, turn on the desk lamp")
    assert (reply.changed, reply.asks) == ({}, False)
    assert (await say("what's scheduled?")).speech == "Nothing is scheduled."


async def test_rules_do_not_set_each_other_off(happen, agree, calls):
    await agree("whenever the desk lamp turns on, turn on the hall light")
    await agree("whenever the hall light turns on, turn off the desk lamp")
    await happen(LAMP, is_on=True)
    assert calls() == [f"turn_on {HALL}"]


async def test_a_restless_rule_is_paused(happen, agree, calls, notifications):
    await agree("whenever the bedroom window closes, turn on the desk lamp")
    for is_on in [False, True] * (MOST_RUNS + 5):
        await happen(WINDOW, is_on=is_on)
    [note] = notifications()
    assert (len(calls()), "too often" in note) == (MOST_RUNS, True)


async def test_a_rule_keeps_its_authors_permissions(hass, happen, agree, hass_admin_user):
    await agree("whenever the bedroom window closes, turn on the desk lamp", user=hass_admin_user)
    await hass.auth.async_deactivate_user(hass_admin_user)
    await happen(WINDOW, is_on=False)
    assert hass.states.is_state(LAMP, "off")


async def test_a_goal_is_planned_when_it_is_due(hass, devices, agree, wait):
    await agree("I'm going to do some work at 3 pm", "Office")
    await wait(6 * 60)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert hass.states.is_state(LAMP, "on")


async def test_an_exported_rule_works_as_an_automation(hass, happen, say, agree, act):
    await agree("whenever the bedroom window closes, turn on the desk lamp")
    await agree("every day at 8 pm add bread to the shopping list")
    exported = await act("export_rules")
    await say("cancel all the rules")
    assert (await say("what's scheduled?")).speech == "Nothing is scheduled."
    assert await async_setup_component(hass, "automation", {"automation": exported["automations"]})
    await happen(WINDOW, is_on=False)
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)
    assert (len(hass.states.async_all("automation")), exported["left_out"]) == (2, [])
    assert hass.states.is_state(LAMP, "on")


@pytest.mark.parametrize("is_exported", [False, True])
async def test_hours_and_a_proviso(hass, happen, say, agree, act, wait, is_exported):
    asked = await agree(
        "whenever the bedroom window closes and the front door is locked, "
        "between 10 pm and 6 am, turn on the desk lamp"
    )
    assert "between 10 pm and 6 am, if the Front Door is locked" in asked
    if is_exported:
        automations = (await act("export_rules"))["automations"]
        await say("cancel all the rules")
        assert await async_setup_component(hass, "automation", {"automation": automations})
    counts, lit = [], async_mock_service(hass, "light", "turn_on")
    for hours, is_locked in ((0, True), (14, False), (0, True), (3, True), (5, True)):
        await wait(60 * hours)
        await happen(DOOR, is_locked=is_locked)
        await happen(WINDOW, is_on=True)
        await happen(WINDOW, is_on=False)
        counts.append(len(lit))
    assert counts == [0, 0, 1, 2, 2]


async def test_after_dark_survives_a_restart(happen, agree, restart, wait, calls):
    await agree("every time the bedroom window closes after dark, turn on the desk lamp")
    await restart()
    for hours, runs in ((0, 0), (13, 1)):
        await wait(60 * hours)
        await happen(WINDOW, is_on=True)
        await happen(WINDOW, is_on=False)
        assert len(calls()) == runs


@pytest.mark.parametrize(
    ("condition", "entity_id", "states", "attributes"),
    [
        ("the doorbell rings", "event.bell", ["unknown", "2027"], {"device_class": "doorbell"}),
        ("it starts raining", "weather.home", ["sunny", "pouring"], {}),
        ("it stops raining", "weather.home", ["rainy", "cloudy"], {}),
        ("the office is empty", "binary_sensor.pir", ["on", "off"], {"device_class": "occupancy"}),
        (
            "someone goes in the office",
            "binary_sensor.pir",
            ["off", "on"],
            {"device_class": "motion"},
        ),
    ],
)
async def test_a_condition_that_names_no_sensor(
    hass, devices, add, say, calls, condition, entity_id, states, attributes
):
    registry = er.async_get(hass)
    domain, name = entity_id.split(".")
    registry.async_get_or_create(domain, "test", name, suggested_object_id=name)
    registry.async_update_entity(entity_id, area_id="office")
    await add(entity_id, states[0], "Unit 7", **attributes)
    reply = await say(f"when {condition}, turn on the hall light")
    assert calls() == []
    await add(entity_id, states[1], "Unit 7", **attributes)
    assert calls() == [f"turn_on {HALL}"], reply.speech


@pytest.mark.parametrize(
    "condition",
    ["if there's no rain", "if it isn't raining", "when the doorbell's battery is low"],
)
async def test_other_words_change_what_is_sensed(devices, add, say, calls, condition):
    await add("weather.home", "pouring", "Home")
    await add("event.bell", "unknown", "Unit 7", device_class="doorbell")
    await say(f"{condition}, turn on the hall light")
    await add("event.bell", "2027", "Unit 7", device_class="doorbell")
    assert calls() == []


async def test_a_rename_is_no_change(hass, happen, agree, calls):
    await happen(WINDOW, is_on=False)
    await agree("whenever the bedroom window closes, turn on the desk lamp")
    er.async_get(hass).async_update_entity(WINDOW, new_entity_id="binary_sensor.sash")
    await hass.async_block_till_done(wait_background_tasks=True)
    await happen(WINDOW, is_on=False)
    assert calls() == []


@pytest.mark.parametrize(
    "text",
    [
        "whenever the bedroom window closes, except at night, turn on the desk lamp",
        "turn on the desk lamp at 7 am this Saturday and Sunday",
    ],
)
async def test_no_rule_is_made_that_was_not_asked_for(devices, say, text):
    await say("yes", after=await say(text))
    assert (await say("what's scheduled?")).speech == "Nothing is scheduled."
