"""What the checker says of Hog's exercises."""

EN = {
    "after_rolls": "{answer}, after {number} {number:roll|rolls} of the dice",
    "rule_roll_dice": "Roll every die exactly once, and score their sum, or 1 if any shows 1.",
    "rule_boar_brawl": (
        "Score 3 times the distance between the opponent's tens digit and the player's ones "
        "digit, and at least 1, for scores of any size."
    ),
    "rule_take_turn": (
        "If num_rolls is 0, score by Boar Brawl. Otherwise, roll the given dice num_rolls times."
    ),
    "rule_simple_update": "The new total is the player's score plus the points of one turn.",
    "rule_num_factors": "Count the numbers that divide n, with 1 and n among them.",
    "rule_sus_points": (
        "A score with exactly 3 or 4 factors rises to the next prime. Any other score stays the "
        "same."
    ),
    "rule_sus_update": "Sus Fuss applies once, to the player's new total after the turn.",
    "rule_play": (
        "The players take turns, starting with player 0, until a score reaches the goal. In each "
        "turn, call that player's strategy and then update. Give both of them that player's score "
        "before the opponent's."
    ),
    "rule_always_roll": "Return a strategy that gives n for any two scores.",
    "rule_boar_strategy": (
        "Roll 0 if Boar Brawl gives at least threshold ({number} by default), "
        "and else num_rolls (6)."
    ),
    "rule_sus_strategy": (
        "Roll 0 if Boar Brawl and Sus Fuss together gain at least threshold (11 by default), "
        "and else num_rolls (6)."
    ),
    "rule_tail_points": (
        "Score twice the distance between the opponent's tens and ones digits, plus 1, for scores"
        " of any size."
    ),
    "rule_tail_turn": (
        "If num_rolls is 0, score by Pig Tail. Otherwise, roll the given dice num_rolls times."
    ),
    "rule_square_update": (
        "After the turn, a total that is a perfect square rises to the next square, once."
    ),
    "rule_tail_strategy": (
        "Roll 0 if Pig Tail gives at least threshold (12 by default), and else num_rolls (6)."
    ),
    "rule_square_strategy": (
        "Roll 0 if Pig Tail and Square Swine together gain at least threshold (12 by default), "
        "and else num_rolls (6)."
    ),
    "rule_hog_gcd": "Return the largest number that divides both; with 0, it is the other number.",
    "rule_fuzzy_points": (
        "If the score and 100 have a greatest common divisor over 10, add twice that divisor's "
        "tens digit."
    ),
    "rule_fuzzy_update": "Fuzzy Factors applies once, to the player's new total after the turn.",
    "rule_fuzzy_strategy": (
        "Roll 0 if Boar Brawl and Fuzzy Factors together gain at least threshold (12 by default),"
        " and else num_rolls (6)."
    ),
    "rule_is_always_roll": (
        "Say whether the choice is the same for every pair of scores in a game to the given goal."
    ),
    "rule_make_averaged": (
        "Return a function that calls the original function with the arguments that it is given, "
        "as many times as asked, and returns the mean of the results."
    ),
    "rule_max_scoring_num_rolls": (
        "Try 1 to 10 dice in order, each for the given number of samples, and return the count "
        "with the best mean, the lowest on a tie."
    ),
    "other_samples": "The course's default is 1000 samples.",
    "no_square_helpers": "perfect_square and next_perfect_square are not defined",
    "cause_dice": (
        "It rolled other dice than those it was given: use the dice argument, and pass it on to "
        "each function that rolls."
    ),
    "cause_goal": "GOAL was changed to {answer}; set it back to {number}.",
    "cause_update": (
        "play chooses a rule for itself: call the update that it is given, and do not compare it "
        "with anything."
    ),
    "term_fuzzy": "Judged by the rules of Boar Brawl and Fuzzy Factors.",
    "term_square": "Judged by the rules of Pig Tail and Square Swine.",
    "term_older": (
        "The name {answer} belongs to a term before autumn 2022, which had other rules. Only what"
        " all terms share was judged, so mark the rest yourself."
    ),
    "outside_the_game": (
        "This strategy changes only outside the game, where turns are played at scores from 0 to "
        "goal - 1."
    ),
    "begun_at_goal": (
        "A score has already reached the goal, so no turn is due. No real game begins that way."
    ),
    "gcd_of_zero": "With 0, the answer is the other number. No game asks for this.",
}

PT = {
    "after_rolls": "{answer}, depois de rolar {number} {number:dado|dados}",
    "rule_roll_dice": "Role cada dado uma única vez e marque a soma, ou 1 se algum der 1.",
    "rule_boar_brawl": (
        "Marque 3 vezes a distância entre o algarismo das dezenas do adversário e o das unidades "
        "do jogador, e pelo menos 1, para pontuações de qualquer tamanho."
    ),
    "rule_take_turn": (
        "Se num_rolls for 0, use a regra Boar Brawl. Caso contrário, role o dado recebido "
        "num_rolls vezes."
    ),
    "rule_simple_update": "O novo total é a pontuação do jogador mais os pontos de uma rodada.",
    "rule_num_factors": "Conte os números que dividem n, incluindo 1 e n.",
    "rule_sus_points": (
        "Uma pontuação com exatamente 3 ou 4 divisores sobe para o próximo primo. As outras não "
        "mudam."
    ),
    "rule_sus_update": "Sus Fuss vale uma só vez, sobre o novo total do jogador após a rodada.",
    "rule_play": (
        "Os jogadores se alternam, começando pelo jogador 0, até alguém atingir a meta. Em cada "
        "rodada, chame a estratégia de quem joga e depois update. Nas duas chamadas, a pontuação "
        "de quem joga vem antes da pontuação do adversário."
    ),
    "rule_always_roll": "Devolva uma estratégia que dê n para quaisquer duas pontuações.",
    "rule_boar_strategy": (
        "Role 0 se Boar Brawl der pelo menos threshold ({number} por padrão), "
        "e senão num_rolls (6)."
    ),
    "rule_sus_strategy": (
        "Role 0 se Boar Brawl e Sus Fuss juntos renderem pelo menos threshold (11 por padrão), "
        "e senão num_rolls (6)."
    ),
    "rule_tail_points": (
        "Marque o dobro da distância entre os algarismos das dezenas e das unidades do "
        "adversário, mais 1, para pontuações de qualquer tamanho."
    ),
    "rule_tail_turn": (
        "Se num_rolls for 0, use a regra Pig Tail. Caso contrário, role o dado recebido num_rolls "
        "vezes."
    ),
    "rule_square_update": (
        "Após a rodada, um total que seja quadrado perfeito sobe ao próximo quadrado, uma só vez."
    ),
    "rule_tail_strategy": (
        "Role 0 se Pig Tail der pelo menos threshold (12 por padrão), e senão num_rolls (6)."
    ),
    "rule_square_strategy": (
        "Role 0 se Pig Tail e Square Swine juntos renderem pelo menos threshold (12 por padrão), "
        "e senão num_rolls (6)."
    ),
    "rule_hog_gcd": "Devolva o maior número que divide os dois; com 0, é o outro número.",
    "rule_fuzzy_points": (
        "Se o máximo divisor comum da pontuação e de 100 passar de 10, some o dobro do algarismo "
        "das dezenas desse divisor."
    ),
    "rule_fuzzy_update": (
        "Fuzzy Factors vale uma só vez, sobre o novo total do jogador após a rodada."
    ),
    "rule_fuzzy_strategy": (
        "Role 0 se Boar Brawl e Fuzzy Factors juntos renderem pelo menos threshold (12 por "
        "padrão), e senão num_rolls (6)."
    ),
    "rule_is_always_roll": (
        "Diga se a escolha é a mesma para todo par de pontuações de um jogo com a meta recebida."
    ),
    "rule_make_averaged": (
        "Devolva uma função que chame a função original com os argumentos recebidos, quantas vezes"
        " for pedido, e devolva a média dos resultados."
    ),
    "rule_max_scoring_num_rolls": (
        "Teste de 1 a 10 dados em ordem, cada um com o número de amostras recebido, e devolva a "
        "quantidade de melhor média, a menor em caso de empate."
    ),
    "other_samples": "O padrão do curso é de 1000 amostras.",
    "no_square_helpers": "perfect_square e next_perfect_square não estão definidas",
    "cause_dice": (
        "Foi rolado outro dado, e não o recebido: use o argumento dice e repasse-o a cada função "
        "que rola."
    ),
    "cause_goal": "GOAL foi alterado para {answer}; volte-o para {number}.",
    "cause_update": (
        "play escolhe uma regra por conta própria: chame a função update recebida, sem compará-la"
        " com nada."
    ),
    "term_fuzzy": "Avaliado pelas regras de Boar Brawl e Fuzzy Factors.",
    "term_square": "Avaliado pelas regras de Pig Tail e Square Swine.",
    "term_older": (
        "O nome {answer} é de uma edição anterior ao segundo semestre de 2022, que tinha outras "
        "regras. Só foi avaliado o que todas as edições têm em comum; corrija o resto você."
    ),
    "outside_the_game": (
        "Esta estratégia só muda fora do jogo, em que as rodadas são jogadas com pontuações de 0 "
        "a goal - 1."
    ),
    "begun_at_goal": (
        "Uma pontuação já atingiu a meta, então não há rodada a jogar. Nenhum jogo de verdade "
        "começa assim."
    ),
    "gcd_of_zero": "Com 0, a resposta é o outro número. Nenhum jogo pede isso.",
}
