"""Answers to a question that an automation puts with `start_conversation`."""

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session

LIGHT_OFF = "turn_off light.living_room"
MILK_OFF = [f"{service} todo.shopping" for service in ("get_items", "get_items", "remove_item")]


@pytest.fixture
def answer(hass, devices, entry, satellite):
    """Open a conversation as a satellite does, and give the reply to each answer."""

    async def answer(question, *texts, language="en"):
        with (
            chat_session.async_get_chat_session(hass) as session,
            conversation.async_get_chat_log(hass, session) as log,
        ):
            log.async_add_assistant_content_without_tools(
                conversation.AssistantContent("assist_satellite.office", question)
            )
        for text in texts:
            result = await conversation.async_converse(
                hass,
                text,
                session.conversation_id,
                Context(),
                language,
                "conversation.tacit",
                satellite("Office"),
                extra_system_prompt=question,
            )
            await hass.async_block_till_done()
        return result.response.speech["plain"]["speech"]

    return answer


@pytest.mark.parametrize(
    ("question", "text", "made"),
    [
        ("Shall I close the bedroom blind?", "yes please", ["close_cover cover.bedroom"]),
        ("The bedroom blind is open. Want me to close it?", "sure", ["close_cover cover.bedroom"]),
        ("The bedroom blind is still open.", "close it", ["close_cover cover.bedroom"]),
        ("The living room light is on. Shall I turn the light off?", "yes", [LIGHT_OFF]),
        ("The hall light is off and the kettle is cold. Shall I turn it on?", "yes", []),
        ("Shall I take milk off the shopping list?", "yes", MILK_OFF),
        ("Do you want the kettle on?", "yes", ["turn_on switch.kettle"]),
        ("Shall I close the bedroom blind?", "no thanks", []),
        ("Did you close the bedroom blind?", "yes", []),
        ("Shall I close the bedroom blind?", "turn on the hall light", ["turn_on light.hall"]),
    ],
)
async def test_an_offer_is_taken_or_left(answer, calls, question, text, made):
    reply = await answer(question, text)
    assert calls() == made, reply


async def test_a_sensitive_step_is_named_again(answer, calls):
    question = "Someone is outside. Shall I open the garage door?"
    assert (await answer(question, "yes"), calls()) == ("Shall I open the Garage Door?", [])
    await answer(question, "yes", "yes")
    assert calls() == ["open_cover cover.garage_door"]


@pytest.mark.parametrize(
    ("language", "question", "text"),
    [
        ("de", "Es wird dunkel. Soll ich den Wasserkocher einschalten?", "ja bitte"),
        ("fr", "Bonjour. Dois-je allumer la bouilloire ?", "oui"),
        ("es", "Buenos días. ¿Quieres que encienda el hervidor?", "sí"),
        ("it", "Buongiorno. Devo accendere il bollitore?", "sì"),
        ("nl", "Goedemorgen. Zal ik de waterkoker aanzetten?", "ja graag"),
    ],
)
async def test_an_offer_in_another_language(answer, calls, language, question, text):
    await answer(question, text, language=language)
    assert calls() == ["turn_on switch.kettle"]
