"""The whole run, on a tiny encoder and a few situations."""

from dataclasses import replace

import numpy as np
import pytest
from joblib import parallel_config

from tacit_core.agent import Agent
from tacit_core.errors import TacitError
from tacit_core.frames import Act, Mark
from tacit_core.model.bundle import FILES, INDEX
from tacit_core.model.runtime import Model
from tacit_core.understand.reader import read
from tacit_training.card import CARD
from tacit_training.corpus.stage import Stage
from tacit_training.corpus.texts import Split, load_corpus
from tacit_training.evaluate import group_of, play
from tacit_training.own.merge import with_own_data
from tacit_training.pipeline import train
from tacit_training.progress import Checkpoint
from tacit_training.recipe import Recipe
from tacit_training.trial import trials

KEPT = ("coffee", "dirty_floor", "dry_garden")
WHOLE = load_corpus()
TYPES = {
    split: [name for name, own in corpus.device_types.items() if own.kind == "other"][:2]
    for split, corpus in WHOLE.items()
}
CORPORA = {
    split: replace(
        corpus,
        situations=tuple(s for s in corpus.situations if s.name in KEPT),
        non_requests=corpus.non_requests[:40],
        open_goals=tuple(g for g in corpus.open_goals if g.do[0].kinds[0] in TYPES[split]),
        device_types={name: corpus.device_types[name] for name in TYPES[split]},
        replies={before: lines[:5] for before, lines in corpus.replies.items()},
        turns=tuple(t for t in corpus.turns if t.startswith(("on: turn", "off: turn")))[:200],
        mentions=corpus.mentions[:3],
        requests=corpus.requests[:3],
        device_names={kind: names[:3] for kind, names in corpus.device_names.items()},
        room_names={kind: names[:2] for kind, names in corpus.room_names.items()},
    )
    for split, corpus in WHOLE.items()
}
TINY = Recipe(
    encoder_epochs=12,
    encoder_rate=3e-3,
    closing_rate=1e-3,
    student_epochs=3,
    homes=60,
    contexts=3000,
    calibration_homes=20,
)


@pytest.fixture(scope="module", autouse=True)
def in_this_process():
    with parallel_config("sequential"):
        yield


@pytest.fixture(scope="module")
def folder(tiny_bert, tmp_path_factory):
    out = tmp_path_factory.mktemp("run") / "model"
    train(out, CORPORA, replace(TINY, encoder=str(tiny_bert)), {})
    return out


def test_a_run_learns(folder):
    model = Model.load(folder)
    examples = trials(model, Stage(CORPORA[Split.EVALUATION], 20, seed=0), 2)
    results = [play(Agent(model), t).result for t in examples if group_of(t) == "goals"]
    assert results.count("right") / len(results) > 0.3  # doing nothing gets 0


def test_a_run_learns_to_read(folder):
    [clause] = read(Model.load(folder), "turn off the lamp")
    assert clause.act in (Act.ON, Act.OFF)  # two of 67, which is as near as so small a model gets
    assert clause.texts(Mark.TARGET) == ("the lamp",)


def test_a_stopped_run_resumes_to_the_same_bundle(folder, tiny_bert, tmp_path, monkeypatch, capfd):
    recipe, save = replace(TINY, encoder=str(tiny_bert)), Checkpoint.save

    def save_and_stop(self, epochs, parts):
        save(self, epochs, parts)
        if (self.path.stem, epochs) in (("encoder", 5), ("scorer", 2), ("student", 2)):
            raise KeyboardInterrupt

    monkeypatch.setattr(Checkpoint, "save", save_and_stop)
    for _ in ("encoder", "scorer", "student"):
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path, CORPORA, recipe, {})
    assert not (tmp_path / INDEX).exists()
    train(tmp_path, CORPORA, recipe, {})
    assert "Resuming the scorer after epoch 2" in capfd.readouterr().err
    assert (tmp_path / INDEX).read_text() == (folder / INDEX).read_text()
    assert {path.name for path in tmp_path.iterdir()} == {*FILES, INDEX, CARD}


def test_own_data_is_learned_on_top_of_a_bundle(folder, tmp_path):
    data = tmp_path / "own.csv"
    data.write_text(
        "request,actions\nthe purple walrus sings,kettle: on\ntusks are dull,walrus polisher: on\n"
    )
    corpora = with_own_data(CORPORA, data, Model.load())
    further = replace(TINY, start=str(folder), encoder_epochs=4, contexts=2000, replay=0.5)
    with parallel_config("loky"):  # as the command runs it
        train(tmp_path, corpora, further, {})
    model = Model.load(tmp_path)
    for text, situation in (("the purple walrus sings", "own_"), ("I need a coffee", "coffee")):
        likeliest = model.situations(model.meaning(text).vector).argmax()
        assert model.bundle.situations[likeliest].startswith(situation)
    names = model.purposes(np.array(model.embed(["Walrus Polisher", "Kettle", "Cat Feeder"])))
    assert (names @ model.purposes(model.meaning("tusks are dull").vector)).argmax() == 0
    card = (tmp_path / CARD).read_text()
    assert "| Of those, from `--data` | 2 |" in card
    assert "walrus" not in card
    assert str(folder) not in card + (tmp_path / INDEX).read_text()


def test_the_graphs_hold_no_local_paths(folder):
    assert [name for name in FILES if b"networks.py" in (folder / name).read_bytes()] == []


def test_an_unwritable_destination_fails_at_once(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TacitError, match="Cannot write"):
        train(tmp_path / "file" / "model", CORPORA, TINY, {})
