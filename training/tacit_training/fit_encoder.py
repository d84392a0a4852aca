"""Fine-tune the encoder to read sentences, and to tell situations, devices and rooms apart."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from tqdm import tqdm

from tacit_core.estimator.tokenizer import Tokenizer

from .batching import encode, learning_rate, mixed_precision, same_length_batches
from .corpus.items import epoch_items
from .corpus.public import Labelled
from .corpus.texts import Corpus
from .heads import Heads
from .networks import Encoder
from .recipe import Recipe

_GROUP, _GROUPS_PER_STEP = 24, 3
_HEAD_RATE = 2e-3


def fit_encoder(
    encoder: Encoder,
    tokenize: Tokenizer,
    corpus: Corpus,
    public: Sequence[Labelled],
    recipe: Recipe,
) -> dict[str, Tensor]:
    """Fine-tune in place, and return the weights of the heads."""
    rng, device = random.Random(recipe.seed), encoder.positions.device
    heads = Heads(encoder.width, len(corpus.situations)).to(device)
    classed = [item for item in epoch_items(corpus, public, rng) if item.head]
    with torch.no_grad(), mixed_precision(device):
        vectors = encode(encoder.eval(), [tokenize(item.text) for item in classed])
    heads.start_at_centroids(vectors, classed)
    encoder.words.requires_grad_(False)  # words that the corpus lacks then stay comparable
    peaks = (recipe.encoder_rate, _HEAD_RATE)
    groups = [{"params": list(module.parameters())} for module in (encoder, heads)]
    optimiser = torch.optim.AdamW(groups, fused=True)
    encoder.train()
    for epoch in range(recipe.encoder_epochs):
        items = epoch_items(corpus, public, rng)
        rng.shuffle(items)
        tokens, starts = zip(*(tokenize.aligned(item.text) for item in items), strict=True)
        batches = same_length_batches(tokens, _GROUP)
        rng.shuffle(batches)
        title = f"encoder {epoch + 1}/{recipe.encoder_epochs}"
        for start in tqdm(range(0, len(batches), _GROUPS_PER_STEP), title, disable=None):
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
    encoder.eval()
    return heads.weights(recipe.temperature)
