"""The default proposer: whatever the exposed devices can do now and is not already so."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

from ..capabilities.actions import Action
from ..entities import Device


@dataclass(frozen=True)
class HomeProposer:
    """Offers each device once, and leaves a scene's members to the scene."""

    actions: Sequence[Action]

    def propose(self, taken: Sequence[Action]) -> Sequence[Action]:
        """Return the actions on devices that the steps taken have not set."""
        done = {e for step in taken for e in (step.device.entity_id, *(step.device.members or ()))}
        if not done:
            return list(self.actions)
        remains = bytearray(b"\1") * len(self.actions)
        for at in (at for entity_id in done for at in self._positions.get(entity_id, ())):
            remains[at] = False
        return list(compress(self.actions, remains))

    def among(self, actions: Collection[Action]) -> "HomeProposer":
        """Return a proposer of some of the actions alone."""
        return HomeProposer(list(filter(actions.__contains__, self.actions)))

    def compatible(self, actions: Sequence[Action]) -> Sequence[Action]:
        """Return each device's first action, unless another opposes it or a scene is involved."""
        best: dict[Device, Action] = {}
        doubtful = set[str]()
        for action in actions:
            device = action.device
            if device.members or self.opposed(best.setdefault(device, action), action):
                doubtful.update((device.entity_id, *(device.members or ())))
        return [action for device, action in best.items() if device.entity_id not in doubtful]

    def family(self, action: Action) -> Hashable:
        """Return an action's domain and setting."""
        return action.device.domain, action.setting

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for at, action in enumerate(self.actions):
            positions[action.device.entity_id].append(at)
        return positions

    def opposed(self, first: Action, second: Action) -> bool:
        """Return whether two actions move one device opposite ways."""
        return first.device is second.device and first.increases != second.increases
