"""The errors of dominoes, and the words in its pictures and tables."""

EN = {
    "picture_dominoes": "Dominoes",
    "picture_table": "Table",
    "picture_empty_table": "The table is empty",
    "picture_arm_up": "Up from {spinner}",
    "picture_arm_down": "Down from {spinner}",
    "picture_boneyard": "Boneyard",
    "picture_out_of_play": "Out of play",
    "picture_face_down": "{count} face down",
    "picture_no_tiles": "no tiles",
    "picture_partner": "Seat {seat} (with seat {partner})",
    "picture_to_play": ", to play",
    "picture_ties": ", ties",
    "picture_points": ", {points} {points:point|points}",
    "picture_wins": ", wins {points} {points:point|points}",
    "picture_for_block": " ({points} for the block)",
    "picture_for_going_out": " ({points} for going out)",
    "impossible_players": "dominoes is for 2 to 4 players, not {players}",
    "teams_need_four": "teams need 4 players, not {players}",
    "impossible_tile": "there is no {tile:tile}; each half of a tile shows 0 to {highest}",
    "repeated_tile": "{tile:tile} is dealt twice, but the set has only one",
    "empty_hand": "seat {seat} is dealt no tiles",
    "too_few_tiles": "this deal needs {needed} tiles, not {tiles}",
    "no_such_seat": "there is no seat {seat}; the seats are 0 to {last}",
    "not_in_hand": "seat {seat} does not hold {tile:tile}",
    "fits_neither_end": "{tile:tile} fits neither end; the ends are {left} and {right}",
    "wrong_end": "{tile:tile} does not fit the {end:word} end, which is {number}",
    "must_lead": "the game must open with {tile:tile}",
    "broken_table": "on the table, {tile:tile} does not match {next_tile:tile}",
    "not_to_play": "it is not the turn of seat {seat}",
    "not_two_sides": "the solver needs two sides, that is 2 players or teams, not {sides}",
    "impossible_target": "a match's target must be from 1 to {highest:,}, not {target}",
    "game_in_progress": "the current game is not over yet",
    "match_over": "the match is over",
    "save_too_large": "a saved game has at most {limit:,} bytes",
    "not_a_save": "this is not a saved game of dominoes",
    "not_a_saved_match": "this is a single saved game, not a match",
    "damaged_save": "the saved game is damaged at line {line}, column {column}: {problem}",
    "unknown_version": (
        "the game was saved in format {version}, and this release reads format {newest}; "
        "a newer Ludoteca may open it"
    ),
    "illegal_saved_deal": "the saved game is impossible: {cause:error}",
    "illegal_saved_move": "move {number} of the saved game is illegal: {cause:error}",
    "saved_deal_differs": "the saved deal is not the one that its seed and rules give",
    "unknown_opponents": "the saved game must name one bot per opponent, from {choices:list}",
    "left": "left",
    "right": "right",
    "up": "top",
    "down": "bottom",
    "fits_no_end": "{tile:tile} fits none of the open ends",
    "closed_end": "the {end:word} end is not open",
    "needs_scoring": "{option} goes only with scoring={scoring!r}",
    "impossible_finishes": "finishes must be four numbers of points, each from 1 to {most}",
    "impossible_hand_size": "with this set, a hand has 1 to {most} tiles",
    "impossible_effort": "effort must be above 0 and at most 100",
    "caption_review": (
        "Each play that had an alternative, and the chance of winning that it gave away"
    ),
    "caption_advice": "Each move's chance of winning the game, and the lead in points to expect",
    "one_for_each_game": "{option} needs a value for each of the {games:,} games, not {length:,}",
    "not_one_row": "{option} must be one row of values, not an array of shape {shape}",
    "needs_detail": "to see a game again, call simulate() with detail=True",
    "illegal_action": "action {action} is not among those that the mask allows",
    "not_dealt": "call reset() before step()",
    "detail_of_matches": (
        "detail=True gives a row for each single game, so it cannot go with a target"
    ),
    "bot_not_importable": (
        "a process pool cannot import the bot {name}. Define it with def at the top level of a "
        ".py file, and import it from there; or leave executor= out"
    ),
    "needs_rl_extra": "ludoteca.dominoes.rl needs {module}: pip install pettingzoo gymnasium",
    "caption_dominoes_tournament": (
        "Dominoes tournament: each pair played {games:,} deals from both sides, from seed {seed}"
    ),
    "seat_score": "seat {seat} has {score}",
    "match_standing": "Match to {target}, game {game}: {scores:list}.",
    "match_won": "Match to {target}, won by {count:seat|seats} {winners:all}: {scores:list}.",
    "caption_games": (
        "{games:,} games from seed {seed}: {blocked:,} blocked, {ties:,} tied, {starter_wins:,} "
        "won by the starter's side ({low:.1%} to {high:.1%}). Shares split ties."
    ),
    "caption_matches": (
        "{games:,} matches to {target:,} from seed {seed}, in {deals:,} games: {blocked:,} of "
        "those blocked. Shares split ties."
    ),
}

PT = {
    "picture_dominoes": "Dominó",
    "picture_table": "Mesa",
    "picture_empty_table": "A mesa está vazia",
    "picture_arm_up": "Acima de {spinner}",
    "picture_arm_down": "Abaixo de {spinner}",
    "picture_boneyard": "Monte",
    "picture_out_of_play": "Fora do jogo",
    "picture_face_down": "{count} {count:virada|viradas} para baixo",
    "picture_no_tiles": "nenhuma peça",
    "picture_partner": "Assento {seat} (dupla com o {partner})",
    "picture_to_play": ", na vez",
    "picture_ties": ", empata",
    "picture_points": ", {points} {points:ponto|pontos}",
    "picture_wins": ", ganha {points} {points:ponto|pontos}",
    "picture_for_block": " ({points} pelo jogo fechado)",
    "picture_for_going_out": " ({points} pela batida)",
    "impossible_players": "o dominó é para 2 a 4 jogadores, e não {players}",
    "teams_need_four": "duplas precisam de 4 jogadores, e não {players}",
    "impossible_tile": "não existe a peça {tile:tile}; cada lado vai de 0 a {highest}",
    "repeated_tile": "{tile:tile} aparece duas vezes, mas só existe uma",
    "empty_hand": "o jogador {seat} não recebeu peças",
    "too_few_tiles": "esta distribuição precisa de {needed} peças, e não {tiles}",
    "no_such_seat": "não existe o jogador {seat}; eles vão de 0 a {last}",
    "not_in_hand": "o jogador {seat} não tem {tile:tile}",
    "fits_neither_end": "{tile:tile} não encaixa em nenhuma ponta; as pontas são {left} e {right}",
    "wrong_end": "{tile:tile} não encaixa na ponta {end:word}, que é {number}",
    "must_lead": "a mão deve começar com {tile:tile}",
    "broken_table": "na mesa, {tile:tile} não encaixa em {next_tile:tile}",
    "not_to_play": "não é a vez do jogador {seat}",
    "not_two_sides": "o solucionador precisa de dois lados (2 jogadores ou duplas), e não {sides}",
    "impossible_target": "a meta de uma partida deve ir de 1 a {highest:,}, e não {target}",
    "game_in_progress": "a mão atual ainda não terminou",
    "match_over": "a partida já terminou",
    "save_too_large": "um jogo salvo tem no máximo {limit:,} bytes",
    "not_a_save": "isto não é um jogo de dominó salvo",
    "not_a_saved_match": "isto é uma única mão salva, e não uma partida",
    "damaged_save": "o jogo salvo está danificado na linha {line}, coluna {column}: {problem}",
    "unknown_version": (
        "o jogo foi salvo no formato {version}, e esta versão lê o formato {newest}; "
        "uma Ludoteca mais nova talvez o abra"
    ),
    "illegal_saved_deal": "o jogo salvo é impossível: {cause:error}",
    "illegal_saved_move": "a jogada {number} do jogo salvo é ilegal: {cause:error}",
    "saved_deal_differs": "a distribuição salva não é a que a semente e as regras dão",
    "unknown_opponents": "o jogo salvo deve indicar um bot por adversário, entre {choices:list}",
    "left": "esquerda",
    "right": "direita",
    "up": "de cima",
    "down": "de baixo",
    "fits_no_end": "{tile:tile} não encaixa em nenhuma ponta aberta",
    "closed_end": "a ponta {end:word} não está aberta",
    "needs_scoring": "{option} só vale com scoring={scoring!r}",
    "impossible_finishes": "finishes deve ter quatro valores, cada um de 1 a {most} pontos",
    "impossible_hand_size": "com este jogo de peças, cada um recebe de 1 a {most} peças",
    "impossible_effort": "effort deve ser maior que 0 e no máximo 100",
    "caption_review": "Cada jogada que tinha alternativa, e a chance de vitória que ela custou",
    "caption_advice": "A chance de vencer a mão com cada jogada, e o saldo de pontos esperado",
    "one_for_each_game": "{option} precisa de {games:,} valores, um por jogo, e não de {length:,}",
    "not_one_row": "{option} deve ser uma só linha de valores, e não um array de forma {shape}",
    "needs_detail": "para rever uma mão, chame simulate() com detail=True",
    "illegal_action": "a ação {action} não está entre as que a máscara permite",
    "not_dealt": "chame reset() antes de step()",
    "detail_of_matches": "detail=True dá uma linha por mão avulsa, e por isso não vale com target",
    "bot_not_importable": (
        "um pool de processos não consegue importar o bot {name}. Defina-o com def no nível "
        "superior de um arquivo .py e importe-o de lá; ou não use executor="
    ),
    "needs_rl_extra": "ludoteca.dominoes.rl precisa de {module}: pip install pettingzoo gymnasium",
    "caption_dominoes_tournament": (
        "Torneio de dominó: cada par jogou {games:,} mãos dos dois lados, com a semente {seed}"
    ),
    "seat_score": "assento {seat} com {score}",
    "match_standing": "Partida até {target}, mão {game}: {scores:list}.",
    "match_won": (
        "Partida até {target}, vencida {count:pelo assento|pelos assentos} {winners:all}: "
        "{scores:list}."
    ),
    "caption_games": (
        "{games:,} {games:mão|mãos} com a semente {seed}. Fechadas: {blocked:,}; empatadas: "
        "{ties:,}; vencidas pelo lado que saiu: {starter_wins:,} (de {low:.1%} a {high:.1%}). As "
        "parcelas dividem os empates."
    ),
    "caption_matches": (
        "{games:,} {games:partida|partidas} até {target:,} com a semente {seed}. Mãos: {deals:,};"
        " fechadas: {blocked:,}. As parcelas dividem os empates."
    ),
}
