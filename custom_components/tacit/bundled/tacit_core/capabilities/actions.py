"""What can be done to a device, and the service calls that do it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from ..entities import Device
from ..messages import Operand


class Setting(StrEnum):
    """The intent of an action. The proposer turns it into levels that suit the device."""

    ON = auto()
    OFF = auto()
    GLOW = auto()
    DIM = auto()
    SOFT = auto()
    BRIGHT = auto()
    WARM_WHITE = auto()
    COOL_WHITE = auto()
    COLOUR = auto()
    UP = auto()
    DOWN = auto()
    LOW = auto()
    HIGH = auto()
    OPEN = auto()
    CLOSE = auto()
    WARMER = auto()
    COOLER = auto()
    ECO = auto()
    PLAY = auto()
    PAUSE = auto()
    NEXT = auto()
    MUTE = auto()
    UNMUTE = auto()
    CLEAN = auto()
    DOCK = auto()
    LOCK = auto()
    UNLOCK = auto()
    RUN = auto()


_LESS = frozenset(
    {
        Setting.OFF,
        Setting.DOWN,
        Setting.CLOSE,
        Setting.COOLER,
        Setting.ECO,
        Setting.PAUSE,
        Setting.MUTE,
        Setting.DOCK,
        Setting.LOCK,
    }
)
_SUBDUED = frozenset({Setting.GLOW, Setting.DIM, Setting.SOFT, Setting.LOW, Setting.WARM_WHITE})


@dataclass(frozen=True, slots=True)
class Call:
    """A service of the device's own domain, with its data."""

    service: str
    data: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, slots=True)
class Action:
    """One change to one device."""

    device: Device
    setting: Setting
    calls: tuple[Call, ...]
    operation: str = ""  # what it does, where the setting does not say
    value: tuple[Operand, ...] = ()
    needless: bool = False  # the device is already so
    guess: bool = False  # the verb may have meant something else for this device

    @property
    def wording(self) -> str:
        """Return the key under which a locale words this action."""
        return self.operation or self.setting

    @property
    def increases(self) -> bool:
        """Return whether the device ends up brighter, warmer, louder, more open or running."""
        if self.setting in _SUBDUED:
            return not self.device.active
        return self.setting not in _LESS


def action(device: Device, setting: Setting, service: str, **data: object) -> Action:
    """Return an action of one service call."""
    return Action(device, setting, (Call(service, data),))


def merged(parts: Sequence[Action]) -> Action:
    """Return one action that does several, with one call a service."""
    if len(parts) == 1:
        return parts[0]
    calls: dict[str, dict[str, object]] = {}
    for part in parts:
        for call in part.calls:
            is_implied_mode = call.service == "set_hvac_mode" and part.operation != "choose"
            if not (is_implied_mode and call.service in calls):
                calls.setdefault(call.service, {}).update(call.data)
    mode_first = sorted(calls, key=lambda service: service != "set_hvac_mode")
    return Action(
        parts[0].device,
        Setting.ON if any(part.increases for part in parts) else parts[-1].setting,
        tuple(Call(service, calls[service]) for service in mode_first),
        "set",
        tuple(operand for part in parts for operand in part.value),
        all(part.needless for part in parts),
    )
