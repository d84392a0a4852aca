"""The other languages' words, checked with no model by what the core makes of their glosses."""

import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import Moment
from tacit_core.entities import Ability, Area, Choice, Device, Home
from tacit_core.frames import Act, Clock, Mark
from tacit_core.locale import LANGUAGES, READ
from tacit_core.text import phrase
from tacit_core.understand.codes import split_code
from tacit_core.understand.glossary import ANSWER, TARGET, TIME, VALUE, glossary_of
from tacit_core.understand.glossing import gloss, glossed
from tacit_core.understand.home_glosses import HomeGlosser
from tacit_core.understand.plainness import is_plain
from tacit_core.understand.times import read_recurrence, read_timing
from tacit_core.understand.values import read_value
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_training.corpus.blanks import Blanks, spelled
from tacit_training.corpus.languages import load_language, written_languages
from tacit_training.corpus.marked import parse, plain
from tacit_training.corpus.stage import open_wordings, wordings
from tacit_training.corpus.texts import Split, load_corpus

OTHERS = [language for language in LANGUAGES if language != READ]
DAWN = Clock(datetime(2027, 1, 4, 5, tzinfo=UTC))  # a Monday


@pytest.fixture(scope="module")
def corpora():
    return load_corpus()


@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [
        ("de", "die Wohnzimmerlampe", "the living room lamp"),
        ("de", "Kinderzimmerdeckenleuchte", "kids room ceiling light"),
        ("de", "KUECHENLICHT", "kitchen light"),
        ("nl", "de slaapkamerlamp", "the bedroom lamp"),
        ("fr", "la lampe de chevet", "the bedside lamp"),
        ("fr", "la lumiere de la cuisine", "the kitchen light"),
        ("fr", "le volume du haut parleur", "the speaker volume"),
        ("fr", "la lampe 2 du salon", "the living room lamp 2"),
        ("fr", "la", "it"),
        ("es", "la puerta del garaje", "the garage door"),
        ("it", "la luce dell\u2019ingresso", "the entrance light"),
        *((language, "Hue color lamp 3", "hue color lamp 3") for language in ("de", "fr", "it")),
    ],
)
def test_targets(language, said, meant):
    assert gloss(said, language, TARGET).lower() == meant


@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [
        ("de", "um halb acht", "Mon 07:30"),
        ("de", "um 19 Uhr 15", "Mon 19:15"),
        ("de", "übermorgen um viertel vor neun", "Wed 08:45"),
        ("de", "in hundertzwanzig Minuten", "Mon 07:00"),
        ("de", "in hundertfünf Minuten", "Mon 06:45"),
        ("de", "in anderthalb Stunden", "Mon 06:30"),
        ("nl", "om tien voor half acht", "Mon 07:20"),
        ("fr", "à 20h30", "Mon 20:30"),
        ("fr", "demain à huit heures moins le quart", "Tue 07:45"),
        ("es", "a las ocho y media de la tarde", "Mon 20:30"),
        ("it", "tra un quarto d'ora", "Mon 05:15"),
        ("en", "the day after tomorrow at 7", "Wed 07:00"),
    ],
)
def test_times(language, said, meant):
    assert f"{read_timing([gloss(said, language, TIME)], DAWN).start:%a %H:%M}" == meant


def test_a_stretch_of_every_day_is_no_time_with_minutes():
    timing = read_recurrence(["between 10 and 11 in the morning every day"], DAWN)
    assert (timing.start.hour, timing.start.minute, timing.end.hour) == (10, 0, 11)


@pytest.mark.parametrize("language", OTHERS)
def test_numbers_in_words_and_with_a_decimal_comma(language):
    for number in range(2, 101):
        assert read_value(gloss(spelled(number, language), language, VALUE)).numbers == (number,)
    assert read_value(gloss("21,5", language, VALUE)).numbers == (21.5,)
    assert read_value(gloss("2.700 kelvin", language, VALUE)).kelvin == 2700


def test_an_accent_tells_words_apart():
    assert gloss("schon", "de") != gloss("schön", "de")
    assert [gloss(said, "es") for said in ("sí", "si")] == ["yes", "if"]
    assert gloss("si", "es", ANSWER) == "yes"


def test_a_clause_keeps_the_speakers_own_words():
    [clause] = parse("add: setz mal [#die Milch] auf [die Einkaufsliste]")
    own = glossed(clause, "de")
    assert own.texts(Mark.ITEM) == ("die Milch",)
    assert own.texts(Mark.TARGET) == ("the shopping list",)
    assert (own.said, own.quote("shopping list")) == (clause.text, "die Einkaufsliste")


@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [("es", "apágalo", "it"), ("it", "spegnile", "them"), ("fr", "tu peux l'éteindre", "it")],
)
def test_a_pronoun_on_its_verb_is_a_target(language, said, meant):
    assert glossed(parse(f"off: {said}")[0], language).texts(Mark.TARGET) == (meant,)


@pytest.mark.parametrize(
    ("language", "line", "is_order"),
    [
        ("de", "unlock: schließ bitte [die Haustür] auf", True),
        ("de", "open: könntest du [das Tor] öffnen?", True),
        ("de", "open: koenntest du [das Tor] oeffnen?", True),
        ("de", "open: konntest du [das Tor] öffnen?", False),
        ("de", "unlock: schließ [die Haustür] ab", False),
        ("de", "unlock: sperr [die Haustür] zu bitte", False),
        ("de", "lock: schließ [die Haustür] ab", True),
        ("nl", "open: wil je [de poort] open hebben?", False),
        ("de", "open: ich öffne [das Tor]", False),
        ("de", "open: öffne [das Tor] nicht", False),
        ("fr", "open: ouvre [le portail] s'il te plaît", True),
        ("fr", "open: il ouvre [le portail]", False),
        ("fr", "open: « ouvre [le portail] »", False),
        ("es", "open: abre [la puerta]", True),
        ("es", "open: María abre [la puerta]", False),
        ("es", "open: ¿abre [la puerta]?", False),
        ("it", "open: chi apre [il cancello]", False),
        ("nl", "open: doe [de poort] maar open", True),
        ("nl", "open: hij zei doe [de poort] open", False),
    ],
)
def test_what_is_a_plain_command(language, line, is_order):
    clauses = [glossed(clause, language) for clause in parse(line)]
    assert is_plain(plain(line), clauses, language) is is_order


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("de", "Alarmanlage unscharf mit Code 4711"),
        ("de", "Alarmanlage unscharf, der Code ist vier sieben eins eins"),
        ("de", "Alarm deaktivieren 4711"),
        ("de", "Code 4711 Hausalarm aus"),
        ("fr", "désactive l'alarme 4711"),
        ("fr", "désarme l'alarme code quatre mille sept cent onze"),
        ("fr", "désarme l'alarme code quarante sept onze"),
        ("es", "desarma la alarma código cuatro mil setecientos once"),
        ("nl", "zet het alarm uit 4711"),
        ("nl", "alarm uit code vier zeven één één"),
        ("fr", "désarme l'alarme avec le code 4711"),
        ("es", "desactiva la alarma con el código 4711"),
        ("it", "disinserisci l'allarme col codice quattro sette uno uno"),
        ("nl", "zet het alarm uit met code 4711"),
    ],
)
def test_a_code_is_taken_out(language, said):
    rest, code = split_code(said, language=language)
    assert code == "4711"
    assert not re.search(r"4711|\bvier|quat|cuatro|onze|zeven|c[oó]d", rest.lower())


@pytest.mark.parametrize("said", ["Alarmanlage scharf 22.30", "scharfen Senf 1000 Gramm"])
def test_a_time_or_a_quantity_is_no_code(said):
    assert split_code(said, language="de") == (said, None)


def heard(agent, language, line, *devices):
    sure = (replace(c, chances=dict.fromkeys(Act, 0.0) | c.chances) for c in parse(line))
    clauses = [glossed(clause, language) for clause in sure]
    return agent.hear(plain(line), Home(devices), Moment(DAWN, language=language), clauses=clauses)


@pytest.mark.parametrize(
    ("language", "answer", "unlocks"),
    [
        ("de", "ja gerne", True),
        ("de", "okay", True),
        ("de", "gut so", False),
        ("de", "prima danke", False),
        ("nl", "is goed zo", False),
        ("fr", "ça va merci", False),
        ("fr", "oui vas-y", True),
    ],
)
def test_only_a_clear_yes_unlocks(agent, language, answer, unlocks):
    asked = heard(agent, language, "unlock: xyz [Portal]", Device("lock.a", "Portal", "locked"))
    assert asked.question.is_sensitive
    assert bool(asked.answer(answer).actions) is unlocks


@pytest.mark.parametrize(
    ("language", "line", "name"),
    [
        ("es", "off: apaga [todas las luces] menos [!la de Mia]", "Mia Lamp"),
        ("fr", "off: éteins [toutes les lumières] sauf [!Ben]", "Ben Light"),
        ("fr", "off: éteins [toutes les lumières] sauf [!la lampe de Ben]", "Lampe de Ben"),
    ],
)
def test_a_name_that_is_a_word_too_is_spared(agent, language, line, name):
    lights = Device("light.own", name, "on"), Device("light.other", "Lampe de Léa", "on")
    assert [a.device.entity_id for a in heard(agent, language, line, *lights).actions] == [
        "light.other"
    ]


@pytest.mark.parametrize(
    ("language", "line", "switched"),
    [
        ("es", "off: apaga [las luces] menos [!la de Marisa]", ["light.other"]),
        ("nl", "off: [alle lampen] uit op [!die van Marisa] na", ["light.other"]),
        ("en", "off: turn off [the lights] except [!Marisa's]", ["light.other"]),
        ("fr", "off: éteins [les lumières] à part [!celle de Hugo]", []),
    ],
)
def test_to_except_a_person_spares_what_is_theirs(agent, language, line, switched):
    lights = Device("light.own", "Mesita Marisa", "on"), Device("light.other", "Plafón", "on")
    people = Device("person.marisa", "Marisa", "home"), Device("person.hugo", "Hugo", "home")
    turn = heard(agent, language, line, *lights, *people)
    assert [action.device.entity_id for action in turn.actions] == switched


def test_a_mower_that_is_named_is_no_vacuum(agent):
    named = {"lawn_mower.a": "Mowbot", "vacuum.a": "Robot"}
    robots = (Device(*own, "docked", can=frozenset(Ability)) for own in named.items())
    turn = heard(agent, "nl", "clean: start [de Mowbot]", *robots)
    [action] = turn.actions
    assert action.device.domain == "lawn_mower"


@pytest.mark.parametrize("language", OTHERS)
def test_no_words_are_lost_in_a_gloss(corpora, language, seeded):
    corpus = load_language(language, corpora[Split.CALIBRATION])
    blanks = Blanks(corpus, seeded)
    for clause in (own for line in corpus.turns for own in parse(blanks.fill(line))):
        if not clause.spans(Mark.ITEM) and not clause.spans(Mark.TOPIC):  # less an elided "d'"
            assert phrase(glossed(clause, language).said) == phrase(clause.text)


def test_each_language_has_its_sentences(corpora):
    assert written_languages() == OTHERS
    for language in OTHERS:
        own = load_language(language, corpora[Split.TRAIN])
        goals = (text for _, text in (*wordings(own), *open_wordings(own)))
        assert len({*own.turns, *goals}) > 5000


def test_an_english_home_needs_no_glossary():
    glossary_of.cache_clear()
    home = read_home(EXAMPLE)
    assert HomeGlosser().glossed(home) is home
    assert glossary_of.cache_info().currsize == 0


@pytest.mark.parametrize("language", OTHERS)
def test_english_names_stay_as_they_are_when_another_language_is_spoken(language):
    home = HomeGlosser().glossed(read_home(EXAMPLE), language)
    assert [(d.name, d.glosses) for d in home.devices if d.glosses] == []
    assert [area.glosses[0] for area in home.areas] == [area.name for area in home.areas]


def test_a_ventilator_is_a_fan_only_where_the_names_are_german():
    def gloss_among(*names):
        every = enumerate(("Ventilator", *names))
        devices = (Device(f"switch.n{n}", name, "on") for n, name in every)
        home = Home(tuple(devices), (Area(names[0]),))
        return HomeGlosser().glossed(home, "de").devices[0].gloss

    assert gloss_among("Küche", "Stehlampe", "Wasserkocher") == "fan"
    assert gloss_among("Kitchen", "Floor Lamp", "Kettle", "Stehlampe") == "Ventilator"


def test_an_option_is_found_in_its_own_words(agent):
    programs = {"option": Choice(("Sparsam", "Komfort"), "Sparsam")}
    home = Home((Device("select.ofen", "Pelletofen", "Sparsam", choices=programs),))
    [clause] = parse("set: stell [den Pelletofen] auf [=Komfort]")
    assert glossed(clause, "de").texts(Mark.VALUE) == ("comfort",)
    moment = Moment(DAWN, language="de")
    [action] = agent.hear(clause.text, home, moment, clauses=[glossed(clause, "de")]).actions
    assert action.calls[0].data == {"option": "Komfort"}


def test_a_change_of_state_glosses_nothing_again():
    lamp, plug = Device("light.a", "Stehlampe", "off"), Device("switch.b", "Steckdose", "off")
    glosser = HomeGlosser()
    first = glosser.glossed(Home((lamp, plug)))
    second = glosser.glossed(Home((lamp, Device("switch.b", "Steckdose", "on"))))
    assert second.devices[0] is first.devices[0]
    assert (second.devices[1].gloss, second.devices[1].state) == ("socket", "on")
    assert glosser.glossed(second) is second
