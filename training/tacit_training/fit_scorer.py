"""Fit the scorer by relative predictive coding."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parametrize

from tacit_core.model.bundle import SHIPPED, Need, load_bundle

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
_SPREAD = 0.22


def fit_scorer(corpus: Corpus, recipe: Recipe, checkpoint: Checkpoint) -> Scorer:
    """Return a trained scorer.

    The joint distribution is uniform over true next steps, and the marginal one over all that the
    proposer offers in the same homes. So r rises with the chance that a proposal is a true step,
    whatever the size of the home.
    """
    torch.manual_seed(recipe.seed)
    needs, device = list(corpus.needs), best_device()
    if not recipe.scorer_epochs:
        return scorer_of(load_bundle(Path(recipe.start or SHIPPED)), needs).eval()
    start = load_bundle(Path(recipe.start)) if recipe.start else None
    scorer = scorer_of(start, needs) if start else Scorer(len(needs))
    parametrize.register_parametrization(scorer.goals, "weight", _Shared(needs, scorer, not start))
    scorer.to(device).train()
    optimiser = torch.optim.AdamW(scorer.parameters(), weight_decay=0.02, fused=True)
    done = checkpoint.restore((scorer, optimiser))
    if done == recipe.scorer_epochs:
        return _finished(scorer)
    data = draw_contexts(Stage(corpus, recipe.homes, recipe.seed), recipe.contexts)
    arrays = (data.need, data.context, data.codes, data.rooms, data.true, data.weight)
    tensors = [torch.from_numpy(array) for array in arrays]
    proposals, truths = data.weight.sum(axis=1).mean(), (data.weight * data.true).sum(axis=1).mean()
    orders = [torch.randperm(recipe.contexts) for _ in range(recipe.scorer_epochs)]
    for epoch in range(done, recipe.scorer_epochs):
        batches = torch.split(orders[epoch], _BATCH)
        title = f"scorer {epoch + 1}/{recipe.scorer_epochs}"
        for number, batch in enumerate(shown(batches, title, line=1)):
            progress = (epoch + number / len(batches)) / recipe.scorer_epochs
            optimiser.param_groups[0]["lr"] = recipe.scorer_rate * learning_rate(progress)
            need, context, codes, rooms, true, weight = (t[batch].to(device) for t in tensors)
            with mixed_precision(device):
                pmi = scorer(need, context.float(), codes.long(), rooms.float()).float()
            share = weight / len(batch)
            optimiser.zero_grad()
            torch.autograd.backward(loss(pmi, share * true / truths, share / proposals))
            nn.utils.clip_grad_norm_(scorer.parameters(), 1.0)
            optimiser.step()
        checkpoint.save(epoch + 1, (scorer, optimiser))
    return _finished(scorer)


class _Shared(nn.Module):
    """Adds to each row one vector for its need and one for its place, so that rare rows learn."""

    rows: Tensor

    def __init__(self, needs: Sequence[Need], scorer: Scorer, is_new: bool) -> None:
        super().__init__()
        labels = sorted({label for need in needs for label in enumerate(need)})
        rows = [[labels.index(label) for label in enumerate(need)] for need in needs]
        self.register_buffer("rows", torch.tensor(rows))
        own = scorer.goals.weight
        self.parts = nn.Parameter(torch.randn(len(labels), own.shape[1]) * _SPREAD * is_new)
        own.data *= not is_new

    def forward(self, own: Tensor) -> Tensor:
        """Return the rows."""
        return own + functional.embedding_bag(self.rows, self.parts, mode="sum")


def _finished(scorer: Scorer) -> Scorer:
    parametrize.remove_parametrizations(scorer.goals, "weight")
    return scorer.cpu().eval()
