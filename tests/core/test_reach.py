"""One person's words reach their own room, and only what is known to be harmless."""

import pytest

from tacit_core.entities import Ability, Device, Label

SWITCHES = frozenset({Ability.TURN_ON, Ability.TURN_OFF})
MAIN, SPEAKER = "Living Room Light", "Bookshelf Speaker"
LOUNGE = {MAIN, SPEAKER}  # the two that are on
BED, WE, ALL_OFF = "goal: I'm going to bed", "goal: we're going to bed", "off: [everything] off"


def done(turn):
    return {action.device.name for action in turn.actions}


def sent(turn):
    return done(turn) | {action.device.name for action in turn.resent}


def offered(turn):
    return {step.action.device.name for step in turn.question.steps} if turn.question else set()


def plug(name, state="on", domain="switch", **fields):
    entity_id = f"{domain}.{name.lower().replace(' ', '_')}"
    return Device(entity_id, name, state, "Living Room", can=SWITCHES, **fields)


@pytest.fixture
def home(talk):
    talk.add(
        Device("light.kids", "Rocket Lamp", "on", "Kids Room", can=SWITCHES), rooms=["Kids Room"]
    )
    talk.alter("light.bedroom", state="on", brightness=80)
    talk.room = "Bedroom"
    return talk


@pytest.mark.parametrize(
    ("room", "line", "is_alone"),
    [
        ("Bedroom", BED, False),
        ("Bedroom", "goal: goodnight everyone", False),
        ("Bedroom", "goal: I'm upstairs and ready for bed", False),
        ("Kids Room", "goal: goodnight", False),
        ("Kids Room", WE, False),
        ("Kids Room", BED, True),  # nothing tracks a child
    ],
)
def test_a_goal_leaves_other_people_alone(home, room, line, is_alone):
    home.room, home.is_alone = room, is_alone
    assert {action.device.area for action in home(line).actions} <= {room}


@pytest.mark.parametrize("room", ["Bedroom", "Kids Room"])
def test_the_rest_of_the_house_is_offered(home, room):
    home.room = room
    assert offered(home(BED)) >= LOUNGE
    assert "other people" in home("why: why?").reply()
    assert done(home("yes: yes")) >= LOUNGE


@pytest.mark.parametrize(("line", "is_alone"), [(WE, False), (BED, True)])
def test_we_or_an_empty_house_reaches_everything(home, line, is_alone):
    home.is_alone = is_alone
    assert done(home(line)) >= LOUNGE | {"Front Door"}


def test_a_yes_is_learned_for_its_room_only(home):
    for _ in range(2):
        home.tomorrow(BED, "yes: yes")
    assert done(home.tomorrow(BED)) >= LOUNGE
    home.room = "Kids Room"
    assert done(home.tomorrow(BED)).isdisjoint(LOUNGE)


@pytest.mark.parametrize(
    "line",
    [
        ALL_OFF,
        "off: can we have [everything] off",
        "off: [everything] off except [!the ceiling fan]",
    ],
)
def test_everything_is_this_room(home, line):
    home.alter("switch.kettle", state="on")
    turn = home(line)
    assert {action.device.area for action in (*turn.actions, *turn.resent)} == {"Bedroom"}
    assert offered(turn) == LOUNGE | {"Kettle", "Rocket Lamp"}
    assert "other people" in home("why: why?").reply()


@pytest.mark.parametrize(
    ("line", "is_alone"),
    [
        ("off: [everything in the house] off", False),
        ("off: [everything] off except [!the hall light]", False),
        (ALL_OFF, True),
    ],
)
def test_everything_can_be_the_house(home, line, is_alone):
    home.is_alone = is_alone
    turn = home(line)
    assert (done(turn), turn.question) == (LOUNGE | {"Bedroom Light", "Rocket Lamp"}, None)


def test_another_rooms_speaker_is_only_offered(home):
    turn = home("louder: crank [the volume]")
    assert (turn.steps, offered(turn)) == ((), {SPEAKER})


@pytest.mark.parametrize("name", ["Ventilator", "Oxygen Unit", "Boiler", "Washing Machine", "Zorb"])
@pytest.mark.parametrize("line", [ALL_OFF, "off: [the lights] off", WE])
def test_no_plug_is_cut_unless_known_to_be_harmless(lounge, name, line):
    lounge.add(plug(name))
    turn = lounge(line)
    assert MAIN in done(turn)
    assert name not in sent(turn)


@pytest.mark.parametrize("line", ["on: [everything] on", "goal: I'm freezing"])
def test_no_unknown_plug_is_started(lounge, line):
    lounge.add(plug("Dyson", "off"))
    assert "Dyson" not in sent(lounge(line))


def test_any_plug_obeys_its_name(lounge):
    lounge.add(plug("Zorb"))
    assert done(lounge("off: turn off [the zorb]")) == {"Zorb"}


def test_the_lights_are_lamps_and_no_decorations(lounge):
    lounge.add(plug("Corner Lamp"), plug("Christmas Tree"), plug("Status LED", domain="light"))
    assert done(lounge("off: [the lights] off")) == {MAIN, "Corner Lamp"}


def test_a_setting_joins_nothing(lounge):
    lounge.add(plug("Lamp Child Lock", only_by_name=True))
    assert done(lounge(ALL_OFF)) == LOUNGE


def test_a_label_outweighs_a_name(lounge):
    lounge.add(plug("Zorb", label=Label.HARMLESS), plug("Corner Lamp", label=Label.SENSITIVE))
    assert done(lounge(ALL_OFF)) == LOUNGE | {"Zorb"}


@pytest.mark.parametrize("line", [ALL_OFF, "off: [the lights] off", WE])
def test_never_turn_it_off(lounge, line):
    ban = lounge("on: [the floor lamp] on", "avoid: [^never] turn [it] off")
    assert ban.reply() == "For any goal, I'll never turn off the Floor Lamp."
    lounge.alter("light.floor_lamp", state="on", brightness=100)
    turn = lounge(line)
    assert MAIN in done(turn)
    assert "Floor Lamp" not in sent(turn) | offered(turn)
    assert done(lounge("off: [the floor lamp] off")) == {"Floor Lamp"}


def test_the_toilet_is_in_the_bathroom_of_a_home_with_no_other(lounge):
    lounge.room = "Bedroom"
    turn = lounge("goal: I need the loo and I don't want to be dazzled")
    assert done(turn) | offered(turn) == {"Bathroom Light"}
