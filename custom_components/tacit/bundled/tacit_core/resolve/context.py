"""Everything that a sentence is understood against."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from ..calibration import Caution, Thresholds
from ..capabilities.effects import Effect
from ..dialogue.renames import followed
from ..dialogue.state import Memory
from ..entities import Device
from ..home.reach import Reach
from ..home.rooms import Room
from ..home.survey import Survey
from ..learning.lessons import Notebook
from ..model.runtime import Model
from ..plan.goals import Goal
from ..render.renderer import Voice
from ..understand.times import Clock
from .catalogue import Catalogue

MOST_WAITING = 1000


@dataclass(frozen=True)
class Waiting:
    """A scheduled action that has not run yet."""

    id: str
    due: datetime
    description: str
    entity_id: str
    ends: bool
    is_sensitive: bool = False
    follows: str | None = None  # the id of the command that it ends, if that was put off too


@dataclass(frozen=True)
class Moment:
    """When and where a sentence is said, and what came before it."""

    clock: Clock
    area: str | None = None
    memory: Memory = field(default_factory=Memory)
    waiting: Sequence[Waiting] = ()
    notebook: Notebook | None = None  # None while learning is off
    person: str | None = None  # None for the household
    cancelled: Sequence[Waiting] = ()  # lately, and not yet due
    is_alone: bool = False  # nobody else who is tracked is at home
    unreported: Mapping[str, Effect] = field(default_factory=dict)  # what was sent, by entity id


@dataclass(frozen=True)
class Circumstances:
    """A home at a moment, with the agent's settings."""

    survey: Survey
    moment: Moment
    model: Model
    caution: Caution
    confirms: bool  # even a plain command for a sensitive action needs a yes
    reported: Survey | None = None  # as the devices say, where that differs from what was sent
    is_plain: Callable[[], bool] = lambda: True  # its commands account for all of the sentence

    @cached_property
    def catalogue(self) -> Catalogue:
        """Return what can be named."""
        return Catalogue(self.survey, self.model)

    @cached_property
    def voice(self) -> Voice:
        """Return what speaks about this home."""
        return Voice(self.survey)

    @property
    def speaker(self) -> Room | None:
        """Return the room that the sentence is said in, if that is known."""
        return self.survey.room_named(self.moment.area)

    @property
    def reach(self) -> Reach:
        """Return how far the speaker's words go."""
        return Reach(self.survey, self.speaker, self.moment.is_alone)

    @cached_property
    def memory(self) -> Memory:
        """Return what this speaker's earlier turns left."""
        return followed(self.moment.memory, self.survey.devices)

    @property
    def thresholds(self) -> Thresholds:
        """Return the gate's thresholds for commands."""
        return self.model.bundle.command_thresholds[self.caution]

    def goal(self, text: str) -> Goal:
        """Return a sentence as a goal."""
        request = self.survey.request(text, self.moment.area)
        return Goal(self.survey, request, self.model, self.caution, reach=self.reach)

    def exposed(self, entity_ids: Sequence[str]) -> list[Device]:
        """Return those of some entities that can still be named."""
        return [d for d in map(self.survey.devices.get, entity_ids) if d and d.exposed]
