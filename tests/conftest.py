"""What the property and fuzz tests of every suite share."""

import json
import random
from copy import deepcopy

import pytest

ODD_VALUES = (
    *(None, True, 0, -1, 0.5, 10**30, 1e308, float("nan")),
    *("", " ", "x", "0", "1e999", "\ud800", "\0", "9" * 5000, "0001-01-01T00:00:00+23:59"),
    *([], [[]], [None], ["x", "x"], {}, {"x": []}),
)


def pytest_addoption(parser):
    parser.addoption(
        "--seeds", type=int, default=1, help="run each property and fuzz test with this many seeds"
    )


def pytest_generate_tests(metafunc):
    if "seeded" in metafunc.fixturenames:
        metafunc.parametrize("seeded", range(metafunc.config.getoption("seeds")), indirect=True)


@pytest.fixture
def seeded(request):
    return random.Random(request.param)


@pytest.fixture
def mangled(seeded):
    """Return JSON data with one value, at any depth, dropped or replaced."""

    def places(value):
        if isinstance(value, dict | list):
            for key in list(value) if isinstance(value, dict) else range(len(value)):
                yield value, key
                yield from places(value[key])

    def mangled(data):
        found = list(places(data := json.loads(json.dumps(data))))
        (holder, key), (other, at) = seeded.choice(found), seeded.choice(found)
        if seeded.random() < 0.15:
            del holder[key]
        else:
            holder[key] = deepcopy(seeded.choice([*ODD_VALUES, *[other[at]] * 8]))
        return data

    return mangled


@pytest.fixture
def scrambled(seeded):
    """Return bytes with a short stretch cut, doubled or replaced."""
    marks = [bytes([b]) for b in b"\0\t\n\r \"'[]{}:,&*!|>#%\\-?\xff\xc3"] + [
        b"<<: ",
        b"*a",
        b"&a ",
    ]

    def scrambled(data):
        start = seeded.randrange(len(data))
        end = start + seeded.choice([0, 1, 1, 5, 40, len(data)])
        middle = seeded.choice([b"", data[start:end] * 2, *seeded.sample(marks, 3)])
        return data[:start] + middle + data[end:]

    return scrambled
