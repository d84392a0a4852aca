"""Fit the scorer by relative predictive coding."""

import torch
from torch import nn
from tqdm import tqdm

from .batching import learning_rate, mixed_precision
from .contexts import Contexts
from .networks import Scorer
from .objective import loss
from .recipe import Recipe

_BATCH = 128


def fit_scorer(data: Contexts, situations: int, recipe: Recipe, device: torch.device) -> Scorer:
    """Return a trained scorer.

    The joint distribution is uniform over true next steps, and the marginal one over all that the
    proposer offers in the same homes. So r rises with the chance that a proposal is a true step,
    whatever the size of the home.
    """
    count = len(data.situation)
    scorer = Scorer(situations).to(device).train()
    optimiser = torch.optim.AdamW(scorer.parameters(), weight_decay=0.02, fused=True)
    arrays = (data.situation, data.context, data.codes, data.rooms, data.true, data.weight)
    tensors = [torch.from_numpy(array) for array in arrays]
    proposals, truths = data.weight.sum(axis=1).mean(), (data.weight * data.true).sum(axis=1).mean()
    batches = [
        b for _ in range(recipe.scorer_epochs) for b in torch.split(torch.randperm(count), _BATCH)
    ]
    for number, batch in enumerate(tqdm(batches, "scorer", disable=None)):
        optimiser.param_groups[0]["lr"] = recipe.scorer_rate * learning_rate(number / len(batches))
        situation, context, codes, rooms, true, weight = (t[batch].to(device) for t in tensors)
        with mixed_precision(device):
            pmi = scorer(situation, context.float(), codes.long(), rooms.float()).float()
        share = weight / len(batch)
        optimiser.zero_grad()
        torch.autograd.backward(loss(pmi, share * true / truths, share / proposals))
        nn.utils.clip_grad_norm_(scorer.parameters(), 1.0)
        optimiser.step()
    return scorer.cpu().eval()
