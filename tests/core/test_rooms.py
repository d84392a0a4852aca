import pytest

from tacit_core.entities import Device
from tacit_core.home.conditions import Condition, sensed_conditions
from tacit_core.home.rooms import Room, find_mention, owned_rooms
from tacit_core.text import phrase
from tacit_core.understand.glossing import gloss

ROOMS = [
    Room(name, kind, (phrase(name),), phrase(floor))
    for name, kind, floor in [
        ("Lounge", "living", "Downstairs"),
        ("Pantry", "storage", "Downstairs"),
        ("Bedroom", "bedroom", "Upstairs"),
        ("Guest Bedroom", "guest", "Upstairs"),
        ("Zo\u00eb's Room", "kids", "Upstairs"),
    ]
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("it's dark in the LOUNGE!", ["Lounge"]),
        ("the living room is cold", ["Lounge"]),
        ("the guest bedroom is cold", ["Guest Bedroom"]),
        ("the spare bedroom is cold", ["Guest Bedroom"]),
        ("zoes room is cold", ["Zo\u00eb's Room"]),
        ("it's dark downstairs", ["Lounge", "Pantry"]),
        ("the garage is dark", []),
        ("the attic is dark", []),
    ],
)
def test_rooms_named(text, expected):
    assert [room.name for room in find_mention(text, ROOMS).rooms] == expected


@pytest.mark.parametrize(
    ("language", "room", "text"),
    [
        ("en", "Nora Bedroom", "Nora is shivering in her room"),
        ("de", "Noras Zimmer", "Nora friert in ihrem Zimmer"),
        ("es", "Habitación de Nora", "Nora tiene frío en su habitación"),
        ("fr", "Chambre Nora", "Nora grelotte dans sa chambre"),
        ("it", "Camera di Nora", "Nora ha freddo in camera sua"),
        ("nl", "Kamer van Niels", "Niels heeft het koud op zijn kamer"),
    ],
)
def test_a_persons_room_however_it_is_named(language, room, text):
    own = Room(room, "kids", (phrase(room), phrase(gloss(room, language, "target"))))
    assert find_mention(gloss(text, language), [own, *ROOMS]).rooms == (own,)
    assert not owned_rooms(gloss(text.replace(text.split()[0], "Otto"), language), [own])


def test_part_of_a_word_names_nothing():
    assert find_mention("I shall get a lounger", ROOMS) is None


@pytest.mark.parametrize(
    ("device_class", "state", "unit", "expected"),
    [
        ("temperature", "16", "°C", [Condition.COLD]),
        ("temperature", "60", "°F", [Condition.COLD]),
        ("temperature", "70", "°F", []),
        ("temperature", "-18", "°C", []),
        ("temperature", "unavailable", "°C", []),
        ("humidity", "80", "%", [Condition.HUMID]),
    ],
)
def test_conditions(device_class, state, unit, expected):
    sensor = Device("sensor.a", "A", state, device_class=device_class, unit=unit)
    assert list(sensed_conditions([sensor], fahrenheit=False)) == expected
