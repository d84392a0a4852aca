"""The paper's towers as a planner's estimator, which reads the steps so far (section 3.2)."""

import logging
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from pathlib import Path

import torch
from torch import Tensor

from tacit_core.capabilities.actions import Action
from tacit_core.errors import TacitError
from tacit_core.home.survey import Request, Survey

from ..corpus.stage import Example, Stage, wordings
from ..corpus.texts import Corpus
from ..objective import ALPHA, BETA, GAMMA
from .folder import WEIGHTS, encoder_of, prepare, write_record
from .material import Described, Frozen
from .towers import SCALE, Batch, fit, towers_on

_HOMES = 400
_MOST_STEPS = 6  # different ones, that follow a request
_TINY = 1e-6
_REMEMBERED = 50_000
_LOGGER = logging.getLogger(__name__)


def with_history(text: str, steps: Sequence[str]) -> str:
    """Return the paper's x': a request with the latest steps appended."""
    return ", ".join([text, *list(dict.fromkeys(steps))[-_MOST_STEPS:]])


def log_dependency(critic: Tensor) -> Tensor:
    """Return log r, where r = (gamma r* + alpha) / (1 - beta r*), as in section 3.1.

    An inner product is unbounded, so r is kept above zero, and r* below the pole at 1 / beta.
    """
    above, below = GAMMA * critic + ALPHA, 1 - BETA * critic
    return above.clamp(min=_TINY).log() - below.clamp(min=_TINY).log()


def next_steps(example: Example, rng: random.Random) -> Iterator[tuple[str, str]]:
    """Walk a true plan in a random order, and yield each step after all that comes before it."""
    slots = rng.choice(example.labels.readings)
    options = (sorted(str(Described.of(action, example)) for action in slot) for slot in slots)
    steps = list(dict.fromkeys(map(rng.choice, options)))
    rng.shuffle(steps)
    for at, step in enumerate(steps[: _MOST_STEPS + 1]):
        yield with_history(example.request.text, steps[:at]), step


def train(folder: Path, corpus: Corpus, encoder: str, seed: int) -> None:
    """Fit the towers by equation 2, with the batch's other actions as negatives, and save them."""
    prepare(folder)
    frozen, stage = Frozen(encoder), Stage(corpus, _HOMES, seed)
    examples = starmap(stage.example, (said for said in wordings(corpus) if said[0]))
    pairs = [pair for e in examples if e.labels.readings for pair in next_steps(e, stage.rng)]
    _LOGGER.info("Fitting the towers to %d steps", len(pairs))
    frozen.tokens([text for pair in pairs for text in pair])  # in large batches, for speed

    def draw(size: int) -> Batch:
        said, done = zip(*stage.rng.choices(pairs, k=size), strict=True)
        return said, done, torch.eye(size) / size, torch.full((size, size), size**-2)

    torch.manual_seed(seed)
    towers = towers_on(frozen.tokens)
    fit(towers, draw, len(pairs))
    torch.save(towers.state_dict(), folder / WEIGHTS)
    write_record(folder, encoder, seed)
    _LOGGER.info("Wrote %s", folder)


class Towers:
    """Fitted towers. Each text is read alone, so that its vector depends on no other."""

    def __init__(self, folder: Path) -> None:
        requests, actions = towers = towers_on(Frozen(encoder_of(folder)).read)
        try:
            towers.load_state_dict(torch.load(folder / WEIGHTS, "cpu", weights_only=True))
        except Exception as error:  # each kind of damage has an error of its own
            raise TacitError(
                f"{folder / WEIGHTS} is damaged, or does not suit its encoder."
            ) from error
        towers.requires_grad_(False)
        self._request = lru_cache(_REMEMBERED)(lambda text: requests([text])[0])
        self._action = lru_cache(_REMEMBERED)(lambda text: actions([text])[0])

    def scores(self, request: str, actions: Sequence[str]) -> list[float]:
        """Return the log r of each action."""
        critic = SCALE * torch.stack([*map(self._action, actions)]) @ self._request(request)
        return list(log_dependency(critic).tolist())


@dataclass(frozen=True)
class TowerEstimator:
    """Scores the actions of one request."""

    towers: Towers
    survey: Survey
    request: Request

    def score(self, taken: Sequence[Action], candidates: Sequence[Action]) -> Sequence[float]:
        """Return a score for each candidate as the next step."""
        said = with_history(self.request.text, self._texts(taken))
        return self.towers.scores(said, self._texts(candidates))

    def _texts(self, actions: Sequence[Action]) -> list[str]:
        return [str(Described.within(action, self.survey, self.request)) for action in actions]
