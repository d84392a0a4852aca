"""The home, or a user's rights, changing between a question and its answer."""

import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY, GROUP_ID_USER
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er

LAWN, SPRINKLER = "the lawn needs watering", "valve.sprinkler"


async def rename(hass, old, new):
    er.async_get(hass).async_update_entity(old, new_entity_id=new)
    await hass.async_block_till_done()


async def remove(hass, devices, entity_id):
    er.async_get(hass).async_remove(entity_id)
    await hass.async_block_till_done()


async def unexpose(hass, devices, entity_id):
    async_expose_entity(hass, "conversation", entity_id, False)


async def disable(hass, devices, entity_id):
    er.async_get(hass).async_update_entity(entity_id, disabled_by=er.RegistryEntryDisabler.USER)
    await hass.async_block_till_done()


async def replace(hass, devices, entity_id):
    await remove(hass, devices, entity_id)
    await rename(hass, "valve.water_main", entity_id)


@pytest.fixture
async def resident(hass, hass_owner_user):
    return await hass.auth.async_create_user("Resident", group_ids=[GROUP_ID_USER])


async def test_an_answer_follows_its_device_and_not_its_id(hass, devices, start, calls):
    await start(LAWN)
    await rename(hass, SPRINKLER, "valve.lawn")
    await rename(hass, "valve.water_main", SPRINKLER)
    assert await start("yes") == "I opened the Lawn Sprinkler."
    assert calls() == ["open_valve valve.lawn"]


async def test_so_does_undo(hass, devices, start, calls):
    await start("turn on the kettle")
    await rename(hass, "switch.kettle", "switch.urn")
    await rename(hass, "switch.towel_rail", "switch.kettle")
    assert await start("undo that") == "I turned off the Kettle."
    assert calls()[1:] == ["turn_off switch.urn"]


@pytest.mark.parametrize("lose", [unexpose, disable, replace])
async def test_a_lost_device_is_not_set(hass, devices, start, calls, lose):
    await start(LAWN)
    await lose(hass, devices, SPRINKLER)
    assert (await start("yes"), calls()) == ("I couldn't open the Lawn Sprinkler.", [])


@pytest.mark.parametrize("lose", [unexpose, remove])
async def test_nor_is_it_scheduled(hass, devices, start, satellite, stored, lose):
    source = satellite("Living Room")
    assert (await start("turn on the lamp in ten minutes", source)).endswith("?")
    await lose(hass, devices, "light.table_lamp")
    assert (await start("the table lamp", source), stored()) == ("I can't find the Table Lamp.", [])


async def test_the_next_sentence_sees_each_change(hass, devices, start, calls):
    assert await start("is the kettle on?") == "No. The Kettle is off."
    er.async_get(hass).async_update_entity("switch.kettle", name="Samovar")
    await unexpose(hass, devices, "light.desk_lamp")
    await remove(hass, devices, "switch.towel_rail")
    for text in ("turn on the desk lamp", "turn on the towel rail", "turn on the samovar"):
        await start(text)
    assert calls() == ["turn_on switch.kettle"]


async def test_a_user_without_permission(hass, devices, say, stored, hass_read_only_user):
    for text in (
        "turn on the kettle",
        "turn on the kettle for five minutes",
        "turn on the dance party scene",
        "add rice to the shopping list",
        "I'm going to take a bath",
    ):
        reply = await say(text, user=hass_read_only_user)
        assert (reply.changed, reply.asks, stored()) == ({}, False, []), text
        assert "permission" in reply.speech, text


async def test_permission_lost_before_the_answer(hass, devices, say, resident):
    offer = await say(LAWN, user=resident)
    await hass.auth.async_update_user(resident, group_ids=[GROUP_ID_READ_ONLY])
    reply = await say("yes", after=offer, user=resident)
    assert reply.speech == "I couldn't open the Lawn Sprinkler. You don't have permission."
    assert not reply.changed


@pytest.mark.parametrize("dismiss", ["async_deactivate_user", "async_remove_user"])
async def test_a_dismissed_user_opens_nothing_later(
    hass, devices, say, wait, notifications, resident, dismiss
):
    await say("open the garage door in ten minutes", user=resident)
    await getattr(hass.auth, dismiss)(resident)
    await wait(11)
    assert hass.states.get("cover.garage_door").state == "closed"
    assert "open the Garage Door" in notifications()[0]
