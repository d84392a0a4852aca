"""Time the turns that follow what upsets Tacit's caches."""

from itertools import islice, product
from typing import Any

from homeassistant.helpers import entity_registry as er

from tacit_core.learning.lessons import MOST_LESSONS
from tacit_core.learning.records import VERSION

from .homes import WORDS
from .house import TACIT, House

_TURNS = 10
_GOALS = (2, 3, 9, 11, 14)  # those for one room, so that no turn is slow for its many devices


async def slowest_turn(house: House) -> float:
    """Return the longest of some goals and commands, in milliseconds."""
    said = (house.command() if n % 2 else house.goal(_GOALS[n // 2]) for n in range(_TURNS))
    return max([(await house.try_out(TACIT, sentence)).wall for sentence in said])


async def after_a_rename(house: House) -> float:
    """Rename a light, and speak at once."""
    er.async_get(house.hass).async_update_entity(house.light.entity_id, name="Paper Lantern")
    return await slowest_turn(house)


async def after_an_import(house: House) -> float:
    """Import as many lessons as can be kept, and speak at once."""
    await house.hass.services.async_call(
        "tacit", "import_lessons", {"export": lessons(house)}, blocking=True
    )
    return await slowest_turn(house)


def lessons(house: House) -> dict[str, Any]:
    """Return an export in which no two lessons have the same wording."""
    wordings = islice(product(WORDS["trees"], WORDS["sides"], WORDS["goals"]), MOST_LESSONS)
    shared = {"scope": "goal", "kind": "agreed", "time": "2026-01-01T12:00:00+00:00"}
    shared |= {"entity_id": house.light.entity_id}
    records = [
        {**shared, "id": str(at), "words": f"{goal}, {side} {tree}", "deed": {"act": "on"}}
        for at, (tree, side, goal) in enumerate(wordings)
    ]
    return {"version": VERSION, "lessons": records}
