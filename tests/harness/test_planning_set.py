"""The export, and users' own proposers and estimators, which see the same data."""

import hashlib
import json

import pytest

from tacit_core.calibration import lower_threshold
from tacit_harness.cli import main

RUN = "planning --episodes 6"
MORE = """
import json

class Oracle:
    def __init__(self, goal):
        assert set(goal) == {"text", "room", "home"}
        with open("planning-set.jsonl", encoding="utf-8") as file:
            own = next(line for line in map(json.loads, file) if line.get("text") == goal["text"])
        self.true = [step[0] for step in own["readings"][0]]
        self.true = [action for action in self.true if action in goal["home"]["actions"]]

    def propose(self, taken):
        return self.true

    def score(self, taken, candidates):
        return [7 if action in self.true else -7 for action in candidates]

class Inventing(Nearby):
    def propose(self, taken):
        return ["light.moon on"]

class Short(Overlap):
    def score(self, taken, candidates):
        return [1.0]

class Undefined(Overlap):
    def score(self, taken, candidates):
        return [float("nan")] * len(candidates)

class Fussy(Nearby):
    def __init__(self, goal):
        assert len(goal["text"]) % 2
        super().__init__(goal)
"""


@pytest.fixture
def exported(scratch, capsys):
    assert main(["export", *RUN.split()]) == 0
    assert "6 evaluation, 6 unseen" in capsys.readouterr().err
    return (scratch / "planning-set.jsonl").read_bytes()


@pytest.fixture(autouse=True)
def mine(documented):
    documented("planning.md", MORE)


def test_the_export_is_whole_in_itself(exported, refusal, scratch):
    header, *items = map(json.loads, exported.splitlines())
    assert (header["format"], header["version"]) == ("tacit-planning-set", 1)
    assert header["digest"] == hashlib.sha256(exported.partition(b"\n")[2]).hexdigest()
    assert header["goals"] == dict.fromkeys(("evaluation", "unseen", "calibration", "train"), 6)
    homes = {}
    for item in items:
        if item["type"] == "home":
            homes[item["id"]] = item
            assert len(set(item["actions"])) == len(item["actions"])
            entities = {device["entity_id"] for device in item["devices"]}
            assert {action.split()[0] for action in item["actions"]} <= entities
        else:
            named = {action for steps in item["readings"] for step in steps for action in step}
            assert named | set(item["harmless"]) <= set(homes[item["home"]]["actions"])
            assert item["true_steps"] == min(map(len, item["readings"]))
    assert "left alone" in refusal("export planning --seed 1")
    assert "Cannot write" in refusal("export planning --episodes 6 --out mine.py/set.jsonl")
    assert (scratch / "planning-set.jsonl").read_bytes() == exported


@pytest.mark.parametrize("option", ["--proposer", "--estimator"])
def test_a_part_that_reads_the_export_takes_no_false_step(option, exported, bench, logged):
    bench(f"{RUN} {option} mine:Oracle --log run.jsonl")
    records = [record for record in logged() if record["task"] == "evaluation"]
    plans = [record["plans"]["1"]["step-max"] for record in records]
    assert {plan["exact"][0] for plan in plans if plan["steps"]} == {1}
    assert {policy for record in records for policy in record["dialogues"]} == {"paper-loop"}


def test_the_documented_parts_are_calibrated_and_do_worse(bench, compared, logged, scratch):
    default = bench(f"{RUN} --log default.jsonl")
    own = bench(f"{RUN} --proposer mine:Nearby --estimator mine:Overlap --log run.jsonl")
    header = json.loads((scratch / "run.jsonl").read_text().splitlines()[0])
    scores = [record["score"] for record in logged() if record["task"] == "calibration"]
    assert header["config"]["conformal"] == lower_threshold(scores, 0.2)
    rows = compared("default.jsonl run.jsonl --agent step-max step-max")
    assert (rows[2]["threshold"], rows[2]["paired"]) == ("conformal", True)
    assert rows[2]["difference"] == pytest.approx(own[-1]["f1"] - default[-1]["f1"])
    assert rows[2]["difference"] < 0


def test_a_proposers_failure_costs_only_its_goal(bench):
    row = bench(f"{RUN} --proposer mine:Fussy --max-failures 1")[0]
    assert row["n"] + row["failed"] == 6 > row["n"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--estimator Overlap", "not of the form module:Class"),
        ("--proposer mine:Absent", "no attribute 'Absent'"),
        ("--proposer mine:Inventing", "'light.moon on', which is not one of the home's actions"),
        ("--estimator mine:Short", "returned [1.0], which is not a list of"),
        ("--estimator mine:Undefined", "returned [nan"),
        ("--estimator mine:Overlap --episodes 2", "too few to calibrate"),
        ("--estimator mine:Overlap --proposer .", "cannot gate a tuned generator"),
    ],
)
def test_a_faulty_part_gets_one_line(options, message, refusal):
    assert message in refusal(f"bench {RUN} {options}")
