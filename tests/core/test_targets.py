"""Which devices some words mean."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import Moment
from tacit_core.entities import Ability, Area, Device, Home
from tacit_core.frames import Clock

ON = {"state": "on"}


def ids(turn):
    return " ".join(action.device.entity_id.partition(".")[2] for action in turn.actions)


@pytest.mark.parametrize(
    ("target", "room", "expected"),
    [
        ("the desk lamp", "Kitchen", "desk_lamp"),
        ("DESK-LAMP", None, "desk_lamp"),
        ("the desklamp", None, "desk_lamp"),
        ("the dsek lamp", None, "desk_lamp"),
        ("the bed room lite", None, "bedroom"),
        ("the espresso machine", None, "plug_2"),
        ("plug two", None, "plug_2"),
        ("the coffee maker", None, "plug_2"),
        ("the telly", None, "tv"),
        ("the hoover", None, "robot"),
        ("the kitchen light", None, "kitchen"),
        ("the kitchen lights", None, "kitchen worktop"),
        ("the kitchen", None, "kitchen worktop"),
        ("the lights", "Office", "office desk_lamp"),
        ("the light", "Office", "office"),
        ("the big light", "Bedroom", "bedroom"),
        ("the lamp", "Bedroom", "bedside_lamp"),
        ("the fan", "Bathroom", "bathroom"),
        ("the lamps in the lounge", None, "floor_lamp table_lamp"),
        ("the lamp by the window in the office", None, "desk_lamp"),
        ("the two lamps in the lounge", None, "floor_lamp table_lamp"),
        ("the desk lamp] is too dark, switch [it", "Living Room", "desk_lamp"),
        ("the upstairs lamps", "Kitchen", "desk_lamp bedside_lamp"),
        ("the outside lights", None, "garden"),
        ("the floor] and [table lamps", None, "floor_lamp table_lamp"),
        ("the hall] and [garden lights", None, "hall garden"),
        ("the lamp] and [the fan in the bedroom", "Office", "bedside_lamp bedroom"),
    ],
)
def test_found(told, target, room, expected):
    turn = told(f"on: turn on [{target}]", room=room)
    assert (ids(turn), turn.question) == (expected, None)


@pytest.mark.parametrize(
    "target",
    [
        "the toaster",
        "the garage light",
        "the attic lamp",
        "the reading lamp",
        "plug 7",
        "the phone",
    ],
)
def test_a_missing_device_is_not_replaced(told, target):
    turn = told(f"on: turn on [{target}]", room="Office")
    assert not turn.steps
    assert turn.question or "can't find" in turn.reply()


@pytest.mark.parametrize(
    "line",
    [
        "on: turn on [the kettle], or no, [the towel rail]",
        "on: [the desk lamp] is broken so turn on [the office light]",
        "off: turn off [the heat] for the swimming pool",
    ],
)
def test_a_doubtful_target_is_at_most_offered(told, line):
    assert not told(line).steps


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("the lights in the garden", "garden post spots"),
        ("the garden lights", "garden"),
        ("the spotlights in the garden", "spots"),
    ],
)
def test_a_rooms_lights_are_more_than_the_one_named_for_it(told, target, expected):
    extra = [
        Device("light.post", "Lantern", "off", "Garden"),
        Device("light.spots", "Garden Spotlights", "off", "Garden"),
    ]
    assert ids(told(f"on: turn on [{target}]", extra=extra)) == expected


def test_the_whole_light_is_too_odd_to_light_the_house(told):
    turn = told("on: turn on [the whole light]", room="Kitchen")
    assert turn.question
    assert not turn.steps
    assert len(told("on: turn on [the lights in the whole house]", room="Kitchen").steps) > 5


def test_a_described_light_is_one_light(told):
    pair = [Device(f"light.{n}", f"{n} Reading Light", "off", "Hall") for n in ("ada", "bo")]
    turn = told("on: turn on [the reading light]", extra=pair)
    assert (ids(turn), len(turn.question.steps)) == ("", 2)
    assert ids(told("on: turn on [the reading lights]", extra=pair)) == "ada bo"


def test_a_whole_name_borrows_no_noun_from_the_next(told):
    cooker = Device("switch.rice", "Rice Cooker", "off", "Kitchen")
    turn = told("on: turn on [the rice cooker and the cooker hood]", extra=[cooker])
    assert ids(turn) == "rice cooker_hood"


@pytest.mark.parametrize("words", ["the lot", "the whole lot"])
def test_the_lot_is_everything(told, words):
    turn = told(f"off: switch [{words}] off [in the living room]")
    assert ids(turn) == ids(told("off: switch [everything] off [in the living room]")) != ""


def test_a_part_of_a_name_is_not_the_thing(told):
    backlight = Device("light.behind", "TV Backlight", "off", "Office")
    assert ids(told("on: [tv] on", room="Office", extra=[backlight])) == "tv"
    assert not told("on: [tv] on", extra=[backlight], media_player_tv={"exposed": False}).steps


@pytest.mark.parametrize("name", ["Inés\u2019s Lamp", "Den - Lamp (2)", "Warm White Strip"])
def test_names_with_accents_punctuation_and_value_words(told, name):
    said = {"I": "[ines lamp]", "D": "[den lamp] [=two]", "W": "[=warm white] [strip]"}[name[0]]
    turn = told(f"on: turn on {said}", extra=[Device("light.new", name, "off")])
    assert (ids(turn), turn.actions[0].calls[0].data) == ("new", {})


def test_rivals_are_asked_about(told):
    turn = told("on: turn on [the lamp]", room="Living Room")
    assert turn.reply() == "Shall I turn on the Floor Lamp or the Table Lamp?"
    answers = ("the table one", "first", "both", "neither")
    expected = ["table_lamp", "floor_lamp", "floor_lamp table_lamp", ""]
    assert [ids(turn.answer(answer)) for answer in answers] == expected


def test_the_one_that_is_on_is_the_one_to_turn_off(told):
    assert ids(told("off: [lamp] off", room="Living Room", light_table_lamp=ON)) == "table_lamp"


def test_the_rest_of_a_sentence_is_done_before_the_question(told):
    turn = told("on: turn on [the lamp] and [the kettle]", room="Living Room")
    assert (ids(turn), ids(turn.answer("the floor lamp"))) == ("kettle", "floor_lamp")


def test_lights_with_no_room_ask_for_one(told):
    turn = told("on: [lights] on")
    assert turn.reply().startswith("Which room")
    assert ids(turn.answer("in the office")) == "office desk_lamp"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("off: [all the lights] off except [!the office]", "living_room hall"),
        ("off: [lights] off but not [!the desk lamp] or [!the hall]", "living_room office"),
        ("off: [lights] off apart from [!in here]", "living_room office desk_lamp"),
        ("off: [all lights] off except [!the ballroom]", ""),
        ("off: [all lights] off | on: and [the desk lamp] on", "living_room hall office desk_lamp"),
    ],
)
def test_exceptions(told, line, expected):
    turn = told(line, room="Hall", light_office=ON, light_desk_lamp=ON, light_hall=ON)
    assert ids(turn) == expected
    assert "turned off the Desk Lamp" not in turn.reply()


def test_everything_spares_what_must_stay_on(told):
    turn = told("off: turn off [everything]", switch_kettle=ON)
    assert ids(turn) == "living_room speaker kettle"
    assert "I left the Freezer" in turn.reply()


def test_a_group_is_found_by_name_and_never_counted(told):
    members = ("light.floor_lamp", "light.table_lamp")
    group = Device("light.cosy", "Cosy Corner", "on", "Living Room", members=members)
    assert ids(told("off: [cosy corner] off", extra=[group])) == "cosy"
    assert ids(told("off: [living room lights] off", extra=[group])) == "living_room"
    assert told("count: how many [lights] are [=on]", extra=[group]).reply().startswith("1 is on")


def test_an_exception_splits_a_group(told):
    group = Device("light.cosy", "Cosy Corner", "off", members=("light.floor_lamp", "light.hall"))
    assert ids(told("on: [cosy corner] on except [!the floor lamp]", extra=[group])) == "hall"


def test_one_name_for_two_kinds_of_device(told):
    player = Device("media_player.desk", "Desk Lamp", "on", "Office", can=frozenset(Ability))
    turn = told("set: set [the brightness of the desk lamp] to [=40]", extra=[player])
    assert ids(turn) == "desk_lamp"


def test_the_right_list(told):
    chores = Device("todo.chores", "Chores", "0", items=())
    assert ids(told("add: put [#hoover] on [my to-do list]", extra=[chores])) == "chores"
    assert ids(told("add: put [#jam] on [the grocery list]", extra=[chores])) == "shopping"
    assert told("add: put [#jam] on [the list]", extra=[replace(chores, name="Aldi")]).question


def test_the_other_rooms_one_is_the_same_sort_of_device(told):
    turn = told("off: turn off [the bathroom fan] | on: but put [the bedroom one] on")
    assert [action.device.entity_id for action in turn.actions] == ["fan.bedroom"]


@pytest.mark.parametrize("owner", ["Ellie", "James", "Theo"])
def test_a_room_is_found_by_any_owners_name(agent, owner):
    areas = (Area("Lounge"), Area(f"{owner}'s Room"))
    lights = tuple(
        Device(f"light.l{n}", "Ceiling", "off", area.name, can=frozenset(Ability))
        for n, area in enumerate(areas)
    )
    moment = Moment(Clock(datetime(2027, 3, 3, 19, tzinfo=UTC)), "Lounge")
    turn = agent.hear(f"turn on the light in {owner}'s room", Home(lights, areas), moment)
    assert [action.device.entity_id for action in turn.actions] == ["light.l1"]
