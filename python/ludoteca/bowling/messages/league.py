"""The messages about a bowling league's sheets, workbooks and statistics."""

EN = {
    "score_differs": "the sheet records {recorded}, but the game scores {score}",
    "scoring_differs": (
        "the sheet records its scoring system as {recorded}, and not {given}; leave out the "
        "scoring option, and the sheet's own is used"
    ),
    "mixed_scoring": "this game's scoring system is {cell!r}, but the sheet's is {scoring}",
    "recorded_not_a_number": "the recorded score {recorded!r} is not a whole number",
    "too_many_cells": "the row has more cells than the header; read by the header, {cause:error}",
    "repeated_column": "the header has the column {column!r} twice, so either might be meant",
    "missing_column": "the header lacks a column for frame {frame}",
    "no_such_column": "no column is titled {column!r}; the titles are: {titles:list}",
    "too_many_problems": (
        "this is not a bowling sheet: nearly all its rows (over {limit:,}) hold no legal game"
    ),
    "impossible_total": "a game scores 0 to {highest}, not {total}",
    "series_differs": "the sheet records {recorded}, but the games add up to {score}",
    "running_total_differs": (
        "frame {frame}: the sheet's running total is {recorded}, but the game's is {total}"
    ),
    "frame_is_date": (
        "frame {frame}: a spreadsheet has turned it into the date {cell!r}; format the column as "
        "text, and type it again"
    ),
    "no_such_frame": "{cell!r} is not the number of a frame",
    "workbook_too_large": (
        "unpacked, the workbook is past the limit of {limit:,} bytes; delete any cells that lie "
        "far from the table, or save the games as CSV"
    ),
    "workbook_unreadable": (
        "the file is damaged, has a password, or is not an xlsx, xls or ods workbook; open it in a "
        "spreadsheet and save a copy with no password"
    ),
    "caption_bowlers": "Each bowler's games",
    "caption_standings": "Standings, best average first",
    "caption_teams": "Teams, most pins first",
    "advice_command": "If we have guessed the columns right, this reads it: {command}",
    "advice_summary": (
        "This is a summary, since {count!r} says how many games each row adds up. Give us the "
        "sheet that has each game."
    ),
    "advice_no_games": (
        "No column seems to hold single games, as a total from 0 to 300 or as a score line."
    ),
    "advice_add_titles": (
        "If the numbers are games, add a first line that titles each column, such as Bowler, "
        "Game 1, Game 2."
    ),
    "games_are_hidden": (
        "the only games are in the hidden tab {tab!r}; show that tab, and save the file again"
    ),
    "formula_without_value": (
        "the formula under {column!r} was saved without its result; open the file in a "
        "spreadsheet, and save it again"
    ),
    "no_bowler": (
        "this game has no bowler's name; write the name, or Total if the row adds up others"
    ),
    "handicap_not_a_number": (
        "the handicap {cell!r} is not a whole number, so the game has no handicap"
    ),
    "no_name_and_totals": "{cell!r} is not a name and its totals, as the other lines are",
    "note_zeros": (
        "A game of 0 was counted, on {count:line|lines} {lines:list}. If the bowler was absent,"
        " leave the cell empty."
    ),
    "note_no_team": (
        "The games on {count:line|lines} {lines:list} have no team, so they count for none."
    ),
    "note_no_handicap": (
        "The sheet gives no handicap for the games on {count:line|lines} {lines:list}."
    ),
    "note_similar": (
        "{name!r} and {other!r} were counted separately. If they are the same, spell them the same "
        "way."
    ),
    "note_copied_tab": (
        "This tab has the same games as {other!r}, and both were counted. If it is a copy, hide"
        " it or delete it."
    ),
    "note_filled_down": (
        "An empty cell under {column!r} was taken to mean the same as the cell above."
    ),
    "note_no_header": (
        "There are no titles, so each line was taken for a name and the totals of its games."
    ),
    "note_no_names": (
        "No column is known to name the bowlers, so their games are not told apart. If we have "
        "guessed the column right, this tells them apart: {command}"
    ),
    "note_tab_not_read": (
        "This tab was not read, but it may hold games. If we have guessed its columns right, "
        "this reads it too: {command}"
    ),
    "note_scoring_not_used": (
        "The sheet has only totals, so the scoring system that you chose changes nothing."
    ),
    "caption_teams_own_handicap": (
        "Teams, most pins first. Each game has the handicap that the sheet gives it."
    ),
    "caption_nights": "Each bowler's nights",
    "trend_title": "Each bowler's average, night by night",
    "trend_of": "{name}: the average went from {first} to {last}",
    "not_a_sheet": (
        "this is not a bowling sheet that we can read. It has no score line, and its titles are: "
        "{titles:list}"
    ),
    "unknown_table": "this table was not read, as we do not know its titles: {titles:list}",
    "column_holds_no_games": (
        "the column {column!r} holds figures such as {cell!r}, which are not single games"
    ),
    "advice_after_titles": "The titles are: {titles:list}. {advice:error}",
    "note_untitled_names": "{column!r} has no title, and was taken for the bowlers' names.",
    "note_may_be_sums": (
        "Each number under {column!r} was counted as one game. If it adds up several, the "
        "averages are wrong: use the sheet that has each game."
    ),
    "note_adds_up": (
        "The games on {count:line|lines} {lines:list} are the sums of the lines above, and were"
        " counted too. If they are totals, write Total in place of the name."
    ),
    "note_says_total": (
        "A cell on {count:line|lines} {lines:list} says total or average, and the games there were "
        "counted. If they are not games, write Total in place of the name."
    ),
    "note_teams_left_out": (
        "These teams have totals but no bowlers, so they were left out: {teams}."
    ),
    "note_two_teams": (
        "{name!r} bowls for two teams on the night {night!r}, and was counted as one person. If"
        " they are two people, give them different names."
    ),
    "note_night_in_two_tabs": (
        "{name!r} has the night {night!r} in another tab too. Both were counted, and the trend "
        "takes them for one night."
    ),
    "caption_sheet": "Rows: {rows:,}. With a problem: {problems:,}.",
}

PT = {
    "score_differs": "a planilha registra {recorded}, mas o jogo vale {score}",
    "scoring_differs": (
        "o sistema de pontuação da planilha é {recorded}, e não {given}; tire a opção scoring "
        "para usar o da planilha"
    ),
    "mixed_scoring": "o sistema de pontuação deste jogo é {cell!r}, mas o da planilha é {scoring}",
    "recorded_not_a_number": "a pontuação registrada, {recorded!r}, não é um número inteiro",
    "too_many_cells": (
        "a linha tem mais células que o cabeçalho; seguindo o cabeçalho, {cause:error}"
    ),
    "repeated_column": "o cabeçalho tem duas colunas {column!r}, e não dá para saber qual vale",
    "missing_column": "falta uma coluna do frame {frame} no cabeçalho",
    "no_such_column": "nenhuma coluna se chama {column!r}; os títulos são: {titles:list}",
    "too_many_problems": (
        "isto não é uma planilha de boliche: quase todas as linhas (mais de {limit:,}) estão sem "
        "um jogo válido"
    ),
    "impossible_total": "um jogo vale de 0 a {highest}, e não {total}",
    "series_differs": "a planilha registra {recorded}, mas os jogos somam {score}",
    "running_total_differs": (
        "frame {frame}: o acumulado da planilha é {recorded}, mas o do jogo é {total}"
    ),
    "frame_is_date": (
        "frame {frame}: a planilha transformou a jogada na data {cell!r}; formate a coluna como "
        "texto e digite de novo"
    ),
    "no_such_frame": "{cell!r} não é o número de um frame",
    "workbook_too_large": (
        "depois de descompactada, a planilha passa do limite de {limit:,} bytes; apague as "
        "células que estiverem longe da tabela, ou salve os jogos como CSV"
    ),
    "workbook_unreadable": (
        "o arquivo está danificado, tem senha ou não é uma planilha xlsx, xls ou ods; abra-o em "
        "um editor de planilhas e salve uma cópia sem senha"
    ),
    "caption_bowlers": "Os jogos de cada jogador",
    "caption_standings": "Classificação, por média",
    "caption_teams": "Equipes, por total de pinos",
    "advice_command": "Se acertamos o que cada coluna guarda, isto lê a tabela: {command}",
    "advice_summary": (
        "Isto é um resumo, porque {count!r} diz quantos jogos cada linha soma. Use a planilha "
        "que tem cada jogo."
    ),
    "advice_no_games": (
        "Nenhuma coluna parece ter um jogo por célula, com o total de 0 a 300 ou com as jogadas."
    ),
    "advice_add_titles": (
        "Se os números são jogos, acrescente uma primeira linha com o título de cada coluna, "
        "como Jogador, Jogo 1, Jogo 2."
    ),
    "games_are_hidden": (
        "os únicos jogos estão na aba oculta {tab!r}; reexiba a aba e salve o arquivo de novo"
    ),
    "formula_without_value": (
        "a fórmula da coluna {column!r} foi salva sem o resultado; abra o arquivo em um "
        "programa de planilhas e salve de novo"
    ),
    "no_bowler": (
        "este jogo está sem o nome do jogador; escreva o nome, ou Total se a linha for uma soma"
    ),
    "handicap_not_a_number": (
        "o handicap {cell!r} não é um número inteiro, então o jogo ficou sem handicap"
    ),
    "no_name_and_totals": "{cell!r} não é um nome seguido de totais, como as outras linhas",
    "note_zeros": (
        "Um jogo de 0 entrou na conta, {count:na linha|nas linhas} {lines:list}. Se o jogador "
        "faltou, deixe a célula vazia."
    ),
    "note_no_team": (
        "Os jogos {count:da linha|das linhas} {lines:list} estão sem equipe, e não contam para "
        "nenhuma."
    ),
    "note_no_handicap": (
        "A planilha não dá handicap para os jogos {count:da linha|das linhas} {lines:list}."
    ),
    "note_similar": (
        "{name!r} e {other!r} foram contados separadamente. Se são o mesmo nome, escreva os "
        "dois do mesmo jeito."
    ),
    "note_copied_tab": (
        "Esta aba tem os mesmos jogos de {other!r}, e as duas entraram na conta. Se for uma "
        "cópia, oculte ou apague a aba."
    ),
    "note_filled_down": "Na coluna {column!r}, cada célula vazia foi lida como igual à de cima.",
    "note_no_header": (
        "Como não há títulos, cada linha foi lida como um nome seguido dos totais dos seus jogos."
    ),
    "note_no_names": (
        "Não reconhecemos a coluna dos nomes, então os jogos não foram separados por jogador. "
        "Se acertamos qual é a coluna, isto separa: {command}"
    ),
    "note_tab_not_read": (
        "Esta aba não foi lida, mas pode ter jogos. Se acertamos o que cada coluna guarda, este"
        " comando lê também a aba: {command}"
    ),
    "note_scoring_not_used": (
        "A planilha só tem totais, então o sistema de pontuação escolhido não muda nada."
    ),
    "caption_teams_own_handicap": (
        "Equipes, a começar pela que tem mais pinos. Cada jogo leva o handicap que a planilha dá."
    ),
    "caption_nights": "As noites de cada jogador",
    "trend_title": "A média de cada jogador, noite a noite",
    "trend_of": "{name}: a média foi de {first} para {last}",
    "not_a_sheet": (
        "não conseguimos ler isto como uma planilha de boliche. Não há jogadas anotadas, e os "
        "títulos são: {titles:list}"
    ),
    "unknown_table": (
        "esta tabela não foi lida, porque não conhecemos os títulos dela: {titles:list}"
    ),
    "column_holds_no_games": (
        "a coluna {column!r} tem valores como {cell!r}, que não são de um jogo só"
    ),
    "advice_after_titles": "Os títulos são: {titles:list}. {advice:error}",
    "note_untitled_names": (
        "{column!r} não tem título, e foi lida como a coluna dos nomes dos jogadores."
    ),
    "note_may_be_sums": (
        "Cada número da coluna {column!r} foi contado como um jogo. Se ele for a soma de "
        "vários, as médias estão erradas: use a planilha que tem cada jogo."
    ),
    "note_adds_up": (
        "Os jogos {count:da linha|das linhas} {lines:list} são a soma das linhas de cima, e "
        "também entraram na conta. Se forem totais, escreva Total no lugar do nome."
    ),
    "note_says_total": (
        "Uma célula {count:da linha|das linhas} {lines:list} diz total ou média, e os jogos "
        "dali entraram na conta. Se não forem jogos, escreva Total no lugar do nome."
    ),
    "note_teams_left_out": (
        "Estas equipes têm totais, mas não têm jogadores, e por isso ficaram de fora: {teams}."
    ),
    "note_two_teams": (
        "{name!r} joga por duas equipes na noite {night!r}, e foi contado como uma pessoa só. "
        "Se forem duas pessoas, use nomes diferentes."
    ),
    "note_night_in_two_tabs": (
        "{name!r} tem a noite {night!r} também em outra aba. As duas entraram na conta, e o "
        "gráfico as trata como uma noite só."
    ),
    "caption_sheet": "Linhas: {rows:,}. Com problema: {problems:,}.",
}
