import pytest
import torch

from tacit_training.objective import ALPHA, BETA, GAMMA, critic, loss, rpc


def test_the_critic_inverts_the_papers_formula():
    pmi = torch.linspace(-4, 6, 11, dtype=torch.float64)
    star = critic(pmi)
    assert torch.allclose((GAMMA * star + ALPHA) / (1 - BETA * star), pmi.exp())
    assert critic(torch.tensor(1000.0)) <= 1 / BETA


@pytest.mark.parametrize("objective", [loss, lambda pmi, *weights: -rpc(critic(pmi), *weights)])
def test_the_optimum_is_the_true_dependency(objective):
    joint = torch.tensor([[0.30, 0.05], [0.15, 0.50]], dtype=torch.float64)
    marginal = joint.sum(1, keepdim=True) * joint.sum(0, keepdim=True)
    pmi = torch.zeros_like(joint, requires_grad=True)
    optimiser = torch.optim.Adam([pmi], lr=0.05)
    for _ in range(500):
        optimiser.zero_grad()
        objective(pmi, joint, marginal).backward()
        optimiser.step()
    assert torch.allclose(pmi.exp(), joint / marginal, atol=0.01)
