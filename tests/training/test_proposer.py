import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import tokenizers
import torch
import transformers

from tacit_core.entities import Area, Daypart, Device, Home
from tacit_core.errors import TacitError
from tacit_core.home.naming import name_home
from tacit_core.home.survey import Survey
from tacit_core.model.runtime import Model
from tacit_core.plan.suggestions.acts import Act, read_acts
from tacit_core.plan.suggestions.grounding import Grounding, by_kind
from tacit_harness.cli import main
from tacit_harness.planning.staging import corpus, staged
from tacit_training.corpus.stage import Stage
from tacit_training.corpus.texts import Split
from tacit_training.progress import Checkpoint
from tacit_training.proposer import tune as tuning
from tacit_training.proposer.examples import Batch, draw_batches, true_acts
from tacit_training.proposer.folder import RECORD, Tuning, digest, version_of
from tacit_training.proposer.generator import Generator
from tacit_training.proposer.prompts import inventory, prompt

FIXTURE = Path(__file__).parent / "fixtures" / "proposer-1"
PAIRS = [("tea Next", "<ACT> kettle: on</ACT>"), ("it is dark Next", "<ACT> lamp: bright</ACT>")]


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """Return a way to tune an untrained model of a few words, on two pairs."""
    words = dict.fromkeys(["?", "end", "Home", *" ".join(map(" ".join, PAIRS)).split()])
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
    batches = [Batch("Home", PAIRS), Batch("Home", PAIRS[::-1])]
    monkeypatch.setattr(tuning, "draw_batches", lambda _, count, __: batches * (count // 2))
    settings = Tuning(str(tmp_path / "tiny"), steps=110, learning_rate=0.02)

    def run(name, **changes):
        tuning.tune(tmp_path / name, corpus()[Split.TRAIN], replace(settings, **changes))
        return tmp_path / name

    return run


def test_true_plans_survive_being_worded_and_grounded():
    for example in staged(Split.TRAIN, 0, 40)[1]:
        survey, acts = example.home.truth, true_acts(example, random.Random(0))
        found = Grounding(survey, survey.actions, by_kind).actions(acts)
        assert any(all(slot & set(found) for slot in slots) for slots in example.labels.readings)


def test_replies_are_never_empty_often_long_and_of_the_home_that_is_shown():
    batches = draw_batches(Stage(corpus()[Split.TRAIN], 5, 0), 15, 8)
    pairs = [(home, *pair) for home, own in batches for pair in own]
    assert len(pairs) == 120
    assert 0 < sum("Deployed" in asked for _, asked, _ in pairs) < 60
    assert sum(len(read_acts(reply)) > 1 for *_, reply in pairs) > 40  # a sixth of the goals are
    for home, asked, reply in pairs:
        assert read_acts(reply)
        assert set(read_acts(asked)).isdisjoint(read_acts(reply))
        for act in read_acts(reply):
            kind, _, room = act.device.partition(" in ")
            assert any(line.startswith(room) and kind in line for line in home.splitlines())


def test_only_replies_and_their_ends_are_scored(tiny, tmp_path):
    tokenizer = Generator.load(str(tmp_path / "tiny")).tokenizer
    tokens, targets = tuning._encoded(Batch("Home", PAIRS), tokenizer, None)
    word = tokenizer.convert_ids_to_tokens
    assert [(word(tokens[at]), word(target)) for at, target in targets.items()][:5] == [
        ("Next", "<ACT>"),
        ("<ACT>", "kettle:"),
        ("kettle:", "on</ACT>"),
        ("on</ACT>", "end"),
        ("Next", "<ACT>"),
    ]
    with pytest.raises(TacitError, match="too few for a home"):
        tuning._encoded(Batch("Home", PAIRS), tokenizer, 2)


def test_format_1_keeps_its_record_and_its_prompt(tmp_path):
    assert (len(digest(FIXTURE)), version_of(FIXTURE)) == (64, 1)
    survey = staged(Split.TRAIN, 0, 40)[1][0].home.truth
    room = survey.rooms[1]
    asked = survey, survey.request("Tea,\nplease", room.name), [Act("kettle", "on")]
    assert prompt(2, *asked) == f"{inventory(survey)}\n{prompt(1, *asked)}"
    assert prompt(1, *asked) == (
        f"Command ({survey.daypart}, {room.kind}): tea please\n"
        "Deployed:<ACT> kettle: on</ACT>\nNext:\n"
    )
    (tmp_path / RECORD).write_text('{"version": 3}')
    with pytest.raises(TacitError, match="has format 3"):
        digest(tmp_path)


def test_format_2_keeps_its_record_and_its_list_of_devices():
    assert version_of(FIXTURE.with_name("proposer-2")) == 2
    devices = (
        Device("light.a", "Lamp", "on", area="Kitchen"),
        Device("switch.b", "Kettle", "off", area="Kitchen"),
    )
    home = Home(devices, (Area("Kitchen"),))
    survey = Survey(home, name_home(home, Model.load()), Daypart.DAY)
    assert inventory(survey) == "Home:\nkitchen off: kettle on: lamp"


def test_a_stopped_run_resumes_to_the_same_model_which_the_benchmark_gates(
    tiny, tmp_path, monkeypatch, capsys
):
    whole, save = tiny("whole"), Checkpoint.save
    prompts, replies = [f"Home\n{asked}" for asked, _ in PAIRS], [reply for _, reply in PAIRS]
    assert Generator.load(str(whole)).write(prompts[::-1]) == replies[::-1]
    with monkeypatch.context() as patch:  # a reply goes on where the last round left it
        patch.setattr("tacit_training.proposer.generator._ROUNDS", (1, 1, 9))
        assert Generator.load(str(whole)).write(prompts) == replies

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


@pytest.mark.parametrize(("version", "start"), [(1, "Command ("), (2, "Home:\n")])
def test_the_benchmark_prompts_a_folder_in_its_own_format(version, start, tmp_path, monkeypatch):
    (tmp_path / RECORD).write_text(json.dumps({"version": version}))
    prompts = []

    def write(batch):
        prompts.extend(batch)
        return [""] * len(batch)

    monkeypatch.setattr("tacit_harness.planning.planners.tuned_writer", lambda *_: write)
    assert (
        main(f"bench planning --episodes 1 --proposer {tmp_path} --log {tmp_path}/l".split()) == 0
    )
    assert [asked.startswith(start) for asked in prompts] == [True, True]


def test_only_the_top_layers_are_tuned_if_asked(tiny, tmp_path):
    folders = tmp_path / "tiny", tiny("top", steps=2, layers=1, float32=True)
    before, after = (Generator.load(str(folder)).model.state_dict() for folder in folders)
    changed = {name for name in before if not torch.equal(before[name], after[name])}
    assert changed == {name for name in before if ".h.0." in name}
    with pytest.raises(TacitError, match="fewer than 2 layers"):
        tiny("more", layers=2)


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
