"""Which actions never follow from an inference without a yes, nor count as done unconfirmed."""

from ..capabilities.actions import Action
from ..capabilities.effects import Effect, effect_of
from ..entities import ROUTINE_DOMAINS, Device, Label
from .kinds import KINDS
from .naming import UNKNOWN
from .survey import Survey

_TO_START = frozenset(KINDS["sensitive"]["to_start"])
_TO_STOP = frozenset(KINDS["sensitive"]["to_stop"])
_TO_UNPLUG = frozenset(KINDS["sensitive"]["to_unplug"])
_OPAQUE = frozenset(KINDS["sensitive"]["domains"])
_ALARM = "alarm_control_panel"
_PLUGS = ("switch", "light")
_PROVING = ("state", "position", "temperature")


def needs_consent(survey: Survey, action: Action) -> bool:
    """Return whether an action is sensitive, or sets devices that may be."""
    device = action.device
    if device.label:
        return device.label is Label.SENSITIVE
    if device.domain == "script" or (device.domain == "scene" and device.members is None):
        return True
    if device.domain in _OPAQUE:
        return True
    if device.domain == _ALARM:
        return action.increases
    return bool(_hazards(survey, device, action.increases) or sensitive_members(survey, device))


def is_risky_reversal(survey: Survey, action: Action) -> bool:
    """Return whether taking an action back is sensitive.

    A plug that is only not known to be harmless has just been switched by name, and may go back.
    """
    device = action.device
    hazards = _hazards(survey, device, action.increases)
    is_mere_plug = hazards and hazards <= _TO_UNPLUG | {UNKNOWN}
    return needs_consent(survey, action) and not (is_mere_plug and not device.label)


def is_merely_unknown(survey: Survey, action: Action) -> bool:
    """Return whether an action is sensitive only because its plug is of no known kind."""
    hazards = _hazards(survey, action.device, action.increases)
    return hazards == {UNKNOWN} and not (action.device.label or action.device.members)


def lets_in(survey: Survey, action: Action) -> bool:
    """Return whether an action unlocks or opens something sensitive."""
    is_opening = action.increases and action.device.domain in ("lock", "cover", "valve")
    return is_opening and needs_consent(survey, action)


def proof_of(survey: Survey, action: Action) -> Effect:
    """Return what the state must show before an action is reported as done. For most, nothing."""
    device = action.device
    is_guarded = needs_consent(survey, action) or not _is_harmless(survey, device)
    if not (is_guarded or action.operation == "set_while_off"):  # some drop such a set-point
        return {}
    effect = effect_of(device.domain, action.calls)
    return {field: effect[field] for field in _PROVING if field in effect}


def sensitive_members(survey: Survey, device: Device) -> list[str]:
    """Return the members of a scene or group that are sensitive either way, or cannot be judged.

    A scene shows which entities it sets but not what it sets them to.
    """

    def is_harmless(entity_id: str) -> bool:
        if (member := survey.devices.get(entity_id)) is None:
            return False
        holds_more = member.domain in ROUTINE_DOMAINS or (
            member.members and member.domain != "light"
        )
        is_judged = member.label or (entity_id in survey.naming.devices and not holds_more)
        return bool(is_judged) and _is_harmless(survey, member)

    return [member for member in device.members or () if not is_harmless(member)]


def _is_harmless(survey: Survey, device: Device) -> bool:
    """Return whether a device may be set either way."""
    if device.label:
        return device.label is Label.HARMLESS
    if device.domain == _ALARM:
        return False
    return not (_hazards(survey, device, starts=True) or _hazards(survey, device, starts=False))


def _hazards(survey: Survey, device: Device, starts: bool) -> frozenset[str]:
    """Return the kinds that a device may be, and that make starting or stopping it sensitive."""
    if (identity := survey.naming.devices.get(device.entity_id)) is None:
        return frozenset()
    if starts:
        return identity.suspects & _TO_START
    return identity.suspects & (_TO_STOP | _TO_UNPLUG if device.domain in _PLUGS else _TO_STOP)
