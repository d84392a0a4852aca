"""What was cancelled stays so though it could not be written, and an emptied file is noticed."""

from pathlib import Path

import pytest
from homeassistant.helpers import issue_registry as ir

KETTLE, LAMP = "turn on the kettle in ten minutes", "turn on the desk lamp in ten minutes"
CANCEL = "cancel the scheduled kettle command"
EMPTIED = ["{}", "null", '{"version": 1, "data": null}', '{"version": 1, "data": {}}']


async def test_a_cancel_on_a_full_disk_survives_a_restart(
    devices, start, full_disk, restart, wait, calls, stored, tmp_path
):
    await start(KETTLE)
    await start(LAMP)
    with full_disk():
        assert "come back" not in await start(CANCEL)
        await restart()
    assert len(stored()) == 2
    await wait(11)
    assert (calls(), stored()) == (["turn_on light.desk_lamp"], [])
    assert not list(tmp_path.glob(".storage/tacit.schedule.*"))


async def test_such_a_cancel_can_be_undone(devices, start, full_disk, restart, wait, calls):
    await start(KETTLE)
    with full_disk():
        await start(CANCEL)
    await start("undo that")
    await restart()
    await wait(11)
    assert calls() == ["turn_on switch.kettle"]


async def test_a_yes_after_the_job_has_run_claims_no_cancel(devices, start, wait, calls):
    await start("turn on the kettle in thirty seconds")
    assert "call that off" in await start("never mind, turn on the desk lamp")
    await wait(0.6)
    assert "too late" in await start("yes")
    assert calls() == ["turn_on light.desk_lamp", "turn_on switch.kettle"]


async def test_a_disk_that_takes_nothing_is_owned_up_to(devices, start, full_disk, monkeypatch):
    def refuse(*_):
        raise OSError("read-only")

    await start(KETTLE)
    with full_disk(), monkeypatch.context() as patch:
        patch.setattr(Path, "touch", refuse)
        assert "may come back" in await start(CANCEL)


@pytest.mark.parametrize("text", EMPTIED)
async def test_emptied_files_are_reported_and_kept(hass, entry, tmp_path, notifications, text):
    folder = tmp_path / ".storage"
    folder.mkdir(exist_ok=True)
    for name in ("tacit.schedule", "tacit.learning"):
        (folder / name).write_text(text)
    assert await hass.config_entries.async_reload(entry.entry_id)
    assert [path.read_text() for path in folder.glob("tacit.*.corrupt.*")] == [text, text]
    assert ["could not read" in note for note in notifications()] == [True]
    assert ir.async_get(hass).async_get_issue("tacit", "lessons_damaged")
