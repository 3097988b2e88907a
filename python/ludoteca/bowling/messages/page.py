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
        "This erases the night that is saved here. To keep that one, download it first."
    ),
    "page_bowling_line": "Score a line",
    "page_bowling_type_a_line": "Type or paste a game's balls",
    "page_bowling_marks": "X is a strike, / a spare, - a miss and F a foul.",
    "page_bowling_line_unfinished": (
        "Not finished: the next ball is in frame {frame}. The best possible score is {best}."
    ),
    "page_bowling_tap_a_frame": "Tap a frame to correct it",
    "page_bowling_frame": "Correct frame {frame}: {marks}, {total}",
    "page_bowling_correct": "Correct frame {frame}",
    "page_bowling_enter_ball": "Enter ball {ball}",
    "page_bowling_was": "The frame was {old}",
    "page_bowling_change": "Before: {old} · Now: {new}",
    "page_bowling_save": "Save",
    "page_bowling_cancel": "Cancel",
    "page_bowling_corrected": "Frame {frame} is now {marks}.",
    "page_bowling_back_to_game": "Back to game {number}",
    "page_bowling_not_finished": "Not everyone finished this game.",
    "page_bowling_night_of": "The night of {date}",
    "page_bowling_go_on": "Go on with this night",
    "page_bowling_erase_and_go_on": "Erase the saved night and go on with this one",
    "page_bowling_cannot_go_on": "The page cannot go on with this night. {cause}",
    "night_row_damaged": "Line {line} needs a date, a name, a legal game and the night's scoring.",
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
    "page_bowling_league": "Open a file",
    "page_bowling_choose_file": (
        "Choose or drop a night that you downloaded, or a league's sheet (CSV, text, xlsx, xls or "
        "ods). It stays on this device."
    ),
    "page_bowling_one_file": "choose one file at a time",
    "page_bowling_back": "Back",
    "page_bowling_file_is_gone": (
        "The page keeps no copy of your file. Choose it again to see what it holds."
    ),
    "page_bowling_unreadable": "This file could not be read: {cause}.",
    "page_bowling_problems": "Problems and things to check",
    "page_bowling_how_read": "How the file was read",
    "page_bowling_no_columns": "No column titles were used.",
    "page_in_tab": "in the tab {tab!r}, {cause}. To leave that tab out, delete it",
    "page_column_holds_no_games": (
        "the column {column!r} holds cells such as {cell!r}, which are not single games. Use a "
        "sheet that has each game, under titles such as Bowler, Game 1 and Game 2"
    ),
    "page_column_may_be_sums": (
        "this looks like a summary, in which {column!r} adds up several games. Use the sheet that "
        "has each game. If each row is one game, title that column Game 1, and delete any column "
        "that counts games"
    ),
    "page_games_are_hidden": (
        "the hidden tab {tab!r} seems to have games of its own, and we cannot tell whether they "
        "count. Show that tab or delete it"
    ),
    "page_not_a_sheet": (
        "we know no column of games among the titles {titles:list}. If there are games, use "
        "titles such as Bowler, Game 1 and Game 2"
    ),
    "page_note_names_not_found": (
        "No column is known to name the bowlers, so all the games are shown together. If one "
        "does, title it Bowler."
    ),
    "page_tab_repeated": (
        "this tab repeats games of the tab {other!r}, which are counted once; delete the copy"
    ),
    "page_other_column_of_games": (
        "{other!r} may hold games too, beside {column!r}. If they are further games, title them "
        "as you did the others. If not, delete that column"
    ),
    "page_two_score_columns": (
        "either {column!r} or {other!r} may hold each game's score. Title the right one Score"
    ),
    "page_bowling": "Bowling",
    "page_bowling_about": "Score a line, keep score at the lanes, or rank a league.",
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
        "Isto apaga a noite que está salva aqui. Se quiser guardá-la, baixe o arquivo antes."
    ),
    "page_bowling_line": "Pontuar linha",
    "page_bowling_type_a_line": "Digite ou cole um jogo",
    "page_bowling_marks": "X é strike, / é spare, - é bola sem pinos e F é falta.",
    "page_bowling_line_unfinished": (
        "Ainda não acabou: a próxima bola é do frame {frame}. O máximo possível é {best}."
    ),
    "page_bowling_tap_a_frame": "Toque para corrigir",
    "page_bowling_frame": "Corrigir o frame {frame}: {marks}, {total}",
    "page_bowling_correct": "Corrigir o frame {frame}",
    "page_bowling_enter_ball": "Marque a bola {ball}",
    "page_bowling_was": "O frame era {old}",
    "page_bowling_change": "Antes: {old} · Agora: {new}",
    "page_bowling_save": "Salvar",
    "page_bowling_cancel": "Cancelar",
    "page_bowling_corrected": "O frame {frame} agora é {marks}.",
    "page_bowling_back_to_game": "Voltar ao jogo {number}",
    "page_bowling_not_finished": "Nem todos terminaram este jogo.",
    "page_bowling_night_of": "A noite de {date}",
    "page_bowling_go_on": "Continuar esta noite",
    "page_bowling_erase_and_go_on": "Apagar a noite salva e continuar esta",
    "page_bowling_cannot_go_on": "A página não consegue continuar esta noite. {cause}",
    "night_row_damaged": (
        "A linha {line} precisa de uma data, um nome, um jogo válido e a pontuação da noite."
    ),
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
    "page_bowling_league": "Abrir um arquivo",
    "page_bowling_choose_file": (
        "Escolha ou arraste uma noite que você baixou, ou a planilha de uma liga (CSV, texto, "
        "xlsx, xls ou ods). O arquivo não sai deste aparelho."
    ),
    "page_bowling_one_file": "escolha um arquivo de cada vez",
    "page_bowling_back": "Voltar",
    "page_bowling_file_is_gone": (
        "A página não guarda uma cópia do seu arquivo. Escolha-o de novo para ver o que ele tem."
    ),
    "page_bowling_unreadable": "Não foi possível ler este arquivo: {cause}.",
    "page_bowling_problems": "Problemas e pontos a conferir",
    "page_bowling_how_read": "Como o arquivo foi lido",
    "page_bowling_no_columns": "Nenhum título de coluna foi usado.",
    "page_in_tab": "na aba {tab!r}, {cause}. Para deixar essa aba de fora, apague-a",
    "page_column_holds_no_games": (
        "a coluna {column!r} tem células como {cell!r}, que não são de um jogo só. Use uma "
        "planilha que tenha cada jogo, com títulos como Jogador, Jogo 1 e Jogo 2"
    ),
    "page_column_may_be_sums": (
        "isto parece um resumo, em que {column!r} soma vários jogos. Use a planilha que tem cada "
        "jogo. Se cada linha é um jogo, dê a essa coluna o título Jogo 1, e apague qualquer coluna "
        "que conte os jogos"
    ),
    "page_games_are_hidden": (
        "a aba oculta {tab!r} parece ter jogos só dela, e não dá para saber se eles valem. "
        "Reexiba ou apague essa aba"
    ),
    "page_not_a_sheet": (
        "não conhecemos nenhuma coluna de jogos entre os títulos {titles:list}. Se há jogos, "
        "use títulos como Jogador, Jogo 1 e Jogo 2"
    ),
    "page_note_names_not_found": (
        "Não reconhecemos uma coluna de nomes, então todos os jogos aparecem juntos. Se houver "
        "uma, dê a ela o título Jogador."
    ),
    "page_tab_repeated": (
        "esta aba repete jogos da aba {other!r}, que contam uma só vez; apague a cópia"
    ),
    "page_other_column_of_games": (
        "{other!r} também pode ter jogos, ao lado de {column!r}. Se são outros jogos, dê a eles "
        "títulos como os dos demais. Se não, apague essa coluna"
    ),
    "page_two_score_columns": (
        "tanto {column!r} como {other!r} podem ser o placar de cada jogo. Dê à coluna certa o "
        "título Placar"
    ),
    "page_bowling": "Boliche",
    "page_bowling_about": "Pontue uma linha, marque os pontos na pista ou classifique uma liga.",
    "page_assignment_bowling": "Boliche: pontuar um jogo",
    "page_assignment_exercism": "Boliche: a classe do Exercism, com as recusas",
}
