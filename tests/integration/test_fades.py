"""A level that moves by degrees."""

import pytest

from demo.entities import Quirks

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


async def test_a_light_put_out_before_the_first_step_stays_off(devices, say, levels):
    await say("fade the living room light to 30% over 2 hours")
    devices[LIGHT].change(is_on=False)
    assert set(await levels(125)) == {0}


async def test_a_light_that_reports_late_is_still_faded(devices, say, wait):
    lamp = devices["light.bedside_lamp"]
    lamp.quirks = Quirks(late=True)
    await say("fade the bedside lamp up to 80% over one minute")
    for second in range(62):
        await wait(1 / 60)
        if not second % 5:
            lamp.async_write_ha_state()
    assert round(lamp.brightness / 2.55) == 80


async def test_a_moved_fade_starts_at_its_new_time(devices, say, levels, wait):
    asked = await say("every day at 10 am fade the bedside lamp up to 80% over ten minutes")
    assert "fading over 10 minutes" in asked.speech
    await say("yes", after=asked)
    await say("move the bedside lamp rule to 11 am")
    await wait(110)
    seen = await levels(21, "light.bedside_lamp")
    assert (max(seen[:9]), seen[-1]) == (0, 80)
