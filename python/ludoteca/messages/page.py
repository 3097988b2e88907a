"""Messages for the web page: its first screen, and checking homework."""

EN = {
    "page_language": "English",
    "page_home": "First screen",
    "page_welcome": (
        "Play three games that programming classes teach, or check your homework against their "
        "referee."
    ),
    "page_is_private": (
        "Everything runs on this device, and your games are saved only in this browser."
    ),
    "page_dominoes": "Dominoes",
    "page_hog": "Hog",
    "page_bowling": "Bowling",
    "page_check": "Homework",
    "page_dominoes_title": "Dominoes",
    "page_hog_title": "Hog",
    "page_bowling_title": "Bowling",
    "page_check_title": "Check my homework",
    "page_dominoes_about": "Four games against bots, with hints and a review of your moves.",
    "page_hog_about": "A race to 100 with dice. Roll as many as you dare.",
    "page_bowling_about": "Keep score at the lanes, or get a league's standings.",
    "page_check_about": "See which of your Python functions are right, and why the others are not.",
    "page_damaged_save": (
        "What was saved here is damaged and cannot be opened, so this place starts afresh."
    ),
    "page_nothing_is_uploaded": (
        "Nothing is uploaded. Your code runs on this device, and nobody else sees it."
    ),
    "page_assignment": "Assignment",
    "page_assignment_bowling": "Bowling: scoring a game",
    "page_assignment_dominoes": "Dominoes: the six functions",
    "page_assignment_sus_fuss": "Hog, with Boar Brawl and Sus Fuss",
    "page_assignment_fuzzy_factors": "Hog, with Boar Brawl and Fuzzy Factors",
    "page_assignment_square_swine": "Hog, with Pig Tail and Square Swine",
    "page_your_code": "Paste your Python code",
    "page_check_code": "Check this code",
    "page_check_files": "Or choose or drop your files: .py, .ipynb or a .zip",
    "page_no_code": "there is no code to check yet. Paste some, or choose a file",
    "page_pasted_file": "pasted.py",
    "page_result": "Result",
    "page_stop": "Stop",
    "page_checking": "Checking. You can use the rest of the page meanwhile.",
    "page_check_hung": (
        "The check was ended after {seconds} seconds, so there is no result. Look for something"
        " that never ends, such as a sum over an endless or enormous range."
    ),
    "page_check_crashed": (
        "Python stopped during the check, so there is no result. The code may have filled the "
        "memory or ended Python, or this device may have too little memory free."
    ),
    "page_assignment_exercism": "Bowling: Exercism's class, with its refusals",
    "page_assignment_any": "Any that is in my code",
    "page_same_name": (
        "two of the files are called {name}. Put their folders in a zip, and choose that"
    ),
    "page_file_unreadable": (
        "the file {name} could not be read. It must be a file of at most {megabytes} MB, and "
        "not a folder"
    ),
    "page_check_stopped": "The check was stopped, so there is no result.",
}

PT = {
    "page_language": "Português",
    "page_home": "Tela inicial",
    "page_welcome": (
        "Jogue três jogos das aulas de programação, ou confira os seus exercícios com o juiz deles."
    ),
    "page_is_private": "Tudo roda neste aparelho, e os seus jogos ficam salvos só neste navegador.",
    "page_dominoes": "Dominó",
    "page_hog": "Hog",
    "page_bowling": "Boliche",
    "page_check": "Exercícios",
    "page_dominoes_title": "Dominó",
    "page_hog_title": "Hog",
    "page_bowling_title": "Boliche",
    "page_check_title": "Conferir meus exercícios",
    "page_dominoes_about": "Quatro jogos contra bots, com dicas e revisão das suas jogadas.",
    "page_hog_about": "Uma corrida até 100 com dados. Role quantos tiver coragem.",
    "page_bowling_about": "Marque os pontos na pista, ou veja a classificação de uma liga.",
    "page_check_about": (
        "Veja quais das suas funções em Python estão certas, e o que falta nas outras."
    ),
    "page_damaged_save": (
        "O que estava salvo aqui está danificado e não abre, então esta parte começa do zero."
    ),
    "page_nothing_is_uploaded": (
        "Nada é enviado. O seu código roda neste aparelho, e ninguém mais o vê."
    ),
    "page_assignment": "Tarefa",
    "page_assignment_bowling": "Boliche: pontuar um jogo",
    "page_assignment_dominoes": "Dominó: as seis funções",
    "page_assignment_sus_fuss": "Hog, com Boar Brawl e Sus Fuss",
    "page_assignment_fuzzy_factors": "Hog, com Boar Brawl e Fuzzy Factors",
    "page_assignment_square_swine": "Hog, com Pig Tail e Square Swine",
    "page_your_code": "Cole o seu código Python",
    "page_check_code": "Conferir este código",
    "page_check_files": "Ou escolha ou arraste os seus arquivos: .py, .ipynb ou um .zip",
    "page_no_code": "ainda não há código para conferir. Cole o código ou escolha um arquivo",
    "page_pasted_file": "colado.py",
    "page_result": "Resultado",
    "page_stop": "Parar",
    "page_checking": "Conferindo. Enquanto isso, você pode usar o resto da página.",
    "page_check_hung": (
        "A conferência foi encerrada depois de {seconds} segundos, então não há resultado. "
        "Procure algo que nunca termina, como uma soma sobre um range enorme."
    ),
    "page_check_crashed": (
        "O Python parou no meio da conferência, então não há resultado. O código pode ter "
        "enchido a memória ou encerrado o Python, ou este aparelho pode estar com pouca memória"
        " livre."
    ),
    "page_assignment_exercism": "Boliche: a classe do Exercism, com as recusas",
    "page_assignment_any": "O que houver no meu código",
    "page_same_name": (
        "dois dos arquivos se chamam {name}. Ponha as pastas deles em um zip e escolha o zip"
    ),
    "page_file_unreadable": (
        "não foi possível ler {name}. Precisa ser um arquivo de até {megabytes} MB, e não uma pasta"
    ),
    "page_check_stopped": "A conferência foi interrompida, então não há resultado.",
}
