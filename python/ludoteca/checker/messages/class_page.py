"""Messages for marking a class on the web page."""

EN = {
    "page_class": "Class",
    "page_class_title": "Mark a class",
    "page_class_about": "For teachers: turn a course site's download into marks and feedback.",
    "class_is_private": (
        "Nothing is uploaded, and nothing is stored. Each student's code runs by itself in this "
        "browser, away from your files and the network."
    ),
    "class_cannot_keep_apart": (
        "This browser cannot keep a student's code apart from the answers and the marks, so it "
        "marks no class. Open this page on a computer, in a recent Chrome or Edge."
    ),
    # Choosing
    "class_step_download": "The students' work",
    "class_about_download": (
        "The zip that Canvas, Moodle or Blackboard gives you, or one file for each student."
    ),
    "class_choose_download": "Choose or drop the download",
    "class_step_assignment": "The assignment",
    "class_built_in": "One of ours",
    "class_choose_one": "Choose one",
    "class_dominoes_program": "Dominoes: the whole program",
    "class_any_hog": "Hog, with whichever rules each student followed",
    "class_bowling": "Bowling, as one exercise",
    "class_bowling_steps": "Bowling, step by step",
    "class_my_own": "None: my own file",
    "class_choose_own_files": "Or your own .py file, with any files that it hands out",
    "class_step_gradebook": "The gradebook",
    "class_about_gradebook": (
        "Optional. Give the CSV that the course site exports, and get a copy with the marks filled"
        " in."
    ),
    "class_choose_gradebook": "Choose or drop the gradebook",
    "class_limit": "Up to {megabytes} MB",
    "class_remove": "Remove",
    "class_mark": "Mark the class",
    "class_needs_download": "first choose the students' work",
    "class_needs_assignment": "first choose an assignment: one of ours, or your own file",
    "class_too_large": "these files have more than {megabytes} MB together, which is the limit",
    "class_one_gradebook": "choose only one gradebook",
    "class_no_own_file": "none of the assignment's files is Python. Choose your .py file too",
    "class_unreadable": "the files could not be read: {cause}",
    "class_list_of_repositories": (
        "{path} is not Python, and looks like a list of repositories. The page cannot clone them, "
        "but the ludoteca command can"
    ),
    # Questions
    "class_which_own_file": "Which of your files has the assignment?",
    "class_unclear_names": (
        "We cannot tell whether {first} and {second} are from one student or from two. Which is "
        "right?"
    ),
    "class_student_or_class": (
        "Is {path} a whole class, or one student's work? It holds {names:list}."
    ),
    "class_student_or_section": (
        "Is {path} one student's work? It holds {names:list}, which answer the same exercises. If "
        "it is a whole class, make a zip of that alone, and choose the zip."
    ),
    "class_module_is_there_twice": (
        "We cannot tell whether {file} goes with {first} or with {second}. If this is a class, put"
        " each student's files in a folder of their own, under the names that the student gave "
        "them. Then choose a zip of those folders."
    ),
    "class_whose_module": (
        "The file {file} imports {module}. Is that for the whole class? If it is one classmate's, "
        "put each student's files in a folder of their own, and choose a zip of those folders."
    ),
    "class_read_as_canvas": "Canvas named these files",
    "class_read_each_file": "Each file is a student",
    "class_read_each_one": "Each of those is a student",
    "class_read_among_others": "It is one student among the others",
    "class_read_as_shared": "It is for the whole class",
    "class_read_as_one": "All that I chose is one student's work",
    "class_without_gradebook": "Mark without the gradebook",
    "class_lone_student": "student",
    # Marking
    "class_reading": "Reading the assignment and the students' work…",
    "class_marking": "Marking: {done:,} of {total:,} done",
    "class_stop": "Stop",
    "class_stopped": "The marking was stopped.",
    "class_finished": "The marking is finished.",
    "class_crashed": (
        "Python stopped before the marking was finished. This device may have too little memory "
        "free. Close other tabs, and try again."
    ),
    "class_have_a_mark": "Students with a mark: {marked:,} of {total:,}",
    "class_not_reached": "There is no mark. The marking was stopped before this work was checked.",
    "class_not_all_reached": (
        "{count:,} {count:student has|students have} not been marked yet. The downloads list them "
        "with no mark."
    ),
    "class_go_on": "Mark the rest",
    "class_some_ran_out": (
        "The work of {count:,} {count:student|students} ran out of time, and so has no mark."
    ),
    "class_more_time": "Try again, with {minutes:g} minutes each",
    "class_waiting": "Waiting",
    "class_not_marked": "Not marked",
    "class_no_mark": "No mark",
    "class_late": "Late",
    "class_to_fix": "To fix: {names:list}",
    "class_back": "← The class",
    "class_previous": "Previous",
    "class_next": "Next",
    # Why a report has no mark
    "class_out_of_time": (
        "The work needed more than {seconds:g} s, and so not every case was tried. Allow it more "
        "time."
    ),
    "class_no_stand_in": (
        "An exercise may fail only because it calls {names:all}, and would then keep its points. "
        "To find out, we must send a referee to the student's code, and could not. Write that "
        "referee with plain functions, called by name. It must use no file, no class of your own "
        "and nothing of Ludoteca's."
    ),
    "class_no_form_of_ours": (
        "The work has code, but none in a form that we can call. Read it, and mark it yourself."
    ),
    "class_scorer_in_doubt": (
        "{answer} does not score easy games in any form that we know, so it may take its game in "
        "another way. Read it, and mark it yourself."
    ),
    "class_lacked_file": (
        "The code needs {path}, which was not in its copy. If that file is the student's, put all "
        "their files in a zip, and mark that. If the course hands it out, list it in the "
        "assignment's files."
    ),
    "class_lacked_permission": (
        "{file}, line {line} was kept from something outside the work. Read the code, and mark it "
        "yourself."
    ),
    "class_maybe_uploaded_again": (
        "{later} was taken for a later upload of {file}, but it may be another file. Put the files"
        " that count in a zip, under the names that the code uses, and mark that as one student's "
        "work."
    ),
    "class_attempt_only_adds": (
        "The attempt of {latest} has none of the earlier code, so it may only add to that. Put the"
        " files that count in a zip, and mark that as one student's work."
    ),
    "class_game_not_played": (
        "{file} seems to be a game, and it was not played. To have it played, choose the "
        "assignment for the whole program."
    ),
    # Downloads
    "class_downloads": "Download",
    "class_save_marks": "The marks (CSV)",
    "class_save_marks_semicolons": "The marks, for Excel in Portuguese",
    "class_save_feedback": "The feedback pages (zip)",
    "class_about_feedback": (
        "The zip has a page for each student, and an index for you. Send each student only their "
        "own page."
    ),
    "class_not_downloaded": "The marks are not stored. Download them before you close this tab.",
    "class_marks_file": "marks.csv",
    "class_feedback_file": "feedback.zip",
    # The gradebook
    "class_gradebook": "Gradebook",
    "class_which_column": "Which column is for these marks?",
    "class_another_column": "Use another column",
    "class_takes_no_concept": (
        "A whole program gets a concept, which is a letter grade and not a number, so the "
        "gradebook cannot take it. The concepts are in the CSV of the marks."
    ),
    "class_kept_marks": "Had another mark, which was kept:",
    "class_replace_marks": "Replace the old marks with ours",
    "class_keep_marks": "Keep the old marks",
    "class_totals_differ": (
        "The students' totals go from {least:g} to {most:g}, as their work follows different "
        "versions of the assignment. Each mark was scaled from its own total."
    ),
    "class_save_gradebook": "Download the filled gradebook",
    # Clearing
    "class_clear": "Clear the screen",
    "class_about_clearing": (
        "This takes away the marks and the reports. You can keep the files that you chose, to "
        "change one and mark again."
    ),
    "class_would_be_lost": "You have not downloaded these marks.",
    "class_clear_all": "Clear everything",
    "class_keep_files": "Clear, but keep my files",
}

PT = {
    "page_class": "Turma",
    "page_class_title": "Corrigir uma turma",
    "page_class_about": "Para professores: transforme as entregas da turma em notas e devolutivas.",
    "class_is_private": (
        "Nada é enviado, e nada fica guardado. O código de cada aluno roda isolado neste "
        "navegador, longe dos seus arquivos e da rede."
    ),
    "class_cannot_keep_apart": (
        "Este navegador não consegue isolar o código de um aluno das respostas e das notas, e por "
        "isso não corrige turmas. Abra esta página em um computador, em um Chrome ou Edge recente."
    ),
    "class_step_download": "As entregas",
    "class_about_download": (
        "O zip que você baixa do Canvas, do Moodle ou do Blackboard, ou um arquivo por aluno."
    ),
    "class_choose_download": "Escolha ou arraste as entregas",
    "class_step_assignment": "A tarefa",
    "class_built_in": "Uma das nossas",
    "class_choose_one": "Escolha uma",
    "class_dominoes_program": "Dominó: o programa completo",
    "class_any_hog": "Hog, com as regras que cada aluno seguiu",
    "class_bowling": "Boliche, como um só exercício",
    "class_bowling_steps": "Boliche, passo a passo",
    "class_my_own": "Nenhuma: meu arquivo",
    "class_choose_own_files": "Ou o seu arquivo .py, com os arquivos que ele fornece",
    "class_step_gradebook": "A planilha de notas",
    "class_about_gradebook": (
        "Opcional. Dê o CSV que o site do curso exporta, e receba uma cópia com as notas lançadas."
    ),
    "class_choose_gradebook": "Escolha ou arraste a planilha",
    "class_limit": "Até {megabytes} MB",
    "class_remove": "Remover",
    "class_mark": "Corrigir a turma",
    "class_needs_download": "primeiro escolha as entregas",
    "class_needs_assignment": "primeiro escolha a tarefa: uma das nossas, ou o seu arquivo",
    "class_too_large": "juntos, estes arquivos passam de {megabytes} MB, que é o limite",
    "class_one_gradebook": "escolha só uma planilha de notas",
    "class_no_own_file": "nenhum dos arquivos da tarefa é Python. Escolha também o seu arquivo .py",
    "class_unreadable": "não foi possível ler os arquivos: {cause}",
    "class_list_of_repositories": (
        "{path} não é Python e parece uma lista de repositórios. A página não pode cloná-los, mas "
        "o comando ludoteca pode"
    ),
    "class_which_own_file": "Qual dos seus arquivos tem a tarefa?",
    "class_unclear_names": (
        "Não dá para saber se {first} e {second} são de um aluno ou de dois. Qual é o caso?"
    ),
    "class_student_or_class": (
        "O conteúdo de {path} é uma turma inteira, ou o trabalho de um só aluno? Lá estão "
        "{names:list}."
    ),
    "class_student_or_section": (
        "O conteúdo de {path} é o trabalho de um aluno? Lá estão {names:list}, que respondem aos "
        "mesmos exercícios. Se é uma turma inteira, faça um zip só dela, e escolha o zip."
    ),
    "class_module_is_there_twice": (
        "Não dá para saber se {file} usa {first} ou {second}. Se isto é uma turma, ponha os "
        "arquivos de cada aluno em uma pasta só dele, com os nomes que ele deu. Depois escolha um "
        "zip dessas pastas."
    ),
    "class_whose_module": (
        "O arquivo {file} importa {module}. Esse módulo serve à turma toda? Se é de um colega, "
        "ponha os arquivos de cada aluno em uma pasta só dele, e escolha um zip dessas pastas."
    ),
    "class_read_as_canvas": "Foi o Canvas que deu esses nomes",
    "class_read_each_file": "Cada arquivo é um aluno",
    "class_read_each_one": "Cada um desses é um aluno",
    "class_read_among_others": "É um aluno entre os outros",
    "class_read_as_shared": "Serve à turma toda",
    "class_read_as_one": "Tudo o que escolhi é de um só aluno",
    "class_without_gradebook": "Corrigir sem a planilha",
    "class_lone_student": "aluno",
    "class_reading": "Lendo a tarefa e as entregas…",
    "class_marking": "Corrigindo: {done:,} de {total:,}",
    "class_stop": "Parar",
    "class_stopped": "A correção foi interrompida.",
    "class_finished": "A correção terminou.",
    "class_crashed": (
        "O Python parou antes do fim da correção. Este aparelho pode estar com pouca memória "
        "livre. Feche outras abas, e tente de novo."
    ),
    "class_have_a_mark": "Alunos com nota: {marked:,} de {total:,}",
    "class_not_reached": "Não há nota. A correção foi interrompida antes de chegar a esta entrega.",
    "class_not_all_reached": (
        "{count:Falta|Faltam} corrigir {count:,} {count:aluno|alunos}. Nos arquivos para baixar, "
        "quem falta aparece sem nota."
    ),
    "class_go_on": "Corrigir o resto",
    "class_some_ran_out": (
        "O tempo acabou para {count:,} {count:entrega, que ficou|entregas, que ficaram} sem nota."
    ),
    "class_more_time": "Tentar de novo, com {minutes:g} minutos para cada",
    "class_waiting": "Na fila",
    "class_not_marked": "Por corrigir",
    "class_no_mark": "Sem nota",
    "class_late": "Com atraso",
    "class_to_fix": "Problemas: {names:list}",
    "class_back": "← A turma",
    "class_previous": "Anterior",
    "class_next": "Próximo",
    "class_out_of_time": (
        "A entrega precisou de mais de {seconds:g} s, e por isso nem todos os casos foram "
        "testados. Dê mais tempo a ela."
    ),
    "class_no_stand_in": (
        "Um exercício pode estar falhando só porque chama {names:all}, e nesse caso manteria os "
        "pontos. Para saber, precisamos enviar uma solução de referência ao código do aluno, e não"
        " foi possível. Escreva essa solução com funções simples, chamadas pelo nome, sem "
        "arquivos, sem classes suas e sem nada da Ludoteca."
    ),
    "class_no_form_of_ours": (
        "A entrega tem código, mas não em uma forma que possamos chamar. Leia o código e dê a nota"
        " você."
    ),
    "class_scorer_in_doubt": (
        "{answer} não pontua jogos fáceis em nenhuma das formas que conhecemos, então pode esperar"
        " o jogo de outro jeito. Leia o código e dê a nota você."
    ),
    "class_lacked_file": (
        "O código precisa de {path}, que não estava na cópia. Se esse arquivo é do aluno, ponha "
        "todos os arquivos dele em um zip, e corrija o zip. Se é o curso que o fornece, liste-o "
        "nos arquivos da tarefa."
    ),
    "class_lacked_permission": (
        "{file}, linha {line}, foi impedido de usar algo de fora da entrega. Leia o código e dê a "
        "nota você."
    ),
    "class_maybe_uploaded_again": (
        "{later} foi tratado como um novo envio de {file}, mas pode ser outro arquivo. Ponha em um"
        " zip os arquivos que valem, com os nomes que o código usa, e corrija-o como o trabalho de"
        " um só aluno."
    ),
    "class_attempt_only_adds": (
        "A tentativa de {latest} não tem nada do código anterior, então pode ser só um "
        "complemento. Ponha em um zip os arquivos que valem, e corrija-o como o trabalho de um só "
        "aluno."
    ),
    "class_game_not_played": (
        "{file} parece ser um jogo, e não foi jogado. Para que seja, escolha a tarefa do programa "
        "completo."
    ),
    "class_downloads": "Baixar",
    "class_save_marks": "As notas (CSV com vírgulas)",
    "class_save_marks_semicolons": "As notas, para o Excel em português",
    "class_save_feedback": "As devolutivas (zip)",
    "class_about_feedback": (
        "O zip tem uma página para cada aluno, e um índice para você. Envie a cada aluno só a dele."
    ),
    "class_not_downloaded": "As notas não ficam guardadas. Baixe-as antes de fechar esta aba.",
    "class_marks_file": "notas.csv",
    "class_feedback_file": "devolutivas.zip",
    "class_gradebook": "Planilha de notas",
    "class_which_column": "Qual coluna recebe estas notas?",
    "class_another_column": "Usar outra coluna",
    "class_takes_no_concept": (
        "Um programa completo recebe um conceito, que não é um número, e por isso não entra na "
        "planilha. Os conceitos estão no CSV das notas."
    ),
    "class_kept_marks": "Tinham outra nota, que foi mantida:",
    "class_replace_marks": "Trocar as notas antigas pelas nossas",
    "class_keep_marks": "Manter as notas antigas",
    "class_totals_differ": (
        "Os totais dos alunos vão de {least:g} a {most:g}, pois os trabalhos seguem versões "
        "diferentes da tarefa. Cada nota foi convertida a partir do seu próprio total."
    ),
    "class_save_gradebook": "Baixar a planilha preenchida",
    "class_clear": "Limpar a tela",
    "class_about_clearing": (
        "Isto apaga as notas e os relatórios. Você pode manter os arquivos que escolheu, para "
        "trocar algum e corrigir de novo."
    ),
    "class_would_be_lost": "Você ainda não baixou estas notas.",
    "class_clear_all": "Limpar tudo",
    "class_keep_files": "Limpar, mas manter meus arquivos",
}
