"""Goals that have no name: needs that combine, and devices by what they are for."""

from datetime import UTC, datetime, timedelta

import pytest

from tacit_core.capabilities.actions import Action, Setting
from tacit_core.dialogue.state import Moment
from tacit_core.entities import Area, Device, Home, Label
from tacit_core.frames import Clock
from tacit_core.plan.complaints import one_way
from tacit_core.planner import Doubt, Rollout, Step
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_harness.household.house import House

PLUGS = {
    "switch.boots": "Boot Dryer",
    "switch.waffles": "Waffle Iron",
    "switch.kiln": "Kiln",
    "switch.shredder": "Paper Shredder",
    "switch.deck": "Record Player",
    "switch.three": "Plug 3",
}
ROOMS = ("Den", "Marisol's Room", "Kwame's Room")
FIRING = "the bisqueware is glazed and ready for firing"
RECORDS = "I fancy putting some vinyl on"


@pytest.fixture
def house(agent):
    def house(**fields):
        home = read_home(EXAMPLE)
        plugs = [Device(e, name, "off", "Hall", **fields) for e, name in PLUGS.items()]
        home = type(home)((*home.devices, *plugs), home.areas)
        return House(agent, home, datetime(2027, 3, 3, 19, tzinfo=UTC))

    return house


def offered(turn):
    return [step.action.device.entity_id for step in turn.question.steps] if turn.question else []


def meant(turn):
    """Return what is done or offered, by domain and direction."""
    asked = [step.action for step in turn.question.steps] if turn.question else []
    return {(action.device.domain, action.increases) for action in (*turn.actions, *asked)}


def on_later_days(house, text, days):
    """Agree to a goal's offer on some days, and return the next day's turn."""
    for _ in range(days):
        assert house.say(text, "Hall").question
        house.say("yes", "Hall")
        house.reset(house.now + timedelta(days=1))
    return house.say(text, "Hall")


@pytest.mark.parametrize(
    ("text", "room", "wanted"),
    [
        ("I'm about to reseat the tiny screws in my glasses", "Office", {("light", True)}),
        ("the oven cleaner is making my eyes water", "Kitchen", {("fan", True)}),
        ("it's too dark in here and I'm cold", "Living Room", {("light", True), ("climate", True)}),
    ],
)
def test_needs_serve_a_goal_with_no_name(house, text, room, wanted):
    assert meant(house().say(text, room)) == wanted


@pytest.mark.parametrize(
    ("text", "entity_id"),
    [
        ("my boots need drying out", "switch.boots"),
        (FIRING, "switch.kiln"),
        ("these old payslips need destroying", "switch.shredder"),
    ],
)
@pytest.mark.parametrize("label", [None, Label.HARMLESS])
def test_a_device_is_offered_for_its_purpose_and_never_just_started(house, text, entity_id, label):
    own = house(label=label)
    turn = own.say(text, "Kitchen")
    assert PLUGS.keys().isdisjoint(action.device.entity_id for action in turn.actions)
    assert offered(turn)[0] == entity_id
    assert "By its name" in own.say("why", "Kitchen").reply()


def test_an_alias_or_a_model_says_what_a_plug_is_for(agent):
    home = read_home(EXAMPLE)
    for fields in ({"aliases": ("Kiln",)}, {"model": "Skutt KilnMaster kiln"}):
        plug = Device("switch.seven", "Plug 7", "off", "Hall", **fields)
        own = House(agent, type(home)((*home.devices, plug), home.areas), datetime.now(UTC))
        assert offered(own.say(FIRING, "Hall")) == ["switch.seven"]


def test_talk_of_a_devices_subject_offers_nothing(house):
    assert not meant(house().say("my sister did a pottery course years ago", "Hall"))


def test_a_mild_device_is_started_once_the_household_has_agreed(house):
    turn = on_later_days(house(), RECORDS, days=2)
    assert [action.device.entity_id for action in turn.actions] == ["switch.deck"]


@pytest.mark.parametrize(
    ("text", "label"),
    [(FIRING, None), (RECORDS, Label.SENSITIVE)],
)
def test_a_hazard_is_asked_about_every_time(house, text, label):
    turn = on_later_days(house(label=label), text, days=4)
    assert PLUGS.keys().isdisjoint(action.device.entity_id for action in turn.actions)
    assert turn.question.is_sensitive


def test_a_choice_is_never_between_up_and_down():
    lamp, strip = (Device(f"light.{name}", name, "on") for name in ("lamp", "strip"))
    up, down, other = (
        Step(Action(device, setting, ()), 3.0)
        for device, setting in ((lamp, Setting.UP), (lamp, Setting.DOWN), (strip, Setting.UP))
    )
    assert one_way(Rollout((), Doubt((up, down), True))).question == Doubt((up,), False)
    assert one_way(Rollout((), Doubt((up, down, other), True))).question == Doubt((up, other), True)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("add: add [#cheddar] and [#bananas]", "todo.shopping"),
        ("add: add [#cat litter] and [#bin bags]", "todo.shopping"),
        ("add: put [#book a haircut] on [the list]", "todo.chores"),
        ("add: put [#cheddar] on [the chores list]", "todo.chores"),
        ("add: add [#cheddar] and [#book a haircut]", None),
    ],
)
def test_lists_are_told_apart_by_what_they_are_for(told, line, meant):
    turn = told(line, extra=[Device("todo.chores", "Chores", "0", items=())])
    assert [action.device.entity_id for action in turn.actions] == [meant] * bool(meant)
    assert bool(turn.question) is not bool(meant)


def test_a_room_is_found_by_the_person_that_it_is_named_for(agent):
    lamps = (Device(f"light.{n}", "Ceiling", "on", area) for n, area in enumerate(ROOMS))
    home = Home(tuple(lamps), tuple(map(Area, ROOMS)))
    for text in ("turn off Marisol's light", "lights off in Marisol's", "Marisol's room off"):
        turn = agent.hear(text, home, Moment(Clock(datetime(2027, 3, 3, 19, tzinfo=UTC)), "Den"))
        assert [action.device.area for action in turn.actions] == ["Marisol's Room"], text
    assert agent.model.room_kinds("Quentin's Room")["kids"] > 0.5
