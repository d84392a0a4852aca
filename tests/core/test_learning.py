"""Feedback, from marked sentences so that what follows the reader is tested on its own."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tacit_core.capabilities.actions import Action, Call, Setting
from tacit_core.learning import similarity
from tacit_core.learning.lessons import Kind, Scope
from tacit_core.plan.goals import goal_of

BATH, BATH_AGAIN = "goal: I'm going to take a bath", "goal: time for a bath"
READ, COLD = "goal: I'm going to read my book", "goal: I'm cold"
KETTLE, TOO_BRIGHT = "include: you forgot [the kettle]", "dimmer: that's too bright"


def ids(turn):
    return {action.device.entity_id for action in turn.actions}


def offered(turn):
    return {step.action.device.entity_id for step in turn.question.steps}


@pytest.mark.parametrize(
    "complaint", [TOO_BRIGHT, "goal: that's too bright", "down: turn [it] down"]
)
def test_a_level_is_mended_now_and_kept_for_other_wordings(talk, complaint):
    talk(BATH, "avoid: not [the towel rail]")
    first = talk.devices["light.bathroom"].brightness
    talk.tomorrow(BATH)
    assert talk(complaint).reply().endswith("I'll remember that.")
    mended = talk.devices["light.bathroom"].brightness
    talk.tomorrow(BATH_AGAIN)
    assert talk.devices["light.bathroom"].brightness == mended < first


def test_an_unrelated_goal_is_untouched(talk):
    shower = "goal: I'm going to have a shower"
    before = talk(shower).reply()
    talk.tomorrow(BATH, TOO_BRIGHT, KETTLE)
    assert talk.tomorrow(shower).reply() == before


def test_opposite_complaints_meet_in_the_middle(lounge):
    thermostat = lambda: lounge.devices["climate.thermostat"].temperature  # noqa: E731
    lounge(COLD)
    low = thermostat()
    lounge("warmer: warmer [^next time]")
    high = thermostat()
    lounge("cooler: too warm")
    middle = thermostat()
    lounge.tomorrow("goal: I'm freezing")
    assert low < thermostat() == middle < high


def test_a_learned_level_never_turns_a_nudge_round(lounge):
    lounge(COLD, "set: no, [=23 degrees]")
    lounge.alter("climate.thermostat", temperature=25)
    lounge(COLD)
    assert lounge.devices["climate.thermostat"].temperature > 25


@pytest.mark.parametrize("line", ["cooler: that's too warm", "cooler: cooler [^next time]"])
def test_too_much_of_a_nudge_takes_back_half(lounge, line):
    lounge(COLD, line)
    lounge.tomorrow(COLD)
    assert lounge.devices["climate.thermostat"].temperature == 21


def test_a_level_in_place_of_an_answer_is_learned(lounge):
    lounge(READ, "set: [the table lamp] at [=35%]")
    turn = lounge.tomorrow(READ)
    assert (ids(turn), turn.question) == ({"light.table_lamp"}, None)
    assert lounge.devices["light.table_lamp"].brightness == 35


def test_turning_a_nudge_round_is_obeyed_and_makes_it_an_offer(lounge):
    turn = lounge(COLD, "set: no, [=17 degrees]")
    assert lounge.devices["climate.thermostat"].temperature == 17
    assert "remember" not in turn.reply()
    turn = lounge.tomorrow(COLD)
    assert (turn.steps, len(turn.question.steps)) == ((), 1)


def test_a_temperature_outlives_a_change_of_units(lounge):
    lounge(COLD, "set: no, [=25 degrees]")
    lounge.morning = replace(lounge.morning, fahrenheit=True)
    fields = {"temperature": 66, "current_temperature": 66, "min_temp": 45, "max_temp": 95}
    lounge.alter("climate.thermostat", **fields)
    lounge(COLD)
    assert lounge.devices["climate.thermostat"].temperature == 77


@pytest.mark.parametrize(
    ("line", "entity_id", "field", "level"),
    [
        ("set: [^I like] [the tv] at [=12%] for [~films]", "media_player.tv", "volume", 12),
        (
            "close: [^always] close [the curtains] [=halfway] for [~films]",
            "cover.living_room",
            "position",
            50,
        ),
        (
            "set: [^I like] [the table lamp] at [=30%] for [~films]",
            "light.table_lamp",
            "brightness",
            30,
        ),
        (
            "set: [^I prefer] [the thermostat] at [=22] for [~films]",
            "climate.thermostat",
            "temperature",
            22,
        ),
    ],
)
def test_a_stated_taste_waits_for_its_goal(lounge, line, entity_id, field, level):
    assert not lounge(line).steps
    lounge.tomorrow("goal: let's watch a movie")
    assert getattr(lounge.devices[entity_id], field) == level


def test_a_volume_does_not_stop_the_player_being_started(lounge):
    lounge("set: [^I like] [the tv] at [=12%] for [~films]", "goal: let's watch a movie")
    assert lounge.devices["media_player.tv"].active


def test_a_stated_comparative_starts_from_what_the_goal_would_do(talk):
    talk(BATH)
    usual = talk.devices["light.bathroom"].brightness
    assert not talk.tomorrow("dimmer: [^I prefer] it dimmer for [~a bath]").steps
    talk(BATH)
    assert talk.devices["light.bathroom"].brightness < usual


def test_a_taste_with_no_goal_holds_for_any(talk):
    talk("set: [^I prefer] [the bathroom light] at [=55%]", "avoid: [^never] use [the towel rail]")
    assert "switch.towel_rail" not in ids(talk.tomorrow(BATH))
    assert talk.devices["light.bathroom"].brightness == 55


def test_a_taste_for_another_room_is_not_tied_to_the_last_goal(talk):
    talk(BATH, "avoid: [^never] use [the cooker hood]", "set: [^I like] [the desk lamp] at [=45%]")
    assert [lesson.aim.scope for lesson in talk.notebook.lessons] == [Scope.ANY_GOAL] * 2


def test_a_light_that_a_scene_set_can_be_corrected(lounge):
    party = "goal: let's have a dance party"
    assert "scene.party" in ids(lounge(party))
    lamp = lounge.devices["light.table_lamp"]
    lounge.devices["light.table_lamp"] = replace(lamp, state="on", brightness=90)
    lounge("dimmer: [the table lamp] is too bright")
    turn = lounge.tomorrow(party)
    assert [action.device.name for action in turn.actions] == ["Dance Party", "Table Lamp"]
    assert lounge.devices["light.table_lamp"].brightness == 70


def test_what_is_wanted_for_bedtime_is_not_switched_off(talk):
    reply = talk("include: I [^always] want [the speaker] for [~bedtime]").reply()
    assert reply.endswith("I'll turn on the Bookshelf Speaker.")


def test_a_pronoun_means_the_device_of_its_own_sentence(talk):
    talk("on: turn on [the hall light]")
    turn = talk("on: put [the kettle] on | include: I [^always] want [it] for [~a bath]")
    assert ids(turn) == {lesson.entity_id for lesson in turn.change.added} == {"switch.kettle"}


def test_a_complaint_about_a_light_that_was_switched_off_tells_tomorrow(lounge):
    lounge("goal: I'm off to bed", "brighter: [the living room light] is too dark")
    level = lounge.devices["light.living_room"].brightness
    lounge.tomorrow("goal: bedtime")
    assert lounge.devices["light.living_room"].active
    assert lounge.devices["light.living_room"].brightness == level < 100


def test_a_lasting_command_with_no_goal_is_neither_done_nor_kept(talk):
    turn = talk("on: [^always] turn on [the kettle]")
    assert "Say what it is for" in turn.reply()
    assert not turn.steps
    assert not talk.kinds


def test_the_latest_correction_wins(talk):
    assert ids(talk(BATH, KETTLE)) == {"switch.kettle"}
    assert "switch.kettle" in ids(talk.tomorrow(BATH))
    talk("avoid: not [the kettle]")
    assert not talk.devices["switch.kettle"].active
    assert "switch.kettle" not in ids(talk.tomorrow(BATH))
    talk(KETTLE)
    assert "switch.kettle" in ids(talk.tomorrow(BATH_AGAIN))


def test_a_lesson_for_what_may_be_another_goal_is_offered_once(talk, monkeypatch):
    talk(BATH, KETTLE)
    monkeypatch.setattr(similarity, "_SURE", 0.9999)  # so that only the same words are sure
    turn = talk.tomorrow("goal: I could do with a soak")
    assert "switch.kettle" in offered(turn) - ids(turn)
    talk("yes: yes")
    assert "switch.kettle" in ids(talk.tomorrow("goal: I could do with a soak"))


def test_and_that_too_adds_a_device_to_the_goal(talk):
    assert ids(talk(BATH, "same: and [the kettle] too")) == {"switch.kettle"}
    assert "switch.kettle" in ids(talk.tomorrow(BATH))


def test_a_sentence_that_meant_nothing_can_be_given_a_step(talk):
    strange = "chat: the eagle has landed"
    assert not talk(strange).steps
    talk(KETTLE)
    assert "switch.kettle" in ids(talk.tomorrow(strange))
    assert not talk.tomorrow("chat: who won the cup").steps


@pytest.mark.parametrize(
    "line",
    [
        "idle: no turning on the kettle",
        "idle: no, don't turn on the kettle",
        "idle: no need to turn on the kettle",
    ],
)
def test_a_no_that_negates_is_no_objection(talk, line):
    assert not talk(BATH, line).steps


@pytest.mark.parametrize("words", ["on: start [the workday]", "warmer: I'd like it warmer"])
def test_words_that_read_as_a_command_can_be_given_a_step(talk, words):
    talk(words, KETTLE)
    assert "switch.kettle" in ids(talk.tomorrow(words))
    assert ids(talk.tomorrow("warmer: warm [the hall] up")) == {"climate.thermostat"}


def test_what_a_goal_forgot_to_switch_off_is_switched_off(talk):
    talk.room = "Hall"
    talk.alter("switch.towel_rail", state="on")
    talk("goal: we're off out", "include: you missed [the towel rail]")
    talk.tomorrow("goal: I'm leaving the house")
    assert not talk.devices["switch.towel_rail"].active


@pytest.mark.parametrize(
    "lines",
    [
        ["dimmer: dim [the living room light]"],
        ["on: turn on [the kettle]"],
        ["off: turn off [the bathroom light]"],
        ["on: turn on [the hall light]", TOO_BRIGHT],
        ["on: turn on [the hall light]", KETTLE],
        ["set: set [the bathroom light] to [=90%] for a moment"],
        ["goal: it's too cold"],
        ["dimmer: [the living room light] is too bright"],
    ],
)
def test_a_later_request_is_no_correction(talk, lines):
    assert talk(BATH, *lines).steps
    assert not talk.kinds


def test_a_command_that_objects_overrules_the_plan(talk):
    line = "off: no, turn [the towel rail] off"
    assert ids(talk(BATH, line)) == {"switch.towel_rail"}
    assert "switch.towel_rail" not in ids(talk.tomorrow(BATH))


def test_a_complaint_is_about_what_it_names(lounge):
    lounge("goal: let's watch a movie")
    assert ids(lounge("goal: [the tv] is too loud")) == {"media_player.tv"}
    assert ids(lounge("cooler: too warm")) == {"climate.thermostat"}


def test_a_plain_command_is_a_correction_only_at_once(talk):
    talk(BATH)
    talk.now += timedelta(minutes=4)
    assert talk("set: set [the bathroom light] to [=90%]").steps
    assert not talk.kinds


def test_too_bright_with_no_history_dims_and_teaches_nothing(lounge):
    assert ids(lounge(TOO_BRIGHT)) == {"light.living_room"}
    assert not lounge.kinds


def test_the_other_lamp_is_kept_for_that_room(lounge):
    turn = lounge(READ, "the floor lamp", "instead: no, [the other lamp]")
    assert ids(turn) == {"light.floor_lamp", "light.table_lamp"}
    assert not lounge.devices["light.floor_lamp"].active
    turn = lounge.tomorrow("goal: I want to read")
    assert (ids(turn), turn.question) == ({"light.table_lamp"}, None)
    lounge.room = "Bedroom"
    assert "light.table_lamp" not in ids(lounge.tomorrow(READ))


def test_a_bath_is_the_same_goal_from_any_room(talk):
    talk(BATH, KETTLE)
    talk.room = "Office"
    assert "switch.kettle" in ids(talk.tomorrow(BATH))


@pytest.mark.parametrize("request_", [READ, "on: turn on [the lamp]"])
def test_two_like_answers_end_a_question_and_unlike_ones_do_not(lounge, request_):
    for answer in ("the floor lamp", "the table lamp", "the floor lamp", "the table lamp"):
        assert lounge.tomorrow(request_).question
        lounge(answer)
    lounge.notebook = type(lounge.notebook)()
    for _ in range(2):
        lounge.tomorrow(request_, "the table lamp")
    turn = lounge.tomorrow(request_)
    assert (ids(turn), turn.question) == ({"light.table_lamp"}, None)
    lounge("instead: no, [the other lamp]")
    assert ids(lounge.tomorrow(request_)) == {"light.floor_lamp"}


@pytest.mark.parametrize("objection", ["undo: undo", "no: no"])
def test_an_undo_or_a_no_counts_against_and_fades(lounge, objection):
    lounge(COLD, objection)
    turn = lounge.tomorrow(COLD)
    assert (ids(turn), offered(turn)) == (set(), {"climate.thermostat"})
    turn = lounge("no: no") and lounge.tomorrow(COLD)
    assert "climate.thermostat" not in ids(turn)
    assert not turn.question or "climate.thermostat" not in offered(turn)
    assert offered(lounge.tomorrow(COLD, days=90)) == {"climate.thermostat"}
    lounge("yes: yes")
    assert ids(lounge.tomorrow(COLD)) == {"climate.thermostat"}


def test_undoing_a_correction_unlearns_it(talk):
    assert ids(talk(BATH, KETTLE, "undo: undo")) == {"switch.kettle"}
    assert not talk.kinds


@pytest.mark.parametrize(
    "line", ["goal: [@twenty] minutes in the bath now", "goal: a bath for [@the next hour]"]
)
def test_a_length_does_not_put_a_goal_off(talk, line):
    turn = talk(line)
    assert "Bathroom Light" in turn.reply()
    assert "schedule" not in turn.reply()


def test_a_goal_for_soon_is_offered_and_teaches_nothing(talk):
    talk(BATH, KETTLE)
    turn = talk.tomorrow("goal: I'm having a bath in about [@an hour]")
    assert not turn.steps
    assert {"light.bathroom", "switch.kettle"} <= offered(turn) == ids(talk("yes: yes"))
    assert talk.kinds == [Kind.WANT]
    turn = talk.tomorrow("goal: I'm having a bath [@in three hours]")
    assert (turn.steps, turn.question) == ((), None)


def test_praise_counts_for_the_steps(talk):
    steps = talk(BATH).steps
    assert not talk("praise: perfect").steps
    assert talk.kinds == [Kind.AGREED] * len(steps)


def test_a_learned_step_counts_for_the_estimator_as_its_own_would(lounge):
    goal = goal_of("I'm going to read", lounge("chat: hello").context)
    survey, score = goal.context.survey, goal.estimator.score
    learned = Action(survey.devices["light.hall"], Setting.ON, (Call("turn_on"),))
    own = survey.proposed(learned)
    assert score([learned], survey.actions) == score([own], survey.actions)
    assert score([learned], survey.actions) != score([], survey.actions)
