"""A level that moves by degrees."""

import pytest

pytestmark = pytest.mark.usefixtures("morning")
LIGHT = "light.living_room"
FADE = "fade the living room light out over 20 minutes"


@pytest.fixture
def levels(hass, wait):
    async def levels(minutes, entity_id=LIGHT):
        seen = []
        for _ in range(minutes):
            await wait(1)
            await hass.async_block_till_done(wait_background_tasks=True)
            seen.append(round((hass.states.get(entity_id).attributes["brightness"] or 0) / 2.55))
        return seen

    return levels


async def test_a_fade_survives_a_restart_and_ends_off(hass, devices, say, levels, restart):
    reply = await say(FADE)
    assert (reply.changed, "fade over 20 minutes" in reply.speech) == ({}, True)
    seen = await levels(10)
    await restart()
    seen += await levels(10)
    assert seen == sorted(seen, reverse=True)
    assert len(set(seen)) >= 17
    assert 45 <= seen[9] <= 60
    assert hass.states.is_state(LIGHT, "off")


@pytest.mark.parametrize("change", [{"brightness": 255}, {"is_on": False}])
async def test_a_fade_gives_way_to_a_person(devices, say, levels, change):
    await say(FADE)
    await levels(10)
    devices[LIGHT].change(**change)
    assert len(set(await levels(12))) == 1
    assert (await say("what's scheduled?")).speech == "Nothing is scheduled."


async def test_a_fade_is_cancelled(devices, say, levels):
    started = await say(FADE)
    [*_, last] = await levels(3)
    await say("cancel that", after=started)
    assert set(await levels(20)) == {last}


async def test_a_sunrise_every_day(devices, say, levels, wait):
    lamp = "light.bedside_lamp"
    asked = await say("every day at 10 am fade the bedside lamp up to 80% over ten minutes")
    await say("yes", after=asked)
    await wait(59)
    for _ in range(2):
        seen = await levels(12, lamp)
        assert (seen[0], seen[-1], len(set(seen)) >= 8) == (0, 80, True)
        devices[lamp].change(is_on=False)
        await wait(24 * 60 - 12)


async def test_what_has_no_level_does_not_fade(devices, say):
    reply = await say("fade the garden lights in over ten minutes")
    assert (reply.changed, reply.speech.startswith("I can fade only")) == ({}, True)
