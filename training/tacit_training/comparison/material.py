"""What every estimator gets: the same examples, true kinds, and one frozen language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tacit_core.capabilities.actions import Action, Setting
from tacit_core.home.rooms import Room
from tacit_core.home.survey import Request, Survey
from tacit_core.model.features import Floats
from tacit_core.model.tokenizer import Tokenizer

from ..batching import encode, mixed_precision
from ..corpus.stage import Example
from ..pretrained import load_pretrained

# For each example, a score for each of its candidates.
Estimate = Callable[[Sequence[Example]], list[Floats]]


def candidates(example: Example) -> list[Action]:
    """Return the proposals, less scenes and scripts, which only their names describe."""
    return [action for action in example.home.truth.actions if action.setting is not Setting.RUN]


def true_steps(example: Example) -> list[Action]:
    """Return the candidates that are a true first step."""
    wanted = example.labels.wanted()
    return [action for action in candidates(example) if action in wanted]


@dataclass(frozen=True)
class Described:
    """An action in terms that carry over from one home to another."""

    kind: str
    setting: str
    room: str
    is_here: bool  # in the room that was named, else the speaker's

    @classmethod
    def of(cls, action: Action, example: Example) -> "Described":
        """Describe an action for an example, whose devices' kinds are the true ones."""
        return cls.within(action, example.home.truth, example.request)

    @classmethod
    def within(cls, action: Action, survey: Survey, request: Request) -> "Described":
        """Describe an action for a request."""
        room = survey.room_of[action.device]
        here: Sequence[Room | None] = (
            request.mention.rooms if request.mention else [request.speaker]
        )
        return cls(str(survey.kind(action.device)), action.setting, room.kind, room in here)

    def __str__(self) -> str:
        """Return the action as text."""
        place = "in here" if self.is_here else self.room
        return f"{place} {self.kind}: {self.setting}".replace("_", " ")


class Frozen:
    """A pretrained encoder that reads each text once."""

    def __init__(self, name: str) -> None:
        self._encoder, pieces = load_pretrained(name)
        self._tokenize = Tokenizer(pieces.vocabulary)
        self._known: dict[str, Tensor] = {}

    def tokens(self, texts: Sequence[str]) -> list[Tensor]:
        """Return the token vectors of each text."""
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        self._known.update(zip(new, self.read(new), strict=True))
        return [self._known[text] for text in texts]

    def read(self, texts: Sequence[str]) -> list[Tensor]:
        """Return the token vectors of each text, and keep none."""
        with torch.no_grad(), mixed_precision(torch.device("cpu")):
            return encode(self._encoder.eval(), [*map(self._tokenize, texts)])

    def requests(self, examples: Sequence[Example]) -> Floats:
        """Return the unit vector of each request."""
        return self.vectors([example.request.text for example in examples])

    def vectors(self, texts: Sequence[str]) -> Floats:
        """Return the unit vector of each text."""
        means = torch.stack([vectors.mean(dim=0) for vectors in self.tokens(texts)])
        return np.asarray(functional.normalize(means, dim=1))


frozen = cache(Frozen)
