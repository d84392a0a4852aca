import json
import math
import re

import numpy as np
import pytest
from scipy import stats

from tacit_harness.cartpole import boxes, gated
from tacit_harness.cartpole.language import parse_push
from tacit_harness.cartpole.plots import plots
from tacit_harness.running.log import read_log


def test_random_and_boxes(bench):
    (random,) = bench("cartpole --agent random")
    assert 18 <= random["mean"] <= 26
    assert random["interval"][0] < random["geometric_mean"] < random["interval"][1]
    (row,) = bench("cartpole --agent boxes --trainings 3 --episodes 15")
    assert (row["n"], row["units"]) == (15, 3)
    assert np.median(row["trainings"]) > 150
    assert row["mean"] == pytest.approx(np.mean(row["trainings"]))
    assert row["se"] == pytest.approx(stats.sem(row["trainings"]))


def test_one_training_gives_no_interval(bench):
    _, gate = bench("cartpole --agent random gated --trainings 1 --expert-steps 20 --episodes 4")
    (test,) = gate["comparisons"]
    assert gate["se"] is gate["interval"] is test["interval"] is test["p"] is None


def test_a_sweep_is_tested_over_trainings_and_plotted_by_its_rate_of_asking(bench, scratch):
    sweep = "--expert-steps 20 --epsilon 0.2 0.4 --trainings 4 --episodes 8 --log run.jsonl"
    rows = bench(f"cartpole --agent gated random-ask {sweep}")
    log = read_log(scratch / "run.jsonl")
    logs = np.log([record["value"] for record in log.records]).reshape(2, 2, 4, 2)
    expected = stats.ttest_rel(*logs.mean(axis=(1, 3)))
    own, pooled = rows[0]["comparisons"]
    assert (own["role"], pooled["role"], pooled["units"]) == ("secondary", "primary", 4)
    assert pooled["p"] == pytest.approx(expected.pvalue)
    assert np.log(pooled["interval"]) == pytest.approx(list(expected.confidence_interval()))
    *_, asking = plots(log)
    drawn = asking.figure.axes[0].containers[0][0].get_xydata().tolist()
    assert drawn == [[row["ask_rate"], row["geometric_mean"]] for row in (rows[1], rows[0])]


def test_angular_velocity_is_binned_in_degrees():
    spins = np.radians([-60, -40, 40, 60])
    assert np.diff([boxes.box(np.array([0, 0, 0, spin])) for spin in spins]).tolist() == [1, 0, 1]


def test_the_gate_and_its_controls(bench):
    gate, chance, never = bench("cartpole --agent gated random-ask ungated --episodes 8")
    assert gate["mean"] >= 400
    assert 0 == never["ask_rate"] < gate["ask_rate"] <= 0.5
    assert chance["ask_rate"] == pytest.approx(gate["ask_rate"], abs=0.03)
    assert [test["against"] for test in gate["comparisons"]] == ["random-ask", "ungated"]


@pytest.mark.parametrize(
    ("scores", "push", "asked"),
    [([3, -3], 0, 0), ([-3, 3], 1, 0), ([3, 1], 1, 1), ([-1, -2], 0, 0)],
)
def test_the_expert_is_asked_only_when_both_pushes_pass(scores, push, asked):
    agent = gated.GatedAgent(lambda state: np.array(scores, float), threshold=0)
    assert (agent.act(np.array([0, 0, 0.1, 0])), agent.asked) == (push, asked)


def test_the_critic_estimates_pointwise_dependency():
    rng = np.random.default_rng(0)
    side = rng.choice([-1, 1], 20_000)
    states = np.outer(side, np.ones(4))
    pushes = (rng.random(len(side)) < np.where(side > 0, 0.9, 0.3)).astype(int)
    critic = gated.Critic.fit(states, pushes, rng)(np.ones(4))
    dependency = (0.1 * critic + 1) / (1 - 0.005 * critic)
    assert dependency == pytest.approx([0.1 / 0.4, 0.9 / 0.6], abs=0.03)


def test_the_threshold_covers_the_experts_push_on_new_runs():
    critic, threshold = gated.train(0, 2500, 0.1)
    states, pushes = gated.expert_runs(5000, np.random.default_rng(1))
    covered = critic(states)[np.arange(5000), pushes] >= threshold
    assert covered.mean() == pytest.approx(0.9, abs=0.05)


@pytest.mark.parametrize(
    ("reply", "push"),
    [("{{1}}", 1), ("Not {{1}} but {{ 0 }}.", 0), ("1", None), ("{{2}}", None), ("{{10}}", None)],
)
def test_pushes(reply, push):
    assert parse_push(reply) == push


def test_a_stand_in_sees_enough_to_balance_the_pole(bench, server, scratch):
    def script(messages):
        _, _, angle, spin = map(float, re.findall(r"-?\d+\.\d+", messages[-1]["content"]))
        return "{{1}}" if angle + 0.02 * spin > 0 else "{{0}}"

    server.script = script
    (scratch / "p.txt").write_bytes("\ufeffStay {up} ±12°\r\n{{0}}\r\n".encode())
    (row,) = bench(f"cartpole --agent language --prompt p.txt --episodes 1 {server.options}")
    assert row["mean"] == row["calls"] > 40
    messages = server.requests[-1]["messages"]
    assert messages[0] == {"role": "system", "content": "Stay {up} ±12°\n{{0}}"}
    assert [m["role"] for m in messages[1:]] == ["user", "assistant"] * 15 + ["user"]


def test_the_history_keeps_a_stand_ins_whole_replies(bench, server):
    replies = ["It leans right, so {{1}}", "I cannot tell."]
    server.script = lambda messages: replies[len(messages) > 2]
    bench(f"cartpole --agent language-1 --episodes 1 {server.options}")
    assert [message["content"] for message in server.requests[2]["messages"][2::2]] == replies


def test_unparsed_replies_are_counted_and_kept(bench, server, scratch):
    server.script = lambda messages: "left"
    agents = "--agent language-1 language-2 language-3"
    rows = bench(f"cartpole {agents} --episodes 1 --log run.jsonl {server.options}")
    assert all(row["unparsed"] == row["mean"] for row in rows)
    assert "A coin chose those pushes" in bench.notes
    assert len({request["messages"][0]["content"] for request in server.requests}) == 3
    record = json.loads((scratch / "run.jsonl").read_text().splitlines()[1])
    assert record["unparsed_examples"][0] == "left"
    assert math.isclose(rows[1]["published_mean"], 19.47)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "empty"), ("é".encode("utf-16"), "UTF-8"), (b"a" * 100_001, "0.1 MB")],
)
def test_bad_prompt_files(content, message, refusal, scratch):
    (scratch / "p.txt").write_bytes(content)
    assert message in refusal("bench cartpole --prompt p.txt --llm any")
