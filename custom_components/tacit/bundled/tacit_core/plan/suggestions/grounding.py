"""Find the actions of a home that a model's words stand for."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from ...capabilities.actions import Action
from ...entities import Device
from ...home.survey import Survey
from ...locale import PROMPT
from .acts import Act, plain

_LONGEST_NAME = 60

Called = Callable[[Survey, Device], list[str]]  # a device's phrases, the most exact first


def shortened(name: str) -> str:
    """Return a name as a model is shown it."""
    return plain(name)[:_LONGEST_NAME].strip()


def by_name(survey: Survey, device: Device) -> list[str]:
    """Call a device by its own names, with its room and without: for a model that sees the home."""
    room = shortened(survey.room_of[device].name)
    names = (survey.naming.devices[device.entity_id].name, *device.names)
    return [f"{place} {shortened(name)}".strip() for name in names for place in (room, "")]


def by_kind(survey: Survey, device: Device) -> list[str]:
    """Call a device by its kind, with its kind of room and without: for a model that does not."""
    room, kind = survey.room_of[device], plain(survey.kind(device) or "")
    return (
        [kind]
        if room is survey.nowhere
        else [PROMPT["kind_in_room"].format(kind=kind, room=plain(room.kind)), kind]
    )


class Grounding:
    """Looks steps up among a proposer's actions, so that no reply can make up a service call."""

    def __init__(self, survey: Survey, actions: Iterable[Action], called: Called) -> None:
        self._actions: dict[str, list[Action]] = defaultdict(list)
        for action in actions:
            for words in set(called(survey, action.device)):
                self._actions[words].append(action)

    def knows(self, act: Act) -> bool:
        """Return whether a step names a device, whatever its setting."""
        return act.device in self._actions

    def actions(self, acts: Iterable[Act]) -> dict[Action, Act]:
        """Return each action that some steps stand for, with the step, in their order."""
        found: dict[Action, Act] = {}
        for act in acts:
            for action in self._actions.get(act.device, ()):
                if plain(action.setting) == act.setting:
                    found.setdefault(action, act)
        return found
