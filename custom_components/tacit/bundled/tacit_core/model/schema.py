"""The labels that a model was trained with, and where each lies in the scorer's input.

A bundle brings its own, and the code finds a label by its name. So a new kind, room, domain,
setting or condition leaves older bundles working: they only take no goal's step for it.
"""

from collections.abc import Sequence

import numpy as np

from ..capabilities.actions import Setting
from ..entities import Daypart
from ..home.conditions import Condition
from ..home.kinds import KINDS
from ..home.naming import DEVICE_KINDS, ROOM_KINDS, UNKNOWN
from ..home.rooms import NOWHERE

STATES_OF_PLAY = {state: at for at, state in enumerate(("off", "on", "playing", "paused", "idle"))}
PLACES, PROGRESS_VALUES = 3 * 4, 3 * 3

# What a model that is trained now gets.
VOCABULARIES: dict[str, list[str]] = {
    "kinds": list(DEVICE_KINDS),
    "rooms": [*ROOM_KINDS, NOWHERE],
    "settings": list(Setting),
    "domains": list(KINDS["domains"]),
    "conditions": list(Condition),
    "dayparts": list(Daypart),
}


class Schema:
    """Each label's number by its name, and the sizes that follow from how many there are."""

    def __init__(self, *labels: Sequence[str]) -> None:
        self.labels = list(map(list, labels))
        numbered = ({name: at for at, name in enumerate(names)} for names in labels)
        self.kinds, self.rooms, self.settings, self.domains, self.conditions, self.dayparts = (
            numbered
        )
        kinds, rooms, settings = len(self.kinds), len(self.rooms), len(self.settings)
        pairs = zip(VOCABULARIES.values(), labels, strict=True)
        self.is_current = all(set(now) <= set(own) for now, own in pairs)
        self.families = kinds * settings
        self.states = len(self.domains) * len(STATES_OF_PLAY) * 2  # and whether it dims
        # How many values each categorical column of a candidate takes. The scorer overlooks the
        # time of day and the conditions among the room's flags, so each is crossed with
        # the setting.
        columns = [kinds, settings, self.families, rooms, self.states, PLACES, PROGRESS_VALUES]
        columns += [settings * len(self.dayparts), *[settings * 2] * len(self.conditions)]
        self.offsets = np.cumsum([0, *columns])[:-1]
        self.code_columns, self.code_values = len(columns), sum(columns)
        # A room's flags: its kinds, those at work, its conditions, and its possible settings.
        self.sensed = slice(2 * kinds, 2 * kinds + len(self.conditions))
        self.room_width = self.sensed.stop + 2 * settings
        self.context_width = 2 * self.room_width + 3 * rooms + len(self.dayparts) + kinds + settings

    def room(self, kind: str) -> int:
        """Return the number of a kind of room. One that the model never saw is any other room."""
        return self.rooms.get(kind, self.rooms[UNKNOWN])

    def family(self, kind: str, setting: str) -> int:
        """Return the number of one setting of one kind of device."""
        return self.kinds[kind] * len(self.settings) + self.settings[setting]


CURRENT = Schema(*VOCABULARIES.values())
