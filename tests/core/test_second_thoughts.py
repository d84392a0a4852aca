"""Taking back, moving, cancelling and forgetting."""

import pytest

from tacit_core.entities import Device

UNLOCK, OPENS = "unlock: unlock [the front door] [@in 5 minutes]", "unlock the Front Door"
BOIL, BOILS = "on: put [the kettle] on [@in 5 minutes]", "turn on the Kettle"
READ, LEARNED = "scheduled: what's waiting", "learned: what do you know"
YES, NO, WHY, UNDO = "yes: yes", "no: no don't", "why: why?", "undo: undo"
SPELLS = {"pizza night": "kitchen light", "quiet hour": "desk lamp", "lift off": "hall light"}


def steps(talk):
    return [step for step, _ in talk.agenda]


@pytest.fixture
def home(lounge):
    lounge.add(Device("lock.back", "Back Door", "locked", "Kitchen"))
    lounge.alter("lock.front_door", state="locked")
    return lounge


@pytest.mark.parametrize(
    "line",
    [
        NO,
        "drop: scratch that",
        "stop: stop",
        "idle: don't put it on after all",
        "idle: don't put the kettle on, we're out of tea",
        "cancel: cancel [that]",
    ],
)
def test_what_was_just_scheduled_is_taken_back(home, line):
    assert home(BOIL, line).reply() == f"Cancelled. I won't {BOILS} in 5 minutes."
    assert not home.waiting


@pytest.mark.parametrize(
    "line",
    [
        "chat: I do not like Mondays",
        "idle: don't forget",
        "stop: stop [the music]",
        "idle: sorry mum, I'll be there [@in two minutes]",
        "other: make a timer [@for ten minutes]",
        "chat: no way, she is 40",
        "chat: sorry, one second",
    ],
)
def test_other_talk_neither_cancels_nor_moves(home, line):
    home(BOIL, line)
    assert home.agenda == [(BOILS, 5)]


@pytest.mark.parametrize(
    "lines",
    [
        ["time: what's the time", NO],
        ["on: [tv] on", "idle: don't unlock the front door"],
        ["drop: never mind | on: put [the tv] on"],
        ["lock: no, lock [the back door] [@in 5 minutes]"],
    ],
)
@pytest.mark.parametrize("answer", [YES, "cancel: yes, cancel it", "cancel: call [it] off"])
def test_doubt_is_asked_about(home, lines, answer):
    assert home(UNLOCK, *lines).reply().endswith("Shall I call that off?")
    home(answer)
    assert OPENS not in steps(home)


def test_a_no_to_cancelling_says_what_stands(home):
    turn = home(UNLOCK, "time: what's the time", NO, "no: no")
    assert turn.reply() == f"I'll still {OPENS} in 4 minutes."


def test_the_other_door_replaces_the_first(home):
    assert f"I won't {OPENS}" in home(UNLOCK, "instead: no, [the back door]").reply()
    home(YES)
    assert steps(home) == ["unlock the Back Door"]


@pytest.mark.parametrize("line", [NO, "cancel: cancel [that]"])
def test_what_is_done_is_offered_back(home, line):
    turn = home(BOIL, "on: [tv] on", line)
    assert turn.reply() == "I've done that already. Shall I turn off the TV?"
    assert steps(home) == [BOILS]


@pytest.mark.parametrize(
    ("first", "line", "minutes"),
    [  # it is 7 pm on a Wednesday
        ("in 5 minutes", "instead: make it [@25 minutes]", 25),
        ("in 5 minutes", "set: make it [=25 minutes] please", 25),
        ("in 5 minutes", "set: make it [=25]", 25),
        ("in 5 minutes", "set: make it [=an hour and a half]", 90),
        ("in 5 minutes", "instead: make it [@ten minutes later]", 15),
        ("in 5 minutes", "on: no, put [it] on [@in 25 minutes]", 25),
        ("in 2 hours", "instead: make it [@three]", 180),
        ("in an hour", "instead: make it [@forty]", 40),
        ("at 9 pm", "instead: make it [@ten]", 180),
        ("at 9 pm", "set: make it [=ten pm]", 180),
        ("at 9 pm", "instead: sorry, [@half an hour earlier]", 90),
        ("at 9 pm", "instead: no, [@tomorrow]", 26 * 60),
        ("at 11 pm", "instead: make it [@one]", 6 * 60),
        ("tomorrow at 7 am", "instead: no, [@at 8]", 13 * 60),
        ("on friday at 7 am", "instead: make it [@7:30]", 36 * 60 + 30),
    ],
)
def test_a_time_is_moved(home, first, line, minutes):
    home(f"on: put [the kettle] on [@{first}]", line)
    assert home.agenda == [(BOILS, minutes)]


def test_a_time_is_moved_twice_with_a_question_between(home):
    home(BOIL, "instead: make it [@nine pm]", READ, "instead: make it [@ten]")
    assert home.agenda == [(BOILS, 179)]


@pytest.mark.parametrize(
    ("times", "new", "minutes"),
    [
        ("[@for 5 minutes]", "twenty", [20]),
        ("[@for 5 minutes]", "until 8", [60]),
        ("[@in 5 minutes] [@for 10 minutes]", "twenty minutes", [20, 30]),
        ("[@in 5 minutes] [@for 10 minutes]", "five minutes longer", [5, 20]),
        ("[@at 8 pm] [@for 10 minutes]", "twenty minutes", [60, 80]),
    ],
)
def test_an_ending_moves_too(home, times, new, minutes):
    home(f"on: put [the kettle] on {times}", f"instead: make it [@{new}]")
    assert [wait for _, wait in home.agenda] == minutes


@pytest.mark.parametrize("time", ["when I get back", "an hour earlier"])
def test_a_time_that_cannot_be_moved_stands(home, time):
    assert f"I'll still {BOILS}" in home(BOIL, f"instead: make it [@{time}]").reply()
    assert home.agenda == [(BOILS, 5)]


def test_a_corrected_level_keeps_its_time(home):
    assert not home("set: set [the thermostat] to [=17] [@at 9 pm]", "set: make it [=21]").steps
    assert home.agenda == [("set the Thermostat to 21 degrees", 120)]


def test_a_further_command_replaces_nothing(home):
    home(BOIL, "off: make sure [it] goes off [@in 20 minutes]")
    assert steps(home) == [BOILS, "turn off the Kettle"]


@pytest.fixture
def three(home):
    """Schedule the kettle, the hall and the desk, to run in the order hall, desk, kettle."""
    for name, minutes in {"kettle": 30, "hall light": 10, "desk lamp": 20}.items():
        home(f"on: [the {name}] on [@in {minutes} minutes]")
    return home


def left(talk):
    return " ".join(step.split()[3].lower() for step in steps(talk))


@pytest.mark.parametrize(
    ("words", "rest"),
    [
        ("[the first one]", "desk kettle"),
        ("[the next one]", "desk kettle"),
        ("[number two]", "hall kettle"),
        ("[the middle one]", "hall kettle"),
        ("[the one before last]", "hall kettle"),
        ("[the last two]", "hall"),
        ("[the first] and [the last]", "desk"),
        ("[the first], not the second", "desk kettle"),
        ("[all] but [!the first]", "hall"),
        ("all but the first", "hall"),
        ("[everything] except the one [@in 10 minutes]", "hall"),
        ("[everything] except [!the zebra]", "hall desk kettle"),
        ("[the fifth one]", "hall desk kettle"),
        ("[them]", ""),
    ],
)
def test_ordinals_point_into_what_was_read(three, words, rest):
    three(READ, f"cancel: cancel {words}")
    assert left(three) == rest


@pytest.mark.parametrize(
    ("lines", "rest"),
    [
        ([READ, "cancel: cancel [the first]", "cancel: cancel [the third]"], "desk"),
        ([READ, "cancel: cancel [the second]", "cancel: cancel [the others]"], ""),
        ([READ, "chat: bin the second one"], "hall kettle"),
        ([READ, "forget: delete [the second one]"], "hall kettle"),
        ([READ, "idle: don't cancel the first one"], "hall desk kettle"),
        ([READ, "chat: take the bin out first"], "hall desk kettle"),
        (["scheduled: what's waiting for [the kettle]", "cancel: cancel [it]"], "hall desk"),
        (["scheduled: what's waiting for [the kettle]", "cancel: cancel [the rest]"], "kettle"),
        (["cancel: cancel [it]"], "hall kettle"),
    ],
)
def test_pronouns_point_to_what_was_last_spoken_of(three, lines, rest):
    three(*lines)
    assert left(three) == rest


@pytest.mark.parametrize(
    "lines",
    [
        ["cancel: cancel [the first one]"],
        [READ, "cancel: cancel [it]"],
        [READ, "cancel: cancel [both]"],
        [READ, "cancel: cancel [it]", "both"],
    ],
)
def test_which_one_is_asked_and_why_keeps_it_open(three, lines):
    assert three(*lines).reply().startswith("Which one")
    assert "More than one would fit" in three(WHY).reply()
    three("the second one")
    assert left(three) == "hall kettle"


@pytest.mark.parametrize("lines", [[UNDO], [NO, YES]])
def test_a_cancel_is_undone(three, lines):
    three("cancel: cancel [everything]", *lines)
    assert left(three) == "hall desk kettle"


def test_a_start_goes_and_comes_back_with_its_ending(home):
    home("on: [kettle] on [@in 5 minutes] [@for 10 minutes]", READ, "cancel: cancel [the first]")
    assert not home.waiting
    home(UNDO)
    assert steps(home) == [BOILS, "turn off the Kettle"]


def test_a_start_that_is_kept_keeps_its_ending(home):
    home("on: [kettle] on [@in 5 minutes] [@for 10 minutes]", "on: [tv] on [@in an hour]", READ)
    home("cancel: cancel [all] but [!the first]")
    assert steps(home) == [BOILS, "turn off the Kettle"]


def test_a_sensitive_step_comes_back_only_on_a_yes(home):
    assert not home(UNLOCK, NO, NO).question
    assert home.tomorrow(UNLOCK, NO, UNDO).question
    assert not home.waiting
    home(YES)
    assert steps(home) == [OPENS]


def test_undo_after_a_move_brings_back_the_old_time(home):
    home(BOIL, "instead: make it [@an hour]", UNDO)
    assert home.agenda == [(BOILS, 5)]


def test_why_explains_the_open_question(home):
    turn = home("unlock: she said unlock [the front door]", WHY, WHY)
    assert turn.reply().endswith("I need your word for it. Shall I unlock the Front Door?")
    assert home(YES).reply() == "I unlocked the Front Door."


@pytest.fixture
def taught(home):
    """Teach three routines. They are read out newest first: lift, quiet, pizza."""
    for phrase, name in SPELLS.items():
        home(f"teach: when I say [~{phrase}] | on: turn on [the {name}]")
    return home


def known(talk):
    return " ".join(sorted(lesson.aim.words.split()[0] for lesson in talk.notebook.lessons))


@pytest.mark.parametrize(
    ("lines", "rest"),
    [
        (["forget: forget [~pizza night]"], "lift quiet"),
        (["forget: forget [~pizza night] and [~quiet hour]"], "lift"),
        (["forget: forget [~pizza night] but keep [!quiet hour]"], "lift quiet"),
        (["forget: forget [everything] except [!pizza night]", YES], "pizza"),
        (["forget: except for [!pizza night], forget [everything]", YES], "pizza"),
        (["forget: forget [it all] but [!pizza night] and [!lift off]", YES], "lift pizza"),
        (["forget: forget [everything]", WHY, "yes: yes, forget it"], ""),
        ([LEARNED, "forget: erase [the second lesson]"], "lift pizza"),
        ([LEARNED, "cancel: get rid of [the middle one]"], "lift pizza"),
        ([LEARNED, "forget: erase [the first]", "forget: erase [the third]"], "quiet"),
        ([LEARNED, "forget: erase [the first], not [!the second]"], "pizza quiet"),
        ([LEARNED, "forget: erase all but the first one", YES], "lift"),
        ([LEARNED, "forget: erase [those]"], ""),
        ([BOIL, READ, "forget: forget [~pizza night]"], "lift quiet"),
    ],
)
def test_only_what_is_named_is_forgotten(taught, lines, rest):
    taught(*lines)
    assert (known(taught), bool(taught.waiting)) == (rest, BOIL in lines)


@pytest.mark.parametrize(
    "lines",
    [
        ["forget: forget the [~taco night] routine"],
        ["forget: forget the taco night routine"],
        ["forget: erase [the second lesson]"],
        ["forget: forget [everything] except [!taco time]", YES],
        ["forget: forget [everything] except [!pizza night]", "no: no"],
        ["forget: forget [everything]", "drop: forget it"],
        [LEARNED, "forget: forget [it]"],
        [LEARNED, "forget: forget [both]"],
        [LEARNED, "forget: forget [the others]"],
        [BOIL, LEARNED, "cancel: cancel [the kettle]"],
        ["forget: forget [~pizza night]", UNDO],
    ],
)
def test_nothing_is_lost_in_doubt(taught, lines):
    taught(*lines)
    assert (known(taught), taught.waiting) == ("lift pizza quiet", [])


def test_undo_does_not_reach_past_a_command_that_had_nothing_to_change(lounge):
    turn = lounge("on: turn on [the floor lamp]", "off: turn off [the kettle]", "undo: undo that")
    assert not turn.steps


def test_a_late_dont_still_brings_up_a_scheduled_unlocking(home):
    turn = home(UNLOCK, "chat: whoa whoa hang on a sec don't")
    assert turn.question
    home(YES)
    assert not home.waiting


@pytest.mark.parametrize(
    ("line", "minutes"),
    [
        ("other: hold on, give me [@another three minutes]", 8),
        ("other: push [it] back twenty minutes", 25),
        ("other: postpone [that] by an hour", 65),
        ("other: bring [it] forward two minutes", 3),
        ("set: push [that] back to 7:40", 40),
    ],
)
def test_a_command_is_put_off_or_brought_forward(home, line, minutes):
    home(BOIL, line)
    assert home.agenda == [(BOILS, minutes)]


def test_words_that_come_to_nothing_are_told_what_stands(home):
    assert home(BOIL, "idle: on reflection, hmm").reply().endswith(f"still {BOILS} in 5 minutes.")


def test_a_vague_objection_holds_up_an_unlocking(home):
    assert home(UNLOCK, "goal: oops, belay that").reply().endswith("Shall I call that off?")


def test_an_unlocking_is_called_off_when_there_is_no_time_to_ask(home):
    home("unlock: unlock [the front door] [@in 20 seconds]", "goal: oops, belay that")
    assert not home.waiting


def test_forgetting_about_a_device_cancels_its_command(home):
    home(BOIL, "on: [tv] on", "forget: forget about [the kettle]")
    assert not home.waiting
