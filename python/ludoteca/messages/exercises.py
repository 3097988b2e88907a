"""The rule of each built-in exercise."""

EN = {
    "shuffled_set": "the 28 tiles, each once, in a new order each time",
    "same_order": "the same order every time",
    "any_error": "an exception, of any type",
    "no_error": "no exception",
    "rule_cria_pecas": "The set has each pair of 0 to 6 once, doubles too, and comes shuffled.",
    "rule_inicia_jogo": (
        "Each player in turn takes the next 7 tiles, the rest are the monte, and the mesa is empty."
    ),
    "rule_verifica_ganhador": "The winner is the player with no tiles, or -1 if there is none.",
    "rule_soma_pecas": "Add up both halves of every tile.",
    "rule_posicoes_possiveis": (
        "List once the index of each tile that matches an outer end of the table, "
        "or every index if the table is empty."
    ),
    "rule_adiciona_na_mesa": (
        "The tile goes once on an end that it matches, turned so that equal numbers touch."
    ),
    "rule_BowlingGame": (
        "A spare adds the next ball and a strike the next two, with bonus balls in the tenth "
        "frame; an impossible roll, or the score of an unfinished game, raises an exception."
    ),
    "rule_bowling_score": (
        "A spare (/) scores 10 and the next ball, a strike (X) 10 and the next two, "
        "and the tenth frame's bonus balls count only as its bonus."
    ),
}

PT = {
    "shuffled_set": "as 28 peças, sem repetir, em nova ordem a cada vez",
    "same_order": "sempre a mesma ordem",
    "any_error": "uma exceção, de qualquer tipo",
    "no_error": "nenhuma exceção",
    "rule_cria_pecas": "O jogo tem cada par de 0 a 6 uma vez, com as carroças, e vem embaralhado.",
    "rule_inicia_jogo": (
        "Cada jogador, em ordem, pega as 7 peças seguintes, o resto é o monte, e a mesa fica vazia."
    ),
    "rule_verifica_ganhador": "O ganhador é o jogador sem peças, ou -1 se não houver.",
    "rule_soma_pecas": "Some os dois lados de todas as peças.",
    "rule_posicoes_possiveis": (
        "Liste uma só vez o índice de cada peça que encaixa em uma ponta da mesa, "
        "ou todos os índices se a mesa estiver vazia."
    ),
    "rule_adiciona_na_mesa": (
        "A peça entra uma só vez numa ponta que combine, virada para que números iguais se toquem."
    ),
    "rule_BowlingGame": (
        "Um spare soma a próxima bola e um strike as duas próximas, com bolas de bônus no décimo "
        "frame; uma jogada impossível, ou a pontuação de um jogo incompleto, lança uma exceção."
    ),
    "rule_bowling_score": (
        "Um spare (/) vale 10 e a próxima bola, um strike (X) 10 e as duas próximas, "
        "e as bolas de bônus do décimo frame só contam como bônus dele."
    ),
}
