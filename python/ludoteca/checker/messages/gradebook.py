"""Filling in a course site's gradebook."""

EN = {
    "help_gradebook": "fill in a copy of this export from Canvas, Moodle or Blackboard",
    "help_gradebook_column": "the gradebook's column for the marks, by the start of its title",
    "help_replace_marks": "let --gradebook replace a different mark that is already there",
    "GRADEBOOK_TITLE": "TITLE",
    "replace_marks_needs_gradebook": (
        "--replace-marks replaces marks in the gradebook, so it needs --gradebook."
    ),
    "column_needs_gradebook": "--column names a column of the gradebook, so it needs --gradebook.",
    "gradebook_needs_assignment": (
        "--gradebook needs --assignment. Without it, the total counts only the exercises that "
        "are found in the class's work."
    ),
    "gradebook_takes_no_concept": (
        "A whole program gets a concept, which is a letter grade and not a number, so --gradebook "
        "cannot take it. Use --csv for the concepts, or --assignment dominoes to fill in a mark "
        "for the functions alone."
    ),
    "gradebook_refused": "Cannot fill in {path}: {cause}",
    "gradebook_not_csv": (
        "it is not a text file. Give the CSV as the site exports it, and not a workbook."
    ),
    "gradebook_broken_quote": (
        "a cell on line {line} opens a quote and does not end with it. Export the file again."
    ),
    "gradebook_long_row": "row {row} has more cells than there are titles. Export the file again.",
    "gradebook_no_students": "it lists no students.",
    "gradebook_no_participant": (
        'row {row} has "{seen}" where Moodle writes an identifier, such as "Participant 55".'
    ),
    "gradebook_unknown": (
        'it is no export that we know. Canvas\'s has the columns "Student" and "ID". Moodle\'s '
        'grading worksheet has "Identifier" and "Grade". Blackboard\'s has "Username", and '
        'titles with "[Total Pts: ...]". The first row of this file has {titles:list}.'
    ),
    "gradebook_lacks": (
        "it looks like an export from {site}, but it lacks {part:word}. Its first row has "
        "{titles:list}."
    ),
    "gradebook_part_id": 'the column "ID"',
    "gradebook_part_points": 'the row "Points Possible"',
    "gradebook_part_assignment": "a column for an assignment",
    "gradebook_part_grade": 'the column "Grade"',
    "gradebook_part_maximum": 'the column "Maximum grade"',
    "gradebook_part_username": 'the column "Username"',
    "gradebook_name_not_found": (
        'no column for marks is called "{name}", as the assignment is. Choose one with --column: '
        "{titles:list}."
    ),
    "gradebook_name_repeated": (
        'several columns are called "{name}". Choose one with --column: {titles:list}.'
    ),
    "gradebook_no_column": (
        'no column for marks starts with "{start}". Choose one with --column: {titles:list}.'
    ),
    "gradebook_several_columns": (
        'several columns start with "{start}". Give --column more of the title: {titles:list}.'
    ),
    "gradebook_no_points": (
        'the maximum mark of "{title}" must be one plain number above 0, but the file gives '
        '"{seen}". Set the assignment to be marked in points on the site, and export it again.'
    ),
    "gradebook_copy_is_taken": (
        "The gradebook's marked copy goes to {path}, so the export, --csv and --feedback must "
        "be elsewhere."
    ),
    "gradebook_kept": "The old {path} was different, so it is kept as {copy}.",
    "gradebook_written": (
        '{path} is ready to upload, with {count} {count:mark|marks} in "{title}", each out of '
        "{points:g}."
    ),
    "gradebook_canvas_pass_fail": (
        "First check that Canvas does not show this assignment as Complete/Incomplete. If it "
        "does, any mark above 0 will earn all the points."
    ),
    "gradebook_moodle_skips": (
        "When you upload it, tick the option that allows updating records that were modified more "
        "recently in Moodle. Otherwise Moodle will skip the marks that were replaced, as it "
        "cannot read this worksheet's dates."
    ),
    "gradebook_written_empty": (
        'No mark went into "{title}", so {path} is the same as the export.'
    ),
    "gradebook_totals_differ": (
        "The students' totals go from {least:g} to {most:g}, as their work follows different "
        "versions of the assignment. Each mark was scaled from its own total. To ask the same "
        "of all, name one version with --assignment."
    ),
    "gradebook_late": "Late, with no penalty taken:",
    "gradebook_replaced": "Had another mark, which was replaced:",
    "gradebook_old_and_new": "{student}: was {old}, now {new}",
    "gradebook_kept_marks": "Had another mark, which was kept. To use ours, add --replace-marks:",
    "gradebook_theirs_and_ours": "{student}: has {old}, and ours is {new}",
    "gradebook_kept_comments": "Had a comment already, which was kept in place of ours:",
    "gradebook_closed": (
        "Excused, not assigned or locked on the site, so their cells were not changed:"
    ),
    "gradebook_no_mark": "Their work got no mark, so their cells were not changed:",
    "gradebook_several": "Handed in more than once, so their cells were not changed:",
    "gradebook_unmatched": "Work that matches nobody in the gradebook, or more than one student:",
    "gradebook_no_match": "Handed in nothing that we could match, so their cells were not changed:",
    "gradebook_no_work": "Handed in nothing, so their cells were not changed:",
    "gradebook_canvas_groups": (
        "If this was group work, check that list: Canvas names only one member of each group."
    ),
    "gradebook_comment_failed": "Failed: {names:list}.",
    "gradebook_comment_unwritten": "Not written: {names:list}.",
    "gradebook_drafts": "Left their work as a draft, and never sent it:",
    "gradebook_how_to_match": (
        "Check that the export is for this assignment, and that its ids are as the site wrote "
        "them. Work with no id must be named by the student's login, e-mail or full name."
    ),
}

PT = {
    "help_gradebook": (
        "preencher uma cópia desta planilha de notas do Canvas, do Moodle ou do Blackboard"
    ),
    "help_gradebook_column": "a coluna da planilha que recebe as notas, pelo começo do título",
    "help_replace_marks": "deixar --gradebook substituir uma nota diferente que já esteja lançada",
    "GRADEBOOK_TITLE": "TÍTULO",
    "replace_marks_needs_gradebook": (
        "--replace-marks substitui notas da planilha, então precisa de --gradebook."
    ),
    "column_needs_gradebook": (
        "--column indica uma coluna da planilha de notas, então precisa de --gradebook."
    ),
    "gradebook_needs_assignment": (
        "--gradebook precisa de --assignment. Sem ele, o total conta só os exercícios que "
        "aparecem nas entregas."
    ),
    "gradebook_takes_no_concept": (
        "Um programa completo recebe um conceito, que não é um número, então --gradebook não "
        "serve para ele. Use --csv para os conceitos, ou --assignment dominoes para lançar a "
        "nota só das funções."
    ),
    "gradebook_refused": "Não é possível preencher {path}: {cause}",
    "gradebook_not_csv": (
        "não é um arquivo de texto. Use o CSV como o site o exporta, e não uma pasta de "
        "trabalho do Excel."
    ),
    "gradebook_broken_quote": (
        "uma célula da linha {line} abre aspas e não termina com elas. Exporte o arquivo de novo."
    ),
    "gradebook_long_row": (
        "a linha {row} tem mais células do que títulos. Exporte o arquivo de novo."
    ),
    "gradebook_no_students": "o arquivo não lista nenhum aluno.",
    "gradebook_no_participant": (
        'a linha {row} tem "{seen}" onde o Moodle escreve um identificador, como "Participante 55".'
    ),
    "gradebook_unknown": (
        'não é uma exportação que conhecemos. A do Canvas tem as colunas "Student" e "ID". A '
        'planilha de avaliação do Moodle tem "Identificador" e "Nota". A do Blackboard tem '
        '"Nome do usuário", e títulos com "[Total de pontos: ...]". A primeira linha deste '
        "arquivo tem {titles:list}."
    ),
    "gradebook_lacks": (
        "parece uma exportação do {site}, mas falta {part:word}. A primeira linha tem "
        "{titles:list}."
    ),
    "gradebook_part_id": 'a coluna "ID"',
    "gradebook_part_points": 'a linha "Points Possible"',
    "gradebook_part_assignment": "a coluna de uma tarefa",
    "gradebook_part_grade": 'a coluna "Nota"',
    "gradebook_part_maximum": 'a coluna "Nota máxima"',
    "gradebook_part_username": 'a coluna "Nome do usuário"',
    "gradebook_name_not_found": (
        'nenhuma coluna de notas se chama "{name}", como a tarefa. Escolha uma com --column: '
        "{titles:list}."
    ),
    "gradebook_name_repeated": (
        'várias colunas se chamam "{name}". Escolha uma com --column: {titles:list}.'
    ),
    "gradebook_no_column": (
        'nenhuma coluna de notas começa com "{start}". Escolha uma com --column: {titles:list}.'
    ),
    "gradebook_several_columns": (
        'várias colunas começam com "{start}". Passe a --column uma parte maior do título: '
        "{titles:list}."
    ),
    "gradebook_no_points": (
        'a nota máxima de "{title}" precisa ser um número simples, maior que 0, mas o arquivo '
        'traz "{seen}". Configure a tarefa no site para valer pontos, e exporte de novo.'
    ),
    "gradebook_copy_is_taken": (
        "A cópia preenchida da planilha vai para {path}, então a exportação, --csv e --feedback"
        " precisam ficar em outro lugar."
    ),
    "gradebook_kept": "O {path} anterior era diferente, e foi guardado como {copy}.",
    "gradebook_written": (
        "{path} está pronto para enviar, com {count} {count:nota|notas} de 0 a {points:g} em "
        '"{title}".'
    ),
    "gradebook_canvas_pass_fail": (
        "Antes, confira se o Canvas não mostra esta tarefa como Completo/Incompleto. Nesse caso, "
        "qualquer nota acima de 0 valerá todos os pontos."
    ),
    "gradebook_moodle_skips": (
        "Ao enviar, marque a opção que permite atualizar os registros modificados mais "
        "recentemente no Moodle. Sem ela, o Moodle ignora as notas substituídas, pois não "
        "consegue ler as datas desta planilha."
    ),
    "gradebook_written_empty": (
        'Nenhuma nota foi lançada em "{title}", então {path} ficou igual à exportação.'
    ),
    "gradebook_totals_differ": (
        "Os totais dos alunos vão de {least:g} a {most:g}, pois os trabalhos seguem versões "
        "diferentes da tarefa. Cada nota foi convertida a partir do seu próprio total. Para "
        "pedir o mesmo de todos, indique uma versão com --assignment."
    ),
    "gradebook_late": "Entregaram com atraso, e nada foi descontado:",
    "gradebook_replaced": "Tinham outra nota, que foi substituída:",
    "gradebook_old_and_new": "{student}: era {old}, agora é {new}",
    "gradebook_kept_marks": (
        "Tinham outra nota, que foi mantida. Para usar a nossa, acrescente --replace-marks:"
    ),
    "gradebook_theirs_and_ours": "{student}: tem {old}, e a nossa é {new}",
    "gradebook_kept_comments": "Já tinham um comentário, que foi mantido no lugar do nosso:",
    "gradebook_closed": (
        "Dispensados, sem a tarefa ou com a nota travada no site, então a nota deles não foi "
        "alterada:"
    ),
    "gradebook_no_mark": "O trabalho ficou sem nota, então nada foi lançado para:",
    "gradebook_several": "Têm mais de uma entrega, então nada foi lançado para:",
    "gradebook_unmatched": (
        "Trabalhos que não correspondem a ninguém na planilha, ou correspondem a mais de um aluno:"
    ),
    "gradebook_no_match": (
        "Não identificamos nenhuma entrega destes alunos, então nada foi lançado para eles:"
    ),
    "gradebook_no_work": "Não entregaram, então nada foi lançado para:",
    "gradebook_canvas_groups": (
        "Se o trabalho foi em grupo, confira essa lista: o Canvas indica só um membro de cada "
        "grupo."
    ),
    "gradebook_comment_failed": "Com erro: {names:list}.",
    "gradebook_comment_unwritten": "Por fazer: {names:list}.",
    "gradebook_drafts": "Deixaram o trabalho como rascunho, sem enviar:",
    "gradebook_how_to_match": (
        "Confira se a planilha é desta tarefa, e se os ids estão como o site os escreveu. Um "
        "trabalho sem id precisa ter como nome o login, o e-mail ou o nome completo do aluno."
    ),
}
