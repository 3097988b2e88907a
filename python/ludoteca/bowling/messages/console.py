"""The messages of the `ludoteca bowling` command."""

EN = {
    "ask_bowlers": "Who bowls? [1]",
    "who_bowls": "Type the bowlers' names, with commas between them, or just how many there are.",
    "bowler": "Bowler {number}",
    "bowler_count": "A lane takes 1 to {most} bowlers.",
    "bowler_names": "Give each bowler a different name, of at most {longest} letters.",
    "bowling_rules_traditional": (
        "A game has 10 frames, of up to two balls. A strike (all ten pins with the first ball) "
        "adds the next two balls, and a spare (with both) adds the next one."
    ),
    "bowling_rules_current_frame": (
        "Each frame counts alone: a strike (all ten pins with the first ball) is worth 30, and a "
        "spare (with both) is worth 10 plus the frame's first ball."
    ),
    "bowling_keys": (
        "Type the pins that each ball took (8), or a whole frame (8 1). X is a strike, / a spare, "
        "- a miss and F a foul. u undoes, and q ends the night."
    ),
    "ask_ball": "{name}, frame {frame}, {standing} standing:",
    "type_a_ball": "Type 0 to {standing}, for the pins that fell. u undoes, q quits.",
    "bowl_again": "Play again? (1 yes, 2 no, 3 undo)",
    "bowling_winner": "{names:all} wins with {score}!",
    "bowling_tie": "Tie at {score}: {names:all}.",
    "night_summary": "The night's scores",
    "night_scores": "Each game",
    "night_stopped_in": "stopped in frame {frame}",
    "night_unfinished": (
        "An unfinished game is saved with its balls, but is left out of the averages."
    ),
    "night_unfinished_not_saved": "The unfinished games were not saved.",
    "unfinished_not_added": "The unfinished games could not be added to the sheet ({cause}).",
    "ask_save_night": "Save these games in a sheet?",
    "night_file_is_kept": "If the sheet exists already, these games are added at its end.",
    "night_file": "bowling.csv",
    "night_saved": "Saved. For the averages: ludoteca bowling --file {path}",
    "night_not_saved": "The games were not saved.",
    "sheet_is_empty": "the sheet holds no games",
    "Bowler": "Bowler",
    "Games": "Games",
    "Average": "Average",
    "High": "High",
    "Strikes": "Strikes",
    "Spares": "Spares",
    "no_name": "(no name)",
    "sheet_summary": "{rows:,} {rows:game|games}, {problems:,} with a problem.",
    "sheet_problem": "Line {line}: {cause}",
    "sheet_problem_of": "Line {line} ({bowler}): {cause}",
    "Team": "Team",
    "Series": "Series",
    "Hcp": "Hcp",
    "Pins": "Pins",
    "Max": "Max",
    "With handicap": "With handicap",
    "no_team": "(no team)",
    "tabs_used": "Tabs read: {names:list}",
    "tabs_skipped": "Tabs skipped, with no games that we can read: {names:list}",
    "columns_used": "Columns used: {names:list}",
    "columns_unused": "Columns not used: {names:list}",
    "rest_in_json": "... (--json lists all)",
    "lines_skipped_summary": (
        "Skipped {count:,} {count:line|lines} of totals or averages: "
        "{count:line|lines} {lines:list}"
    ),
    "lines_skipped_empty": (
        "Skipped {count:,} {count:line|lines} with no score: {count:line|lines} {lines:list}"
    ),
    "lines_skipped_text": (
        "Skipped {count:,} {count:line|lines} of text: {count:line|lines} {lines:list}"
    ),
    "type_a_handicap": "--handicap takes a percentage and a base, as in 90/220, not {text!r}",
    "type_a_column": "--column takes each role once, with a title, as in bowler=Who; not {text!r}",
    "needs_a_sheet": "--handicap, --column and --tab need --file",
    "explain_with_file": "--explain is for a score line or live scoring, and not for --file",
    "save_is_for_live": "--save is for live scoring, with no score line or --file",
    "one_frame_at_a_time": "That runs past frame {frame}. Type one frame at a time.",
    "save_as_csv": (
        "{path} was left alone: games are saved as CSV, so give a name that ends in .csv"
    ),
    "not_a_saved_sheet": (
        "{path} was left alone: games are added only to a CSV file in UTF-8 whose columns are "
        "{titles:list}; give a new name"
    ),
    "other_scoring": (
        "{path} was left alone: its scoring system is {recorded}, and these games use {given}; "
        "give a new name"
    ),
    "name_not_saved": "In a sheet, {name!r} would not be read as a bowler's name. Choose another.",
    "names_too_alike": "A sheet would take {first!r} and {second!r} for one bowler. Change one.",
    "sheet_not_saved": (
        "The sheet could not be saved ({cause}). Fix that, and type the entry again."
    ),
    "sheet_has_changed": "{path} has changed since that game was saved, so correct the game there.",
    "line_and_file": "give a score line or --file, not both",
    "json_needs_input": "--json needs a score line or --file",
    "LINE": "LINE",
    "help_command_bowling": "score a line or a league's file, or keep score live",
    "help_line": 'a score line, such as "X 7/ 9-"',
    "help_explain": "show how each frame's score is calculated",
    "help_file": "a league's sheet, as a workbook, CSV or one line per game",
    "ROLE=TITLE": "ROLE=TITLE",
    "help_handicap": "with --file: a handicap, as a percentage and its base",
    "help_column": (
        "with --file: the title of the column for bowler, team, night, score, handicap, line, "
        "games, game, frame, season or present; may be repeated"
    ),
    "TAB": "NAME",
    "help_tab": "with --file: read just this tab of a workbook, hidden or not; may be repeated",
    "help_bowling_save": "keep score live, and add each game to this CSV file",
    "help_bowling_scoring": (
        "the scoring system (default: the one that the sheet records, or traditional)"
    ),
    "tabs_hidden": "Hidden tabs, left out: {names:list}",
    "lines_skipped_table": (
        "Skipped {count:,} {count:line|lines} of a table that was not read: "
        "{count:line|lines} {lines:list}"
    ),
    "handicap_of_sheet": "Handicap: each game has its own, from the column {column}.",
    "handicap_given": "Handicap: {percent}% of the difference between {base} and each average.",
    "handicap_given_instead": (
        "Handicap: {percent}% of the difference between {base} and each average. The column "
        "{column} was not used."
    ),
    "sheet_summary_with_notes": (
        "{rows:,} {rows:game|games}, {problems:,} with a problem, and {notes} "
        "{notes:thing|things} to check."
    ),
    "sheet_note": "Check: {note}",
    "most_rows_fail": (
        "{failed:,} of the {rows:,} rows hold no game that we can score, so there are no standings."
        " Here is an example of the most common problem."
    ),
    "all_in_json": "--json lists them all.",
    "menu_bowling": "Bowling: keep score at the lanes",
    "saved_date": "Date",
    "saved_bowler": "Bowler",
    "saved_line": "Line",
    "saved_score": "Score",
    "saved_scoring": "Scoring system",
    "unknown_scoring": (
        "{path} was left alone: it records no scoring system, and some of its scores are "
        "wrong under each one; say which it uses with --scoring ({choices:list})"
    ),
    "stray_quote": "{path} was left alone: a quote is out of place in line {line}",
}

PT = {
    "ask_bowlers": "Quem vai jogar? [1]",
    "who_bowls": "Digite os nomes dos jogadores, separados por vírgula, ou só quantos são.",
    "bowler": "Jogador {number}",
    "bowler_count": "Cabem de 1 a {most} jogadores em uma pista.",
    "bowler_names": "Os nomes devem ser diferentes e ter até {longest} letras.",
    "bowling_rules_traditional": (
        "São 10 frames (rodadas) de até duas bolas. O strike (10 pinos na primeira bola) ganha de "
        "bônus as duas bolas seguintes; o spare (10 pinos em duas), a seguinte."
    ),
    "bowling_rules_current_frame": (
        "Cada frame conta sozinho: o strike (10 pinos na primeira bola) vale 30, e o spare (10 "
        "pinos em duas) vale 10 mais a primeira bola do frame."
    ),
    "bowling_keys": (
        "Digite quantos pinos a bola derrubou (8), ou o frame inteiro (8 1). X é strike, / é "
        "spare, - é zero e F é falta. Digite d para desfazer e q para encerrar."
    ),
    "ask_ball": "{name}, frame {frame}, {standing} em pé. Derrubou quantos?",
    "type_a_ball": (
        "Digite quantos pinos caíram, de 0 a {standing}. Use d para desfazer e q para encerrar."
    ),
    "bowl_again": "Jogar de novo? (1 sim, 2 não, 3 desfazer)",
    "bowling_winner": "{names:all} venceu com {score} pontos!",
    "bowling_tie": "Empate com {score} pontos: {names:all}.",
    "night_summary": "Resumo da noite",
    "night_scores": "Pontos por jogo",
    "night_stopped_in": "parou no frame {frame}",
    "night_unfinished": (
        "Na planilha, um jogo incompleto fica com as jogadas, mas não entra na média."
    ),
    "night_unfinished_not_saved": "Os jogos incompletos não foram salvos.",
    "unfinished_not_added": (
        "Não foi possível acrescentar os jogos incompletos à planilha ({cause})."
    ),
    "ask_save_night": "Quer salvar esses jogos em uma planilha?",
    "night_file_is_kept": "Se a planilha já existir, os jogos de hoje entram no fim dela.",
    "night_file": "boliche.csv",
    "night_saved": "Planilha salva. Para ver as médias: ludoteca boliche --file {path}",
    "night_not_saved": "Os jogos não foram salvos.",
    "sheet_is_empty": "a planilha não tem jogos",
    "Bowler": "Jogador",
    "Games": "Jogos",
    "Average": "Média",
    "High": "Melhor",
    "Strikes": "Strikes",
    "Spares": "Spares",
    "no_name": "(sem nome)",
    "sheet_summary": "{rows:,} {rows:jogo|jogos}, {problems:,} com problema.",
    "sheet_problem": "Linha {line}: {cause}",
    "sheet_problem_of": "Linha {line} ({bowler}): {cause}",
    "Team": "Equipe",
    "Series": "Série",
    "Hcp": "Hcp",
    "Pins": "Pinos",
    "Max": "Máx",
    "With handicap": "Com handicap",
    "no_team": "(sem equipe)",
    "tabs_used": "Abas lidas: {names:list}",
    "tabs_skipped": "Abas ignoradas, por não terem jogos que dê para ler: {names:list}",
    "columns_used": "Colunas usadas: {names:list}",
    "columns_unused": "Colunas não usadas: {names:list}",
    "rest_in_json": "... (--json lista tudo)",
    "lines_skipped_summary": (
        "{count:,} {count:linha ignorada|linhas ignoradas} (totais ou médias): "
        "{count:linha|linhas} {lines:list}"
    ),
    "lines_skipped_empty": (
        "{count:,} {count:linha ignorada|linhas ignoradas} (sem placar): "
        "{count:linha|linhas} {lines:list}"
    ),
    "lines_skipped_text": (
        "{count:,} {count:linha ignorada|linhas ignoradas} (só texto): "
        "{count:linha|linhas} {lines:list}"
    ),
    "type_a_handicap": (
        "--handicap precisa de uma porcentagem e uma base, como 90/220, e não {text!r}"
    ),
    "type_a_column": (
        "use --column uma vez para cada campo, com o título da coluna, como bowler=Quem, e não "
        "{text!r}"
    ),
    "needs_a_sheet": "--handicap, --column e --tab precisam de --file",
    "explain_with_file": (
        "--explain serve para uma linha de jogadas ou para marcar ao vivo, e não para --file"
    ),
    "save_is_for_live": "--save só serve para marcar ao vivo, sem linha de jogadas nem --file",
    "one_frame_at_a_time": "Isso passa do frame {frame}. Digite um frame de cada vez.",
    "save_as_csv": (
        "{path} não foi alterado: os jogos são salvos em CSV, então use um nome terminado em .csv"
    ),
    "not_a_saved_sheet": (
        "{path} não foi alterado: só dá para acrescentar jogos a um CSV em UTF-8 com as colunas "
        "{titles:list}; escolha outro nome"
    ),
    "other_scoring": (
        "{path} não foi alterado: o sistema de pontuação dele é {recorded}, e o destes jogos é "
        "{given}; escolha outro nome"
    ),
    "name_not_saved": (
        "Em uma planilha, {name!r} não seria lido como nome de jogador. Escolha outro."
    ),
    "names_too_alike": (
        "Em uma planilha, {first!r} e {second!r} seriam o mesmo jogador. Mude um dos nomes."
    ),
    "sheet_not_saved": (
        "Não foi possível salvar a planilha ({cause}). Resolva isso e digite de novo."
    ),
    "sheet_has_changed": "{path} mudou depois que esse jogo foi salvo; corrija direto na planilha.",
    "line_and_file": "informe uma linha de jogadas ou --file, mas não os dois",
    "json_needs_input": "--json precisa de uma linha de jogadas ou de --file",
    "LINE": "LINHA",
    "help_command_bowling": (
        "calcular os pontos de um jogo ou da planilha de uma liga, ou marcar ao vivo"
    ),
    "help_line": 'uma linha de jogadas, como "X 7/ 9-"',
    "help_explain": "mostrar a conta de cada frame",
    "help_file": "a planilha de uma liga, em xlsx, xls, ods, CSV ou com um jogo por linha",
    "ROLE=TITLE": "CAMPO=TÍTULO",
    "help_handicap": "com --file: o handicap, como porcentagem e base",
    "help_column": (
        "com --file: o título da coluna de bowler, team, night, score, handicap, line, games, "
        "game, frame, season ou present; pode ser repetido"
    ),
    "TAB": "NOME",
    "help_tab": "com --file: ler só esta aba da planilha, mesmo oculta; pode ser repetido",
    "help_bowling_save": "marcar ao vivo e acrescentar cada jogo a este CSV",
    "help_bowling_scoring": (
        "o sistema de pontuação (padrão: o que a planilha registra, ou traditional)"
    ),
    "tabs_hidden": "Abas ocultas, que ficaram de fora: {names:list}",
    "lines_skipped_table": (
        "{count:,} {count:linha ignorada|linhas ignoradas}, de uma tabela que não foi lida: "
        "{count:linha|linhas} {lines:list}"
    ),
    "handicap_of_sheet": "Handicap: cada jogo leva o seu, da coluna {column}.",
    "handicap_given": "Handicap: {percent}% do que falta a cada média para chegar a {base}.",
    "handicap_given_instead": (
        "Handicap: {percent}% do que falta a cada média para chegar a {base}. A coluna {column} não"
        " foi usada."
    ),
    "sheet_summary_with_notes": (
        "{rows:,} {rows:jogo|jogos}, {problems:,} com problema, e {notes} {notes:aviso|avisos} "
        "para conferir."
    ),
    "sheet_note": "Confira: {note}",
    "most_rows_fail": (
        "Das {rows:,} linhas, {failed:,} não têm um jogo que dê para pontuar, então não há "
        "classificação. Veja um exemplo do problema mais comum."
    ),
    "all_in_json": "--json lista todas.",
    "menu_bowling": "Boliche: marcar os pontos na pista",
    "saved_date": "Data",
    "saved_bowler": "Jogador",
    "saved_line": "Jogadas",
    "saved_score": "Placar",
    "saved_scoring": "Sistema de pontuação",
    "unknown_scoring": (
        "{path} não foi alterado: ele não registra o sistema de pontuação, e há placares "
        "errados em todos; informe qual é com --scoring ({choices:list})"
    ),
    "stray_quote": "{path} não foi alterado: há aspas fora do lugar na linha {line}",
}
