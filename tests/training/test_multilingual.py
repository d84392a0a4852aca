"""The other languages' model: its tokeniser, both backends, and a short run on top of it."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from joblib import parallel_config
from tokenizers import Tokenizer, models, pre_tokenizers

from tacit_core.calibration import Caution
from tacit_core.errors import TacitError
from tacit_core.locale import LANGUAGES, READ
from tacit_core.model.bundle import INDEX, SHIPPED, SHIPPED_LANGUAGES, load_bundle
from tacit_core.model.numpy_backend import NumpyBackend
from tacit_core.model.onnx_backend import OnnxBackend
from tacit_core.model.readers import Readers
from tacit_core.model.runtime import Model
from tacit_core.model.tokenizer import UnigramTokenizer
from tacit_core.text import accented
from tacit_training.card import CARD
from tacit_training.corpus.languages import with_languages
from tacit_training.corpus.public import massive_sentences
from tacit_training.corpus.stage import wordings
from tacit_training.corpus.texts import Split, load_corpus
from tacit_training.own.merge import with_own_data
from tacit_training.pipeline import train
from tacit_training.recipe import FURTHER
from tacit_training.ship import ship
from tacit_training.vocabulary import commonest_pieces

BUNDLE = load_bundle(SHIPPED_LANGUAGES)
CORPORA = with_languages(load_corpus(), BUNDLE.languages)
TEXTS = [text for own in CORPORA[Split.CALIBRATION].others for _, text in wordings(own)[:60]]


def test_each_language_has_a_gate_of_its_own():
    assert {*BUNDLE.languages, READ} == set(LANGUAGES)
    gates = [BUNDLE.in_language(own).thresholds[Caution.BALANCED] for own in BUNDLE.languages]
    assert len({gate.upper for gate in gates}) == len(gates)
    assert all(gate.lower < gate.upper for gate in gates)


def test_it_was_calibrated_with_the_shipped_scorer():
    own, english = (
        json.loads((folder / INDEX).read_bytes()) for folder in (BUNDLE.folder, SHIPPED)
    )
    assert own["scorer"] == english["sha256"]


def test_the_tokenizer_agrees_with_the_tokenizers_library():
    scored = list(zip(BUNDLE.vocabulary, BUNDLE.piece_scores, strict=True))
    theirs = Tokenizer(models.Unigram(scored, BUNDLE.vocabulary.index("[UNK]")))
    theirs.pre_tokenizer = pre_tokenizers.Metaspace()
    ours = UnigramTokenizer(BUNDLE.vocabulary, BUNDLE.piece_scores)
    said = {accented(word) for text in TEXTS for word in text.split() if word.isalpha()}
    assert len(said) > 500
    assert [word for word in said if ours(word)[1:-1] != theirs.encode(word).ids] == []
    assert ours("schön") != ours("schon")
    assert ours("SCHÖN") == ours("scho\N{COMBINING DIAERESIS}n") == ours("schön")


def test_the_backends_agree():
    first, second = (Model(BUNDLE, own(BUNDLE)) for own in (NumpyBackend, OnnxBackend))
    texts = [*TEXTS[::10], "\N{SNOWMAN}\u4f60\u597d", "z! " * 600]
    np.testing.assert_allclose(first.embed(texts), second.embed(texts), atol=1e-4)


def test_a_vocabulary_keeps_its_languages_words():
    class Splitter:  # a stand-in, whose pieces are whole words
        words = ("<s>", "</s>", "<unk>", "licht", "warm", "lumière", "ventana")

        def get_vocab(self):
            return {word: at for at, word in enumerate(self.words)}

        def __call__(self, words):
            ids = self.get_vocab()
            return {"input_ids": [[ids.get(word, 2)] for word in words]}

    assert commonest_pieces(Splitter(), ["de"], 5) == [0, 1, 2, 3, 4]


def test_massives_dev_part_is_never_trained_on(tmp_path):
    rows = [
        {"partition": part, "intent": "iot_wemo_on", "annot_utt": f"[device_type : {word}] an"}
        for part, word in (("train", "stecker"), ("dev", "dose"))
    ]
    with pytest.raises(TacitError, match="no sentences in de"):
        massive_sentences(tmp_path, ["de"])
    (file := tmp_path / "massive" / "de-DE.jsonl").parent.mkdir()
    file.write_text("\r\n\r\n".join(map(json.dumps, rows)), encoding="utf-8-sig")
    assert [own.text for own in massive_sentences(tmp_path, ["de"])["MASSIVE"]] == ["stecker an"]


def test_own_data_is_learned_in_another_language(tmp_path):
    def few(corpus):
        return replace(
            corpus,
            situations=tuple(replace(s, wordings=s.wordings[:1]) for s in corpus.situations[:6]),
            non_requests=corpus.non_requests[:10],
            open_goals=corpus.open_goals[:4],
            turns=tuple(line for line in corpus.turns if line.startswith("on:"))[:30],
            replies={},
            mentions=corpus.mentions[:2],
            requests=corpus.requests[:2],
            device_types={},
            device_names={kind: names[:2] for kind, names in corpus.device_names.items()},
            others=tuple(map(few, corpus.others[:1])),
        )

    data = tmp_path / "own.csv"
    data.write_text("request;actions\ndas lila Walross singt;kettle: on\n", encoding="utf-8")
    corpora = with_own_data({k: few(own) for k, own in CORPORA.items()}, data, Model.load())
    recipe = replace(
        FURTHER,
        start=str(SHIPPED_LANGUAGES),
        languages=("de",),
        encoder_epochs=2,
        replay=0.3,
        homes=20,
        contexts=500,
        calibration_homes=10,
    )
    with parallel_config("sequential"):
        train(out := tmp_path / "model", corpora, recipe, {})
    assert "| de |" in (out / CARD).read_text()
    readers = Readers(Model.load(out))
    german = readers.of("de")
    likeliest = german.situations(german.meaning("das lila Walross singt").vector).argmax()
    assert german.bundle.situations[likeliest].startswith("own_")
    assert [readers.of(own).bundle.folder for own in ("en", "fr")] == [SHIPPED, SHIPPED_LANGUAGES]
    with pytest.raises(TacitError, match="another scorer"):
        ship(out, shutil.copytree(SHIPPED, tmp_path / "shipped") / "languages")
