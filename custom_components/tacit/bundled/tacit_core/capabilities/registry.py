"""Find the capabilities of a device."""

from ..entities import Device
from .actions import Action
from .alarm import ALARM
from .choice import CHOICE
from .colour import COLOUR
from .contract import Capability, Occasion
from .domains import DOMAINS
from .level import LEVEL
from .lists import LIST
from .lock import LOCK
from .opening import OPENING
from .playback import PLAYBACK
from .power import POWER
from .robot import ROBOT
from .script import SCRIPT
from .temperature import TEMPERATURE

_BY_NAME = {
    "alarm": ALARM,
    "choice": CHOICE,
    "colour": COLOUR,
    "level": LEVEL,
    "list": LIST,
    "lock": LOCK,
    "opening": OPENING,
    "playback": PLAYBACK,
    "power": POWER,
    "robot": ROBOT,
    "script": SCRIPT,
    "temperature": TEMPERATURE,
}
_BY_DOMAIN = {
    domain: tuple(_BY_NAME[name] for name in row["capabilities"].split())
    for domain, row in DOMAINS.items()
}


def capabilities_of(device: Device) -> tuple[Capability, ...]:
    """Return a device's capabilities, in the order in which they are asked."""
    return _BY_DOMAIN.get(device.domain, ())


def possible_actions(device: Device, occasion: Occasion) -> list[Action]:
    """Return every action that a goal could want, and that would change the device."""
    if not (device.exposed and device.available):
        return []
    return [action for own in capabilities_of(device) for action in own.propose(device, occasion)]
