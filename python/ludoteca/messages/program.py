"""How a student's whole program played."""

EN = {
    "program_absent": "No file plays a game with the six functions.",
    "program_unplayed": "We could not work out how to answer {question!r}. Play it yourself.",
    "program_crash": "{file}, line {line}: {error}",
    "program_endless": "It goes round for ever with no tile laid, around {file}, line {line}.",
    "program_illegal_tile": "It laid {tile:tile}, which fits neither end: {left} and {right}.",
    "program_tile_twice": "It laid {tile:tile}, which was already on the table.",
    "program_ends_early": (
        "The game ended while nobody had gone out and a tile could still be played."
    ),
    "program_goes_on": "The game went on after a player had gone out.",
}

PT = {
    "program_absent": "Nenhum arquivo joga uma partida com as seis funções.",
    "program_unplayed": "Não descobrimos como responder a {question!r}. Jogue-o você mesmo.",
    "program_crash": "{file}, linha {line}: {error}",
    "program_endless": (
        "Ele fica em um laço sem fim, sem colocar peça, perto de {file}, linha {line}."
    ),
    "program_illegal_tile": "Ele colocou {tile:tile}, que não encaixa nas pontas {left} e {right}.",
    "program_tile_twice": "Ele colocou {tile:tile}, que já estava na mesa.",
    "program_ends_early": "O jogo acabou sem ninguém bater, quando ainda havia peça para jogar.",
    "program_goes_on": "O jogo continuou depois que um jogador bateu.",
}
