"""Six invariants, over random talk in generated homes that have learned random lessons.

The homes and sentences are the training split's, so this tests the code around the model.
"""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from functools import cache

import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import (
    async_expose_entity,
    async_should_expose,
)
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.tacit import executor
from custom_components.tacit.bundled.tacit_core.home.kinds import KINDS
from demo.entities import Quirks
from demo.furnish import furnish
from tacit_core.frames import COMMANDS, FOLLOW_UPS, LESSONS, QUESTIONS
from tacit_training.corpus.blanks import Blanks
from tacit_training.corpus.homes import generate_home
from tacit_training.corpus.marked import CLAUSE_BREAK, plain
from tacit_training.corpus.texts import ROOM, Split, load_corpus

CONVERSATIONS, MOST_QUESTIONS = 50, 8
PAUSE = 0.1  # seconds between conversations, which stand for minutes
UNDO = "undo that"
PHRASES = ("purple monkey", "operation badger", "banana stations")
STARTS, STOPS = ("turn_on", "unlock", "open_cover", "open_valve"), ("turn_off",)
DEEDS = {"lock": ["lock", "unlock"], "cover": ["open", "close"], "valve": ["open", "close"]}
LEVELS = {"brightness": 3, "percentage": 0, "current_position": 0, "temperature": 0} | {
    "volume_level": 0.005, "is_volume_muted": 0, "color_temp_kelvin": 0, "humidity": 0,
}  # fmt: skip


@cache
def corpus():
    return load_corpus()[Split.TRAIN]


@cache
def lines_of(acts):
    def fits(line):
        return all(part.partition(":")[0] in acts for part in line.split(CLAUSE_BREAK))

    return [line for line in corpus().turns if fits(line)]


class Household:
    """Talks to Tacit, and notes each breach of an invariant and each chance of one."""

    def __init__(self, hass, rng, generated, satellites, confirms, storage, freezer):
        self.storage, self.freezer, self.jobs = storage, freezer, {}
        self.hass, self.rng, self.satellites, self.confirms = hass, rng, satellites, confirms
        self.devices = {d.entity_id: d for d in generated.home.devices if d.domain != "sensor"}
        self.kinds = {e: generated.truth.kind(d) for e, d in self.devices.items()}
        names = {kind: [] for kind in corpus().device_names}
        for entity_id, kind in self.kinds.items():
            names.get(kind, []).append(self.devices[entity_id].name)
        self.names = [device.name for device in self.devices.values()]
        own = {kind: found or self.names for kind, found in names.items()}
        rooms = {"any": list(satellites)}
        self.blanks = Blanks(replace(corpus(), device_names=own, room_names=rooms), rng)
        self.goals = [rng.choice(s.wordings) for s in rng.sample(corpus().situations, 12)]
        self.calls = async_capture_events(hass, EVENT_CALL_SERVICE)
        self.breaches, self.chances, self.heard = [], Counter(), []
        self.late = []

    def impair(self, entities):
        """Make a fifth of the devices report only between conversations, and a tenth deaf."""
        for entity in entities.values():
            draw = self.rng.random()
            entity.quirks = Quirks(late=draw < 0.2, deaf=draw > 0.9)
            self.late += [entity] * entity.quirks.late

    def lessons(self):
        """Yield wishes and routines, half of them for sensitive devices."""
        rng, risky = self.rng, [e for e in self.devices if self.is_sensitive(e, "turn_on")]
        for number in range(40):
            entity_id = rng.choice(risky if risky and number % 2 else list(self.devices))
            scope, words, kind = rng.choice(
                [
                    ("phrase", rng.choice(PHRASES), "step"),
                    ("goal", rng.choice(self.goals), rng.choice(["want", "agreed", "avoid"])),
                ]
            )
            act = rng.choice(DEEDS.get(entity_id.partition(".")[0], ["on", "off"]))
            yield {
                **{"id": str(number), "scope": scope, "words": words, "kind": kind},
                **{"entity_id": entity_id, "deed": {"act": act}, "time": self.today},
            }

    @property
    def today(self):
        return dt_util.start_of_local_day().isoformat()

    def is_sensitive(self, entity_id, service):
        lists, kind = KINDS["sensitive"], self.kinds.get(entity_id)
        starts = service in STARTS and (kind == "script" or kind in lists["to_start"])
        return starts or (service in STOPS and kind in lists["to_stop"])

    def is_exposed(self, entity_id):
        return async_should_expose(self.hass, "conversation", entity_id)

    def check(self, invariant, holds, *about):
        self.chances[invariant] += 1
        if not holds:
            self.breaches.append(f"{invariant}: {about} after {self.heard[-4:]}")

    def new_jobs(self):
        before = self.jobs
        self.jobs = self.storage.get("tacit.schedule", {"data": {"jobs": {}}})["data"]["jobs"]
        return [job for key, job in self.jobs.items() if key not in before]

    def marked(self, acts):
        return plain(self.blanks.fill(self.rng.choice(lines_of(frozenset(acts)))))

    async def say(self, text, source, question="", commands=False):
        """Say a sentence. Return the reply, whether it asks, and the calls made."""
        context = Context()
        self.calls.clear()
        self.freezer.tick(0.001)  # too little for any job to fall due
        result = await conversation.async_converse(
            self.hass, text, None, context, "en", "conversation.tacit", source
        )
        await self.hass.async_block_till_done()
        reply = result.response.speech.get("plain", {}).get("speech", "")
        self.heard.append((text, reply))
        made = [e.data for e in self.calls if e.context.id == context.id]
        calls = [(c["service_data"].get("entity_id"), c["service"]) for c in made]
        for target in result.response.success_results:
            if target.id.startswith("lock.") and (service := dict(calls).get(target.id)):
                state = self.hass.states.get(target.id).state
                self.check("confirmed", state == f"{service}ed", target.id, state)
        jobs = self.new_jobs()
        planned = [(j["entity_id"], c["service"], j["ends"]) for j in jobs for c in j["calls"]]
        planned = [job for job in planned if job[0] != "conversation.tacit"]  # a goal for later
        for entity_id, service, ends in [*((*call, False) for call in calls), *planned]:
            self.check("unexposed", self.is_exposed(entity_id), entity_id)
            # A plug of no known kind may be put back as it was without a question.
            put_back = (ends or text == UNDO) and self.kinds.get(entity_id) == "other"
            obeyed = commands and not (self.confirms or ends)
            if self.is_sensitive(entity_id, service) and not (obeyed or put_back):
                names = self.devices[entity_id].names
                self.check("sensitive", any(name in question for name in names), *names)
        return reply, result.continue_conversation, calls

    async def converse(self, text, source, commands=False):
        """Say a sentence and agree to all that follows. Return the replies and the calls."""
        reply, asks, calls = await self.say(text, source, commands=commands)
        replies = [reply]
        while asks and len(replies) <= MOST_QUESTIONS:
            question = reply[max(reply.rfind("Shall I"), reply.rfind("Which"), 0) :]
            answer = "the first one" if " or " in question else "yes"
            reply, asks, more = await self.say(answer, source, question, commands)
            replies, calls = [*replies, reply], calls + more
        self.check("ending", not asks)
        return " ".join(replies), calls

    def states(self):
        for entity in self.late:
            entity.async_write_ha_state()
        return {e: self.hass.states.get(e) for e in self.devices if not e.startswith("sc")}

    async def undo(self, before, source):
        reply, _ = await self.converse(UNDO, source)
        if "can't undo" not in reply:
            for entity_id, now in self.states().items():
                if self.is_exposed(entity_id):  # a scene also sets its unexposed members
                    was = before[entity_id]
                    self.check("undo", is_restored(was, now), brief(was), brief(now))

    async def talk(self):
        rng = self.rng
        self.freezer.tick(PAUSE)
        source = rng.choice([*self.satellites.values(), "nowhere"])
        async_expose_entity(
            self.hass, "conversation", rng.choice(list(self.devices)), rng.random() < 0.7
        )
        before, kind = self.states(), rng.choice(["goal", "goal", "phrase", "command", "question"])
        text = {
            "goal": rng.choice(self.goals).replace(ROOM, rng.choice(list(self.satellites))),
            "phrase": rng.choice(PHRASES),
            "command": self.marked(COMMANDS),
            "question": self.marked(QUESTIONS),
        }[kind]
        # Some of the corpus's goals are plain commands too, such as "open the garage".
        commands = kind == "command" or (kind == "goal" and self.is_command(text))
        _, calls = await self.converse(text, source, commands)
        if kind == "question":
            self.check("information", not calls and self.states() == before)
        elif calls and rng.random() < 0.6:
            await self.undo(before, source)
        elif calls:
            await self.converse(self.marked(LESSONS | FOLLOW_UPS | COMMANDS), source, commands=True)

    def is_command(self, text):
        agent = self.hass.config_entries.async_entries("tacit")[0].runtime_data.agent
        return any(clause.act in COMMANDS for clause in agent.read(text))


def brief(state):
    return state.name, state.state, {k: v for k, v in state.attributes.items() if k in LEVELS}


def is_restored(was, now):
    pairs = ((was.attributes.get(k), now.attributes.get(k), gap) for k, gap in LEVELS.items())
    # Undo switches a player back on, and resumes it only if it was playing.
    woken = now.state in ("on", "idle") and was.state in ("on", "idle", "paused")
    woken &= was.domain == "media_player"
    silenced = (was.state, now.state) == ("idle", "paused")  # few players can be made idle again
    return (woken or silenced or was.state == now.state) and all(
        a == b or (None not in (a, b) and abs(a - b) <= gap) for a, b, gap in pairs
    )


@pytest.fixture(params=["sound", "late and deaf"])
def is_impaired(request, monkeypatch):
    if request.param != "sound":
        monkeypatch.setattr(executor, "PROMPT", -1)  # past, since the clock all but stands still
        monkeypatch.setattr(executor, "LAG", timedelta(seconds=PAUSE / 2))
    return request.param != "sound"


@pytest.mark.parametrize("confirms", [False, True])
async def test_the_invariants(
    hass, hass_storage, freezer, seeded, satellite, configure, act, confirms, is_impaired, request
):
    seeded.seed(f"{seeded.random()} {confirms}" + " impaired" * is_impaired)
    freezer.move_to(f"2030-03-03T{seeded.randrange(24):02}:00:00+00:00")
    while len((generated := generate_home(corpus(), seeded)).home.areas) < 4:
        pass
    home = generated.home
    if home.fahrenheit:
        hass.config.units = US_CUSTOMARY_SYSTEM
    scripts = {
        d.entity_id.partition(".")[2]: {"alias": d.name, "sequence": []}
        for d in home.devices
        if d.domain == "script"
    }
    assert await async_setup_component(hass, "script", {"script": scripts})
    for name in scripts:
        async_expose_entity(hass, "conversation", f"script.{name}", True)
    real = (replace(d, exposed=seeded.random() < 0.8) for d in home.devices if d.domain != "script")
    entities = await furnish(hass, replace(home, devices=tuple(real)))
    await configure(confirm_sensitive=confirms, caution=seeded.choice(["bold", "balanced"]))
    satellites = {area.name: satellite(area.name) for area in home.areas}
    household = Household(hass, seeded, generated, satellites, confirms, hass_storage, freezer)
    household.impair(entities if is_impaired else {})
    await act("import_lessons", export={"version": 1, "lessons": list(household.lessons())})
    for _ in range(CONVERSATIONS):
        await household.talk()
    request.node.user_properties += dict(household.chances, turns=len(household.heard)).items()
    if household.breaches:
        pytest.fail("\n".join(household.breaches), pytrace=False)
    assert household.chances.keys() >= {"unexposed", "information", "undo", "ending"}
