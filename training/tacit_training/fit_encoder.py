"""Fine-tune the encoder to tell situations, kinds of device and kinds of room apart."""

import random

import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from tacit_core.estimator.tokenizer import Tokenizer
from tacit_core.home.naming import DEVICE_KINDS, ROOM_KINDS

from .batching import encode, learning_rate, mixed_precision, same_length_batches
from .corpus.items import Item, epoch_items
from .corpus.texts import Corpus
from .networks import Encoder
from .recipe import Recipe

_SHARPNESS = 16.0  # turns cosines into logits
_GROUP, _GROUPS_PER_STEP = 24, 3
_HEAD_RATE = 2e-3
_ABSENT = -100


def fit_encoder(
    encoder: Encoder, tokenize: Tokenizer, corpus: Corpus, recipe: Recipe
) -> dict[str, Tensor]:
    """Fine-tune in place, and return the weights of the three heads."""
    rng = random.Random(recipe.seed)
    sizes = {
        "situation": len(corpus.situations) + 1,
        "kind": len(DEVICE_KINDS),
        "room": len(ROOM_KINDS),
    }
    heads = _centroid_heads(encoder, tokenize, epoch_items(corpus, rng), sizes)
    encoder.words.requires_grad_(False)  # words that the corpus lacks then stay comparable
    peaks = (recipe.encoder_rate, _HEAD_RATE)
    groups = [{"params": list(module.parameters())} for module in (encoder, heads)]
    optimiser = torch.optim.AdamW(groups, fused=True)
    encoder.train()
    for epoch in range(recipe.encoder_epochs):
        items = epoch_items(corpus, rng)
        rng.shuffle(items)
        tokens = [tokenize(item.text) for item in items]
        batches = same_length_batches(tokens, _GROUP)
        rng.shuffle(batches)
        title = f"encoder {epoch + 1}/{recipe.encoder_epochs}"
        for start in tqdm(range(0, len(batches), _GROUPS_PER_STEP), title, disable=None):
            progress = (epoch + start / len(batches)) / recipe.encoder_epochs
            for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * learning_rate(progress)
            chosen = [p for batch in batches[start : start + _GROUPS_PER_STEP] for p in batch]
            with mixed_precision(encoder.positions.device):
                vectors = encode(encoder, [tokens[p] for p in chosen])
            optimiser.zero_grad()
            torch.autograd.backward(_loss(heads, vectors, [items[p] for p in chosen]))
            nn.utils.clip_grad_norm_(encoder.parameters(), 1.0)
            optimiser.step()
    encoder.eval()
    scale = _SHARPNESS / recipe.temperature
    return {f"heads.{name}": scale * weight.cpu() for name, weight in heads.state_dict().items()}


def _loss(heads: nn.ModuleDict, vectors: Tensor, items: list[Item]) -> Tensor:
    losses = [
        functional.cross_entropy(
            _SHARPNESS * head(vectors), _targets(items, name, vectors), reduction="sum"
        )
        for name, head in heads.items()
    ]
    return torch.stack(losses).sum() / len(items)


def _targets(items: list[Item], head: str, like: Tensor) -> Tensor:
    return torch.tensor(
        [item.label if item.head == head else _ABSENT for item in items], device=like.device
    )


@torch.no_grad()
def _centroid_heads(
    encoder: Encoder, tokenize: Tokenizer, items: list[Item], sizes: dict[str, int]
) -> nn.ModuleDict:
    """Start each class at its mean vector, so that early steps do not scramble the encoder."""
    vectors = encode(encoder.eval(), [tokenize(item.text) for item in items])
    heads = nn.ModuleDict()
    for name, size in sizes.items():
        heads[name] = head = nn.Linear(encoder.width, size, device=vectors.device)
        targets = _targets(items, name, vectors)
        sums = torch.stack([vectors[targets == number].sum(dim=0) for number in range(size)])
        head.weight.copy_(functional.normalize(sums, dim=1))
        head.bias.zero_()
    return heads
