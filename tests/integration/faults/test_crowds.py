"""Many satellites at once."""

import asyncio
import random

from custom_components.tacit import schedule
from custom_components.tacit.bundled.tacit_core.locale import QUANTITIES
from demo.furnish import furnish
from tacit_core.entities import Area, Device, Home

NAMES = [f"Room {word.title()}" for word in QUANTITIES["numbers"]["units"]]
LAWN = "the lawn needs watering"


async def test_twenty_questions_each_get_their_own_answer(hass, start, satellite, calls):
    lamps = [
        Device(f"light.{kind.lower()}_{n}", f"{kind} Lamp", "off", room)
        for n, room in enumerate(NAMES)
        for kind in ("Floor", "Table")
    ]
    await furnish(hass, Home(tuple(lamps), tuple(map(Area, NAMES))))
    sources, rng = [satellite(room) for room in NAMES], random.Random(0)
    questions = await asyncio.gather(*(start("turn on the lamp", source) for source in sources))
    assert len(questions) == 20
    assert all(question.endswith("?") for question in questions)
    assert calls() == []
    answers = {n: rng.choice(["floor", "table", "neither"]) for n in rng.sample(range(20), 20)}
    replies = await asyncio.gather(*(start(f"{said}", sources[n]) for n, said in answers.items()))
    wanted = [f"turn_on light.{said}_{n}" for n, said in answers.items() if said != "neither"]
    assert sorted(calls()) == sorted(wanted)
    for (n, said), reply in zip(answers.items(), replies, strict=True):
        done = f"I turned on the {said.title()} Lamp in the {NAMES[n]}."
        assert reply == ("Okay, I'll leave it." if said == "neither" else done)


async def test_twenty_schedule_at_once_up_to_the_limit(devices, start, stored, monkeypatch):
    monkeypatch.setattr(schedule, "MOST_WAITING", 15)
    said = (start("turn on the kettle in ten minutes", f"satellite {n}") for n in range(20))
    replies = await asyncio.gather(*said)
    assert replies.count("I'll turn on the Kettle in 10 minutes.") == len(stored()) == 15
    assert sum("I can keep 15" in reply for reply in replies) == 5


async def test_two_answers_at_once_act_once(devices, start, calls):
    await start(LAWN)
    replies = await asyncio.gather(start("yes"), start("yes"))
    assert calls() == ["open_valve valve.sprinkler"]
    assert sum("opened" in reply for reply in replies) == 1


async def test_a_device_that_hangs_holds_up_nobody_else(devices, start, hold):
    kettle = hold(devices["switch.kettle"], "async_turn_on")
    first = start("turn on the kettle", "one")
    await kettle.reached.wait()
    assert await start("turn on the desk lamp", "two") == "I turned on the Desk Lamp."
    kettle.released.set()
    assert await first == "I turned on the Kettle."
