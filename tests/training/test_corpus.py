import random
import shutil
from collections import defaultdict

import pytest
import yaml

from tacit_core.capabilities.actions import Setting
from tacit_core.errors import TacitError
from tacit_core.frames import Act, Mark
from tacit_core.home.naming import DEVICE_KINDS, ROOM_KINDS
from tacit_core.text import phrase, written_words
from tacit_training.corpus.items import epoch_items
from tacit_training.corpus.marked import parse, plain
from tacit_training.corpus.stage import Stage, open_wordings, wordings
from tacit_training.corpus.texts import DATA, Split, load_corpus

CORPORA = load_corpus()
TRAIN = CORPORA[Split.TRAIN]


def test_size():
    goals = {phrase(text) for c in CORPORA.values() for goal, text in wordings(c) if goal}
    assert len(goals) >= 20_000
    assert len(TRAIN.situations) >= 250
    assert min(len(situation.wordings) for situation in TRAIN.situations) >= 15
    assert len(TRAIN.non_requests) >= 1000


def test_no_wording_or_home_crosses_a_split():
    sentences = [
        {phrase(text) for _, text in wordings(c)} | {phrase(plain(line)) for line in c.turns}
        for c in CORPORA.values()
    ]
    homes = [
        {tuple((d.name, d.state) for d in h.home.devices) for h in Stage(c, 30, seed=0).homes}
        for c in CORPORA.values()
    ]
    for sets in (sentences, homes):
        assert len(set().union(*sets)) == sum(map(len, sets))


def test_held_out_situations_are_never_trained_or_calibrated_on():
    held_out = yaml.safe_load((DATA / "held_out" / "situations.yaml").read_bytes())
    assert len(held_out) >= 20
    assert held_out.keys().isdisjoint(s.name for s in TRAIN.situations)
    known = {phrase(text) for corpus in CORPORA.values() for _, text in wordings(corpus)}
    for split in (Split.TRAIN, Split.CALIBRATION):
        known |= {phrase(text) for goal in CORPORA[split].open_goals for text in goal.wordings}
    assert [text for own in held_out.values() for text in own["say"] if phrase(text) in known] == []


def test_whole_goals_and_types_are_held_out():
    goals = [[goal for goal in c.open_goals if goal.needs] for c in CORPORA.values()]
    assert len(goals[0]) >= 4000
    assert len(TRAIN.device_types) >= 600
    types = [set(corpus.device_types) for corpus in CORPORA.values()]
    assert all(len(own - types[0]) >= 30 for own in types[1:])
    assert types[1].isdisjoint(types[2])
    known = {phrase(text) for _, text in (*wordings(TRAIN), *open_wordings(TRAIN))}
    unseen = [phrase(text) for own in goals[1:] for goal in own for text in goal.wordings]
    assert sum(text in known for text in unseen) < len(unseen) / 100  # two writers may coincide


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("goals/bad.txt", "levitate | here | up we go"),
        ("goals/bad.txt", "light_on | moon | it is dark here"),
        ("purposes/bad.txt", "kiln | hazard\nnames: Kiln\n"),
    ],
)
def test_a_bad_goal_or_type_is_named(tmp_path, name, content):
    (shutil.copytree(DATA, tmp_path / "data") / name).write_text(content)
    with pytest.raises(TacitError, match=r"Cannot read the .* in .*bad\.txt"):
        load_corpus(tmp_path / "data")


def test_calibration_and_evaluation_share_names_that_training_lacks():
    train, calibration, evaluation = (c.device_names["lamp"] for c in CORPORA.values())
    assert calibration == evaluation
    assert set(evaluation) - set(train)


def test_no_sentence_is_both_a_goal_and_a_non_request():
    labels = defaultdict(set)
    for corpus in CORPORA.values():
        for situation, text in wordings(corpus):
            labels[phrase(text)].add(situation is None)
    assert [text for text, kinds in labels.items() if len(kinds) > 1] == []


def test_the_data_uses_the_cores_words():
    assert set(TRAIN.device_names) == set(DEVICE_KINDS) - {"scene", "script"}
    assert {own.kind for own in TRAIN.device_types.values()} <= set(DEVICE_KINDS)
    assert set(TRAIN.room_names) == set(ROOM_KINDS)
    for situation in (*TRAIN.situations, *(goal for goal in TRAIN.open_goals if goal.needs)):
        assert set(situation.rooms) <= {*ROOM_KINDS, "here", "none"}, situation.name
        for rule in situation.do + situation.may:
            assert set(rule.kinds) <= set(DEVICE_KINDS)
            assert set(rule.settings) <= set(Setting)


def test_a_marked_sentence():
    first, second = parse("set: put [the lamp] at [=21.5%] | add: and add [#jam], [#oat milk]")
    assert (first.act, first.texts(Mark.TARGET), first.texts(Mark.VALUE)) == (
        Act.SET,
        ("the lamp",),
        ("21.5%",),
    )
    assert second.texts(Mark.ITEM) == ("jam", "oat milk")


@pytest.mark.parametrize("line", ["fly: to [the moon]", "on: [the lamp", "on: ", "the lamp"])
def test_a_badly_marked_sentence_is_named(line):
    with pytest.raises(TacitError, match="marked sentence"):
        parse(line)


def test_every_act_is_taught_and_marks_line_up_with_words():
    marked = [item for item in epoch_items(TRAIN, [], random.Random(0)) if item.clauses]
    assert {clause.act for item in marked for clause in item.clauses} == set(Act)
    for item in marked:
        assert "{" not in item.text
        assert [w.text for c in item.clauses for w in c.words] == [
            w for w, _ in written_words(item.text)
        ]


@pytest.fixture(scope="module")
def stage():
    return Stage(TRAIN, 400, seed=0)


def test_every_situation_is_served_in_some_home(stage):
    def is_served(situation):
        examples = (stage.example(situation, "") for _ in range(30))
        return any(a.setting != "run" for e in examples for a in e.labels.wanted())

    assert [situation.name for situation in TRAIN.situations if not is_served(situation)] == []


def test_taking_wanted_steps_ends_the_plan(stage):
    for situation in TRAIN.situations:
        labels, taken = stage.example(situation, situation.wordings[0]).labels, []
        while wanted := labels.wanted(taken):
            assert wanted.isdisjoint(taken)
            taken.append(wanted.pop())
