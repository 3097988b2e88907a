"""Messages for `ludoteca hog` and its subcommands."""

EN = {
    "ask_opponent": "Who is your opponent?",
    "choice_easy": "An easy bot",
    "choice_perfect": "The perfect bot",
    "choice_person": "A second person",
    "ask_goal": "How many points win the game? [{usual}]",
    "ask_zero_dice": "What does a player score for rolling no dice?",
    "choice_boar_brawl": "Boar Brawl: points that depend on both players' scores",
    "choice_pig_tail": "Pig Tail: points that depend only on the opponent's score",
    "ask_bonus": "Which totals earn a bonus?",
    "choice_sus_fuss": "Sus Fuss: a total with 3 or 4 factors rises to the next prime",
    "choice_fuzzy_factors": "Fuzzy Factors: most multiples of 20 or 25 earn a few more points",
    "choice_square_swine": "Square Swine: a perfect square, such as 25, rises to the next one",
    "choice_none": "None: play with no bonus",
    "hog_title": "Hog to {goal}. Opponent: {opponent}.",
    "hog_rule_goal": (
        "The first to reach {goal} wins. On your turn, choose how many dice to roll, from 0 to "
        "10, and score their sum."
    ),
    "hog_rule_sow_sad": "Sow Sad: if any die shows 1, the whole turn scores just 1 point.",
    "hog_rule_boar_brawl": (
        "Boar Brawl: with 0 dice, you score 3 times the difference between the ones digit of your "
        "score and the tens digit of your opponent's, and at least 1."
    ),
    "hog_rule_pig_tail": (
        "Pig Tail: with 0 dice, you score twice the difference between the tens digit and the "
        "ones digit of your opponent's score, plus 1."
    ),
    "hog_rule_sus_fuss": (
        "Sus Fuss: if your new total has exactly 3 or 4 factors, counting 1 and itself, it rises "
        "to the next prime number."
    ),
    "hog_rule_fuzzy_factors": (
        "Fuzzy Factors: if the greatest common divisor (GCD) of your new total and 100 is over "
        "10, you also score twice the tens digit of that divisor."
    ),
    "hog_rule_square_swine": (
        "Square Swine: if your new total is a perfect square, such as 25, it rises to the next "
        "perfect square."
    ),
    "hog_keys": "Type ? for a hint, help for these rules, or q to quit.",
    "hog_no_dice_gives": "With 0 dice, you would go from {score} to {total}:",
    "hog_why_boar_brawl": (
        "Boar Brawl: ones digit of {score} is {ones}, tens digit of {opponent_score} is {tens}; 3 "
        "× ({high} - {low}) = {points}."
    ),
    "hog_why_boar_brawl_least": (
        "Boar Brawl: ones digit of {score} and tens digit of {opponent_score} are both {ones}; "
        "just {points} point."
    ),
    "hog_why_pig_tail": (
        "Pig Tail: {opponent_score} has tens digit {tens} and ones digit {ones}; 2 × ({high} - "
        "{low}) + 1 = {points}."
    ),
    "hog_why_sus_fuss": (
        "Sus Fuss! Total {before} has {count} factors ({factors:list}), so rises to the prime "
        "{total}."
    ),
    "hog_why_fuzzy_factors": (
        "Fuzzy Factors! GCD({before}, 100) is {divisor}. Twice its tens digit: {before} + {bonus} "
        "= {total}."
    ),
    "hog_why_square_swine": (
        "Square Swine! Total {before} is {root} × {root}, so rises to the next square, {total}."
    ),
    "ask_dice": "{name}: how many dice? (0-10, or ? for a hint)",
    "type_dice": "Type 0 to 10, ? for a hint, help for the rules, or q to quit.",
    "hog_chances": (
        "Your chance of winning with each number of dice, if you then play perfectly, against "
        "{against}:"
    ),
    "hog_against_perfect": "an opponent who plays perfectly",
    "hog_against_easy": "this bot, which always rolls {dice} dice",
    "hog_against_file": "the strategy in {file}",
    "best": "best",
    "hog_you_roll": "You roll {dice} {dice:die|dice}.",
    "hog_rolls": "{name} rolls {dice} {dice:die|dice}.",
    "hog_you_win": "You win, {high} to {low}!",
    "hog_you_lose": "You lose, {low} to {high}.",
    "hog_winner": "{name} wins, {high} to {low}!",
    "hog_review_first_page": "Press Enter for the review of the game.",
    "hog_review_next_page": "Press Enter for the next turns.",
    "hog_review": (
        "Review. The chances of winning are exact against {against}, with perfect play in the "
        "later turns."
    ),
    "hog_review_who": "Who",
    "hog_review_turn": "Turn",
    "hog_review_score": "Score",
    "hog_two_scores": "{score} to {opponent_score}",
    "hog_review_dice": "Dice",
    "hog_review_best": "Best",
    "hog_review_chance": "Chance with best",
    "hog_review_loss": "Chance lost",
    "hog_review_all_best": "{name} made the best choice in every turn.",
    "hog_review_sum": (
        "{name} made the best choice in {right} of {turns} {turns:turn|turns}. Turn {worst} cost "
        "most."
    ),
    "rate_title": "The exact win rate of final_strategy",
    "optimal_play": "optimal play",
    "Against": "Against",
    "First": "First",
    "Second": "Second",
    "Mean": "Mean",
    "rate_mistakes": "Against optimal play it gives away {cost:.2%}. The costliest choices:",
    "rate_perfect": "Against optimal play, it plays perfectly in every position that it meets.",
    "rate_map": "Losses by its score (across) and the opponent's (up); {shades} = small to large",
    "Positions": "Positions",
    "strategy_too_slow": "final_strategy needed more than {seconds} seconds in all.",
    "strategy_varies": (
        "final_strategy{position} gave {first}, and {second} when asked again. "
        "A strategy must depend on the two scores alone, and roll no dice of its own."
    ),
    "help_zero_dice": "the rule for rolling no dice (default: boar_brawl)",
    "Score": "Score",
    "Opponent": "Opponent",
    "Rolls": "Rolls",
    "Best": "Best",
    "Loses": "Loses",
    "no_final_strategy": "it has no function named final_strategy",
    "two_strategies": (
        "there is more than one final_strategy, in {files:all}, and we cannot tell which one "
        "counts. Keep only that one."
    ),
    "strategy_stopped": "final_strategy({score}, {opponent_score}) gave {cause}",
    "PLAYER_SCORE": "PLAYER_SCORE",
    "OPPONENT_SCORE": "OPPONENT_SCORE",
    "contest_title": (
        "Every pair, solved exactly. Ranked by opponents beaten, then by mean win rate"
    ),
    "contest_place": "Place",
    "contest_student": "Student",
    "contest_wins": "Wins",
    "contest_ties": "Ties",
    "contest_losses": "Losses",
    "contest_rate": "Win rate",
    "contest_refused": "{count:,} {count:entry|entries} could not play:",
    "help_command_contest": "rank a class's final_strategy files; this runs their code",
    "help_entries": "a file, a folder with a file or subfolder for each student, or a site's zip",
    "help_command_hog": "play Hog",
    "help_command_brawl": "the points for rolling no dice",
    "help_command_rate": "the exact win rate of a file's final_strategy",
    "help_opponent": "an easy bot (the default), the perfect bot, a person, or a final_strategy",
    "help_goal": "the score that wins (default: 100)",
    "help_bonus": "the bonus rule (default: sus_fuss)",
    "help_player_score": "the score of the player who rolls no dice",
    "help_opponent_score": "the other player's score",
    "help_strategy_file": "a Python file or notebook; its code is run",
    "other_rule": (
        "The function {name} belongs to a term with {rule}, and these games do not have that "
        "rule. To play with it, use {option}."
    ),
    "older_rules": (
        "The function {name} belongs to a term before autumn 2022, whose rules are not those of "
        "these games."
    ),
    "menu_hog": "Hog: a race to 100 points, with dice",
    "house_game_hog": "Hog",
    "no_confine_needs_file": (
        "--no-confine is for a strategy's file, so it needs --opponent FILE.py"
    ),
}

PT = {
    "ask_opponent": "Contra quem você quer jogar?",
    "choice_easy": "Um bot fácil",
    "choice_perfect": "O bot perfeito",
    "choice_person": "Outra pessoa",
    "ask_goal": "O jogo vai até quantos pontos? [{usual}]",
    "ask_zero_dice": "Quantos pontos faz quem não rola nenhum dado?",
    "choice_boar_brawl": "Boar Brawl: depende do placar dos dois jogadores",
    "choice_pig_tail": "Pig Tail: depende só do placar do adversário",
    "ask_bonus": "Quais totais ganham bônus?",
    "choice_sus_fuss": "Sus Fuss: um total com 3 ou 4 divisores sobe para o próximo primo",
    "choice_fuzzy_factors": (
        "Fuzzy Factors: quase todo múltiplo de 20 ou de 25 ganha uns pontos a mais"
    ),
    "choice_square_swine": "Square Swine: um quadrado perfeito, como 25, sobe para o próximo",
    "choice_none": "Nenhum: jogar sem bônus",
    "hog_title": "Hog até {goal}. Adversário: {opponent}.",
    "hog_rule_goal": (
        "Ganha quem chegar primeiro a {goal}. Na sua vez, escolha quantos dados rolar, de 0 a 10, "
        "e marque a soma deles."
    ),
    "hog_rule_sow_sad": "Sow Sad: se sair 1 em algum dado, a jogada inteira vale só 1 ponto.",
    "hog_rule_boar_brawl": (
        "Boar Brawl: com 0 dados, você marca 3 vezes a diferença entre o algarismo das unidades "
        "do seu placar e o das dezenas do adversário (no mínimo, 1 ponto)."
    ),
    "hog_rule_pig_tail": (
        "Pig Tail: com 0 dados, você marca o dobro da diferença entre os algarismos das dezenas e "
        "das unidades do placar do adversário, mais 1."
    ),
    "hog_rule_sus_fuss": (
        "Sus Fuss: se o seu novo total tiver exatamente 3 ou 4 divisores, contando o 1 e ele "
        "mesmo, ele sobe para o próximo número primo."
    ),
    "hog_rule_fuzzy_factors": (
        "Fuzzy Factors: se o máximo divisor comum (MDC) entre o seu novo total e 100 passar de "
        "10, você ganha ainda o dobro do algarismo das dezenas desse MDC."
    ),
    "hog_rule_square_swine": (
        "Square Swine: se o seu novo total for um quadrado perfeito, como 25, ele sobe para o "
        "próximo quadrado perfeito."
    ),
    "hog_keys": "Digite ? para uma dica, ajuda para rever as regras ou q para sair.",
    "hog_no_dice_gives": "Com 0 dados, você iria de {score} para {total}:",
    "hog_why_boar_brawl": (
        "Boar Brawl: a unidade de {score} é {ones} e a dezena de {opponent_score} é {tens}; 3 × "
        "({high} - {low}) = {points} pontos."
    ),
    "hog_why_boar_brawl_least": (
        "Boar Brawl: a unidade de {score} e a dezena de {opponent_score} são iguais ({ones}); só "
        "{points} ponto."
    ),
    "hog_why_pig_tail": (
        "Pig Tail: a dezena de {opponent_score} é {tens} e a unidade é {ones}; 2 × ({high} - "
        "{low}) + 1 = {points}."
    ),
    "hog_why_sus_fuss": (
        "Sus Fuss! O total {before} tem {count} divisores ({factors:list}) e sobe até o primo "
        "{total}."
    ),
    "hog_why_fuzzy_factors": (
        "Fuzzy Factors! O MDC de {before} e 100 é {divisor}. Mais o dobro da dezena: {before} "
        "+ {bonus} = {total}."
    ),
    "hog_why_square_swine": (
        "Square Swine! O total {before} é {root} × {root} e sobe até o próximo quadrado, {total}."
    ),
    "ask_dice": "{name}: quantos dados? (0 a 10, ou ? para uma dica)",
    "type_dice": "Digite de 0 a 10, ? para uma dica, ajuda para ver as regras ou q para sair.",
    "hog_chances": (
        "Sua chance de ganhar com cada número de dados, se você não errar depois, contra {against}:"
    ),
    "hog_against_perfect": "um adversário que nunca erra",
    "hog_against_easy": "este bot, que sempre rola {dice} dados",
    "hog_against_file": "a estratégia de {file}",
    "best": "melhor",
    "hog_you_roll": "Você rola {dice} {dice:dado|dados}.",
    "hog_rolls": "{name} rola {dice} {dice:dado|dados}.",
    "hog_you_win": "Você venceu por {high} a {low}!",
    "hog_you_lose": "Você perdeu por {high} a {low}.",
    "hog_winner": "{name} venceu por {high} a {low}!",
    "hog_review_first_page": "Aperte Enter para ver a revisão do jogo.",
    "hog_review_next_page": "Aperte Enter para ver as próximas jogadas.",
    "hog_review": (
        "Revisão. As chances de ganhar são exatas contra {against}, supondo que não haja erros "
        "nas jogadas seguintes."
    ),
    "hog_review_who": "Quem",
    "hog_review_turn": "Jogada",
    "hog_review_score": "Placar",
    "hog_two_scores": "{score} × {opponent_score}",
    "hog_review_dice": "Dados",
    "hog_review_best": "Ideal",
    "hog_review_chance": "Chance no ideal",
    "hog_review_loss": "Chance perdida",
    "hog_review_all_best": "{name} fez a escolha ideal em todas as jogadas.",
    "hog_review_sum": (
        "{name} acertou {right} de {turns} {turns:jogada|jogadas}. O erro que mais custou foi na "
        "jogada {worst}."
    ),
    "rate_title": "Taxa de vitória exata de final_strategy",
    "optimal_play": "jogo perfeito",
    "Against": "Contra",
    "First": "Começando",
    "Second": "Em segundo",
    "Mean": "Média",
    "rate_mistakes": "Contra o jogo perfeito, ela desperdiça {cost:.2%}. Os erros que mais custam:",
    "rate_perfect": "Contra o jogo perfeito, ela não erra em nenhuma posição a que chega.",
    "rate_map": ("Perdas por pontos dela (colunas) e do rival (linhas); {shades} = pouco a muito"),
    "Positions": "Posições",
    "strategy_too_slow": "final_strategy precisou de mais de {seconds} segundos ao todo.",
    "strategy_varies": (
        "final_strategy{position} devolveu {first} e, ao ser chamada de novo, {second}. Uma "
        "estratégia deve depender só dos dois placares, sem rolar dados por conta própria."
    ),
    "help_zero_dice": "a regra para quem não rola dados (padrão: boar_brawl)",
    "Score": "Pontos",
    "Opponent": "Adversário",
    "Rolls": "Rola",
    "Best": "Melhor",
    "Loses": "Perde",
    "no_final_strategy": "não há nenhuma função chamada final_strategy",
    "two_strategies": (
        "há mais de uma final_strategy, em {files:all}, e não dá para saber qual vale. Deixe só "
        "essa."
    ),
    "strategy_stopped": "final_strategy({score}, {opponent_score}) deu {cause}",
    "PLAYER_SCORE": "PONTOS_DO_JOGADOR",
    "OPPONENT_SCORE": "PONTOS_DO_ADVERSÁRIO",
    "contest_title": (
        "Todos contra todos, com cálculo exato: por vitórias e, depois, pela taxa média"
    ),
    "contest_place": "Posição",
    "contest_student": "Estudante",
    "contest_wins": "Vitórias",
    "contest_ties": "Empates",
    "contest_losses": "Derrotas",
    "contest_rate": "Taxa de vitória",
    "contest_refused": "{count:,} {count:entrega ficou|entregas ficaram} de fora:",
    "help_command_contest": "classificar as final_strategy de uma turma; o código é executado",
    "help_entries": "um arquivo, uma pasta com um arquivo ou subpasta por estudante, ou um zip",
    "help_command_hog": "jogar Hog",
    "help_command_brawl": "quantos pontos faz quem não rola dados",
    "help_command_rate": "a taxa de vitória exata da final_strategy de um arquivo",
    "help_opponent": "um bot fácil (o padrão), o bot perfeito, uma pessoa ou uma final_strategy",
    "help_goal": "os pontos necessários para vencer (padrão: 100)",
    "help_bonus": "a regra de bônus (padrão: sus_fuss)",
    "help_player_score": "a pontuação de quem não rola dados",
    "help_opponent_score": "a pontuação do outro jogador",
    "help_strategy_file": "um arquivo Python ou notebook; o código dele é executado",
    "other_rule": (
        "A função {name} é de um semestre que usava {rule}, e estas partidas não têm essa regra. "
        "Para jogar com ela, use {option}."
    ),
    "older_rules": (
        "A função {name} é de antes do segundo semestre de 2022, quando as regras eram diferentes "
        "das destas partidas."
    ),
    "menu_hog": "Hog: um jogo de dados, até 100 pontos",
    "house_game_hog": "Hog",
    "no_confine_needs_file": (
        "--no-confine serve para o arquivo de uma estratégia, então precisa de --opponent "
        "ARQUIVO.py"
    ),
}
