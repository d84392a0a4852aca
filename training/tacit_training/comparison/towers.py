"""The planning paper's estimator: a GRU and a linear layer on each side of a frozen model."""

import random
from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_sequence

from tacit_core.model.features import Floats

from ..batching import learning_rate
from ..corpus.stage import Example
from ..objective import rpc
from .material import Described, Estimate, Frozen, candidates, true_steps

_WIDTH, _BATCH, _EPOCHS, _RATE = 128, 128, 6, 3e-3
SCALE = 10.0  # r* must reach about a hundred
_NEGATIVES = 4

Read = Callable[[Sequence[str]], list[Tensor]]  # texts to their token vectors
# Requests and actions as text, and each pair's weights under the joint and marginal distributions.
Batch = tuple[Sequence[str], Sequence[str], Tensor, Tensor]


class Tower(nn.Module):
    """One side of the inner product in section 3.1."""

    def __init__(self, read: Read) -> None:
        super().__init__()
        self.read = read
        self.gru = nn.GRU(read(["a"])[0].shape[1], _WIDTH)
        self.linear = nn.Linear(_WIDTH, _WIDTH)

    def forward(self, texts: Sequence[str]) -> Tensor:
        """Return a vector for each text."""
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        _, last = self.gru(pack_sequence(self.read(list(rows)), enforce_sorted=False))
        vectors: Tensor = self.linear(last[0])[[rows[text] for text in texts]]
        return vectors


def paper(examples: Sequence[Example], encoder: Frozen) -> Estimate:
    """Fit it as the paper does, with the batch's other actions as negatives."""
    return _fitted([example for example in examples if true_steps(example)], encoder, hard=False)


def same_home(examples: Sequence[Example], encoder: Frozen) -> Estimate:
    """Add negatives from the request's own home, and requests that want nothing."""
    return _fitted(examples, encoder, hard=True)


def towers_on(read: Read) -> nn.ModuleList:
    """Return an untrained tower for requests, and one for actions."""
    return nn.ModuleList([Tower(read), Tower(read)])


def fit(towers: nn.ModuleList, draw: Callable[[int], Batch], examples: int) -> None:
    """Maximise relative predictive coding on drawn batches, for some epochs of so many examples."""
    (requests, actions), optimiser = towers, torch.optim.AdamW(towers.parameters())
    steps = max(1, _EPOCHS * examples // _BATCH)
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = _RATE * learning_rate(step / steps)
        said, done, joint, marginal = draw(_BATCH)
        critic = SCALE * requests(said) @ actions(done).T
        optimiser.zero_grad()
        torch.autograd.backward(-rpc(critic, joint, marginal))
        nn.utils.clip_grad_norm_(towers.parameters(), 1.0)
        optimiser.step()


def _fitted(training: Sequence[Example], encoder: Frozen, hard: bool) -> Estimate:
    requests, actions = towers = towers_on(encoder.tokens)
    rng = random.Random(torch.initial_seed())

    def draw(size: int) -> Batch:
        batch = rng.choices(training, k=size)
        owners, texts = _draw(batch, rng, _NEGATIVES * hard)
        return [example.request.text for example in batch], texts, *_weights(owners, hard)

    fit(towers, draw, len(training))

    @torch.no_grad()
    def estimate(examples: Sequence[Example]) -> list[Floats]:
        texts = [[str(Described.of(a, e)) for a in candidates(e)] for e in examples]
        rows = {text: row for row, text in enumerate(sorted({t for each in texts for t in each}))}
        scores = (requests([e.request.text for e in examples]) @ actions(list(rows)).T).numpy()
        return [row[[rows[t] for t in each]] for row, each in zip(scores, texts, strict=True)]

    return estimate


def _draw(batch: Sequence[Example], rng: random.Random, negatives: int) -> tuple[Tensor, list[str]]:
    """Return actions as text, with whose they are: [true or drawn at random, request, action]."""
    drawn = []
    for row, example in enumerate(batch):
        true = true_steps(example)
        chosen = (
            rng.sample(true, min(1, len(true))),
            rng.choices(candidates(example), k=negatives),
        )
        for side, some in enumerate(chosen):
            drawn += [(side, row, str(Described.of(action, example))) for action in some]
    owners = torch.zeros(2, len(batch), len(drawn))
    for column, (side, row, _) in enumerate(drawn):
        owners[side, row, column] = 1
    return owners, [text for *_, text in drawn]


def _weights(owners: Tensor, hard: bool) -> tuple[Tensor, Tensor]:
    """Return each pair's weight under the joint distribution, and under the marginal ones."""
    true, at_home = owners
    in_batch = true.sum(dim=0).expand_as(true)
    marginal = in_batch / in_batch.sum()
    return true / true.sum(), (marginal + at_home / at_home.sum()) / 2 if hard else marginal
