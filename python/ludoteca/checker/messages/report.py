"""The checker's reports."""

EN = {
    "passed": "passed",
    "failed": "failed",
    "unwritten": "unwritten",
    "call": "call",
    "expected": "expected",
    "got": "got",
    "Exercise": "Exercise",
    "Result": "Result",
    "cases": "{cases:,} {cases:case|cases}",
    "warning": "Warning: {text}",
    "warning_call": "{call} gives {got}. {excuse}",
    "did_you_mean": "No function is named {name}. You wrote {other}; did you mean {name}?",
    "other_form": "{name} did not pass, but one form is enough.",
    "rivals": (
        "{names:all} {count:is|are} also defined in {rivals:all}, but only the code in {file} was "
        "judged."
    ),
    "unreadable": "{file} could not be read: {cause}",
    "more_skipped": "More statements were skipped.",
    "more_files": "{count:,} more",
    "not_python": "Not read, as {count:it is|they are} not Python: {files:all}.",
    "stopped_memory": "no memory left; is there an endless loop?",
    "cause_leftover": (
        "{names:all} {count:keeps its value|keep their values} from one use to the next; each "
        "must start afresh."
    ),
    "cause_shadowed": "Your code gives the name {name} a value, which hides Python's own {name}.",
    "report_summary": "Exercises passed: {passed} of {exercises}.",
    "report_absent": "Not found: {names:all}.",
    "no_exercise": "No exercise was found. Check the names of the functions.",
    "syntax_error": "{file}, line {line}: syntax error: {problem}",
    "not_a_notebook": "the file is damaged, or is not a notebook",
    "notebook_cell": "{file}, code cell {cell}",
    "skipped_statement": "{file}, line {line} was skipped, as it gave {cause}.",
    "missing_module": "The module {module!r} is missing, so an empty one was used in its place.",
    "could_not_finish": "The code kept hanging or crashing, so the check could not finish.",
    "stopped_endless": "no answer in time; is there an endless loop?",
    "stopped_input": "a call to input(), which nobody answers here",
    "stopped_crash": "a crash of the whole program",
    "stopped_exit": "a call to exit()",
    "error_at": "{error} (line {line})",
    "hint_absent": "No function has this name.",
    "hint_stub": "It returns nothing yet. Is a return missing?",
    "hint_untouched": "It is still as it was handed out.",
    "hint_borrowed": "This is Ludoteca's own answer. Write yours.",
    "hint_fix_first": (
        "Fix {names:all} first: this exercise fails only because it uses {count:that "
        "function|those functions}."
    ),
    "report_mark": "Mark: {mark:g} of {out_of:g}.",
    "repeated_exercise": (
        'the assignment has two exercises named {name}; give each its own part, as in part="first"'
    ),
    "teachers_mistake": (
        "the assignment's own file, {path}, has a mistake, so nobody was judged: {cause}"
    ),
    "no_assignment": (
        "it must define `assignment = Assignment(name, exercises)`, with at least one exercise"
    ),
    "no_cases": "{call} has no cases",
    "referee_failed": "for {call}, the cases or the referee gave {cause}",
    "referee_varies": (
        "the referee's two answers to {call} are not equal. If several answers are right, give the "
        "exercise its own accepts"
    ),
    "referee_gives_none": (
        "the referee returns nothing for any case, such as {call}. For a function that prints or "
        "changes its argument, use Examples in place of Exercise"
    ),
    "archive_damaged": "{file} is damaged, or is not a zip file",
    "archive_too_large": (
        "{file} unpacks to more than the {limit:,} bytes or {files:,} files allowed"
    ),
    "archive_too_deep": "{file} lies within {depth} other zips, which is too deep",
    "no_python": "No Python file was handed in, only {files:all}.",
    "nothing_handed_in": "No file was handed in.",
    "earlier_attempts": "The attempt of {latest} is judged, and not {earlier:all}.",
    "uploaded_again": "{file} was uploaded again, and {later} counts.",
    "out_of_time": (
        "There is no mark, because the work needed more than {seconds:g} s, and so not every "
        "case was tried. Allow it more with --time-limit."
    ),
    "stopped_borrowing": "a call to Ludoteca, which does nobody's homework",
    "accepts_failed": (
        "on the referee's own answer to {call}, accepts gave {cause}. It gets answers in Python's "
        "own types, so an array is a list"
    ),
    "accepts_refuses": (
        "accepts refuses the referee's own answer to {call}. It gets answers in Python's own "
        "types, so an array is a list"
    ),
    "assignment_ended_python": "it never ends, or Python stops while it runs",
    "no_stand_in": (
        "There is no mark. An exercise may fail only because it calls {names:all}, and would then "
        "keep its points. To find out, we must send a referee to the student's code, and could "
        "not. Write that referee with plain functions, called by name. It must use no file, no "
        "class of your own and nothing of Ludoteca's. Or add --strict, which gives no such points."
    ),
    "disk_is_full": "The disk is full.",
    "case_cannot_travel": (
        "the case {call} holds a function or an object of your own, which cannot be sent to the "
        "student's code. Use Examples in place of Exercise"
    ),
    "answer_cannot_travel": (
        "the referee's answer to {call} is too large, or holds a function or an object that cannot "
        "be compared with the student's. For those, use Examples in place of Exercise"
    ),
    "case_did_not_arrive": (
        "A case needs a module that the student's code cannot import. Use Examples in place of "
        "Exercise."
    ),
    "method_never_called": (
        "{method} is never called. A subclass of Exercise may have only its own accepts. For "
        "anything else, use Examples"
    ),
    "error_in": "{file}, line {line}: {error}",
    "error_of_teacher": (
        "There is no mark, because the assignment's own code has a mistake. This is not the "
        "student's fault. {cause}"
    ),
    "error_of_machine": (
        "There is no mark, because this computer could not run the check. This is not the "
        "student's fault. {cause}"
    ),
    "error_of_ludoteca": (
        "There is no mark, because Ludoteca itself failed. This is not the student's fault. {cause}"
    ),
    "error_in_own_assignment": (
        "This error came from the assignment's own code, and not from the student's."
    ),
    "beyond_a_browser": (
        "The code starts a thread or another program, which Python cannot do in a browser. "
        "Check it with Ludoteca installed on a computer."
    ),
    "runner_did_not_start": "The Python process that runs the work did not start, or was ended.",
    "report_no_mark": "No mark.",
    "there_is_no_mark": "There is no mark.",
    "wrong_parameters": "{method} must take ({parameters:list})",
    "example_raises": "the error {answer}",
    "example_prints_nothing": "no output",
    "hidden_cases": "a hidden exercise",
    "referee_may_raise": (
        ". If the function is meant to raise that error, use Examples in place of Exercise"
    ),
    "example_lacks_name": (
        "The example uses the name {answer}, which is not in the same file as this exercise."
    ),
    "module_not_in_a_browser": (
        "The module {module!r} is not here, so the failures below may not be yours, and there "
        "is no mark. If it is a file of yours, check it together with the others. If it is a "
        "library, use Ludoteca installed on a computer."
    ),
    "member_damaged": (
        "{file} could not be unpacked: it is damaged, needs a password, is in the zip twice, is"
        " inside too many folders or zips, or has a name that this computer does not allow."
    ),
    "cannot_rate": "{path}: {cause}",
}

PT = {
    "passed": "passou",
    "failed": "falhou",
    "unwritten": "por fazer",
    "call": "chamada",
    "expected": "esperado",
    "got": "obtido",
    "Exercise": "Exercício",
    "Result": "Resultado",
    "cases": "{cases:,} {cases:caso|casos}",
    "warning": "Aviso: {text}",
    "warning_call": "{call} dá {got}. {excuse}",
    "did_you_mean": "Nenhuma função se chama {name}. Você escreveu {other}; quis dizer {name}?",
    "other_form": "{name} não passou, mas uma forma basta.",
    "rivals": (
        "{names:all} também {count:está definida|estão definidas} em {rivals:all}, mas só o código "
        "de {file} foi corrigido."
    ),
    "unreadable": "Não foi possível ler {file}: {cause}",
    "more_skipped": "Outros comandos também foram pulados.",
    "more_files": "mais {count:,}",
    "not_python": (
        "{count:Este arquivo não foi lido|Estes arquivos não foram lidos}, por não "
        "{count:ser|serem} Python: {files:all}."
    ),
    "stopped_memory": "falta de memória; há um laço infinito?",
    "cause_leftover": (
        "{names:all} {count:guarda seu valor|guardam seus valores} de um uso para o outro; cada "
        "uso deve começar do zero."
    ),
    "cause_shadowed": (
        "Seu código dá um valor ao nome {name}, o que esconde o {name} do próprio Python."
    ),
    "report_summary": "Exercícios corretos: {passed} de {exercises}.",
    "report_absent": "Não encontrados: {names:all}.",
    "no_exercise": "Nenhum exercício foi encontrado. Confira os nomes das funções.",
    "syntax_error": "{file}, linha {line}: erro de sintaxe: {problem}",
    "not_a_notebook": "o arquivo está danificado, ou não é um notebook",
    "notebook_cell": "{file}, célula de código {cell}",
    "skipped_statement": "{file}, linha {line} foi pulada, pois deu {cause}.",
    "missing_module": "Falta o módulo {module!r}; um módulo vazio ficou no lugar dele.",
    "could_not_finish": (
        "O código travou ou foi encerrado muitas vezes, e a correção não pôde terminar."
    ),
    "stopped_endless": "nenhuma resposta a tempo; há um laço infinito?",
    "stopped_input": "uma chamada a input(), que aqui ninguém responde",
    "stopped_crash": "uma falha que encerrou o programa inteiro",
    "stopped_exit": "uma chamada a exit()",
    "error_at": "{error} (linha {line})",
    "hint_absent": "Nenhuma função tem este nome.",
    "hint_stub": "Ainda não devolve nada. Falta um return?",
    "hint_untouched": "Ainda está como veio no enunciado.",
    "hint_borrowed": "Esta é a resposta da própria Ludoteca. Escreva a sua.",
    "hint_fix_first": (
        "Corrija {names:all} primeiro: este exercício só falha porque usa {count:essa função|essas"
        " funções}."
    ),
    "report_mark": "Nota: {mark:g} de {out_of:g}.",
    "repeated_exercise": (
        "a tarefa tem dois exercícios chamados {name}; dê a cada um o seu part, como em "
        'part="primeira"'
    ),
    "teachers_mistake": (
        "o arquivo da tarefa, {path}, tem um erro, e por isso ninguém foi corrigido: {cause}"
    ),
    "no_assignment": (
        "ele deve definir `assignment = Assignment(nome, exercicios)`, com pelo menos um exercício"
    ),
    "no_cases": "{call} não tem casos",
    "referee_failed": "em {call}, os casos ou o gabarito deram {cause}",
    "referee_varies": (
        "as duas respostas do gabarito para {call} não são iguais. Se há várias respostas certas, "
        "dê ao exercício o seu próprio accepts"
    ),
    "referee_gives_none": (
        "o gabarito não devolve nada em caso algum, como {call}. Para uma função que imprime ou "
        "altera o argumento, use Examples no lugar de Exercise"
    ),
    "archive_damaged": "{file} está danificado, ou não é um zip",
    "archive_too_large": (
        "{file}, descompactado, passa do limite de {limit:,} bytes ou {files:,} arquivos"
    ),
    "archive_too_deep": "{file} está dentro de {depth} outros zips, o que passa do limite",
    "no_python": "Nenhum arquivo Python foi entregue, só {files:all}.",
    "nothing_handed_in": "Nenhum arquivo foi entregue.",
    "earlier_attempts": "Vale a tentativa de {latest}, e não {earlier:all}.",
    "uploaded_again": "{file} foi enviado de novo, e vale {later}.",
    "out_of_time": (
        "Não há nota, porque a entrega precisou de mais de {seconds:g} s, e assim nem todos "
        "os casos foram testados. Dê mais tempo com --time-limit."
    ),
    "stopped_borrowing": "uma chamada à Ludoteca, que não faz a tarefa de ninguém",
    "accepts_failed": (
        "com a resposta do próprio gabarito para {call}, accepts deu {cause}. Ele recebe as "
        "respostas nos tipos do próprio Python, então um array é uma lista"
    ),
    "accepts_refuses": (
        "accepts recusa a resposta do próprio gabarito para {call}. Ele recebe as respostas nos "
        "tipos do próprio Python, então um array é uma lista"
    ),
    "assignment_ended_python": "ele nunca termina, ou o Python para enquanto ele roda",
    "no_stand_in": (
        "Não há nota. Um exercício pode estar falhando só porque chama {names:all}, e nesse caso "
        "manteria seus pontos. Para saber, é preciso enviar um gabarito ao código do aluno, e isso "
        "não foi possível. Escreva esse gabarito com funções simples, chamadas pelo nome, sem "
        "arquivos, sem classes suas e sem nada da Ludoteca. Ou use --strict, que não dá esses "
        "pontos."
    ),
    "disk_is_full": "O disco está cheio.",
    "case_cannot_travel": (
        "o caso {call} contém uma função ou um objeto seu, que não pode ser enviado ao código do "
        "aluno. Use Examples no lugar de Exercise"
    ),
    "answer_cannot_travel": (
        "a resposta do gabarito para {call} é grande demais, ou contém uma função ou um objeto que "
        "não pode ser comparado com o do aluno. Para esses, use Examples no lugar de Exercise"
    ),
    "case_did_not_arrive": (
        "Um caso precisa de um módulo que o código do aluno não consegue importar. Use Examples no "
        "lugar de Exercise."
    ),
    "method_never_called": (
        "{method} nunca é chamado. Uma subclasse de Exercise só pode ter o seu próprio accepts. "
        "Para o resto, use Examples"
    ),
    "error_in": "{file}, linha {line}: {error}",
    "error_of_teacher": (
        "Não há nota, porque o código da própria tarefa, escrito pelo professor, tem um erro."
        " A culpa não é do aluno. {cause}"
    ),
    "error_of_machine": (
        "Não há nota, porque este computador não conseguiu fazer a correção. A culpa não é do "
        "aluno. {cause}"
    ),
    "error_of_ludoteca": (
        "Não há nota, porque a própria Ludoteca falhou. A culpa não é do aluno. {cause}"
    ),
    "error_in_own_assignment": (
        "Este erro veio do código da própria tarefa, e não do código do aluno."
    ),
    "beyond_a_browser": (
        "O código inicia uma thread ou outro programa, o que o Python não consegue fazer no "
        "navegador. Corrija-o com a Ludoteca instalada em um computador."
    ),
    "runner_did_not_start": (
        "O processo Python que executa a entrega não iniciou, ou foi encerrado."
    ),
    "report_no_mark": "Sem nota.",
    "there_is_no_mark": "Não há nota.",
    "wrong_parameters": "{method} deve receber ({parameters:list})",
    "example_raises": "o erro {answer}",
    "example_prints_nothing": "nenhuma saída",
    "hidden_cases": "exercício oculto",
    "referee_may_raise": (
        ". Se a função deve mesmo lançar esse erro, use Examples no lugar de Exercise"
    ),
    "example_lacks_name": (
        "O exemplo usa o nome {answer}, que não está no mesmo arquivo que este exercício."
    ),
    "module_not_in_a_browser": (
        "O módulo {module!r} não está aqui, então as falhas abaixo podem não ser suas, e não há"
        " nota. Se for um arquivo seu, confira-o junto com os outros. Se for uma biblioteca, "
        "use a Ludoteca instalada em um computador."
    ),
    "member_damaged": (
        "Não foi possível descompactar {file}: está danificado, protegido, repetido, dentro "
        "de pastas ou zips demais, ou tem um nome que este computador não aceita."
    ),
    "cannot_rate": "{path}: {cause}",
}
