"""What all places of the page share: loading, the language, two tabs, and working offline."""

import json
import os
import re
import shutil
import time

from conftest import BUILT, device_of, is_whole, serve, settle, tap
from playwright.sync_api import expect

PLACES = ["dominoes", "hog", "bowling", "check"]
HOG = {"opponent": "easy", "seed": 7, "dice": [4, 3]}


def turns_of_hog(page):
    saved = page.evaluate("localStorage[`ludoteca:${location.pathname}:hog`]")
    return json.loads(saved)["dice"]


def test_the_page_is_small_and_loads_only_from_its_own_folder(visit, address):
    assert sum(file.stat().st_size for file in BUILT.iterdir()) < 12_000_000
    page, asked = visit(wait=False), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    settle(page)
    for place in PLACES:
        page.goto(f"{address}#{place}")
        page.wait_for_selector(f"main.{place}")
    assert any(url.endswith(".bin") for url in asked)
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []


def test_a_failed_download_is_told_in_the_browsers_language(visit, address):
    page = visit(wait=False, lang="pt-BR")
    page.route("**/wasm-*", lambda route: route.abort())
    page.goto(address)
    expect(page.get_by_text("Não foi possível baixar")).to_be_visible()
    in_english = page.get_by_text("could not be downloaded")
    expect(in_english).to_be_attached()
    expect(in_english).to_be_hidden()


def test_a_chosen_language_beats_the_links_and_can_be_chosen_on_every_screen(visit, address):
    page = visit(wait=False, device=device_of("small phone"), stored={"hog": HOG})
    page.goto(f"{address}?lang=pt#hog")
    expect(page.locator("nav")).to_contain_text("Boliche")
    tap(page, "[data-action*=rules]")
    tap(page, "#speak")
    expect(page.locator("nav")).to_contain_text("Bowling")
    page.go_back()
    page.reload()
    expect(page.locator("nav")).to_contain_text("Bowling")
    for place in PLACES:
        tap(page, f"nav a[href='#{place}']")
        page.wait_for_selector(f"main.{place}")
        expect(page.locator("#speak")).to_be_in_viewport(ratio=1)
        assert is_whole(page)


def test_a_tap_on_a_screen_that_another_tab_has_outdated_makes_no_move(visit):
    page = visit("hog", stored={"hog": HOG})
    further = json.dumps(HOG | {"dice": [4, 3, 2, 3]})
    page.evaluate("it => localStorage[`ludoteca:${location.pathname}:hog`] = it", further)
    tap(page, "#dice-6")
    assert turns_of_hog(page) == [4, 3, 2, 3]
    tap(page, "#dice-6")
    assert turns_of_hog(page)[:5] == [4, 3, 2, 3, 6]


def test_enter_after_a_typed_key_presses_no_button_until_tab_chooses_one(visit):
    page = visit("hog", stored={"hog": HOG | {"opponent": "person"}})
    tap(page, "#dice-3")
    for key in ("5", "Enter", "Enter"):
        page.keyboard.press(key)
        settle(page)
    assert turns_of_hog(page) == [4, 3, 3, 5]
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
        settle(page)
    assert len(turns_of_hog(page)) == 5


def test_a_choice_in_a_form_stays_when_the_screen_is_drawn_again(visit):
    page = visit("dominoes")
    tap(page, "#game-cuban")
    tap(page, "#speak")
    expect(page.locator("nav")).to_contain_text("Boliche")
    expect(page.locator("#game-cuban")).to_be_checked()


def test_the_page_works_offline_and_takes_a_new_release_with_its_games(visit, tmp_path):
    site = shutil.copytree(BUILT, tmp_path / "site")
    server, page = serve(site), visit(wait=False)
    page.goto(f"http://127.0.0.1:{server.server_port}/#hog")
    tap(page, "#start")
    tap(page, "#dice-4")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getAppManifest")["errors"] == []
    # A test's profile is a private one, from which nothing can be installed.
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    index, worker = site / "index.html", site / "offline.js"
    index.write_text(index.read_text("utf-8").replace("<body>", "<body id=newer>"), "utf-8")
    worker.write_text(re.sub("[0-9a-f]{64}", "newer", worker.read_text()))
    # The server tells a changed file by the second in which it was written.
    for file in (index, worker):
        os.utime(file, (time.time() + 2,) * 2)
    page.evaluate("""async () => {
        const changed = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
        await (await navigator.serviceWorker.ready).update();
        await changed;
    }""")
    server.shutdown()
    server.server_close()
    page.goto(f"http://127.0.0.1:{server.server_port}/index.html?lang=en#check")
    page.wait_for_selector("#newer main.check")
    page.fill(".cm-content", "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n")
    tap(page, "#run-check")
    expect(page.locator("#result")).to_contain_text("passed: 1 of 1")
    page.goto(f"http://127.0.0.1:{server.server_port}/#hog")
    page.wait_for_selector("#dice-4")
    assert turns_of_hog(page)[0] == 4
