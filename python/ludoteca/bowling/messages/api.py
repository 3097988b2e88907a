"""Bowling's errors, and the words in its pictures and its working."""

EN = {
    "impossible_pins": "frame {frame}: a ball takes 0 to 10 pins, not {pins}",
    "too_many_pins": (
        "frame {frame}: only {standing} {standing:pin is|pins are} standing, "
        "so the ball cannot take {pins}"
    ),
    "no_balls_left": "frame {frame}: the game is over, so there is no further ball",
    "game_not_over": "frame {frame}: the game is not over, so it has no score yet",
    "no_throws": "there are no throws",
    "line_too_long": "a score line has at most {limit:,} characters",
    "unknown_mark": "frame {frame}: {mark!r} is not a bowling mark; use X, /, -, F or a number",
    "spare_on_first_ball": "frame {frame}: the first ball at ten pins cannot be a spare",
    "strike_on_second_ball": "frame {frame}: a second ball cannot be a strike; a spare is /",
    "frame_with_one_ball": "frame {frame} has only one ball; write a miss as -",
    "frame_too_long": "frame {frame} has too many balls",
    "empty_frame": "frame {frame} is empty, but a later one is not",
    "empty_box": "frame {frame}: a ball is missing, but a later one is there",
    "box_with_many_balls": "frame {frame}: a ball's box holds more than one ball",
    "ambiguous_ten": (
        "frame {frame}: 10 may be a strike, giving {as_strike!r}, or a one and a miss, "
        "giving {as_one_and_miss!r}; write X or 1-"
    ),
    "final_score": "Score: {score}",
    "best_possible": "Best possible: {score}",
    "explain_heading": "Each frame: previous total + pins + (bonus) = total",
    "explain_frame": "Frame {frame} {marks} {working}",
    "explain_traditional_strike": "strike: adds the next two balls",
    "explain_traditional_spare": "spare: adds the next ball",
    "explain_current_frame_strike": "strike: worth 30",
    "explain_current_frame_spare": "spare: adds its own first ball",
    "explain_open": "open frame",
    "explain_unfinished": "unfinished",
    "picture_bowling": "Bowling score sheet: {balls}; {state}",
    "picture_no_balls": "no balls yet",
    "picture_score": "score {score}",
    "picture_at_best": "at best {score}",
}

PT = {
    "impossible_pins": "frame {frame}: uma bola derruba de 0 a 10 pinos, e não {pins}",
    "too_many_pins": (
        "frame {frame}: só há {standing} {standing:pino|pinos} em pé, "
        "então a bola não pode derrubar {pins}"
    ),
    "no_balls_left": "frame {frame}: o jogo já terminou, e não há mais bolas para jogar",
    "game_not_over": "frame {frame}: o jogo não terminou, então ainda não tem pontuação",
    "no_throws": "não há jogadas",
    "line_too_long": "uma linha de jogadas tem no máximo {limit:,} caracteres",
    "unknown_mark": (
        "frame {frame}: {mark!r} não é um símbolo do boliche; use X, /, -, F ou um número"
    ),
    "spare_on_first_ball": (
        "frame {frame}: com os dez pinos em pé, a primeira bola não pode ser spare"
    ),
    "strike_on_second_ball": "frame {frame}: a segunda bola não pode ser strike; spare é /",
    "frame_with_one_ball": (
        "o frame {frame} tem só uma bola; se a outra não derrubou nada, escreva -"
    ),
    "frame_too_long": "o frame {frame} tem bolas demais",
    "empty_frame": "o frame {frame} está vazio, mas há outro preenchido depois",
    "empty_box": "frame {frame}: falta uma bola, mas há outra depois",
    "box_with_many_balls": "frame {frame}: há mais de uma bola no mesmo quadradinho",
    "ambiguous_ten": (
        "frame {frame}: 10 pode ser um strike, dando {as_strike!r}, ou 1 e 0, "
        "dando {as_one_and_miss!r}; escreva X ou 1-"
    ),
    "final_score": "Pontuação: {score}",
    "best_possible": "Máximo possível: {score}",
    "explain_heading": "Cada frame: total anterior + pinos + (bônus) = total",
    "explain_frame": "Frame {frame} {marks} {working}",
    "explain_traditional_strike": "strike: soma as duas próximas bolas",
    "explain_traditional_spare": "spare: soma a próxima bola",
    "explain_current_frame_strike": "strike: vale 30",
    "explain_current_frame_spare": "spare: soma a primeira bola do frame",
    "explain_open": "frame aberto",
    "explain_unfinished": "em andamento",
    "picture_bowling": "Súmula de boliche: {balls}; {state}",
    "picture_no_balls": "nenhuma bola ainda",
    "picture_score": "pontuação {score}",
    "picture_at_best": "no máximo {score}",
}
