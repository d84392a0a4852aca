from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import Moment
from tacit_core.frames import Clock
from tacit_core.understand.exact import read_frame
from tacit_harness.homefile import EXAMPLE, read_home

HOME = read_home(EXAMPLE)
MOMENT = Moment(Clock(datetime(2027, 3, 3, 19, 0, tzinfo=UTC)), "Kitchen")
FORMS = {
    "light": ["Turn on the {}", "switch {} off.", "set the {} to 35%", "set {} brightness to 70"],
    "switch": ["turn the {} on", "switch off {}"],
    "fan": ["turn on {}", "set the {} speed to 50 percent"],
    "cover": ["open the {}", "close {}"],
}


def outcome(turn):
    offered = [step.action for step in turn.question.steps] if turn.question else []
    return [[(a.device.entity_id, a.calls) for a in some] for some in (turn.actions, offered)]


def test_a_frame_plans_what_the_encoder_would(agent):
    survey = agent.context_of(HOME, MOMENT).survey
    texts = [form.format(d.name) for d in survey.room_of for form in FORMS.get(d.domain, ())]
    texts += [f"turn on the {area.name} lights" for area in HOME.areas]
    texts += [f"turn off the lights in the {area.name}" for area in HOME.areas]
    for text in texts:
        assert read_frame(text, survey), text
        read = agent.hear(text, HOME, MOMENT, clauses=agent.read(text))
        assert outcome(agent.hear(text, HOME, MOMENT)) == outcome(read), text


IN_EACH_LANGUAGE = {
    "en": "is the Floor Lamp on | are any lights off in the kitchen | is the Garage Door open"
    " | which lights are on in the kitchen | what's the temperature in the living room",
    "de": "Schalte die Floor Lamp ein | mach die Lichter in der Kitchen aus | ist Floor Lamp an?"
    " | stelle die Helligkeit von Floor Lamp auf 35 Prozent | öffne das Garage Door"
    " | schließe Garage Door | welche Lichter sind im Kitchen aus | ist Garage Door offen",
    "es": "enciende la Floor Lamp | apaga las luces de la Kitchen | ¿está apagada la Floor Lamp?"
    " | pon el brillo de Floor Lamp al 35 por ciento | abre la Garage Door | cierra Garage Door"
    " | qué luces están apagadas en la Kitchen | está abierta la Garage Door",
    "fr": "allume la Floor Lamp | éteins les lumières de la Kitchen | Floor Lamp est-elle éteinte ?"
    " | règle la luminosité de Floor Lamp à 35 pour cent | ouvre la Garage Door"
    " | ferme Garage Door | quelles lumières sont éteintes dans la Kitchen"
    " | est-ce que la Garage Door est ouverte",
    "it": "accendi la Floor Lamp | spegni le luci in Kitchen | la Floor Lamp è accesa?"
    " | imposta la luminosità di Floor Lamp al 35 percento | apri la Garage Door"
    " | chiudi Garage Door | quali luci sono spente in Kitchen | è aperta la Garage Door?",
    "nl": "zet de Floor Lamp aan | doe de lichten in de Kitchen uit | staat de Floor Lamp uit?"
    " | zet de helderheid van Floor Lamp op 35 procent | open de Garage Door | sluit Garage Door"
    " | welke lampen zijn uit in de Kitchen | is de Garage Door open",
}


@pytest.mark.parametrize("language", IN_EACH_LANGUAGE)
def test_and_in_each_language_says_the_same(agent, language):
    moment = replace(MOMENT, language=language)
    survey = agent.context_of(HOME, moment).survey
    for text in IN_EACH_LANGUAGE[language].split(" | "):
        assert read_frame(text, survey, language), text
        read = agent.hear(text, HOME, moment, clauses=agent.read(text, language=language))
        turn = agent.hear(text, HOME, moment)
        assert (turn.reply(), turn.is_shaky) == (read.reply(), False), text


@pytest.mark.parametrize(
    "text",
    [
        "turn on the kettle in ten minutes",
        "turn on the kettle and the towel rail",
        "don't turn on the kettle",
        "did you turn on the kettle",
        "turn on the gramophone",
        "turn off the cellar lights",
        "open the kettle",
        "is the kettle still on",
        "which lights are on in the cellar",
        "turn off the lights in the kitchen except the lamp",
    ],
)
def test_anything_more_is_left_to_the_encoder(agent, text):
    assert read_frame(text, agent.context_of(HOME, MOMENT).survey) is None
