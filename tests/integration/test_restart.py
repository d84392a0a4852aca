"""Three lives of Home Assistant, which share nothing but a config folder."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest
from homeassistant.components import conversation, intent
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util.async_ import get_scheduled_timer_handles
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)

from demo.core import offline_core
from demo.furnish import furnish
from tacit_core.entities import Device, Home

DOOR = Device("binary_sensor.back_door", "Back Door", "off", device_class="door")
LAMP = Device("light.lamp", "Desk Lamp", "off")


@pytest.fixture
def core():
    """Start none for the test."""


@pytest.fixture
def life(tmp_path, freezer):
    """Return what runs a core for some minutes, with the door opening in each."""

    @asynccontextmanager
    async def life(minutes):
        hass, seen = await offline_core(str(tmp_path)), []
        door = (await furnish(hass, Home((DOOR, LAMP))))[DOOR.entity_id]
        intent.async_register_timer_handler(hass, "kitchen", lambda event, _: seen.append(event))
        assert await async_setup_component(hass, "tacit", {})
        await hass.async_start()
        await hass.async_block_till_done(wait_background_tasks=True)
        calls = async_capture_events(hass, EVENT_CALL_SERVICE)
        for _ in range(minutes):
            freezer.tick(timedelta(minutes=1))
            async_fire_time_changed(hass)
            for is_on in (True, False):
                door.change(is_on=is_on)
                await hass.async_block_till_done()
        yield hass, seen.count(intent.TimerEventType.STARTED), [c.data["service"] for c in calls]
        await hass.async_stop()
        for timer in get_scheduled_timer_handles(hass.loop):  # they would end with the process
            timer.cancel()

    return life


async def test_an_alarm_and_a_rule_each_fire_once(life, freezer):
    freezer.move_to(datetime(2027, 3, 3, 6, 55, tzinfo=UTC))
    async with life(0) as (hass, *_):
        await hass.config_entries.flow.async_init("tacit", context={"source": "user"})
        await hass.async_block_till_done()
        for text in ("wake me at 7", "when the back door opens, turn on the desk lamp"):
            await conversation.async_converse(
                hass, text, None, Context(), "en", "conversation.tacit", "kitchen"
            )
    for once in (1, 0):
        async with life(7) as (_, rings, calls):
            assert (rings, calls) == (once, ["turn_on"] * once)
