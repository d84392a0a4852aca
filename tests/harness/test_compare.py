from pathlib import Path

import pytest
from scipy import stats

from tacit_harness.cli import main

FIXTURES = Path(__file__).parent / "fixtures"
SHIPS = "games --task battleship --side 5 --agent random greedy"


def values(records, agent):
    return [record["value"] for record in records if record["agent"] == agent]


def test_one_seed_is_paired_on_the_episodes_that_both_have(bench, compared, logged, capsys):
    bench(f"{SHIPS} --episodes 8 --turns 2 --log a.jsonl")
    bench(f"{SHIPS} --episodes 12 --turns 3 --log b.jsonl")
    _, row = compared("a.jsonl b.jsonl")
    test = stats.ttest_rel(*(values(logged(f"{n}.jsonl"), "greedy")[:8] for n in "ba"))
    assert (row["paired"], row["n_first"], row["n_second"]) == (True, 8, 8)
    assert row["p"] == pytest.approx(test.pvalue)
    assert row["interval"] == pytest.approx(list(test.confidence_interval()))
    assert row["p"] <= row["p_holm"]
    assert main(["compare", "a.jsonl", "b.jsonl"]) == 0
    assert ["turns", "2", "3"] in [line.split() for line in capsys.readouterr().out.splitlines()]


def test_two_seeds_get_welchs_test_and_agents_can_be_named(bench, compared, logged):
    bench(f"{SHIPS} --episodes 8 --log a.jsonl")
    bench(f"{SHIPS} --episodes 12 --seed 1 --log b.jsonl")
    (row,) = compared("a.jsonl b.jsonl --agent Random greedy")
    after, before = values(logged("b.jsonl"), "greedy"), values(logged("a.jsonl"), "random")
    test = stats.ttest_ind(after, before, equal_var=False)
    assert (row["paired"], row["n_first"], row["n_second"]) == (False, 8, 12)
    assert row["p"] == pytest.approx(test.pvalue)
    assert row["interval"] == pytest.approx(list(test.confidence_interval()))


def test_a_trained_agent_is_compared_by_training(bench, compared):
    command = "cartpole --agent ungated --trainings 3 --episodes 9"
    bench(f"{command} --expert-steps 20 --log a.jsonl")
    bench(f"{command} --expert-steps 60 --log b.jsonl")
    (row,) = compared("a.jsonl b.jsonl")
    assert (row["paired"], row["n_first"]) == (True, 3)


@pytest.mark.parametrize("log", sorted(FIXTURES.glob("*.jsonl")), ids=lambda path: path.name)
def test_a_log_does_not_differ_from_itself(log, compared, scratch):
    (scratch / "a.jsonl").write_bytes(log.read_bytes())
    assert {(row["paired"], row["difference"]) for row in compared("a.jsonl a.jsonl")} == {
        (True, 0)
    }


def test_plannings_goals_are_resampled_apart_if_the_seeds_differ(compared, scratch):
    log = (FIXTURES / "planning-1.jsonl").read_text()
    (scratch / "a.jsonl").write_text(log)
    (scratch / "b.jsonl").write_text(log.replace('"seed": 0', '"seed": 1'))
    assert compared("a.jsonl a.jsonl")[0]["interval"] == [0, 0]
    row = compared("a.jsonl b.jsonl")[0]
    assert row["interval"][0] < 0 < row["interval"][1]
    assert not row["paired"]


def test_logs_with_nothing_in_common_get_one_line(refusal, scratch):
    for name in ("games", "regret"):
        (scratch / name).write_bytes((FIXTURES / f"{name}-1.jsonl").read_bytes())
    assert "games is a log of games, and regret of regret" in refusal("compare games regret")
    assert "no task, setting and agent in common" in refusal("compare games games --agent a b")
    assert "Cannot read absent" in refusal("compare games absent")
