"""How soon the built page starts, and answers a tap: `.venv/bin/python web/tests/measure.py`."""

import random
import time
from statistics import median

from conftest import BUILT, CHROMIUM, PHONE, QUIET, serve, settle
from playwright.sync_api import sync_playwright

ROUNDS = 5
TAPS = 30
# From the click until the new screen has been laid out.
TIME_A_TAP = """button => new Promise(done => {
  const began = performance.now();
  document.querySelector("#app").addEventListener("changed", () => {
    document.body.offsetHeight;
    done(performance.now() - began);
  }, { once: true });
  button.click();
})"""

# For each place, the field that starts a game, and the actions to time.
PLACES = {
    "dominoes": ("Cuban", ["hint", "play", "next"]),
    "hog": ("perfect", ["roll"]),
    "bowling": (None, ["ball", "again"]),
}
HOG_IS_OVER = "#new.primary"


def start_up(browser, address):
    page = browser.new_page(**PHONE)
    began = time.perf_counter()
    page.goto(address)
    settle(page)
    seconds = time.perf_counter() - began
    page.close()
    return seconds


def tap_times(browser, address, place):
    """Play with any buttons, and return the milliseconds of each tap. A game of Hog may end."""
    page, chance = browser.new_page(**PHONE), random.Random(1)
    page.goto(f"{address}#{place}")
    settle(page)
    choice, actions = PLACES[place]
    if choice:
        page.get_by_label(choice).check()
    times = [page.locator("button[type=submit]").first.evaluate(TIME_A_TAP)]
    wanted = ", ".join(f"button:enabled[data-action*='\"{do}\"']" for do in actions)
    while len(times) < TAPS:
        # A player who must pass waits for many of the bots' turns.
        page.wait_for_selector(f"{wanted}, {HOG_IS_OVER}", timeout=120_000)
        page.wait_for_timeout(300)
        buttons = page.locator(wanted).all()
        if not buttons:
            break
        times.append(chance.choice(buttons).evaluate(TIME_A_TAP))
    page.close()
    return times


if __name__ == "__main__":
    print(f"Download: {sum(file.stat().st_size for file in BUILT.iterdir()) / 1e6:.1f} MB")
    address = f"http://127.0.0.1:{serve(BUILT).server_port}/"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        print(f"Start-up: {median(start_up(browser, address) for _ in range(ROUNDS)):.2f} s")
        for place in PLACES:
            times = []
            while len(times) < TAPS:
                times += tap_times(browser, address, place)
            print(f"{place}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
