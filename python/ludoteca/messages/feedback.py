"""Feedback pages, and the result files of grading services."""

EN = {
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
}

PT = {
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
}
