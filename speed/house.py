"""A real Home Assistant core around a generated home, to which either agent can be spoken to."""

import time
from collections.abc import Container
from dataclasses import dataclass
from itertools import count
from random import Random

from homeassistant.components import conversation
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import chat_session, intent

from demo.core import offline_core
from demo.entities import Simulated
from demo.furnish import add_satellites, furnish
from tacit_core.entities import Ability, Device, Home
from tacit_core.locale import READ

from .homes import WORDS, varied

TACIT, BUILT_IN = "conversation.tacit", conversation.HOME_ASSISTANT_AGENT
_ROOMS = ("Living Room", "Kitchen", "Bedroom", "Bathroom", "Office")  # those with a satellite
_STIRRED = 0.01  # the share of entities that change between two sentences


@dataclass(frozen=True)
class Sentence:
    """What is said and where. A command must change one of its `targets`."""

    text: str
    room: str | None
    targets: frozenset[str] = frozenset()
    language: str = READ


@dataclass(frozen=True)
class Outcome:
    """How long a sentence took, in milliseconds, and what came of it."""

    wall: float
    changed: frozenset[str]
    asked: bool
    refused: bool


class House:
    """Puts the devices back after each sentence, so that both agents meet the same states."""

    def __init__(
        self, hass: HomeAssistant, home: Home, entities: dict[str, Simulated], rng: Random
    ) -> None:
        self.hass, self._entities, self._rng = hass, entities, rng
        self._devices = {device.entity_id: device for device in home.devices}
        self._commanded = [
            device.entity_id
            for device in home.devices
            if device.domain in WORDS["commands"]
            and (device.domain != "light" or Ability.BRIGHTNESS in device.can)
        ]
        self._satellites, self._turns = add_satellites(hass, _ROOMS), count()
        self._changed: set[str] = set()
        hass.bus.async_listen(EVENT_STATE_CHANGED, self._note)

    @classmethod
    async def build(cls, folder: str, home: Home, rng: Random, records: bool = False) -> "House":
        """Set up a core that has not started yet."""
        hass = await offline_core(folder, records)
        return cls(hass, home, await furnish(hass, home), rng)

    def command(self) -> Sentence:
        """Return an exact command that would change a random device."""
        device = self._devices[self._rng.choice(self._commanded)]
        forms = WORDS["commands"][device.domain]["active" if device.active else "resting"]
        level = self._rng.randrange(15, 100, 10)  # never a level that `varied` gives
        form, targets = self._rng.choice(forms), {device.entity_id}
        if "{area}" in form:
            alike = (d for d in self._devices.values() if d.domain == device.domain)
            targets = {d.entity_id for d in alike if d.area == device.area}
        text = form.format(name=device.name, area=device.area, level=level)
        return Sentence(text.lower(), self._rng.choice(_ROOMS), frozenset(targets))

    def sentence(self, kind: str, language: str) -> Sentence:
        """Return one of a kind of `wordings`, about a random light that is off."""
        lights = (self._devices[e] for e in self._commanded if e.startswith("light."))
        light = self._rng.choice([d for d in lights if d.area and not d.active] or [self.light])
        form = self._rng.choice(WORDS["wordings"][language][kind])
        level = self._rng.randrange(15, 100, 10)
        text = form.format(name=light.name, area=light.area, level=level)
        return Sentence(text, self._rng.choice(_ROOMS), language=language)

    @property
    def light(self) -> Device:
        """Return a light that dims."""
        return self._devices[next(e for e in self._commanded if e.startswith("light."))]

    def goal(self, number: int) -> Sentence:
        """Return one of the goals. One in six is typed, and so has no room."""
        goals = WORDS["goals"]
        return Sentence(goals[number % len(goals)], self._rng.choice([*_ROOMS, None]))

    def stir(self, spared: Container[str] = ()) -> None:
        """Change some states, and let the chat sessions expire as they would in real time."""
        some = max(3, round(_STIRRED * len(self._devices)))
        for entity_id in self._rng.sample([e for e in self._devices if e not in spared], some):
            self._devices[entity_id] = varied(self._devices[entity_id], self._rng)
            self._reset(entity_id)
        sessions = self.hass.data.get(chat_session.DATA_CHAT_SESSION, {})
        while sessions:
            sessions.popitem()[1].async_cleanup()

    async def say(self, agent: str, sentence: Sentence) -> Outcome:
        """Time a sentence, up to its reply."""
        # The matcher caches by text and satellite, for both agents. A new id keeps that cache cold.
        satellite = f"assist_satellite.number_{next(self._turns)}"
        device = self._satellites.get(sentence.room or "")
        self._changed.clear()
        wall = time.perf_counter()
        result = await conversation.async_converse(
            self.hass, sentence.text, None, Context(), sentence.language, agent, device, satellite
        )
        return Outcome(
            1000 * (time.perf_counter() - wall),
            frozenset(self._changed),
            result.continue_conversation,
            result.response.response_type is intent.IntentResponseType.ERROR,
        )

    async def try_out(self, agent: str, sentence: Sentence) -> Outcome:
        """Time a sentence, and undo what it did."""
        outcome = await self.say(agent, sentence)
        await self.hass.async_block_till_done()
        self.put_back()
        return outcome

    def put_back(self) -> None:
        """Undo what the last sentence did."""
        for entity_id in list(self._changed):
            self._reset(entity_id)

    def _reset(self, entity_id: str) -> None:
        self._entities[entity_id].reset(self._devices[entity_id])

    @callback
    def _note(self, event: Event[EventStateChangedData]) -> None:
        if event.data["entity_id"] in self._devices:
            self._changed.add(event.data["entity_id"])
