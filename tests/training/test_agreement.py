"""numpy, onnxruntime and torch compute the same thing from the shipped weights."""

import random
from datetime import UTC, datetime

import numpy as np
import onnx
import pytest
import torch
from transformers import AutoModel, AutoTokenizer, BertConfig

from tacit_core.agent import Agent
from tacit_core.calibration import Caution
from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock
from tacit_core.model.bundle import ENCODER, SCORER, SHIPPED, load_bundle
from tacit_core.model.features import HomeFeatures
from tacit_core.model.numpy_backend import NumpyBackend
from tacit_core.model.onnx_backend import OnnxBackend
from tacit_core.model.readers import Readers
from tacit_core.model.runtime import LazyModel, Model
from tacit_core.model.tokenizer import Tokenizer
from tacit_core.text import words
from tacit_training.corpus.stage import Stage, wordings
from tacit_training.corpus.texts import Split, load_corpus
from tacit_training.networks import Encoder, Scorer, Student, quantize
from tacit_training.pretrained import load_pretrained
from tacit_training.start import weights_of

BUNDLE = load_bundle(SHIPPED)
CORPUS = load_corpus()[Split.EVALUATION]
STAGE = Stage(CORPUS, homes=4, seed=0)
EXAMPLES = [STAGE.example(*pair) for pair in random.Random(0).sample(wordings(CORPUS), 80)]


class TorchBackend:
    """The training networks, with weights that the onnx package reads from the shipped graphs."""

    def __init__(self):
        sizes = {"hidden_size": 384, "num_hidden_layers": 6, "intermediate_size": 1536}
        self.encoder = Encoder(BertConfig(vocab_size=len(BUNDLE.vocabulary), **sizes)).eval()
        quantize(self.encoder)
        self.scorer = Scorer(len(BUNDLE.tensors["scorer.goals.weight"])).eval()
        for network, graph in ((self.encoder, ENCODER), (self.scorer, SCORER)):
            found = {t.name: t for t in onnx.load(SHIPPED / graph).graph.initializer}
            arrays = {n: onnx.numpy_helper.to_array(found[n]) for n in network.state_dict()}
            network.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})
        self.student = Student(384, 192, 3, 320).eval()
        self.student.load_state_dict(weights_of(BUNDLE, "student."))

    @torch.no_grad()
    def guess(self, ids):
        return self.student(self.encoder.words(torch.tensor(ids))).numpy()

    @torch.no_grad()
    def encode(self, ids):
        return self.encoder(torch.tensor(ids)).numpy()

    @torch.no_grad()
    def score(self, situations, features):
        context, codes, rooms = (torch.tensor(array)[None] for array in vars(features).values())
        return self.scorer(torch.tensor(situations), context.float(), codes, rooms.float()).numpy()


@pytest.fixture(scope="module")
def reference():
    return Model(BUNDLE, TorchBackend())


@pytest.fixture(scope="module", params=[NumpyBackend, OnnxBackend])
def model(request):
    return Model(BUNDLE, request.param(BUNDLE))


def test_onnxruntime_is_used_where_it_imports_but_not_in_a_home():
    assert isinstance(Model.load().backend, OnnxBackend)
    for model in (LazyModel(), Readers(Model.load(lean=True)).of("de")):
        assert isinstance(model.backend, NumpyBackend)


def test_vectors_agree(model, reference):
    texts = [*(example.request.text for example in EXAMPLES), "a", "z! " * 600]
    np.testing.assert_allclose(model.embed(texts), reference.embed(texts), atol=1e-4)


def test_word_vectors_agree(model, reference):
    text = "switch the nightstand's lamp off?"
    assert model.word_vectors(text).shape == (5, 384)
    np.testing.assert_allclose(model.word_vectors(text), reference.word_vectors(text), atol=1e-3)


def test_the_students_vectors_agree(model, reference):
    ids = np.array([Tokenizer(BUNDLE.vocabulary)("it's freezing in here")] * 2)
    np.testing.assert_allclose(model.backend.guess(ids), reference.backend.guess(ids), atol=1e-3)


@pytest.mark.parametrize("count", [1, None])
def test_scores_agree(model, reference, count):
    situations = np.arange(0, 100, 9)
    for example in EXAMPLES[:10]:
        survey = example.home.truth
        first, *rest = survey.actions
        features = HomeFeatures(survey).describe(example.request, [first], rest[:count])
        ours, theirs = (m.backend.score(situations, features) for m in (model, reference))
        np.testing.assert_allclose(ours, theirs, atol=1e-3)


def test_decisions_agree(model, reference):
    def replies(model):
        agent = Agent(model, Caution.BALANCED)
        clock = Clock(datetime(2027, 3, 1, 19, tzinfo=UTC))
        moments = (Moment(clock, getattr(e.request.speaker, "name", None)) for e in EXAMPLES)
        return [
            agent.hear(e.request.text, e.home.home, moment).reply()
            for e, moment in zip(EXAMPLES, moments, strict=True)
        ]

    ours = replies(model)
    assert ours == replies(reference)
    assert len(set(ours)) > 20


def test_the_tokenizer_agrees_with_transformers(tiny_bert):
    ours, theirs = Tokenizer(BUNDLE.vocabulary), AutoTokenizer.from_pretrained(tiny_bert)
    for text in [
        "Caf\u00e9 d\u2019\u00e9t\u00e9 21x",
        "q" * 200,
        *(t for _, t in wordings(CORPUS)),
    ]:
        if (plain := " ".join(words(text))).isascii():
            assert ours(text.replace("?", "")) == theirs(plain)["input_ids"]
    pausing = Tokenizer(BUNDLE.vocabulary, hears_pauses=True)
    assert pausing("Hood off. Fan,on at 21.5") == theirs("hood off, fan, on at 21 5")["input_ids"]
    assert ours("Door open?! ") == theirs("door open?")["input_ids"]


def test_the_encoder_agrees_with_transformers(tiny_bert):
    ids = torch.tensor([Tokenizer(BUNDLE.vocabulary)("time for a long bath")])
    theirs = AutoModel.from_pretrained(tiny_bert)(ids).last_hidden_state
    ours = load_pretrained(str(tiny_bert))[0].eval()(ids)
    assert torch.allclose(ours, theirs, atol=1e-3)
