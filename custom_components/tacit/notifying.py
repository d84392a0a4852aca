"""Leave a notification, in the home's language."""

from collections.abc import Iterable

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.messages import Message
from .bundled.tacit_core.render.wording import Wording


def wording(language: str) -> Wording:
    """Return what speaks a language now."""
    return Wording(dt_util.now(), language)


@callback
def async_notify(
    hass: HomeAssistant, title: Message, opening: Message | None, lines: Iterable[object]
) -> None:
    """Show some lines as an indented block, so that people's words are not read as Markdown."""
    speak = wording(hass.config.language).format_field
    block = ("    " + " ".join(speak(line).split()) for line in lines)
    above = [speak(opening), ""] if opening else []
    persistent_notification.async_create(hass, "\n".join([*above, *block]), speak(title))
