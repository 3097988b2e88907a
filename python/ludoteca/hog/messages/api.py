"""Hog's errors, and the words in its pictures and tables."""

EN = {
    "negative_score": "a score cannot be negative, but this one is {score}",
    "impossible_goal": "the goal must be at least 1, not {goal}",
    "impossible_dice_count": "roll {fewest} to {most} dice, not {dice}",
    "impossible_face": "a die shows 1 to 6, not {face}",
    "not_positive": "expected a positive number, not {number}",
    "no_outcomes": "test dice need at least one outcome",
    "outside_table": (
        "({score}, {opponent_score}) is not a position in a game to {goal}: both scores must be 0 "
        "or more, and below the goal"
    ),
    "table_too_small": "a Strategy for a game to {table_goal} cannot play a game to {goal}",
    "not_solved": "only a table from optimal() or best_response() knows the chances of winning",
    "strategy_raised": "strategy {name!r} raised {error} at ({score}, {opponent_score})",
    "strategy_misplayed": (
        "strategy {name!r} returned {returned} at ({score}, {opponent_score}); "
        "it must return 0 to 10 dice"
    ),
    "zero_dice_stall": (
        "the rule for no dice gives {points} at ({score}, {opponent_score}); "
        "it must give at least 1 point"
    ),
    "bonus_lowers": "the bonus rule turns a total of {total} into {after}; it must never lower one",
    "rule_raised": "the rule {call} raised {error}",
    "rule_gave_no_integer": "the rule {call} returned {returned}; it must return an integer",
    "hog_used_random": (
        "the random module was used during the calls to {name!r}, which is called only once for "
        "each position; the result holds only for the answers that it gave this time"
    ),
    "hog_advice": "Hog advice: the mistakes that cost most",
    "hog_sum": "The dice add up to {points} points.",
    "hog_sow_sad": "Sow Sad! A die shows 1, so the turn scores 1.",
    "hog_zero_dice": "{rule} gives {points} {points:point|points}.",
    "hog_bonus": "{rule}! The total rises from {before} to {total}.",
    "caption_hog_tournament": "Hog tournament: every pair of strategies, solved exactly",
    "caption_mistakes": "Hog mistakes, worst first",
    "caption_costliest": "The costliest positions. In all, the strategy gives away {total:.2%}.",
    "picture_hog": "Hog. Seat 0 has {scores[0]} and seat 1 has {scores[1]}.",
    "picture_hog_wins": "Seat {seat} wins. The goal is {goal}.",
    "picture_hog_next": "Seat {seat} rolls next. The goal is {goal}.",
    "picture_last_dice": "The last dice: {dice}.",
    "picture_own_score": "Player's score",
    "picture_opponent_score": "Opponent's score",
    "picture_dice": "Dice",
    "picture_cost": "Cost",
    "picture_less": "less",
    "picture_strategy": (
        "Heat map of how many dice a Hog strategy rolls, for each pair of scores below {goal}. It"
        " opens by rolling {dice}."
    ),
    "picture_advice": (
        "Heat map of the chance of winning that a Hog strategy gives away, for each pair of "
        "scores below {goal}. Most is lost at {score} to {opponent_score}."
    ),
}

PT = {
    "negative_score": "a pontuação não pode ser negativa, mas é {score}",
    "impossible_goal": "a meta deve ser pelo menos 1, e não {goal}",
    "impossible_dice_count": "role de {fewest} a {most} dados, e não {dice}",
    "impossible_face": "um dado vai de 1 a 6, então não pode dar {face}",
    "not_positive": "o número deve ser positivo, e não {number}",
    "no_outcomes": "os dados de teste precisam de pelo menos um resultado",
    "outside_table": (
        "({score}, {opponent_score}) não é um placar possível em um jogo até {goal}: as duas "
        "pontuações devem ser no mínimo 0 e menores que a meta"
    ),
    "table_too_small": (
        "uma Strategy feita para jogos até {table_goal} não serve para um jogo até {goal}"
    ),
    "not_solved": "só as tabelas de optimal() e best_response() têm as chances de vitória",
    "strategy_raised": "a estratégia {name!r} lançou {error} em ({score}, {opponent_score})",
    "strategy_misplayed": (
        "a estratégia {name!r} devolveu {returned} em ({score}, {opponent_score}); "
        "ela deve devolver de 0 a 10 dados"
    ),
    "zero_dice_stall": (
        "a regra para quem não rola dados dá {points} em ({score}, {opponent_score}); ela deve "
        "dar pelo menos 1 ponto"
    ),
    "bonus_lowers": (
        "a regra de bônus muda o total de {total} para {after}; ela nunca pode diminuir o total"
    ),
    "rule_raised": "a regra {call} lançou {error}",
    "rule_gave_no_integer": "a regra {call} devolveu {returned}; ela deve devolver um inteiro",
    "hog_used_random": (
        "o módulo random foi usado durante as chamadas a {name!r}, feitas uma vez por posição; o "
        "resultado só vale para as respostas que ela deu desta vez"
    ),
    "hog_advice": "Dicas de Hog: os erros que mais custam",
    "hog_sum": "Os dados somam {points} pontos.",
    "hog_sow_sad": "Sow Sad! Saiu 1 em um dado, então a jogada vale só 1 ponto.",
    "hog_zero_dice": "{rule} dá {points} {points:ponto|pontos}.",
    "hog_bonus": "{rule}! O total sobe de {before} para {total}.",
    "caption_hog_tournament": "Torneio de Hog: cada par de estratégias, com cálculo exato",
    "caption_mistakes": "Erros no Hog, a começar pelo pior",
    "caption_costliest": "As posições que mais custam. Ao todo, a estratégia perde {total:.2%}.",
    "picture_hog": "Hog. O assento 0 tem {scores[0]} e o assento 1 tem {scores[1]}.",
    "picture_hog_wins": "O assento {seat} vence. A meta é {goal}.",
    "picture_hog_next": "É a vez do assento {seat}. A meta é {goal}.",
    "picture_last_dice": "Os últimos dados: {dice}.",
    "picture_own_score": "Pontos do jogador",
    "picture_opponent_score": "Pontos do adversário",
    "picture_dice": "Dados",
    "picture_cost": "Custo",
    "picture_less": "menos",
    "picture_strategy": (
        "Mapa de calor de quantos dados uma estratégia de Hog rola, para cada placar abaixo de "
        "{goal}. Ela começa rolando {dice}."
    ),
    "picture_advice": (
        "Mapa de calor da chance de vitória que uma estratégia de Hog perde, para cada placar "
        "abaixo de {goal}. A maior perda é em {score} a {opponent_score}."
    ),
}
