"""How far one person's words reach: their own room, unless there is evidence for more."""

from collections.abc import Collection
from dataclasses import dataclass

from ..capabilities.actions import Action, Setting
from ..entities import Device
from ..locale import WORDS
from ..text import words
from .kinds import KINDS
from .rooms import Room
from .survey import Survey

_REACH = WORDS["reach"]


@dataclass(frozen=True)
class Reach:
    """Who is speaking where, and whether anybody else could be affected."""

    survey: Survey
    speaker: Room | None
    is_alone: bool = False  # nobody else who is tracked is at home

    @property
    def is_childs(self) -> bool:
        """Return whether the speaker may well be a child or a guest, whom nothing tracks."""
        return self.speaker is not None and self.speaker.kind in _REACH["childrens_rooms"]

    def covers_home(self, text: str = "") -> bool:
        """Return whether a sentence speaks for everybody who is at home."""
        spoken = f" {' '.join(words(text))} "
        for figure in _REACH["figures"]:
            spoken = spoken.replace(f" {figure} ", " ")
        said = set(spoken.split())
        if not said.isdisjoint(_REACH["house"]) and said.isdisjoint(_REACH["leaving"]):
            return True
        return not self.is_childs and (self.is_alone or not said.isdisjoint(_REACH["everybody"]))

    def is_elsewhere(self, device: Device, near: Collection[Room | None] = ()) -> bool:
        """Return whether a device serves whoever is in some other room."""
        kind = self.survey.kind(device)
        is_personal = kind not in KINDS["groups"]["shared"] and self._is_felt(device, kind)
        return is_personal and self.is_far(device, near)

    def is_far(self, device: Device, near: Collection[Room | None] = ()) -> bool:
        """Return whether a device is known to be in some other room."""
        return self.survey.room_of.get(device) not in (
            None,
            self.survey.nowhere,
            self.speaker,
            *near,
        )

    def intrudes(self, action: Action, near: Collection[Room | None]) -> bool:
        """Return whether a goal's step takes something from people who did not ask for it."""
        device = action.device
        if members := self.survey.members([device]).values():
            rooms = {self.survey.room_of.get(member) for member in members}
            return len(rooms) > 1 and any(self.is_elsewhere(member, near) for member in members)
        if action.increases and device.domain != "media_player":
            return False
        # A setback is for the whole household, and so is locking any door but the speaker's own.
        is_at_hand = self.survey.room_of.get(device) in near and not self.is_childs
        shuts_out = self.survey.kind(device) in KINDS["groups"]["ways_in"] and not is_at_hand
        return shuts_out or action.setting is Setting.ECO or self.is_elsewhere(device, near)

    def _is_felt(self, device: Device, kind: str | None) -> bool:
        return device.domain != "switch" or kind in KINDS["groups"]["felt_plugs"]
