"""The student reads what it is sure of, and leaves the rest to the encoder."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from tacit_core.agent import Agent
from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock, Preceding
from tacit_core.model.runtime import Model
from tacit_core.understand.reader import read
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_training.calibrate_student import least_sureness
from tacit_training.corpus.items import epoch_items
from tacit_training.corpus.texts import Split, load_corpus

HOME = read_home(EXAMPLE)
MOMENT = Moment(Clock(datetime(2027, 3, 3, 19, 0, tzinfo=UTC)), "Living Room")


@pytest.fixture
def counted(agent, monkeypatch):
    """Return what gives a language's model, with empty caches, and the encoder's passes."""

    def counted(language):
        own, passes = agent.readers.of(language), []
        encode = own.backend.encode
        monkeypatch.setattr(own.backend, "encode", lambda ids: passes.append(ids) or encode(ids))
        return Model(own.bundle, own.backend), passes

    return counted


@pytest.mark.parametrize(
    ("language", "text"), [("en", "I need a coffee"), ("de", "ich brauche einen Kaffee")]
)
def test_an_everyday_goal_needs_no_encoder(counted, language, text):
    model, passes = counted(language)
    assert read(model, text)[0].act == "goal"
    assert model.bundle.situations[model.meaning(text).situations.argmax()] == "coffee"
    assert not passes


@pytest.mark.parametrize(
    ("text", "preceding"),
    [
        ("I need a coffee", {Preceding.QUESTION}),
        ("I need a coffee " + "so very badly " * 6, set()),
        ("my sister said she needed a coffee", set()),
        ("Turn on the lamp? You must be joking", set()),
        ("the sourdough starter is sulking", set()),
        ("turn on the kettle and close the blinds", set()),
    ],
)
def test_anything_else_has_one_pass_of_it(counted, text, preceding):
    model, passes = counted("en")
    read(model, text, preceding)
    model.meaning(text)
    assert len(passes) == 1


def test_it_seldom_changes_a_plan(agent):
    """On sentences that neither network was trained or calibrated on."""
    model, rng = agent.model, Random(0)
    alone = Agent(Model(replace(model.bundle, sureness=None), model.backend))
    items = epoch_items(load_corpus()[Split.EVALUATION], (), rng, 0.1)
    guesses = {item.text: model.guess(item.text) for item in items if item.acts or item.clauses}
    least = model.bundle.sureness
    taken = [text for text, g in guesses.items() if g and g.sureness > least[bool(g.meaning)]]
    steps = [
        [{(a.device, a.setting) for a in own.hear(text, HOME, MOMENT).actions} for text in taken]
        for own in (agent, alone)
    ]
    assert len(taken) > len(guesses) / 20
    assert (
        sum(bool(ours - theirs) for ours, theirs in zip(*steps, strict=True)) < len(guesses) / 100
    )


def test_the_least_sureness_keeps_to_its_risk():
    guesses = [(1 - n / 1000, n in (150, 300) or n > 400) for n in range(500)]
    assert least_sureness(guesses, 0.01) == 1 - 401 / 1000
    assert least_sureness(guesses, 0.007) == 1 - 299 / 1000
    assert least_sureness(guesses[:50], 0.01) == 1  # too few to tell
