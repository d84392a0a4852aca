"""The readers of public data, on one made-up sentence a file."""

import tomllib

import pytest

from tacit_core.errors import TacitError
from tacit_training.corpus.public import public_sentences
from tacit_training.corpus.texts import DATA

INTENTS = tomllib.loads((DATA / "public.toml").read_text())
HWU = f"hwu64/train/{next(iter(INTENTS['hwu64']))}.csv"
FILES = {
    "clinc150/domains.json": '{"home": ["lights"], "utility": [], "meta": []}',
    "clinc150/data_full.json": '{"train": [["lamp on", "lights"], ["book a flight", "travel"]]}',
    **{
        f"hwu64/train/{intent}.csv": "\ufeffid;answer_from_anno\r\n1;wake me\r\n  \r\n;\r\n"
        for intent in INTENTS["hwu64"]
    },
    **{
        f"mindmeld/smart_home/{intent}/train.txt": "\ufeffshut the {hall|location} door\n\n \n"
        for intent in INTENTS["mindmeld"]
    },
}


def read(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="")
    return public_sentences(folder)


def test_blank_rows_and_byte_order_marks_are_no_sentences(tmp_path):
    found = {name: {s.text for s in each} for name, each in read(tmp_path, FILES).items()}
    assert found == {
        "CLINC150": {"book a flight"},
        "HWU64": {"wake me"},
        "MindMeld": {"shut the hall door"},
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (HWU, "", f"{HWU} has no sentences"),
        (HWU, "id,answer_from_anno\n1,wake me", f"{HWU} has no 'answer_from_anno'"),
        ("clinc150/data_full.json", "[]", "clinc150 is not as it is published"),
        ("clinc150/data_full.json", '{"train": [[1, "x"]]}', "clinc150 is not as it is published"),
    ],
)
def test_a_file_that_is_not_as_published_is_named(tmp_path, name, text, message):
    with pytest.raises(TacitError, match=message):
        read(tmp_path, FILES | {name: text})
