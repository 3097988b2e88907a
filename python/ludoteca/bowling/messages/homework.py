"""Messages for the bowling kata, in Python or in any other language."""

EN = {
    "any_error": "an exception, of any type",
    "no_error": "no exception",
    "rule_BowlingGame": (
        "A spare adds the next ball and a strike the next two, with bonus balls in the tenth "
        "frame; an impossible roll, or the score of an unfinished game, raises an exception."
    ),
    "rule_bowling_score": (
        "A spare (/) scores 10 plus the next ball, a strike (X) 10 plus the next two, "
        "and the tenth frame's bonus balls count only as its bonus."
    ),
    "form_class": "as the class {answer}",
    "form_line": "as a function of a line like {answer}",
    "form_rolls": "as a function of the list of rolls",
    "form_frames": "as a function of a list of frames that may begin {answer}",
    "plain_kata": (
        "The basic exercise does not have to refuse this; --assignment bowling:exercism asks for "
        "every refusal."
    ),
    "no_scorer": (
        "The bowling class is not judged, as it has none of the forms that this assignment takes."
    ),
    "rule_kata": (
        "A spare adds the next ball and a strike the next two, with bonus balls in the tenth frame."
    ),
    "form_whole_game": "as a class that is given a whole game, which may begin as in {answer}",
    "state_leaks": (
        "It should give {answer}, as it does on first use: something is kept from the earlier "
        "call or game."
    ),
    "bowling_forms": (
        "A bowling scorer may be a class with roll(pins) and score(), in which roll may return a "
        "new game; Bowling(game).score(); Bowling().score(game); or a function "
        "bowling_score(game). A game is a list of rolls, a list of frames, or a line such as 'X "
        "7/ 9- ...'. A name such as score or Game counts in a file such as bowling.py, or "
        "if you choose the assignment, as with --assignment bowling. For other names, use "
        "--name, as in --name bowling_score=Scorer.total."
    ),
    "exercism_form": (
        "This assignment takes a class that is made with no arguments, and has roll(pins) and "
        "score(). For another name, use --name, as in --name BowlingGame=Lane."
    ),
    "dojo_no_command": '--command needs a program to start, as in --command "java Scorer"',
    "dojo_not_found": (
        "{command}: there is no such program; if it is in this folder, put ./ before its name, as "
        "in ./scorer"
    ),
    "dojo_cannot_start": "{command} could not be started: {cause}",
    "dojo_open_quote": "{command}: a quotation mark is not closed, or a backslash ends it",
    "dojo_protocol": (
        "The program must read games such as X 7/ 9- X -8 8/ -6 X X X81, one on each line, until "
        "its input ends, and print a line for each with the score and nothing else. With "
        "--rolls, it gets plain numbers instead."
    ),
    "dojo_protocol_of_rolls": (
        "The program must read games such as 10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1, one on each "
        "line, until its input ends, and print a line for each with the score and nothing else."
    ),
    "dojo_count": "It printed {printed:,} {printed:line|lines} for {sent:,} {sent:game|games}.",
    "dojo_flush": (
        "Flush the output after each score, so that we can tell you which line makes the program "
        "stop."
    ),
    "dojo_flooded": "output without end",
    "dojo_flooded_hint": "It printed far too much, and was stopped.",
    "dojo_silent": "no score",
    "dojo_crashed": "a crash, with exit status {status}",
    "dojo_bad_end": "Every score is right, but then came {how}.",
    "dojo_stderr": "Its standard error ends: {text}",
    "scorer_in_doubt": (
        "{answer} does not score easy games in any form that we know, so it may take its game "
        "in another way. Read it, and mark it yourself, or name the real scorer with --name."
    ),
    "form_boxes": "as a function of the list of rolls, with a 0 after each strike",
}

PT = {
    "any_error": "uma exceção, de qualquer tipo",
    "no_error": "nenhuma exceção",
    "rule_BowlingGame": (
        "Um spare soma a próxima bola e um strike as duas próximas, com bolas de bônus no décimo "
        "frame; uma jogada impossível, ou a pontuação de um jogo incompleto, lança uma exceção."
    ),
    "rule_bowling_score": (
        "Um spare (/) vale 10 mais a próxima bola, um strike (X) 10 mais as duas próximas, "
        "e as bolas de bônus do décimo frame só contam como bônus dele."
    ),
    "form_class": "como a classe {answer}",
    "form_line": "como função de uma linha como {answer}",
    "form_rolls": "como função da lista de jogadas",
    "form_frames": "como função de uma lista de frames que pode começar por {answer}",
    "plain_kata": (
        "O exercício básico não precisa recusar isso; --assignment bowling:exercism exige todas as"
        " recusas."
    ),
    "no_scorer": (
        "A classe de boliche não foi corrigida, pois não tem nenhuma das formas que esta tarefa "
        "aceita."
    ),
    "rule_kata": (
        "Um spare soma a próxima bola e um strike as duas próximas, com bolas de bônus no décimo "
        "frame."
    ),
    "form_whole_game": "como classe que recebe um jogo inteiro, que pode começar como em {answer}",
    "state_leaks": (
        "Deveria dar {answer}, como dá no primeiro uso: algum valor ficou guardado da chamada ou "
        "do jogo anterior."
    ),
    "bowling_forms": (
        "No boliche, aceitamos uma classe com jogar(pinos) e pontuacao(), em que jogar pode "
        "devolver um novo jogo; Boliche(jogo).pontuacao(); Boliche().pontuacao(jogo); ou uma "
        "função bowling_score(jogo). O jogo é uma lista de jogadas, uma lista de frames ou uma "
        "linha como 'X 7/ 9- ...'. Um nome como pontos ou Jogo vale em um arquivo como "
        "boliche.py, ou se você escolher a tarefa, como em --assignment bowling. "
        "Para outros nomes, use --name, como em --name "
        "bowling_score=Placar.total."
    ),
    "exercism_form": (
        "Esta tarefa pede uma classe criada sem argumentos, com roll(pins) e score(). Para outro "
        "nome, use --name, como em --name BowlingGame=Pista."
    ),
    "dojo_no_command": '--command precisa de um programa, como em --command "java Placar"',
    "dojo_not_found": (
        "{command}: esse programa não existe; se ele está nesta pasta, ponha ./ antes do nome, "
        "como em ./placar"
    ),
    "dojo_cannot_start": "não foi possível iniciar {command}: {cause}",
    "dojo_open_quote": "{command}: falta fechar aspas, ou há uma barra invertida no fim",
    "dojo_protocol": (
        "O programa deve ler jogos como X 7/ 9- X -8 8/ -6 X X X81, um por linha, até o fim da "
        "entrada, e imprimir para cada um uma linha só com a pontuação. Com --rolls, ele recebe "
        "apenas números."
    ),
    "dojo_protocol_of_rolls": (
        "O programa deve ler jogos como 10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1, um por linha, até "
        "o fim da entrada, e imprimir para cada um uma linha só com a pontuação."
    ),
    "dojo_count": (
        "Ele imprimiu {printed:,} {printed:linha|linhas} para {sent:,} {sent:jogo|jogos}."
    ),
    "dojo_flush": "Faça flush da saída após cada pontuação, para sabermos em que linha ele trava.",
    "dojo_flooded": "uma saída sem fim",
    "dojo_flooded_hint": "Ele imprimiu demais, e foi interrompido.",
    "dojo_silent": "nenhuma pontuação",
    "dojo_crashed": "uma falha, com código de saída {status}",
    "dojo_bad_end": "Todas as pontuações estão certas, mas depois veio {how}.",
    "dojo_stderr": "A saída de erro termina com: {text}",
    "scorer_in_doubt": (
        "{answer} não pontua jogos fáceis em nenhuma das formas que conhecemos, então pode "
        "esperar o jogo de outro jeito. Leia o código e dê a nota você, ou indique a função "
        "certa com --name."
    ),
    "form_boxes": "como função da lista de jogadas, com um 0 depois de cada strike",
}
