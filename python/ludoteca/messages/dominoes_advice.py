"""Messages for the hints and the reviews of dominoes at the console and on the page."""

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
}
