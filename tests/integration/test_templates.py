"""Nothing is lost by switching: sentences drawn from Home Assistant's own templates.

Both agents get each sentence in the same home. Where the built-in one succeeds, so must Tacit.
"""

import os
import re
from collections.abc import Mapping
from dataclasses import replace

import pytest
from hassil import Alternative, Intents, ListReference, Permutation, RuleReference, TextChunk
from hassil.intents import RangeSlotList, TextSlotList
from home_assistant_intents import get_intents
from homeassistant.components import conversation
from homeassistant.components import intent as intent_component
from homeassistant.core import Context
from homeassistant.helpers import intent

from demo.furnish import furnish
from tacit_core.entities import Ability, Device
from tacit_core.locale import LANGUAGES, replies
from tacit_core.understand.glossary import VALUE
from tacit_core.understand.glossing import gloss
from tacit_harness.homefile import EXAMPLE, read_home

FEWEST_COMPARED = 500
DRAWN = int(os.environ.get("TACIT_TEMPLATES", "150"))  # of another language's, which are slow
BUILT_IN, TACIT = conversation.HOME_ASSISTANT_AGENT, "conversation.tacit"
WILDCARDS = {
    "timer_name": ["pasta", "laundry"],
    "timer_command": ["turn off the kitchen light"],
    "todo_list_item": ["milk", "lemons"],
    "shopping_list_item": ["milk", "lemons"],
}
NUMBERS = {"temperature": range(16, 26), "color_temperature": range(2700, 6001, 100)}
# These need what the simulated home lacks. Tacit hands them over as they are.
ABSENT = ("Broadcast", "SearchAndPlay", "GetWeather", "ShoppingList", "SetFanMode", "CleanArea")
LEVELS = ("brightness", "percentage", "current_position", "temperature", "volume_level")
OTHERS = ("is_volume_muted", "media_track")
EXTRA = (
    Device("lawn_mower.robot", "Mowbot", "docked", "Garden"),
    Device("media_player.radio", "Radio", "paused", "Kitchen", volume=30, can=frozenset(Ability)),
)


def draw(expression, rng, rules, slot):
    """Return one random way to say an expression."""
    match expression:
        case TextChunk():
            return expression.original_text
        case ListReference():
            return f"{expression.prefix or ''}{slot(expression)}{expression.suffix or ''}"
        case RuleReference():
            return draw(rules[expression.rule_name].expression, rng, rules, slot)
        case Alternative():
            return draw(rng.choice(expression.items), rng, rules, slot)
        case Permutation():
            items = rng.sample(expression.items, len(expression.items))
            return " ".join(draw(item, rng, rules, slot) for item in items)
    return "".join(draw(item, rng, rules, slot) for item in expression.items)


def sentences(rng, home, language="en"):
    """Yield sentences with their intents and rooms, one for each template."""
    intents = Intents.from_dict(get_intents(language))
    templates = [
        (name, data, sentence)
        for name, own in intents.intents.items()
        for data in own.data
        for sentence in data.sentences
        if not any(word in name for word in ABSENT)
    ]
    for name, data, sentence in templates:
        domains = (data.requires_context or {}).get("domain") or data.slots.get("domain")
        if not (devices := [d for d in home.devices if d.domain in (domains or d.domain)]):
            continue
        device = rng.choice(devices)
        area = next((a for a in home.areas if a.name == device.area), home.areas[0])
        rules = intents.expansion_rules | data.expansion_rules
        named = {"name": device.name, "area": area.name, "floor": area.floor or "Upstairs"}

        def slot(reference, named=named, rules=rules, data=data):
            own = data.slot_lists.get(key := reference.list_name) or intents.slot_lists.get(key)
            if isinstance(own, TextSlotList):
                return draw(rng.choice(own.values).text_in, rng, rules, slot)
            if isinstance(own, RangeSlotList) or reference.is_inline_range:
                return rng.choice(NUMBERS.get(key, range(2, 60)))
            return named.get(key) or rng.choice(WILDCARDS.get(key, ["work"]))

        yield name, " ".join(draw(sentence.expression, rng, rules, slot).split()), area.name


class Trial:
    """Gives one sentence to one agent, in the home as it started, with one timer running."""

    def __init__(self, hass, home, entities, language):
        self.hass, self.home, self.entities, self.language = hass, home, entities, language
        self.not_found = replies(language)["messages"]["not_found"].partition("{")[0]
        self.timers = {}

    def on_timer(self, event, timer):
        self.timers[timer.id] = timer
        if event is intent_component.TimerEventType.CANCELLED:
            del self.timers[timer.id]

    async def clear_timers(self):
        for source in {timer.device_id for timer in self.timers.values()}:
            await intent.async_handle(self.hass, "test", "HassCancelAllTimers", device_id=source)

    async def play(self, agent, name, text, source, number):
        hass = self.hass
        for device in self.home.devices:
            entity = self.entities[device.entity_id]
            entity.reset(device)
        await self.clear_timers()
        slots = {"hours": {"value": 99}, "name": {"value": "pasta"}}
        await intent.async_handle(hass, "test", "HassStartTimer", slots, device_id=source)
        before, satellite = self.observe(), f"assist_satellite.number_{number}"
        result = await conversation.async_converse(
            hass, text, None, Context(), self.language, agent, source, satellite
        )
        await hass.async_block_till_done()
        speech = result.response.speech.get("plain", {}).get("speech", "")
        changed = {key: now for key, now in self.observe().items() if now != before[key]}
        response, kinds = result.response, intent.IntentResponseType
        # The built-in agent says "no" of a device that is not there. That is no answer.
        is_vacuous = name == "HassGetState" and not (
            response.matched_states or response.unmatched_states
        )
        is_lost = response.response_type is kinds.QUERY_ANSWER and (
            is_vacuous if agent == BUILT_IN else self.not_found in speech
        )
        return not (is_lost or response.response_type is kinds.ERROR), speech, changed, before

    def observe(self):
        states = map(self.hass.states.get, self.entities)
        found = {
            s.entity_id: (
                s.state[:0] if s.domain == "scene" else s.state,
                *(s.attributes.get(key) for key in (*LEVELS, *OTHERS)),
            )
            for s in states
        }
        lengths = sorted((t.created_seconds, t.is_active) for t in self.timers.values())
        return found | {"timers": lengths}


def is_alike(name, ours, theirs, before):
    """Return whether two agents changed the same things, to levels that round alike."""
    if ours.keys() != theirs.keys():
        return False

    def same(key, mine, other, was):
        if not (isinstance(mine, int | float) and isinstance(other, int | float)):
            return mine == other
        if name == "HassSetVolumeRelative":  # each has its own step
            return (mine > was) == (other > was)
        return abs(mine - other) <= max(0.01, 0.02 * other)

    return all(
        ours[key] == theirs[key]
        or (key != "timers" and all(map(same, ours[key], ours[key], theirs[key], before[key])))
        for key in ours
    )


def is_deliberate(name, text, speech, ours, theirs):
    """Return whether Tacit departs from the built-in agent on purpose."""
    said = set(text.split())
    if name == "HassStartTimer":  # a delayed command is scheduled, and survives a restart
        return "I'll turn off the Kitchen Light" in speech
    if name != "HassGetState" and not theirs:  # nothing is lost where the other did nothing
        return True
    if name == "HassPauseTimer":  # the other pauses the only timer, whichever was named
        is_another = "laundry" in said or any(map(str.isdigit, text))
        return is_another and "can't find that timer" in speech
    if name == "HassMediaUnpause":  # the other resumes what it last paused, though that is now off
        return "already playing" in speech
    if name == "HassLightSet" and ("black" in said or ("increase" in said and "to" not in said)):
        return True  # black is off, and to increase it 20 percent is not to set it to that
    if name == "HassFanSetSpeed" and text.split()[-1] in ("2", "3", "4", "5"):
        return ours.keys() == theirs.keys()  # a small number is one of the fan's own speeds
    if "our room" in text:
        return True  # that is the bedroom
    if name == "HassListAddItem":
        return "already have" in speech
    if name == "HassTurnOn" and said.isdisjoint(
        {"on", "activate", "up", "open", "lock", "start", "run"}
    ):
        return not ours  # a bare name is no order
    if name == "HassVacuumStart":  # one that knows no rooms would clean the whole home
        return "Shall I start" in speech
    # A lamp is no ceiling light, and "the lamp" is one, so Tacit asks which.
    if "lamp" in said and not ours and name != "HassGetState":
        return "already" in speech or (speech.endswith("?") and " or " in speech)
    is_for_all = not said.isdisjoint({"all", "every", "each"})
    if is_for_all and (
        ours.keys() > theirs.keys() or (ours and not said.isdisjoint({"lamp", "lamps"}))
    ):
        return True  # "all the fans on" is an order, and is for all of them
    # "The lamps" are lamps, and "the light" is a room's main one.
    is_fewer = not said.isdisjoint({"lamp", "lamps", "light", "fan"})
    return is_fewer and ours.keys() < theirs.keys() and bool(ours or "already" in speech)


def is_deliberate_in(language, name, text, speech, ours, theirs):
    """Return whether one of the departures above, or the like, is made in another language."""

    def says(message):
        wording = replies(language)["messages"][message]
        parts = re.split(r"\{.*?\}", wording["one"] if isinstance(wording, Mapping) else wording)
        return not ours and all(part in speech for part in parts)

    if name != "HassGetState" and not theirs:
        return True
    if name == "HassMediaUnpause" or "black" in gloss(text, language, VALUE):
        return says("is_already")
    if name == "HassListAddItem":
        return says("list_has_already")
    return name == "HassVacuumStart" and not ours and speech.endswith("?")


async def compare(hass, satellite, language, drawn):
    """Return how many sentences the built-in agent served, and how Tacit differed on them."""
    home = read_home(EXAMPLE)
    able = (replace(d, can=frozenset(Ability)) if d.domain == "light" else d for d in home.devices)
    home = replace(home, devices=(*able, *EXTRA))
    trial = Trial(hass, home, await furnish(hass, home), language)
    sources = {area.name: satellite(area.name) for area in home.areas}
    for source in sources.values():
        intent_component.async_register_timer_handler(hass, source, trial.on_timer)
    compared, gaps = 0, []
    for number, (name, text, room) in enumerate(drawn(home)):
        is_served, _, theirs, before = await trial.play(BUILT_IN, name, text, sources[room], number)
        if not is_served:
            continue
        is_served, speech, ours, _ = await trial.play(TACIT, name, text, sources[room], number)
        compared += 1
        if not (is_served and is_alike(name, ours, theirs, before)):
            gaps.append((name, text, speech, ours, theirs))
    await trial.clear_timers()
    return compared, gaps


def report(gaps):
    if gaps:
        lines = (f"{name}: {text!r} -> {said!r}, not {own}" for name, text, said, _, own in gaps)
        pytest.fail("\n".join(lines), pytrace=False)


@pytest.mark.parametrize("expected_lingering_timers", [True])  # the scheduled commands'
async def test_what_the_built_in_agent_does_tacit_does(hass, entry, satellite, seeded):
    compared, gaps = await compare(hass, satellite, "en", lambda home: sentences(seeded, home))
    report([gap for gap in gaps if not is_deliberate(*gap)])
    assert compared >= FEWEST_COMPARED


@pytest.mark.parametrize("expected_lingering_timers", [True])
@pytest.mark.parametrize("language", [own for own in LANGUAGES if own != "en"])
async def test_and_does_in_the_other_languages(hass, entry, satellite, seeded, language):
    def some(home):
        every = list(sentences(seeded, home, language))
        return seeded.sample(every, min(len(every), DRAWN))

    compared, gaps = await compare(hass, satellite, language, some)
    report([gap for gap in gaps if not is_deliberate_in(language, *gap)])
    assert compared >= DRAWN / 3
