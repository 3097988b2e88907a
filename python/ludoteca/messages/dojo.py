"""What `ludoteca check --command` says of a scorer in any language."""

EN = {
    "help_scorer_command": (
        "a bowling scorer in any language, which reads a game on each line and prints its score; "
        "it is not confined, and runs with your permissions"
    ),
    "dojo_alone": (
        "--command checks one bowling scorer, so it takes no path, no other assignment, and no "
        "option about students' files"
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
        "its input ends, and print a line for each with the score and nothing else."
    ),
    "dojo_count": "It printed {printed:,} {printed:line|lines} for {sent:,} games.",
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
}

PT = {
    "help_scorer_command": (
        "um programa de boliche em qualquer linguagem, que lê um jogo por linha e imprime os "
        "pontos; ele não é confinado, e roda com as suas permissões"
    ),
    "dojo_alone": (
        "--command corrige um só programa de boliche, então não aceita caminho, outra tarefa "
        "nem opções sobre arquivos de alunos"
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
        "entrada, e imprimir para cada um uma linha só com a pontuação."
    ),
    "dojo_count": "Ele imprimiu {printed:,} {printed:linha|linhas} para {sent:,} jogos.",
    "dojo_flush": "Faça flush da saída após cada pontuação, para sabermos em que linha ele trava.",
    "dojo_flooded": "uma saída sem fim",
    "dojo_flooded_hint": "Ele imprimiu demais, e foi interrompido.",
    "dojo_silent": "nenhuma pontuação",
    "dojo_crashed": "uma falha, com código de saída {status}",
    "dojo_bad_end": "Todas as pontuações estão certas, mas depois veio {how}.",
    "dojo_stderr": "A saída de erro termina com: {text}",
}
