"""What the checker says of Hog's exercises."""

EN = {
    "after_rolls": "{answer}, after {number} {number:roll|rolls} of the dice",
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
}

PT = {
    "after_rolls": "{answer}, depois de rolar {number} {number:dado|dados}",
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
}
