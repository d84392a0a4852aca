import io
import json
import re
import sys

import pytest

from tacit_harness.cli import main

BATH = ["plan", "I'm going to take a bath", "--hour", "19"]


def test_plan_shows_each_step_with_its_score(capsys):
    assert main([*BATH, "--json"]) == 0
    plan = json.loads(capsys.readouterr().out)
    assert plan["question"] is None
    assert {a["entity_id"] for a in plan["actions"]} == {"light.bathroom", "switch.towel_rail"}
    assert main(BATH) == 0
    text = capsys.readouterr().out
    for action in plan["actions"]:
        shown = re.search(rf"(\S+)  {action['description']}", text)[1]
        assert float(shown) == pytest.approx(action["score"], abs=0.0056)  # each is rounded


def test_a_name_that_the_terminal_cannot_show(tmp_path, monkeypatch):
    home = tmp_path / "home.yaml"
    home.write_text("entities: {light.a: {name: Caf\xe9 Light}}", encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output := io.BytesIO(), "ascii"))
    assert main(["plan", "turn on the cafe light", "--home", str(home)]) == 0
    assert rb"Caf\xe9 Light" in output.getvalue()


def test_plan_takes_a_language(capsys):
    assert main(["plan", "Küchenlicht an", "--language", "DE-at", "--json"]) == 0
    plan = json.loads(capsys.readouterr().out)
    assert [step["entity_id"] for step in plan["actions"]] == ["light.kitchen"]
    assert plan["reply"] == "Ich würde Kitchen Light einschalten."


def test_plan_asks(capsys):
    main(["plan", "I'm going to read my book", "--room", "living room", "--hour", "19", "--json"])
    plan = json.loads(capsys.readouterr().out)
    assert plan["actions"] == []
    assert " or " in plan["question"]
    assert len(plan["options"]) == 2


def test_plan_shows_what_it_would_schedule(capsys):
    main(["plan", "turn on the kettle for five minutes", "--hour", "19", "--json"])
    plan = json.loads(capsys.readouterr().out)
    [now], [later] = plan["actions"], plan["scheduled"]
    assert [step["calls"][0]["service"] for step in (now, later)] == [
        "switch.turn_on",
        "switch.turn_off",
    ]
    assert "T19:05:00" in later["due"]


def test_a_home_with_nothing_exposed(tmp_path, capsys):
    (tmp_path / "home.yaml").write_text("entities: {light.bathroom: {exposed: no}}")
    assert main([*BATH, "--home", str(tmp_path / "home.yaml")]) == 0
    assert "No devices are exposed" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plan", ""], "didn't get any words"),
        (["plan", "a" * 100_000], "1000 characters"),
        ([*BATH, "--room", "Ballroom"], "Its rooms: Living Room, Kitchen"),
        ([*BATH, "--home", "absent.yaml"], "Cannot read absent.yaml"),
        ([*BATH, "--model", "absent"], "missing or damaged"),
        (["train", "--public", "absent"], "Cannot read absent/clinc150"),
    ],
)
def test_bad_input_gets_one_line(arguments, message, capsys):
    assert main(arguments) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert message in output.err


@pytest.mark.parametrize(
    ("arguments", "module", "extra"),
    [(["train"], "torch", "train"), (["bench", "goals"], "tqdm", "harness")],
)
def test_a_missing_extra_says_what_to_install(arguments, module, extra, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, module, None)
    assert main(arguments) == 2
    assert f"tacit-assist[{extra}]" in capsys.readouterr().err


def test_the_shipped_model_keeps_its_promise_on_the_evaluation_split(capsys):
    assert main(["bench", "goals", "--episodes", "2000", "--json"]) == 0
    rows = {row["group"]: row for row in json.loads(capsys.readouterr().out)}
    assert rows["goals"]["right"] > 0.7
    assert rows["held-out goals"]["n"] > 100  # the promise does not cover these
    promised = (rows["goals"], rows["non-requests"])
    assert max(row["wrong"] for row in promised) < 0.065  # 5%, and sampling error
