"""Messages for writing and checking homework on the web page."""

EN = {
    "page_check": "Homework",
    "page_check_title": "Check my homework",
    "page_check_about": "Write your Python functions, and see which are right and why not.",
    "page_for_teachers": "For teachers: mark a class",
    "page_assignment": "Assignment",
    "page_assignment_any": "Any that is in my code",
    "page_statement": "What to do",
    "page_choose_or_paste": (
        "Choose your assignment. If you have written your code already, you can also paste it "
        "into the editor, or drop its files on the page."
    ),
    "page_has_draft": "Has a draft",
    "page_no_statement": (
        "This assignment's instructions and first file come from your course. Paste your code "
        "into the editor, or drop its files on the page."
    ),
    "page_your_code": "Your Python code",
    "page_editor_keys": "Ctrl+Enter checks. Tab indents. Esc and then Tab leaves the editor.",
    "page_check_code": "Check this code",
    "page_check_files": "Check files…",
    "page_download_code": "Download",
    "page_start_again": "Start again",
    "page_file_name": "homework.py",
    "page_is_in_this_tab": "Nothing is uploaded. Your code stays only until you close this tab.",
    "page_keep": "Keep on this device",
    "page_is_kept": "Your code is kept on this device. Anyone who uses this browser can see it.",
    "page_stop_keeping": "Remove from this device",
    "page_another_is_kept": (
        "This device keeps a different draft, from another tab. This one stays only in this tab."
    ),
    "page_keep_instead": "Keep this one instead",
    "page_left_work": (
        "This work was left on this device on an earlier visit, so anyone who uses this browser "
        "can see it. If you remove it, it stays only in this tab."
    ),
    "page_no_code": "there is no code to check yet. Write some, or choose a file",
    "page_result": "Result",
    "page_result_of": "Result for {names:all}",
    "page_step": "Step {number}",
    "page_stop": "Stop",
    "page_checking": "Checking {names:all}.",
    "page_report_is_old": "This result is old. Check again to see how your code does now.",
    "page_check_stopped": "The check was stopped, so there is no result.",
    "page_check_crashed": (
        "Python stopped during the check, so there is no result. The code may have filled the "
        "memory or ended Python, or this device may have too little memory free."
    ),
    "page_is_a_class": (
        "This looks like the work of several students, so it was not checked here. If it is all "
        "yours, choose only the files that count."
    ),
    "page_choose_assignment": "Choose your assignment from the list to see which names it needs.",
    "page_scorer_forms": (
        "Write a function bowling_score(rolls), or a class BowlingGame with roll(pins) and score()."
    ),
    "page_exercism_form": (
        "Write a class BowlingGame that is made with no arguments, and has roll(pins) and score()."
    ),
    "page_need_not_refuse": "This assignment does not ask you to refuse this.",
    "page_scorer_in_doubt": (
        "{answer} does not score easy games in any form that we know. Make it take a list with "
        "the pins of each ball, and return the score."
    ),
    "page_no_form_of_ours": (
        "There is code, but none that we can call. Give your functions the names and the "
        "parameters that the assignment asks for."
    ),
    "page_lacked_file": (
        "The code needs {path}, which is not here. Choose it together with your other files."
    ),
    "page_lacked_permission": "{file}, line {line} uses something outside your own files.",
    "page_only_history": (
        "This work is only a git history, with no files beside it. Choose the files themselves."
    ),
    "page_game_not_played": "{file} looks like a whole game. Only the functions are checked here.",
}

PT = {
    "page_check": "Exercícios",
    "page_check_title": "Conferir meus exercícios",
    "page_check_about": "Escreva funções em Python e veja quais estão certas e o que falta.",
    "page_for_teachers": "Para professores: corrigir uma turma",
    "page_assignment": "Tarefa",
    "page_assignment_any": "O que houver no meu código",
    "page_statement": "Enunciado",
    "page_choose_or_paste": (
        "Escolha a sua tarefa. Se você já escreveu o código, também pode colá-lo no editor ou "
        "arrastar os arquivos para a página."
    ),
    "page_has_draft": "Tem rascunho",
    "page_no_statement": (
        "O enunciado e o arquivo inicial desta tarefa vêm do seu curso. Cole o seu código no "
        "editor ou arraste os arquivos para a página."
    ),
    "page_your_code": "O seu código Python",
    "page_editor_keys": "Ctrl+Enter confere. Tab indenta. Esc e depois Tab sai do editor.",
    "page_check_code": "Conferir este código",
    "page_check_files": "Conferir arquivos…",
    "page_download_code": "Baixar",
    "page_start_again": "Recomeçar",
    "page_file_name": "tarefa.py",
    "page_is_in_this_tab": "Nada é enviado. O seu código só fica aqui até você fechar esta aba.",
    "page_keep": "Guardar neste aparelho",
    "page_is_kept": "O código está guardado neste aparelho. Quem usar este navegador pode vê-lo.",
    "page_stop_keeping": "Tirar deste aparelho",
    "page_another_is_kept": (
        "Este aparelho guarda um rascunho diferente, de outra aba. Este aqui só fica nesta aba."
    ),
    "page_keep_instead": "Guardar este no lugar",
    "page_left_work": (
        "Este trabalho ficou neste aparelho em uma visita anterior, e quem usar este navegador "
        "pode vê-lo. Se você o tirar, ele fica só nesta aba."
    ),
    "page_no_code": "ainda não há código para conferir. Escreva o código ou escolha um arquivo",
    "page_result": "Resultado",
    "page_result_of": "Resultado de {names:all}",
    "page_step": "Passo {number}",
    "page_stop": "Parar",
    "page_checking": "Conferindo {names:all}.",
    "page_report_is_old": "Este resultado é antigo. Confira de novo para ver como o código está.",
    "page_check_stopped": "A conferência foi interrompida, então não há resultado.",
    "page_check_crashed": (
        "O Python parou no meio da conferência, então não há resultado. O código pode ter "
        "enchido a memória ou encerrado o Python, ou este aparelho pode estar com pouca memória"
        " livre."
    ),
    "page_is_a_class": (
        "Isto parece o trabalho de vários alunos, então não foi conferido aqui. Se é tudo seu, "
        "escolha só os arquivos que valem."
    ),
    "page_choose_assignment": "Escolha a sua tarefa na lista para ver que nomes ela pede.",
    "page_scorer_forms": (
        "Escreva uma função bowling_score(rolls), ou uma classe BowlingGame com roll(pins) e "
        "score()."
    ),
    "page_exercism_form": (
        "Escreva uma classe BowlingGame, criada sem argumentos, com roll(pins) e score()."
    ),
    "page_need_not_refuse": "Esta tarefa não pede que você recuse isso.",
    "page_scorer_in_doubt": (
        "{answer} não pontua jogos fáceis de nenhuma forma que conhecemos. Faça com que receba "
        "uma lista com os pinos de cada bola e devolva a pontuação."
    ),
    "page_no_form_of_ours": (
        "Há código, mas nada que possamos chamar. Dê às suas funções os nomes e os parâmetros "
        "que a tarefa pede."
    ),
    "page_lacked_file": (
        "O código precisa de {path}, que não está aqui. Escolha-o junto com os outros arquivos."
    ),
    "page_lacked_permission": "{file}, linha {line} usa algo de fora dos seus arquivos.",
    "page_only_history": (
        "Este trabalho é só um histórico do git, sem os arquivos. Escolha os próprios arquivos."
    ),
    "page_game_not_played": "{file} parece um jogo completo. Aqui só as funções são conferidas.",
}
