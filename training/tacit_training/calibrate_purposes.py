"""Turn the nearness of a request to a device's name into a chance."""

from collections.abc import Iterable
from typing import cast

import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from tacit_core.model.purposes import evidence
from tacit_core.model.runtime import Model

from .trial import Trial

_START = (12.0, -5.0)
_PULL = 0.01  # towards those, which stand where there are few examples
_ABSENT = -1e4  # the log chance of a device that a small home lacks


def weigh_purposes(model: Model, trials: Iterable[Trial]) -> list[float]:
    """Return the slope and bias of a multinomial logit over the nearest devices' ways, or none."""
    nearness, priors, truths = [], [], []
    # An ordinary goal is not labelled for the unusual devices that would serve it.
    for trial in (t for t in trials if t.is_by_purpose or not t.example.situation):
        meaning = model.meaning(trial.request.text)
        devices, cosines, ways = evidence(model, trial.survey, meaning)
        fine = {(action.device, action.increases) for action in trial.wanted(())}
        true = [(device, starts) in fine for device in devices for starts in (True, False)]
        nearness.append(torch.tensor(cosines).repeat_interleave(len(ways)))
        priors.append(torch.tensor(ways).repeat(len(devices)))
        truths.append(torch.tensor([not any(true), *true]))
    near, prior = pad_sequence(nearness, True), pad_sequence(priors, True, _ABSENT)
    is_true, start = pad_sequence(truths, True), torch.tensor(_START)
    weights = start.clone().requires_grad_()
    optimiser = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> float:
        optimiser.zero_grad()
        logits = functional.pad(weights[0] * near + weights[1] + prior, (1, 0)).log_softmax(dim=1)
        surprise = -logits.masked_fill(~is_true, -torch.inf).logsumexp(dim=1).sum()
        total = surprise + _PULL * (weights - start).square().sum()
        torch.autograd.backward(total)
        return total.item()

    cast("torch.optim.Optimizer", optimiser).step(loss)
    return weights.tolist()
