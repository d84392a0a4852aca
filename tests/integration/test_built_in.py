"""What the built-in agent did keeps working, through a real Assist pipeline."""

import pytest
from homeassistant.components import assist_pipeline, conversation
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.helpers import intent
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component


@pytest.fixture
async def pipeline(hass, entry):
    assert await async_setup_component(hass, "assist_pipeline", {})

    async def update(**settings):
        current = assist_pipeline.async_get_pipeline(hass)
        await assist_pipeline.async_update_pipeline(hass, current, **settings)
        await hass.async_block_till_done()

    await update(conversation_engine="conversation.tacit")
    return update


@pytest.fixture(params=[False, True], ids=["tacit first", "prefer local"])
async def run(hass, devices, pipeline, satellite, hass_ws_client, request):
    await pipeline(prefer_local_intents=request.param)
    client, last = await hass_ws_client(hass), {}

    async def run(text):
        await client.send_json_auto_id(
            {"type": "assist_pipeline/run", "start_stage": "intent", "end_stage": "intent"}
            | {"input": {"text": text}, "device_id": satellite("Living Room"), **last}
        )
        events = {}
        while "run-end" not in events:
            if event := (await client.receive_json()).get("event"):
                events[event["type"]] = event["data"]
        await hass.async_block_till_done()
        output = events["intent-end"]["intent_output"]
        last["conversation_id"] = output["conversation_id"]
        return output["response"]["speech"].get("plain", {}).get("speech", "")

    return run


async def test_a_question_and_its_answer(hass, run):
    assert (await run("I'm going to read my book")).endswith("?")
    await run("floor lamp")
    assert hass.states.get("light.floor_lamp").state == "on"


async def test_it_follows_an_exact_command(hass, run):
    await run("kill the living room light")
    await run("turn on the desk lamp")
    await run("make it a bit dimmer")
    assert hass.states.get("light.desk_lamp").attributes["brightness"] < 255
    assert hass.states.get("light.living_room").state == "off"


async def test_timers(hass, run, satellite):
    events = []
    async_register_timer_handler(
        hass, satellite("Living Room"), lambda *event: events.append(event)
    )
    await run("set a timer for 5 minutes")
    await run("cancel the timer")
    assert [(kind, timer.start_minutes) for kind, timer in events] == [
        ("started", 5),
        ("cancelled", 5),
    ]


async def test_sentence_triggers(hass, run):
    automation = {
        "triggers": {"trigger": "conversation", "command": "battle stations"},
        "actions": {"set_conversation_response": "Aye"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert await run("battle stations") == "Aye"


async def test_custom_sentences(hass, run, tmp_path):
    folder = tmp_path / "custom_sentences" / "en"
    folder.mkdir(parents=True)
    (folder / "own.yaml").write_text(
        "language: en\nintents:\n"
        "  Bins: {data: [{sentences: [turn on the bins]}]}\n"
        "  HassTurnOn: {data: [{sentences: [engage], slots: {name: Kettle}}]}\n"
    )
    hass.config.config_dir = str(tmp_path)
    await hass.services.async_call("conversation", "reload", {"language": "en"}, blocking=True)
    script = {"intent_script": {"Bins": {"speech": {"text": "Green this week"}}}}
    assert await async_setup_component(hass, "intent_script", script)
    assert await run("turn on the bins") == "Green this week"
    await run("engage")
    assert hass.states.get("switch.kettle").state == "on"


async def test_a_language_that_tacit_lacks(hass, run, pipeline):
    await pipeline(language="sv", conversation_language="sv")
    await run("tänd Desk Lamp")
    assert hass.states.get("light.desk_lamp").state == "on"
    assert "förstå" in await run("sätt absolut inte på Kettle")
    assert hass.states.get("switch.kettle").state == "off"


async def test_confirming(devices, say, configure):
    await configure(confirm_sensitive=True)
    question = await say("open the garage door")
    assert (question.speech, question.changed) == ("Shall I open the Garage Door?", {})
    assert (await say("yes", after=question)).changed == {"cover.garage_door": "open"}
    devices["cover.garage_door"].change(is_closed=True, current_cover_position=0)
    refusal = await say("öppna Garage Door", language="sv")
    assert ("fel" in refusal.speech, refusal.changed) == (True, {})
    assert (await say("tänd Desk Lamp", language="sv")).changed == {"light.desk_lamp": "on"}


@pytest.mark.parametrize("voice_loads_first", [False, True])
async def test_a_notice_while_confirming_is_bypassed(hass, configure, voice_loads_first):
    def noticed():
        return ir.async_get(hass).async_get_issue("tacit", "confirmation_bypassed") is not None

    async def prefer_local(value):
        current = assist_pipeline.async_get_pipeline(hass)
        await assist_pipeline.async_update_pipeline(
            hass, current, conversation_engine="conversation.tacit", prefer_local_intents=value
        )
        return noticed()

    await configure(confirm_sensitive=not voice_loads_first)
    assert await async_setup_component(hass, "assist_pipeline", {})
    await hass.async_block_till_done()
    if voice_loads_first:
        assert not await prefer_local(True)
        await configure(confirm_sensitive=True)
        assert noticed()
    assert [await prefer_local(value) for value in (False, True)] == [False, True]
    await configure(confirm_sensitive=False)
    assert not noticed()


class Listener(conversation.ConversationEntity):
    """A scripted stand-in for a language model, which records all that it is shown."""

    entity_id, supported_languages = "conversation.listener", "*"

    def __init__(self):
        self.shown = []

    async def _async_handle_message(self, user_input, chat_log):
        self.shown = [part.content for part in chat_log.content if part.role == "user"]
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(self.entity_id, "Lima")
        )
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech("Lima")
        return conversation.ConversationResult(response, chat_log.conversation_id)


async def test_the_fallback_agent_sees_only_what_is_not_about_the_home(
    hass, devices, entry, say, configure
):
    await hass.data[conversation.DATA_COMPONENT].async_add_entities([listener := Listener()])
    form = await hass.config_entries.options.async_init(entry.entry_id)
    [offered] = form["data_schema"].schema["fallback_agent"].config["options"]
    await configure(fallback_agent=offered["value"])
    chat = ["what is the capital of Peru?", "who wrote Middlemarch?"]
    reply = await say(chat[0])
    assert reply.speech == "Lima"
    for text in (
        "don't unlock the front door",
        "turn on the toaster",
        "open the garage when I get home",
        "disarm the alarm",
        "I'd love a sauna",
    ):
        assert (await say(text, after=reply)).speech != "Lima", text
    await say("lås inte upp dörren", after=reply, language="sv")
    await say(chat[1], after=reply)
    assert listener.shown == chat


async def test_a_fallback_agent_that_is_gone(devices, say, configure):
    await configure(fallback_agent="conversation.gone")
    assert "changed nothing" in (await say("what is the capital of Peru?")).speech


@pytest.mark.parametrize("agent", ["conversation.tacit", "conversation.home_assistant"])
async def test_unsuitable_fallback_agents(configure, agent):
    assert (await configure(fallback_agent=agent))["errors"] == {
        "fallback_agent": "unsuitable_agent"
    }
