import pytest

from tacit_core.text import phrase
from tacit_core.understand.answers import Answer, Menu, Option, read_answer


def options(verb, *names):
    return tuple(
        Option((phrase(n),), frozenset(phrase(f"{n} office").split()), frozenset(verb.split()))
        for n in names
    )


LIGHTS = options("turn on", "Desk Lamp", "Ceiling Light", "First Floor Lamp")
DOORS = options("unlock", "Front Door", "Back Door")
UNCLEAR = Answer(unclear=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The desk lamp.", Answer((0,))),
        ("ceiling please", Answer((1,))),
        ("um, the SECOND one", Answer((1,))),
        ("the first floor lamp", Answer((2,))),
        ("the last one", Answer((2,))),
        ("all of them", Answer((0, 1, 2))),
        ("the desk lamp and the ceiling light", Answer((0, 1))),
        ("the desk one and the ceiling light", Answer((0, 1))),
        ("either", Answer((0,))),
        ("never mind", Answer()),
        ("neither, thanks", Answer()),
        ("yes", UNCLEAR),
        ("the lamp", UNCLEAR),
        ("not the desk lamp", UNCLEAR),
        ("not the desk lamp, the ceiling light", Answer((1,))),
        ("the second one, not the first", Answer((1,))),
        ("all except the desk lamp", Answer((1, 2))),
        ("not the desk lamp and the ceiling light", Answer((2,))),
        ("I'm not cold", None),
        ("turn off the desk lamp", None),
        ("I'm cold", None),
    ],
)
def test_choice(text, expected):
    assert read_answer(text, Menu(LIGHTS, 3, is_choice=True)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "not the first one",
        "No, not the desk lamp",
        "not the desk lamp in the office, the other one",
        "not the desk one the ceiling one",
        "anything but the desk lamp",
    ],
)
def test_ruling_out_one_of_two_picks_the_other_unless_it_is_sensitive(text):
    assert read_answer(text, Menu(LIGHTS[:2], 2, is_choice=True)) == Answer((1,))
    guarded = read_answer(text, Menu(LIGHTS[:2], 2, is_choice=True, is_sensitive=True))
    assert guarded == (Answer((1,)) if "ceiling" in text else UNCLEAR)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Yes, please!", Answer((0, 1))),
        ("why not", Answer((0, 1))),
        ("yes, turn them on", Answer((0, 1))),
        ("just the lamp", Answer((0,))),
        ("no thank you", Answer()),
        ("yes, actually no", Answer()),
        ("don\u2019t do it", Answer()),
        ("um", UNCLEAR),
        ("yes but tomorrow", None),
        ("don't turn on the desk lamp", None),
        ("I'm not sure", None),
    ],
)
def test_offer(text, expected):
    assert read_answer(text, Menu(LIGHTS[:2], 2, is_choice=False)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("yes", Answer((0, 1))),
        ("unlock them", Answer((0, 1))),
        ("only the back door", Answer((1,))),
        ("the back door", UNCLEAR),
        ("I'm in the office", UNCLEAR),
        ("only the door", UNCLEAR),
        ("I'm ok thanks", Answer()),
        ("lock them", None),
    ],
)
def test_a_sensitive_offer(text, expected):
    assert read_answer(text, Menu(DOORS, 2, is_choice=False, is_sensitive=True)) == expected


def test_a_sensitive_choice_is_not_left_to_chance():
    assert read_answer("either", Menu(DOORS, 2, is_choice=True, is_sensitive=True)) == UNCLEAR
