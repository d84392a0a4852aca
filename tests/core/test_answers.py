import pytest

from tacit_core.home.answers import Answer, Option, read_answer
from tacit_core.text import phrase

OPTIONS = [
    Option((phrase(name),), frozenset(phrase(f"turn on {name} office").split()))
    for name in ("Desk Lamp", "Ceiling Light", "First Floor Lamp")
]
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
        ("either", Answer((0,))),
        ("never mind", Answer()),
        ("neither, thanks", Answer()),
        ("yes", UNCLEAR),
        ("the lamp", UNCLEAR),
        ("not the desk lamp", None),
        ("turn off the desk lamp", None),
        ("I'm cold", None),
    ],
)
def test_choice(text, expected):
    assert read_answer(text, OPTIONS, 3, is_choice=True) == expected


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
    assert read_answer(text, OPTIONS[:2], 2, is_choice=False) == expected
