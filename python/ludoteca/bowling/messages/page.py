"""Messages for bowling on the web page."""

EN = {
    "page_bowling_keep_score": "Keep score",
    "page_bowling_names": (
        "Who bowls? Type up to {most} names with commas between them, or just how many."
    ),
    "page_bowling_names_example": "Ana, Bruno, Carla",
    "page_bowling_scoring": "Scoring",
    "page_bowling_traditional": "Traditional scoring",
    "page_bowling_current_frame": "Current-frame scoring",
    "page_bowling_start": "Start the night",
    "page_bowling_erase_and_start": "Erase the old night and start",
    "page_bowling_will_erase": (
        "A new night erases the one that is saved here. To keep that one, download it first."
    ),
    "page_bowling_resume": "Back to the night",
    "page_bowling_new": "New night",
    "page_bowling_download": "Download CSV",
    "page_bowling_working": "The working",
    "page_bowling_game": "Game {number}",
    "page_bowling_again": "Bowl another game",
    "page_bowling_where": "Frame {frame}, {standing} {standing:pin|pins} standing",
    "page_bowling_pins": "{pins} {pins:pin|pins}",
    "page_bowling_strike": "Strike",
    "page_bowling_spare": "Spare",
    "page_bowling_miss": "Miss",
    "page_bowling_foul": "Foul",
    "page_bowling_undo": "Undo",
    "page_bowling_undo_key": "u",
    "page_bowling_undone": "Undone.",
    "page_bowling_keys": "Keys: 0 to 9, X, / and F. U undoes.",
    "page_bowling_league": "A league's standings",
    "page_bowling_choose_file": (
        "Choose or drop a league's file: CSV, text, xlsx, xls or ods. It stays on this device."
    ),
    "page_bowling_one_file": "choose one file at a time",
    "page_bowling_back": "Back",
    "page_bowling_file_is_gone": (
        "The page keeps no copy of this file. Choose it again to see its standings."
    ),
    "page_bowling_unreadable": "This file could not be read: {cause}",
    "page_bowling_problems": "Problems and things to check",
    "page_bowling_how_read": "How the file was read",
    "page_bowling_no_columns": "No column titles were used.",
    "page_bowling": "Bowling",
    "page_bowling_about": "Keep score at the lanes, or get a league's standings.",
    "page_assignment_bowling": "Bowling: scoring a game",
    "page_assignment_exercism": "Bowling: Exercism's class, with its refusals",
}

PT = {
    "page_bowling_keep_score": "Marcar os pontos",
    "page_bowling_names": (
        "Quem vai jogar? Digite até {most} nomes, separados por vírgula, ou só quantos são."
    ),
    "page_bowling_names_example": "Ana, Bruno, Carla",
    "page_bowling_scoring": "Pontuação",
    "page_bowling_traditional": "Pontuação tradicional",
    "page_bowling_current_frame": "Pontuação por frame",
    "page_bowling_start": "Começar a noite",
    "page_bowling_erase_and_start": "Apagar a noite anterior e começar",
    "page_bowling_will_erase": (
        "Uma noite nova apaga a que está salva aqui. Se quiser guardá-la, baixe o arquivo antes."
    ),
    "page_bowling_resume": "Voltar à noite",
    "page_bowling_new": "Nova noite",
    "page_bowling_download": "Baixar CSV",
    "page_bowling_working": "As contas",
    "page_bowling_game": "Jogo {number}",
    "page_bowling_again": "Jogar mais um",
    "page_bowling_where": "Frame {frame}, {standing} {standing:pino|pinos} em pé",
    "page_bowling_pins": "{pins} {pins:pino|pinos}",
    "page_bowling_strike": "Strike",
    "page_bowling_spare": "Spare",
    "page_bowling_miss": "Errou",
    "page_bowling_foul": "Falta",
    "page_bowling_undo": "Desfazer",
    "page_bowling_undo_key": "d",
    "page_bowling_undone": "Desfeito.",
    "page_bowling_keys": "Teclas: 0 a 9, X, / e F. D desfaz.",
    "page_bowling_league": "A classificação de uma liga",
    "page_bowling_choose_file": (
        "Escolha ou arraste a planilha de uma liga: CSV, texto, xlsx, xls ou ods. Ela não sai "
        "deste aparelho."
    ),
    "page_bowling_one_file": "escolha um arquivo de cada vez",
    "page_bowling_back": "Voltar",
    "page_bowling_file_is_gone": (
        "A página não guarda uma cópia deste arquivo. Escolha-o de novo para ver a classificação."
    ),
    "page_bowling_unreadable": "Não foi possível ler este arquivo: {cause}",
    "page_bowling_problems": "Problemas e pontos a conferir",
    "page_bowling_how_read": "Como o arquivo foi lido",
    "page_bowling_no_columns": "Nenhum título de coluna foi usado.",
    "page_bowling": "Boliche",
    "page_bowling_about": "Marque os pontos na pista, ou veja a classificação de uma liga.",
    "page_assignment_bowling": "Boliche: pontuar um jogo",
    "page_assignment_exercism": "Boliche: a classe do Exercism, com as recusas",
}
