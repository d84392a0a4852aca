"""Fine-tune the encoder to read sentences, and to tell needs, purposes, devices and rooms apart."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from torch import Tensor, nn

from tacit_core.model.bundle import load_bundle
from tacit_core.model.tokenizer import tokenizer_of

from .batching import best_device, encode, learning_rate, mixed_precision, same_length_batches
from .corpus.items import Item, closing_items, epoch_items, language_items
from .corpus.public import Labelled
from .corpus.targets import labels_of
from .corpus.texts import Corpus
from .heads import Heads, pooled
from .networks import Encoder, quantize
from .pretrained import Pieces, load_pretrained
from .progress import Checkpoint, shown
from .recipe import Recipe
from .start import encoder_of

_GROUP, _GROUPS_PER_STEP = 24, 3
_HEAD_RATE = 1e-3
_PER_CENTROID = 16


@dataclass(frozen=True)
class Fitted:
    """An 8-bit encoder, with its vocabulary and the weights of its heads."""

    encoder: Encoder
    pieces: Pieces
    heads: dict[str, Tensor]


def fit_encoder(
    corpus: Corpus, public: Sequence[Labelled], recipe: Recipe, checkpoint: Checkpoint
) -> Fitted:
    """Return the trained encoder. Each epoch has its own seed, so a resumed run ends the same."""
    torch.manual_seed(recipe.seed)
    encoder, pieces, heads = _untrained(corpus, recipe)
    tokenize, device = tokenizer_of(pieces.vocabulary, pieces.scores), encoder.positions.device
    encoder.words.requires_grad_(False)  # words that the corpus lacks then stay comparable
    groups = [{"params": list(module.parameters())} for module in (encoder, heads)]
    optimiser = torch.optim.AdamW(groups, fused=True)
    parts = (encoder.train(), heads, optimiser)
    first, epochs = recipe.encoder_epochs, recipe.encoder_epochs + recipe.closing_epochs
    for epoch in range(checkpoint.restore(parts), epochs):
        is_closing = epoch >= first
        cycle = range(first, epochs) if is_closing else range(first)
        peaks = (recipe.closing_rate if is_closing else recipe.encoder_rate, _HEAD_RATE)
        rng = random.Random(f"{recipe.seed} {epoch}")
        torch.manual_seed(rng.getrandbits(63))
        items = _items(corpus, public, recipe, epoch, rng)
        rng.shuffle(items)
        tokens, starts = zip(*(tokenize.aligned(item.text) for item in items), strict=True)
        batches = same_length_batches(tokens, _GROUP)
        rng.shuffle(batches)
        title = f"encoder {epoch + 1}/{epochs}"
        for start in shown(range(0, len(batches), _GROUPS_PER_STEP), title):
            progress = (epoch - cycle.start + start / len(batches)) / len(cycle)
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
    quantize(encoder.eval().cpu())
    return Fitted(encoder, pieces, heads.weights(recipe.temperature))


def _items(
    corpus: Corpus, public: Sequence[Labelled], recipe: Recipe, epoch: int, rng: random.Random
) -> list[Item]:
    if not recipe.languages:
        draw = closing_items if epoch >= recipe.encoder_epochs else epoch_items
        return draw(corpus, public, rng, recipe.replay)
    if epoch < recipe.opening_epochs:
        return epoch_items(corpus, (), rng) + language_items(
            replace(corpus, others=()), public, rng
        )
    own = language_items(corpus, public, rng, recipe.language_replay)
    return own + epoch_items(corpus, (), rng, recipe.replay)


def _untrained(corpus: Corpus, recipe: Recipe) -> tuple[Encoder, Pieces, Heads]:
    bundle = load_bundle(Path(recipe.start)) if recipe.start else None
    encoder, pieces = (
        (encoder_of(bundle), Pieces(bundle.vocabulary, bundle.piece_scores))
        if bundle
        else load_pretrained(recipe.encoder, recipe.layers, recipe.languages, recipe.pieces)
    )
    tokenize, device = tokenizer_of(pieces.vocabulary, pieces.scores), best_device()
    heads, rng = Heads(encoder.width, labels_of(corpus)).to(device), random.Random(recipe.seed)
    items = _few_of_each(epoch_items(corpus, (), rng), rng)
    with torch.no_grad(), mixed_precision(device):
        vectors = pooled(encode(encoder.eval().to(device), [tokenize(i.text) for i in items]))
    targets = [item.targets for item in items]
    heads.start_at_centroids(targets, vectors)
    if bundle:
        heads.take_up(bundle, recipe.temperature)
    heads.place_types(targets, vectors)
    return encoder, pieces, heads


def _few_of_each(items: Sequence[Item], rng: random.Random) -> list[Item]:
    """Return a sample of the texts that has some of every class and need."""
    seen, sample = Counter[tuple[str, str]](), []
    for item in rng.sample(items, len(items)):
        own = [(head, names[0]) for head, names in item.targets.classes.items()]
        own += [("need", need) for need in item.targets.needs]
        if any(seen[label] < _PER_CENTROID for label in own):
            seen.update(own)
            sample.append(item)
    return sample
