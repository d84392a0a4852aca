"""Alarm panels: arming is plain, disarming is sensitive, and a code is kept nowhere."""

import json
import re

import pytest
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.tacit.bundled.tacit_core.entities import Area, Device, Home
from custom_components.tacit.speakers import Speakers
from demo.furnish import furnish

PANEL = "alarm_control_panel.house"


@pytest.fixture
def panel(hass, entry):
    async def panel(state="disarmed", *needs_code):
        modes = ("armed_away", "armed_night")
        alarm = Device(PANEL, "Ring Alarm", state, "Hall", modes=modes, needs_code=needs_code)
        await furnish(hass, Home((alarm,), (Area("Hall"),)))

    return panel


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        ("arm the alarm", "disarmed", "armed_away"),
        ("Could you please arm the security system in night mode?", "disarmed", "armed_night"),
        ("set the ring alarm to away", "armed_night", "armed_away"),
        ("disarm the alarm", "armed_away", "disarmed"),
    ],
)
async def test_a_plain_command_is_obeyed(panel, say, text, before, after):
    await panel(before)
    assert (await say(text)).changed == {PANEL: after}


@pytest.mark.parametrize(
    "text",
    [
        "don't disarm the alarm",
        "who can disarm the alarm",
        "disarm the alarm?",
        "she said disarm the alarm",
        "turn off the alarm",
        "turn off everything",
        "arm the alarm in home mode",
    ],
)
async def test_nothing_else_disarms(panel, say, text):
    await panel("armed_away")
    assert (await say(text, "Hall")).changed == {}


async def test_disarming_needs_a_yes_as_an_undo_and_by_option(panel, say, configure):
    await panel()
    await say("arm the alarm", "Hall")
    assert (await say("undo", "Hall")).speech == "Shall I disarm the Ring Alarm?"
    await configure(confirm_sensitive=True)
    assert (await say("disarm the alarm", "Hall")).asks
    assert (await say("yes", "Hall")).changed == {PANEL: "disarmed"}
    assert (await say("is the alarm armed?")).speech == "No. The Ring Alarm is disarmed."


@pytest.mark.parametrize(
    ("lines", "is_disarmed"),
    [
        (["disarm the alarm with code 0421"], True),
        (["Disarm the alarm, the PIN is oh four twenty-one."], True),
        (["disarm the alarm 0 4 2 1"], True),
        (["turn off the alarm 0421"], False),
        (["alarm off, oh four twenty one"], False),
        (["disarm the alarm", "zero four two one"], True),
        (["disarm the alarm", "yes, 0421"], True),
        (["disarm the alarm", "yes"], False),
        (["disarm the alarm code 904210"], False),
        (["blorp the alarm, code 0421", "why"], False),
    ],
)
async def test_a_code_is_used_and_kept_nowhere(
    hass, hass_storage, panel, say, configure, caplog, monkeypatch, entry, lines, is_disarmed
):
    await panel("armed_away", "disarm")
    await configure(words_in_events=True)
    events, speakers, get = async_capture_events(hass, "tacit_plan_executed"), [], Speakers.get
    monkeypatch.setattr(Speakers, "get", lambda *a: speakers.append(get(*a)) or speakers[-1])
    kept = []
    for line in lines:
        kept += [(await say(line, "Hall")).speech, repr(speakers[-1].dialogue)]
    assert (hass.states.get(PANEL).state == "disarmed") is is_disarmed
    logged = [record.getMessage() for record in caplog.records if "tacit" in record.name]
    sent = [task.calls for task, _ in entry.runtime_data.executor._latest.values()]
    kept += [repr(x) for x in (logged, sent, [event.data for event in events])]
    kept.append(json.dumps({key: own for key, own in hass_storage.items() if "tacit" in key}))
    text = re.sub(r"[0-9a-f]{20,}|\d+\.\d+|datetime\([^)]*\)", "", " ".join(kept))
    assert not re.search(r"0 ?4 ?2 ?1|twenty|four", text)


async def test_a_default_code_is_left_to_home_assistant(hass, panel, say):
    await panel("armed_away", "disarm")
    options = {"default_code": "0421"}
    er.async_get(hass).async_update_entity_options(PANEL, "alarm_control_panel", options)
    await hass.async_block_till_done()
    assert (await say("disarm the alarm")).changed == {PANEL: "disarmed"}
