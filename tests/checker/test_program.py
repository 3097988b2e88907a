"""Playing a whole program: one small game, edited into many styles and many faults."""

import json
import pickle
import subprocess
import sys
import textwrap

import pytest

from ludoteca import check
from ludoteca.checker import Program

pytestmark = pytest.mark.slow

FUNCTIONS = """\
import random
def cria_pecas():
    return random.sample([[a, b] for a in range(7) for b in range(a, 7)], 28)
def inicia_jogo(n, pecas):
    maos = {j: pecas[7 * j : 7 * j + 7] for j in range(n)}
    return {"jogadores": maos, "monte": pecas[7 * n :], "mesa": []}
def verifica_ganhador(maos):
    return next((j for j in maos if not maos[j]), -1)
def soma_pecas(pecas):
    return sum(map(sum, pecas))
def posicoes_possiveis(mesa, pecas):
    return [i for i, p in enumerate(pecas) if not mesa or mesa[0][0] in p or mesa[-1][1] in p]
def adiciona_na_mesa(peca, mesa):
    if not mesa or peca[1] == mesa[0][0]:
        return [peca] + mesa
    if peca[0] == mesa[0][0]:
        return [peca[::-1]] + mesa
    return mesa + [peca if peca[0] == mesa[-1][1] else peca[::-1]]
"""
GAME = """\
from funcoes import *
def ler(texto, validos):
    while (lido := input(texto)) not in map(str, validos):
        print("Não vale.")
    return int(lido)
def partida():
    n = ler("Quantos jogadores? ", [2, 3, 4])
    jogo = inicia_jogo(n, cria_pecas())
    maos, monte, mesa = jogo["jogadores"], jogo["monte"], []
    vez = passes = 0
    while all(maos.values()) and passes < n:
        mao = maos[vez]
        while monte and not posicoes_possiveis(mesa, mao):
            mao.append(monte.pop())
        boas = posicoes_possiveis(mesa, mao)
        passes = 0 if boas else passes + 1
        if boas:
            i = boas[0]
            if vez == 0:
                print("Mesa:", mesa)
                print("Mão:", mao)
                i = ler("Qual peça? ", boas)
            mesa = adiciona_na_mesa(mao.pop(i), mesa)
        vez = (vez + 1) % n
    pontos = [soma_pecas(mao) if mao else -1 for mao in maos.values()]
    melhores = [j for j in maos if pontos[j] == min(pontos)]
    print("\\033[32mVenceu", melhores)
partida()
while input("Jogar de novo? (s/n) ") == "s":
    partida()
"""
IMPORT = "from funcoes import *\n"
COUNT = 'n = ler("Quantos jogadores? ", [2, 3, 4])'
DEAL = "jogo = inicia_jogo(n, cria_pecas())"
CHOICE = 'ler("Qual peça? ", boas)'
LAY = "mesa = adiciona_na_mesa(mao.pop(i), mesa)"
NEXT = "vez = (vez + 1) % n"
START = "partida()\nwhile"
DRAW = "mao.append(monte.pop())"
HAND = 'print("Mão:", mao)'
RESULT = '"\\033[32mVenceu", melhores'
AGAIN = 'input("Jogar de novo? (s/n) ") == "s"'
SCORES = ["    melhores =", "    print(maos, pontos)\n    melhores ="]


def edited(*edits):
    text = GAME
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


@pytest.fixture
def judge(tmp_path):
    def run(files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        return check(tmp_path, "dominoes:program").program

    return run


@pytest.fixture
def play_in_full(judge):
    def run(*edits):
        return judge({"funcoes.py": FUNCTIONS, "jogo.py": edited(*edits), "regras.txt": "Olá"})

    return run


@pytest.fixture
def play(play_in_full, short_trial):
    return play_in_full


def test_a_right_program_shows_every_item_of_the_rubric(play_in_full):
    found = play_in_full()
    assert (found.status, found.concept, found.file) == ("works", "A", "jogo.py")
    assert set(found.evidence.values()) == {True}
    [note] = found.notes
    assert "the same player always starts" in note


UTF_8 = """\
import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8")
"""
STYLES = {
    "streams of its own, for UTF-8": [IMPORT, UTF_8 + IMPORT],
    "a stream on the first standard output": [
        IMPORT,
        UTF_8.replace("sys.stdout.buffer", "sys.__stdout__.buffer") + IMPORT,
    ],
    "a stream on the first standard input": [
        *(IMPORT, UTF_8.replace("sys.stdin.buffer", "sys.__stdin__.buffer") + IMPORT),
        *("input(texto)", "print(texto) or sys.stdin.readline().strip()"),
    ],
    "encodes as its screen does": [
        IMPORT,
        "import sys\n'ç'.encode(sys.stdout.encoding, sys.stdout.errors)\n" + IMPORT,
    ],
    "detached streams, and no input()": [
        *(IMPORT, UTF_8.replace(".buffer", ".detach()") + IMPORT),
        *("input(texto)", "print(texto) or sys.stdin.readline().strip()"),
    ],
    "from one": [CHOICE, 'ler("Qual peça? ", [i + 1 for i in boas]) - 1'],
    "playable, from zero": [CHOICE, 'boas[int(input("Qual peça? "))]'],
    "playable, from one": [CHOICE, 'boas[int(input("Qual peça? ")) - 1]'],
    "names": [DEAL, f"nomes = [input(f'Nome do jogador {{j}}: ') for j in range(n)]; {DEAL}"],
    "shuffled seats, numbered from the starter": [
        *("vez = passes = 0", "ordem = random.sample(range(n), n); vez, passes = ordem[0], 0"),
        *(NEXT, "vez = ordem[(ordem.index(vez) + 1) % n]"),
        *(RESULT, '"\\033[32mVenceu", [ordem.index(j) for j in melhores]'),
    ],
    "scores": SCORES,
    "pips over several lines": [
        *(HAND, "[print(*[('o' * p[k]).ljust(6, '.') for p in mao]) for k in (0, 1)]"),
        *("\\033[32m", ""),
    ],
    "a letter to play again": [AGAIN, 'input("[R]einiciar ou [F]echar: ") == "R"'],
    "asks whether to leave": [AGAIN, 'input("Deseja sair? (s/n) ") == "n"'],
    "a menu": [START, f'if ler("1 - Jogar\\n2 - Sair\\nOpção: ", [1, 2]) == 2: exit()\n{START}'],
    "hands of its own": ['jogo["jogadores"]', '{j: m[:] for j, m in jogo["jogadores"].items()}'],
    "a bot that tries tiles out": [
        "i = boas[0]",
        "i = max(boas, key=lambda i: adiciona_na_mesa(mao[i][:], mesa[:])[0][0])",
    ],
    "a bot that tries every tile": [
        "i = boas[0]",
        "[adiciona_na_mesa(p, mesa[:]) for p in mao]; i = boas[0]",
    ],
    "catches everything": [
        f"i = {CHOICE}",
        f"while True:\n{' ' * 20}try: i = {CHOICE}; break\n{' ' * 20}except: print('Erro')",
    ],
    "a data file, a clear screen and a colour library": [
        IMPORT,
        f"{IMPORT}import os, crayons\nos.system('cls')\nprint(crayons.red(*open('regras.txt')))\n",
    ],
    "continue between turns": [
        NEXT,
        f'{NEXT}\n        if input("Continuar? (s/n) ") != "s": return',
    ],
    "give up between turns": [
        NEXT,
        f'{NEXT}\n        if input("Quer desistir? (s/n) ") == "s": return',
    ],
    "English": [
        *("Quantos jogadores?", "Enter the number of players:", "Qual peça?", "Pick a tile:"),
        *('Jogar de novo? (s/n) ") == "s"', 'Play again? (y/n) ") == "y"', "Venceu", "Winner:"),
    ],
    "opens with a tile of the boneyard": [
        "vez = passes = 0",
        "vez = passes = 0; mesa = [monte.pop()] if monte else []",
    ],
    "a new game unasked": ['input("Jogar de novo? (s/n) ") == "s"', "True"],
}
# We cannot answer these, or cannot see all that they do.
HARD_STYLES = {
    "asks for what our streams lack": [IMPORT, "import sys\nsys.stdin.mode\n" + IMPORT],
    "asks for what our buffers lack": [IMPORT, "import sys\nsys.stdout.buffer.raw\n" + IMPORT],
    "prints around our screen": [
        IMPORT,
        "import sys\nsys.stdout = open(1, 'w', closefd=False)\n" + IMPORT,
    ],
    "deals before asking": [COUNT, "n = 2", DEAL, f'{DEAL}; input("Aperte ENTER")'],
    "friends, if we say so": [
        *(DEAL, f'amigos = input("Com amigos? (s/n) ") == "s"; {DEAL}'),
        *("if vez == 0:", "if amigos or vez == 0:"),
    ],
    "the result by its colour": [RESULT, 'f"\\033[{31 + (0 in melhores)}mFim"'],
    "deals for each count first": [
        *(COUNT, f"jogos = {{n: inicia_jogo(n, cria_pecas()) for n in (2, 3, 4)}}; {COUNT}"),
        *(DEAL, "jogo = jogos[n]"),
    ],
    "always lays on a copy": ["mao.pop(i), mesa)", "mao.pop(i), mesa[:])"],
    "start again between turns": [
        NEXT,
        f'{NEXT}\n        if input("De novo? (s/n) ") == "s": return',
    ],
    "asks which side": [
        LAY,
        f"""if vez == 0 and mesa and mesa[-1][1] in mao[i] and input("Lado da peça (e/d)? ") != "e":
                mesa = mesa + [sorted(mao.pop(i), key=lambda it: it != mesa[-1][1])]
            else: {LAY}""",
    ],
    "a password": [START, f'while input("Senha: ") != "abre": pass\n{START}'],
    "the tile by its pips": [CHOICE, 'mao.index([int(it) for it in input("Qual peça? ").split()])'],
    "the tile by a letter": [CHOICE, '"abcdefghijklmnopqrstu".index(input("Qual peça? "))'],
    "a sorted hand": [
        f"i = {CHOICE}",
        'i = mao.index(sorted(mao)[int(input("Qual peça? "))])',
    ],
    "a menu at each turn": [
        f"i = {CHOICE}",
        f'if input("Escolha: 1 para jogar, 0 para sair ") == "0": exit()\n{" " * 16}i = {CHOICE}',
    ],
    "lays tiles by itself": [
        LAY,
        "mesa = vars(f := adiciona_na_mesa).get('__wrapped__', f)(mao.pop(i), mesa)",
    ],
}


@pytest.mark.parametrize("style", STYLES)
def test_a_right_program_works_in_any_style(play, style):
    found = play(*STYLES[style])
    assert found.concept == ("B" if style.startswith("playable") else "A")
    assert (found.status, found.detail) == ("works", None)


@pytest.mark.parametrize("style", HARD_STYLES)
def test_a_right_program_is_never_blamed_for_our_guess(play, style):
    found = play(*HARD_STYLES[style])
    assert found.status in ("works", "unplayed"), found.detail
    assert found.highest_concept in ("A", "B")


LABELS = [DEAL, f"{DEAL}; nomes = random.sample(range(1, n + 1), n)"]
UNREADABLE = {
    "scores, and any of its own words": [
        *SCORES,
        *(RESULT, 'random.choice(["Boa", "Oba"] if 0 in melhores else ["Ops", "Ih"]), "\\033[32m"'),
    ],
    "numbers drawn by lot": [*LABELS, RESULT, '"\\033[32mVenceu", [nomes[j] for j in melhores]'],
    "numbers drawn by lot, in blocks": [
        *LABELS,
        *(RESULT, '"\\033[32m", [nomes[j] for j in melhores] if passes else 0 in melhores'),
    ],
    "the winner's line is like a turn's": [
        *("mao = maos[vez]", 'mao = maos[vez]; print("Jogador", vez)'),
        *(RESULT, '*[f"Jogador {j}\\n" for j in melhores], "\\033[32mvenceu!"'),
    ],
    "names who played last": [
        *(*LABELS, LAY, f"{LAY}; ultimo = vez"),
        *(RESULT, '"\\033[32mFim:", ultimo, "\\nVenceu", ["-ABCD"[nomes[j]] for j in melhores]'),
    ],
    "each joint of the table once": [
        *('"Mesa:", mesa', '"Mesa:", *[p[0] for p in mesa], mesa[-1][1] if mesa else ""'),
    ],
    "framed tiles": [
        *(HAND, 'for a, b in mao: print(f"+---+\\n|{a}|{b}|\\n+---+")', "\\033[32m", ""),
    ],
}


def test_framed_tiles_count_as_drawn(play):
    assert play(*UNREADABLE["framed tiles"]).evidence["visual"] is True


@pytest.mark.parametrize("style", UNREADABLE)
def test_what_we_cannot_read_is_never_a_no(play, style):
    found = play(*UNREADABLE[style])
    assert found.status == "works"
    assert False not in found.evidence.values()


@pytest.mark.parametrize(
    "result",
    ["melhores if passes else [vez]", '"Fim", maos[0]', '"Empate" if passes else melhores'],
)
def test_a_wrong_ending_that_we_cannot_pin_down_is_unknown(play, result):
    found = play(RESULT, result)
    assert (found.status, found.evidence["announces_result"]) == ("works", None)


@pytest.mark.usefixtures("short_trial")
def test_functions_used_through_their_module(judge):
    game = GAME.replace(IMPORT, "import random, funcoes as f\n")
    for name in ("inicia_jogo", "cria_pecas", "posicoes_possiveis", "adiciona_na", "soma_pecas"):
        game = game.replace(name, f"f.{name}")
    assert judge({"funcoes.py": FUNCTIONS, "jogo.py": game}).status == "works"


def test_functions_nested_in_main_cannot_be_watched_and_are_no_fault(judge):
    body = textwrap.indent(edited(IMPORT, FUNCTIONS), "    ")
    found = judge({"jogo.py": f'def main():\n{body}if __name__ == "__main__":\n    main()\n'})
    assert found.status == "unplayed"


@pytest.mark.usefixtures("short_trial")
def test_a_notebook(judge):
    cells = [{"cell_type": "code", "source": it} for it in (FUNCTIONS, edited(IMPORT, ""))]
    assert judge({"jogo.ipynb": json.dumps({"nbformat": 4, "cells": cells})}).status == "works"


@pytest.mark.parametrize(
    ("old", "new", "fault", "detail"),
    [
        ("def partida():", "def partida(:", "syntax", "jogo.py, line 6"),
        ("while monte and not", "while not", "crash", "jogo.py, line 14: IndexError"),
        (START, f"open('regras.txt').split()\n{START}", "crash", "no attribute 'split'"),
        (START, f"import sys; sys.stdout.print()\n{START}", "crash", "no attribute 'print'"),
        (" and passes < n", "", "endless", "for ever without laying a tile, near jogo.py"),
        ("i = boas[0]", "i = 0", "illegal_tile", "fits neither end"),
        ("mao.pop(i)", "mao[i]", "illegal_tile", "already on the table"),
        ("passes < n", "passes < 1", "wrong_ending", "a tile could still be played"),
        ("all(maos.values()) and ", "", "wrong_ending", "after a player had gone out"),
        (DRAW, f"{DRAW}; vez = (vez + 1) % n; mao = maos[vez]", "broken_rule", "Just before"),
        (DRAW, f"{DRAW}; monte and {DRAW}", "broken_rule", "drew while holding"),
        (
            NEXT,
            "vez = (vez + (len(mesa) != 3 or passes > 0)) % n",
            "broken_rule",
            "lost their turn",
        ),
        (DEAL, f"n = 4; {DEAL}", "broken_rule", "asked for 2 players, and it dealt 4"),
        ("if vez == 0:", "if True:", "broken_rule", "tiles of several players"),
        ("if vez == 0:", "if False:", "broken_rule", "never chooses a tile"),
        (
            RESULT,
            "[pontos.index(max(pontos))] if passes else melhores",
            "wrong_ending",
            "fewest",
        ),
        (RESULT, '"Venceu", melhores[0]', "wrong_ending", "leaves out a winner"),
        (START, "partida()\ndel ler\nwhile", "crash", "'ler' is not defined"),
    ],
)
def test_a_fault_is_named(play, old, new, fault, detail):
    found = play(old, new)
    assert (found.status, found.fault) == ("faulty", fault)
    assert detail in found.detail
    assert "\033" not in found.transcript


@pytest.mark.parametrize(
    ("old", "new", "item", "concept"),
    [
        ('print("Mão:", mao)', "pass", "shows_hand", "C"),
        (RESULT, '"\\033[32mVocê venceu!"', "announces_result", "C"),
        ('input("Jogar de novo? (s/n) ") == "s"', "False", "plays_again", "C"),
        ('"s":\n    partida()', '"s":\n    break', "plays_again", "C"),
        (CHOICE, 'int(input("Qual peça? "))', "checks_input", "B"),
        ("\\033[32m", "• ", "visual", "B"),
    ],
)
def test_each_item_of_the_rubric_can_be_missed(play, old, new, item, concept):
    found = play(old, new)
    assert [name for name, seen in found.evidence.items() if seen is False] == [item]
    assert (found.status, found.concept) == ("works", concept)


def test_a_table_that_is_never_shown_is_missed(play_in_full):
    # It takes many games before one hand comes up beside two tables.
    found = play_in_full('print("Mesa:", mesa)', "pass")
    assert [name for name, seen in found.evidence.items() if seen is False] == ["shows_table"]
    assert (found.status, found.concept) == ("works", "C")


def test_what_we_cannot_read_leaves_a_range(play, tmp_path):
    found = play(HAND, "print(*['zABCDEF'[a] + 'zABCDEF'[b] for a, b in mao])")
    assert (found.status, found.evidence["shows_hand"]) == ("works", None)
    assert (found.concept, found.lowest_concept, found.highest_concept) == (None, "C", "A")
    assert "Possible concepts: C to A." in repr(check(tmp_path, "dominoes:program"))


def test_a_program_that_never_gets_past_its_first_tile_is_d(play):
    assert play(NEXT, "vez = proximo").concept == "D"


def test_a_rule_that_every_game_breaks_says_nothing_about_a_second_game(play):
    found = play(DRAW, f"{DRAW}; vez = (vez + 1) % n; mao = maos[vez]")
    assert (found.fault, found.evidence["plays_again"] is False) == ("broken_rule", False)


def test_the_seed_and_the_answers_replay_a_fault(play, tmp_path):
    found = play("while monte and not", "while not")
    code = f"import random, runpy; random.seed({found.seed}); runpy.run_path('jogo.py')"
    typed = "".join(f"{answer}\n" for answer in found.answers)
    command = [sys.executable, "-X", "utf8", "-c", code]
    done = subprocess.run(
        command, input=typed, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False
    )
    assert "IndexError: pop from empty list" in done.stderr


def test_a_pickle_from_before_the_answers_opens():
    old = Program("works", concept="A")
    del vars(old)["answers"], vars(old)["notes"]
    assert pickle.loads(pickle.dumps(old)) == Program("works", concept="A")


def test_a_syntax_error_in_an_imported_file_is_the_programs_fault(judge):
    found = judge({"funcoes.py": FUNCTIONS, "jogo.py": "import telas\n" + GAME, "telas.py": "("})
    assert (found.fault, found.concept) == ("syntax", "D")
    assert found.detail.startswith("telas.py, line 1")


def test_unicodes_own_tiles_show_the_hand(play):
    found = play('print("Mão:", mao)', "print(*[chr(0x1F031 + 7 * a + b) for a, b in mao])")
    assert found.evidence["shows_hand"] is True
