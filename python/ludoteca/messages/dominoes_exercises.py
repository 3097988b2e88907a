"""What the checker says of the dominoes exercises."""

EN = {
    "shuffled_set": "the 28 tiles, each once, in a new order each time",
    "same_order": "the same order every time",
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
    "another_deal": "The deal is legal, but does not follow the order of the given tiles.",
    "no_such_opening": "No game gets there, as the table is empty only while a hand has 7 tiles.",
}

PT = {
    "shuffled_set": "as 28 peças, sem repetir, em nova ordem a cada vez",
    "same_order": "sempre a mesma ordem",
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
    "another_deal": "A distribuição é válida, mas não segue a ordem das peças recebidas.",
    "no_such_opening": "Nenhum jogo chega a isso, pois a mesa só fica vazia com 7 peças na mão.",
}
