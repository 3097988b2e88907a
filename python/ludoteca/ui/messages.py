"""The messages of the menu, of every command, and of the page's frame."""

EN = {
    "welcome": "Welcome to Ludoteca! Type q at any question to leave.",
    "menu": "What shall we play?",
    "menu_house_rules": "House rules: a game, your way",
    "menu_quit": "Quit",
    "enter_is_usual": "If in doubt, press Enter: it gives the usual choice, shown in [brackets].",
    "ask_house_game": "Which game?",
    "your_choice": "Your choice:",
    "your_choice_or": "Your choice [{default}]:",
    "yes_or_no": "{question} (1 yes, 2 no)",
    "play_again": "Play again?",
    "type_a_number": "Type a number from {lowest:,} to {highest:,}.",
    "type_yes_or_no": "Type 1 for yes or 2 for no.",
    "You": "You",
    "commands": "commands",
    "COMMAND": "COMMAND",
    "FILE": "FILE",
    "PATH": "PATH",
    "help_ludoteca": "Play a game, or check homework. With no command, a menu.",
    "help_lang": "the language (default: your computer's language)",
    "help_version": "show the version and exit",
    "help_seed": "a number that fixes the deals or the dice, so that you can repeat them",
    "help_json": "print JSON, for programs",
    "options_not_used": "{options:all} cannot be used with `{command}`",
    "help_traceback": "show the traceback of an error in Ludoteca or in a teacher's file",
    "see_traceback": "To see the traceback, run the command again with --traceback.",
    "internal_error": "Ludoteca itself failed. This is not your fault. {cause}",
    "help_command_start": "begin an exercise, with its statement, a starter file and its tests",
    "help_start_game": "bowling, hog or dominoes",
    "help_start_folder": "where to write the files; by default, a folder with the game's name",
    "START_GAME": "GAME",
    "start_next": "Now read {path}. It says what to write, and which command to run.",
    "start_elsewhere": "To get a new copy of the statement, give the name of another folder.",
    "help_command_examples": "copy the manual's sample files into a folder",
    "help_examples_folder": "where to copy them; by default, the current folder",
    "EXAMPLES_FOLDER": "FOLDER",
    "examples_copied": "Copied into {folder}: {names:list}",
    "examples_kept": "Already there, and left as they are: {names:list}",
    "page_language": "English",
    "page_home": "First screen",
    "page_welcome": (
        "Play the games that programming classes teach, or check your homework against their "
        "referee."
    ),
    "page_is_private": (
        "Everything runs on this device, and your games are saved only in this browser."
    ),
    "page_damaged_save": (
        "What was saved here is damaged and cannot be opened, so this place starts afresh."
    ),
    "page_file_unreadable": (
        "the file {name} could not be read. It must be a file of at most {megabytes} MB, and "
        "not a folder"
    ),
    "page_same_name": (
        "two of the files are called {name}. Put their folders in a zip, and choose that"
    ),
    "player": "Player {number}",
    "Bot": "Bot",
    "ask_file": "Which file? [{default}]",
    "writing_unfinished": (
        "Writing {path} did not finish. Anything that is there may be from an earlier run."
    ),
    "help_no_confine": (
        "let the code use the network and files outside its folder; only for code that you trust"
    ),
}

PT = {
    "welcome": "Boas-vindas à Ludoteca! Para sair, digite q a qualquer momento.",
    "menu": "O que vamos jogar?",
    "menu_house_rules": "Regras da casa: um jogo do seu jeito",
    "menu_quit": "Sair",
    "enter_is_usual": (
        "Na dúvida, aperte Enter: vale a opção mais comum, que aparece entre [colchetes]."
    ),
    "ask_house_game": "Qual jogo?",
    "your_choice": "Sua escolha:",
    "your_choice_or": "Sua escolha [{default}]:",
    "yes_or_no": "{question} (1 sim, 2 não)",
    "play_again": "Jogar de novo?",
    "type_a_number": "Digite um número de {lowest:,} a {highest:,}.",
    "type_yes_or_no": "Digite 1 para sim ou 2 para não.",
    "You": "Você",
    "commands": "comandos",
    "COMMAND": "COMANDO",
    "FILE": "ARQUIVO",
    "PATH": "CAMINHO",
    "help_ludoteca": ("Jogue um dos jogos, ou corrija exercícios. Sem comando, abre o menu."),
    "help_lang": "o idioma; por padrão, o do sistema",
    "help_version": "mostrar a versão e sair",
    "help_seed": "um número que fixa o sorteio, para repetir as mesmas peças ou os mesmos dados",
    "help_json": "mostrar o resultado em JSON, para uso em programas",
    "options_not_used": "não é possível usar {options:all} com `{command}`",
    "help_traceback": "mostrar o traceback de um erro da Ludoteca ou do arquivo de um professor",
    "see_traceback": "Para ver o traceback, repita o comando com --traceback.",
    "internal_error": "O erro foi da própria Ludoteca, e não seu. {cause}",
    "help_command_start": "começar um exercício, com o enunciado, um arquivo inicial e os testes",
    "help_start_game": "boliche, hog ou dominó",
    "help_start_folder": "onde gravar os arquivos; por padrão, uma pasta com o nome do jogo",
    "START_GAME": "JOGO",
    "start_next": "Agora leia {path}. Ele diz o que escrever e qual comando rodar.",
    "start_elsewhere": "Para ter uma nova cópia do enunciado, informe o nome de outra pasta.",
    "help_command_examples": "copiar os arquivos de exemplo do manual para uma pasta",
    "help_examples_folder": "para onde copiar; por padrão, a pasta atual",
    "EXAMPLES_FOLDER": "PASTA",
    "examples_copied": "Copiados para {folder}: {names:list}",
    "examples_kept": "Já existiam, e ficaram como estavam: {names:list}",
    "page_language": "Português",
    "page_home": "Tela inicial",
    "page_welcome": (
        "Jogue os jogos das aulas de programação, ou confira os seus exercícios com o juiz deles."
    ),
    "page_is_private": "Tudo roda neste aparelho, e os seus jogos ficam salvos só neste navegador.",
    "page_damaged_save": (
        "O que estava salvo aqui está danificado e não abre, então esta parte começa do zero."
    ),
    "page_file_unreadable": (
        "não foi possível ler {name}. Precisa ser um arquivo de até {megabytes} MB, e não uma pasta"
    ),
    "page_same_name": (
        "dois dos arquivos se chamam {name}. Ponha as pastas deles em um zip e escolha o zip"
    ),
    "player": "Jogador {number}",
    "Bot": "Bot",
    "ask_file": "Qual o nome do arquivo? [{default}]",
    "writing_unfinished": (
        "A gravação de {path} não terminou. O que estiver lá pode ser de uma correção anterior."
    ),
    "help_no_confine": (
        "deixar o código usar a rede e arquivos fora da pasta dele; só para código em que você "
        "confia"
    ),
}


# argparse's own messages, for which it ships no translations.
ARGPARSE_PT = {
    "usage: ": "uso: ",
    "positional arguments": "argumentos",
    "options": "opções",
    "show this help message and exit": "mostrar esta ajuda e sair",
    "%(prog)s: error: %(message)s\n": "%(prog)s: erro: %(message)s\n",
    "argument %(argument_name)s: %(message)s": "argumento %(argument_name)s: %(message)s",
    "unrecognized arguments: %s": "argumentos desconhecidos: %s",
    "the following arguments are required: %s": "faltam estes argumentos: %s",
    "expected one argument": "falta o valor",
    "expected at least one argument": "falta pelo menos um valor",
    "ignored explicit argument %r": "não aceita o valor %r",
    "invalid %(type)s value: %(value)r": "não é um número inteiro: %(value)r",
    "invalid choice: %(value)r (choose from %(choices)s)": (
        "opção inválida: %(value)r (escolha entre %(choices)s)"
    ),
    "invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)": (
        "opção inválida: %(value)r; você quis dizer %(closest)r? (escolha entre %(choices)s)"
    ),
}
