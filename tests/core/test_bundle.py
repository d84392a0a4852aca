import json
import math
import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

import tacit_core
from tacit_core.agent import Agent
from tacit_core.calibration import Caution
from tacit_core.dialogue.state import Moment
from tacit_core.errors import ModelError
from tacit_core.frames import Act, Clock
from tacit_core.model.bundle import FILES, INDEX, SHIPPED, load_bundle
from tacit_core.model.runtime import Model
from tacit_core.model.schema import CURRENT
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_training.corpus.stage import Stage
from tacit_training.corpus.texts import Split, load_corpus

INTEGRATION = Path(__file__).parents[2] / "custom_components" / "tacit"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "model")


@pytest.mark.parametrize("name", [*FILES, INDEX])
@pytest.mark.parametrize("damage", ["missing", "cut short", "one bit"])
def test_damage_is_reported(folder, name, damage):
    data = bytearray((folder / name).read_bytes())
    (folder / name).unlink()
    if damage == "cut short":
        (folder / name).write_bytes(data[: len(data) // 2])
    elif damage == "one bit":
        data[len(data) // 2] ^= 1
        (folder / name).write_bytes(data)
    with pytest.raises(ModelError, match="missing or damaged"):
        load_bundle(folder)


def test_a_newer_format_is_named(folder):
    (folder / INDEX).write_text(json.dumps({"version": 99}))
    with pytest.raises(ModelError, match="has format 99"):
        load_bundle(folder)


def test_a_bundle_of_format_1_still_plans(tmp_path):
    """The fixture is a tiny model that knows three goals, and "turn on" and "turn off"."""
    shutil.unpack_archive(Path(__file__).parent / "fixtures" / "bundle-1.zip", tmp_path)
    agent, moment = Agent(Model.load(tmp_path)), Moment(Clock(datetime(2027, 3, 1, 9)), "Kitchen")
    turns = [
        agent.hear(text, read_home(EXAMPLE), moment, clauses=agent.read(text))
        for text in ("I need a coffee", "turn on the kettle")
    ]
    shifts = (0, math.log(len(Act) / 65))  # a command is scored against all of today's acts
    steps = {
        s.action.device.entity_id: round(s.score - shift, 2)
        for turn, shift in zip(turns, shifts, strict=True)
        for s in turn.question.steps
    }
    assert steps == {"scene.party": 3.25, "switch.kettle": 3.08}


def test_more_caution_raises_the_upper_threshold():
    thresholds = load_bundle(SHIPPED).thresholds
    bold, balanced, careful = (thresholds[level] for level in list(Caution)[:3])
    assert balanced.lower < balanced.upper
    assert bold.upper < balanced.upper < careful.upper


def test_the_integration_stays_under_60_mb():
    files = (p for p in INTEGRATION.rglob("*") if p.is_file() and p.suffix != ".pyc")
    assert sum(path.stat().st_size for path in files) < 60_000_000


def test_repertoires_leave_out_no_step_that_the_corpus_wants(agent):
    stage = Stage(load_corpus()[Split.EVALUATION], 5, 0)
    bundle, checked = agent.model.bundle, 0
    for situation in stage.corpus.situations:
        example = stage.example(situation, "anything")
        flags = bundle.repertoires[list(map(bundle.needs.index, situation.needs))].any(axis=0)
        assert flags.mean() < 0.1
        for action in example.labels.wanted():
            assert flags[CURRENT.family(example.home.truth.kind(action.device), action.setting)]
            checked += 1
    assert checked > 200


def test_a_bundle_outlives_new_labels(tmp_path):
    """A copy of the core gets a new kind, room and setting, each ahead of all the others."""
    core = shutil.copytree(Path(tacit_core.__file__).parent, tmp_path / "tacit_core")
    for name, old, new in (
        ("home/kinds.toml", "[domains]\n", '[domains]\nsiren = ["klaxon"]\n'),
        ("home/kinds.toml", 'fan = ["', 'fan = ["wind_tunnel", "'),
        ("locales/en/words.toml", "[rooms]\n", '[rooms]\ncrypt = ["crypt"]\n'),
        ("capabilities/actions.py", "    ON = auto()\n", "    SPIN = auto()\n    ON = auto()\n"),
    ):
        text = (core / name).read_text(encoding="utf-8")
        assert old in text
        (core / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    (home := tmp_path / "home.yaml").write_text(
        EXAMPLE.read_text(encoding="utf-8") + "  siren.horn: {name: Horn, area: Bathroom}\n"
    )
    code = "import sys, tacit_core, tacit_harness.cli as c; print(tacit_core.__file__); c.main()"
    command = [
        sys.executable,
        "-c",
        code,
        "plan",
        "time for a bath",
        "--hour",
        "20",
        "--home",
        home,
    ]
    new, old = (
        subprocess.check_output(
            command, text=True, env=os.environ | {"PYTHONPATH": path}
        ).splitlines()
        for path in (str(tmp_path), "")
    )
    assert new[0] != old[0]
    assert new[1:] == old[1:]
    assert "Towel Rail" in new[-1]
