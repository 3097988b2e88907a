"""Showing a whole program's verdict, its suggested concept and its git history."""

EN = {
    "rubric_program": "Program",
    "rubric_programs": "How each program played",
    "rubric_works": "works",
    "rubric_faulty": "faulty",
    "rubric_absent": "absent",
    "rubric_unplayed": "unplayed",
    "rubric_games": "{games:,} {games:game|games}",
    "rubric_syntax": "Syntax error",
    "rubric_crash": "Crash",
    "rubric_endless": "Endless loop",
    "rubric_illegal_tile": "Illegal tile",
    "rubric_wrong_ending": "Wrong ending",
    "rubric_game": "Seen with {players} players, after random.seed({seed}).",
    "rubric_transcript": "The last lines on the screen:",
    "rubric_concept": "Suggested concept: {concept}. It is only a suggestion; the teacher decides.",
    "rubric_no_concept": "No concept is suggested, and this counts as no fault.",
    "rubric_concept_title": "Suggested concept",
    "rubric_yes": "Yes",
    "rubric_no": "No",
    "rubric_unknown": "Unknown",
    "rubric_shows_hand": "shows the hand",
    "rubric_shows_table": "shows the table",
    "rubric_announces_result": "says who won",
    "rubric_plays_again": "plays a second game",
    "rubric_checks_input": "checks what is typed",
    "rubric_visual": "has colours or drawn tiles",
    "rubric_history": (
        "Git history: commits on {active_days:,} of {days:,} {days:day|days}, from {first} to "
        "{last}."
    ),
    "rubric_commits": "{author}: {count:,} {count:commit|commits}",
    "rubric_broken_rule": "Broken rule",
    "rubric_keeps_rules": "keeps the rules",
    "rubric_answers": "What we typed: {answers}",
    "rubric_range": "{lowest} to {highest}",
    "rubric_open_concept": (
        "Possible concepts: {concept}. An item that we could not check does not count against the "
        "student, and is for the teacher to decide."
    ),
    "rubric_no_history": "Git history: no commit to judge.",
    "rubric_code": (
        ", {commits:,} with code; {lines:,} {lines:line|lines} on {days:,} {days:day|days}"
    ),
    "rubric_final": (
        "Suggested final concept: {concept}. It is the lower of the program's and the team work's."
    ),
    "rubric_team_title": "Team work",
    "rubric_final_title": "Suggested final concept",
    "team_concept": "Suggested team-work concept: {concept}. {reason}",
    "team_no_concept": "No team-work concept is suggested. {reason}",
    "team_shallow": "It is a shallow clone, so earlier commits are missing.",
    "team_no_code": "No commit with Python code was handed in.",
    "team_fewer_authors": (
        "{students:,} students gave this repository, but its code has only {authors:,} "
        "{authors:author|authors}."
    ),
    "team_few_commits": "All of the code came in {commits:,} {commits:commit|commits}.",
    "team_one_hour": "{in_an_hour:,} of the {lines:,} lines came within one hour.",
    "team_few_days": "All of the code came on {days:,} {days:day|days}.",
    "team_one_day": "{in_a_day:,} of the {lines:,} lines came on one day.",
    "team_steady": (
        "The code came on {days:,} days, and the busiest brought {in_a_day:,} of the {lines:,} "
        "lines."
    ),
    "team_chart": "Commits that change code, and the lines that they add",
    "team_column_day": "Day",
    "team_column_author": "Author",
    "team_column_commits": "Commits",
    "team_column_lines": "Lines",
    "rubric_history_of_one_day": "Git history: commits only on {first}.",
    "rubric_met": "Meets",
    "rubric_not_met": "Does not meet",
    "rubric_screens": "Screens that decide: {items:list}",
    "rubric_screen": "{truth} ({players} players, seed {seed})",
    "rubric_screens_elsewhere": "--feedback gives the screens that decide what is unknown.",
}

PT = {
    "rubric_program": "Programa",
    "rubric_programs": "Como cada programa jogou",
    "rubric_works": "funciona",
    "rubric_faulty": "com defeito",
    "rubric_absent": "ausente",
    "rubric_unplayed": "não jogado",
    "rubric_games": "{games:,} {games:partida|partidas}",
    "rubric_syntax": "Erro de sintaxe",
    "rubric_crash": "Erro de execução",
    "rubric_endless": "Laço infinito",
    "rubric_illegal_tile": "Peça inválida",
    "rubric_wrong_ending": "Fim de jogo incorreto",
    "rubric_game": "Visto com {players} jogadores, após random.seed({seed}).",
    "rubric_transcript": "As últimas linhas na tela:",
    "rubric_concept": "Conceito sugerido: {concept}. É só uma sugestão; quem decide é o professor.",
    "rubric_no_concept": "Nenhum conceito é sugerido, e isso não conta como erro.",
    "rubric_concept_title": "Conceito sugerido",
    "rubric_yes": "Sim",
    "rubric_no": "Não",
    "rubric_unknown": "Não verificado",
    "rubric_shows_hand": "mostra a mão",
    "rubric_shows_table": "mostra a mesa",
    "rubric_announces_result": "diz quem venceu",
    "rubric_plays_again": "joga uma segunda partida",
    "rubric_checks_input": "valida o que é digitado",
    "rubric_visual": "tem cores ou peças desenhadas",
    "rubric_history": (
        "Histórico do git: commits em {active_days:,} de {days:,} {days:dia|dias}, de {first} a"
        " {last}."
    ),
    "rubric_commits": "{author}: {count:,} {count:commit|commits}",
    "rubric_broken_rule": "Regra desrespeitada",
    "rubric_keeps_rules": "segue as regras",
    "rubric_answers": "O que digitamos: {answers}",
    "rubric_range": "de {lowest} a {highest}",
    "rubric_open_concept": (
        "Conceitos possíveis: {concept}. O que não conseguimos verificar não conta como erro; "
        "quem decide é o professor."
    ),
    "rubric_no_history": "Histórico do git: nenhum commit a avaliar.",
    "rubric_code": (
        ", {commits:,} com código; {lines:,} {lines:linha|linhas} em {days:,} {days:dia|dias}"
    ),
    "rubric_final": (
        "Conceito final sugerido: {concept}. É o menor entre o do programa e o do trabalho em "
        "equipe."
    ),
    "rubric_team_title": "Trabalho em equipe",
    "rubric_final_title": "Conceito final sugerido",
    "team_concept": "Conceito sugerido para o trabalho em equipe: {concept}. {reason}",
    "team_no_concept": "Nenhum conceito é sugerido para o trabalho em equipe. {reason}",
    "team_shallow": "É um clone raso, então faltam os commits anteriores.",
    "team_no_code": "Nenhum commit com código Python foi entregue.",
    "team_fewer_authors": (
        "{students:,} alunos entregaram este repositório, mas o código só tem {authors:,} "
        "{authors:autor|autores}."
    ),
    "team_few_commits": "Todo o código está em {commits:,} {commits:commit|commits}.",
    "team_one_hour": "{in_an_hour:,} das {lines:,} linhas foram adicionadas em uma só hora.",
    "team_few_days": "Todo o código foi adicionado em {days:,} {days:dia|dias}.",
    "team_one_day": "{in_a_day:,} das {lines:,} linhas foram adicionadas em um só dia.",
    "team_steady": (
        "O código foi escrito em {days:,} dias. No dia mais ativo, foram {in_a_day:,} das "
        "{lines:,} linhas."
    ),
    "team_chart": "Commits que alteram o código, e as linhas que acrescentam",
    "team_column_day": "Dia",
    "team_column_author": "Autor",
    "team_column_commits": "Commits",
    "team_column_lines": "Linhas",
    "rubric_history_of_one_day": "Histórico do git: commits só em {first}.",
    "rubric_met": "Atende",
    "rubric_not_met": "Não atende",
    "rubric_screens": "Telas que decidem: {items:list}",
    "rubric_screen": "{truth} ({players} jogadores, semente {seed})",
    "rubric_screens_elsewhere": "--feedback mostra as telas que decidem o que não foi verificado.",
}
