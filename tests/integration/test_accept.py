"""`script/accept`, as a process of its own: it must fail what is wrong."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from accept.cases import read_cases
from tacit_core.errors import TacitError

ROOT = Path(__file__).parents[2]
SETS = sorted((ROOT / "accept" / "sets" / "cases").glob("*.yaml"))
HOME = """
entities:
  light.lamp: {name: Lamp, area: Den, can: [brightness]}
  light.porch: {name: Porch Light, area: Porch, deaf: true}
  lock.door: {name: Front Door, area: Porch, late: true}
"""
CASES = """
- {id: right, home: den, turns: [{say: lamp to 30 percent, must: {light.lamp: {brightness: 30}}}]}
- id: learned
  home: den
  satellite: den
  setup: {light.lamp: {state: on, brightness: 90}}
  turns:
  - {say: dim the lamp, must: {light.lamp: {brightness: down}}}
  - {say: turn off the lamp, next_day: yes, must: {light.lamp: {state: off}}}
- id: unreported
  home: den
  turns: [{say: unlock the front door, must: {lock.door: {state: unlocked}}}]
- {id: unwanted, home: den, turns: [{say: turn on the lamp}]}
- id: ignored
  home: den
  turns: [{say: turn on the porch light, must: {light.porch: {state: on}}}]
- {id: reply, home: den, turns: [{say: is the lamp on, reply_has: [marmalade]}]}
"""


@pytest.fixture
def write(tmp_path):
    def write(cases):
        for folder, name, text in (("homes", "den", HOME), ("cases", "own", cases)):
            (tmp_path / folder).mkdir(exist_ok=True)
            (path := tmp_path / folder / f"{name}.yaml").write_text(text)
        return path

    return write


@pytest.mark.parametrize("agent", [[], ["--builtin"]])
def test_it_judges_by_what_the_devices_did(write, agent):
    command = [sys.executable, "-m", "accept", write(CASES), *agent]
    lines = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    titles = {line.partition(":")[0] for line in lines[:-1] if not line.startswith(" ")}
    summary = json.loads(lines[-1])
    assert titles >= {"WRONG unwanted", "MISSED ignored", "MISSED reply"}
    assert (summary["n"], summary["wrong"], summary["crashed"]) == (6, 16.7, 0)
    assert agent or summary["right"] == 50


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("{id: a, home: den, turns: [{say: hi, musts: {}}]}", "use must"),
        ("{id: a, home: den, turns: [{say: hi, must: {light.x: {}}}]}", "has no light.x"),
        ("{id: a, home: den, turns: [{may: {light.lamp: {brightnes: 5}}}]}", "use brightness"),
        ("{id: a, home: den, satellite: Attic, turns: [{say: hi}]}", "no room called"),
        (
            "{id: a, home: den, setup: {light.lamp: {brightness: dim}}, turns: [{}]}",
            "a plain number",
        ),
        ("{id: a, home: barn, turns: [{say: hi}]}", "barn.yaml"),
        ("{id: a, home: den}", "a list of 'turns'"),
    ],
)
def test_a_bad_case_is_refused_with_its_cause(write, case, cause):
    with pytest.raises(TacitError, match=f"Case a of .*{cause}"):
        read_cases(write(f"- {case}"))


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_each_set_can_be_read(path):
    ids = [case.id for case in read_cases(path)]
    is_small = path.stem.startswith(("rambling", "paraphrases"))
    assert len(set(ids)) == len(ids) >= (40 if is_small else 80)
