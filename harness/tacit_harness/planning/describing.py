"""Goals and homes as plain JSON: what an export holds, and what a user's own parts are given."""

from collections.abc import Iterable
from typing import Any

from tacit_core.capabilities.actions import Action
from tacit_core.entities import Device
from tacit_core.home.survey import Request, Survey
from tacit_training.corpus.labels import Labels

_ALWAYS = ("entity_id", "name", "area", "state")
_IF_ANY = (
    "aliases", "device_class", "members", "unit", "brightness", "color_temp", "percentage",
    "position", "volume", "muted", "temperature", "current_temperature", "humidity",
)  # fmt: skip


def name_of(action: Action) -> str:
    """Return an action's name, which no other in its home has."""
    return f"{action.device.entity_id} {action.setting}"


def describe_request(request: Request) -> dict[str, Any]:
    """Return what was said, and where."""
    return {"text": request.text, "room": request.speaker.name if request.speaker else None}


def describe_home(survey: Survey) -> dict[str, Any]:
    """Return a home at one moment, and all that it can do."""
    return {
        "daypart": survey.daypart.value,
        "fahrenheit": survey.home.fahrenheit,
        "rooms": [area.name for area in survey.home.areas],
        "devices": [_device(device) for device in survey.home.devices],
        "actions": list(map(name_of, survey.actions)),
    }


def describe_labels(labels: Labels) -> dict[str, Any]:
    """Return each reading's true steps, and the extras that would do no harm."""
    readings = [[_names(slot) for slot in dict.fromkeys(slots)] for slots in labels.readings]
    return {"readings": readings, "harmless": _names(labels.harmless)}


def _names(actions: Iterable[Action]) -> list[str]:
    return sorted(map(name_of, actions))


def _device(device: Device) -> dict[str, Any]:
    described = {key: getattr(device, key) for key in _ALWAYS}
    for key in _IF_ANY:
        if (value := getattr(device, key)) not in (None, ()) and value is not False:
            described[key] = list(value) if isinstance(value, tuple) else value
    return described
