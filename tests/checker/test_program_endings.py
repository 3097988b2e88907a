"""Whether a whole program tells the true result, in many wordings, and what a teacher is shown."""

import json
import pickle
import textwrap

import pytest

from ludoteca import check
from ludoteca.checker import Program, Report

from .test_program import AGAIN, CHOICE, COUNT, DEAL, FUNCTIONS, HAND, IMPORT, RESULT, START, edited

pytestmark = pytest.mark.slow

MOST_PIPS = ["min(pontos)]", "(max if passes else min)(pontos)]"]
SWAPPED = ["pontos[j] == min", "pontos[j] != min"]
FIRST_OF_A_TIE = ["min(pontos)]", "min(pontos)][:1]"]
LAST_OF_A_TIE = ["min(pontos)]", "min(pontos)][-1:]"]
OWN_NAME = [DEAL, f"nome = input('Qual é o seu nome? '); {DEAL}"]


def ending(code):
    """Return the edit that ends a game with this code, in which `eu` says if the person won."""
    lines = f'eu = 0 in melhores\nprint("\\033[32m")\n{code}'
    return [f"    print({RESULT})", textwrap.indent(lines, "    ")]


def either(won, lost):
    return ending(f"print({won!r} if eu else {lost!r})")


@pytest.fixture
def report_on(tmp_path, short_trial):
    def run(*edits, lang="en"):
        (tmp_path / "funcoes.py").write_text(FUNCTIONS, encoding="utf-8")
        (tmp_path / "jogo.py").write_text(edited(*edits), encoding="utf-8")
        return check(tmp_path, "dominoes:program", lang)

    return run


@pytest.fixture
def play(report_on):
    return lambda *edits: report_on(*edits).program


OF_THE_PERSON = {
    "venceu, perdeu": either("Você venceu!", "Você perdeu."),
    "não venceu": either("PARABÉNS, VOCÊ GANHOU O JOGO!!!", "Você não venceu"),
    "o computador": either("Você venceu o computador!", "Que pena! O computador venceu."),
    "English": either("*** You win! ***", "Sorry, you didn't win this time."),
    "after a pause": ending('input("Aperte ENTER")\nprint("Você ganhou" if eu else "Você perdeu")'),
    "one word": either("Vitória!", "Derrota..."),
    "a tally": ending(
        'print("Você é o vencedor" if eu else "Poxa vida, você perdeu")\n'
        'print(f"Você venceu {int(eu)} vezes. Vitórias: {int(eu)}. Derrotas: {int(not eu)}.")'
    ),
    "a name": [*OWN_NAME, *ending('print(nome, "ganhou" if eu else "perdeu")')],
}
BY_NUMBER = {
    "a line for each": ending('for j in melhores: print(f"O jogador {j + 1} ganhou!")'),
    "a scoreboard": ending(
        'for j in maos: print(f"Jogador {j + 1}: {maos[j]}, {soma_pecas(maos[j])} pontos")\n'
        'print("VENCEDOR(ES):", ", ".join(str(j + 1) if j else "Você" for j in melhores))'
    ),
    "a number, and you": ending(
        'for j in melhores: print(f"Jogador {j + 1} venceu" + ("" if eu else ", você perdeu"))'
    ),
    "winners and losers": ending(
        'for j in maos: print("Player", j, "wins" if j in melhores else "loses", "with 3 pips")'
    ),
    "the rule, and a tie": ending(
        'if passes: print("Ninguém bateu. Ganha quem tem menos pontos.")\n'
        'print("Empate!" if melhores[1:] else f"O vencedor é o jogador {melhores[0]}")'
    ),
}
# These are right too, but a careless reader would say that they are not.
MISLEADING = {
    "you, to whoever won": ending('for j in melhores: print(f"Jogador {j}, você venceu!")'),
    "you, to each loser": ending(
        'for j in maos: print("ABCD"[j], "é demais" if j in melhores else "\\nVocê perdeu")'
    ),
    "you, to whoever won a block": ending(
        'if passes: print(["ABCD"[j] for j in melhores], "\\nVocê venceu!")\n'
        'else: print("Você venceu!" if eu else "Você perdeu.")'
    ),
    "nearly": either("Você quase perdeu!", "Você quase venceu!"),
    "a question": either("Você perdeu? Que nada!", "Você venceu? Não."),
    "true or false": ending('print("Você venceu:", eu); print("Você perdeu:", int(not eu))'),
    "beat the computer": either("Venceu o computador!", "Perdeu do computador."),
    "the computer speaks": either("Eu perdi.", "Eu venci."),
    "only going out is winning": ending(
        'print("Você venceu!" if eu and not passes else "Você não venceu.")\n'
        'if passes: print("Por pontos, a vitória fica com", ["ABCD"[j] for j in melhores])'
    ),
    "a tie is no win": ending('print("Você venceu" if melhores == [0] else "Você não venceu")'),
    "a score beside the winner": ending(
        'for j in melhores: print("Vencedor:", j, pontos[j] if passes else "")'
    ),
    "the winner's score": ending(
        'print("Vencedor com:" if passes else "Vencedor:", min(pontos) if passes else melhores)\n'
        'if passes: print("Vitória:", min(pontos), "\\n", ["ABCD"[j] for j in melhores])'
    ),
    "a ranking": ending(
        "for lugar, j in enumerate(sorted(maos, key=pontos.__getitem__), 1):\n"
        '    print(f"{lugar}) Jogador {j + 1}", "venceu" if j in melhores else "perdeu")'
    ),
    "a list under the first winner": ending(
        'print("Vencedor:", "\\n".join(f"Jogador {j}" for j in melhores))'
    ),
    "blocks counted from one": ending('print("Venceu", [j + bool(passes) for j in melhores])'),
    "a tie that is broken aloud": ending(
        'if melhores[1:]: print("Empate! Desempate pela ordem.")\nprint("Venceu", melhores[0])'
    ),
    "the rules before each game": [
        *(COUNT, f'print("Sem peças? Você venceu!"); {COUNT}'),
        *either("Você venceu!", "Você perdeu."),
    ],
    "pairs, if we say so": [
        *(DEAL, f'duplas = n == 4 and input("Em duplas? (s/n) ") == "s"; {DEAL}'),
        *ending('print("Você venceu" if eu or duplas and 2 in melhores else "Você perdeu")'),
    ],
}
READABLE = OF_THE_PERSON | BY_NUMBER


@pytest.mark.parametrize("wording", READABLE)
def test_a_true_result_is_read(play, wording):
    found = play(*READABLE[wording])
    assert (found.status, found.concept, found.screens) == ("works", "A", [])


@pytest.mark.parametrize("wording", MISLEADING)
def test_a_true_result_is_never_a_fault(play, wording):
    found = play(*MISLEADING[wording])
    assert (found.status, found.highest_concept) == ("works", "A"), found.detail
    assert found.concept or found.screens


@pytest.mark.parametrize(
    "wording", ["não venceu", "o computador", "a scoreboard", "a number, and you"]
)
def test_a_block_that_goes_to_the_most_pips_is_a_fault(play, wording):
    found = play(*READABLE[wording], *MOST_PIPS)
    assert (found.fault, found.concept) == ("wrong_ending", "C")
    assert "fewest pips" in found.detail


def test_the_most_pips_are_found_in_words_that_we_do_not_know(play):
    assert play(*either("Gewonnen!", "Verloren."), *MOST_PIPS).fault == "wrong_ending"


@pytest.mark.parametrize("wording", ["English", "o computador", "a name", "winners and losers"])
def test_swapping_won_and_lost_is_a_fault(play, wording):
    found = play(*READABLE[wording], *SWAPPED)
    assert (found.fault, found.concept) == ("wrong_ending", "C")
    assert (found.evidence["keeps_rules"], found.evidence["announces_result"]) == (False, False)


def test_a_block_that_the_person_always_loses_is_a_fault(play):
    found = play(*ending('print("You won" if eu and not passes else "You lost")'))
    assert "We won a blocked game." in found.detail
    assert "You lost" in found.transcript


@pytest.mark.parametrize(
    "edits",
    [
        [*BY_NUMBER["a line for each"], *FIRST_OF_A_TIE],
        [*BY_NUMBER["a scoreboard"], *FIRST_OF_A_TIE],
        [*OF_THE_PERSON["venceu, perdeu"], *LAST_OF_A_TIE],
        [*FIRST_OF_A_TIE, DEAL, f"random.seed(random.random()); {DEAL}"],
    ],
    ids=["by number", "by number, or you", "you lost", "in other deals"],
)
def test_a_tie_with_one_winner_is_found(play, edits):
    assert "leaves out a winner" in play(*edits).detail


@pytest.mark.parametrize(
    "edits",
    [
        [*either("Gewonnen!", "Verloren."), *SWAPPED],
        ending('print("Você venceu" if eu else f"Você perdeu. {chr(65 + melhores[0])} venceu")'),
        ending('print("Venceu", melhores if passes else vez)'),
    ],
    ids=["swapped in other words", "one name in a tie", "the next player"],
)
def test_a_wrong_result_that_we_cannot_read_is_not_called_right(play, edits):
    found = play(*edits)
    assert (found.evidence["keeps_rules"], found.concept) == (None, None)
    assert any("tied in a blocked game" in screen["truth"] for screen in found.screens)


SECOND = '"s":\n    partida()'
BROKEN_SECOND_GAMES = {
    "before the deal": [SECOND, '"s":\n    cria_pecas = None\n    partida()'],
    "a ValueError": [SECOND, '"s":\n    cria_pecas = lambda: random.sample([], 28)\n    partida()'],
    "at once, with a ValueError": [SECOND, '"s":\n    [].remove(0)'],
    "at a yes that it does not offer": [SECOND, '"s":\n    partida(2)', " (s/n)", ""],
    "only with four": [
        *(IMPORT, f"{IMPORT}lugares = [0] * 7\n"),
        *(DEAL, f"{DEAL}; [lugares.pop() for _ in range(n)]"),
    ],
}


@pytest.mark.parametrize("kind", BROKEN_SECOND_GAMES)
def test_a_crash_in_the_second_game_is_a_fault(play, kind):
    found = play(*BROKEN_SECOND_GAMES[kind])
    assert (found.fault, found.concept, found.evidence["plays_again"]) == ("crash", "C", False)
    assert "in the second game" in found.detail


def test_a_winner_left_from_the_first_game_is_shown(play):
    result = ending('todos.append(melhores)\nprint("Venceu", todos[0])')
    found = play(IMPORT, f"{IMPORT}todos = []\n", *result)
    assert (found.evidence["keeps_rules"], found.concept) == (None, None)
    assert found.screens[0]["truth"].startswith("This was a second game.")


@pytest.mark.parametrize(
    "edits",
    [
        [AGAIN, 'int(input("Jogar de novo? ")) == 1'],
        [AGAIN, 'input("Jogar de novo? ") == "s" and float(input("Aposta: ")) > 0'],
        [
            COUNT,
            f'{COUNT}; "jogou" in globals() and int(input("Nível: "))',
            START,
            "partida()\njogou = 1\nwhile",
        ],
    ],
    ids=["it wants a number", "a new question", "a new question after the players"],
)
def test_a_crash_at_our_guess_is_no_fault(play, edits):
    found = play(*edits)
    assert (found.status, found.highest_concept) == ("works", "A")
    assert found.evidence["plays_again"] or found.screens[0]["items"] == ["plays_again"]


@pytest.mark.parametrize(
    "edits",
    [
        [IMPORT, f"{IMPORT}from crayons import *\nprint(red('Dominó'))\n"],
        [IMPORT, f"{IMPORT}import not_installed\n", CHOICE, "not_installed.ask(boas)"],
        [START, f"import not_installed\nnot_installed.run(partida)\nexit()\n{START}"],
        [START, f"open('not_handed_in.txt')\n{START}"],
        ending('if passes and n == 4: open("not_handed_in.txt")\nprint("Venceu", melhores)'),
    ],
    ids=["its names", "its questions", "its main loop", "a file", "a file, in a few games"],
)
def test_what_we_lack_is_no_fault_and_leaves_the_concept_open(play, edits):
    found = play(*edits)
    assert found.status in ("unplayed", "works")
    assert (found.concept, found.highest_concept) == (None, "A")


@pytest.mark.parametrize(
    "line",
    ['print(f"{"Dominó"}")', "import itertools; itertools.batched([], 2)"],
    ids=["syntax", "a name"],
)
def test_a_program_for_a_newer_python_is_no_fault(play, line):
    found = play(IMPORT, f"{IMPORT}{line}\n")
    assert found.highest_concept == "A"
    assert found.status == "works" or "seems to need Python 3.12" in found.detail


def test_unread_endings_are_shown_beside_the_true_result(report_on):
    report = report_on(*either("<b>Oba</b>\a", "Ops"))
    found = report.program
    assert (found.evidence["announces_result"], found.evidence["keeps_rules"]) == (None, None)
    truths = ["We won, by", "We lost: ", "We won a blocked", "We lost a blocked", "tied", "tied"]
    for screen, truth, word in zip(found.screens, truths, ["Oba", "Ops"] * 3, strict=True):
        assert screen["items"] == ["announces_result", "keeps_rules"]
        assert truth in screen["truth"]
        assert word in screen["text"]
    for shown in (repr(report), report._repr_html_()):
        assert "Screens that decide: says who won, keeps the rules" in shown
        assert found.screens[2]["truth"] in shown
        assert "\a" not in shown
    assert "&lt;b&gt;Oba" in report._repr_html_()
    assert Report.from_dict(json.loads(json.dumps(report.to_dict()))) == report


def test_an_unread_hand_is_shown_beside_its_tiles(play):
    found = play(HAND, "print(*['zABCDEF'[a] + 'zABCDEF'[b] for a, b in mao])")
    [screen] = found.screens
    hand = screen["truth"].partition("Our hand: ")[2].partition(".")[0]
    in_letters = hand.translate(str.maketrans("0123456", "zABCDEF", "[|]"))
    assert (screen["items"], in_letters in screen["text"]) == (["shows_hand"], True)


@pytest.mark.usefixtures("short_trial")
def test_a_class_has_its_screens_in_the_index(console_here, tmp_path):
    for student in ("a", "b"):
        (folder := tmp_path / "class" / student).mkdir(parents=True)
        (folder / "funcoes.py").write_text(FUNCTIONS, encoding="utf-8")
        (folder / "jogo.py").write_text(edited(*either("Oba", "Ops")), encoding="utf-8")
    options = ["--assignment", "dominoes:program", "--feedback", "pages", "--lang", "pt"]
    shown = console_here("check", "class", *options)
    assert ("--feedback mostra as telas" in shown, "Oba" in shown) == (True, False)
    index = (tmp_path / "pages/index.html").read_text(encoding="utf-8")
    assert index.count("Vencemos um jogo fechado.") == 2


def test_a_pickle_from_before_the_screens_opens():
    old = Program("works", concept="A")
    del vars(old)["screens"]
    assert pickle.loads(pickle.dumps(old)).screens == []


@pytest.mark.parametrize(
    "edits",
    [
        ending('print("You lost." if not eu else "You won!" if n > 2 else "You defeated the PC!")'),
        ending('print("Você venceu!" if eu else "Vitória para o PC!" if n > 2 else "Você perdeu")'),
        ending('print("Você venceu!" if eu else "Você perdeu para o jogador 2")'),
        ending('print("Você venceu!" if eu else "Você perdeu. O jogador 2 ficou em primeiro")'),
    ],
)
def test_an_ending_that_we_can_read_only_in_part_is_left_to_the_teacher(play, edits):
    found = play(*edits)
    assert (found.status, found.evidence["keeps_rules"]) == ("works", None)
    assert found.screens


@pytest.mark.parametrize(
    "edits",
    [
        ['"s":\n    partida()', '"s":\n    import os; os.system("python jogo.py")'],
        ['"s":\n    partida()', '"s":\n    import os, sys; os.execv(sys.executable, ["py", "-V"])'],
        ['input("Jogar de novo? (s/n) ") == "s"', 'int(input("Jogar de novo? (s/n) "))'],
    ],
)
def test_a_second_game_that_we_cannot_start_as_offered_is_unknown(play, edits):
    found = play(*edits)
    assert (found.status, found.evidence["plays_again"]) == ("works", None)
