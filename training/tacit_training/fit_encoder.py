"""Fine-tune the encoder to tell situations, kinds of device and kinds of room apart."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from tacit_core.estimator.runtime import TURNS
from tacit_core.estimator.tokenizer import Tokenizer
from tacit_core.home.naming import DEVICE_KINDS, ROOM_KINDS

from .batching import encode, learning_rate, mixed_precision, same_length_batches
from .corpus.stage import ROOM_WORDS, wordings
from .corpus.texts import ROOM, Corpus
from .networks import Encoder
from .recipe import Recipe

_SHARPNESS = 16.0  # turns cosines into logits
_GROUP, _GROUPS_PER_STEP = 24, 3
_HEAD_RATE = 2e-3
_ABSENT = -100


@dataclass(frozen=True)
class Item:
    """A text and its class under each head that it trains."""

    text: str
    classes: dict[str, int]


def fit_encoder(
    encoder: Encoder, tokenize: Tokenizer, corpus: Corpus, recipe: Recipe
) -> dict[str, Tensor]:
    """Fine-tune in place, and return the weights of the heads that ship."""
    rng = random.Random(recipe.seed)
    sizes = {
        "situation": len(corpus.situations) + 1,
        "turn": len(TURNS),
        "kind": len(DEVICE_KINDS),
        "room": len(ROOM_KINDS),
    }
    heads = _centroid_heads(encoder, tokenize, list(_items(corpus, rng)), sizes)
    encoder.words.requires_grad_(False)  # words that the corpus lacks then stay comparable
    peaks = (recipe.encoder_rate, _HEAD_RATE)
    groups = [{"params": list(module.parameters())} for module in (encoder, heads)]
    optimiser = torch.optim.AdamW(groups, fused=True)
    encoder.train()
    for epoch in range(recipe.encoder_epochs):
        items = list(_items(corpus, rng))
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
    return {
        f"heads.{name}": _SHARPNESS * weight.cpu()
        for name, weight in heads.state_dict().items()
        if not name.startswith("situation")
    }


def _loss(heads: nn.ModuleDict, vectors: Tensor, items: list[Item]) -> Tensor:
    losses = [
        functional.cross_entropy(
            _SHARPNESS * head(vectors), _targets(items, name, vectors), reduction="sum"
        )
        for name, head in heads.items()
    ]
    return torch.stack(losses).sum() / len(items)


def _targets(items: list[Item], head: str, like: Tensor) -> Tensor:
    return torch.tensor([item.classes.get(head, _ABSENT) for item in items], device=like.device)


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


def _items(corpus: Corpus, rng: random.Random) -> Iterator[Item]:
    """Yield one epoch, with rooms and slips of speech-to-text drawn anew."""
    numbers = {situation: n for n, situation in enumerate((None, *corpus.situations))}
    rooms = [*ROOM_WORDS * 10, *(name for names in corpus.room_names.values() for name in names)]

    def vary(text: str) -> str:
        text = text.replace(ROOM, rng.choice(rooms))
        return text.replace("'", "") if rng.random() < 0.15 else text

    for situation, text in wordings(corpus):
        turn = TURNS.index("goal" if situation else "none")
        yield Item(vary(text), {"situation": numbers[situation], "turn": turn})
    for situation in corpus.situations:
        yield from (Item(name, {"situation": numbers[situation]}) for name in situation.routines)
    yield from (Item(name, {"situation": numbers[None]}) for name in corpus.idle_routines)
    for kind, names in corpus.device_names.items():
        yield from (Item(vary(name), {"kind": DEVICE_KINDS.index(kind)}) for name in names)
    for kind, names in corpus.room_names.items():
        yield from (Item(name, {"room": ROOM_KINDS.index(kind)}) for name in names)
