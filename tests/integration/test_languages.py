"""German, French, Spanish, Italian and Dutch, with the shipped model in a real core."""

import re

import pytest
from homeassistant.exceptions import ServiceValidationError

from custom_components.tacit.bundled.tacit_core.model import readers
from demo.furnish import furnish
from tacit_core.entities import Ability, Area, Device, Home

DIMS = frozenset({Ability.BRIGHTNESS})
ENGLISH = re.compile(r"\b(the|and|is|can't|shall|turn\w*|light|lamp)\b", re.IGNORECASE)
GERMAN_HOME = Home(
    (
        Device("light.decke", "Deckenleuchte", "off", "Wohnzimmer", can=DIMS),
        Device("light.steh", "Stehlampe", "off", "Wohnzimmer", can=DIMS),
        Device("light.hue", "Hue color lamp 3", "off", "Schlafzimmer", can=DIMS),
        Device("light.kueche", "Licht Küche", "off", "Küche", can=DIMS),
        Device("light.bad", "Badlicht", "off", "Bad", can=DIMS),
        Device("switch.kocher", "Wasserkocher", "off", "Küche"),
        Device("switch.ventilator", "Ventilator", "off", "Wohnzimmer"),
        Device("lock.tuer", "Haustür", "locked", "Flur"),
    ),
    tuple(map(Area, ("Wohnzimmer", "Schlafzimmer", "Küche", "Bad", "Flur"))),
)


@pytest.fixture
async def german_home(hass):
    return await furnish(hass, GERMAN_HOME)


@pytest.fixture
def agreed(say):
    """Speak, and agree to any offer. Return what changed."""
    yes = {"de": "ja", "es": "sí", "fr": "oui", "it": "sì", "nl": "ja", "en": "yes"}

    async def agreed(text, room, language):
        reply = await say(text, room, language=language)
        answer = reply.asks and await say(yes[language[:2]], room, reply, language=language)
        return reply.changed | (answer.changed if answer else {})

    return agreed


@pytest.mark.parametrize(
    ("language", "text", "changed"),
    [
        ("en", "turn on the floor lamp", "light.steh"),
        ("en", "turn on the Stehlampe", "light.steh"),
        ("en", "kitchen light on", "light.kueche"),
        ("de", "mach mal die Hue color lamp 3 an", "light.hue"),
        ("de-CH", "Küchenlampe einschalten", "light.kueche"),
        ("fr-CA", "allume la lumière de la cuisine", "light.kueche"),
        ("es", "enciende la lámpara de pie", "light.steh"),
        ("it", "accendi la luce del bagno", "light.bad"),
        ("nl", "doe de waterkoker aan", "switch.kocher"),
    ],
)
async def test_any_language_finds_a_name_in_any_other(german_home, say, language, text, changed):
    reply = await say(text, "Wohnzimmer", language=language)
    assert (reply.changed, reply.asks) == ({changed: "on"}, False)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "hier sieht man ja die Hand vor Augen nicht"),
        ("fr", "on n'y voit rien ici"),
        ("es", "aquí no se ve nada"),
        ("it", "qui è buio pesto"),
        ("nl", "het is hier pikdonker"),
    ],
)
async def test_a_goal(german_home, agreed, language, text):
    assert await agreed(text, "Küche", language) == {"light.kueche": "on"}


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("de", "schalt die Stehlampe ein", "mach sie wieder aus"),
        ("fr", "allume le lampadaire", "éteins-le"),
        ("es", "enciende la lámpara de pie", "apágala"),
        ("it", "accendi la lampada da terra", "spegnila"),
        ("nl", "zet de staande lamp aan", "doe hem maar weer uit"),
    ],
)
async def test_a_pronoun(german_home, say, language, first, second):
    before = await say(first, "Küche", language=language)
    reply = await say(second, "Küche", before, language=language)
    assert (before.changed, reply.changed) == ({"light.steh": "on"}, {"light.steh": "off"})
    assert not ENGLISH.search(f"{before.speech} {reply.speech}")


@pytest.mark.parametrize(
    ("language", "order", "mention"),
    [
        ("de", "schließ bitte die Haustür auf", "Oma rief vorhin schließ die Haustür auf"),
        ("fr", "déverrouille la porte d'entrée", "qui déverrouille la porte d'entrée"),
        ("es", "desbloquea la puerta principal", "mi madre nunca desbloquea la puerta principal"),
        ("it", "sblocca la porta d'ingresso", "chi sblocca la porta d'ingresso"),
        ("nl", "ontgrendel de voordeur", "hij zei ontgrendel de voordeur"),
    ],
)
async def test_a_sensitive_command_is_obeyed_only_if_given(
    german_home, say, language, order, mention
):
    assert (await say(mention, "Flur", language=language)).changed == {}
    assert (await say(order, "Küche", language=language)).changed == {"lock.tuer": "unlocked"}


async def test_a_refusal_quotes_the_speakers_own_words(german_home, say):
    reply = await say("schalte den Luftbefeuchter im Schlafzimmer ein", language="de")
    assert (reply.changed, "den Luftbefeuchter im Schlafzimmer" in reply.speech) == ({}, True)


async def test_a_ventilator_is_a_fan_among_german_names(german_home, agreed):
    assert await agreed("turn on the fan", "Wohnzimmer", "en") == {"switch.ventilator": "on"}


async def test_and_may_be_life_support_among_english_ones(hass, devices, say):
    await furnish(hass, Home((Device("switch.life", "Ventilator", "on", "Bedroom"),)))
    for language, text in (("de", "mach alles aus"), ("en", "turn off the fan")):
        assert "switch.life" not in (await say(text, "Bedroom", language=language)).changed


async def test_two_languages_share_their_lessons(german_home, say, agreed, act):
    await say("wenn ich lese, will ich immer die Stehlampe auf 35 Prozent", language="de")
    assert {x["language"] for x in (await act("export_lessons"))["lessons"]} == {"de"}
    assert "light.steh" in await agreed("I'm going to read", "Wohnzimmer", "en")
    assert round(german_home["light.steh"].brightness / 2.55) == 35


async def test_and_their_schedule(german_home, say, wait, morning):
    await say("mach das Licht in der Küche um halb zehn an", language="de")
    assert "9:30" in (await say("what's scheduled?")).speech.replace("in 30 minutes", "9:30")
    await wait(31)
    assert german_home["light.kueche"].is_on


async def test_an_english_home_loads_no_other_model(devices, say, entry):
    await say("I'm going to take a bath")
    assert list(entry.runtime_data.agent.readers._readers) == [readers.READ]


async def test_the_plan_action_takes_a_language(german_home, act):
    plan = await act("plan", text="allume le lampadaire", language="fr-CH")
    assert [step["entity_id"] for step in plan["actions"]] == ["light.steh"]
    with pytest.raises(ServiceValidationError, match="tlh"):
        await act("plan", text="nuqneH", language="tlh")


async def test_a_missing_model_is_said_and_english_goes_on(devices, say, monkeypatch, tmp_path):
    monkeypatch.setattr(readers, "SHIPPED_LANGUAGES", tmp_path)
    reply = await say("mach mal Licht", language="de")
    assert (reply.changed, "Modell" in reply.speech) == ({}, True)
    assert (await say("turn on the kettle")).changed == {"switch.kettle": "on"}
