"""Alarms, reminders and announcements."""

import pytest
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.util import dt as dt_util

pytestmark = pytest.mark.usefixtures("morning", "devices")
DAY = 24 * 60


@pytest.fixture
def rung(hass, devices, satellite):
    """Return the times at which the bedroom's satellite was made to ring."""
    times = []

    def handle(kind, timer):
        if kind == "started":
            times.append(f"{dt_util.now():%a %H:%M}")
            hass.loop.call_soon(hass.data["intent.timer"].cancel_timer, timer.id)

    async_register_timer_handler(hass, satellite("Bedroom"), handle)
    return times


async def test_an_alarm_survives_a_restart_and_rings_once(say, wait, restart, rung):
    reply = await say("wake me up at 7", "Bedroom")
    assert reply.speech == "I'll sound your alarm tomorrow at 7 am."
    await restart(down_for=60)
    await wait(21 * 60)
    await restart()
    await wait(DAY)
    assert rung == ["Thu 07:00"]


async def test_a_repeating_alarm_keeps_to_its_days(say, wait, restart, rung):
    await say("set an alarm for 6:30 every weekday", "Bedroom")
    await wait(21 * 60 + 30)
    for _ in range(4):
        await restart()
        await wait(DAY)
    assert rung == ["Thu 06:30", "Fri 06:30", "Mon 06:30"]


async def test_snooze(say, wait, rung):
    assert (await say("snooze", "Bedroom")).speech == "No alarm has just rung here."
    await say("set an alarm for 10 am", "Bedroom")
    await wait(60)
    await say("snooze", "Bedroom")
    await wait(9)
    assert rung == ["Wed 10:00", "Wed 10:09"]


async def test_an_alarm_with_the_lights(hass, say, wait, rung):
    await say("wake me at 7 with the lights", "Bedroom")
    assert hass.states.is_state("light.bedroom", "off")
    await wait(22 * 60)
    assert (rung, hass.states.get("light.bedroom").state) == (["Thu 07:00"], "on")


async def test_alarms_are_listed_moved_and_cancelled(say, wait, rung):
    for text in ("wake me at 7", "set an alarm for 8 am", "turn on the desk lamp in an hour"):
        await say(text, "Bedroom")
    listed = (await say("what alarms have I got?", "Bedroom")).speech
    assert ("7 am" in listed, "8 am" in listed, "Lamp" in listed) == (True, True, False)
    assert (await say("cancel my alarm", "Bedroom")).asks
    await say("cancel my 8 o'clock alarm", "Bedroom")
    await say("move my alarm to 7:30", "Bedroom")
    await wait(22 * 60 + 30)
    await wait(30)
    assert rung == ["Thu 07:30"]


async def test_an_alarm_that_cannot_sound_says_so(say):
    assert "only be a notification" in (await say("wake me at 7")).speech


async def test_a_reminder_is_spoken_where_it_was_set(say, wait, announcers):
    spoken = announcers("Kitchen", "Office")
    asked = await say("remind me to unlock the front door", "Kitchen")
    await say("in twenty minutes", "Kitchen", asked)
    await wait(20)
    assert spoken == [("kitchen", "Reminder: unlock the front door.")]


async def test_a_reminder_from_a_chat_is_a_notification_and_its_authors(
    say, wait, notifications, hass_admin_user
):
    reply = await say("remind me at 11 to buy a present", user=hass_admin_user)
    assert "notification" in reply.speech
    assert "present" not in (await say("what reminders are there?", "Kitchen")).speech
    await wait(120)
    assert notifications() == ["    Reminder: buy a present."]


async def test_a_reminder_is_cancelled_by_its_words(say, wait, announcers):
    spoken = announcers("Kitchen")
    await say("remind me to ring the dentist at 10", "Kitchen")
    await say("remind me to feed the cat at 10", "Kitchen")
    await say("cancel the dentist reminder", "Kitchen")
    await wait(60)
    assert spoken == [("kitchen", "Reminder: feed the cat.")]


@pytest.mark.parametrize(
    ("text", "rooms", "message"),
    [
        (
            "tell everyone that supper is on the table",
            ["bedroom", "office"],
            "supper is on the table",
        ),
        ("announce in the office that the taxi is here", ["office"], "the taxi is here"),
        ("tell the kids to turn off the TV", ["bedroom", "office"], "turn off the TV"),
        ("announce in the garden that it is raining", [], ""),
    ],
)
async def test_announcements(say, announcers, text, rooms, message):
    spoken = announcers("Kitchen", "Bedroom", "Office")
    reply = await say(text, "Kitchen")
    assert (spoken, reply.changed) == ([(room, message) for room in rooms], {})
    assert (reply.response.error_code is None) == bool(rooms)


async def test_a_moved_reminder_outlasts_a_restart(say, wait, announcers, restart):
    spoken = announcers("Kitchen")
    first = await say("remind me to ring the dentist in ten minutes", "Kitchen")
    await say("make that twenty minutes", "Kitchen", first)
    await restart()
    await wait(15)
    assert not spoken
    await wait(5)
    assert spoken == [("kitchen", "Reminder: ring the dentist.")]


@pytest.mark.parametrize("text", ["list reminders", "what was that reminder for again"])
async def test_the_words_of_asking_name_no_reminder(say, text):
    await say("remind me to ring the dentist at 10", "Kitchen")
    assert "dentist" in (await say(text, "Kitchen")).speech


async def test_a_command_within_a_message_is_only_spoken(devices, say, announcers, calls):
    spoken = announcers("Kitchen", "Office")
    await say("Announce to everyone: whoever is in last, lock the front door.", "Kitchen")
    assert spoken == [("office", "whoever is in last, lock the front door")]
    assert calls() == ["announce assist_satellite.office"]


async def test_back_is_later_than_it_was(say, rung):
    await say("wake me at 6:15 am", "Bedroom")
    assert "6:45 am" in (await say("no, push it back thirty minutes", "Bedroom")).speech
