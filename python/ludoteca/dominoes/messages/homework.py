"""Messages for the six exercises, and for a student's whole program."""

EN = {
    "shuffled_set": "the 28 tiles, each once, in a new order each time",
    "same_order": "the same order every time",
    "rule_cria_pecas": (
        "Return one tile for each pair of numbers from 0 to 6, including the doubles, in a "
        "shuffled order."
    ),
    "rule_inicia_jogo": (
        "Each player in turn takes the next 7 tiles, the rest are the monte, and the mesa is empty."
    ),
    "rule_verifica_ganhador": "The winner is the player with no tiles, or -1 if there is none.",
    "rule_soma_pecas": "Add up both halves of every tile.",
    "rule_posicoes_possiveis": (
        "Return the index of each tile that matches one of the table's two ends, with no index "
        "repeated. If the table is empty, return every index."
    ),
    "rule_adiciona_na_mesa": (
        "Add the tile to just one end that it matches. Turn it if needed, so that equal numbers "
        "touch."
    ),
    "another_deal": "The deal is legal, but does not follow the order of the given tiles.",
    "no_such_opening": (
        "This never happens in a real game, as the table is empty only while a hand has 7 tiles."
    ),
    "program_absent": "No file plays a game with the six functions.",
    "program_unplayed": "We could not work out how to answer {question!r}. Play it yourself.",
    "program_prints_elsewhere": (
        "It replaces sys.stdout with a file, so we cannot see what it prints. Play it yourself."
    ),
    "program_crash": "{file}, line {line}: {error}",
    "program_unplayed_crash": "{detail} It crashed, perhaps because of what we typed: {crash}",
    "program_endless": "It loops for ever without laying a tile, near {file}, line {line}.",
    "program_illegal_tile": "It laid {tile:tile}, which fits neither end: {left} and {right}.",
    "program_tile_twice": "It laid {tile:tile}, which was already on the table.",
    "program_ends_early": (
        "The game ended while nobody had gone out and a tile could still be played."
    ),
    "program_goes_on": "The game went on after a player had gone out.",
    "program_lost_turn": (
        "Just before {tile:tile} was laid, a player lost their turn while holding a tile that "
        "fitted."
    ),
    "program_early_pass": (
        "Just before {tile:tile} was laid, a player passed while the boneyard still had tiles."
    ),
    "program_needless_draw": (
        "Just before {tile:tile} was laid, a player drew while holding a tile that fitted."
    ),
    "program_wrong_seats": "We asked for {players} players, and it dealt {seats} hands.",
    "program_no_computer": (
        "The person chooses the tiles of several players. The computer should play all but one."
    ),
    "program_no_person": "The computer plays every seat, and the person never chooses a tile.",
    "program_wrong_winner": "The ending gives the wrong result.",
    "program_block_winner": "The ending does not give the win to the fewest pips.",
    "program_tie": "The game was tied, but the ending leaves out a winner, or names a loser.",
    "program_old_table": "The table still had the tiles of the game before.",
    "program_second_game": "{detail} (in the second game)",
    "program_fixed_starter": (
        "Note: the same player always starts. The rules ask for a random one, but this is no fault."
    ),
    "program_maybe_our_choice": "Note: {detail} That may come from an option that we chose.",
    "program_missing_modules": (
        "Note: we played without {modules}, so we may not have seen the whole screen. Install "
        "what is missing, and check again."
    ),
    "program_no_tie": (
        "Note: in {games:,} games, we did not see both a tie that included us and a tie of the "
        "others. Read in the code how it names the winners of a tie."
    ),
    "screen_won": "We won, by laying our last tile.",
    "screen_lost": "We lost: player {winners:all} laid their last tile.",
    "screen_block_won": "We won a blocked game. The hands had {pips:all} pips.",
    "screen_block_lost": (
        "We lost a blocked game to player {winners:all}. The hands had {pips:all} pips."
    ),
    "screen_tie": "Players {winners:all} tied in a blocked game. The hands had {pips:all} pips.",
    "screen_second_game": "This was a second game.",
    "screen_our_seat": "Counting from 1 in the order of the deal, we were player {seat}.",
    "screen_unfollowed": "We could not follow every tile of this game.",
    "screen_seats": "It dealt {seats} hands, and we chose the tiles of {own}.",
    "screen_turn": "It was our turn. Our hand: {hand}. The table: {table}.",
    "screen_again": "After the game we typed {answer!r}, and did not get through a second game.",
    "screen_bad_entry": "We typed something that it should refuse.",
    "no_git_in_a_browser": "A browser cannot run git, so the team work was not judged.",
    "changes_its_arguments": (
        "That is right, but it also changes the tiles that it was given, and a game still needs"
        " them."
    ),
}

PT = {
    "shuffled_set": "as 28 peças, sem repetir, em nova ordem a cada vez",
    "same_order": "sempre a mesma ordem",
    "rule_cria_pecas": (
        "Devolva uma peça para cada par de números de 0 a 6, incluindo as carroças, em ordem "
        "embaralhada."
    ),
    "rule_inicia_jogo": (
        "Cada jogador, em ordem, pega as 7 peças seguintes, o resto é o monte, e a mesa fica vazia."
    ),
    "rule_verifica_ganhador": "O ganhador é o jogador sem peças, ou -1 se não houver.",
    "rule_soma_pecas": "Some os dois lados de todas as peças.",
    "rule_posicoes_possiveis": (
        "Devolva o índice de cada peça que encaixa em uma das pontas da mesa, sem repetir índices."
        " Se a mesa estiver vazia, devolva todos os índices."
    ),
    "rule_adiciona_na_mesa": (
        "Coloque a peça em uma só ponta em que ela encaixe. Se for preciso, vire a peça para que "
        "os números iguais fiquem juntos."
    ),
    "another_deal": "A distribuição é válida, mas não segue a ordem das peças recebidas.",
    "no_such_opening": (
        "Isso não acontece em um jogo de verdade, pois a mesa só fica vazia com 7 peças na mão."
    ),
    "program_absent": "Nenhum arquivo joga uma partida com as seis funções.",
    "program_unplayed": (
        "Não descobrimos como responder a {question!r}. Rode o programa e jogue para conferir."
    ),
    "program_prints_elsewhere": (
        "O programa troca sys.stdout por um arquivo, então não vemos o que ele mostra. "
        "Rode o programa e jogue para conferir."
    ),
    "program_crash": "{file}, linha {line}: {error}",
    "program_unplayed_crash": "{detail} Houve um erro, talvez por causa do que digitamos: {crash}",
    "program_endless": (
        "Ele fica em um laço sem fim, sem colocar peça, perto de {file}, linha {line}."
    ),
    "program_illegal_tile": "Ele colocou {tile:tile}, que não encaixa nas pontas {left} e {right}.",
    "program_tile_twice": "Ele colocou {tile:tile}, que já estava na mesa.",
    "program_ends_early": "O jogo acabou sem ninguém bater, quando ainda havia peça para jogar.",
    "program_goes_on": "O jogo continuou depois que um jogador bateu.",
    "program_lost_turn": (
        "Logo antes de {tile:tile} ser colocada, um jogador perdeu a vez, mesmo tendo uma peça que"
        " encaixava."
    ),
    "program_early_pass": (
        "Logo antes de {tile:tile} ser colocada, um jogador passou a vez quando ainda havia peças"
        " no monte."
    ),
    "program_needless_draw": (
        "Logo antes de {tile:tile} ser colocada, um jogador comprou, mesmo tendo uma peça que "
        "encaixava."
    ),
    "program_wrong_seats": "Pedimos {players} jogadores, e ele distribuiu peças para {seats}.",
    "program_no_computer": (
        "A pessoa escolhe as peças de vários jogadores. O computador deveria jogar por todos, "
        "menos um."
    ),
    "program_no_person": "O computador joga por todos, e a pessoa nunca escolhe uma peça.",
    "program_wrong_winner": "O final dá o resultado errado.",
    "program_block_winner": "O final não dá a vitória a quem tem menos pontos.",
    "program_tie": "O jogo empatou, mas o final omite um vencedor, ou aponta quem perdeu.",
    "program_old_table": "A mesa ainda tinha as peças da partida anterior.",
    "program_second_game": "{detail} (na segunda partida)",
    "program_fixed_starter": (
        "Observação: o mesmo jogador sempre começa. As regras pedem um sorteio, mas isso não "
        "conta como erro."
    ),
    "program_maybe_our_choice": (
        "Observação: {detail} Isso pode ser efeito de uma opção que escolhemos."
    ),
    "program_missing_modules": (
        "Observação: jogamos sem {modules}, então podemos não ter visto a tela toda. Instale o "
        "que falta e corrija de novo."
    ),
    "program_no_tie": (
        "Observação: em {games:,} partidas, faltou ver um empate nosso ou um empate entre os "
        "outros. Veja no código como ele aponta os vencedores de um empate."
    ),
    "screen_won": "Vencemos, pois batemos.",
    "screen_lost": "Perdemos: o jogador {winners:all} bateu.",
    "screen_block_won": "Vencemos um jogo fechado. As mãos tinham {pips:all} pontos.",
    "screen_block_lost": (
        "Perdemos um jogo fechado para o jogador {winners:all}. As mãos tinham {pips:all} pontos."
    ),
    "screen_tie": (
        "Os jogadores {winners:all} empataram em um jogo fechado. As mãos tinham {pips:all} pontos."
    ),
    "screen_second_game": "Esta foi uma segunda partida.",
    "screen_our_seat": "Contando de 1, na ordem da distribuição, éramos o jogador {seat}.",
    "screen_unfollowed": "Não conseguimos acompanhar todas as peças desta partida.",
    "screen_seats": "Ele distribuiu {seats} mãos, e escolhemos as peças de {own}.",
    "screen_turn": "Era a nossa vez. Nossa mão: {hand}. A mesa: {table}.",
    "screen_again": "Depois do jogo, digitamos {answer!r} e não completamos uma segunda partida.",
    "screen_bad_entry": "Digitamos algo que ele deveria recusar.",
    "no_git_in_a_browser": (
        "O navegador não consegue rodar o git, por isso o trabalho em equipe não foi avaliado."
    ),
    "changes_its_arguments": (
        "A resposta está certa, mas a função também altera as peças que recebeu, e o jogo ainda"
        " precisa delas."
    ),
}
