"""Everything that a sentence is understood against."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..calibration import Caution, Thresholds
from ..dialogue.renames import followed
from ..dialogue.state import DialogueState, Moment
from ..entities import Device
from ..home.reach import Reach
from ..home.rooms import Room
from ..home.survey import Survey
from ..model.runtime import Model
from ..understand.glossing import gloss
from .catalogue import Catalogue


@dataclass(frozen=True)
class Context:
    """A home at a moment, with the agent's settings."""

    survey: Survey
    moment: Moment
    model: Model
    caution: Caution
    confirms: bool  # even a plain command for a sensitive action needs a yes
    reported: Survey | None = None  # as the devices say, where that differs from what was sent
    is_plain: bool = True  # its commands account for all of the sentence
    polyglot: Model | None = None  # reads the lessons, if some are in a language that `model` lacks

    @property
    def language(self) -> str:
        """Return the language that the sentence is read in."""
        return self.model.bundle.language

    @property
    def lesson_model(self) -> Model:
        """Return the model that compares a sentence with the lessons' wordings."""
        return self.polyglot or self.model

    def gloss(self, text: str) -> str:
        """Return the speaker's words in those of the core's tables."""
        return gloss(text, self.language)

    @cached_property
    def catalogue(self) -> Catalogue:
        """Return what can be named."""
        return Catalogue(self.survey, self.model)

    @property
    def speaker(self) -> Room | None:
        """Return the room that the sentence is said in, if that is known."""
        return self.survey.room_named(self.moment.area)

    @property
    def reach(self) -> Reach:
        """Return how far the speaker's words go."""
        return Reach(self.survey, self.speaker, self.moment.is_alone)

    @cached_property
    def dialogue(self) -> DialogueState:
        """Return what this speaker's earlier turns left."""
        voice = self.moment.voice
        own = filter(None, (voice.agent, voice.own, *voice.others)) if voice else ()
        return followed(self.moment.dialogue, self.survey.devices, list(own))

    @property
    def thresholds(self) -> Thresholds:
        """Return the gate's thresholds for commands."""
        return self.model.bundle.command_thresholds[self.caution]

    def exposed(self, entity_ids: Sequence[str]) -> list[Device]:
        """Return those of some entities that can still be named."""
        return [d for d in map(self.survey.devices.get, entity_ids) if d and d.exposed]
