"""Debian's Chromium, and a person at the console."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
LAPTOP = {"width": 1366, "height": 800}
PATIENCE_MS = 60_000
"""Only so that a hang ends."""


@contextmanager
def chromium():
    program = shutil.which("chromium")
    assert program, "install Debian's chromium"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


class Desk:
    """A browser window of its own on the console at `address`."""

    def __init__(self, browser, address, client=None, locale="en-GB", viewport=LAPTOP):
        self.address, self.client = address, client
        self.complaints = []
        """Errors in scripts, breaches of the content security policy, and calls elsewhere."""
        context = browser.new_context(base_url=address, locale=locale, viewport=viewport)
        context.set_default_timeout(PATIENCE_MS)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.complaints.append(error.stack or str(error)))
        self.page.on("console", self._note_message)
        self.page.on("request", self._note_request)
        self.page.on("response", self._note_response)

    def sign_in(self, key):
        self.page.goto("/")
        self.page.locator("input[type=password]").fill(key)
        self.page.keyboard.press("Enter")
        self.page.get_by_role("navigation").wait_for()
        return self

    def open(self, fragment):
        self.page.goto(f"/{fragment}")

    def submit(self, path, **options):
        """Returns the job's id once it has ended."""
        return self.client.wait(self.client.submit(path, **options).id).id

    def close(self):
        self.page.context.close()

    def _note_message(self, message):
        # Chromium logs every refusal by the API, such as the 401 before sign-in.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.complaints.append(message.text)

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.address}/"):
            self.complaints.append(f"It asked for {request.url}")

    def _note_response(self, response):
        if response.status >= (500 if "/v1/" in response.url else 400):
            self.complaints.append(f"{response.status} from {response.url}")
