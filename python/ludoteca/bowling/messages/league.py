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
    "repeated_column": (
        "the header has the column {column!r} twice, so either might be meant; change the title"
        " of one"
    ),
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
    "games_are_hidden": (
        "the hidden tab {tab!r} seems to have games of its own, and we cannot tell whether they"
        " count. Show that tab or delete it, or name each tab that counts with --tab"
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
    "caption_teams_own_handicap": (
        "Teams, most pins first. Each game has the handicap that the sheet gives it."
    ),
    "caption_nights": "Each bowler's nights",
    "trend_title": "Each bowler's average, night by night",
    "trend_of": "{name}: the average went from {first} to {last}",
    "not_a_sheet": (
        "we know no column of games among the titles {titles:list}. If there are games, use "
        "titles such as Bowler, Game 1 and Game 2, or say what each column holds with --column "
        "ROLE=TITLE"
    ),
    "column_holds_no_games": (
        "the column {column!r} holds cells such as {cell!r}, which are not single games. Use a "
        "sheet that has each game, or name the column of scores with --column score=TITLE"
    ),
    "caption_sheet": "Rows: {rows:,}. With a problem: {problems:,}.",
    "not_a_sheet_without_titles": (
        "we cannot tell what the numbers with no titles are. If they are games, add a line of "
        "titles above them, such as Bowler, Game 1, Game 2"
    ),
    "column_may_be_sums": (
        "this looks like a summary, in which {column!r} adds up several games. Its titles are "
        "{titles:list}. Use the sheet that has each game, or if each row is one game, say so "
        "with --column score=TITLE"
    ),
    "row_is_part_of_a_game": (
        "each row holds only one ball, or only one frame's score, and we do not read that "
        "layout. Give each game a row, or each frame a row with the columns Ball 1 and Ball 2"
    ),
    "no_such_tab": "no tab that holds anything is named {tab!r}; the tabs are: {tabs:list}",
    "file_has_no_tabs": "this is a text file, so it has no tab {tab!r}",
    "no_team_given": "this row has no team, so its games count for none; write the team",
    "no_handicap_given": "this row has no handicap, although others have; write it, or 0",
    "may_be_a_subtotal": (
        "this row may only be a figure about other rows, such as their total, so it is not "
        "counted. If it is, write Total as its name. If it is a bowler, give their full name, "
        "or move the row if it is the sum of those beside it"
    ),
    "row_repeated": (
        "this row repeats the games of line {line}, which are counted once; delete it, or give "
        "each row its own night"
    ),
    "tab_repeated": (
        "this tab repeats games of the tab {other!r}, which are counted once; delete the copy, "
        "or name the tabs that count with --tab"
    ),
    "team_has_no_bowlers": (
        "the team {team!r} has totals but no bowlers' games, so it is not ranked; add those games"
    ),
    "note_names_not_found": (
        "No column is known to name the bowlers, so all the games are shown together. If one "
        "does, title it Bowler, or name it with --column bowler=TITLE."
    ),
    "note_namesakes": (
        "{name!r} is on two teams in one night, so each team's {name} is a bowler of their own."
    ),
    "note_of_old": "An earlier version of Ludoteca noted this: {facts:list}.",
    "lines_skipped_unfinished": (
        "Skipped {count:,} unfinished {count:game|games}, on {count:line|lines} {lines:list}"
    ),
    "tabs_unchosen": "Tabs not chosen: {names:list}",
    "only_unfinished_games": "The sheet has only unfinished games, so there are no standings yet.",
    "remark_unclear": (
        "the cell {cell!r} leaves it unclear whether these are games that the bowler played. If"
        " they are, delete it. If not, write Absent there, or Total as the name"
    ),
    "two_score_columns": (
        "either {column!r} or {other!r} may hold each game's score. Title the right one Score, "
        "or name it with --column score=TITLE"
    ),
    "total_may_have_handicap": (
        "the column {column!r} may or may not include the handicap beside it. Give the pins "
        "without the handicap in a column titled Score"
    ),
    "text_among_games": (
        "lines of text, such as {cell!r}, stand among games with no names. Write each bowler's "
        "name and a colon before their score line, and delete any other text"
    ),
    "other_column_of_games": (
        "{other!r} may hold games too, beside {column!r}. Name every column of games that counts, "
        "with --column games=TITLE,TITLE"
    ),
    "no_row_is_a_game": (
        "no row of a table is a legal game, so its titles may mean something else. Mend the rows, "
        "or give each game's score in a column titled Score. On line {line}, {cause:error}"
    ),
    "presence_unclear": (
        "the cell {cell!r} does not say whether the bowler was there; write yes or no"
    ),
    "name_on_two_teams": (
        "{name!r} is on two teams, and with no nights we cannot tell whether that is one bowler"
        " or two. Add a column Week or Date, or give each of them a name of their own"
    ),
    "frame_takes_two_columns": (
        "each frame takes two columns under one title. Give each column a title, such as Frame "
        "1 Ball 1 and Frame 1 Ball 2, or write each frame in one cell"
    ),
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
    "repeated_column": (
        "o cabeçalho tem duas colunas {column!r}, e não dá para saber qual vale; troque o "
        "título de uma"
    ),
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
    "games_are_hidden": (
        "a aba oculta {tab!r} parece ter jogos só dela, e não dá para saber se eles valem. "
        "Reexiba ou apague essa aba, ou indique cada aba que vale com --tab"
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
    "caption_teams_own_handicap": (
        "Equipes, a começar pela que tem mais pinos. Cada jogo leva o handicap que a planilha dá."
    ),
    "caption_nights": "As noites de cada jogador",
    "trend_title": "A média de cada jogador, noite a noite",
    "trend_of": "{name}: a média foi de {first} para {last}",
    "not_a_sheet": (
        "não conhecemos nenhuma coluna de jogos entre os títulos {titles:list}. Se há jogos, "
        "use títulos como Jogador, Jogo 1 e Jogo 2, ou diga o que cada coluna guarda com "
        "--column CAMPO=TÍTULO"
    ),
    "column_holds_no_games": (
        "a coluna {column!r} tem células como {cell!r}, que não são de um jogo só. Use uma "
        "planilha que tenha cada jogo, ou indique a coluna dos placares com --column "
        "score=TÍTULO"
    ),
    "caption_sheet": "Linhas: {rows:,}. Com problema: {problems:,}.",
    "not_a_sheet_without_titles": (
        "não dá para saber o que são os números sem títulos. Se são jogos, acrescente acima "
        "deles uma linha de títulos, como Jogador, Jogo 1, Jogo 2"
    ),
    "column_may_be_sums": (
        "isto parece um resumo, em que {column!r} soma vários jogos. Os títulos são "
        "{titles:list}. Use a planilha que tem cada jogo ou, se cada linha é um jogo, diga isso"
        " com --column score=TÍTULO"
    ),
    "row_is_part_of_a_game": (
        "cada linha tem só uma bola, ou só os pontos de um frame, e não lemos esse formato. Dê "
        "uma linha a cada jogo, ou a cada frame, com as colunas Bola 1 e Bola 2"
    ),
    "no_such_tab": "nenhuma aba com conteúdo se chama {tab!r}; as abas são: {tabs:list}",
    "file_has_no_tabs": "isto é um arquivo de texto, então não tem a aba {tab!r}",
    "no_team_given": (
        "esta linha está sem equipe, então os jogos dela não contam para nenhuma; escreva a equipe"
    ),
    "no_handicap_given": (
        "esta linha está sem handicap, embora outras tenham; escreva o handicap, ou 0"
    ),
    "may_be_a_subtotal": (
        "esta linha pode ser só um número tirado de outras, como o total delas, e por isso não "
        "conta. Se for, escreva Total como nome. Se for de um jogador, dê o nome completo, ou "
        "mude a linha de lugar se ela for a soma das vizinhas"
    ),
    "row_repeated": (
        "esta linha repete os jogos da linha {line}, que contam uma só vez; apague-a, ou dê a "
        "cada linha a sua noite"
    ),
    "tab_repeated": (
        "esta aba repete jogos da aba {other!r}, que contam uma só vez; apague a cópia, ou "
        "indique as abas que valem com --tab"
    ),
    "team_has_no_bowlers": (
        "a equipe {team!r} tem totais, mas não tem os jogos dos jogadores, então ficou fora da "
        "classificação; acrescente esses jogos"
    ),
    "note_names_not_found": (
        "Não reconhecemos uma coluna de nomes, então todos os jogos aparecem juntos. Se houver "
        "uma, dê a ela o título Jogador, ou indique-a com --column bowler=TÍTULO."
    ),
    "note_namesakes": (
        "{name!r} está em duas equipes na mesma noite, então conta como um jogador diferente em"
        " cada equipe."
    ),
    "note_of_old": "Uma versão anterior da Ludoteca anotou isto: {facts:list}.",
    "lines_skipped_unfinished": (
        "{count:,} {count:jogo inacabado ignorado|jogos inacabados ignorados}, {count:na "
        "linha|nas linhas} {lines:list}"
    ),
    "tabs_unchosen": "Abas não escolhidas: {names:list}",
    "only_unfinished_games": (
        "A planilha só tem jogos inacabados, então ainda não há classificação."
    ),
    "remark_unclear": (
        "a célula {cell!r} deixa em dúvida se estes são jogos que o jogador fez. Se são, "
        "apague-a. Se não, escreva Ausente nela, ou Total no lugar do nome"
    ),
    "two_score_columns": (
        "tanto {column!r} como {other!r} podem ser o placar de cada jogo. Dê à coluna certa o "
        "título Placar, ou indique-a com --column score=TÍTULO"
    ),
    "total_may_have_handicap": (
        "a coluna {column!r} pode incluir ou não o handicap ao lado. Ponha os pinos sem o "
        "handicap em uma coluna com o título Placar"
    ),
    "text_among_games": (
        "há linhas de texto, como {cell!r}, entre jogos sem nome. Escreva o nome de cada jogador "
        "e dois-pontos antes das jogadas dele, e apague qualquer outro texto"
    ),
    "other_column_of_games": (
        "{other!r} também pode ter jogos, ao lado de {column!r}. Indique todas as colunas de jogos "
        "que valem, com --column games=TÍTULO,TÍTULO"
    ),
    "no_row_is_a_game": (
        "nenhuma linha de uma tabela é um jogo válido, então os títulos podem querer dizer outra "
        "coisa. Corrija as linhas, ou dê o placar de cada jogo em uma coluna com o título Placar. "
        "Na linha {line}, {cause:error}"
    ),
    "presence_unclear": "a célula {cell!r} não diz se o jogador veio; escreva sim ou não",
    "name_on_two_teams": (
        "{name!r} está em duas equipes e, sem as noites, não sabemos se é um jogador ou dois. "
        "Acrescente uma coluna Semana ou Data, ou dê a cada um o seu próprio nome"
    ),
    "frame_takes_two_columns": (
        "cada frame ocupa duas colunas sob um só título. Dê um título a cada coluna, como Frame"
        " 1 Bola 1 e Frame 1 Bola 2, ou escreva cada frame em uma só célula"
    ),
}
