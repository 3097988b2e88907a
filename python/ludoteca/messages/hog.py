"""Hog's errors, and the story of a turn."""

EN = {
    "negative_score": "a score cannot be negative, and {score} is",
    "impossible_goal": "the goal must be at least 1, not {goal}",
    "impossible_dice_count": "roll {fewest} to {most} dice, not {dice}",
    "impossible_face": "a die shows 1 to 6, not {face}",
    "not_positive": "expected a positive number, not {number}",
    "no_outcomes": "test dice need at least one outcome",
    "outside_table": (
        "({score}, {opponent_score}) is no position of a game to {goal}: "
        "both scores must be 0 or more, and below the goal"
    ),
    "table_too_small": "a Strategy for a game to {table_goal} cannot play a game to {goal}",
    "not_solved": "only a table from optimal() or best_response() knows the chances of winning",
    "strategy_raised": "strategy {name!r} raised {error} at ({score}, {opponent_score})",
    "strategy_misplayed": (
        "strategy {name!r} returned {returned} at ({score}, {opponent_score}); "
        "it must return 0 to 10 dice"
    ),
    "hog_sum": "The dice add up to {points} points.",
    "hog_sow_sad": "Sow Sad! A die shows 1, so the turn scores 1.",
    "hog_boar_brawl": "Boar Brawl gives {points} {points:point|points}.",
    "hog_bonus": "{rule}! The total rises from {before} to {total}.",
}

PT = {
    "negative_score": "a pontuação não pode ser negativa, e {score} é",
    "impossible_goal": "a meta deve ser pelo menos 1, e não {goal}",
    "impossible_dice_count": "role de {fewest} a {most} dados, e não {dice}",
    "impossible_face": "um dado mostra de 1 a 6, e não {face}",
    "not_positive": "era esperado um número positivo, e não {number}",
    "no_outcomes": "os dados de teste precisam de pelo menos um resultado",
    "outside_table": (
        "({score}, {opponent_score}) não é posição de um jogo até {goal}: "
        "as duas pontuações devem ser 0 ou mais, e menores que a meta"
    ),
    "table_too_small": "uma Strategy de um jogo até {table_goal} não serve para um até {goal}",
    "not_solved": "só uma tabela de optimal() ou best_response() conhece as chances de vitória",
    "strategy_raised": "a estratégia {name!r} lançou {error} em ({score}, {opponent_score})",
    "strategy_misplayed": (
        "a estratégia {name!r} devolveu {returned} em ({score}, {opponent_score}); "
        "ela deve devolver de 0 a 10 dados"
    ),
    "hog_sum": "Os dados somam {points} pontos.",
    "hog_sow_sad": "Sow Sad! Um dado deu 1, então a rodada vale 1.",
    "hog_boar_brawl": "Boar Brawl dá {points} {points:ponto|pontos}.",
    "hog_bonus": "{rule}! O total sobe de {before} para {total}.",
}
