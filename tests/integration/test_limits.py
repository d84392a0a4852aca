"""The notification after set-up."""

from homeassistant.components import persistent_notification
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity


async def add(hass):
    result = await hass.config_entries.flow.async_init("tacit", context={"source": "user"})
    await hass.async_block_till_done(wait_background_tasks=True)
    return result["result"].entry_id


async def test_nothing_exposed_is_told_once(hass, notifications):
    entry_id = await add(hass)
    assert "No device is exposed" in notifications()[0]
    persistent_notification.async_dismiss_all(hass)
    await hass.config_entries.async_reload(entry_id)
    assert not notifications()


async def test_a_home_in_order_gets_none(hass, devices, notifications):
    await add(hass)
    assert not notifications()


async def test_devices_are_counted_and_named_as_text(hass, devices, notifications):
    for number in range(12):
        hass.states.async_set(f"light.loose_{number}", "on", {"friendly_name": "A\n# [lamp](x)"})
    for entity_id in ("lock.shed", "script.wake_up", "scene.cosy", "sensor.power"):
        hass.states.async_set(entity_id, "unknown")
    async_expose_entity(hass, "conversation", "light.office", False)
    entry_id = await add(hass)
    no_room, loose, hidden, names = notifications()[0].split("\n\n")
    assert "no area: 12" in no_room
    assert loose.splitlines() == ["    A # [lamp](x)"] * 10 + ["    …"]
    assert "cannot use: 2" in hidden
    assert names == "    shed\n    wake up"
    await hass.config_entries.async_remove(entry_id)
    assert not notifications()
