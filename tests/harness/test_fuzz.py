"""The command line's files, damaged at random: a result or one clear error, never a traceback."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from tacit_core.agent import Agent
from tacit_core.dialogue.state import Moment
from tacit_core.errors import TacitError
from tacit_core.frames import Clock
from tacit_core.model.runtime import Model
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_harness.planning.virtualhome import FILE, read_tasks
from tacit_harness.reporting.summary import summarise
from tacit_harness.running.log import read_log

LOGS = sorted((Path(__file__).parent / "fixtures").glob("*.jsonl"))
PLANS = ["Task: Read\nStep 1: Walk to bedroom\nStep 2: Switch on light", "Task: Nap\nStep 1: Sit"]
SENTENCES = (
    "turn it up a bit",
    "set it to half for ten minutes",
    "what is it set to?",
)
DETAILS = {
    "light": ("brightness", "color_temp", "hs_color", "limits"),
    "fan": ("percentage", "percentage_step"),
    "cover": ("position", "tilt"),
    "climate": ("temperature", "low", "high", "min_temp", "max_temp", "temp_step"),
    "number": ("state", "step", "limits"),
    "media_player": ("volume",),
    "humidifier": ("humidity", "limits"),
}


@pytest.fixture
def survives(tmp_path):
    """Give each content to a reader, and check that some but not all are refused."""

    def survives(read, contents, name="file"):
        outcomes = set()
        for content in contents:
            (tmp_path / name).write_bytes(content)
            try:
                read(tmp_path / name)
            except TacitError:
                outcomes.add("refused")
            else:
                outcomes.add("read")
        assert outcomes == {"read", "refused"}

    return survives


def test_a_home_file(survives, mangled, scrambled):
    home = yaml.load(text := EXAMPLE.read_bytes(), yaml.CBaseLoader)  # noqa: S506  (only text)
    survives(read_home, (scrambled(text) for _ in range(60)))
    survives(read_home, (json.dumps(mangled(home)).encode() for _ in range(60)))


@pytest.fixture(scope="module")
def agent():
    return Agent(Model.load())


def test_any_numbers_in_a_home_give_a_reply(seeded, agent, tmp_path):
    odd = ["0", "-1", "0.001", "50", "101", "1000", "1e300", "-1e300"]
    moment = Moment(Clock(datetime(2027, 3, 3, 19, tzinfo=UTC)))
    for domain, keys in [*DETAILS.items()] * 3:
        device = {"name": "Gizmo", "state": "heat" if domain == "climate" else "on"}
        for key in keys:
            device[key] = (
                seeded.choices(odd, k=2) if key in ("limits", "hs_color") else seeded.choice(odd)
            )
        if domain in ("light", "humidifier"):
            device["can"] = ["brightness", "color_temp", "color", "humidity"]
        (tmp_path / "home").write_text(json.dumps({"entities": {f"{domain}.gizmo": device}}))
        home = read_home(tmp_path / "home")
        for text in (*(s.replace(" it ", " the gizmo ") for s in SENTENCES), "I'm cold", "bedtime"):
            assert agent.hear(text, home, moment).reply(), (text, device)


def test_a_run_log(survives, mangled, scrambled):
    damaged = []
    for data in [log.read_bytes() for log in LOGS] * 4:
        lines = mangled([json.loads(line) for line in data.splitlines()])
        damaged += ["\n".join(map(json.dumps, lines)).encode(), scrambled(data)]
    survives(lambda path: summarise(read_log(path)), damaged)


def test_virtualhomes_plans(survives, mangled, scrambled):
    damaged = [json.dumps(mangled(PLANS)).encode() for _ in range(100)]
    damaged += [scrambled(json.dumps(PLANS).encode()) for _ in range(100)]
    survives(lambda path: read_tasks(path.parent), damaged, FILE)
