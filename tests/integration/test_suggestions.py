import asyncio

import pytest
from homeassistant.components import ai_task
from homeassistant.setup import async_setup_component

from custom_components.tacit import suggestions

GOAL = "I'm going to marble some endpapers"


class Scripted(ai_task.AITaskEntity):
    """A scripted stand-in for a language model. With no reply it never answers."""

    entity_id = "ai_task.scripted"
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA

    def __init__(self):
        self.tasks, self.reply = [], "<ACT>humidifier: on</ACT>"

    async def _async_generate_data(self, task, chat_log):
        self.tasks.append(task)
        if self.reply is None:
            await asyncio.Event().wait()
        if isinstance(self.reply, Exception):
            raise self.reply
        return ai_task.GenDataTaskResult(chat_log.conversation_id, self.reply)


@pytest.fixture
async def model(hass, devices, configure):
    assert await async_setup_component(hass, "ai_task", {})
    await hass.data[ai_task.DATA_COMPONENT].async_add_entities([model := Scripted()])
    await configure(language_model=model.entity_id)
    return model


async def test_a_suggestion_is_offered_and_a_yes_is_learned(hass, model, say):
    for ordinary in ("turn on the kettle", "I'm going to take a bath"):
        assert (await say(ordinary)).changed
    assert not model.tasks
    asked = await say(GOAL, "Office")
    assert (asked.asks, set(asked.changed)) == (True, {model.entity_id})
    [task] = model.tasks
    assert ("marble" in task.instructions, task.llm_api) == (True, None)
    assert (await say("yes, the humidifier", "Office", asked)).changed["humidifier.bedroom"] == "on"

    await say("turn off the humidifier", "Office")
    assert "Humidifier" in (await say(GOAL, "Office")).speech
    assert len(model.tasks) == 1


async def test_every_failure_gives_the_local_answer(hass, model, say, configure, monkeypatch):
    monkeypatch.setattr(suggestions, "TIMEOUT", 0.05)
    failures = [None, OSError("down"), 7, "Sure!", "<ACT>marbling bath: on</ACT>"]
    replies = []
    for model.reply in failures:
        replies.append(await say(GOAL, "Office"))
    assert len(model.tasks) == len(failures)
    await configure(language_model="ai_task.gone")
    replies.append(await say(GOAL, "Office"))
    await configure()
    local = await say(GOAL, "Office")
    assert {reply.speech for reply in replies} == {local.speech}
    assert {entity_id for reply in replies for entity_id in reply.changed} == {model.entity_id}


async def test_a_refused_suggestion_is_not_made_again(model, say):
    asked = await say(GOAL, "Office")
    assert "Humidifier" in asked.speech
    await say("no", "Office", asked)
    assert "Humidifier" not in (await say(GOAL, "Office")).speech
