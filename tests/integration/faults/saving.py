"""Run as a child: add jobs and lessons for ever, and print the id of each once it is saved."""

import asyncio
import sys
from itertools import count

from homeassistant import bootstrap, config_entries, loader
from homeassistant.core import HomeAssistant

from custom_components.tacit.executor import Executor
from custom_components.tacit.jobs import Job
from custom_components.tacit.learning import Learning
from custom_components.tacit.schedule import Schedule

JOB = Job(
    due="2100-01-01T00:00:00+00:00",
    step={
        "wording": "off",
        "name": "Kettle",
        "is_kind": False,
        "is_title": False,
        "room": None,
        "value": [],
    },
    user_id=None,
    entity_id="switch.kettle",
    registry_id=None,
    calls=[{"service": "turn_off", "data": {}}],
    ends=False,
    runs_late=True,
)
LESSON = {
    **{"kind": "avoid", "scope": "goal", "time": "2026-01-01T12:00:00+00:00"},
    **{"words": "time for a bath", "entity_id": "switch.towel_rail"},
}


async def save_for_ever(folder):
    hass = HomeAssistant(folder)
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    schedule, learning = Schedule(hass, Executor(hass)), Learning(hass)

    async def repeat(name, save):
        for number in count():
            await save(f"{name}{number}")
            print(f"{name}{number}", flush=True)

    await asyncio.gather(
        repeat("job", lambda key: schedule.async_add({key: JOB})),
        repeat(
            "lesson",
            lambda key: learning.async_import({"version": 1, "lessons": [LESSON | {"id": key}]}),
        ),
    )


if __name__ == "__main__":
    asyncio.run(save_for_ever(sys.argv[1]))
