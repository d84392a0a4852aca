"""Have Home Assistant carry out its own intents, and word their replies as it does."""

import logging
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.conversation.default_agent import DefaultAgent, LanguageIntents
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import intent, translation
from homeassistant.helpers.template import Template

from .executor import Executor, Outcome, Task
from .notifying import wording
from .reports import async_report_later

_LOGGER = logging.getLogger(__name__)

# The state that shows an intent to have worked, where a false "done" would leave a home open.
_PROOFS = {
    "HassTurnOn": {"lock": "locked", "cover": "open", "valve": "open"},
    "HassTurnOff": {"lock": "unlocked", "cover": "closed", "valve": "closed"},
}
_WAYS_IN = (None, "door", "garage", "gate", "window", "gas", "water")


async def async_sentences(hass: HomeAssistant, language: str) -> LanguageIntents | None:
    """Return the built-in agent's templates, replies and errors for a language."""
    agent = conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
    assert isinstance(agent, DefaultAgent)
    return await agent.async_get_or_load_intents(language or hass.config.language)


async def async_error(
    hass: HomeAssistant, language: str, key: str = "no_intent"
) -> intent.IntentResponse:
    """Return one of Home Assistant's own errors, in a language."""
    loaded = await async_sentences(hass, language)
    errors = loaded.error_responses if loaded else {}
    text = errors.get(key) or errors.get("no_intent") or wording(language).fill("other_language")
    codes, response = intent.IntentResponseErrorCode, intent.IntentResponse(language)
    code = codes.NO_INTENT_MATCH if key == "no_intent" else codes.FAILED_TO_HANDLE
    response.async_set_error(
        code, _rendered(hass, text, {}) or wording(language).fill("other_language")
    )
    return response


async def async_delegate(
    hass: HomeAssistant,
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
    name: str,
) -> intent.IntentResponse:
    """Let Home Assistant carry out a sentence that it matched exactly, to the intent `name`."""
    try:
        if response := await conversation.async_handle_intents(hass, user_input, chat_log):
            return response
    except TemplateError as error:  # the reply is worded once the intent has been carried out
        _LOGGER.warning("Home Assistant could not word its reply: %s", error)
        if is_question(name):
            return await async_error(hass, user_input.language, "handle_error")
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech(wording(user_input.language).fill("ok"))
        return response
    # Only as an agent does it say what it could not find. An exact match skips its lenient matcher.
    result = await conversation.async_converse(
        hass,
        user_input.text,
        None,
        user_input.context,
        user_input.language,
        conversation.HOME_ASSISTANT_AGENT,
        user_input.device_id,
        user_input.satellite_id,
    )
    return result.response


async def async_confirmed(
    hass: HomeAssistant, executor: Executor, response: intent.IntentResponse, context: Context
) -> intent.IntentResponse:
    """Return a response, or the true state of any lock, door or valve that has not borne it out."""
    proofs = _PROOFS.get(response.intent.intent_type, {}) if response.intent else {}
    states = filter(None, (hass.states.get(target.id or "") for target in response.success_results))
    guarded = [
        s for s in states if s.domain in proofs and s.attributes.get("device_class") in _WAYS_IN
    ]
    tasks = [Task(s.entity_id, None, (), context, {"state": proofs[s.domain]}) for s in guarded]
    results = zip(guarded, await executor.async_run(tasks), strict=True)
    if not (behind := [(s, result) for s, result in results if result.outcome is not Outcome.DONE]):
        return response
    texts = await translation.async_get_translations(
        hass, response.language, "entity_component", {state.domain for state, _ in behind}
    )

    def in_words(entity: State, state: str) -> str:
        word = texts.get(f"component.{entity.domain}.entity_component._.state.{state}", "?")
        return f"{entity.name}: {word}"

    async_report_later(hass, ((in_words(s, proofs[s.domain]), result) for s, result in behind))
    now = (hass.states.get(state.entity_id) or state for state, _ in behind)
    told = (f"{in_words(s, s.state)}." for s in now)
    response.async_set_speech(" ".join(told))
    unproven = {state.entity_id for state, _ in behind}
    done = [target for target in response.success_results if target.id not in unproven]
    response.async_set_results(done, response.failed_results)
    return response


def is_question(name: str) -> bool:
    """Return whether an intent only gives information, so that "OK" is no reply to it."""
    return "Get" in name or name.endswith("Status")


def _rendered(hass: HomeAssistant, template: str, variables: dict[str, Any]) -> str:
    try:
        return " ".join(str(Template(template, hass).async_render(variables)).split())
    except TemplateError as error:
        _LOGGER.warning("Home Assistant could not word its reply: %s", error)
        return ""
