"""Word the devices and actions of one home.

Beside what `Wording` takes, an argument may be a device, an action, or a tuple of either:

    devices  a few by name, and more by kind and room. Option: `each`, to name them
    actions  one instruction. Options: `past`, `or`, `each`, `either` for a choice between them,
             and `caveat` for only the sensitive devices that their scenes and groups set
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import cast

from ..capabilities.actions import Action, Setting
from ..entities import ROUTINE_DOMAINS, Device
from ..home.naming import UNKNOWN
from ..home.rooms import Room
from ..home.safety import needs_consent, sensitive_members
from ..home.survey import Survey
from ..locale import READ
from ..messages import Instruction, Named, Operand, RoomName, Term
from ..planner import MOST_NAMED
from .wording import Wording

_MOST_EACH = "12"
_MODEL_NUMBER = re.compile(r"\b(?=\w*\d\d)(?=[A-Za-z])\w{4,}\b")  # "P110", "OLED55C1"


class Renderer(Wording):
    """Speaks about one home."""

    def __init__(self, survey: Survey, now: datetime, language: str = READ) -> None:
        super().__init__(now, language)
        self.survey = survey

    def named(self, device: Device) -> Named:
        """Call a device by its name, with its room if that is shared, or by its kind and room."""
        survey = self.survey
        name, room = survey.spoken_name(device), survey.room_of.get(device)
        if _MODEL_NUMBER.search(name) and device.domain not in ROUTINE_DOMAINS:
            if plainer := [
                own for own in (device.name, *device.aliases) if not _MODEL_NUMBER.search(own)
            ]:
                name = plainer[0]
            elif room and room.name and (kind := self._telling_kind(device, room)):
                return Named(Term("kinds", kind), room.name)
        place = room.name if room and survey.is_shared(name) else None
        return Named(name, place or None, device.domain in (*ROUTINE_DOMAINS, "person"))

    def instruction(self, action: Action) -> Instruction:
        """Return an action as it can be worded later, with no home at hand."""
        return Instruction(action.wording, self.named(action.device), action.value)

    def format_field(self, value: object, format_spec: str = "") -> str:
        """Return one argument in words."""
        options = format_spec.split()
        match value:
            case Device():
                return super().format_field(self.named(value))
            case Action():
                return super().format_field(self.instruction(value))
            case (Device(), *_):
                return self._devices(cast("Sequence[Device]", value), options)
            case (Action(), *_):
                return self._actions(cast("Sequence[Action]", value), options)
        return super().format_field(value, format_spec)

    def is_plural(self, counted: object) -> bool:
        """Count one device as several if its name is a plural: "the Curtains are"."""
        match counted:
            case (Device() as device,):
                name = self.format_field(self.named(device).name)
                return re.search(self.table["grammar"]["plural_name"], name) is not None
        return super().is_plural(counted)

    def _telling_kind(self, device: Device, room: Room) -> str | None:
        """Return a device's kind, if that is known and it is the only one in its room."""
        kind = room.kind_of(device)
        if kind in (None, UNKNOWN) or needs_consent(self.survey, Action(device, Setting.ON, ())):
            return None
        if device.domain == "light":  # what sort of light it is would be a guess
            return "light" if [d.domain for d in room.devices].count("light") == 1 else None
        alike = (other for other in room.devices if other.domain == device.domain)
        return kind if list(map(room.kind_of, alike)).count(kind) == 1 else None

    def _devices(self, devices: Sequence[Device], options: Sequence[str]) -> str:
        if "all" in options or len(devices) <= MOST_NAMED:
            return self.series(devices, ["or"] if "either" in options else [])
        if "each" in options:
            return self.series(devices, [*options, _MOST_EACH])
        counts = Counter(
            d.domain if d.domain in self.table["counted"] else "other" for d in devices
        )
        if len(counts) > MOST_NAMED:
            counts = Counter(dict(counts.most_common(MOST_NAMED - 1)))
            counts["other"] += len(devices) - counts.total()
        kinds = [
            self.table["counted"][domain][n != 1].format(n) for domain, n in counts.most_common()
        ]
        rooms = dict.fromkeys(
            room.name if room else "" for room in map(self.survey.room_of.get, devices)
        )
        if not all(rooms):
            return self.series(kinds)
        if len(rooms) > MOST_NAMED:
            return self.fill("in_many_rooms", it=kinds, count=len(rooms))
        return self.fill("in_room", it=kinds, room=[RoomName(name) for name in rooms])

    def _actions(self, actions: Sequence[Action], options: Sequence[str]) -> str:
        if "caveat" in options:
            return self._caveat(actions)
        groups = defaultdict(list)
        for action in actions:
            groups[self._form(action, "past" in options)].append(action)
        # A question names every sensitive device, however many there are.
        is_careful = "past" not in options and any(needs_consent(self.survey, a) for a in actions)
        if "either" in options and (is_careful or len(groups) > 1):
            return self.series([self.format_field(a) + self._caveat([a]) for a in actions], ["or"])
        naming = [*options, "all"] if is_careful or "either" in options else options
        clauses = (
            self.step(
                own[0].wording,
                self._devices([a.device for a in own], naming),
                value,
                "past" in options,
            )
            for (_, value), own in groups.items()
        )
        return self.series(list(clauses), options)

    def _form(self, action: Action, is_past: bool) -> tuple[str, tuple[Operand, ...]]:
        """Return what actions that are spoken of together share."""
        template: str = self.table["steps"][action.wording][is_past]
        return template, action.value if "{value" in template else ()

    def _caveat(self, actions: Sequence[Action]) -> str:
        held = (m for action in actions for m in sensitive_members(self.survey, action.device))
        names = list(dict.fromkeys(map(self._member, held)))
        return self.fill("also_sets", members=names) if names else ""

    def _member(self, entity_id: str) -> str:
        """Name a scene's member, or only describe it if it is not exposed."""
        if (device := self.survey.devices.get(entity_id)) and device.exposed:
            return self.format_field(device)
        return self.format_field(Term("unnamed", entity_id.partition(".")[0]))
