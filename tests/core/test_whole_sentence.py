"""A sentence is acted on as a whole, or asked about, or declined."""

from dataclasses import replace

import pytest

from tacit_core.entities import Ability, Device
from tacit_core.understand.plainness import is_plain
from tacit_training.corpus.marked import parse, plain

BACK, FRONT, GARAGE = "Back Door", "Front Door", "Garage Door"
MAIN, LAMP, KITCHEN, HALL = "Living Room Light", "Floor Lamp", "Kitchen Light", "Hall Light"


def done(turn):
    return {action.device.name for action in turn.actions}


def offered(turn):
    return {step.action.device.name for step in turn.question.steps}


@pytest.fixture
def locked(lounge):
    lounge.add(Device("lock.back", BACK, "locked", "Kitchen"))
    lounge.alter("lock.front_door", state="locked")
    return lounge


@pytest.mark.parametrize(
    "line",
    [
        "unlock: who knows how to unlock [the front door]",
        "unlock: unlock [the front door]?",
        "unlock: unlock [the front door] provided it is the postman",
        "unlock: unlock [the front door] maybe",
        "unlock: is it possible to unlock [the front door]",
        "unlock: it would be nice if we could unlock [the front door]",
        "unlock: can [the front door] be unlocked?",
        "unlock: can [the front door] be unlocked",
        "unlock: you can unlock [the front door]?",
        "unlock: unlock [the front door] | idle: is what she shouted",
        'unlock: "unlock [the front door]"',
        "unlock: unlock [the front door for]",
        "unlock: grandad, unlock [the front door] [@in five minutes]",
    ],
)
def test_unexplained_words_make_a_sensitive_step_a_question(locked, line):
    turn = locked(line)
    assert (turn.steps, turn.later, offered(turn)) == ((), (), {FRONT})


@pytest.mark.parametrize(
    "line",
    [
        "unlock: unlock [the front door]",
        "unlock: hey, could you possibly unlock [the front door] for me please?",
        "unlock: would you mind unlocking [the front door], thanks",
        "unlock: I need [the front door] unlocked right now",
        "unlock: I'd be ever so grateful if you could unlock [the front door]",
        "unlock: I'd appreciate it if you unlocked [the front door]",
        "unlock: would you do us a favour and unlock [the front door] when you have a moment?",
        "unlock: if it's no bother, is there any way you could unlock [the front door]?",
        "unlock: be a lamb and make sure [the front door] is unlocked",
    ],
)
def test_courtesy_costs_no_question(locked, line):
    turn = locked(line)
    assert (done(turn), turn.question) == ({FRONT}, None)


def test_a_hot_tub_is_started_as_warily_as_a_heater(lounge):
    lounge.add(Device("switch.spa", "Hot Tub", "off", "Garden", can=frozenset(Ability)))
    turn = lounge("on: my guess would be turn on [the hot tub]")
    assert (turn.steps, offered(turn)) == ((), {"Hot Tub"})
    assert done(lounge.tomorrow("on: turn on [the hot tub]")) == {"Hot Tub"}


def test_a_list_item_beside_a_sensitive_command_is_explained(locked):
    turn = locked("unlock: unlock [the front door] | add: and add [#eggs] to [the shopping list]")
    assert (FRONT in done(turn), turn.question) == (True, None)


def test_unexplained_words_do_not_hold_up_a_lamp(lounge):
    assert done(lounge("on: turn on [the floor lamp] so I can find my glasses")) == {LAMP}


@pytest.mark.parametrize(
    "line",
    [
        "on: press one to turn on [the floor lamp] | unlock: or two to unlock [the front door]",
        "on: press one to turn on [the floor lamp] | on: or two for [the quarterly accounts]",
    ],
)
def test_one_doubtful_part_holds_up_the_rest(locked, line):
    turn = locked(line)
    assert not turn.steps
    assert LAMP in offered(turn)


@pytest.mark.parametrize(
    "line",
    [
        "on: turn on [the floor lamp] when you get there",
        "other: should the smoke alarm go | on: turn on [the floor lamp]",
        "on: turn on [the floor lamp] | idle: but keep it out of my eyes",
    ],
)
def test_an_unmarked_condition_holds_up_even_a_lamp(lounge, line):
    turn = lounge(line)
    assert (turn.steps, offered(turn)) == ((), {LAMP})


@pytest.mark.parametrize(
    "line",
    [
        "on: turn on [the floor lamp] if you can",
        "on: it's late but turn on [the floor lamp]",
        "on: I was wondering if you'd turn on [the floor lamp] as I can't see a thing",
        "on: when you get a minute turn on [the floor lamp], my eyes are tired",
    ],
)
def test_courtesy_or_an_opening_is_no_condition(lounge, line):
    assert done(lounge(line)) == {LAMP}


@pytest.mark.parametrize("line", ["no: no stop", "drop: wait, stop stop"])
def test_a_refusal_with_stop_halts_what_was_set_going(lounge, line):
    lounge("open: open [the garage door]")
    assert [call.service for a in lounge(line).actions for call in a.calls] == ["stop_cover"]


@pytest.mark.parametrize("filler", ["please", "right now", "go on", "ok", "if you can", "up"])
@pytest.mark.parametrize("words", [36, 40, 400])
def test_repeated_filler_hides_no_stray_word(filler, words):
    run = f"{filler} " * (words // len(filler.split()))
    for line in (f"unlock: {run}unlock [it] zebra", f"unlock: unlock [it] {run}zebra"):
        assert not is_plain(plain(line), parse(line))


@pytest.mark.parametrize(
    ("line", "opened"),
    [
        ("unlock: unlock [all the doors]", {FRONT, BACK}),
        ("unlock: unlock [the back door] | open: and open [the garage door]", {BACK, GARAGE}),
    ],
)
def test_several_openings_need_one_yes(locked, line, opened):
    turn = locked(line)
    assert (turn.steps, offered(turn)) == ((), opened)
    assert done(locked("yes: yes")) == opened


def test_part_of_several_openings_can_be_taken(locked):
    assert done(locked("unlock: unlock [all the doors]", "only the back door")) == {BACK}


def test_the_door_is_asked_about_even_beside_one(locked):
    locked.room = "Hall"
    turn = locked("unlock: unlock [the door]")
    assert (turn.steps, offered(turn)) == ((), {FRONT, BACK})
    assert done(locked("the back one")) == {BACK}


def test_the_door_is_the_only_one_that_would_change(locked):
    locked.alter("lock.back", state="unlocked")
    assert done(locked("lock: lock [the door]")) == {BACK}


@pytest.fixture
def lit(lounge):
    for slug, level in {"floor_lamp": 20, "kitchen": 80, "hall": 50}.items():
        lounge.alter(f"light.{slug}", state="on", brightness=level)
    return lounge


@pytest.mark.parametrize(
    ("target", "off"),
    [
        ("[the lights that are dim]", {LAMP}),
        ("[whichever lights are dim]", {LAMP}),
        ("[all the lights that are bright]", {MAIN, KITCHEN}),
        ("[all the lights that aren't bright]", {LAMP, HALL}),
        ("[all the lights that are above 90 percent]", {MAIN}),
        ("[all the lights that are not at 80 percent]", {MAIN, LAMP, HALL}),
        ("[all the lights that are on and dim]", {LAMP}),
        ("[all the lights that are dim or bright]", {MAIN, LAMP, KITCHEN}),
        ("[all the lights that are in the kitchen]", {KITCHEN}),
        ("[all the lights that are on in the hall]", {HALL}),
        ("[the lights that are dim] and [the speaker]", {LAMP, "Bookshelf Speaker"}),
    ],
)
def test_a_filter_narrows_its_own_target(lit, target, off):
    turn = lit(f"off: switch off {target}")
    assert (done(turn), turn.question) == (off, None)


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("buzzing", "I can't tell which are “buzzing”, so I changed nothing."),
        ("on and buzzing", "I can't tell which are “on and buzzing”, so I changed nothing."),
        ("below 10 percent", "None of them is below 10 percent."),
    ],
)
def test_a_filter_that_passes_nothing_changes_nothing(lit, words, reply):
    assert lit(f"off: switch off [all the lights that are {words}]").reply() == reply


def test_a_complaint_is_no_filter(lit):
    lit.room = "Hall"
    assert done(lit("dimmer: [the lights] are too bright")) == {HALL}


@pytest.fixture
def mapped(lounge):
    areas = tuple(replace(area, id=area.name.lower()) for area in lounge.morning.areas)
    lounge.morning = replace(lounge.morning, areas=areas)
    can = lounge.devices["vacuum.robot"].can | {Ability.CLEAN_AREA}
    lounge.alter("vacuum.robot", can=can, mapped_areas=("living room", "kitchen", "hall", "office"))
    return lounge


@pytest.mark.parametrize(
    ("lines", "rooms"),
    [
        (["clean: hoover [the hall] and [the office]"], "hall, office"),
        (["clean: hoover [the hall] | clean: then hoover [the office]"], "hall, office"),
        (["on: start [the vacuum] in [the hall] and [the office]"], "hall, office"),
        (["clean: hoover [the hall]", "same: and [the office] too"], "hall, office"),
        (["clean: hoover [everywhere] except [!the hall]"], "kitchen, living room, office"),
        (["clean: hoover [everywhere] but [!here]"], "hall, kitchen, office"),
        (["on: start [the vacuum] but skip [!the hall] and [!the office]"], "kitchen, living room"),
    ],
)
def test_a_vacuum_gets_all_its_rooms_in_one_call(mapped, lines, rooms):
    [action] = mapped(*lines).actions
    [call] = action.calls
    assert ", ".join(sorted(call.data["cleaning_area_id"])) == rooms


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("hoover [the hall] and [the dungeon]", "I can't find the dungeon"),
        ("hoover except [!the hall] and [!the dungeon]", "I can't find the dungeon"),
        ("hoover [the hall] and [the garden]", "I can't send the Robot Vacuum to the Garden"),
    ],
)
def test_a_vacuum_drops_no_room(mapped, line, why):
    assert mapped(f"clean: {line}").reply() == f"{why}, so I changed nothing."


def test_a_vacuum_that_knows_no_rooms_is_not_set_loose(lounge):
    turn = lounge("clean: hoover [the office]")
    assert (turn.steps, offered(turn)) == ((), {"Robot Vacuum"})
    turn = lounge.tomorrow("on: send [the vacuum] round [the office] and [the hall]")
    assert (turn.steps, offered(turn)) == ((), {"Robot Vacuum"})
    turn = lounge.tomorrow("clean: hoover [everywhere] except [!the office]")
    assert turn.reply() == "I can't find a vacuum that can leave out a room, so I changed nothing."


def test_a_vacuum_is_not_started_for_an_unknown_place(lounge):
    turn = lounge("clean: hoover [the scullery]")
    assert not turn.steps
    assert done(lounge.tomorrow("clean: hoover [the carpet]")) == {"Robot Vacuum"}


def test_a_place_does_not_stand_in_for_a_device_that_went_unmarked(lounge):
    turn = lounge("close: close the garage door, sorry, wrong [house]")
    assert (turn.steps, turn.resent) == ((), ())
