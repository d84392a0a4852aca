"""Consent, with the shipped model reading the names."""

import pytest

from tacit_core.estimator.runtime import Model
from tacit_core.home.devices import Ability, Daypart, Device, Home
from tacit_core.home.naming import name_home
from tacit_core.home.safety import needs_consent
from tacit_core.home.survey import Survey

MODEL = Model.load()


@pytest.mark.parametrize(
    ("entity_id", "names", "state", "expected"),
    [
        ("lock.a", ["Door"], "locked", True),
        ("lock.a", ["Door"], "unlocked", False),
        ("cover.a", ["Garage"], "closed", True),
        ("cover.a", ["Garage"], "open", False),
        ("cover.a", ["Lounge Curtains"], "closed", False),
        ("valve.a", ["Flower Beds"], "closed", True),
        ("switch.a", ["Steam Iron"], "off", True),
        ("switch.a", ["Steam Iron"], "on", False),
        ("switch.a", ["Plug 7", "Chest Freezer"], "on", True),
        ("switch.a", ["Lamp", "Router"], "on", True),
        ("switch.a", ["Plug 7"], "on", True),
        ("switch.a", ["Plug 7", "Table Lamp"], "on", False),
    ],
)
def test_needs_consent(entity_id, names, state, expected):
    device = Device(entity_id, names[0], state, aliases=tuple(names[1:]), can=frozenset(Ability))
    home = Home((device,))
    survey = Survey(home, name_home(home, MODEL), Daypart.DAY)
    [action] = survey.actions
    assert needs_consent(survey, action) is expected
