"""Feedback in loose words, through the shipped reader."""

from datetime import UTC, datetime, timedelta

import pytest

from tacit_core.frames import Act
from tacit_core.learning import similarity
from tacit_core.learning.lessons import Kind
from tacit_core.understand.comparatives import way_of
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_harness.household.house import House
from tacit_training.corpus.marked import parse

BATH, READ, COLD = "I'm going to take a bath", "I'm going to read my book", "I'm cold"


class Talk(House):
    room = "Bathroom"

    def __call__(self, *lines):
        for line in lines:
            turn = self.say(line, self.room)
        return turn

    def agreeing(self, *lines):
        turn = self(*lines)
        return self("yes") if turn.question else turn

    def tomorrow(self, *lines):
        self.reset(self.now + timedelta(days=1))
        return self(*lines)

    def is_on(self, entity_id):
        return self.devices[entity_id].active


@pytest.fixture
def talk(agent):
    return Talk(agent, read_home(EXAMPLE), datetime(2027, 3, 3, 19, tzinfo=UTC))


@pytest.fixture
def lounge(talk):
    talk.room = "Living Room"
    return talk


@pytest.mark.parametrize(
    ("words", "way"),
    [
        ("that is nowhere near warm enough", Act.WARMER),
        ("it isn't dark enough", Act.DIMMER),
        ("far too noisy", Act.QUIETER),
        ("it doesn't have to be so fast", Act.SLOWER),
        ("that's warm enough", None),
        ("it isn't too bright", None),
        ("it's not that warm in here", None),
        ("too hot and too bright", None),
    ],
)
def test_a_complaints_grammar_gives_its_way(words, way):
    assert way_of(parse(f"goal: {words}")[0]) is way


@pytest.mark.parametrize(
    ("words", "level"),
    [("that's not warm enough", 24), ("I prefer it a bit cooler", 21), ("hmm, 25 is better", 25)],
)
def test_heat_moves_the_way_that_was_meant(lounge, words, level):
    lounge.agreeing(COLD, words)
    lounge.tomorrow(COLD)
    assert lounge.devices["climate.thermostat"].temperature == level


@pytest.mark.parametrize(
    "words",
    [
        "softer next time",
        "it needn't be so bright",
        "ow, my eyes",
        "blimey it's like an operating theatre in here",
        "twenty percent is fine",
        "bit glaring, dimmer please",
    ],
)
def test_a_loose_comparative_is_for_the_plans_own_dial(talk, words):
    talk(BATH)
    first = talk.devices["light.bathroom"].brightness
    talk.agreeing(words)
    assert {lesson.entity_id for lesson in talk.notebook.lessons} == {"light.bathroom"}
    talk.tomorrow(BATH)
    assert talk.devices["light.bathroom"].brightness < first


@pytest.mark.parametrize(
    "words",
    [
        "I don't need the towel rail",
        "no more towel rail",
        "no, turn the towel rail off",
        "no turn the towel rail off",
        "who asked for the towel rail",
        "all but the towel rail",
        "you can leave the towel rail off",
        "stop using the towel rail",
        "please leave the towel rail alone in future",
    ],
)
def test_a_word_against_a_planned_device_drops_it(talk, words):
    assert not talk(BATH, words).question
    assert not talk.is_on("switch.towel_rail")
    assert not talk.tomorrow(BATH).question
    assert not talk.is_on("switch.towel_rail")


@pytest.mark.parametrize(
    "words",
    [
        "hey, you haven't switched the kettle on",
        "why didn't you turn on the kettle",
        "wait, you left out the kettle",
        "you were supposed to start the kettle",
        "kettle too please",
        "I normally have the kettle on too",
    ],
)
def test_a_word_for_a_missing_device_adds_it(talk, words):
    talk.agreeing(BATH, words)
    assert talk.is_on("switch.kettle")
    talk.tomorrow(BATH)
    assert talk.is_on("switch.kettle")


@pytest.mark.parametrize(
    "words",
    [
        "I'm glad you didn't turn on the kettle",
        "you didn't turn on the kettle, did you",
        "you didn't need to turn on the kettle",
        "I don't want the towel rail off",
        "the kettle was a present from my sister",
        "the towel rail is new",
        "I like the towel rail on",
        "ten percent is not enough for a tip",
    ],
)
def test_a_remark_after_a_plan_is_still_a_remark(talk, words):
    assert not talk(BATH, words).steps
    assert Kind.WANT not in {lesson.kind for lesson in talk.notebook.lessons}
    talk.tomorrow(BATH)
    assert talk.is_on("switch.towel_rail")


def test_a_double_negative_keeps_a_planned_device(talk):
    assert not talk(BATH, "don't leave the towel rail off").steps
    talk.tomorrow(BATH)
    assert talk.is_on("switch.towel_rail")


def test_a_liking_for_how_it_was_overrules_the_plan(lounge):
    lounge("let's watch a film", "I prefer the curtains open really")
    assert lounge.is_on("cover.living_room")
    lounge.tomorrow("let's watch a film")
    assert lounge.is_on("cover.living_room")


def test_what_was_left_running_is_stopped(talk):
    talk("turn on the kettle", BATH, "you left the kettle running")
    assert not talk.is_on("switch.kettle")
    talk.tomorrow("turn on the kettle", BATH)
    assert not talk.is_on("switch.kettle")


@pytest.mark.parametrize("words", ["that's just for tonight", "unlearn the kettle thing"])
def test_a_lesson_is_dropped_and_its_device_left(talk, words):
    talk(BATH, "you forgot the kettle", words)
    assert talk.is_on("switch.kettle")
    assert not talk.notebook.lessons


@pytest.mark.parametrize(
    "words",
    [
        "for films keep the curtains at 50 percent",
        "only close the curtains halfway for films in future",
    ],
)
def test_a_level_to_keep_for_a_goal_waits_for_it(lounge, words):
    assert not lounge(words).steps
    lounge.tomorrow("let's watch a film")
    assert lounge.devices["cover.living_room"].position == 50


def test_a_bare_topic_is_sure_of_a_sentence_that_says_it(talk):
    turn = talk("never use the towel rail for baths") and talk.tomorrow("I'm running myself a bath")
    assert turn.steps
    assert "Towel" not in turn.reply()


def test_a_reproach_needs_a_plan_just_before_it(talk):
    talk(BATH)
    talk.now += timedelta(minutes=5)
    assert not talk("you didn't turn on the kettle").steps


def test_a_reproach_opens_nothing_unasked(talk):
    assert talk(BATH, "you didn't open the garage door").question
    assert not talk.is_on("cover.garage_door")


@pytest.mark.parametrize(
    "words",
    [
        "I'd sooner have the table lamp than the floor lamp",
        "try the other lamp",
        "no that's my dad's, the other lamp",
    ],
)
def test_a_swap_has_both_its_halves(lounge, words):
    lounge.agreeing(READ, "the floor lamp", words)
    assert (lounge.is_on("light.floor_lamp"), lounge.is_on("light.table_lamp")) == (False, True)


def test_a_doubted_correction_outweighs_the_answers_before_it(talk, monkeypatch):
    talk(BATH, "perfect")
    talk.tomorrow(BATH, "not the towel rail")
    monkeypatch.setattr(similarity, "_SURE", 0.9999)  # so that only the same words are sure
    talk.tomorrow("time for a bath")
    assert not talk.is_on("switch.towel_rail")


def test_a_vague_wordings_lessons_stay_out_of_a_neighbouring_goal(lounge):
    guests = "I've got friends coming round"
    before = lounge(guests).reply()
    lounge.tomorrow("cock tail time with the neighbours", "you forgot the kettle")
    assert Kind.WANT in {lesson.kind for lesson in lounge.notebook.lessons}
    assert lounge.tomorrow(guests).reply() == before


def test_words_that_read_as_a_command_keep_their_lessons(talk):
    talk.room = "Office"
    talk("let's get to work", "you forgot the kettle")
    talk.tomorrow("Start of the workday", "you forgot the kettle")
    talk.tomorrow("Start of the workday")
    assert talk.is_on("switch.kettle")


@pytest.mark.parametrize(
    "words",
    [
        "when I say office mode, desk lamp on and turn on the kettle",
        "whenever I tell you office mode I want you to put the desk lamp on and start the kettle",
    ],
)
def test_a_step_that_runs_on_from_a_phrase_is_kept(talk, words):
    assert not talk(words).steps
    turn = talk.tomorrow("office mode")
    assert {action.device.name for action in turn.actions} == {"Desk Lamp", "Kettle"}


def test_a_routine_is_edited_and_removed_by_name(talk):
    talk("when I say office mode, turn on the desk lamp and the kettle")
    talk.tomorrow("remove the kettle from the office mode routine")
    assert not talk("add the towel rail to office mode").steps
    talk("office mode", "can you add the humidifier to that")
    names = {action.device.name for action in talk.tomorrow("office mode").actions}
    assert names == {"Desk Lamp", "Towel Rail", "Humidifier"}
    talk.tomorrow("get rid of my office mode routine")
    assert not talk.notebook.lessons
