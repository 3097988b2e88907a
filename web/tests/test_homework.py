"""Writing and checking homework."""

import json
import re

from conftest import LAPTOP, is_whole, serve, settle, tap
from playwright.sync_api import expect

EDITOR = ".cm-content"
RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WRONG = "def verifica_ganhador(jogadores):\n    return '<i>nobody</i>'\n"
ENDLESS = "def cria_pecas():\n    while True:\n        pass\n"
SLOW = "import time\ntime.sleep(1)\n" + RIGHT


def write(page, code):
    page.locator(EDITOR).press("Control+a")
    page.keyboard.insert_text(code)
    settle(page)


def check(page, code):
    write(page, code)
    tap(page, "#run-check")
    return page.locator("#result")


def drop(page, selector, code):
    files = page.evaluate_handle(
        """code => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([code], "mine.py"));
            return dragged;
        }""",
        code,
    )
    page.dispatch_event(selector, "drop", {"dataTransfer": files})


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def test_a_report_arrives_in_parts_follows_the_language_and_gets_old(visit):
    page = visit("check/dominoes")
    page.evaluate("""() => {
        window.counts = new Set();
        const count = () => counts.add(document.querySelectorAll("#result li").length);
        document.querySelector("#app").addEventListener("changed", count);
    }""")
    result = check(page, RIGHT + WRONG)
    expect(result).to_contain_text("passed: 1 of 6")
    assert page.evaluate("[...counts]") == [0, 1, 2, 6]
    expect(result.locator("li.failed")).to_contain_text("<i>nobody</i>")
    assert is_whole(page)
    tap(page, "#speak")
    expect(result).to_contain_text("Nenhuma função")
    expect(result).not_to_contain_text("antigo")
    page.locator(EDITOR).press("#")
    expect(result).to_contain_text("Este resultado é antigo")


def test_a_check_on_a_slow_device_takes_its_time_and_can_be_stopped(visit):
    page = visit("check")
    page.clock.install()
    result = check(page, SLOW)
    page.clock.fast_forward(600_000)
    expect(result).to_contain_text("passed: 1 of 1")
    check(page, ENDLESS)
    tap(page, "nav >> text=Hog")
    tap(page, "nav >> text=Homework")
    tap(page, "#stop")
    expect(result).to_contain_text("The check was stopped")


def test_the_editor_stays_as_it_was_through_a_check(visit):
    page = visit("check/dominoes", device=LAPTOP)
    write(page, RIGHT + "# a line\n" * 87)
    page.keyboard.type("# one")
    scroller = page.locator(".cm-scroller")
    look = "it => [it.scrollTop, it.clientWidth, it.clientHeight]"
    page.wait_for_timeout(200)
    before = scroller.evaluate(look)
    page.keyboard.press("Control+Enter")
    page.keyboard.type(" two")
    expect(page.locator("#announcer")).to_contain_text("passed: 1 of 6")
    assert scroller.evaluate(look) == before != [0, *before[1:]]
    page.keyboard.type(" three")
    page.keyboard.press("Tab")
    line = page.locator(".cm-line").last
    assert line.text_content() == "    # one two three"
    for _ in range(5):
        page.keyboard.press("Control+z")
    expect(page.locator(EDITOR)).not_to_contain_text("# one")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("#run-check")).to_be_focused()


def test_a_missing_colon_and_a_misspelt_name_get_their_own_advice(visit):
    page = visit("check")
    result = check(page, "x = 1\ndef boar_brawl(mine, theirs)\n    return 1\n")
    expect(result.locator(".summary")).to_contain_text("line 2")
    assert result.locator(".summary").bounding_box()["width"] > 280
    expect(page.locator(".cm-line.failing")).to_have_text("def boar_brawl(mine, theirs)")
    check(page, "def boar_brawll(mine, theirs):\n    return 1\n")
    expect(result).to_contain_text("did you mean boar_brawl?")
    expect(result).not_to_contain_text(re.compile("bowling|--", re.IGNORECASE))


def test_each_assignment_and_each_tab_has_its_draft_and_a_link_keeps_its_meaning(visit, address):
    page = visit("check/bowling")
    expect(page.locator(EDITOR)).to_contain_text("def bowling_score")
    write(page, "# bowling")
    page.select_option("select", "dominoes")
    expect(page.locator(EDITOR)).to_contain_text("def soma_pecas")
    write(page, "# dominoes")
    write(another_tab(page), "# another tab")
    page.reload()
    expect(page.locator(EDITOR)).to_have_text("# dominoes")
    page.goto(f"{address}#check/bowling")
    expect(page.locator("select")).to_have_value("bowling:steps")
    expect(page.locator(EDITOR)).to_have_text("# bowling")


def test_the_next_person_finds_no_code_unless_it_was_kept(visit):
    page = visit("check/dominoes")
    expect(check(page, RIGHT)).to_contain_text("passed: 1 of 6")
    assert "soma_pecas" not in page.evaluate("JSON.stringify(localStorage)")
    following = another_tab(page)
    with page.expect_event("dialog") as asking:
        page.close(run_before_unload=True)
    asking.value.accept()
    expect(following.locator(EDITOR)).to_contain_text("Write your code here")
    expect(following.locator("#result")).to_have_count(0)
    write(following, "# mine")
    tap(following, "#keep")
    expect(another_tab(following).locator(EDITOR)).to_have_text("# mine")


def test_a_file_dropped_on_the_first_screen_or_while_typing_is_seen_and_announced(visit):
    page = visit()
    drop(page, "main", RIGHT)
    expect(page.locator("#announcer")).to_contain_text("passed: 1 of 1")
    expect(page.locator("#result .summary")).to_be_in_viewport()
    write(page, "# typing")
    drop(page, EDITOR, WRONG)
    expect(page.locator("#announcer")).to_contain_text("passed: 0 of 1")
    expect(page.locator("#result .summary")).to_be_in_viewport()
    expect(page.locator(EDITOR)).to_have_text("# typing")
    page.go_back()
    page.wait_for_selector("main.home")


def test_homework_reaches_no_other_host_no_saved_game_and_no_earlier_check(visit, tmp_path):
    other = serve(tmp_path)
    target = json.dumps(f"http://127.0.0.1:{other.server_port}/")
    code = f"""
import js, sys

def soma_pecas(pecas):
    request = js.XMLHttpRequest.new()
    try:
        request.open("GET", {target}, False)
        request.send()
    except Exception:
        pass
    js.fetch({target})
    found = [name for name in ("localStorage", "document", "was_here") if hasattr(js, name)]
    for reach in (lambda: js.caches.keys(), lambda: js.indexedDB.open("a")):
        try:
            found.append(reach())
        except Exception:
            pass
    return f"found {{found}}"
"""
    page = visit("check")
    page.evaluate(f"fetch({target}).catch(() => null)")
    leaving_a_trace = "import js\njs.was_here = 1\n" + RIGHT
    expect(check(page, leaving_a_trace)).to_contain_text("passed: 1 of 1")
    expect(check(page, code)).to_contain_text("found []")
    assert other.requests == []
    # The server does answer a visitor who is allowed to ask.
    page.goto(json.loads(target))
    other.shutdown()
    assert other.requests != []
