"""Make a websocket command of a function, which gets its caller and may refuse in words."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import probatio
from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.const import WebSocketCommandHandler
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.service import async_get_config_entry

from ..bundled.tacit_core.dialogue.state import DialogueState
from ..bundled.tacit_core.errors import DeclinedError, SpokenError
from ..bundled.tacit_core.locale import read_as
from ..bundled.tacit_core.messages import say
from ..bundled.tacit_core.text import MAX_CHARACTERS
from ..bundled.tacit_core.understand.glossing import load_language
from ..const import DOMAIN
from ..notifying import wording
from ..planning import Planning

if TYPE_CHECKING:
    from .. import Runtime

PAGE = 50  # rows
PAGING = {
    probatio.Optional("search", default=""): probatio.All(str, probatio.Length(max=MAX_CHARACTERS)),
    probatio.Optional("page", default=0): probatio.All(int, probatio.Range(min=0)),
}

Fields = Mapping[str, Any]
Handler = Callable[["Caller", Fields], Awaitable[dict[str, Any]]]
_Row = TypeVar("_Row")


@dataclass(frozen=True)
class Caller:
    """Who has the panel open, and in which language."""

    hass: HomeAssistant
    runtime: "Runtime"
    user: User
    language: str

    def may_read(self, entity_id: str) -> bool:
        """Return whether the user may see an entity."""
        return self.user.permissions.check_entity(entity_id, POLICY_READ)

    def may_control(self, entity_id: str) -> bool:
        """Return whether the user may set an entity."""
        return self.user.permissions.check_entity(entity_id, POLICY_CONTROL)

    def may_see(self, owner: str | None) -> bool:
        """Return whether the user may see what a person, or the household, has said."""
        return self.user.is_admin or owner == self.user.id

    def planning(self, area: str | None = None) -> Planning:
        """Return what plans for the user, as at the start of a conversation."""
        context = Context(self.user.id)
        return Planning(self.hass, self.runtime, context, area, DialogueState(), self.language)

    def phrase(self, part: object) -> str:
        """Return a message, a step or a job in words, with a capital."""
        return wording(self.language).sentences([say("option", it=part)])

    async def async_names(self) -> dict[str | None, str | None]:
        """Return the names of the users whose words this one may see."""
        users = await self.hass.auth.async_get_users()
        return {user.id: user.name for user in users if self.may_see(user.id)}


def command(
    name: str, handler: Handler, fields: Mapping[Any, Any] | None = None, admin: bool = False
) -> WebSocketCommandHandler:
    """Return the command `tacit/NAME`."""

    async def respond(
        hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
    ) -> None:
        runtime = async_get_config_entry(hass, DOMAIN, None).runtime_data
        language = read_as(msg.get("language") or hass.config.language)
        await hass.async_add_executor_job(load_language, language)
        try:
            result = await handler(Caller(hass, runtime, connection.user, language), msg)
        except (SpokenError, DeclinedError) as error:
            why = error.messages if isinstance(error, DeclinedError) else [error.message]
            connection.send_error(msg["id"], "refused", wording(language).sentences(why))
        else:
            connection.send_result(msg["id"], result)

    schema = {"type": f"{DOMAIN}/{name}", probatio.Optional("language"): str, **(fields or {})}
    handle = websocket_api.async_response(respond)
    return websocket_api.websocket_command(schema)(
        websocket_api.require_admin(handle) if admin else handle
    )


def paged(rows: Sequence[_Row], page: int) -> tuple[Sequence[_Row], dict[str, int]]:
    """Return a page, or the last if there are fewer, and where it lies."""
    last = max(len(rows) - 1, 0) // PAGE
    page = min(page, last)
    return rows[page * PAGE :][:PAGE], {"page": page, "pages": last + 1, "total": len(rows)}


def matches(search: str, *texts: str | None) -> bool:
    """Return whether some texts have every word of a search."""
    whole = " ".join(filter(None, texts)).casefold()
    return all(word in whole for word in search.casefold().split())
