"""Messages for the hint, the review and the rule book."""

EN = {
    "hint": "Hint: play {move}.",
    "hint_only_move": "Hint: play {move}. It is your only move.",
    "hint_certain": (
        "Hint: play {move}. Every tile can be worked out, so this is certain: with perfect play on "
        "both sides, it {result}."
    ),
    "hint_not_the_likeliest": (
        "{other} shows a higher chance, but the hint is still {move}: points count too, and an "
        "estimate can be off."
    ),
    "estimates": (
        "Chances of winning the game are estimates, against an opponent as good as the hard bot."
    ),
    "estimates_with_points": (
        "Chances of winning the game are estimates, against an opponent as good as the hard bot. "
        "In brackets: how many points you end ahead (+) or behind (-), on average."
    ),
    "chance_and_points": "{chance} ({points:+z.1f})",
    "certain_win": "wins by {points} {points:point|points}",
    "certain_win_for_nothing": "wins with no points",
    "certain_for_the_match": "{move} gains less in this game, but is better for winning the match.",
    "certain_tie": "ties",
    "certain_loss_for_nothing": "loses, but gives away no points",
    "certain_loss": "loses by {points} {points:point|points}",
    "review_title": "Review: each play is judged only by what was known at the time.",
    "review_game": "Game {game}",
    "review_none": "{name} had no choice to review.",
    "review_clean": "{name} made {choices} {choices:choice|choices}, with no clear mistake.",
    "review_count": (
        "{name} made {choices} {choices:choice|choices}, and {mistakes} could have been better."
    ),
    "review_play": "Play {number}",
    "review_your_hand": "Your hand: {tiles}",
    "review_hand_of": "{name}'s hand: {tiles}",
    "review_played": "{name} played {move}: {worth}",
    "review_better": "Better was {move}: {worth}",
    "review_certain": "This is certain, with perfect play: every tile could be worked out.",
    "rules_of_play": "How to play",
    "rules_teams": "Two pairs play, and partners sit opposite each other.",
    "rules_double_six": "The tiles go from [0|0] to [6|6], and each player gets {tiles}.",
    "rules_double_nine": "The tiles go from [0|0] to [9|9], and each player gets {tiles}.",
    "rules_boneyard": "The rest are the boneyard.",
    "rules_out_of_play": "The rest stay out of play, face down.",
    "rules_opening_any": "A player chosen at random opens, with any tile.",
    "rules_opening_highest_double": (
        "The highest double, such as [6|6], must open, or else the heaviest tile."
    ),
    "rules_later_openings": "Whoever goes out, or wins a block, opens the next game with any tile.",
    "rules_turn": "On your turn, lay a tile that has the same number as an end of the table.",
    "rules_draw": "If none fits, you draw until one does, or pass if the boneyard is empty.",
    "rules_pass": "If none fits, you pass.",
    "rules_spinner": (
        "Once the first double has a tile on both sides, it opens a top end, and after that a "
        "bottom end."
    ),
    "rules_of_points": "Winning and points",
    "rules_going_out": "The first to lay every tile goes out, and wins the game.",
    "rules_going_out_in_teams": "The first to lay every tile goes out, and wins for the pair.",
    "rules_fives": (
        "If your play makes the ends add up to 5, 10, 15 and so on, you score that sum. A double "
        "at a tip counts both halves, and an end with no tile yet counts nothing. The game ends "
        "when someone goes out, by laying every tile."
    ),
    "rules_block": "If nobody can play, the hand with the fewest pips (dots) wins the block.",
    "rules_block_by_side": (
        "If nobody can play, the pair with the fewest pips (dots) in all wins the block."
    ),
    "rules_block_by_player": (
        "If nobody can play, the one hand with the fewest pips (dots) wins the block for its pair."
    ),
    "rules_points_opponents": "The winners score the opponents' pips. A tie scores nothing.",
    "rules_points_all": "The winners score the pips in every hand. A tie scores nothing.",
    "rules_points_batida": (
        "A block scores 1. Going out scores {simples} with a plain tile, {carroca} with a double "
        "(carroça), {la_e_lo} with a tile that fits two different ends (lá-e-lô), and {cruzada} "
        "with a double that fits both ends (cruzada). A tie scores nothing."
    ),
    "rules_points_fives": (
        "Going out, or winning a block, adds the opponents' pips, to the nearest 5. The highest "
        "score wins the game."
    ),
    "rules_stake": "After a tie the next game counts twice, and after two ties three times.",
    "rules_match": "The match goes to whoever leads with {target} or more when a game ends.",
    "rules_of_typing": "What to type",
    "rules_typing": (
        "Type a tile's number in your hand, or the tile: 64 or 6-4. For an end, type its letter "
        "or the number that it shows."
    ),
    "rules_keys": "? gives a hint, u takes back your last play, and q quits.",
    "rules_shared_keyboard": "To take a play back, type u before you pass the keyboard on.",
}

PT = {
    "hint": "Dica: jogue {move}.",
    "hint_only_move": "Dica: jogue {move}. É a sua única jogada.",
    "hint_certain": (
        "Dica: jogue {move}. Já dá para saber onde está cada peça, então é certeza: se ninguém "
        "errar, essa jogada {result}."
    ),
    "hint_not_the_likeliest": (
        "{other} mostra uma chance maior, mas a dica ainda é {move}: os pontos também contam, e "
        "uma estimativa pode errar."
    ),
    "certain_for_the_match": "{move} rende menos nesta mão, mas é melhor para ganhar a partida.",
    "estimates": (
        "As chances de ganhar a mão são estimativas, contra um adversário tão bom quanto o bot "
        "difícil."
    ),
    "estimates_with_points": (
        "As chances de ganhar a mão são estimativas, contra um adversário tão bom quanto o bot "
        "difícil. Entre parênteses, o seu saldo médio de pontos no fim da mão."
    ),
    "chance_and_points": "{chance} ({points:+z.1f})",
    "certain_win": "ganha por {points} {points:ponto|pontos}",
    "certain_win_for_nothing": "ganha sem marcar pontos",
    "certain_tie": "empata",
    "certain_loss_for_nothing": "perde sem entregar pontos",
    "certain_loss": "perde por {points} {points:ponto|pontos}",
    "review_title": "Revisão: cada jogada é avaliada só pelo que dava para saber na hora.",
    "review_game": "Mão {game}",
    "review_none": "{name} não teve nenhuma escolha a fazer.",
    "review_clean": "{name} fez {choices} {choices:escolha|escolhas}, sem nenhum erro claro.",
    "review_count": (
        "{name} fez {choices} {choices:escolha|escolhas}, e em {mistakes} havia jogada melhor."
    ),
    "review_play": "Jogada {number}",
    "review_your_hand": "Suas peças: {tiles}",
    "review_hand_of": "Peças do {name}: {tiles}",
    "review_played": "{name} jogou {move}: {worth}",
    "review_better": "Era melhor {move}: {worth}",
    "review_certain": "É certeza, se ninguém errar: já dava para saber onde estava cada peça.",
    "rules_of_play": "Como se joga",
    "rules_teams": "São duas duplas, e os parceiros sentam frente a frente.",
    "rules_double_six": "As peças vão de [0|0] a [6|6], e cada um recebe {tiles}.",
    "rules_double_nine": "As peças vão de [0|0] a [9|9], e cada um recebe {tiles}.",
    "rules_boneyard": "As que sobram formam o monte.",
    "rules_out_of_play": "As que sobram ficam dormindo: ninguém vê nem compra.",
    "rules_opening_any": "Um jogador sorteado começa, com a peça que quiser.",
    "rules_opening_highest_double": (
        "A saída é com a maior carroça (peça de lados iguais, como [6|6]) ou, se ninguém tiver, "
        "com a peça mais alta."
    ),
    "rules_later_openings": (
        "Quem bate, ou leva o jogo fechado, sai na mão seguinte com qualquer peça."
    ),
    "rules_turn": "Na sua vez, encaixe uma peça que tenha o número de uma das pontas da mesa.",
    "rules_draw": "Se nenhuma servir, você compra até achar; se o monte acabar, passa a vez.",
    "rules_pass": "Se nenhuma servir, você passa a vez.",
    "rules_spinner": (
        "Quando a primeira carroça (peça de lados iguais) tem peças dos dois lados, ela abre a "
        "ponta de cima e, depois dela, a de baixo."
    ),
    "rules_of_points": "Quem ganha, e quanto",
    "rules_going_out": "Quem joga todas as suas peças primeiro bate e ganha a mão.",
    "rules_going_out_in_teams": (
        "Quem joga todas as suas peças primeiro bate e ganha a mão para a dupla."
    ),
    "rules_fives": (
        "Se depois da sua jogada as pontas somarem 5, 10, 15 etc., você marca essa soma. Carroça "
        "na ponta conta os dois lados, e ponta ainda sem peça não conta. A mão acaba quando "
        "alguém bate, ou seja, joga todas as suas peças."
    ),
    "rules_block": (
        "Se ninguém puder jogar, o jogo fecha, e leva quem tiver menos pontos nas peças."
    ),
    "rules_block_by_side": (
        "Se ninguém puder jogar, o jogo fecha, e leva a dupla que somar menos pontos nas peças."
    ),
    "rules_block_by_player": (
        "Se ninguém puder jogar, o jogo fecha, e leva a dupla do jogador que tiver menos pontos "
        "nas peças."
    ),
    "rules_points_opponents": (
        "Quem ganha marca os pontos das peças que sobraram com os adversários. No empate, ninguém "
        "marca."
    ),
    "rules_points_all": (
        "Quem ganha marca os pontos das peças que sobraram com todos os jogadores. No empate, "
        "ninguém marca."
    ),
    "rules_points_batida": (
        "Jogo fechado vale 1. A batida simples vale {simples}; de carroça, {carroca}; de lá-e-lô "
        "(peça que serve em duas pontas diferentes), {la_e_lo}; e de cruzada (carroça que serve "
        "nas duas pontas), {cruzada}. No empate, ninguém marca."
    ),
    "rules_points_fives": (
        "Quem bate, ou leva o jogo fechado, marca também os pontos das peças dos adversários, "
        "arredondados de 5 em 5. Ganha a mão quem marcou mais."
    ),
    "rules_stake": "Depois de um empate, a mão seguinte vale o dobro; depois de dois, o triplo.",
    "rules_match": (
        "A partida tem várias mãos, e ganha quem terminar uma delas na frente, com {target} "
        "{target:ponto|pontos} ou mais."
    ),
    "rules_of_typing": "O que digitar",
    "rules_typing": (
        "Digite a posição da peça entre as suas, ou a própria peça: 64 ou 6-4. Para a ponta, "
        "digite a letra ou o número que ela mostra."
    ),
    "rules_keys": "Digite ? para uma dica, u para desfazer a sua última jogada e q para sair.",
    "rules_shared_keyboard": "Para desfazer uma jogada, digite u antes de passar o teclado.",
}
