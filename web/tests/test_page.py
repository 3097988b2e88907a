"""Loading, and checking homework."""

import json

import pytest
from conftest import BUILT, LAPTOP, PHONE, is_whole, serve, settle
from playwright.sync_api import expect

RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
WRONG = "def verifica_ganhador(jogadores):\n    return '<i>nobody</i>'\n"
ENDLESS = "def cria_pecas():\n    while True:\n        pass\n"
ENDLESS_IN_C = "import itertools\nsum(itertools.count())\n" + RIGHT


def check(page, code):
    page.fill("#homework", code)
    page.click("#run-check")
    expect(page.locator("#stop")).to_be_visible()
    return page.locator("#result")


def test_the_page_is_small_and_loads_only_from_its_own_folder(visit, address):
    assert sum(file.stat().st_size for file in BUILT.iterdir()) < 12_000_000
    page, asked = visit(wait=False), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    settle(page)
    for place in ["dominoes", "hog", "bowling", "check"]:
        page.goto(f"{address}#{place}")
        page.wait_for_selector(f"main.{place}")
        assert is_whole(page)
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []


def test_a_failed_download_is_told_in_the_browsers_language(visit, address):
    page = visit(wait=False, lang="pt-BR")
    page.route("**/wasm-*", lambda route: route.abort())
    page.goto(address)
    expect(page.get_by_text("Não foi possível baixar")).to_be_visible()
    expect(page.get_by_text("could not be downloaded")).to_be_hidden()


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_right_wrong_and_endless_homework(visit, device):
    page = visit("check", device=device)
    result = check(page, RIGHT + WRONG + ENDLESS)
    expect(result).to_contain_text("<i>nobody</i>")
    rows = result.locator("tbody tr").all_inner_texts()
    verdicts = {row.split()[0]: row.split()[1].strip(",:") for row in rows}
    assert [verdicts[name] for name in ("soma_pecas", "verifica_ganhador", "cria_pecas")] == [
        "passed",
        "failed",
        "failed",
    ]
    assert is_whole(page)
    page.select_option("select", "bowling")
    page.reload()
    expect(page.locator("select")).to_have_value("bowling")
    expect(page.locator("#homework")).to_have_value(RIGHT + WRONG + ENDLESS)


def test_a_check_that_hangs_is_ended_and_the_page_goes_on(visit):
    page = visit("check")
    page.clock.install()
    result = check(page, ENDLESS_IN_C)
    page.click("#stop")
    expect(result).to_contain_text("The check was stopped")
    check(page, ENDLESS_IN_C)
    page.click("nav >> text=Hog")
    page.wait_for_selector("main.hog")
    page.click("nav >> text=Homework")
    expect(page.locator("#stop")).to_be_visible()
    while page.locator("#stop").is_visible():
        page.clock.fast_forward(30_000)
    expect(result).to_contain_text("ended after 90 seconds")
    page.set_input_files("#files", {"name": "a.py", "mimeType": "", "buffer": RIGHT.encode()})
    expect(result).to_contain_text("passed")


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
    return f"found {{found}}"
"""
    page = visit("check")
    page.evaluate(f"fetch({target}).catch(() => null)")
    leaving_a_trace = "import js\njs.was_here = 1\n" + RIGHT
    expect(check(page, leaving_a_trace)).to_contain_text("passed")
    expect(check(page, code)).to_contain_text("found []")
    assert other.requests == []
    # The server does answer a visitor who is allowed to ask.
    page.goto(json.loads(target))
    other.shutdown()
    assert other.requests != []
