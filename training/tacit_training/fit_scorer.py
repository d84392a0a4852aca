"""Fit the scorer by relative predictive coding."""

from pathlib import Path

import torch
from torch import nn

from tacit_core.model.bundle import load_bundle

from .batching import best_device, learning_rate, mixed_precision
from .contexts import draw_contexts
from .corpus.stage import Stage
from .corpus.texts import Corpus
from .networks import Scorer
from .objective import loss
from .progress import Checkpoint, shown
from .recipe import Recipe
from .start import scorer_of

_BATCH = 128


def fit_scorer(corpus: Corpus, recipe: Recipe, checkpoint: Checkpoint) -> Scorer:
    """Return a trained scorer.

    The joint distribution is uniform over true next steps, and the marginal one over all that the
    proposer offers in the same homes. So r rises with the chance that a proposal is a true step,
    whatever the size of the home.
    """
    torch.manual_seed(recipe.seed)
    names, device = [situation.name for situation in corpus.situations], best_device()
    start = load_bundle(Path(recipe.start)) if recipe.start else None
    scorer = (scorer_of(start, names) if start else Scorer(len(names))).to(device).train()
    optimiser = torch.optim.AdamW(scorer.parameters(), weight_decay=0.02, fused=True)
    done = checkpoint.restore((scorer, optimiser))
    if done == recipe.scorer_epochs:
        return scorer.cpu().eval()
    data = draw_contexts(Stage(corpus, recipe.homes, recipe.seed), recipe.contexts)
    arrays = (data.situation, data.context, data.codes, data.rooms, data.true, data.weight)
    tensors = [torch.from_numpy(array) for array in arrays]
    proposals, truths = data.weight.sum(axis=1).mean(), (data.weight * data.true).sum(axis=1).mean()
    orders = [torch.randperm(recipe.contexts) for _ in range(recipe.scorer_epochs)]
    for epoch in range(done, recipe.scorer_epochs):
        batches = torch.split(orders[epoch], _BATCH)
        title = f"scorer {epoch + 1}/{recipe.scorer_epochs}"
        for number, batch in enumerate(shown(batches, title, line=1)):
            progress = (epoch + number / len(batches)) / recipe.scorer_epochs
            optimiser.param_groups[0]["lr"] = recipe.scorer_rate * learning_rate(progress)
            situation, context, codes, rooms, true, weight = (t[batch].to(device) for t in tensors)
            with mixed_precision(device):
                pmi = scorer(situation, context.float(), codes.long(), rooms.float()).float()
            share = weight / len(batch)
            optimiser.zero_grad()
            torch.autograd.backward(loss(pmi, share * true / truths, share / proposals))
            nn.utils.clip_grad_norm_(scorer.parameters(), 1.0)
            optimiser.step()
        checkpoint.save(epoch + 1, (scorer, optimiser))
    return scorer.cpu().eval()
