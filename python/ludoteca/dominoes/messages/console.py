"""Messages for the options of `ludoteca dominoes`, and for the questions before a game."""

EN = {
    "ask_players": "How many players, counting you? ({fewest}-4) [{fewest}]",
    "ask_teams": "Partners?",
    "choice_alone": "Each plays alone",
    "choice_teams": "Two teams",
    "ask_draw": "When no tile fits?",
    "choice_draw": "Draw until a tile fits",
    "choice_block": "Pass, with no drawing",
    "ask_opening": "Who plays the first tile?",
    "house_any": "A player chosen at random, with any tile",
    "house_highest_double": "Whoever holds the highest double, such as [6|6]",
    "choice_any": "Anyone opens",
    "choice_highest_double": "The highest double opens",
    "ask_scoring": "How are points scored?",
    "house_opponents": "The winner scores the dots left in the opponents' hands",
    "house_all": "The winner scores the dots left in every hand",
    "house_batida": "The winner scores 1 to 4, by how the last tile fits (as in Pernambuco)",
    "house_fives": "A play scores when the ends add up to 5, 10, 15... (as in All Fives)",
    "choice_opponents": "The opponents' pips count",
    "choice_all": "All pips count",
    "ask_level": "How well should the computer play?",
    "ask_target": "Enter for one game, or the points that win a match (usually {usual}):",
    "set_by_the_save": "{option} cannot go with --resume: the saved game sets it",
    "dominoes_title": "{game} for {players}. Bots: {levels:list}.",
    "house_rules": "{rules}.",
    "simulate_title": "{games:,} {games:game|games}, seed {seed}",
    "Seat": "Seat",
    "Wins": "Wins",
    "Share": "Share",
    "Interval": "95% interval",
    "interval": "{low:.2%} to {high:.2%}",
    "simulate_endings": (
        "Blocked: {blocked:.1%}. Tied: {ties:.1%}. Won by the starter's side: {starter:.1%}."
    ),
    "help_command_dominoes": "play dominoes, against bots or people",
    "help_command_simulate": "let bots play many games",
    "help_players": "2 to 4, counting you",
    "help_level": (
        "how the bots play: %(choices)s, which defines bot(view) and is not confined, so it runs "
        "with your permissions (default: hard)"
    ),
    "help_target": "play a match to N points",
    "help_save": "save to this file after each move",
    "help_resume": "go on from a saved game, and keep saving to it",
    "help_no_draw": "no drawing: a player who cannot play passes",
    "help_teams": "two teams of two",
    "help_opening": "who opens (default: any)",
    "help_domino_scoring": "what scores points (default: opponents)",
    "help_bots": "one per seat, from: %(choices)s",
    "help_games": "how many games or matches (default: 10000)",
    "help_threads": "how many threads (default: all cores)",
    "choice_batida": "Points for how they go out",
    "choice_fives": "Ends that add up to fives",
    "ask_spinner": "Does the first double open four ends?",
    "house_spinner": "Yes: tiles may be played on all four of its sides",
    "house_line": "No: the table has only two ends",
    "choice_spinner": "The first double opens four ends",
    "type_a_target": "Type a number of points, or just press Enter for one game.",
    "level_needs_a_bot": "--level cannot be used here: every seat has a person, so no bot plays",
    "too_many_people": "{people} people need {people} seats, and --players gives {players}",
    "level_random": "easy",
    "level_greedy": "medium",
    "level_expert": "hard",
    "game_assignment": "Dominoes",
    "game_pernambucano": "Pernambucano",
    "game_all_fives": "All Fives",
    "game_cuban": "Cuban double-nine",
    "dominoes_title_no_bots": "{game} for {players}.",
    "ask_save": "Save, to go on later?",
    "ask_replace": "{path} holds an unfinished game. Replace it?",
    "holds_unfinished_game": (
        "{path} was left alone: it holds an unfinished game; go on with --resume, choose another "
        "name, or delete the file"
    ),
    "save_has_changed": (
        "Another run has saved in {path}, so it was left alone. This game is now saved in {new}."
    ),
    "saved_in": "Saved in {path}. Go on from the menu, or with --resume.",
    "simulate_matches_title": (
        "{games:,} {games:match|matches} to {target:,}, in {deals:,} {deals:game|games}, seed "
        "{seed}"
    ),
    "simulate_matches_endings": (
        "Games blocked: {blocked:.1%}. Matches won by the first starter's side: {starter:.1%}."
    ),
    "GAME_NAME": "NAME",
    "LEVEL": "LEVEL",
    "help_command_review": "go through a saved game, and show where there was a better move",
    "help_saved_game": "a saved game or match; every game of a match is reviewed",
    "help_named_match": "a match of this game, to its usual target: %(choices)s",
    "help_named_rules": "the rules of this game: %(choices)s",
    "help_people": "how many people share the keyboard (default: 1)",
    "help_simulated_target": "play whole matches to N points, and not single games",
    "help_spinner": "with --scoring fives, the first double opens four ends",
    "no_bot": "{path} has no function named bot. Define bot(view), and return a move.",
    "bot_not_loaded": "Your bot did not load: {cause}",
    "bot_failed": "Your bot failed: {cause}",
    "in_bot_file": "{file}, line {line}: {cause}",
    "bot_returned": "it returned {answer}: {cause}",
    "no_move": "that is not a move; return one of view.legal_moves()",
    "expert_steps_in": "The expert makes this move for {name}.",
    "save_holds_no_bot": (
        "A saved game does not contain your code, so the expert takes your bot's seat. To use your "
        "bot again, give --level FILE.py together with --resume."
    ),
    "menu_dominoes": "Dominoes: one quick game, for 2 to 4",
    "menu_pernambucano": "Dominoes, Pernambucano: in pairs, to 6 points",
    "menu_all_fives": "Dominoes, All Fives: for two, scoring multiples of 5, to 150 points",
    "menu_cuban": "Dominoes, Cuban: in pairs, with tiles up to 9, to 100 points",
    "menu_continue": "Dominoes: continue a saved game",
    "house_game_dominoes": "Dominoes",
}

PT = {
    "ask_players": "Quantos jogadores, contando com você? ({fewest} a 4) [{fewest}]",
    "ask_teams": "Vai ser em duplas?",
    "choice_alone": "Cada um por si",
    "choice_teams": "Em duplas",
    "ask_draw": "O que faz quem não tem peça para jogar?",
    "choice_draw": "Compra até ter peça para jogar",
    "choice_block": "Passa a vez, sem comprar",
    "ask_opening": "Quem joga a primeira peça?",
    "house_any": "Um jogador sorteado, com a peça que quiser",
    "house_highest_double": "Quem tiver a maior carroça (peça de lados iguais, como [6|6])",
    "choice_any": "Qualquer um começa",
    "choice_highest_double": "Começa quem tem a maior carroça",
    "ask_scoring": "Como se marcam os pontos?",
    "house_opponents": "Quem ganha marca os pontos que sobraram na mão dos adversários",
    "house_all": "Quem ganha marca os pontos que sobraram na mão de todos",
    "house_batida": "Quem bate marca de 1 a 4, conforme a última peça (como em Pernambuco)",
    "house_fives": "Marca quem deixa as pontas somando 5, 10, 15... (como no All Fives)",
    "choice_opponents": "Valem os pontos na mão dos adversários",
    "choice_all": "Valem os pontos na mão de todos",
    "ask_level": "Qual o nível de dificuldade?",
    "ask_target": "Enter para uma mão só, ou até quantos pontos vai a partida (em geral {usual}):",
    "set_by_the_save": "não dá para usar {option} com --resume: o jogo salvo já define isso",
    "dominoes_title": "{game} para {players}. Bots: {levels:list}.",
    "house_rules": "{rules}.",
    "simulate_title": "{games:,} {games:mão|mãos}, semente {seed}",
    "Seat": "Lugar",
    "Wins": "Vitórias",
    "Share": "Taxa",
    "Interval": "Intervalo de 95%",
    "interval": "{low:.2%} a {high:.2%}",
    "simulate_endings": (
        "Fechadas: {blocked:.1%}. Empates: {ties:.1%}. Vitórias de quem começa: {starter:.1%}."
    ),
    "help_command_dominoes": "jogar dominó, contra bots ou pessoas",
    "help_command_simulate": "simular muitos jogos entre bots",
    "help_players": "de 2 a 4, contando com você",
    "help_level": (
        "o nível dos bots: fácil, médio, difícil, %(choices)s; o arquivo define bot(view) e roda "
        "sem confinamento, com as suas permissões (padrão: difícil)"
    ),
    "help_target": "jogar uma partida até N pontos",
    "help_save": "salvar neste arquivo a cada jogada",
    "help_resume": "continuar um jogo salvo, gravando no mesmo arquivo",
    "help_no_draw": "sem compra: quem não tem peça passa a vez",
    "help_teams": "jogar em duplas",
    "help_opening": "quem começa (padrão: any, qualquer um)",
    "help_domino_scoring": "como se marcam os pontos (padrão: opponents)",
    "help_bots": "um bot para cada jogador; as opções são: %(choices)s",
    "help_games": "quantas mãos ou partidas (padrão: 10000)",
    "help_threads": "quantas threads (padrão: todos os núcleos)",
    "choice_batida": "Pontos pelo tipo de batida",
    "choice_fives": "Pontas que somam múltiplos de cinco",
    "ask_spinner": "A primeira carroça (peça de lados iguais) abre quatro pontas?",
    "house_spinner": "Sim: dá para jogar nos quatro lados dela",
    "house_line": "Não: a mesa tem só duas pontas",
    "choice_spinner": "A primeira carroça abre 4 pontas",
    "type_a_target": "Digite um número de pontos, ou aperte Enter para jogar uma mão só.",
    "level_needs_a_bot": (
        "não dá para usar --level aqui: todos os jogadores são pessoas, e não há bots"
    ),
    "too_many_people": "são {people} pessoas, mas --players só dá lugar para {players}",
    "level_random": "fácil",
    "level_greedy": "médio",
    "level_expert": "difícil",
    "game_assignment": "Dominó",
    "game_pernambucano": "Dominó pernambucano",
    "game_all_fives": "All Fives",
    "game_cuban": "Dominó cubano",
    "dominoes_title_no_bots": "{game} para {players}.",
    "ask_save": "Salvar para continuar depois?",
    "ask_replace": "{path} tem um jogo que ainda não terminou. Quer substituir?",
    "holds_unfinished_game": (
        "{path} não foi alterado: ele tem um jogo que ainda não terminou; continue com --resume, "
        "escolha outro nome ou apague o arquivo"
    ),
    "save_has_changed": (
        "Outra execução salvou em {path}, então não mexemos nele. Este jogo agora está salvo em "
        "{new}."
    ),
    "saved_in": "Salvo em {path}. Continue pelo menu ou com --resume.",
    "simulate_matches_title": (
        "{games:,} {games:partida|partidas} até {target:,}, em {deals:,} {deals:mão|mãos}, "
        "semente {seed}"
    ),
    "simulate_matches_endings": (
        "Mãos fechadas: {blocked:.1%}. Partidas vencidas por quem começa: {starter:.1%}."
    ),
    "GAME_NAME": "NOME",
    "LEVEL": "NÍVEL",
    "help_command_review": "rever um jogo salvo e mostrar onde havia jogada melhor",
    "help_saved_game": "uma mão ou partida salva; todas as mãos da partida são revisadas",
    "help_named_match": "uma partida deste jogo, até a pontuação de costume: %(choices)s",
    "help_named_rules": "as regras deste jogo: %(choices)s",
    "help_people": "quantas pessoas dividem o teclado (padrão: 1)",
    "help_simulated_target": "jogar partidas inteiras até N pontos, e não mãos avulsas",
    "help_spinner": "com --scoring fives, a primeira carroça abre quatro pontas",
    "no_bot": "{path} não tem nenhuma função chamada bot. Defina bot(view) e devolva uma jogada.",
    "bot_not_loaded": "Não foi possível carregar o seu bot: {cause}",
    "bot_failed": "Seu bot deu erro: {cause}",
    "in_bot_file": "{file}, linha {line}: {cause}",
    "bot_returned": "ele devolveu {answer}: {cause}",
    "no_move": "isso não é uma jogada; devolva uma de view.legal_moves()",
    "expert_steps_in": "O bot difícil faz esta jogada no lugar de {name}.",
    "save_holds_no_bot": (
        "O jogo salvo não guarda código, então o bot difícil fica no lugar do seu. Para jogar com "
        "o seu de novo, use --level ARQUIVO.py junto com --resume."
    ),
    "menu_dominoes": "Dominó: uma mão rápida, de 2 a 4 jogadores",
    "menu_pernambucano": "Dominó pernambucano: em duplas, até 6 pontos",
    "menu_all_fives": "Dominó All Fives: para dois, marcando múltiplos de 5, até 150 pontos",
    "menu_cuban": "Dominó cubano: em duplas, com peças até o 9, até 100 pontos",
    "menu_continue": "Dominó: continuar um jogo salvo",
    "house_game_dominoes": "Dominó",
}
