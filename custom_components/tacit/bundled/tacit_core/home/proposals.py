"""What goals could want of each device, worked out only for the devices that are looked at."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from operator import attrgetter

from ..capabilities.actions import Action, Setting
from ..capabilities.contract import Occasion
from ..capabilities.registry import possible_actions
from ..entities import Device

# Which settings a device can take depends on all but these, of which `choices` is added below.
_BESIDE_THE_POINT = {
    "entity_id", "name", "aliases", "glosses", "area", "model", "registry_id", "changed", "title",
    "artist", "fields", "choices",
}  # fmt: skip
_CONDITION = attrgetter(*(own.name for own in fields(Device) if own.name not in _BESIDE_THE_POINT))
_MOST_CONDITIONS = 4000
_SETTINGS: dict[object, tuple[Setting, ...]] = {}


def possible_settings(device: Device, occasion: Occasion) -> tuple[Setting, ...]:
    """Return the setting of each of `possible_actions`. Devices in one condition share them."""
    key = _CONDITION(device), occasion, *device.choices.items()
    if (known := _SETTINGS.get(key)) is None:
        if len(_SETTINGS) >= _MOST_CONDITIONS:
            _SETTINGS.clear()
        known = _SETTINGS[key] = tuple(a.setting for a in possible_actions(device, occasion))
    return known


class Proposals(Mapping[Device, Sequence[Action]]):
    """The actions of some devices, each on its occasion."""

    def __init__(
        self, occasions: Mapping[Device, Occasion], made: Mapping[Device, Sequence[Action]]
    ) -> None:
        self._occasions, self.made = occasions, dict(made)

    def __getitem__(self, device: Device) -> Sequence[Action]:
        """Return a device's actions. They are told apart by identity, so threads share them."""
        if (known := self.made.get(device)) is None:
            known = self.made.setdefault(device, possible_actions(device, self._occasions[device]))
        return known

    def __iter__(self) -> Iterator[Device]:
        """Go through the devices."""
        return iter(self._occasions)

    def __len__(self) -> int:
        """Count the devices."""
        return len(self._occasions)
