"""The actions that list, export, import and forget what Tacit has learned."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import probatio
from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_get_config_entry

from ..bundled.tacit_core.errors import TacitError
from ..bundled.tacit_core.learning.lessons import Change, Lesson, Notebook
from ..bundled.tacit_core.locale import READ
from ..const import DOMAIN

if TYPE_CHECKING:
    from .. import Runtime

_FILTERS = {
    "about": cv.string,
    "entity_id": cv.entity_ids,
    "person": cv.entity_domain("person"),
    "id": probatio.All(cv.ensure_list, [cv.string]),
}
LIST_SCHEMA = probatio.Schema({probatio.Optional(key): check for key, check in _FILTERS.items()})
FORGET_SCHEMA = LIST_SCHEMA.extend({probatio.Optional("everything", default=False): cv.boolean})
IMPORT_SCHEMA = probatio.Schema(
    {
        probatio.Required("export"): cv.match_all,
        probatio.Optional("replace", default=False): cv.boolean,
    }
)


async def async_list(call: ServiceCall) -> dict[str, Any]:
    """Return the lessons in words."""
    with _lessons(call) as runtime:
        return {"lessons": runtime.learning.listing(await _async_find(call, runtime))}


async def async_export(call: ServiceCall) -> ServiceResponse:
    """Return the lessons in the form that an import takes."""
    with _lessons(call) as runtime:
        return runtime.learning.export()


async def async_import(call: ServiceCall) -> ServiceResponse:
    """Take in all of an export, or none of it."""
    with _lessons(call) as runtime:
        count = await runtime.learning.async_import(call.data["export"], call.data["replace"])
        return {"imported": count}


async def async_forget(call: ServiceCall) -> ServiceResponse:
    """Remove the lessons that pass every filter."""
    if not (call.data["everything"] or call.data.keys() & _FILTERS):
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="nothing_chosen")
    with _lessons(call) as runtime:
        if found := await _async_find(call, runtime):
            await runtime.learning.async_apply(Change(removed=tuple(found)))
        return {"forgotten": len(found)}


async def _async_find(call: ServiceCall, runtime: "Runtime") -> list[Lesson]:
    """Apply the filters. An empty one, as a template may give, matches nothing."""
    hass, data = call.hass, call.data
    language = Notebook(tuple(runtime.learning.lessons)).language or READ
    model = await hass.async_add_executor_job(runtime.agent.readers.of, language)
    found = await runtime.learning.async_find(model, data.get("about"))
    if "entity_id" in data:
        found = [lesson for lesson in found if lesson.entity_id in data["entity_id"]]
    if "id" in data:
        found = [lesson for lesson in found if lesson.id in data["id"]]
    if "person" in data:
        person = hass.states.get(data["person"])
        user_id = person and person.attributes.get("user_id")
        found = [lesson for lesson in found if user_id and lesson.aim.person == user_id]
    return found


@contextmanager
def _lessons(call: ServiceCall) -> Iterator["Runtime"]:
    """Give the loaded entry, and turn Tacit's errors into Home Assistant's."""
    try:
        yield async_get_config_entry(call.hass, DOMAIN, None).runtime_data
    except TacitError as error:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="lessons_unchanged",
            translation_placeholders={"reason": str(error)},
        ) from error
