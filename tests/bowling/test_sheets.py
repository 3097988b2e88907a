import json
import random
import unicodedata

import pytest

from ludoteca import NotationError, bowling

LINE = "X 7/ 9- X -8 8/ -6 X X X81"
FRAMES = ",".join(map(str, range(1, 11)))
BOXES = ",".join(f"Frame {frame} Ball {ball}" for frame in range(1, 11) for ball in (1, 2))
SHEETS = {
    "lines": f"João: {LINE}\n",
    "lines after a name cell": f"João,{LINE}\n",
    "line column": f"Liga,,\n\nJOGADOR,Jogo,Jogadas,Pontuação\nJoão,1,{LINE},167\n,,,\n",
    "title that looks like a header": f"Game\nname,line,score\nJoão,{LINE},167.0\n",
    "lane called line": f"name,line,game\nJoão,4,{LINE}\n",
    "frames": f"name,game,{FRAMES},total\nJoão,1,X,73.0,'9-,X,-8,8/,-6.0,X,X,X81,167\n",
    "balls": f"nome,{BOXES},f10_t3\nJoão,10,,7.0,3,9,0,X,-,0,8,8,/,-,6,10,0,X,,X,8,1\n",
}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", newline="\n", **options):
        path = tmp_path / "league.csv"
        path.write_bytes(
            text if isinstance(text, bytes) else text.replace("\n", newline).encode(encoding)
        )
        return bowling.read_sheet(path, **options)

    return read


@pytest.mark.parametrize("layout", SHEETS)
@pytest.mark.parametrize(
    ("delimiter", "encoding", "newline"),
    [
        (",", "utf-8", "\n"),
        (";", "cp1252", "\r\n"),
        ("\t", "utf-16", "\r\n"),
        (",", "utf-8-sig", "\r"),
        (";", "utf-16-le", "\n"),
    ],
)
def test_each_layout_as_spreadsheets_save_it(read, layout, delimiter, encoding, newline):
    [row] = read(SHEETS[layout].replace(",", delimiter), encoding, newline)
    assert (row.bowler, row.game.notation, row.problem) == ("João", LINE, None)


def test_a_bad_row_costs_only_itself(read):
    rows = read(
        "name,line,score,note\n"
        f'A,{LINE},167,"two\nlines"\n'
        f'"B,{LINE},167,\n'
        "C,X 56,,\nD,X 7/,,\nE,,100,\n"
        f"F,{LINE},176,\nG,{LINE},n/a,\n"
        "H,X,X,X,X,X\n"
        f'"I, J",{LINE},,\n'
    )
    assert [(row.line_number, row.bowler, row.problem and row.problem.reason) for row in rows] == [
        (2, "A", None),
        (4, "B", None),
        (5, "C", "too_many_pins"),
        (6, "D", "game_not_over"),
        (7, "E", "no_throws"),
        (8, "F", "score_differs"),
        (9, "G", "recorded_not_a_number"),
        (10, "H", "too_many_cells"),
        (11, "I, J", None),
    ]
    assert (rows[0].cells, rows[5].recorded, rows[5].score) == ({"note": "two\nlines"}, 176, 167)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"{FRAMES}\nX,7,X,X,X,X,X,X,X,XXX", "frame_with_one_ball"),
        (f"{FRAMES}\nX,,X,X,X,X,X,X,X,XXX", "empty_frame"),
        (f"{FRAMES}\nX X,X,X,X,X,X,X,X,X,XX", "frame_too_long"),
        (f"{FRAMES}\nX,X,X,X,X,X,X,X,72 X,XX", "frame_too_long"),
        (f"{FRAMES}\nX|72,X,X,X,X,X,X,X,X,72", "frame_too_long"),
        (f"{BOXES}\nX,5", "frame_too_long"),
        (f"{BOXES}\n7,,X", "empty_box"),
        (f"{BOXES}\n7/,", "box_with_many_balls"),
    ],
)
def test_a_cell_is_never_guessed_at(read, text, reason):
    assert read(text)[0].problem.reason == reason


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (bytes(range(256)), "not_text"),
        ("Dear league,\nsee you on Tuesday.\n", "not_a_sheet"),
        ("name,line,score,score\n", "repeated_column"),
        ("name,F1,F2,F3,F3,F4,F5,F6,F7,F8,F9,F10\n", "repeated_column"),
        ("name,1,2,3,4,5,6,8,9,10\n", "missing_column"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_sheet_is_refused(read, content, reason):
    with pytest.raises(NotationError) as caught:
        read(content)
    assert caught.value.reason == reason


@pytest.mark.parametrize("line", ["/5", "X5 72", "56", "10 72 8/", "X ?"])
def test_a_file_of_one_illegal_line_is_still_a_sheet(read, line):
    assert [row.game for row in read(line)] == [None]


def test_a_huge_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge.csv").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(NotationError, match="100,000,000 bytes"):
        bowling.read_sheet(path)


def test_each_bowlers_figures(read):
    decomposed = unicodedata.normalize("NFD", "Zé")
    sheet = read(f"Zé: {LINE}\n{decomposed} : {'9-' * 10}\nBia: {'X' * 12}\nBia: X 56\n")
    assert sheet.bowlers() == [("Zé", 2, 128.5, 167, 5 / 20, 2 / 15), ("Bia", 1, 300, 300, 1, None)]
    assert read("X" * 10, scoring="current_frame")[0].score == 300


@pytest.mark.parametrize("layout", SHEETS)
def test_a_mutated_file_gives_rows_or_our_error(read, layout):
    data, chance = SHEETS[layout].encode(), random.Random(layout)
    files_read = 0
    for _ in range(60):
        alphabet = chance.choice([range(256), b'",;\t\r\n:X/0'])
        junk = bytes(chance.choices(alphabet, k=chance.randint(0, 4)))
        start = chance.randrange(len(data))
        mutated = data[:start] + junk + data[start + chance.randint(0, 5) :]
        try:
            rows = read(mutated)
        except NotationError as error:
            assert error.message("pt") != error.reason, mutated
        else:
            assert all(row.problem or row.score is not None for row in rows), mutated
            files_read += 1
    assert files_read > 10


def test_the_command_reports_figures_then_problems(console, tmp_path):
    (tmp_path / "l.txt").write_text(f"\x1b[2J[red]Ana: {LINE}\nBia: X 56\n")
    done = console("bowling", "--file", "l.txt")
    assert done.returncode == 1
    assert r"\x1b[2J[red]Ana 1 167 167 50% 40%" in " ".join(done.stdout.split())
    assert "Line 2 (Bia): frame 2: only 5 pins" in done.stdout
    report = json.loads(console("bowling", "--file", "l.txt", "--json").stdout)
    assert (report["bowlers"][0]["high_game"], report["problems"][0]["line_number"]) == (167, 2)


@pytest.mark.parametrize("name", ["missing.csv", ".", "book.xlsx", "empty.csv"])
def test_an_unreadable_file_gets_one_line(console, tmp_path, name):
    (tmp_path / "book.xlsx").write_bytes(b"PK\x03\x04")
    (tmp_path / "empty.csv").touch()
    done = console("bowling", "--file", name)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_two_stray_quotes_far_apart_swallow_no_game(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text('"XXXXXXXXXXXX\n' + "XXXXXXXXXXXX\n" * 300 + 'XXXXXXXXXXXX"\n')
    assert len(bowling.read_sheet(path)) == 302


def test_a_ditto_beside_a_stray_quote_loses_no_game(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text('team,bowler,line,note\nA,One,XXXXXXXXXXXX,\n",Two,XXXXXXXXXXXX,"new ball\n')
    assert [row.score for row in bowling.read_sheet(path)] == [300, 300]
