"""A full disk, a kill during a save, and files that cannot be read."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from custom_components.tacit.bundled.tacit_core.errors import TacitError
from custom_components.tacit.jobs import due, instruction_of, migrated, read_jobs, to_task
from custom_components.tacit.notifying import wording

NOT_SAVED = "I couldn't save that for later, so I changed nothing."
KETTLE = "turn on the kettle in ten minutes"
FORMAT_1 = json.loads((Path(__file__).parents[1] / "fixtures" / "schedule-1.json").read_bytes())


def export(*ids):
    kept = {"kind": "avoid", "scope": "goal", "time": "2026-01-01T12:00:00+00:00"}
    about = {"words": "time for a bath", "entity_id": "switch.towel_rail"}
    return {"version": 1, "lessons": [{"id": name} | kept | about for name in ids]}


async def test_a_full_disk_promises_and_starts_nothing(devices, start, full_disk, calls, stored):
    await start(KETTLE)
    with full_disk():
        assert await start("turn on the desk lamp in ten minutes") == NOT_SAVED
        assert await start("turn on the towel rail for five minutes") == NOT_SAVED
        assert await start("turn on the hall light") == "I turned on the Hall Light."
    assert (calls(), stored()) == (["turn_on light.hall"], ["turn on the Kettle"])
    assert await start("what's scheduled?") == "I'll turn on the Kettle in 10 minutes."


async def test_a_full_disk_still_cancels(devices, start, full_disk, calls, stored, wait):
    await start(KETTLE)
    with full_disk():
        reply = await start("cancel everything scheduled")
        await wait(11)
    assert reply == "Cancelled. I won't turn on the Kettle in 10 minutes."
    assert (calls(), stored()) == ([], ["turn on the Kettle"])
    await wait(1.1)
    assert stored() == []


async def test_a_full_disk_still_runs_a_job_once(devices, start, full_disk, calls, wait, restart):
    await start(KETTLE)
    with full_disk():
        await wait(10.1)
        await wait(1.1)
    await restart()
    assert calls() == ["turn_on switch.kettle"]


async def test_a_full_disk_keeps_the_lessons(hass, entry, devices, act, full_disk):
    await act("import_lessons", export=export("a"))
    saved = await act("export_lessons")
    with full_disk():
        with pytest.raises(ServiceValidationError, match="could not be written"):
            await act("import_lessons", export=export("b"), replace=True)
        with pytest.raises(ServiceValidationError, match="could not be written"):
            await act("forget_lessons", everything=True)
    assert await act("export_lessons") == saved
    await hass.config_entries.async_reload(entry.entry_id)
    assert await act("export_lessons") == saved


def kill_while_saving(folder, after):
    """Kill a child that has a file half made. Return the ids that it had reported saved."""
    command = [sys.executable, str(Path(__file__).with_name("saving.py")), str(folder)]
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | paths) as child:
        try:
            saved = [child.stdout.readline() for _ in range(after)]
            while True:
                child.send_signal(signal.SIGSTOP)
                assert os.WIFSTOPPED(os.waitpid(child.pid, os.WUNTRACED)[1])
                if any((folder / ".storage").glob("tmp*")):
                    break
                child.send_signal(signal.SIGCONT)
        finally:
            child.kill()
        return set(b"".join([*saved, child.stdout.read()]).decode().split())


async def test_a_kill_during_a_save_loses_nothing(hass, entry, devices, tmp_path, notifications):
    await hass.config_entries.async_unload(entry.entry_id)
    saved = await hass.async_add_executor_job(kill_while_saving, tmp_path, 20)
    assert await hass.config_entries.async_setup(entry.entry_id)
    runtime = entry.runtime_data
    found = {
        x.id for x in (*runtime.schedule.waiting({"switch.kettle"}), *runtime.learning.lessons)
    }
    assert {"job0", "lesson0"} <= saved <= found
    assert not list(tmp_path.glob(".storage/*corrupt*"))


@pytest.mark.parametrize("jobs", [[], {"a": {"due": "soon"}}])
async def test_a_damaged_schedule_is_set_aside(
    hass, entry, devices, start, tmp_path, stored, notifications, jobs
):
    await start(KETTLE)
    damaged = json.dumps(FORMAT_1 | {"data": {"jobs": jobs}})
    (tmp_path / ".storage" / "tacit.schedule").write_text(damaged)
    assert await hass.config_entries.async_reload(entry.entry_id)
    await start("turn on the desk lamp in ten minutes")
    assert [path.read_text() for path in tmp_path.glob(".storage/*corrupt*")] == [damaged]
    assert stored() == ["turn on the Desk Lamp"]
    assert any("could not read" in note for note in notifications())


async def test_a_newer_schedule_is_left_alone(hass, entry, devices, start, tmp_path):
    await start(KETTLE)
    path, newer = tmp_path / ".storage" / "tacit.schedule", json.dumps(FORMAT_1 | {"version": 3})
    path.write_text(newer)
    assert await hass.config_entries.async_reload(entry.entry_id)
    assert (await start(KETTLE), path.read_text()) == (NOT_SAVED, newer)
    assert await start("turn on the kettle") == "I turned on the Kettle."


async def test_stored_jobs_are_refused_or_usable(mangled):
    refused = 0
    for _ in range(300):
        try:
            jobs = read_jobs(mangled(migrated(FORMAT_1["data"], 1)["jobs"]))
        except TacitError:
            refused += 1
            continue
        for job in jobs.values():
            assert dt_util.as_local(due(job)).tzinfo
            wording("en").format_field(instruction_of(job))
            assert to_task(job).entity_id.startswith("light.")
    assert 0 < refused < 300
