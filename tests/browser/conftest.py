"""The demo in headless Chromium."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
expect.set_options(timeout=30_000)


@pytest.fixture
def demo():
    """Start the demo, and give its address and token."""
    command = [sys.executable, "-m", "demo", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            token = process.stdout.readline().split()[-1]
            yield re.search(r"http://\S+", process.stdout.readline())[0], token
        finally:
            process.terminate()


@pytest.fixture
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def api(playwright, demo):
    address, token = demo
    headers = {"Authorization": f"Bearer {token}"}
    return playwright.request.new_context(
        base_url=address, extra_http_headers=headers, fail_on_status_code=True
    )


@pytest.fixture
def page(playwright, demo):
    """Give a page that can reach only the demo, and fail if it asks for anything else."""
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.fail("Install Chromium, or give its path in CHROMIUM.", pytrace=False)
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    browser = playwright.chromium.launch(executable_path=program, args=[only_loopback])
    address, asked = demo[0], []
    page = browser.new_page(
        base_url=address,
        locale="en-GB",
        viewport={"width": 1000, "height": 900},
        service_workers="block",
    )
    page.on("request", lambda request: asked.append(request.url))
    yield page
    browser.close()
    assert not [url for url in asked if url.startswith("http") and not url.startswith(address)]
