import json
from itertools import product

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tacit_harness.regret.dimension import expected_losses
from tacit_harness.regret.environment import FeedbackBandit
from tacit_harness.regret.problems import PROBLEMS, problem


@pytest.mark.parametrize("task", PROBLEMS)
def test_the_verifier_clears_just_the_hypotheses_that_would_say_the_same(task):
    small = problem(task, 16)
    for context, action, secret in product((0, 6), range(16), range(16)):
        said = [small.feedback(context, action, hypothesis) for hypothesis in range(16)]
        losses = small.verify(context, action, said[secret])
        assert (losses == 0).tolist() == [text == said[secret] for text in said]
        assert 0 <= losses.min() <= losses.max() <= 1


@pytest.mark.parametrize("task", PROBLEMS)
def test_noisy_feedback_is_unbiased(task):
    clean = expected_losses(problem(task, 16))
    noisy = 0.9 * clean + 0.1 * clean.mean(axis=1, keepdims=True)
    assert np.allclose(np.einsum("ahh->ah", noisy), noisy.min(axis=2))


def test_the_environment_follows_gymnasium():
    check_env(FeedbackBandit(problem("suggestion", 16), 10, 0.1, 3), skip_render_check=True)


def test_regret_at_the_default_size(bench, scratch):
    rows = bench("regret --agent llf-ucb --rounds 300 --log run.jsonl")
    limits = {"bitwise": 1, "demonstration": 1, "suggestion": 4, "explanation": 12}
    assert next(row["mean"] for row in rows if row["task"] == "reward-only") >= 100
    for record in map(json.loads, (scratch / "run.jsonl").read_text().splitlines()[1:]):
        assert record["value"] <= limits.get(record["task"], 255)
    assert all(row["mean"] <= row["bound"] for row in rows)


def test_agents_and_contexts(bench):
    rows = bench("regret --task bitwise --size 16 --contexts 4 --rounds 100 --episodes 10")
    by_agent = {row["agent"]: row for row in rows}
    assert by_agent["llf-ucb"]["mean"] <= 1
    assert by_agent["greedy"]["mean"] <= 1
    assert 3 < by_agent["llf-ucb-squared"]["mean"] <= 15
    assert by_agent["random"]["growth"] == pytest.approx(1, abs=0.05)
    assert by_agent["llf-ucb"]["growth"] == 0


def test_beta_costs_regret_and_keeps_the_truth_under_noise(bench):
    sweep = "--size 16 --noise 0 0.3 --beta-scale 0 1 --rounds 100 --episodes 10"
    rows = bench(f"regret --task bitwise --agent llf-ucb {sweep}")
    at = {(row["setting"]["noise"], row["setting"]["beta_scale"]): row for row in rows}
    assert at[0, 0]["lost_truth"] == at[0.3, 1]["lost_truth"] == 0 < at[0.3, 0]["lost_truth"]
    assert 10 * at[0, 0]["mean"] < at[0, 1]["mean"]
