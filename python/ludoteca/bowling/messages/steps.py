"""Messages for the bowling kata in ten steps."""

EN = {
    "step_no_pins": "Step 1: a game in which no pin falls scores 0.",
    "step_open_frames": (
        "Step 2: a frame has two balls. If some pins are left standing, it scores those that fell."
    ),
    "step_one_spare": (
        "Step 3: a spare (/) is all ten pins in the two balls of a frame. It scores 10 plus the "
        "next ball."
    ),
    "step_one_strike": (
        "Step 4: a strike (X) is all ten pins with the first ball, and its frame has no second "
        "ball. It scores 10 plus the next two balls."
    ),
    "step_frames": (
        "Step 5: keep track of where each frame begins. A miss and then ten pins is a spare, and "
        "not a strike. Ten pins across two frames is not a spare."
    ),
    "step_in_a_row": (
        "Step 6: strikes and spares may come in a row, and each gets its own bonus. The two balls "
        "after a strike may be in two different frames."
    ),
    "step_last_spare": (
        "Step 7: a spare in the tenth frame earns one more ball. That ball counts only as the "
        "spare's bonus, and starts no new frame."
    ),
    "step_last_strike": (
        "Step 8: a strike in the tenth frame earns two more balls. They count only as a bonus, "
        "and start no new frame. Twelve strikes score 300."
    ),
    "step_dojo_game": (
        "Step 9: a real game uses these rules together. Its sixth frame begins with a foul, which "
        "comes to you as a ball of no pins."
    ),
    "step_any_game": "Step 10: the same rules score any game, and there is no new one to learn.",
    "step_game": "Take the game {game} (a dash is a miss).",
    "step_frame": "Frame {frame}: {balls} = {sum}.",
    "step_total": "Total: {score}.",
    "step_not_reached": "This step is tried once {step} passes.",
}

PT = {
    "step_no_pins": "Passo 1: um jogo em que nenhum pino cai vale 0.",
    "step_open_frames": (
        "Passo 2: um frame tem duas bolas. Se sobrar algum pino em pé, ele vale os pinos que "
        "caíram."
    ),
    "step_one_spare": (
        "Passo 3: um spare (/) é derrubar os dez pinos com as duas bolas de um frame. Ele vale 10 "
        "mais a próxima bola."
    ),
    "step_one_strike": (
        "Passo 4: um strike (X) é derrubar os dez pinos com a primeira bola, e o frame não tem "
        "segunda bola. Ele vale 10 mais as duas próximas bolas."
    ),
    "step_frames": (
        "Passo 5: acompanhe onde começa cada frame. Errar e depois derrubar os dez é um spare, e "
        "não um strike. Dez pinos divididos entre dois frames não são um spare."
    ),
    "step_in_a_row": (
        "Passo 6: strikes e spares podem vir seguidos, e cada um ganha o seu bônus. As duas bolas "
        "depois de um strike podem estar em dois frames diferentes."
    ),
    "step_last_spare": (
        "Passo 7: um spare no décimo frame dá direito a mais uma bola. Ela só conta como bônus do "
        "spare, e não começa outro frame."
    ),
    "step_last_strike": (
        "Passo 8: um strike no décimo frame dá direito a mais duas bolas. Elas só contam como "
        "bônus, e não começam outro frame. Doze strikes valem 300."
    ),
    "step_dojo_game": (
        "Passo 9: um jogo de verdade junta essas regras. O sexto frame começa com uma falta, que "
        "chega para você como uma bola sem nenhum pino."
    ),
    "step_any_game": "Passo 10: as mesmas regras valem para qualquer jogo, e não há regra nova.",
    "step_game": "Veja o jogo {game} (o traço é uma bola sem pinos).",
    "step_frame": "Frame {frame}: {balls} = {sum}.",
    "step_total": "Total: {score}.",
    "step_not_reached": "Este passo é testado depois que {step} passar.",
}
