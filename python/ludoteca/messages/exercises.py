"""The rule of each built-in exercise."""

EN = {
    "after_rolls": "{answer}, after {number} {number:roll|rolls} of the dice",
    "shuffled_set": "the 28 tiles, each once, in a new order each time",
    "same_order": "the same order every time",
    "any_error": "an exception, of any type",
    "no_error": "no exception",
    "rule_roll_dice": "Roll every die exactly once, and score their sum, or 1 if any shows 1.",
    "rule_boar_brawl": (
        "Score 3 times the distance between the opponent's tens digit and the player's ones "
        "digit, and at least 1, for scores of any size."
    ),
    "rule_take_turn": "No dice is Boar Brawl; any other number rolls the given dice that often.",
    "rule_simple_update": "The new total is the player's score plus the points of one turn.",
    "rule_num_factors": "Count the numbers that divide n, with 1 and n among them.",
    "rule_sus_points": (
        "A score with exactly 3 or 4 factors rises to the next prime, and any other stays."
    ),
    "rule_sus_update": "Sus Fuss applies once, to the player's new total after the turn.",
    "rule_play": (
        "Until a score reaches the goal, the players take turns from player 0, each giving its "
        "strategy and then update its own score before the opponent's."
    ),
    "rule_always_roll": "Return a strategy that gives n for any two scores.",
    "rule_boar_strategy": (
        "Roll 0 if Boar Brawl gives at least threshold (11 by default), and else num_rolls (6)."
    ),
    "rule_sus_strategy": (
        "Roll 0 if Boar Brawl and Sus Fuss together gain at least threshold (11 by default), "
        "and else num_rolls (6)."
    ),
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
    "after_rolls": "{answer}, depois de rolar {number} {number:dado|dados}",
    "shuffled_set": "as 28 peças, sem repetir, em nova ordem a cada vez",
    "same_order": "sempre a mesma ordem",
    "any_error": "uma exceção, de qualquer tipo",
    "no_error": "nenhuma exceção",
    "rule_roll_dice": "Role cada dado uma única vez e marque a soma, ou 1 se algum der 1.",
    "rule_boar_brawl": (
        "Marque 3 vezes a distância entre o algarismo das dezenas do adversário e o das unidades "
        "do jogador, e pelo menos 1, para pontuações de qualquer tamanho."
    ),
    "rule_take_turn": "Zero dados é Boar Brawl; outro número rola essas vezes o dado recebido.",
    "rule_simple_update": "O novo total é a pontuação do jogador mais os pontos de uma rodada.",
    "rule_num_factors": "Conte os números que dividem n, incluindo 1 e n.",
    "rule_sus_points": (
        "Uma pontuação com exatamente 3 ou 4 divisores sobe ao próximo primo, e as outras ficam."
    ),
    "rule_sus_update": "Sus Fuss vale uma só vez, sobre o novo total do jogador após a rodada.",
    "rule_play": (
        "Até alguém atingir a meta, os jogadores se alternam a partir do 0, e cada um passa à sua "
        "estratégia e depois a update a própria pontuação antes da do adversário."
    ),
    "rule_always_roll": "Devolva uma estratégia que dê n para quaisquer duas pontuações.",
    "rule_boar_strategy": (
        "Role 0 se Boar Brawl der pelo menos threshold (11 por padrão), e senão num_rolls (6)."
    ),
    "rule_sus_strategy": (
        "Role 0 se Boar Brawl e Sus Fuss juntos renderem pelo menos threshold (11 por padrão), "
        "e senão num_rolls (6)."
    ),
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
