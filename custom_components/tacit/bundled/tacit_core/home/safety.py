"""Which actions never follow from an inference without a yes."""

from .actions import Action
from .devices import ROUTINE_DOMAINS, Device
from .naming import UNKNOWN
from .survey import Survey
from .tables import KINDS

_TO_START = frozenset(KINDS["sensitive"]["to_start"])
_TO_STOP = frozenset(KINDS["sensitive"]["to_stop"])
_OPAQUE = frozenset(KINDS["sensitive"]["domains"])


def needs_consent(survey: Survey, action: Action) -> bool:
    """Return whether an action is sensitive, or sets devices that may be."""
    device = action.device
    if device.domain == "script" or (device.domain == "scene" and device.members is None):
        return True
    if (identity := survey.naming.devices.get(device.entity_id)) is None:
        return device.domain in _OPAQUE
    suspects = identity.suspects
    own = suspects & (_TO_START if action.increases else _TO_STOP)
    return bool(own or sensitive_members(survey, device))


def is_risky_reversal(survey: Survey, action: Action) -> bool:
    """Return whether taking an action back is sensitive. For a plug of no known kind it is not."""
    identity = survey.naming.devices.get(action.device.entity_id)
    return needs_consent(survey, action) and not (identity and identity.suspects == {UNKNOWN})


def sensitive_members(survey: Survey, device: Device) -> list[str]:
    """Return the members of a scene or group that are sensitive either way, or cannot be judged.

    A scene shows which entities it sets but not what it sets them to.
    """

    def is_harmless(entity_id: str) -> bool:
        member, identity = survey.devices.get(entity_id), survey.naming.devices.get(entity_id)
        if member is None or identity is None or member.domain in ROUTINE_DOMAINS:
            return False
        if member.members and member.domain != "light":
            return False
        return not identity.suspects & (_TO_START | _TO_STOP)

    return [member for member in device.members or () if not is_harmless(member)]
