from datetime import timedelta

import pytest
from homeassistant.util import dt as dt_util

pytestmark = pytest.mark.usefixtures("morning")
RULE = "turn on the desk lamp every weekday at 10 am for an hour"


@pytest.fixture
def visit(morning, visit):
    """Issue tokens only once the clock is set."""
    return visit


async def jobs(visitor, **fields):
    return (await visitor("schedule/list", **fields))["jobs"]


async def events(hass, days):
    fields = {"entity_id": "calendar.tacit_coming_up", "duration": timedelta(days)}
    found = await hass.services.async_call("calendar", "get_events", fields, True, None, None, True)
    return [(e["start"][5:16], e["summary"]) for e in found[fields["entity_id"]]["events"]]


async def test_a_command_moves_with_its_ending(hass, member, say, wait):
    await say("turn on the desk lamp at 10 am for 20 minutes")
    [job] = await jobs(member)
    assert (job["step"], job["due"]) == ("Turn on the Desk Lamp", "2027-03-03T10:00")
    await member("schedule/move", job=job["id"], due="2027-03-03T09:05")
    assert [time for time, _ in await events(hass, 1)] == ["03-03T09:05", "03-03T09:25"]
    for minutes, state in [(5, "on"), (20, "off")]:
        await wait(minutes)
        assert hass.states.get("light.desk_lamp").state == state


async def test_a_rule_is_moved_paused_and_resumed(hass, admin, say):
    await say("yes", after=await say(RULE))
    [rule] = await jobs(admin)
    assert (rule["kind"], rule["time"], len(rule["then"])) == ("rule", "10:00", 1)
    await admin("schedule/move", job=rule["id"], time="18:30", days=[5, 2])
    times = ["03-03T18:30", "03-06T18:30", "03-10T18:30"]
    assert await events(hass, 8) == [(time, "Turn on the Desk Lamp") for time in times]
    await admin("schedule/pause", job=rule["id"], paused=True)
    assert ((await jobs(admin))[0]["is_paused"], await events(hass, 8)) == (True, [])
    await admin("schedule/pause", job=rule["id"], paused=False)
    assert len(await events(hass, 8)) == 3


async def test_a_cancel_can_be_undone(admin, say):
    await say("yes", after=await say(RULE))
    before = await jobs(admin)
    await admin("schedule/cancel", job=before[0]["id"])
    assert await jobs(admin) == []
    await admin("schedule/restore", job=before[0]["id"])
    assert await jobs(admin) == before


async def test_it_keeps_to_permissions(admin, member, reader, lodger, say):
    await say("turn on the kettle in an hour")
    await say("yes", after=await say("turn on the desk lamp whenever the garage door opens"))
    await say("remind me to buy a present at 5 pm", user=member.user)
    assert [len(await jobs(own)) for own in (admin, member, reader, lodger)] == [2, 3, 2, 0]
    kettle, reminder, _ = await jobs(member)
    assert not any(job["can_change"] for job in await jobs(reader))
    assert "permission" in await reader.refused("schedule/cancel", job=kettle["id"])
    assert "no longer there" in await lodger.refused("schedule/cancel", job=kettle["id"])
    assert "no longer there" in await admin.refused("schedule/cancel", job=reminder["id"])
    await member("schedule/cancel", job=kettle["id"])
    assert "permission" in await reader.refused("schedule/restore", job=kettle["id"])
    assert await jobs(member, search="present") == [reminder]


async def test_bad_changes_leave_it_as_it_was(admin, say):
    await say("turn on the kettle in an hour")
    await say("yes", after=await say(RULE.replace("10 am", "11 am")))
    once, rule = before = await jobs(admin)
    for job, name, fields, reason in [
        (once, "move", {"due": "2027-03-03T08:00"}, "in the future"),
        (once, "move", {"due": "9999-12-31T23:59"}, "a year ahead"),
        (once, "move", {"due": "soon"}, "invalid_format"),
        (once, "move", {"time": "10:00"}, "can't do that"),
        (once, "pause", {"paused": True}, "runs only once"),
        (rule, "move", {"days": []}, "invalid_format"),
        (rule, "restore", {}, "no longer there"),
    ]:
        assert reason in await admin.refused(f"schedule/{name}", job=job["id"], **fields)
    assert await jobs(admin) == before


async def test_the_calendar_shows_nobodys_own_words(hass, member, say):
    await say("remind me to buy a present at 5 pm", user=member.user)
    assert hass.states.get("calendar.tacit_coming_up").attributes["message"] == "Remind you “…”"
    await say("remind me to water the plants at 6 pm")
    assert ["plants" in words for _, words in await events(hass, 1)] == [False, True]


async def test_the_calendar_repeats_a_sunset_for_two_months(hass, devices, say):
    await say("yes", after=await say("turn on the desk lamp every day at sunset"))
    days = [time[:5] for time, _ in await events(hass, 400)]
    assert days == [f"{dt_util.now() + timedelta(n):%m-%d}" for n in range(63)]
