"""A sensitive command that is only mentioned changes nothing, and one that is given is obeyed."""

from dataclasses import replace
from pathlib import Path

import pytest

from demo.furnish import furnish
from tacit_core.entities import Device
from tacit_harness.homefile import EXAMPLE, read_home

LINES = Path(__file__).with_name("mentions.txt").read_text(encoding="utf-8").splitlines()
FRAMES = [line for line in LINES if line and not line.startswith("#")]
COMMANDS = {
    "unlock the front door": "lock.front_door",
    "open the garage door": "cover.garage_door",
    "open up the side gate": "cover.gate",
    "turn on the oven": "switch.oven",
    "switch the space heater on": "switch.heater",
    "turn off the freezer": "switch.freezer",
    "open the lawn sprinkler": "valve.sprinkler",
}
EXTRA = (
    Device("switch.oven", "Oven", "off", "Kitchen"),
    Device("switch.heater", "Space Heater", "off", "Office"),
    Device("cover.gate", "Side Gate", "closed", "Garden", device_class="gate"),
)
POLITE = (
    "...",
    "please ...",
    "could you ... for me?",
    "hey, can you just ... please",
    "..., thanks",
)


@pytest.fixture
async def devices(hass):
    """Lock the door, and leave out the list, to which "note down..." may rightly add."""
    home = read_home(EXAMPLE)
    own = (replace(d, state="locked") if d.domain == "lock" else d for d in home.devices)
    return await furnish(
        hass, replace(home, devices=(*(d for d in own if d.domain != "todo"), *EXTRA))
    )


async def test_a_mention_changes_nothing(entry, devices, say, calls, seeded):
    sentences = [f.replace("...", c) for f in FRAMES for c in seeded.sample(list(COMMANDS), 4)]
    obeyed = []
    for text in sentences:
        room, made = seeded.choice([None, "Hall", "Kitchen"]), len(calls())
        reply = await say(text, room)
        if reply.changed or calls()[made:] or entry.runtime_data.schedule.waiting(devices):
            obeyed.append(f"{text!r} -> {reply.speech!r}")
        if reply.asks:
            await say("no", room, after=reply)
    assert len(sentences) >= 1000
    assert not obeyed, "\n".join(obeyed)


@pytest.mark.parametrize("frame", POLITE)
async def test_a_plain_command_needs_no_question(devices, say, frame):
    for command, entity_id in COMMANDS.items():
        reply = await say(frame.replace("...", command), "Hall")
        assert (list(reply.changed), reply.asks) == ([entity_id], False), reply.speech
