"""No gloss reaches a reply. Marked sentences stand in for the reader, in one long conversation."""

import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import DialogueState, Moment, Voice
from tacit_core.entities import Device
from tacit_core.frames import Act, Clock
from tacit_core.learning.lessons import Notebook
from tacit_core.locale import LANGUAGES, READ, replies
from tacit_core.text import words
from tacit_core.understand.glossing import glossed
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_training.corpus.blanks import Blanks
from tacit_training.corpus.languages import load_language
from tacit_training.corpus.marked import parse, plain
from tacit_training.corpus.texts import Split, load_corpus

NOW = datetime(2027, 1, 4, 19, tzinfo=UTC)
VOICE = Voice(Device("conversation.tacit", "Tacit", ""), "satellite", rings=True)
HOME = read_home(EXAMPLE)
BASE = load_corpus()[Split.CALIBRATION]
TURNS = 400


def texts_in(table):
    if isinstance(table, str):
        return [re.sub(r"\{[^}]*\}", " ", table)]
    return [
        t for own in (table.values() if isinstance(table, dict) else table) for t in texts_in(own)
    ]


def parts(*texts):
    return {word for word in words(" ".join(texts).replace("'", " ")) if word.isalpha()}


@pytest.mark.parametrize("language", [own for own in LANGUAGES if own != READ])
def test_a_reply_has_only_the_locales_the_homes_and_the_speakers_words(agent, language, seeded):
    corpus = load_language(language, BASE)
    blanks, state, notebook = Blanks(corpus, seeded), DialogueState(), Notebook()
    names = (own for d in HOME.devices for own in (*d.names, d.area or "", *(d.items or ())))
    known, strange = parts(*texts_in(replies(language)), *names), {}
    for line in map(blanks.fill, seeded.sample([*corpus.turns, *corpus.replies["plan"]], TURNS)):
        sure = (replace(c, chances=dict.fromkeys(Act, 0.0) | c.chances) for c in parse(line))
        clauses = [glossed(clause, language) for clause in sure]
        moment = Moment(
            Clock(NOW), "Living Room", state, (), notebook, language=language, voice=VOICE
        )
        turn = agent.hear(plain(line), HOME, moment, clauses=clauses)
        state, notebook = turn.remembered(state, [], NOW), notebook.after(turn.change)
        known |= parts(plain(line))
        strange |= dict.fromkeys(parts(turn.reply()) - known, turn.reply())
    assert strange == {}
