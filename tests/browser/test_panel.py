"""The panel. With SCREENSHOTS set to a folder, this also takes a picture of every tab."""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"
TABS = ("try", "lessons", "schedule", "devices", "turns")


@pytest.fixture
def panel(page):
    """Give the panel's element, and fail if one of its scripts throws."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack or ""))
    yield page.locator("tacit-panel")
    assert not [error for error in errors if "tacit_static" in error]


@pytest.fixture
def say(api):
    def say(*texts):
        data = {"agent_id": "conversation.tacit"}
        for text in texts:
            result = api.post("/api/conversation/process", data=data | {"text": text}).json()
            data["conversation_id"] = result["conversation_id"]

    return say


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def submit(panel, **values):
    dialog = panel.get_by_role("dialog")
    for label, value in values.items():
        dialog.get_by_label(label.replace("_", " ")).fill(value)
    press(dialog, "Save")


def state(api, entity_id):
    return api.get(f"/api/states/{entity_id}").json()["state"]


def test_try_a_sentence_and_correct_a_device(page, panel, api):
    page.goto("/")
    page.locator("ha-sidebar").get_by_text("Tacit").click()
    panel.get_by_label("Sentence").fill("I'm going to take a bath")
    press(panel, "Try")
    expect(panel.get_by_role("meter", name="turn on the Towel Rail")).to_be_visible()
    expect(panel).to_contain_text(re.compile(r"Acts above \d.*you want a bath"))
    assert state(api, "switch.towel_rail") == "off"
    panel.get_by_role("button", name=re.compile("^Dim the")).click()
    expect(panel.locator(".reply")).to_contain_text("I would")

    panel.get_by_role("link", name="Devices").click()
    panel.get_by_label("Search").fill("kettle")
    expect(panel.get_by_role("listitem")).to_have_count(1)
    panel.get_by_label("Taken for: Kettle").focus()
    panel.get_by_label("Taken for: Kettle").select_option("Iron")
    expect(panel.locator(".badge")).to_have_text("Sensitive")
    page.go_back()
    panel.get_by_label("Sentence").fill("turn on the lights")
    panel.get_by_label("Said in").select_option("Office")
    press(panel, "Try")
    expect(panel.get_by_role("meter", name="turn on the Desk Lamp")).to_be_visible()


def test_teach_a_miss_and_manage_the_lesson(page, panel, api, say, tmp_path):
    page.goto("/tacit/turns")
    expect(panel).to_contain_text("Nothing has been said")
    say(f"flibber {MARKUP}")
    expect(panel.locator("strong")).to_have_text(f"flibber {MARKUP}")
    press(panel, "Save as a case")
    with page.expect_download() as case:
        submit(panel, should_do="turn on the kettle")
    assert "must:" in case.value.path().read_text()
    press(panel, "Teach")
    submit(panel, should_do="turn on the zeppelin")
    expect(panel.get_by_role("alert")).to_contain_text("can't find")
    expect(panel.get_by_label("should do")).to_have_value("turn on the zeppelin")
    submit(panel, should_do="turn on the kettle")

    panel.get_by_role("link", name="Lessons").click()
    expect(panel.get_by_role("heading", level=2)).to_contain_text(MARKUP)
    expect(panel.locator("img")).to_have_count(0)
    press(panel, "Change: Turn on the Kettle")
    submit(panel, instead="turn on the desk lamp")
    with page.expect_download() as export:
        press(panel, "Export")
    press(panel, "Forget: Turn on the Desk Lamp")
    expect(panel).to_contain_text("No lessons yet")
    press(panel.get_by_role("status"), "Undo")
    press(panel, "Forget: Turn on the Desk Lamp")
    expect(panel).to_contain_text("No lessons yet")
    (tmp_path / "notes.json").write_text("dear diary")
    for path, told in [(tmp_path / "notes.json", "not an export"), (export.value.path(), ": 1")]:
        panel.locator("input[type=file]").set_input_files(path)
        expect(panel.get_by_role("status")).to_contain_text(told)
    say(f"flibber {MARKUP}")
    assert (state(api, "light.desk_lamp"), state(api, "switch.kettle")) == ("on", "off")


def test_move_pause_and_cancel(page, panel, say):
    page.goto("/tacit/schedule")
    say("turn on the desk lamp every weekday at 7 am", "yes")
    press(panel, "Move: Turn on the Desk Lamp")
    panel.get_by_label("Sat").check()
    panel.get_by_label("Sun").check()
    submit(panel, Time="18:30")
    expect(panel.get_by_role("listitem")).to_contain_text("Every day at 6:30 pm")
    press(panel, "Pause: Turn on the Desk Lamp")
    expect(panel.locator(".badge")).to_have_text("Paused")
    press(panel, "Cancel: Turn on the Desk Lamp")
    expect(panel).to_contain_text("Nothing is scheduled")
    press(panel, "Undo")
    press(panel, "Resume: Turn on the Desk Lamp")
    expect(panel.locator(".badge")).to_have_count(0)

    say("turn on the kettle in an hour")
    press(panel, "Move: Turn on the Kettle")
    submit(panel, Time="2020-01-01T10:00")
    expect(panel.get_by_role("alert")).to_contain_text("in the future")


@pytest.mark.parametrize(
    ("width", "scheme", "language"), [(1200, "light", "en"), (360, "dark", "es")]
)
def test_every_tab_fits(page, panel, say, width, scheme, language):
    say("I'm going to take a bath", "not the towel rail", "too dark", "flibber the wotsit")
    say("when I say pizza night, turn on the kettle and dim the desk lamp")
    say("turn on the desk lamp every weekday at 7 am for an hour", "yes")
    say("remind me to call Jo at 5 pm")
    page.set_viewport_size({"width": width, "height": 830})
    page.emulate_media(color_scheme=scheme)
    page.add_init_script(f"localStorage.selectedLanguage = {json.dumps(json.dumps(language))}")
    page.goto("/tacit")
    expect(panel.get_by_role("link").first).to_have_text({"en": "Try it", "es": "Probar"}[language])
    for number, tab in enumerate(TABS):
        panel.get_by_role("link").nth(number).click()
        if tab == "try":
            text = {"en": "Let's watch a film", "es": "enciende el Kettle"}[language]
            panel.get_by_role("textbox").fill(text)
            panel.get_by_role("textbox").press("Enter")
        expect(panel.locator(".reply" if tab == "try" else "li.row").first).to_be_visible()
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{tab}-{scheme}.png"), caret="hide")
        for part in ("main", "nav"):
            assert panel.locator(part).evaluate("own => own.scrollWidth <= own.clientWidth"), tab
    ink = panel.evaluate("own => getComputedStyle(own).color")
    assert (int(re.search(r"\d+", ink)[0]) > 128) == (scheme == "dark")


def test_the_icon_and_every_options_help_are_shown(page):
    page.goto("/config/integrations/integration/tacit")
    icon = page.locator("img[src*='brands/integration/tacit']").first
    expect(icon).to_have_js_property("naturalWidth", 512)
    page.get_by_role("button", name="Configure").click()
    english = Path(__file__).parents[2] / "custom_components/tacit/translations/en.json"
    helps = json.loads(english.read_bytes())["options"]["step"]["init"]["data_description"]
    for text in helps.values():
        expect(page.get_by_text(text).first).to_be_visible()
