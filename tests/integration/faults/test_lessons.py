"""What is said of a lesson is true of the file."""

BATH, CORRECTION = "I'm going to take a bath", "that's too bright"


async def test_a_full_disk_mends_the_home_and_promises_nothing(
    hass, devices, start, act, full_disk
):
    await start(BATH)
    before = hass.states.get("light.bathroom").attributes["brightness"]
    with full_disk():
        reply = await start(CORRECTION)
    assert hass.states.get("light.bathroom").attributes["brightness"] < before
    assert "could not be written" in reply
    assert await act("list_lessons") == {"lessons": []}


async def test_a_turn_from_before_a_reload_overwrites_nothing(
    hass, entry, devices, start, act, hold
):
    await start(BATH)
    light = hold(devices["light.bathroom"], "async_turn_on")
    turn = start(CORRECTION)
    await light.reached.wait()
    await hass.config_entries.async_reload(entry.entry_id)
    light.released.set()
    assert "reloading" in await turn
    await hass.config_entries.async_reload(entry.entry_id)
    assert await act("list_lessons") == {"lessons": []}


async def test_nobody_teaches_what_they_may_not_do(devices, say, act, hass_read_only_user):
    routine = "when I say hocus pocus, turn on the kettle"
    assert "permission" in (await say(routine, user=hass_read_only_user)).speech
    goal = await say(BATH, user=hass_read_only_user)
    await say("you forgot the kettle", after=goal, user=hass_read_only_user)
    assert await act("list_lessons") == {"lessons": []}
    await say(routine)
    assert (await say("hocus pocus", "Kitchen")).changed == {"switch.kettle": "on"}
    assert not (await say("undo that", "Kitchen", user=hass_read_only_user)).changed
    question = await say("forget everything you have learned", user=hass_read_only_user)
    assert "permission" in question.speech
    await say("yes", after=question, user=hass_read_only_user)
    assert (await act("list_lessons"))["lessons"]
