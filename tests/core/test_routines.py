"""Routines, and the sensitive steps that no lesson frees."""

import pytest

from tacit_core.learning.lessons import Kind

BATH, BATH_AGAIN = "goal: I'm going to take a bath", "goal: time for a bath"
KETTLE, TOO_BRIGHT = "include: you forgot [the kettle]", "dimmer: that's too bright"
BATTLE = "teach: when I say [~battle stations] | on: [desk lamp] on | close: and close [the blind]"
STATIONS = "chat: battle stations"


def ids(turn):
    return {action.device.entity_id for action in turn.actions}


def offered(turn):
    return {step.action.device.entity_id for step in turn.question.steps}


def test_a_routine_does_nothing_until_its_phrase(talk):
    talk.alter("cover.bedroom", state="closed", position=0)
    assert not talk(BATTLE).steps
    talk.alter("cover.bedroom", state="open", position=100)
    assert ids(talk.tomorrow("chat: OK, Battlestations please!")) == {
        "light.desk_lamp",
        "cover.bedroom",
    }
    assert talk(STATIONS).reply() == "Everything for that is already so."
    assert not talk.tomorrow("chat: don't say battle stations").steps


def test_a_routine_can_be_corrected_and_taught_anew(talk):
    talk(BATTLE, STATIONS, KETTLE, "avoid: not [the blind]")
    assert ids(talk.tomorrow(STATIONS)) == {"light.desk_lamp", "switch.kettle"}
    talk(
        "teach: when I say [~Battle Stations] | on: turn on [the tv] | set: and set [it] to [=20%]"
    )
    assert ids(talk.tomorrow(STATIONS)) == {"media_player.tv"}
    assert (talk.devices["media_player.tv"].state, talk.devices["media_player.tv"].volume) == (
        "on",
        20,
    )


def test_teaching_asks_which_device_and_still_does_nothing(lounge):
    assert lounge("teach: when I say [~cosy up] | on: turn on [the lamp]").question
    assert not lounge("the table lamp").steps
    assert ids(lounge("chat: cosy up")) == {"light.table_lamp"}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("teach: when I say [~yes] | on: turn on [the kettle]", "choose another phrase"),
        ("teach: when I say [~brew up] | on: [kettle] on [@for five minutes]", "no time"),
        ("teach: when I say [~brew up] | on: turn on [the kettle] and [the jacuzzi]", "can't find"),
        ("teach: when I say [~brew up]", "together"),
    ],
)
def test_a_routine_is_kept_whole_or_not_at_all(talk, line, reason):
    turn = talk(line)
    assert reason in turn.reply()
    assert not turn.steps
    assert not talk.kinds


@pytest.mark.parametrize(
    ("lesson", "request_"),
    [
        ("teach: when I say [~battle stations] | open: open [the garage door]", STATIONS),
        ("open: [^always] open [the garage door] for [~a bath]", BATH),
    ],
)
def test_a_sensitive_step_is_asked_for_every_time(talk, lesson, request_):
    assert "I'll ask first" in talk(lesson).reply()
    for _ in range(4):
        turn = talk.tomorrow(request_)
        assert "cover.garage_door" in offered(turn) - ids(turn)
        assert "cover.garage_door" in ids(talk("yes: yes"))


def test_a_forgotten_sensitive_device_is_offered_not_opened(talk):
    turn = talk(BATH, "include: you forgot [the garage door]")
    assert (ids(turn), offered(turn)) == (set(), {"cover.garage_door"})
    talk("no: no")
    assert not talk.kinds
    talk("include: you forgot [the garage door]", "yes: yes")
    assert talk.kinds == [Kind.WANT]


@pytest.mark.parametrize(
    ("opening", "phrase"),
    [("[~have quiet hour] mean", "quiet hour"), ("[~make tea] means", "make tea")],
)
def test_the_verb_that_teaches_is_no_part_of_the_phrase(talk, opening, phrase):
    talk(f"teach: {opening} | on: [desk lamp] on")
    assert [lesson.aim.words for lesson in talk.notebook.lessons] == [phrase]


def test_never_mind_unlearns_a_correction_and_offers_its_step_back(talk):
    turn = talk(BATH, "include: you forgot [the desk lamp]", "drop: disregard what I said")
    assert Kind.WANT not in talk.kinds
    assert offered(turn) == {"light.desk_lamp"}
