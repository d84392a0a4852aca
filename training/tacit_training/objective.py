"""Relative predictive coding, for a network that outputs PMI."""

import math

import torch
from torch import Tensor
from torch.nn import functional

# From section 3.1 of the planning paper.
ALPHA, BETA, GAMMA = 1.0, 0.005, 0.1

_SHIFT = math.log(BETA / GAMMA)
_SPAN = 1 / BETA + ALPHA / GAMMA


def critic(pmi: Tensor) -> Tensor:
    """Return r* = (r - alpha) / (beta r + gamma) for r = exp(pmi).

    This inverts the paper's r = (gamma r* + alpha) / (1 - beta r*). Written as a sigmoid, r*
    stays below the pole at 1 / beta.
    """
    return _SPAN * torch.sigmoid(pmi + _SHIFT) - ALPHA / GAMMA


def rpc(r: Tensor, joint: Tensor, marginal: Tensor) -> Tensor:
    """Return the objective of the paper's equation 2, which training maximises.

    `r` is the critic r*. `joint` and `marginal` weigh each pair under P(a, x') and P(a) P(x').
    """
    return (joint * (r - BETA / 2 * r**2) - marginal * (ALPHA * r + GAMMA / 2 * r**2)).sum()


def loss(pmi: Tensor, joint: Tensor, marginal: Tensor) -> Tensor:
    """Return minus RPC, plus a logistic term with the same optimum.

    RPC's gradient vanishes where the network is confidently wrong. The logistic term's does not.
    """
    logit = pmi + _SHIFT
    logistic = BETA * joint * functional.softplus(-logit) + GAMMA * marginal * functional.softplus(
        logit
    )
    return (logistic.sum() - 2 * rpc(critic(pmi), joint, marginal) / _SPAN**2) / BETA
