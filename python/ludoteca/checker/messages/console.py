"""Messages for `ludoteca check`: its options, its marks and its feedback pages."""

EN = {
    "class_summary": "Submissions that passed everything: {passed} of {submissions}.",
    "no_submissions": "there is no .py or .ipynb file to check",
    "bad_renaming": (
        "--name takes EXERCISE=FUNCTION or EXERCISE=CLASS.METHOD, not {text!r}; exercises are "
        "{choices:list}"
    ),
    "EXERCISE=FUNCTION": "EXERCISE=FUNCTION",
    "help_command_check": "check homework; this runs its code, which only Linux can confine",
    "help_paths": (
        "a file, or a folder with a file or subfolder for each student; by default, your own work"
        " in this folder"
    ),
    "help_one": "take a folder as one student's work",
    "help_time_limit": "the time for one submission; work that needs more gets no mark",
    "SECONDS": "SECONDS",
    "help_strict": (
        "count a warning as a failure, and give no points to an exercise that fails only because "
        "it uses a wrong one"
    ),
    "help_assignment": (
        "a built-in assignment's name, or a teacher's file; an exercise that is missing counts as "
        "unwritten"
    ),
    "help_name": (
        "look for an exercise under another name, which may be a function, a class or "
        "Class.method; may be repeated"
    ),
    "help_csv": "write one row per submission to this file",
    "not_a_csv_name": "--csv writes text, so {path} would not open; end the name in .csv",
    "help_delimiter": (
        'the character between the cells of the CSV; ";" also writes decimal commas, as Brazilian '
        "Excel expects"
    ),
    "common_failure_of_one": "1 student failed {exercise}, on {call}.",
    "common_failure_of_all": "{students:,} students failed {exercise}. They all failed on {call}.",
    "common_failure": (
        "{students:,} students failed {exercise}. {on_call:,} of them failed on {call}."
    ),
    "unmarked": (
        "{count:,} {count:submission has|submissions have} no mark, because of an error that is"
        " not the student's."
    ),
    "delimiter_needs_csv": "--delimiter is for the CSV file, so it needs --csv",
    "not_our_results": (
        "{path} was left alone: --csv replaces only an empty file, or one that this command "
        "wrote; choose another name"
    ),
    "kept_for_rows": (
        "{path} listed submissions that are not in this run, so the old file is kept as {copy}."
    ),
    "kept_for_columns": (
        "{path} had columns that this run does not write, so the old file is kept as {copy}."
    ),
    "kept_for_results": (
        "{path} had a result for a student who now has none, so the old file is kept as {copy}."
    ),
    "kept_for_edits": "{path} had other results, so the old file is kept as {copy}.",
    "no_such_method": "--name was not used, as {name} is not a class with a method {method}.",
    "help_feedback": "write a page for each student, and an index, in this folder",
    "help_format": "print one submission's result file for this grading service",
    "format_needs_one": (
        "--format takes one submission, and there are {count:,}; add --one if a folder or a zip is"
        " one student's"
    ),
    "format_or_json": "choose either --format or --json",
    "feedback_written": "Feedback: {path}",
    "feedback_class": "The class's marks",
    "feedback_private": "This page shows everyone's marks. Send each student only their own page.",
    "feedback_failures": "Commonest failures",
    "feedback_student": "Student",
    "feedback_students": "Students",
    "feedback_mark": "Mark",
    "feedback_out_of": "Out of",
    "feedback_to_fix": "To fix",
    "feedback_call": "Commonest call",
    "feedback_on_call": "Failed on that call",
    "feedback_points": "Points",
    "feedback_old_pages": "Left in {path}, and not from this run: {names:all}",
    "feedback_occasion": "Assignment: {assignment}. Marked on {day:%Y-%m-%d}.",
    "feedback_day": "Marked on {day:%Y-%m-%d}.",
    "feedback_late": "Late",
    "help_scorer_command": (
        "a bowling scorer in any language, which reads a game on each line and prints its score; "
        "it is not confined, and runs with your permissions"
    ),
    "dojo_alone": (
        "--command checks one bowling scorer, so it takes no path, no other assignment, no "
        "--time-limit, and no option about students' files"
    ),
    "dojo_is_unconfined": "--command is never confined, so it takes no --no-confine",
    "class_unmarked": "{count:,} {count:submission needs|submissions need} your attention:",
    "class_see_below": "No mark. The end of this list says why.",
    "feedback_for_the_teacher": "This work needs your teacher's attention.",
    "class_unmarked_one": "{student}: {why}",
    "EXERCISE": "EXERCISE",
    "help_only": "report on this one exercise",
    "help_scorer_rolls": "with --command, send each game as the pins of each ball, such as 10 7 3",
    "rolls_need_a_command": "--rolls says what is sent to a program, so it needs --command",
    "only_is_no_whole_mark": (
        "--only checks one exercise in Python files, so it takes no --gradebook, --format or "
        "--command"
    ),
    "game_not_played": (
        "{file} seems to be a game, and it was not played. To have it played, run ludoteca "
        "check with --assignment {name}."
    ),
    "tests_find_no_work": "There is no file or folder {path}.",
    "test_does_not_apply": "This exercise is not due for this work.",
    "test_of_a_later_step": "Finish {step} first.",
}

PT = {
    "class_summary": "Entregas com tudo correto: {passed} de {submissions}.",
    "no_submissions": "não há arquivo .py ou .ipynb para corrigir",
    "bad_renaming": (
        "--name pede EXERCÍCIO=FUNÇÃO ou EXERCÍCIO=CLASSE.MÉTODO, e não {text!r}; os exercícios: "
        "{choices:list}"
    ),
    "EXERCISE=FUNCTION": "EXERCÍCIO=FUNÇÃO",
    "help_command_check": (
        "corrigir exercícios; o código deles é executado, e só o Linux consegue confiná-lo"
    ),
    "help_paths": (
        "um arquivo, ou uma pasta com um arquivo ou subpasta por aluno; sem isso, o seu trabalho "
        "nesta pasta"
    ),
    "help_one": "tratar a pasta como o trabalho de um só aluno",
    "help_time_limit": "o tempo de cada entrega; se passar dele, fica sem nota",
    "SECONDS": "SEGUNDOS",
    "help_strict": (
        "contar um aviso como erro, e não dar pontos a um exercício que só falha porque usa outro "
        "que está errado"
    ),
    "help_assignment": (
        "o nome de uma tarefa pronta, ou o arquivo do professor; um exercício que falta conta como"
        " por fazer"
    ),
    "help_name": (
        "procurar um exercício com outro nome, que pode ser uma função, uma classe ou "
        "Classe.método; pode ser repetido"
    ),
    "help_csv": "gravar neste arquivo uma linha por entrega",
    "not_a_csv_name": "--csv grava texto, e {path} não abriria; termine o nome em .csv",
    "help_delimiter": (
        'o caractere que separa as células do CSV; ";" também grava vírgulas decimais, como o '
        "Excel brasileiro espera"
    ),
    "common_failure_of_one": "1 aluno errou {exercise}, em {call}.",
    "common_failure_of_all": "{students:,} alunos erraram {exercise}. Todos erraram em {call}.",
    "common_failure": (
        "{students:,} alunos erraram {exercise}. Desses, {on_call:,} {on_call:errou|erraram} em"
        " {call}."
    ),
    "unmarked": (
        "{count:,} {count:entrega ficou|entregas ficaram} sem nota, por um erro que não é do aluno."
    ),
    "delimiter_needs_csv": "--delimiter serve para o arquivo CSV, então precisa de --csv",
    "not_our_results": (
        "{path} ficou intacto: --csv só substitui um arquivo vazio ou gravado por este comando; "
        "escolha outro nome"
    ),
    "kept_for_rows": (
        "{path} listava entregas que não estão nesta correção, então o arquivo antigo foi "
        "guardado como {copy}."
    ),
    "kept_for_columns": (
        "{path} tinha colunas que esta correção não grava, então o arquivo antigo foi guardado "
        "como {copy}."
    ),
    "kept_for_results": (
        "{path} tinha o resultado de um aluno que agora ficou sem, então o arquivo antigo foi "
        "guardado como {copy}."
    ),
    "kept_for_edits": (
        "{path} tinha outros resultados, então o arquivo antigo foi guardado como {copy}."
    ),
    "no_such_method": "--name não foi usado, pois {name} não é uma classe com o método {method}.",
    "help_feedback": "gravar nesta pasta uma página por aluno e um índice",
    "help_format": "imprimir o arquivo de resultado de uma entrega para este serviço de correção",
    "format_needs_one": (
        "--format pede uma só entrega, e há {count:,}; use --one se a pasta ou o zip é de um só"
        " aluno"
    ),
    "format_or_json": "escolha --format ou --json, e não os dois",
    "feedback_written": "Devolutivas: {path}",
    "feedback_class": "Notas da turma",
    "feedback_private": "Esta página mostra as notas de todos. Envie a cada aluno só a dele.",
    "feedback_failures": "Erros mais comuns",
    "feedback_student": "Aluno",
    "feedback_students": "Alunos",
    "feedback_mark": "Nota",
    "feedback_out_of": "Máximo",
    "feedback_to_fix": "Problemas",
    "feedback_call": "Chamada mais comum",
    "feedback_on_call": "Erraram nessa chamada",
    "feedback_points": "Pontos",
    "feedback_old_pages": "O que ficou em {path} e não é desta correção: {names:all}",
    "feedback_occasion": "Tarefa: {assignment}. Corrigida em {day:%d/%m/%Y}.",
    "feedback_day": "Corrigido em {day:%d/%m/%Y}.",
    "feedback_late": "Atraso",
    "help_scorer_command": (
        "um programa de boliche em qualquer linguagem, que lê um jogo por linha e imprime os "
        "pontos; ele não é confinado, e roda com as suas permissões"
    ),
    "dojo_alone": (
        "--command corrige um só programa de boliche, então não aceita caminho, outra tarefa, "
        "--time-limit nem opções sobre arquivos de alunos"
    ),
    "dojo_is_unconfined": "--command nunca é confinado, e por isso não aceita --no-confine",
    "class_unmarked": "{count:,} {count:entrega precisa|entregas precisam} da sua atenção:",
    "class_see_below": "Sem nota. O motivo está no fim desta lista.",
    "feedback_for_the_teacher": "Esta entrega precisa da atenção do seu professor.",
    "class_unmarked_one": "{student}: {why}",
    "EXERCISE": "EXERCÍCIO",
    "help_only": "mostrar o resultado só deste exercício",
    "help_scorer_rolls": "com --command, enviar cada jogo como os pinos de cada bola, como 10 7 3",
    "rolls_need_a_command": "--rolls diz o que é enviado a um programa, então precisa de --command",
    "only_is_no_whole_mark": (
        "--only corrige um só exercício em arquivos Python, então não aceita --gradebook, "
        "--format nem --command"
    ),
    "game_not_played": (
        "{file} parece ser um jogo, e ele não foi jogado. Para que seja, rode ludoteca corrigir "
        "com --assignment {name}."
    ),
    "tests_find_no_work": "Não existe o arquivo nem a pasta {path}.",
    "test_does_not_apply": "Este exercício não é cobrado neste trabalho.",
    "test_of_a_later_step": "Termine {step} antes.",
}
