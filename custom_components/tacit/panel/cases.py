"""Write a turn, with its home, in the format that `script/accept` plays."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..bundled.tacit_core.capabilities.actions import Action
from ..bundled.tacit_core.capabilities.effects import effect_of
from ..bundled.tacit_core.errors import DeclinedError
from ..bundled.tacit_core.home.survey import Survey
from ..bundled.tacit_core.learning.stored_actions import action_for
from ..bundled.tacit_core.messages import Named, say
from ..bundled.tacit_core.plan.feedback.targets import Pick
from ..recent import PastTurn
from ..services.export_home import as_document, as_yaml

SIMULATED = frozenset(
    {
        "alarm_control_panel", "binary_sensor", "calendar", "climate", "cover", "fan", "humidifier",
        "lawn_mower", "light", "lock", "media_player", "person", "scene", "sensor", "switch",
        "todo", "vacuum", "valve", "water_heater",
    }
)  # fmt: skip
_LEEWAY = {
    **dict.fromkeys(("brightness", "percentage", "position", "tilt", "humidity", "volume"), 5),
    **dict.fromkeys(("temperature", "low", "high"), 0.5),
}
_HAVE_MODES = ("climate", "media_player", "water_heater")  # so "on" is none of their states


def case_text(turn: PastTurn, survey: Survey, picks: Sequence[Pick]) -> str:
    """Return a file of one case, in which a turn must come to some steps and no others."""
    must: dict[str, dict[str, Any]] = {}
    for device, stored in picks:
        if device.domain not in SIMULATED:
            raise DeclinedError(say("not_simulated", it=Named(device.name)))
        if action := stored and action_for(stored, device, survey):
            must.setdefault(device.entity_id, {}).update(_conditions(action))
    devices = tuple(device for device in survey.home.devices if device.domain in SIMULATED)
    case = {
        "id": f"saved-{turn.id[:8]}",
        "kind": "saved",
        "language": turn.language,
        **({"satellite": turn.area} if turn.area else {}),
        "turns": [{"say": turn.heard, **({"must": must} if must else {})}],
        "home": as_document(replace(survey.home, devices=devices)),
    }
    return as_yaml([case])


def _conditions(action: Action) -> dict[str, Any]:
    domain = action.device.domain
    if domain == "scene":
        return {"state": "activated"}
    effect = effect_of(domain, action.calls)
    levels = {k: [v - _LEEWAY[k], v + _LEEWAY[k]] for k, v in effect.items() if k in _LEEWAY}
    state = effect.get("state")
    is_plain = state is not None and not (state == "on" and domain in _HAVE_MODES)
    return {"state": state, **levels} if is_plain else levels
