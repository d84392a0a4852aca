"""Time what is not an everyday sentence: with nothing stored, and then at every limit."""

import asyncio
import logging
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import cycle
from random import Random
from statistics import median
from typing import Any
from unittest.mock import Mock

from homeassistant.components import conversation, websocket_api
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, callback
from homeassistant.helpers.recorder import get_instance

from tacit_core.dialogue.state import MOST_RULES, MOST_WAITING

from .disturbances import after_an_import
from .homes import WORDS, build_home
from .house import BUILT_IN, TACIT, House, Sentence

_TIMES = 14  # twice, which is fewer than would pause a rule
_PATIENCE = 10  # seconds
_GOALS, _WINDOW = cycle(WORDS["languages"]["en"]), "binary_sensor.bedroom_window"
_PAST = Sentence("how long was the bedroom window open today?", "Kitchen")
_CHANGES = 5_000  # of the window's state
_PANEL = ("try", "devices/list", "lessons/list", "schedule/list", "turns/list")

Timings = dict[str, list[float]]  # medians in milliseconds: with nothing stored, and at the limits


def measure(size: int, seed: int) -> Timings:
    """Time each interface in a home with a recorder."""
    logging.basicConfig(level=logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="tacit-speed-") as folder:
        return asyncio.run(_measure(size, Random(seed), folder))


def cold_start() -> float:
    """Return the median time of `tacit plan`, from a new process."""

    def once() -> float:
        began = time.perf_counter()
        code = f"from tacit_harness.cli import main; exit(main(['plan', {next(_GOALS)!r}]))"
        subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)  # noqa: S603  (fixed text)
        return 1000 * (time.perf_counter() - began)

    return median(once() for _ in range(3))


async def _measure(size: int, rng: Random, folder: str) -> Timings:
    house = await House.build(folder, build_home(size, rng), rng, records=True)
    try:
        return await _timings(house)
    finally:
        await house.hass.async_stop()  # or the recorder's thread would keep the process


async def _timings(house: House) -> Timings:
    hass = house.hass
    flow = await hass.config_entries.flow.async_init("tacit", context={"source": "user"})
    await hass.async_start()
    await hass.async_block_till_done(wait_background_tasks=True)
    user = await hass.auth.async_create_user("Owner")
    tried: dict[str, Callable[[], Awaitable[object]]] = {
        "The built-in agent's command": lambda: house.say(BUILT_IN, house.command()),
        "A command": lambda: house.say(TACIT, house.command()),
        "A goal": lambda: house.say(TACIT, Sentence(next(_GOALS), "Living Room")),
        "`tacit.plan`": lambda: hass.services.async_call(
            "tacit", "plan", {"text": next(_GOALS)}, True, return_response=True
        ),
        "A question about the past": partial(house.say, TACIT, _PAST),
        **{f"The panel's `{name}`": partial(_panel, house, user, name) for name in _PANEL},
        "A rule, up to its call": partial(_set_off, house),
    }
    for text in (
        "whenever the bedroom window opens, turn on the kettle",
        "desk lamp on in 3 hours",
    ):
        await _agree_to(house, text)
    timings = {what: [await _timed(house, work)] for what, work in tried.items()}
    await _fill(house, flow["result"].runtime_data.schedule)
    for what, work in tried.items():
        timings[what].append(await _timed(house, work))
    return timings


async def _fill(house: House, schedule: Any) -> None:
    """Bring the lessons, rules and schedule to their limits, and give the window a long past."""
    [rule], [job, *_] = schedule.rules().values(), schedule.timed()
    await _agree_to(house, "whenever the garage door opens, turn on the desk lamp")
    [idle] = (own for own in schedule.rules().values() if own is not rule)
    await schedule.async_add({f"rule-{n}": idle for n in range(MOST_RULES - 2)})
    room = MOST_WAITING - MOST_RULES - len(schedule.timed()) - 1  # and one for a rule's run
    await schedule.async_add({f"job-{n}": job for n in range(room)})
    await after_an_import(house)
    for number in range(_CHANGES):  # never open, which would set the rule off
        house.hass.states.async_set(_WINDOW, "unavailable" if number % 2 else "off")
    house.put_back()
    await get_instance(house.hass).async_block_till_done()


async def _agree_to(house: House, text: str) -> None:
    chat = None
    for said in (text, "yes"):
        result = await conversation.async_converse(house.hass, said, chat, Context(), None, TACIT)
        chat = result.conversation_id


async def _timed(house: House, work: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(_TIMES):
        house.stir(spared=(_WINDOW, "cover.garage_door"))
        began = time.perf_counter()
        await work()
        times.append(1000 * (time.perf_counter() - began))
        await house.hass.async_block_till_done()
        house.put_back()
    return median(times)


async def _panel(house: House, user: object, name: str) -> None:
    """Send a command over a stand-in for the websocket."""
    handler, schema = house.hass.data[websocket_api.DOMAIN][f"tacit/{name}"]
    answered = asyncio.get_running_loop().create_future()
    connection = Mock(user=user, send_result=lambda _, result: answered.set_result(result))
    fields = {"text": next(_GOALS)} if name == "try" else {}
    handler(house.hass, connection, schema({"id": 1, "type": f"tacit/{name}", **fields}))
    await asyncio.wait_for(answered, _PATIENCE)


async def _set_off(house: House) -> None:
    """Open the window, and wait for the kettle to be told."""
    hass, called = house.hass, asyncio.Event()
    hass.bus.async_listen_once(EVENT_CALL_SERVICE, callback(lambda _: called.set()))
    for state in ("off", "on"):
        hass.states.async_set(_WINDOW, state)
    await asyncio.wait_for(called.wait(), _PATIENCE)
