import asyncio
import json
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

from custom_components.tacit.panel.cases import SIMULATED
from custom_components.tacit.recent import MOST_TURNS
from demo.domains import BY_DOMAIN

MISS = "flibber the wotsit"


async def turns(visitor):
    return (await visitor("turns/list"))["turns"]


async def test_what_was_heard_done_and_missed(admin, say):
    for text in ("turn on the kettle", "is the kettle on?", "The lawn looks parched", MISS):
        await say(text, room="Kitchen")
    *_, first = found = await turns(admin)
    assert [turn["result"] for turn in found] == ["missed", "asked", "answered", "done"]
    assert (first["heard"], first["area"]) == ("turn on the kettle", "Kitchen")
    assert (first["done"], first["reply"]) == (["Turn on the Kettle"], "I turned on the Kettle.")


async def test_they_are_bounded_and_never_stored(hass_storage, admin, say, restart):
    for number in range(MOST_TURNS + 1):
        await say(f"is lamp {number} on?")
    found = await turns(admin)
    assert (len(found), found[-1]["heard"]) == (MOST_TURNS, "is lamp 1 on?")
    await restart()
    assert (await turns(admin), "is lamp" in str(hass_storage)) == ([], False)


async def test_users_have_only_their_own(admin, member, reader, say):
    await say("turn on the kettle")
    await say(MISS, user=member.user)
    assert [len(await turns(own)) for own in (admin, member, reader)] == [2, 1, 0]
    own, other = await turns(admin)
    fields = {"commands": "turn off the kettle"}
    assert "no longer there" in await member.refused("lessons/teach", turn=other["id"], **fields)
    assert "unauthorized" in await member.refused("turns/case", turn=own["id"])
    await member("turns/clear")
    assert await turns(admin) == [other]


@pytest.mark.parametrize(
    "said",
    [
        ["disarm the alarm with code 4921"],
        ["disarm the alarm, four nine two one"],
        ["disarm the alarm", "4921"],
        ["disarm the alarm", "yes it is 4921"],
        ["4921"],
    ],
    ids=" / ".join,
)
async def test_no_code_is_kept(hass, entry, admin, say, said):
    attributes = {"friendly_name": "Alarm", "code_format": "number", "supported_features": 2}
    hass.states.async_set("alarm_control_panel.alarm", "armed_away", attributes)
    async_expose_entity(hass, "conversation", "alarm_control_panel.alarm", True)
    reply = None
    for text in said:
        reply = await say(text, after=reply)
    await say("desarmar o alarme 4921", language="pt")
    kept = [(t.heard, t.reply, t.done, t.failed) for t in entry.runtime_data.recent]
    assert (len(kept), "4921" in str(kept), "nine" in str(kept)) == (len(said), False, False)
    last, *_ = await turns(admin)
    assert (last["heard"].endswith("••••"), last["stands_alone"]) == (True, False)


async def test_a_miss_is_taught_for_whoever_said_it(admin, say):
    await say(MISS, room="Office")
    [turn] = await turns(admin)
    await admin("lessons/teach", turn=turn["id"], commands="turn on the lights")
    assert {lesson["person"] for lesson in (await admin("lessons/list"))["lessons"]} == {None}
    assert set((await say(MISS)).changed) == {"light.office", "light.desk_lamp"}


async def test_a_saved_case_is_replayed(admin, say, tmp_path):
    await say(MISS, room="Office")
    await say("set the desk lamp to 30%")
    hit, miss = await turns(admin)
    wanted = [(hit, "set the desk lamp to 30%"), (miss, "turn on the kettle"), (miss, "")]
    cases = [await admin("turns/case", turn=turn["id"], commands=text) for turn, text in wanted]
    paths = [tmp_path / f"{number}.yaml" for number in range(len(cases))]
    for path, case in zip(paths, cases, strict=True):
        path.write_text(case["yaml"])
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "accept", *paths, cwd=Path(__file__).parents[3], stdout=PIPE
    )
    lines = (await process.communicate())[0].decode().splitlines()
    assert lines[0].endswith("not done: switch.kettle")
    assert (json.loads(lines[-1])["right"], json.loads(lines[-1])["missed"]) == (66.7, 33.3)


def test_a_case_has_what_can_be_simulated():
    assert set(BY_DOMAIN) == SIMULATED
