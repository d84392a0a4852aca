import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import tokenizers
import torch
import transformers

from tacit_core.errors import TacitError
from tacit_core.plan.suggestions.acts import Act, read_acts
from tacit_core.plan.suggestions.grounding import Grounding, by_kind
from tacit_harness.cli import main
from tacit_harness.planning.staging import corpus, staged
from tacit_training.corpus.texts import Split
from tacit_training.progress import Checkpoint
from tacit_training.proposer import tune as tuning
from tacit_training.proposer.examples import draw_pairs, instruction, true_acts
from tacit_training.proposer.folder import RECORD, Tuning, digest
from tacit_training.proposer.generator import Generator

FIXTURE = Path(__file__).parent / "fixtures" / "proposer-1"
PAIRS = [("tea Next", "<ACT> kettle: on</ACT>"), ("it is dark Next", "<ACT> lamp: bright</ACT>")]


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """Return a way to tune an untrained model of a few words, on two pairs."""
    words = dict.fromkeys(["?", "end", *" ".join(map(" ".join, PAIRS)).split()])
    level = tokenizers.models.WordLevel({word: at for at, word in enumerate(words)}, "?")
    splitter = tokenizers.Tokenizer(level)
    splitter.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=splitter)
    tokenizer.add_special_tokens({"eos_token": "end"})
    tokenizer.save_pretrained(tmp_path / "tiny")
    torch.manual_seed(0)
    sizes = transformers.GPT2Config(vocab_size=len(words), n_embd=16, n_layer=1, n_head=1)
    transformers.GPT2LMHeadModel(sizes).save_pretrained(tmp_path / "tiny")
    monkeypatch.setattr(tuning, "_HOMES", 1)
    monkeypatch.setattr(tuning, "draw_pairs", lambda _, count: PAIRS * (count // 2))
    settings = Tuning(str(tmp_path / "tiny"), steps=110, learning_rate=0.02)

    def run(name, **changes):
        tuning.tune(tmp_path / name, corpus()[Split.TRAIN], replace(settings, **changes))
        return tmp_path / name

    return run


def test_true_plans_survive_being_worded_and_grounded():
    stage, examples = staged(Split.TRAIN, 0, 40)
    for example in examples:
        survey, acts = example.home.truth, true_acts(example, random.Random(0))
        found = Grounding(survey, survey.actions, by_kind).actions(acts)
        assert any(all(slot & set(found) for slot in slots) for slots in example.labels.readings)
    pairs = draw_pairs(stage, 60)
    assert 0 < sum("Deployed" in asked for asked, _ in pairs) < 60
    for asked, reply in pairs:
        assert set(read_acts(asked)).isdisjoint(read_acts(reply))
        assert read_acts(reply) or "Deployed" in asked


def test_format_1_keeps_its_record_and_its_prompt(tmp_path):
    assert len(digest(FIXTURE)) == 64
    survey = staged(Split.TRAIN, 0, 40)[1][0].home.truth
    room = survey.rooms[1]
    prompt = instruction(survey, survey.request("Tea,\nplease", room.name), [Act("kettle", "on")])
    assert prompt == (
        f"Command ({survey.daypart}, {room.kind}): tea please\n"
        "Deployed:<ACT> kettle: on</ACT>\nNext:\n"
    )
    (tmp_path / RECORD).write_text('{"version": 2}')
    with pytest.raises(TacitError, match="has format 2"):
        digest(tmp_path)


def test_a_stopped_run_resumes_to_the_same_model_which_the_benchmark_gates(
    tiny, tmp_path, monkeypatch, capsys
):
    whole, save = tiny("whole"), Checkpoint.save
    prompts, replies = map(list, zip(*PAIRS, strict=True))
    assert Generator.load(str(whole)).write(prompts[::-1]) == replies[::-1]

    def save_and_stop(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Checkpoint, "save", save_and_stop)
        with pytest.raises(KeyboardInterrupt):
            tiny("stopped")
    with pytest.raises(TacitError, match="unfinished run with other options"):
        tiny("stopped", seed=1)
    resumed = tiny("stopped")
    assert "Resuming" in capsys.readouterr().err
    files = [{f.name: f.read_bytes() for f in folder.iterdir()} for folder in (whole, resumed)]
    assert files[0] == files[1]
    with pytest.raises(TacitError, match="not empty"):
        tiny("whole")

    log = tmp_path / "run.jsonl"
    assert main(f"bench planning --episodes 3 --proposer {whole} --log {log}".split()) == 0
    assert "The default proposer on the same goals" in capsys.readouterr().out
    records = [r for r in map(json.loads, log.read_text().splitlines()) if "plans" in r]
    assert [record["replies"] > 0 for record in records] == [True] * 6


def test_bad_models_are_named(tiny, tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(TacitError, match="cannot load"):
        tiny("out", model=str(tmp_path / "empty"))
    with pytest.raises(TacitError, match="tacit train --proposer"):
        digest(tmp_path / "empty")
    shutil.copytree(tmp_path / "tiny", tmp_path / "cut")
    (tmp_path / "cut" / "model.safetensors").write_bytes(b"cut")
    with pytest.raises(TacitError, match="cannot load"):
        Generator.load(str(tmp_path / "cut"))
