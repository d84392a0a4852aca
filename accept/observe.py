"""Read what a simulated device is really doing, whatever it has reported."""

from collections.abc import Callable
from typing import Any

from homeassistant.components.light.const import ColorMode
from homeassistant.components.todo.const import TodoItemStatus

from demo.entities import LightGroup, Simulated

Observation = dict[str, Any]
TIMERS = "timers"  # stands for the satellites' timers, as if they were an entity
SPOKEN = "spoken"  # and this for their announcements


def _light(lamp: Any) -> Observation:
    if not lamp.is_on:
        return {"brightness": 0}
    color = lamp.hs_color if lamp.color_mode == ColorMode.HS else None
    return {
        "brightness": max(1, round(lamp.brightness / 2.55)),
        "color_temp": lamp.color_temp_kelvin,
        "color": color,
        "hue": color and color[0],
    }


_READERS: dict[str, Callable[[Any], Observation]] = {
    "light": _light,
    "fan": lambda fan: {"percentage": fan.percentage},
    "cover": lambda c: {
        "position": c.current_cover_position,
        "tilt": c.current_cover_tilt_position,
    },
    "valve": lambda valve: {"position": valve.current_valve_position},
    "humidifier": lambda humidifier: {"humidity": humidifier.target_humidity},
    "water_heater": lambda tank: {"temperature": tank.target_temperature},
    "climate": lambda climate: {
        "temperature": climate.target_temperature,
        "low": climate.target_temperature_low,
        "high": climate.target_temperature_high,
        "current_temperature": climate.current_temperature,
    },
    "media_player": lambda player: {
        "volume": round(player.volume_level * 100),
        "muted": player._attr_is_silenced,
        "track": player.media_track,
        "elapsed": player.media_position,
        "shuffle": player.shuffle,
        "repeat": player.repeat,
        "source": player.source,
        "grouped": len(player.group_members),
        "searched": bool(player.media_title),
    },
    "calendar": lambda calendar: {"count": len(calendar._attr_events)},
    "todo": lambda todo: {
        "count": sum(item.status == TodoItemStatus.NEEDS_ACTION for item in todo.todo_items)
    },
    "scene": lambda scene: {"state": "activated" if scene._attr_is_activated else "ready"},
}
FIELDS = (
    "state", "brightness", "color_temp", "color", "hue", "percentage", "position", "tilt",
    "humidity", "temperature", "low", "high", "current_temperature", "volume", "muted", "track",
    "elapsed", "shuffle", "repeat", "source", "grouped", "searched", "count", "seconds", "room",
)  # fmt: skip


def observe(entity: Simulated) -> Observation:
    """Return the fields that a case can judge. A group is judged by its members."""
    if isinstance(entity, LightGroup):
        return {}
    if not entity.available:
        return {"state": "unavailable"}
    reader = _READERS.get(entity.entity_id.partition(".")[0])
    return {"state": str(entity.state)} | (reader(entity) if reader else {})
