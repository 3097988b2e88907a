"""The place where a student writes and checks homework."""

import html
import io
import json
import re
from base64 import b64encode
from zipfile import ZipFile

import pytest

from ludoteca.checker.page import assignments
from tests.page.visitor import Visitor

RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"


def editor(visitor):
    """Return what the editor is told."""
    return json.loads(html.unescape(re.search('data-settings="(.*?)"', visitor.html)[1]))


def typed(visitor, code):
    return visitor.send("edit", code=code, **editor(visitor)["draft"])


def checked(place, code):
    return typed(Visitor(place), code).send("check").work()


def new_tab(visitor):
    on_device = {key: text for key, text in visitor.stored.items() if not key.startswith("tab:")}
    return Visitor(visitor.place, stored=on_device)


def zipped(names):
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, code in names.items():
            archive.writestr(name, code)
    return {"work.zip": data.getvalue()}


@pytest.mark.parametrize("lang", ["en", "pt"])
@pytest.mark.parametrize("game", ["dominoes", "hog", "bowling"])
def test_a_game_opens_on_its_starter_with_nothing_about_a_terminal(game, lang):
    visitor = Visitor(f"check/{game}", lang=lang)
    assert ("Write your code here" in editor(visitor)["code"]) == (lang == "en")
    assert ">>>" in visitor.text
    assert not re.search("terminal|pytest|python -|ludoteca |--[a-z]|comm?and", visitor.text)
    assert not visitor.reply["has_unsaved_work"]


def test_an_emptied_editor_can_have_its_starter_again():
    visitor = typed(Visitor("check/hog"), "")
    assert "def roll_dice" in editor(visitor.send(**visitor.offered("start_again")[0]))["code"]


def test_work_is_unsaved_until_it_is_downloaded_or_kept():
    visitor = typed(Visitor("check/dominoes"), RIGHT)
    assert visitor.reply["has_unsaved_work"]
    assert visitor.send("download").downloaded() == RIGHT.encode()
    assert not visitor.reply["has_unsaved_work"]
    assert typed(visitor, "# one").reply["has_unsaved_work"]
    assert not typed(visitor.send("keep"), "# two").reply["has_unsaved_work"]
    assert editor(new_tab(visitor))["code"] == "# two"
    assert visitor.send("stop_keeping").reply["has_unsaved_work"]
    assert visitor.stored["check"] == "{}"


def test_a_tab_does_not_replace_a_draft_that_another_tab_has_kept():
    first, second = typed(Visitor("check/hog"), "# first").send("keep"), Visitor("check/hog")
    second.stored["check"] = first.stored["check"]
    assert "a different draft" in typed(second, "# second").text
    assert editor(new_tab(second))["code"] == "# first"


@pytest.mark.parametrize("action", ["download", "keep", "remove_left_work"])
def test_a_draft_from_release_0_3_stays_until_it_is_dealt_with(action):
    report = {"results": {"soma_pecas": {"status": "passed", "cases": 5}}, "path": ""}
    stored = {"homework": RIGHT, "assignment-": "dominoes", "check": json.dumps({"report": report})}
    visitor = new_tab(typed(Visitor("check", stored=stored), "# someone else's"))
    assert (visitor.place, editor(visitor)["code"]) == ("check/dominoes", RIGHT)
    assert "1 of 1" in visitor.text
    assert editor(visitor.send(action))["code"] == RIGHT
    assert visitor.stored.keys().isdisjoint(["homework", "assignment-"])
    assert (editor(new_tab(visitor))["code"] == RIGHT) == (action == "keep")


@pytest.mark.slow
def test_results_arrive_one_at_a_time_and_each_failing_line_is_marked():
    wrong = "def verifica_ganhador(hands):\n    return 7\n"
    visitor = checked("check/dominoes", RIGHT + wrong + "def cria_pecas():\n    return 1 / 0\n")
    assert [screen.count("✓") + screen.count("✗") for screen in visitor.screens] == [1, 2, 3]
    assert editor(visitor)["failing_lines"] == [3, 6]
    assert Visitor(visitor.place, stored=visitor.stored).html == visitor.html
    assert editor(typed(visitor, RIGHT))["failing_lines"] == []


@pytest.mark.slow
def test_the_kata_goes_by_its_steps():
    visitor = checked("check/bowling", "def bowling_score(rolls):\n    return sum(rolls)\n")
    assert "2 of 10" in visitor.text
    assert "Step 3: a spare" in visitor.text
    assert "Step 4: a strike" not in visitor.text


@pytest.mark.slow
@pytest.mark.parametrize("name", assignments.LABELS)
def test_advice_names_no_option_and_no_other_game(name):
    report = checked(f"check/{name}", "def other():\n    return 1\n").text.partition("Result for")[
        2
    ]
    assert "No exercise was found" in report
    assert not re.search("--[a-z]", report)
    assert name.startswith("bowling") or "bowling" not in report.lower()


@pytest.mark.slow
def test_a_students_files_are_checked_together_and_a_class_is_not():
    files = {"jogo.py": "from funcoes import soma_pecas\n", "funcoes.py": RIGHT}
    visitor = Visitor("check/dominoes")
    assert "1 of 6" in visitor.send("check", zipped(files)).work().text
    loose = {name: code.encode() for name, code in files.items()}
    assert "1 of 6" in visitor.send("check", loose).work().text
    of_a_class = {f"student{number}/funcoes.py": RIGHT for number in range(3)}
    assert "several students" in visitor.send("check", zipped(of_a_class)).work().text


def test_a_check_that_a_reload_cut_short_is_told():
    visitor = Visitor("check/hog").send("check")
    assert "was stopped" in Visitor("check/hog", stored=visitor.stored).text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (None, "no code to check"),
        ({"a.py": None}, "could not be read"),
        ({"one/a.py": b"", "two/a.py": b""}, "Two of the files"),
    ],
)
def test_nothing_to_check_starts_no_worker(files, message):
    visitor = Visitor("check").send("check", files)
    assert (visitor.reply["work"], message in visitor.text) == (None, True)


@pytest.mark.parametrize("answer", [None, "<img src=x>", json.dumps({"report": {"results": 5}})])
def test_a_check_that_ends_badly_while_a_game_is_shown_says_so_later(answer):
    visitor = Visitor("hog", stored=Visitor("check/hog").send("check").stored)
    assert (
        visitor.send("worked", place="check", ending="Error", answer=answer).reply["html"] is None
    )
    assert "Python stopped" in Visitor("check/hog", stored=visitor.stored).text


def test_files_are_never_stored_and_erased_code_is_gone():
    visitor = Visitor("check/dominoes").send("check", {"a.py": b"# secret"})
    assert b64encode(b"# secret").decode() in visitor.reply["work"]["request"]
    assert b64encode(b"# secret").decode() not in str(visitor.send("keep").stored)
    typed(visitor, "# secret").send("check").send("stop")
    assert "secret" not in str(typed(visitor, "").stored)


def test_news_that_is_shown_after_the_workers_end_does_not_say_stopped():
    news = json.dumps({"soma_pecas": {"status": "passed", "cases": 5}})
    visitor = Visitor("check/dominoes").send("check").send("news", place="check", news=news)
    assert "was stopped" not in visitor.text
    assert "✓ soma_pecas" in visitor.text


def test_a_button_still_works_after_a_key_has_changed_the_kept_draft():
    visitor = Visitor("check/dominoes").send("keep")
    seen = visitor.reply["version"]
    assert typed(visitor, RIGHT).send("download", offered_on=seen).downloaded() == RIGHT.encode()


@pytest.mark.slow
def test_a_zip_of_only_a_git_history_names_no_option():
    history = {"work/HEAD": "ref: refs/heads/main", "work/objects/ab/cd": ""}
    visitor = Visitor("check/dominoes").send("check", zipped(history)).work()
    assert "only a git history" in visitor.text
    assert not re.search("--[a-z]", visitor.text)
