"""What the checker says of a bowling scorer."""

EN = {
    "any_error": "an exception, of any type",
    "no_error": "no exception",
    "rule_BowlingGame": (
        "A spare adds the next ball and a strike the next two, with bonus balls in the tenth "
        "frame; an impossible roll, or the score of an unfinished game, raises an exception."
    ),
    "rule_bowling_score": (
        "A spare (/) scores 10 and the next ball, a strike (X) 10 and the next two, "
        "and the tenth frame's bonus balls count only as its bonus."
    ),
    "form_class": "as the class {answer}",
    "form_line": "as a function of a line like {answer}",
    "form_rolls": "as a function of the list of rolls",
    "form_frames": "as a function of a list of frames that may begin {answer}",
    "plain_kata": "It is judged as the plain kata, which need not refuse an impossible roll.",
    "no_scorer": (
        "The bowling class is not judged: a scorer is made with no arguments, and has a method "
        "such as roll(pins)."
    ),
    "rule_kata": (
        "A spare adds the next ball and a strike the next two, with bonus balls in the tenth frame."
    ),
}

PT = {
    "any_error": "uma exceção, de qualquer tipo",
    "no_error": "nenhuma exceção",
    "rule_BowlingGame": (
        "Um spare soma a próxima bola e um strike as duas próximas, com bolas de bônus no décimo "
        "frame; uma jogada impossível, ou a pontuação de um jogo incompleto, lança uma exceção."
    ),
    "rule_bowling_score": (
        "Um spare (/) vale 10 e a próxima bola, um strike (X) 10 e as duas próximas, "
        "e as bolas de bônus do décimo frame só contam como bônus dele."
    ),
    "form_class": "como a classe {answer}",
    "form_line": "como função de uma linha como {answer}",
    "form_rolls": "como função da lista de jogadas",
    "form_frames": "como função de uma lista de frames que pode começar por {answer}",
    "plain_kata": "Foi corrigida como o kata simples, que não precisa recusar jogadas impossíveis.",
    "no_scorer": (
        "A classe de boliche não foi corrigida: ela deve ser criada sem argumentos e ter um método "
        "como roll(pins) ou jogar(pinos)."
    ),
    "rule_kata": (
        "Um spare soma a próxima bola e um strike as duas próximas, com bolas de bônus no décimo "
        "frame."
    ),
}
