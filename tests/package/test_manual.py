"""The manual's examples, its pictures and the notebooks all run."""

import doctest
import os
import re
import shlex
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import ludoteca
from ludoteca.console import main
from ludoteca.words import Words

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
# The notebooks run every line, but with fewer games. The learner must still pass its own assert.
SMALLER_RUNS = {
    "bowling.ipynb": {"range(3000)": "range(10)"},
    "dominoes.ipynb": {"1_000_000": "10_000", "200_000": "2000", "range(2000)": "range(100)"},
    "learning.ipynb": {"1024, 1500,": "512, 200,", "bots, 1500,": "bots, 600,"},
}


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def complaints_of(done):
    """The lines of standard error, less the warning that every check gives outside Linux."""
    keys = ("unconfined_system", "unconfined_as_asked")
    warnings = [Words(lang)(key) for lang in ("en", "pt") for key in keys]
    return [line for line in done.stderr.splitlines() if line not in warnings]


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pytest.fixture
def among_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["examples"]) == 0


def test_the_examples_replace_nothing(console, tmp_path, among_the_examples):
    (tmp_path / "week3.py").write_text("mine")
    (tmp_path / "season.csv").unlink()
    copied, _, kept = console("examples").stdout.partition("Already there")
    assert ("season.csv" in copied, "week3.py" in kept) == (True, True)
    assert (tmp_path / "week3.py").read_text() == "mine"
    assert console("examples", "new/folder").returncode == 0
    assert (tmp_path / "new/folder/homework/hog.py").exists()


@pytest.mark.slow
@pages_with("pycon")
def test_python_sessions(page, among_the_examples):
    session = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner().run(session).failed == 0


@pytest.mark.slow
@pages_with("console")
def test_commands_print_what_is_shown(page, console, among_the_examples):
    for block in blocks(page, "console"):
        command, _, shown = block.partition("\n")
        done = console(*shlex.split(command)[2:])
        text = "\n".join([done.stdout, *complaints_of(done)])
        printed, wanted = text.replace(os.sep, "/").split(), shown.split()
        if wanted[0] == "...":
            printed, wanted = printed[1 - len(wanted) :], wanted[1:]
        assert (done.returncode < 2, printed) == (True, wanted)


@pytest.mark.slow
@pages_with("sh")
def test_commands_are_understood(page, console, among_the_examples):
    shown = {block.splitlines()[0] for other in PAGES for block in blocks(other, "console")}
    for command in re.findall(r"^ludoteca(.*)", "".join(blocks(page, "sh")), re.MULTILINE):
        if f"$ ludoteca{command}" in shown:
            continue  # The test above runs it, and reads what it prints too.
        done = console(*shlex.split(command, comments=True))
        # With --format, the line that says how the files were read goes to standard error.
        complaints = complaints_of(done)[1 if "--format" in command else 0 :]
        assert (done.returncode < 2, complaints) == (True, [])


@pytest.mark.slow
def test_the_readmes_own_test_passes(spawn, write, environment):
    # The reader has none of our plugins, and they are slow to load.
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    [source] = blocks(ROOT / "README.md", "python")
    printed, _ = spawn("-m", "pytest", write("test_brawl.py", source)).communicate(timeout=120)
    assert "1 passed" in printed


@pytest.mark.slow
def test_the_guides_assignment_can_be_set(write):
    [assignment] = blocks(ROOT / "docs" / "guia.md", "py")
    path = write("curso/lista.py", assignment)
    for answer, mark in [("n + n", 10), ("n * n", 0)]:
        report = ludoteca.check(write("a.py", f"def dobro(n): return {answer}"), path)
        assert (report.mark, report.out_of) == (mark, 10)


@pytest.mark.slow
def test_the_manuals_assignments_can_be_set(write, among_the_examples):
    week3, week5, week2 = blocks(ROOT / "docs/exercises.md", "python")
    assert week3 in Path("week3.py").read_text(encoding="utf-8")
    work = write("a.py", "def mean(xs):\n    return round(sum(xs) / len(xs), 2)")
    report = ludoteca.check(work, write("course/week5.py", week5))
    assert (report.mark, report.out_of) == (1, 6)
    greet = "def greet(): print(f'Hello, {input()}. Next year you will be {int(input()) + 1}.')"
    assert ludoteca.check(write("b.py", greet), write("course/week2.py", week2))


@cache
def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors_of(page):
    """The names that GitHub gives to a page's headings. A name that comes again gets a number."""
    anchors, seen = set(), Counter()
    for before, token in pairwise(tokens_of(page)):
        if before.type == "heading_open":
            parts = [part for part in token.children if part.type in ("text", "code_inline")]
            title = "".join(part.content for part in parts)
            name = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            anchors.add(f"{name}-{seen[name]}" if seen[name] else name)
            seen[name] += 1
    return anchors


def links_of(page):
    """The addresses of a page's links and pictures, apart from those on the web."""
    links = []
    for token in tokens_of(page):
        for part in token.children or [token]:
            if part.type in ("html_block", "html_inline"):
                links += re.findall(r'(?:src|href)="([^"]*)"', part.content)
            links += [part.attrs[name] for name in ("href", "src") if name in part.attrs]
    return [unquote(link) for link in links if not link.startswith("https://")]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = (page.parent / path).resolve() if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in links_of(page)]
    assert any("#" in link for _, link in links)
    broken = [f"{page.name}: {link}" for page, link in links if not leads_somewhere(page, link)]
    assert not broken, "\n".join(broken)


def test_a_broken_link_is_noticed(write):
    write("other.md", "## A league's `--file`\n## Lá, lô\n## Lá, lô\n```\n# In code\n```")
    good = ["#here", "other.md", "other.md#a-leagues---file", "other.md#lá-lô", "other.md#lá-lô-1"]
    bad = ["#there", "gone.md", "other.md#here", "other.md#lá-lô-2", "other.md#in-code"]
    text = " ".join(f"[a link]({link})" for link in good + bad)
    page = write("page.md", f'# Here\n{text}\n\n<img src="gone.svg">')
    broken = [link for link in links_of(page) if not leads_somewhere(page, link)]
    assert broken == [*bad, "gone.svg"]


@pytest.mark.slow
def test_the_script_draws_the_manuals_pictures(spawn, tmp_path):
    assert spawn(ROOT / "docs" / "draw_pictures.py", tmp_path).communicate(timeout=60)[1] == ""
    assert {path.name for path in tmp_path.glob("*.svg")} == {
        path.name for path in ROOT.glob("docs/pictures/*.svg")
    }
    assert "tile?" in "".join(ElementTree.parse(tmp_path / "console.svg").getroot().itertext())
    for name in ("dominoes.svg", "strategy.svg"):
        assert (tmp_path / name).read_text("utf-8") == (
            ROOT / "docs" / "pictures" / name
        ).read_text("utf-8")


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    """Runs a notebook and returns its outputs. One kernel serves all, as it is slow to start."""
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    client = nbclient.NotebookClient(
        nbformat.v4.new_notebook(), timeout=300, shutdown_kernel="immediate"
    )

    def run(sources):
        cells = [nbformat.v4.new_code_cell(source) for source in ["%reset -f", *sources]]
        client.nb = nbformat.v4.new_notebook(cells=cells)
        client.reset_execution_trackers()
        for index, cell in enumerate(cells):
            client.execute_cell(cell, index)
        return [output for cell in cells for output in cell.outputs]

    # NumPy's other threads would only use up processor time, as the arrays are small.
    variables = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    with client.setup_kernel(cwd=tmp_path_factory.mktemp("kernel"), env=variables):
        yield run


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.ipynb")), ids=lambda path: path.name)
def test_a_notebook_runs_in_a_real_kernel_and_draws(outputs, path):
    cells = pytest.importorskip("nbformat").read(path, 4).cells
    sources = [cell.source for cell in cells if cell.cell_type == "code"]
    for large, small in SMALLER_RUNS.get(path.name, {}).items():
        assert any(large in source for source in sources)
        sources = [source.replace(large, small) for source in sources]
    kinds = {kind for output in outputs(sources) for kind in output.get("data", [])}
    assert {"text/html", "image/png"} <= kinds


@pytest.mark.slow
def test_a_kernel_shows_progress_and_survives_the_checker(outputs):
    cells = [
        "import ludoteca\ndef soma_pecas(pecas): exit()\ndef cria_pecas(): input()",
        "print(ludoteca.check(globals()))",
        "ludoteca.dominoes.simulate(['random'] * 2, 10, progress=True).games",
    ]
    report, bar, games = outputs(cells)
    assert "a call to exit()" in report.text
    assert "a call to input()" in report.text
    assert (bar.output_type, games.data["text/plain"]) == ("display_data", "10")
