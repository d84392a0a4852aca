import json
from itertools import product

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tacit_harness.regret.dimension import Reading, expected_losses, transfer_eluder_dimension
from tacit_harness.regret.environment import FeedbackBandit
from tacit_harness.regret.problems import PROBLEMS
from tacit_harness.regret.tasks import problem

TASKS = [*PROBLEMS, "unequal", "agnostic"]


@pytest.mark.parametrize("task", TASKS)
def test_the_verifier_clears_just_the_hypotheses_that_would_say_the_same(task):
    small = problem(task, 16)
    for context, action, secret in product((0, 6), range(small.actions), range(16)):
        said = [small.feedback(context, action, hypothesis) for hypothesis in range(16)]
        losses = small.verify(context, action, said[secret])
        assert (losses == 0).tolist() == [text == said[secret] for text in said]
        assert 0 <= losses.min() <= losses.max() <= 1


@pytest.mark.parametrize("task", TASKS)
def test_noisy_feedback_is_unbiased(task):
    clean = expected_losses(problem(task, 16))
    noisy = 0.9 * clean + 0.1 * clean.mean(axis=1, keepdims=True)
    assert np.allclose(np.einsum("ahh->ah", noisy), noisy.min(axis=2))


@pytest.mark.parametrize("task", TASKS)
def test_the_environment_follows_gymnasium(task):
    check_env(FeedbackBandit(problem(task, 16), 10, 0.1, 3), skip_render_check=True)


def test_regret_at_the_default_size(bench, scratch):
    options = "--agent llf-ucb --beta-scale 0 --rounds 300 --log run.jsonl"
    rows = bench(f"regret --task {' '.join(PROBLEMS)} {options}")
    limits = {"bitwise": 1, "demonstration": 1, "suggestion": 4, "explanation": 12}
    assert next(row["mean"] for row in rows if row["task"] == "reward-only") >= 100
    for record in map(json.loads, (scratch / "run.jsonl").read_text().splitlines()[1:]):
        assert record["value"] <= limits.get(record["task"], 255)
    assert all(row["mean"] <= row["bound"] for row in rows)


def test_agents_and_contexts(bench):
    rows = bench("regret --task bitwise --size 16 --contexts 4 --rounds 100 --episodes 10")
    by_agent = {row["agent"]: row for row in rows if row["setting"]["beta_scale"] == 0}
    assert [row["agent"] for row in rows[5:]] == ["llf-ucb", "llf-ucb-squared"]  # with a beta
    assert by_agent["llf-ucb"]["mean"] <= 1
    assert by_agent["greedy"]["mean"] <= 1
    assert 3 < by_agent["llf-ucb-squared"]["mean"] <= 15
    assert by_agent["random"]["growth"] == pytest.approx(1, abs=0.05)
    assert by_agent["llf-ucb"]["growth"] == 0


def test_beta_keeps_the_truth_under_noise(bench):
    sweep = "--size 16 --noise 0 0.3 --beta-scale 0 1 --rounds 100 --episodes 10"
    rows = bench(f"regret --task bitwise --agent llf-ucb {sweep}")
    at = {(row["setting"]["noise"], row["setting"]["beta_scale"]): row for row in rows}
    assert at[0, 0]["lost_truth"] == at[0.3, 1]["lost_truth"] == 0 < at[0.3, 0]["lost_truth"]


def test_the_papers_beta_costs_regret_only_where_promises_differ(bench):
    rows = bench("regret --task bitwise unequal --agent llf-ucb --episodes 5")
    at = {(row["task"], row["setting"]["beta_scale"]): row["mean"] for row in rows}
    assert at["bitwise", 1] == at["bitwise", 0] <= 1
    assert 10 * at["unequal", 0] < at["unequal", 1]


def test_greedy_stays_on_the_safe_action_and_thompson_leaves_it(bench):
    agents = "--agent greedy thompson llf-ucb --beta-scale 0"
    greedy, thompson, ours = bench(f"regret --task unequal --size 16 --rounds 200 {agents}")
    assert greedy["growth"] > 0.5
    assert thompson["growth"] == pytest.approx(0, abs=0.02)
    assert ours["growth"] == 0
    for test, rival in zip(ours["comparisons"], (greedy, thompson), strict=True):
        assert (test["against"], test["role"]) == (rival["agent"], "primary")
        assert test["difference"] == pytest.approx(ours["mean"] - rival["mean"])


@pytest.mark.parametrize("task", ["unequal", "agnostic"])
def test_regret_is_counted_from_the_secrets_own_optimum(task):
    small, optima = problem(task, 16), set()
    env = FeedbackBandit(small, 100, 0, 1)
    for seed in range(10):
        env.reset(seed=seed)
        steps = [env.step(action) for action in range(small.actions)]
        optima.add(best := max(step[1] for step in steps))
        assert [step[4]["regret"] for step in steps] == [best - step[1] for step in steps]
    assert len(optima) > 2


@pytest.mark.parametrize("task", ["unequal", "agnostic"])
def test_the_stated_dimension_is_the_searched_one(task):
    small = problem(task, 16)
    arrays = small.rewards(0), expected_losses(small)
    assert transfer_eluder_dimension(*arrays, 0.01, Reading(False, truth=1)) == small.dimension


def test_the_reward_that_is_read_from_feedback_is_the_one_paid():
    small = problem("unequal", 16)
    for action, secret in product(range(17), range(16)):
        said = small.feedback(3, action, secret)
        assert small.decode(action, said) == small.rewards(3)[secret, action]


def test_agnostic_feedback_is_learned_from_at_once_and_has_no_bound(bench):
    options = "--size 16 --contexts 3 --rounds 50 --beta-scale 0 --agent llf-ucb llf-ucb-squared"
    words, rewards = bench(f"regret --task agnostic {options}")
    assert words["mean"] < 1 < rewards["mean"]
    assert (words["growth"], words["bound"]) == (0, None)
