"""Fine-tune the encoder to read sentences, and to tell situations, devices and rooms apart."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from tacit_core.model.bundle import load_bundle
from tacit_core.model.tokenizer import Tokenizer

from .batching import best_device, encode, learning_rate, mixed_precision, same_length_batches
from .corpus.items import epoch_items
from .corpus.public import Labelled
from .corpus.texts import Corpus
from .heads import Heads
from .networks import Encoder
from .pretrained import load_pretrained
from .progress import Checkpoint, shown
from .recipe import Recipe
from .start import encoder_of

_GROUP, _GROUPS_PER_STEP = 24, 3
_HEAD_RATE = 1e-3
_PER_CENTROID = 30


@dataclass(frozen=True)
class Fitted:
    """An 8-bit encoder, with its vocabulary and the weights of its heads."""

    encoder: Encoder
    vocabulary: list[str]
    heads: dict[str, Tensor]


def fit_encoder(
    corpus: Corpus, public: Sequence[Labelled], recipe: Recipe, checkpoint: Checkpoint
) -> Fitted:
    """Return the trained encoder. Each epoch has its own seed, so a resumed run ends the same."""
    torch.manual_seed(recipe.seed)
    encoder, vocabulary, heads = _untrained(corpus, recipe)
    tokenize, device = Tokenizer(vocabulary), encoder.positions.device
    encoder.words.requires_grad_(False)  # words that the corpus lacks then stay comparable
    peaks = (recipe.encoder_rate, _HEAD_RATE)
    groups = [{"params": list(module.parameters())} for module in (encoder, heads)]
    optimiser = torch.optim.AdamW(groups, fused=True)
    parts = (encoder.train(), heads, optimiser)
    for epoch in range(checkpoint.restore(parts), recipe.encoder_epochs):
        rng = random.Random(f"{recipe.seed} {epoch}")
        torch.manual_seed(rng.getrandbits(63))
        items = epoch_items(corpus, public, rng, recipe.replay)
        rng.shuffle(items)
        tokens, starts = zip(*(tokenize.aligned(item.text) for item in items), strict=True)
        batches = same_length_batches(tokens, _GROUP)
        rng.shuffle(batches)
        title = f"encoder {epoch + 1}/{recipe.encoder_epochs}"
        for start in shown(range(0, len(batches), _GROUPS_PER_STEP), title):
            progress = (epoch + start / len(batches)) / recipe.encoder_epochs
            for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * learning_rate(progress)
            chosen = [p for batch in batches[start : start + _GROUPS_PER_STEP] for p in batch]
            with mixed_precision(device):
                vectors = encode(encoder, [tokens[p] for p in chosen])
            optimiser.zero_grad()
            loss = heads.loss(vectors, [starts[p] for p in chosen], [items[p] for p in chosen])
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(encoder.parameters(), 1.0)
            optimiser.step()
        checkpoint.save(epoch + 1, parts)
    encoder.zero_grad()
    encoder.eval().cpu().quantize()
    return Fitted(encoder, vocabulary, heads.weights(recipe.temperature))


def _untrained(corpus: Corpus, recipe: Recipe) -> tuple[Encoder, list[str], Heads]:
    bundle = load_bundle(Path(recipe.start)) if recipe.start else None
    encoder, vocabulary = (
        (encoder_of(bundle), bundle.vocabulary) if bundle else load_pretrained(recipe.encoder)
    )
    tokenize, device = Tokenizer(vocabulary), best_device()
    heads = Heads(encoder.width, len(corpus.situations)).to(device)
    classes: dict[tuple[str, int], list[str]] = {}
    for item in epoch_items(corpus, (), random.Random(recipe.seed)):
        classes.setdefault((item.head, item.label), []).append(item.text)
    for (head, label), texts in classes.items():
        if head:
            sample = texts[:: max(1, len(texts) // _PER_CENTROID)]
            with torch.no_grad(), mixed_precision(device):
                vectors = encode(encoder.eval().to(device), [*map(tokenize, sample)])
            heads.start_at_centroid(head, label, vectors)
    if bundle:
        heads.take_up(bundle, [s.name for s in corpus.situations], recipe.temperature)
    return encoder, vocabulary, heads
