"""Commands and dialogue, with the shipped model in a real core."""

from datetime import timedelta

import pytest
from homeassistant.components.conversation.chat_log import DATA_CHAT_LOGS
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError

from custom_components.tacit.bundled.tacit_core.dialogue.state import SUBJECT_LIFE


def level(hass, entity_id="light.desk_lamp"):
    return round(hass.states.get(entity_id).attributes["brightness"] / 2.55)


def everything(hass):
    unrestored = ("calendar", "conversation", "scene")
    return {
        s.entity_id: (s.state, s.attributes)
        for s in hass.states.async_all()
        if s.domain not in unrestored
    }


@pytest.mark.parametrize(
    ("text", "room", "changed"),
    [
        ("could you kill the lounge lights", None, {"light.living_room": "off"}),
        ("stick the telly on", None, {"media_player.tv": "idle"}),
        (
            "kettle on and lock the front door",
            None,
            {"switch.kettle": "on", "lock.front_door": "locked"},
        ),
        ("turn on the desk lamp, no wait, the bedside lamp", None, {"light.bedside_lamp": "on"}),
        ("all the upstairs lamps on except the desk lamp", None, {"light.bedside_lamp": "on"}),
        ("put jam, kitchen roll and tea on the shopping list", None, {"todo.shopping": "5"}),
        ("take milk off the shopping list", None, {"todo.shopping": "1"}),
        ("shut the blind", "Bedroom", {"cover.bedroom": "closed"}),
        ("Dance Party", None, None),
    ],
)
async def test_commands(devices, say, text, room, changed):
    reply = await say(text, room)
    assert not reply.asks
    assert reply.changed == changed if changed else "scene.party" in reply.changed


@pytest.mark.parametrize(
    "text",
    [
        "please don't open the garage",
        "my brother turned the kettle on yesterday",
        "she told me to open the garage door",
        "what would happen if I opened the garage door",
        "who turned on the living room light",
        "garage door open?",
        "open the garage, actually never mind",
        "open the garage door when I get home",
    ],
)
async def test_restraint(devices, say, text):
    reply = await say(text, "Garage")
    assert (reply.changed, reply.asks) == ({}, False)


async def test_it_and_a_bit_more(hass, devices, say):
    levels = []
    for text in ("desk lamp to half", "make it brighter", "a bit more", "no that's too much"):
        await say(text, "Kitchen")
        levels.append(level(hass))
    assert levels == [50, 70, 80, 70]


async def test_it_belongs_to_its_satellite_and_expires(devices, say, freezer):
    await say("turn on the kettle", "Kitchen")
    assert not (await say("turn it off", "Office")).changed
    freezer.tick(SUBJECT_LIFE + timedelta(seconds=1))
    assert not (await say("turn it off", "Kitchen")).changed


async def test_taking_a_command_back_with_another(devices, say):
    await say("turn on the kettle", "Kitchen")
    assert not (await say("never mind turning on the hall light", "Kitchen")).changed
    assert (await say("no wait turn it back off", "Kitchen")).changed == {"switch.kettle": "off"}


async def test_another_room_and_the_other_one(devices, say):
    await say("lights on in the hall", "Living Room")
    assert (await say("and the garden too", "Living Room")).changed == {"light.garden": "on"}
    await say("turn on the floor lamp", "Living Room")
    swapped = (await say("no, the other lamp", "Living Room")).changed
    assert swapped == {"light.floor_lamp": "off", "light.table_lamp": "on"}


@pytest.mark.parametrize(
    "text",
    [
        "set the living room light to 20 percent and close the curtains",
        "make the living room light warm white",
        "turn off the living room light",
        "turn on the kettle and the humidifier",
        "set the thermostat to 24",
        "turn the heating off",
        "pause the music and mute it",
        "set the volume to 10",
        "ceiling fan to 40 percent",
        "start the vacuum",
        "add jam and tea to the shopping list",
        "tick off milk on the shopping list",
        "activate dance party",
        "I'm going to take a bath",
    ],
)
async def test_undo_restores(hass, devices, say, text):
    before = everything(hass)
    assert (await say(text, "Living Room")).changed
    assert not (await say("undo that", "Living Room")).asks
    assert everything(hass) == before


async def test_undo_asks_before_it_unlocks(devices, say):
    await say("lock the front door", "Hall")
    question = await say("undo", "Hall")
    assert (question.speech, question.changed) == ("Shall I unlock the Front Door?", {})
    assert (await say("yes please", "Hall")).changed == {"lock.front_door": "unlocked"}


async def test_undo_does_not_reach_past_a_failure_or_touch_the_unexposed(hass, devices, say):
    async def fail(**_):
        raise HomeAssistantError

    devices["switch.towel_rail"].async_turn_on = fail
    await say("turn on the kettle", "Hall")
    await say("turn on the towel rail", "Hall")
    assert (await say("undo", "Hall")).speech == "I have nothing to undo."
    await say("turn on the desk lamp", "Hall")
    async_expose_entity(hass, "conversation", "light.desk_lamp", False)
    assert (await say("undo", "Hall")).speech == "I have nothing to undo."


async def test_why_and_the_details_give_the_same_cause(hass, devices, say):
    reply = await say("I could do with a coffee")
    _, _, step, result, spoken = hass.data[DATA_CHAT_LOGS][reply.conversation_id].content
    assert (step.tool_calls[0].tool_name, step.content) == ("switch.turn_on", None)
    assert spoken.content == reply.speech
    why = (await say("why did you do that?", after=reply)).speech
    words, scores = step.thinking_content.split("\n\n")
    assert why == f"{words} So I turned on the Espresso Machine."
    assert "coffee" in words.partition("I understood that")[2]
    assert result.result.data["score"] > float(scores.split()[-1].rstrip("."))


@pytest.mark.parametrize("start", [0, 2])
async def test_its_own_echo_answers_nothing(devices, say, start):
    question = await say("the lawn needs watering", "Kitchen")
    echo = await say(" ".join(question.speech.split()[start:]), "Kitchen")
    assert (echo.changed, echo.speech, echo.asks) == ({}, "", True)
    assert (await say("yeah go for it mate", "Kitchen")).changed == {"valve.sprinkler": "open"}


async def test_a_repeated_command_is_no_echo(devices, say):
    await say("turn on the kettle", "Kitchen")
    assert (await say("turn on the kettle", "Kitchen")).speech == "The Kettle is already on."


async def test_a_change_of_subject_drops_the_question(devices, say):
    assert (await say("turn on the lamp", "Living Room")).asks
    assert (await say("close the curtains", "Living Room")).changed == {
        "cover.living_room": "closed"
    }
    assert not (await say("the first one", "Living Room")).changed


async def test_a_user_hears_only_of_what_they_may_see(devices, say, hass_read_only_user):
    hass_read_only_user.mock_policy({"entities": {"entity_ids": {"light.hall": True}}})
    assert "can't find" in (await say("is the front door locked?", user=hass_read_only_user)).speech
    assert (await say("hall light on", user=hass_read_only_user)).changed == {"light.hall": "on"}
