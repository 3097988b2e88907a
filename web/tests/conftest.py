"""The built page, served from a subfolder with no special headers, in the Chromium on the path."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

BUILT = Path(__file__).parents[2] / "dist" / "web"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=60_000)


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.requests.append(self.path)


def serve(folder):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
    server.requests = []
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    shutil.copytree(BUILT, root / "a class" / "games")
    server = serve(root)
    yield f"http://127.0.0.1:{server.server_port}/a%20class/games/"
    server.shutdown()


@pytest.fixture(scope="session")
def browser():
    if CHROMIUM is None:
        pytest.exit("These tests need Chromium on your PATH.", returncode=1)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def visit(browser, address):
    """Open a place of the page in a new profile. A script's error fails the test."""
    contexts, errors = [], []

    def visit(place="", *, lang="en-US", device=PHONE, wait=True, **options):
        contexts.append(browser.new_context(locale=lang, **device, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error))
        if wait:
            page.goto(f"{address}#{place}")
            settle(page)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


def settle(page):
    """Wait until the page has answered."""
    page.wait_for_selector("#app:not([aria-busy]) main")


def is_whole(page):
    """Whether nothing sticks out at the side."""
    width = page.viewport_size["width"]
    return page.evaluate("document.documentElement.scrollWidth") <= width
