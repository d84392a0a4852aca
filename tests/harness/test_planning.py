import json
import math
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from tacit_core.calibration import Caution, lower_threshold
from tacit_core.capabilities.actions import Action, Setting
from tacit_core.entities import Device
from tacit_core.model.bundle import SHIPPED, UNLISTED, load_bundle
from tacit_core.model.runtime import Model
from tacit_core.plan.proposer import HomeProposer
from tacit_harness.cli import main
from tacit_harness.planning.accuracy import accuracy, difference
from tacit_harness.planning.agents import Planning, Remembering, lowest_scores
from tacit_harness.planning.coverage import by_chance, promise_rows
from tacit_harness.planning.devices import device_table
from tacit_harness.planning.hearing import hear_task, outcomes
from tacit_harness.planning.matching import precision_and_recall
from tacit_harness.planning.questions import question_rows
from tacit_harness.planning.staging import corpus, goals_in, staged
from tacit_harness.planning.user import judge, with_papers_loop
from tacit_harness.planning.virtualhome import FILE, read_tasks
from tacit_harness.transcript import Transcript
from tacit_training.corpus.labels import Labels
from tacit_training.corpus.stage import Example, Stage
from tacit_training.corpus.texts import ROOM, Split
from tacit_training.trial import Trial, exactly

FIXTURE = Path(__file__).parent / "fixtures" / "planning-1.jsonl"
LAMP, FAN, BLIND, TV = (Device(f"light.{name}", name, "off") for name in "abcd")
DIM, SOFT, BREEZE, SHADE, FILM = (
    Action(device, setting, ())
    for device, setting in [
        (LAMP, Setting.DIM),
        (LAMP, Setting.SOFT),
        (FAN, Setting.ON),
        (BLIND, Setting.CLOSE),
        (TV, Setting.ON),
    ]
)


class Scripted:
    """Once the lamp is set, the fan's score falls and the television's rises."""

    def score(self, taken, candidates):
        scores = {DIM: 3.0, SOFT: 2.0, BREEZE: 1.0, SHADE: 0.5, FILM: -1.0}
        if any(action.device is LAMP for action in taken):
            scores |= {BREEZE: -2.0, FILM: 4.0}
        return [scores[action] for action in candidates]


def planning(threshold, uncapped=False):
    proposer = HomeProposer([FILM, SHADE, BREEZE, SOFT, DIM])
    return Planning(proposer, Remembering(Scripted()), lowest_scores(2.5)[threshold], uncapped)


def wanting(*steps):
    labels = Labels((tuple(frozenset({step}) for step in steps),))
    return Trial(staged(Split.EVALUATION, 0, 1)[0], Example(None, None, None, labels), None, None)


def written(folder, *plans):
    texts = [
        "\n".join([f"Task: {title}", *(f"Step {n}: {step}" for n, step in enumerate(steps, 1))])
        for title, *steps in plans
    ]
    (folder / FILE).write_text(json.dumps(texts))
    return folder


@pytest.mark.parametrize(
    ("threshold", "at_once", "per_device", "step_max"),
    [
        (
            "0",
            [DIM, SOFT, BREEZE, SHADE, FILM],
            [DIM, BREEZE, SHADE, FILM],
            [DIM, SHADE, FILM, BREEZE],
        ),
        ("1", [DIM, SOFT, BREEZE, SHADE], [DIM, BREEZE, SHADE], [DIM, SHADE]),
        ("conformal", [DIM], [DIM], [DIM]),
    ],
)
def test_the_thresholds_are_on_r_and_steps_are_scored_again(
    threshold, at_once, per_device, step_max
):
    plans = planning(threshold).plans(random.Random(0))
    assert plans["all-at-once"] == at_once
    assert plans["best-per-device"] == per_device
    assert plans["step-max"] == step_max


def test_the_controls_take_the_top_action_or_leave_rivals_alone():
    plans = planning("1").plans(random.Random(0))
    assert plans["top-action"] == [DIM]
    # Setting the lamp would rule out the fan, so the planner would ask about those two.
    assert plans["step-consensus"] == [SHADE]
    assert Planning(HomeProposer([DIM]), Scripted(), 9, False).plans(None)["top-action"] == []


def test_the_stepping_agents_run_the_cores_loop(monkeypatch):
    monkeypatch.setattr("tacit_core.planner.MAX_STEPS", 1)
    plans = planning("0").plans(random.Random(0))
    assert (plans["step-max"], len(plans["step-random"])) == ([DIM], 1)


def test_only_an_uncapped_score_can_rise():
    assert planning("1", uncapped=True).plans(random.Random(0))["step-max"] == [DIM, FILM, SHADE]


def test_the_random_agent_starts_with_any_step_that_passes():
    starts = {planning("1").plans(random.Random(seed))["step-random"][0] for seed in range(40)}
    assert starts == {DIM, SOFT, BREEZE, SHADE}


@pytest.mark.parametrize(
    ("plan", "readings", "expected"),
    [
        ([DIM, BREEZE, FILM], [[{DIM}, {SHADE}]], (1 / 3, 1 / 2)),
        ([SOFT], [[{DIM}]], (0, 0)),
        ([], [[{DIM}]], (0, 0)),
        ([DIM, BREEZE], [[{DIM, BREEZE}]], (1 / 2, 1)),  # either would have done
        ([DIM, SHADE], [[{DIM}, {FILM}], [{SHADE}]], (1 / 2, 1)),  # readings are not mixed
    ],
)
def test_precision_and_recall(plan, readings, expected):
    assert precision_and_recall(plan, readings, exactly) == pytest.approx(expected)


def test_f1_is_of_the_means_and_differences_are_paired():
    records = [
        {"plans": {"1": {"a": {"steps": 1, "exact": pair}, "b": {"steps": 0, "exact": lower}}}}
        for pair, lower in [([1, 0.2], [0.9, 0.2]), ([0.2, 1], [0.1, 1])] * 50
    ]
    row = accuracy(records, ("a", "1"))
    assert row["f1"] == pytest.approx(0.6)  # the mean of each goal's F1 would be 1/3
    assert row["precision_interval"] == pytest.approx([0.522, 0.678], abs=0.01)  # 1.96 * 0.4 / 10
    gain = difference(records, ("a", "1"), ("b", "1"))
    assert gain["precision_interval"] == pytest.approx([0.1, 0.1])


def test_coverage_falls_where_chance_puts_it_unless_the_splits_differ():
    rng, (low, high) = np.random.default_rng(0), by_chance(100, 200, 0.2)
    shares = [np.mean(rng.random(200) >= lower_threshold(rng.random(100), 0.2)) for _ in range(999)]
    assert np.quantile(shares, [0.025, 0.975]) == pytest.approx([low, high], abs=0.015)
    shifted = {Split.CALIBRATION: list(range(30)), Split.EVALUATION: list(range(-15, 15))}
    rows = {row["epsilon"]: row for row in promise_rows(shifted)}
    assert (rows[0.2]["threshold"], rows[0.2]["coverage"]) == (5, 10 / 30)
    assert rows[0.2]["coverage"] < rows[0.2]["by_chance"][0]
    assert 0.02 not in rows  # which 30 scores cannot promise


def test_the_papers_loop_asks_only_when_several_steps_pass():
    # After the lamp the blind passes alone, so nobody is asked.
    assert with_papers_loop(planning("1"), wanting(SOFT)) == [[], [SOFT, SHADE]]
    assert with_papers_loop(planning("1"), wanting(BREEZE)) == [[], [BREEZE], [BREEZE]]
    assert with_papers_loop(planning("1"), wanting(FILM)) == [[], []]
    assert with_papers_loop(planning("conformal"), wanting(FILM)) == [[DIM]]


def test_a_dialogue_is_judged_where_the_person_stops_answering():
    trial = wanting(DIM, SHADE)
    plans = [[], [DIM], [DIM, SHADE], [DIM, SHADE, FILM]]
    records = [
        {"dialogues": {"a": [judge(trial, plan) for plan in dialogue]}}
        for dialogue in (plans, [[SOFT, SHADE]])
    ]
    rows = question_rows(records)
    assert [(r["questions"], r["right"], r["complete"], r["wrong"]) for r in rows[:5]] == [
        (0, 0.5, 0.5, 0),
        (0.5, 1, 0.5, 0),
        (1, 1, 1, 0),
        (1.5, 0.5, 0.5, 0.5),
        (1.5, 0.5, 0.5, 0.5),
    ]


def test_unseen_goals_share_no_situation_with_training():
    training = corpus()[Split.TRAIN]
    known = {
        text for goal in (*training.situations, *training.open_goals) for text in goal.wordings
    }
    for example in goals_in("unseen", 0, 200)[1]:
        assert example.situation.name == UNLISTED
        assert example.situation.wordings[0] not in known


def test_virtualhome_plans_become_what_they_first_switch(tmp_path):
    tv = ("Watch TV", "Walk to couch", "Run to bedroom", "Switch on television")
    [[first, second]] = read_tasks(
        written(
            tmp_path,
            (*tv, "Switch off television"),
            (*tv, "Switch off television"),
            ("watch  tv", "Switch off floor lamp"),
            ("Drink", "Switch on faucet"),
        )
    )
    assert (first.room, first.switched) == ("Bedroom", {"television": True})
    assert (second.room, second.switched) == (None, {"floor lamp": False})
    assert [device.name for device in second.home().devices if device.active] == ["Floor Lamp"]


def test_the_whole_agent_reads_a_title_that_is_a_command(tmp_path):
    title = "Turn on the toaster"
    plans = (title, "Switch on toaster"), (title, "Switch on console")
    [scripts] = read_tasks(written(tmp_path, *plans))
    assert hear_task(Model.load(), scripts, Transcript()) == {
        "Toaster": {"done": 0.5, "extra": 0.5},
        "Video Game Console": {"missed": 0.5},
    }


def test_a_device_must_move_the_right_way_and_each_task_weighs_one():
    fates = outcomes({"a": True, "b": True, "c": True}, [DIM, SHADE], [BREEZE])
    assert fates == [("a", "done"), ("b", "offered"), ("c", "missed"), ("c", "extra")]
    heard = [{"a": {"done": 0.5, "missed": 0.5}}, {"a": {"offered": 1}, "b": {"extra": 1}}] * 3
    tasks = [{"devices": task, "in_training": False} for task in heard]
    every, a, b = device_table([*tasks, {"devices": heard[0], "in_training": True}]).rows
    assert (a["tasks"], a["done"], a["offered"], a["extra"]) == (6, 0.25, 0.5, 0)
    assert 0.5 <= a["either_interval"][0] < a["either"] < a["either_interval"][1] <= 1
    assert (b["tasks"], b["extra"], every["extra"], every["either"]) == (0, 3, 3, 0.75)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read"),
        (b"\xff[", "not valid JSON"),
        (b"{}", "not a list"),
        (b'["Task: Nap", 3]', "Plan 2"),
        (b'["Task: ?"]', "Plan 1"),
        (b'["Task: Nap"]', "No plan"),
    ],
)
def test_bad_virtualhome_data_gets_one_line_and_no_log(content, message, refusal, scratch):
    if content:
        (scratch / FILE).write_bytes(content)
    assert message in refusal("bench planning --virtualhome .")
    assert not (scratch / "runs").exists()


def test_a_run_gives_nine_rows_and_resumes_to_the_same_log(bench, scratch, monkeypatch):
    # So few episodes may have no near miss, unless any setting of the right device is one.
    monkeypatch.setattr(Stage, "is_near", lambda _, action, wanted: action.device is wanted.device)
    trained = next(w for w in corpus()[Split.TRAIN].situations[0].wordings if ROOM not in w)
    written(
        scratch,
        ("I could murder a nice fresh coffee", "Walk to dining room", "Switch on coffee maker"),
        (trained.upper(), "Switch on oven"),
    )
    command = "planning --episodes 12 --virtualhome . --log run.jsonl"
    rows = bench(command)
    cells = {(row["agent"], row["threshold"]): row for row in rows}
    assert len(rows) == 9
    for agent in ("all-at-once", "step-random", "step-max"):
        zero, one, conformal = (cells[agent, at] for at in ("0", "1", "conformal"))
        assert zero["precision"] < 0.2 < one["precision"]
        assert zero["steps"] > one["steps"] > conformal["steps"]
        assert ["coverage" in row for row in (zero, one, conformal)] == [False, False, True]
        assert (one["virtualhome"]["n"], one["virtualhome"]["recall"]) == (1, 1)
    gains = [row["semantic"]["recall"] - row["recall"] for row in rows]
    assert max(gains) > 0 <= min(gains)

    log = scratch / "run.jsonl"
    lines = log.read_text().splitlines(keepends=True)
    records = [record for record in map(json.loads, lines[1:]) if record["task"] == "evaluation"]
    lower = load_bundle(SHIPPED).thresholds[Caution.BALANCED].lower
    scores = [record["score"] for record in records if record["score"] is not None]
    assert cells["step-max", "conformal"]["coverage"] == np.mean(np.array(scores) >= lower)
    careful = [record["dialogues"]["careful"] for record in records]
    assert sum(dialogue[-1][0] for dialogue in careful) > sum(d[0][0] for d in careful)

    assert "Coffee Maker" in json.loads(lines[1])["devices"]

    last = cells["step-max", "conformal"]
    lengths = [min(record["true_steps"], 3) for record in records]
    assert {int(k[0]): v["n"] for k, v in last["by_true_steps"].items()} == Counter(lengths)
    parts = last["by_true_steps"].values()
    assert sum(part["n"] * part["recall"] for part in parts) == pytest.approx(12 * last["recall"])
    assert last["controls"]["top-action"]["steps"] <= 1
    unseen = [r["score"] for r in map(json.loads, lines[1:]) if r["task"] == "unseen"]
    assert last["unseen"]["n"] == 12
    assert last["unseen"]["coverage"] == np.mean([s >= lower for s in unseen if s is not None])

    log.write_text("".join(line for at, line in enumerate(lines) if at not in (1, 7, 20)))
    assert bench(command) == rows
    assert sorted(log.read_text().splitlines(keepends=True)) == sorted(lines)


def test_a_log_of_format_1_gives_its_tables_wherever_it_was_cut(scratch, capsys, monkeypatch):
    monkeypatch.setattr("tacit_harness.reporting.page._svg", lambda plot: "")
    lines = FIXTURE.read_text().splitlines(keepends=True)
    for count in range(2, len(lines) + 1):
        (scratch / "run.jsonl").write_text("".join(lines[:count]))
        assert main(["report", "run.jsonl"]) == 0
        printed = capsys.readouterr().out
    for words in ("Table 1", "Table 2", "Semantic", "Promised", "scripted stand-in", "Puig"):
        assert words in printed
    assert main(["report", "run.jsonl", "--json"]) == 0
    last = json.loads(capsys.readouterr().out)[-1]
    records = [record for record in map(json.loads, lines[1:]) if record["task"] == "evaluation"]
    recalls = [record["plans"]["conformal"]["step-max"]["exact"][1] for record in records]
    assert math.isclose(last["recall"], np.mean(recalls))
