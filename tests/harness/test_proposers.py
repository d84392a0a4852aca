import json
import math

from tacit_core.capabilities.actions import Action, Setting
from tacit_core.entities import Device
from tacit_core.plan.proposer import HomeProposer
from tacit_core.plan.suggestions.acts import write_acts
from tacit_core.plan.suggestions.grounding import Grounding
from tacit_harness.cli import main
from tacit_harness.planning.agents import Planning
from tacit_harness.planning.proposers import WrittenProposer, plan_together

GOAL = "I'm going to regrind the flux capacitor"
LAMP, SPOT, FAN, OVEN = (
    Action(Device(f"switch.s{at}", name, "off"), Setting.ON, ())
    for at, name in enumerate(["light", "light", "fan", "oven"])
)


class Scripted:
    def score(self, taken, candidates):
        return [{LAMP: 3.0, SPOT: 2.0, FAN: 1.0, OVEN: -1.0}[action] for action in candidates]


def test_a_model_is_asked_again_after_each_step_in_batches_and_gated():
    script = {
        "": "<ACT>light: on</ACT><ACT>oven: on</ACT><ACT>sauna: on</ACT>",
        "<ACT> light: on</ACT>": "<ACT>fan: on</ACT>",
    }
    batches = []

    def write(prompts):
        batches.append(prompts)
        return [script.get(prompt, "") for prompt in prompts]

    grounding = Grounding(None, [LAMP, SPOT, FAN, OVEN], lambda _, device: [device.name])
    goals = [
        (
            WrittenProposer(write_acts, grounding),
            {"t": Planning(HomeProposer([]), Scripted(), at, False)},
        )
        for at in (0.0, -math.inf)
    ]
    gated, ungated = (plans["t"] for plans in plan_together(goals, write, 0))
    assert (gated["all-at-once"], gated["step-max"]) == ([LAMP, SPOT], [LAMP, SPOT, FAN])
    assert ungated["all-at-once"] == [LAMP, SPOT, OVEN]
    assert batches[0] == [""]
    assert goals[0][0].counts() == {"replies": 3, "written": 3, "grounded": 2}


def test_the_benchmark_gates_a_chat_model(bench, refusal, server, logged):
    def first_three(messages):
        lines = [line for line in messages[0]["content"].splitlines() if line.startswith('"')]
        return "".join(f"<ACT>{line.split(' or ')[0]}</ACT>" for line in lines[:3])

    server.script = first_three
    rows = bench(f"planning --episodes 3 {server.options} --log run.jsonl")
    assert sum(record.get("calls", 0) for record in logged()) == len(server.requests)
    assert "reply" in {entry["role"] for entry in logged()[0]["transcript"]}
    steps = [row["steps"] for row in rows if row["agent"] == "all-at-once"]
    assert steps[0] >= 3 > steps[1] >= steps[2]
    assert any("Already done" in r["messages"][0]["content"] for r in server.requests)
    assert "not both" in refusal(f"bench planning --proposer . {server.options}")


def test_plan_offers_a_models_step_and_outlives_its_failure(server, scratch, capsys):
    def plan(sentence, *options):
        assert main(["plan", sentence, "--hour", "19", "--json", *options]) == 0
        output = capsys.readouterr()
        return json.loads(output.out), output.err

    options = [*server.options.split(), "--retries", "0"]
    assert plan("turn on the kettle", *options)[0]["actions"]
    assert not server.requests
    server.script = lambda _: "<ACT>humidifier: on</ACT>"
    offer, _ = plan(GOAL, *options)
    assert not offer["actions"]
    assert "humidifier.bedroom" in [option["entity_id"] for option in offer["options"]]
    server.script = lambda _: (500, {})
    fallen, note = plan(GOAL, *options)
    assert (fallen, "status 500" in note) == (plan(GOAL)[0], True)
    assert not list(scratch.iterdir())
