"""Every option, action, error and notice has its words, and no words are left over."""

import json
import re
from pathlib import Path

import yaml
from homeassistant.helpers.service import async_get_all_descriptions

import custom_components.tacit
from custom_components.tacit.bundled.tacit_core.calibration import Caution
from custom_components.tacit.notices import Notice

FOLDER = Path(custom_components.tacit.__file__).parent
WORDS = json.loads((FOLDER / "translations" / "en.json").read_bytes())
SOURCE = "".join(
    path.read_text() for path in FOLDER.rglob("*.py") if FOLDER / "bundled" not in path.parents
)


async def test_options(hass, entry):
    form = await hass.config_entries.options.async_init(entry.entry_id)
    step = WORDS["options"]["step"][form["step_id"]]
    assert set(form["data_schema"].schema) == set(step["data"]) == set(step["data_description"])
    assert set(WORDS["selector"]["caution"]["options"]) == set(Caution)
    assert set(re.findall(r'errors\[\w+\] = "(\w+)"', SOURCE)) == set(WORDS["options"]["error"])


async def test_actions(hass, entry):
    registered = hass.services.async_services_for_domain("tacit")
    described = (await async_get_all_descriptions(hass))["tacit"]
    listed = yaml.safe_load((FOLDER / "services.yaml").read_bytes())
    icons = json.loads((FOLDER / "icons.json").read_bytes())["services"]
    assert set(registered) == set(listed) == set(icons) == set(WORDS["services"])
    for name, words in WORDS["services"].items():
        fields = words.get("fields", {})
        assert set(registered[name].schema.schema) == set(described[name]["fields"]) == set(fields)
        assert all(part["name"] and part["description"] for part in (words, *fields.values()))


def placeholders(words):
    return {key: set(re.findall(r"\{(\w+)\}", json.dumps(text))) for key, text in words.items()}


def test_errors():
    pattern = r'translation_key="(\w+)",?\s*(?:translation_placeholders=\{(.*)\})?'
    raised = {
        key: set(re.findall(r'"(\w+)":', given)) for key, given in re.findall(pattern, SOURCE)
    }
    assert raised == placeholders(WORDS["exceptions"])


def test_notices_show_their_detail_as_a_block():
    assert placeholders(WORDS["issues"]) == {notice: {"detail"} for notice in Notice}
    assert json.dumps(WORDS["issues"]).count(r"\n\n    {detail}\n\n") == len(Notice)
