"""The action `tacit.plan`: what Tacit would do for a sentence, with nothing done or kept."""

from typing import TYPE_CHECKING

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse
from homeassistant.exceptions import ServiceValidationError, UnknownUser
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_get_config_entry

from ..bundled.tacit_core.dialogue.state import DialogueState
from ..bundled.tacit_core.errors import SentenceError
from ..bundled.tacit_core.locale import LANGUAGES, READ, language_of
from ..bundled.tacit_core.outline import outline
from ..const import DOMAIN
from ..planning import Planning

if TYPE_CHECKING:
    from .. import Runtime

SCHEMA = probatio.Schema(
    {
        probatio.Required("text"): cv.string,
        probatio.Optional("area"): probatio.Maybe(cv.string),
        probatio.Optional("language"): probatio.Maybe(cv.string),
    }
)


async def async_plan(call: ServiceCall) -> ServiceResponse:
    """Plan as for the first sentence of a conversation, with the caller's permissions."""
    hass, text, run = call.hass, call.data["text"], call.hass.async_add_executor_job
    runtime: Runtime = async_get_config_entry(hass, DOMAIN, None).runtime_data
    area = _area_name(hass, call.data.get("area"))
    if (language := language_of(code := call.data.get("language") or READ)) is None:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="unknown_language",
            translation_placeholders={"language": code, "known": ", ".join(LANGUAGES)},
        )
    if call.context.user_id and not await hass.auth.async_get_user(call.context.user_id):
        raise UnknownUser(context=call.context)
    try:
        planning = Planning(hass, runtime, call.context, area, DialogueState(), language)
        return await run(outline, await planning.async_turn(text))
    except SentenceError as error:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="bad_sentence",
            translation_placeholders={"reason": str(error)},
        ) from error


def _area_name(hass: HomeAssistant, typed: str | None) -> str | None:
    """Return the name of the area with an id, a name or an alias."""
    if not typed or not (typed := typed.strip()):
        return None
    areas = ar.async_get(hass)
    area = areas.async_get_area(typed) or areas.async_get_area_by_name(typed)
    if found := area or next(iter(areas.async_get_areas_by_alias(typed)), None):
        return found.name
    raise ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key="unknown_area",
        translation_placeholders={"area": typed},
    )
