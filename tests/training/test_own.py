import random

import pytest

from tacit_core.errors import TacitError
from tacit_core.model.runtime import Model
from tacit_training.corpus.stage import wordings
from tacit_training.corpus.texts import Split, load_corpus
from tacit_training.own.merge import with_own_data
from tacit_training.own.rows import read_rows
from tacit_training.own.steps import StepReader

CORPORA, MODEL = load_corpus(), Model.load()
MEANT = [("Pottery time, at last", ("garage light: on", "fan: on")), ("Nice pot", ())]


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "own.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="module")
def reader():
    return StepReader(MODEL, CORPORA[Split.TRAIN])


@pytest.mark.parametrize(
    "content",
    [
        'request,actions\n"Pottery time, at last",garage light: on; fan: on\nNice pot,none\n',
        'request,actions\n"Pottery time, at last","garage light: on, fan: on"\nNice pot,None',
        '\ufeffMy list;\r\n\r\n Request ;ACTIONS\r\n;\r\nPottery time, at last;"garage light: on;'
        ' fan: on"\r\nNice pot;nothing\r\n',
        "Note\tAction 1\tAction 2\tPrompt\rx\tgarage light: on\tfan: on\tPottery time, at last\r"
        "\tnone\t\tNice pot\r",
        "```\n# mine\n"
        '{"request": "Pottery time, at last", "actions": ["garage light: on", "fan: on"]}\n\n'
        '{"Request": "Nice pot", "actions": [], "id": 2}\n',
    ],
)
def test_files_as_people_save_them(file, content):
    assert [(row.request, row.actions) for row in read_rows(file(content))] == MEANT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("title\nrequest,actions\n\nhello,\n", "line 4: there are no `actions`"),
        ('request,actions\n"two\nlines",fan: on\nwell, then,fan: on\n', "line 4: too many cells"),
        ('request,actions\n"open,fan: on\nnext,fan: on\n', "line 2: this is not valid CSV"),
        ('{"request": "a", "actions": []}\n{"request": "b"\n', "line 2: JSON Lines needs"),
        ('{"request": "a", "actions": [3]}', "line 1: each action must be text"),
        ('{"actions": ["fan: on"]}', "line 1: there must be one `request`"),
        ("[" * 100_000, "line 1: JSON Lines needs"),
        (b"request,actions\ncaf\xe9,fan: on\n", "line 2: this is not UTF-8"),
        ("a,b\n1,2\n", "no header line"),
        ("\n", "is empty"),
        ("request,actions\n", "must have from 1"),
        ("request,actions\nhi,kettle: on\nHi!,fan: on\n", "line 3: line 2 gives the same request"),
        ("request,actions\nhi,kettle: levitate\n", "line 2: cannot use 'kettle: levitate'"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_is_named(file, content, message):
    with pytest.raises(TacitError, match=message):
        with_own_data(CORPORA, file(content), MODEL)


def test_damage_never_crashes_the_reader(file):
    rng, read = random.Random(0), 0
    for _ in range(300):
        data = bytearray(b'request,actions\n"a, b",fan: on\n{"request": "c", "actions": []}\n')
        data = data[rng.choice([0, 31]) : rng.choice([31, None])] or data
        data[rng.randrange(len(data))] = rng.choice(b'\0\r\n",;{[\xff ')
        try:
            read += all(row.request for row in read_rows(file(bytes(data))))
        except TacitError as error:
            message = str(error)
            assert message.startswith(("line", "has no header", "must have"))
    assert read > 10


@pytest.mark.parametrize(
    ("action", "kind", "setting", "where"),
    [
        ("Bathroom Light: Soft", "ceiling_light", "soft", ("bathroom",)),
        ("light.kitchen_ceiling: 25%", "ceiling_light", "dim", ("kitchen",)),
        ("turn on the kettle", "kettle", "on", "nearest"),
        ("close the blinds", "blind", "close", "room"),
        ("thermostat: up", "thermostat", "warmer", "nearest"),
        ("all lights: off", "ceiling_light", "off", "home"),
        ("every light: off", "ceiling_light", "off", "home"),
    ],
)
def test_an_action_becomes_a_step(reader, action, kind, setting, where):
    [rule] = reader.rules(action)
    assert (rule.kinds[0], rule.settings, rule.where) == (kind, (setting,), where)


@pytest.mark.parametrize(
    "action", ["Plug 3: on", "kettle: dim", "what a day", "turn on the fan at nine", ": on"]
)
def test_an_unclear_action_is_refused(reader, action):
    with pytest.raises(ValueError, match=r"setting|cannot tell"):
        reader.rules(action)


def test_a_row_overrules_the_corpus(file):
    rows = "request,actions\nTIME FOR A BATH!,kettle: on\nbrew up,turn on the kettle\n"
    corpora = with_own_data(CORPORA, file(rows), MODEL)
    own = corpora[Split.TRAIN].situations[-1]
    assert own.wordings == ("TIME FOR A BATH!", "brew up")
    assert all(text != "Time for a bath" for c in corpora.values() for _, text in wordings(c))


def test_a_device_of_no_known_kind_becomes_a_type(file):
    rows = (
        "request,actions\nthe tusks are dull,Walrus Polisher: on\nall shiny,walrus polisher: off\n"
    )
    corpus = with_own_data(CORPORA, file(rows), MODEL)[Split.TRAIN]
    assert corpus.device_types["walrus polisher"].is_hazard
    steps = [(rule.is_purpose, rule.settings) for own in corpus.situations[-2:] for rule in own.do]
    assert steps == [(True, ("on",)), (True, ("off",))]
