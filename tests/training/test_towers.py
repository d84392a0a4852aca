"""The paper's towers as the planner's estimator, on a tiny encoder and a few situations."""

import json
import math
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from tacit_core.errors import TacitError
from tacit_harness.cli import main
from tacit_harness.planning.staging import corpus, staged, true_steps
from tacit_training.comparison import stepwise
from tacit_training.comparison.folder import RECORD, WEIGHTS, encoder_of
from tacit_training.comparison.stepwise import TowerEstimator, Towers, log_dependency, next_steps
from tacit_training.corpus.stage import Stage, wordings
from tacit_training.corpus.texts import Split
from tacit_training.objective import critic

KEPT = ("coffee", "dirty_floor", "dry_garden")


@pytest.fixture(scope="module")
def few():
    whole = corpus()[Split.TRAIN]
    kept = tuple(
        replace(s, wordings=s.wordings[:2] * 10) for s in whole.situations if s.name in KEPT
    )
    return replace(whole, situations=kept, non_requests=())


@pytest.fixture(scope="module")
def fitted(few, tiny_bert, tmp_path_factory):
    folder = tmp_path_factory.mktemp("towers")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stepwise, "_HOMES", 30)
        patch.setattr("tacit_training.comparison.towers._EPOCHS", 100)  # of very few batches
        patch.setattr("tacit_harness.commands.train_towers.load_corpus", lambda: {Split.TRAIN: few})
        assert main(["train", "--towers", str(tiny_bert), "--out", str(folder)]) == 0
    return folder


def test_the_score_is_the_papers_log_r_and_always_finite():
    pmi = torch.tensor([-3.0, 0.0, math.log(1.627), 5.0])
    assert log_dependency(critic(pmi)).tolist() == pytest.approx(pmi.tolist(), abs=1e-4)
    under, independent, over = log_dependency(torch.tensor([-50.0, 0.0, 500.0])).tolist()
    assert -20 < under < independent == 0 < over < 20


def test_each_step_of_a_plan_is_taught_after_those_before_it():
    example = next(e for e in staged(Split.TRAIN, 0, 40)[1] if true_steps(e) == 2)
    (first, step), (second, other) = next_steps(example, random.Random(0))
    assert (first, second) == (example.request.text, f"{example.request.text}, {step}")
    assert step != other


def test_saved_towers_tie_a_step_to_its_own_requests_and_read_the_history(fitted, few):
    towers, stage = Towers(fitted), Stage(few, 10, 1)
    examples = [e for said in wordings(few)[::3] if (e := stage.example(*said)).labels.readings]
    wins = [
        towers.scores(own.request.text, [step]) > towers.scores(other.request.text, [step])
        for own in examples
        for _, step in next_steps(own, random.Random(0))
        for other in examples
        if other.situation is not own.situation
    ]
    assert sum(wins) / len(wins) > 0.7  # chance is a half
    survey = examples[0].home.truth
    estimator, actions = TowerEstimator(towers, survey, examples[0].request), survey.actions[:9]
    assert estimator.score(actions[:1], actions) != estimator.score([], actions)


def test_the_whole_pipeline_has_its_own_threshold_and_ours_beside_it(
    fitted, tmp_path, monkeypatch, capsys
):
    def run(name, options=""):
        assert main(f"bench planning --episodes 5 --log {tmp_path / name} {options}".split()) == 0
        header, *records = map(json.loads, (tmp_path / name).read_text().splitlines())
        return header["config"]["conformal"], records

    def write(prompts):  # a scripted stand-in for the generator
        return ["<ACT>ceiling light: bright</ACT>"] * len(prompts)

    (tmp_path / "proposer.json").write_text('{"version": 2}')
    monkeypatch.setattr("tacit_harness.planning.planners.tuned_writer", lambda *_: write)
    monkeypatch.setattr("tacit_harness.planning.planners._MOST_WALKED", 2)
    lowest, theirs = run("theirs", f"--proposer {tmp_path} --estimator {fitted}")
    assert "The default proposer and estimator on the same goals" in capsys.readouterr().out
    assert ["step-max" in r["plans"]["0"] for r in theirs[:5]] == [True] * 2 + [False] * 3
    assert lowest == min(r["score"] for r in theirs if r["task"] == "calibration")
    for paper, ours in zip(theirs[:10], run("ours")[1], strict=False):
        assert paper["score"] != ours["score"]
        for at in ("1", "conformal"):
            assert paper["plans"][at]["default step-max"] == ours["plans"][at]["step-max"]


def test_format_1_keeps_its_record():
    assert encoder_of(Path(__file__).parent / "fixtures" / "towers-1").endswith("MiniLM-L6-v2")


def test_bad_folders_and_options_are_named(fitted, few, tmp_path, capsys):
    with pytest.raises(TacitError, match="not empty"):
        stepwise.train(fitted, few, "unused", 0)
    with pytest.raises(TacitError, match="tacit train --towers"):
        Towers(tmp_path)
    shutil.copy(fitted / RECORD, tmp_path)
    (tmp_path / WEIGHTS).write_bytes(b"cut")
    with pytest.raises(TacitError, match="damaged"):
        Towers(tmp_path)
    (tmp_path / RECORD).write_text('{"version": 2, "encoder": ""}')
    with pytest.raises(TacitError, match="has format 2"):
        Towers(tmp_path)
    assert main(["train", "--towers", "--proposer"]) != 0
    assert "only --out and --seed" in capsys.readouterr().err
