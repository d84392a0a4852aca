from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock
from tacit_core.understand.exact import read_frame
from tacit_harness.homefile import EXAMPLE, read_home

HOME = read_home(EXAMPLE)
MOMENT = Moment(Clock(datetime(2027, 3, 3, 19, 0, tzinfo=UTC)), "Kitchen")
FORMS = {
    "light": ["Turn on the {}", "switch {} off.", "set the {} to 35%", "set {} brightness to 70"],
    "switch": ["turn the {} on", "switch off {}"],
    "fan": ["turn on {}", "set the {} speed to 50 percent"],
    "cover": ["open the {}", "close {}"],
}


def outcome(turn):
    offered = [step.action for step in turn.question.steps] if turn.question else []
    return [[(a.device.entity_id, a.calls) for a in some] for some in (turn.actions, offered)]


def test_a_frame_plans_what_the_encoder_would(agent):
    survey = agent.context_of(HOME, MOMENT).survey
    texts = [form.format(d.name) for d in survey.room_of for form in FORMS.get(d.domain, ())]
    texts += [f"turn on the {area.name} lights" for area in HOME.areas]
    texts += [f"turn off the lights in the {area.name}" for area in HOME.areas]
    for text in texts:
        assert read_frame(text, survey), text
        read = agent.hear(text, HOME, MOMENT, clauses=agent.read(text))
        assert outcome(agent.hear(text, HOME, MOMENT)) == outcome(read), text


@pytest.mark.parametrize(
    "text",
    [
        "turn on the kettle in ten minutes",
        "turn on the kettle and the towel rail",
        "don't turn on the kettle",
        "did you turn on the kettle",
        "turn on the gramophone",
        "turn off the cellar lights",
        "open the kettle",
        "turn off the lights in the kitchen except the lamp",
    ],
)
def test_anything_more_is_left_to_the_encoder(agent, text):
    assert read_frame(text, agent.context_of(HOME, MOMENT).survey) is None
