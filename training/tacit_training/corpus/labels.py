"""Work out which actions a situation wants in a generated home."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tacit_core.capabilities.actions import Action
from tacit_core.entities import Device
from tacit_core.home.rooms import NOWHERE, Room
from tacit_core.home.survey import Request

from .homes import GeneratedHome
from .situations import Rule, Situation

Slot = frozenset[Action]  # any one of these actions fills the slot

_CENTRAL = ("hall", "living", NOWHERE)


@dataclass(frozen=True)
class Labels:
    """Readings of a request, each a list of slots, and the extras that would do no harm."""

    readings: tuple[tuple[Slot, ...], ...] = ()
    harmless: frozenset[Action] = frozenset()

    def wanted(self, taken: Sequence[Action] = ()) -> set[Action]:
        """Return the true next steps: the empty slots of the readings that fit the steps taken."""
        fits = [sum(not slot.isdisjoint(taken) for slot in slots) for slots in self.readings]
        best = max(fits, default=0)
        return {
            action
            for slots, fit in zip(self.readings, fits, strict=True)
            if fit == best
            for slot in slots
            if slot.isdisjoint(taken)
            for action in slot
        }


class Labeller:
    """Applies the rules of steps.yaml to one home."""

    def __init__(self, home: GeneratedHome) -> None:
        self._home, self._survey = home, home.truth
        self._actions = {(a.device, str(a.setting)): a for a in home.truth.actions}
        self._by_kind: dict[str | None, list[Device]] = defaultdict(list)
        for device in home.truth.room_of:
            self._by_kind[home.truth.kind(device)].append(device)
            if device.entity_id in home.types:
                self._by_kind[_typed(home.types[device.entity_id])].append(device)

    def label(self, situation: Situation | None, request: Request, names_room: bool) -> Labels:
        """Label a request. `names_room` says that its wording had a placeholder for a room."""
        if situation is None:
            return Labels()
        mention = request.mention
        # "Back from the office" names no room of the home.
        named = mention if mention and (names_room or mention.kind in situation.rooms) else None
        rooms = named.rooms if named and situation.rooms else self._rooms(situation, request)
        readings, harmless = [], set[Action]()
        for room in rooms:
            slots = [s for rule in situation.do for s in self._slots(rule, room, bool(named))]
            readings.append((*slots, *self._routines(situation, room)))
            for rule in situation.may:
                harmless.update(*self._slots(rule, room, bool(named)))
        return Labels(tuple(dict.fromkeys(filter(None, readings))), frozenset(harmless))

    def _rooms(self, situation: Situation, request: Request) -> Sequence[Room]:
        """Return where a request that names no room could be meant."""
        speaker, kinds = request.speaker, situation.rooms
        if not kinds:
            return [speaker or self._survey.nowhere]
        if speaker and (speaker.kind in kinds or kinds[0] == "here"):
            return [speaker]
        for kind in kinds:
            if rooms := [room for room in self._survey.rooms if room.kind == kind]:
                return rooms
        if "here" not in kinds:
            return []
        return [speaker] if speaker else self._survey.rooms

    def _routines(self, situation: Situation, room: Room) -> Iterator[Slot]:
        suited = [
            self._actions[device, "run"]
            for entity_id, purpose in self._home.purposes.items()
            if purpose is situation
            and (device := self._survey.devices[entity_id])
            and (
                not situation.rooms or self._survey.room_of[device] in (room, self._survey.nowhere)
            )
        ]
        if suited:
            yield frozenset(suited)

    def _slots(self, rule: Rule, room: Room, named: bool) -> list[Slot]:
        facts = {str(self._survey.daypart), room.kind, *room.conditions}
        if (rule.when and rule.when.isdisjoint(facts)) or not rule.unless.isdisjoint(facts):
            return []
        groups = self._devices(rule, room, named)
        actions = [
            action
            for group in (groups if rule.pick == "all" else groups[:1])
            for device in group
            if (action := self._action(rule, device))
        ]
        if not actions:
            return self._slots(rule.otherwise, room, named) if rule.otherwise else []
        return [frozenset(actions)] if rule.pick == "one" else [frozenset({a}) for a in actions]

    def _action(self, rule: Rule, device: Device) -> Action | None:
        found = (self._actions.get((device, setting)) for setting in rule.settings)
        return next(filter(None, found), None)

    def _devices(self, rule: Rule, room: Room, named: bool) -> list[list[Device]]:
        """Return the devices in a rule's reach, grouped by kind in order of preference."""
        room_of = self._survey.room_of
        kinds = map(_typed, rule.kinds) if rule.is_purpose else rule.kinds
        groups = [[d for d in self._by_kind[k] if _is(d, rule.state)] for k in kinds]

        def within(rooms: Sequence[Room]) -> list[list[Device]]:
            return list(filter(None, ([d for d in g if room_of[d] in rooms] for g in groups)))

        everywhere = self._survey.rooms
        match rule.where:
            case "room":
                return within([room])
            case "home":
                return within(everywhere)
            case "elsewhere":
                return within([other for other in everywhere if other is not room])
            case "nearest":
                return within([room]) or ([] if named else within(everywhere))
            case "central":
                return within([r for r in everywhere if r.kind in _CENTRAL]) or within(everywhere)
        return within([other for other in everywhere if other.kind in rule.where])


def _typed(device_type: str) -> str:
    return f"type {device_type}"


def _is(device: Device, state: str | None) -> bool:
    match state:
        case "on" | "off":
            return device.active == (state == "on")
        case "playing":
            return device.state in ("playing", "on")
    return state is None or device.state == state
