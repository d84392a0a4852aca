"""Consent, with the shipped model reading the names."""

import pytest

from tacit_core.entities import Ability, Daypart, Device, Home
from tacit_core.home.naming import name_home
from tacit_core.home.safety import needs_consent
from tacit_core.home.survey import Survey
from tacit_core.model.runtime import Model

MODEL = Model.load()
OPENS = frozenset({Ability.OPEN})


def consent_for(device):
    home = Home((device,))
    survey = Survey(home, name_home(home, MODEL), Daypart.DAY)
    [action] = survey.actions
    return needs_consent(survey, action)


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
    assert consent_for(device) is expected


@pytest.mark.parametrize(
    ("device", "expected"),
    [
        (Device("cover.a", "Garage Door", "closed", device_class="shutter", can=OPENS), True),
        (Device("cover.a", "Kitchen Shutter", "closed", device_class="shutter", can=OPENS), False),
        (Device("light.a", "Freezer Plug", "on"), True),
        (Device("light.a", "Kitchen Light", "on"), False),
    ],
)
def test_a_misleading_class_or_domain(device, expected):
    assert consent_for(device) is expected
