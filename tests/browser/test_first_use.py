"""What a new user does. With SCREENSHOT set to a path, this also takes the README's picture."""

import os
import re

from playwright.sync_api import expect


def add_tacit(page):
    page.goto("/config/integrations/dashboard")
    page.get_by_role("button", name="Add integration").first.click()
    page.get_by_placeholder("Search for a brand name").last.fill("Tacit")
    page.get_by_role("button", name="Tacit").click()
    expect(page.get_by_text("pick Tacit as your assistant's conversation agent")).to_be_visible()
    page.get_by_role("button", name="Finish").click()


def confirm_sensitive_commands(page):
    page.goto("/config/integrations/integration/tacit")
    page.get_by_role("button", name="Configure").click()
    option = page.locator("ha-selector-boolean", has_text="Confirm sensitive commands")
    option.locator("ha-switch").click()
    page.get_by_role("button", name="Submit").click()
    page.get_by_role("button", name="Finish").click()


def test_add_configure_and_talk(page, api):
    def state(entity_id):
        return api.get(f"/api/states/{entity_id}").json()["state"]

    def say(text, reply):
        page.get_by_role("textbox", name="Enter a request").fill(text)
        page.get_by_role("button", name="Send text").click()
        expect(page.locator("ha-assist-chat").get_by_text(re.compile(reply))).to_be_visible()

    [entry] = api.get("/api/config/config_entries/entry?domain=tacit").json()
    api.delete(f"/api/config/config_entries/entry/{entry['entry_id']}")  # the demo's own
    add_tacit(page)
    confirm_sensitive_commands(page)

    page.goto("/")
    page.get_by_role("button", name="Assist (A)").click()
    say("I'm going to take a bath", "turned on the Towel Rail")
    say("The lawn looks parched", "Shall I .* Lawn Sprinkler")
    assert (state("switch.towel_rail"), state("valve.sprinkler")) == ("on", "closed")
    if path := os.environ.get("SCREENSHOT"):
        page.get_by_role("dialog").screenshot(path=path, animations="disabled", caret="hide")
    say("Yes please", "I .*ed .*the Lawn Sprinkler")
    assert state("valve.sprinkler") == "open"

    page.get_by_role("button", name="Show details").first.click()
    expect(page.get_by_text(re.compile(r'"score": \d.*"done"', re.DOTALL)).first).to_be_visible()
    say("Open the garage door", "Shall I open the Garage Door")  # as the option has it
    assert state("cover.garage_door") == "closed"
