"""What holds Tacit back in this home, told once when it is added."""

from dataclasses import dataclass, field

from homeassistant.components import conversation, persistent_notification
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.translation import async_get_translations

from .bundled.tacit_core.entities import ROUTINE_DOMAINS
from .bundled.tacit_core.home.kinds import KINDS
from .const import DOMAIN

NOTIFICATION = f"{DOMAIN}_limits"
_HIDDEN_BY_DEFAULT = ("alarm_control_panel", "calendar", "lock", "script", "valve", "weather")
_MOST_NAMED = 10


@dataclass
class Limits:
    """The names of the devices that goals can use, and of those that they use poorly or not."""

    exposed: list[str] = field(default_factory=list)
    no_room: list[str] = field(default_factory=list)
    unexposed: list[str] = field(default_factory=list)


@callback
def async_usable_states(hass: HomeAssistant) -> list[State]:
    """Return the entities that a goal could set or a question read, less Tacit's own."""
    registry = er.async_get(hass)
    states = hass.states.async_all({*KINDS["domains"], *_HIDDEN_BY_DEFAULT})
    entries = (registry.async_get(state.entity_id) for state in states)
    return [s for s, own in zip(states, entries, strict=True) if not own or own.platform != DOMAIN]


@callback
def async_find_limits(hass: HomeAssistant) -> Limits:
    """Look over the devices that a goal could set."""
    limits, registry = Limits(), er.async_get(hass)
    for state in async_usable_states(hass):
        if not async_should_expose(hass, conversation.DOMAIN, state.entity_id):
            limits.unexposed += [state.name] * (state.domain in _HIDDEN_BY_DEFAULT)
        elif state.domain in KINDS["domains"]:
            limits.exposed.append(state.name)
            entry = registry.async_get(state.entity_id)
            placed = entry and er.async_get_effective_area_id(hass, entry)
            if not placed and state.domain not in ROUTINE_DOMAINS:
                limits.no_room.append(state.name)
    return limits


async def async_tell_limits(hass: HomeAssistant) -> None:
    """Leave a notification, if anything limits Tacit."""
    texts = await async_get_translations(hass, hass.config.language, "common", [DOMAIN])
    limits, prefix = async_find_limits(hass), f"component.{DOMAIN}.common."
    parts = [] if limits.exposed else [texts[prefix + "nothing_exposed"]]
    for key, names in (("no_room", limits.no_room), ("unexposed", limits.unexposed)):
        if names:
            # An indented block, so that a name is not read as Markdown.
            shown = ["    " + " ".join(name.split()) for name in sorted(names)[:_MOST_NAMED]]
            shown += ["    …"] * (len(names) > _MOST_NAMED)
            parts += [texts[prefix + key].format(count=len(names)), "\n".join(shown)]
    if parts:
        persistent_notification.async_create(
            hass, "\n\n".join(parts), texts[prefix + "limits_title"], NOTIFICATION
        )
