"""The checker's reports."""

EN = {
    "passed": "passed",
    "failed": "failed",
    "unwritten": "unwritten",
    "call": "call",
    "expected": "expected",
    "got": "got",
    "call_typed": "typed",
    "call_printed": "printed",
    "difference": "First difference: expected {expected}, got {got}.",
    "difference_at": "First difference, at {place}: expected {expected}, got {got}.",
    "difference_in_line": "First difference, in line {line}: expected {expected}, got {got}.",
    "difference_nothing": "nothing",
    "Exercise": "Exercise",
    "Result": "Result",
    "cases": "{cases:,} {cases:case|cases}",
    "warning": "Warning: {text}",
    "warning_call": "{call} gives {got}. {excuse}",
    "did_you_mean": "No function is named {name}. You wrote {other}; did you mean {name}?",
    "other_form": "{name} did not pass, but one form is enough.",
    "rivals": (
        "{names:all} {count:is|are} also defined in {rivals:all}. The result is for the code in"
        " {file}."
    ),
    "unreadable": "{file} could not be read: {cause}",
    "more_skipped": "More statements were skipped.",
    "more_files": "{count:,} more",
    "not_python": "Not read, as {count:it is|they are} not Python: {files:all}.",
    "stopped_memory": "no memory left, perhaps because of an endless loop",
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
    "stopped_endless": "no answer in time, perhaps because of an endless loop",
    "stopped_input": "a call to input(), which nobody answers here",
    "stopped_typing": "one call to input() too many, as no typed line was left",
    "stopped_crash": "a crash of the whole program",
    "stopped_exit": "a call to exit()",
    "error_at": "{error} (line {line})",
    "hint_absent": "No function has this name.",
    "hint_stub": "It returns nothing yet. Is a return missing?",
    "hint_prints": "It prints the right answer, but does not return it. Use return, not print.",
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
    "no_python": "No Python file was handed in, only {files:all}.",
    "nothing_handed_in": "No file was handed in.",
    "earlier_attempts": "The attempt of {latest} is judged, and not {earlier:all}.",
    "uploaded_again": "{file} was uploaded again, and {later} counts.",
    "out_of_time": (
        "The work needed more than {seconds:g} s, and so not every case was tried. Allow it "
        "more with --time-limit."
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
        "An exercise may fail only because it calls {names:all}, and would then "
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
        "The code needs more than Python has in a browser: a thread, another program, a very deep "
        "recursion, or sizes above two billion, as with sys.maxsize. Check it with Ludoteca "
        "installed on a computer."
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
        "The code needs the module {module!r}, which is not here. If it is a file of yours, "
        "check it together with the others. If it is a library, use Ludoteca installed on a "
        "computer."
    ),
    "cannot_rate": "{path}: {cause}",
    "lacked_module": (
        "The code needs the module {module!r}, which is not here. If it is a library, install "
        "it, and check again. If it is a file, add it to the work, or list it in the "
        "assignment's files."
    ),
    "lacked_file": (
        "The code needs {path}, which was not in its copy. If that file is the student's, check"
        " the whole folder, with --one. If the course hands it out, list it in the assignment's"
        " files."
    ),
    "lacked_file_there": (
        "The code looks for {path}, but that file is at {place}. Put a copy where the code "
        "looks, and check again."
    ),
    "lacked_permission": (
        "{file}, line {line} was kept from something outside the work. Read the code, and only "
        "if you trust it, check it again with --no-confine."
    ),
    "lacked_newer_python": (
        "{file} seems to need Python {version}, and this is Python {ours}. Check it again with "
        "a newer Python."
    ),
    "hidden_one_lacked": (
        "In a hidden exercise, the code asked for a module or a file that it did not get. To "
        "see which, check it again without hidden=True."
    ),
    "rivals_differ": (
        "{names:all} {count:is|are} written in {files:all}, with different results, and nothing"
        " says which file counts. Keep only the one that should count, and check again."
    ),
    "no_form_of_ours": (
        "The work has code, but none in a form that we can call. Name its function with --name,"
        " or read it, and mark it yourself."
    ),
    "work_unreadable": "{cause}. Get a copy that can be read, and check again.",
    "example_in_doubt": (
        "An example uses the name {answer}, which the work lacks, and which the assignment does"
        " not ask for. If students must write it, make it an exercise. If not, mend the "
        "example."
    ),
    "hidden_example_in_doubt": (
        "An example of {answer} uses a name that the work lacks, and that the assignment does "
        "not ask for. If students must write it, make it an exercise. If not, mend the example."
    ),
    "example_lacks_module": (
        "the examples of {exercise} import {name}, which the students' code will not have. "
        'Install it, or hand it out with Assignment(..., files=["{name}.py"]). If students '
        "write that file, name it in own_files"
    ),
    "example_lacks_import": (
        "the examples of {exercise} use {name} without importing it. Begin them with >>> import"
        " {name}"
    ),
    "handed_out_not_there": (
        "files lists {name}, which is no file or folder inside the folder of the assignment's file"
    ),
    "handed_out_too_large": "its files are past the limit of {megabytes} MB",
    "handed_out_is_a_solution": (
        "files lists {name}, which holds the assignment or one of its exercises. It would give "
        "the answers away, or replace the student's own"
    ),
    "assignment_is_tests": (
        "it holds tests for unittest or pytest, which we do not run. We take a file that "
        "defines `assignment = Assignment(name, exercises)`. Write each test as an Exercise, "
        "with a referee and cases, or as Examples, which is a doctest. `ludoteca examples` "
        "gives a sample, week3.py"
    ),
    "lacked_import": (
        "An import failed here, with {answer}. If a library is missing or too old, install it, "
        "and check again. If the name is misspelt, mark the work yourself."
    ),
}

PT = {
    "passed": "passou",
    "failed": "falhou",
    "unwritten": "por fazer",
    "call": "chamada",
    "expected": "esperado",
    "got": "obtido",
    "call_typed": "digitado",
    "call_printed": "impresso",
    "difference": "Primeira diferença: esperado {expected}, obtido {got}.",
    "difference_at": "Primeira diferença, em {place}: esperado {expected}, obtido {got}.",
    "difference_in_line": "Primeira diferença, na linha {line}: esperado {expected}, obtido {got}.",
    "difference_nothing": "nada",
    "Exercise": "Exercício",
    "Result": "Resultado",
    "cases": "{cases:,} {cases:caso|casos}",
    "warning": "Aviso: {text}",
    "warning_call": "{call} dá {got}. {excuse}",
    "did_you_mean": "Nenhuma função se chama {name}. Você escreveu {other}; quis dizer {name}?",
    "other_form": "{name} não passou, mas uma forma basta.",
    "rivals": (
        "{names:all} também {count:está definida|estão definidas} em {rivals:all}. O resultado "
        "é o do código de {file}."
    ),
    "unreadable": "Não foi possível ler {file}: {cause}",
    "more_skipped": "Outros comandos também foram pulados.",
    "more_files": "mais {count:,}",
    "not_python": (
        "{count:Este arquivo não foi lido|Estes arquivos não foram lidos}, por não "
        "{count:ser|serem} Python: {files:all}."
    ),
    "stopped_memory": "falta de memória, talvez por causa de um laço infinito",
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
    "stopped_endless": "nenhuma resposta a tempo, talvez por causa de um laço infinito",
    "stopped_input": "uma chamada a input(), que aqui ninguém responde",
    "stopped_typing": "uma chamada a input() a mais, pois as linhas digitadas acabaram",
    "stopped_crash": "uma falha que encerrou o programa inteiro",
    "stopped_exit": "uma chamada a exit()",
    "error_at": "{error} (linha {line})",
    "hint_absent": "Nenhuma função tem este nome.",
    "hint_stub": "Ainda não devolve nada. Falta um return?",
    "hint_prints": "Imprime a resposta certa, mas não a devolve. Use return no lugar de print.",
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
    "no_python": "Nenhum arquivo Python foi entregue, só {files:all}.",
    "nothing_handed_in": "Nenhum arquivo foi entregue.",
    "earlier_attempts": "Vale a tentativa de {latest}, e não {earlier:all}.",
    "uploaded_again": "{file} foi enviado de novo, e vale {later}.",
    "out_of_time": (
        "A entrega precisou de mais de {seconds:g} s, e assim nem todos os casos foram "
        "testados. Dê mais tempo com --time-limit."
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
    "assignment_ended_python": "ele nunca termina, ou o Python é encerrado enquanto ele roda",
    "no_stand_in": (
        "Um exercício pode estar falhando só porque chama {names:all}, e nesse caso "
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
        "O código precisa de mais do que o Python tem no navegador: uma thread, outro programa, "
        "uma recursão muito funda ou tamanhos acima de dois bilhões, como com sys.maxsize. "
        "Corrija-o com a Ludoteca instalada em um computador."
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
        "O código precisa do módulo {module!r}, que não está aqui. Se for um arquivo seu, "
        "confira-o junto com os outros. Se for uma biblioteca, use a Ludoteca instalada em um "
        "computador."
    ),
    "cannot_rate": "{path}: {cause}",
    "lacked_module": (
        "O código precisa do módulo {module!r}, que não está aqui. Se for uma biblioteca, "
        "instale-a e corrija de novo. Se for um arquivo, junte-o à entrega, ou liste-o em "
        "files, na tarefa."
    ),
    "lacked_file": (
        "O código precisa de {path}, que não estava na cópia em que ele rodou. Se o arquivo é "
        "do aluno, corrija a pasta inteira, com --one. Se é o curso que o fornece, liste-o em "
        "files, na tarefa."
    ),
    "lacked_file_there": (
        "O código procura {path}, mas esse arquivo está em {place}. Ponha uma cópia onde o "
        "código procura, e corrija de novo."
    ),
    "lacked_permission": (
        "Em {file}, linha {line}, o código foi impedido de usar algo fora da entrega. Leia o"
        " código e, só se confiar nele, corrija de novo com --no-confine."
    ),
    "lacked_newer_python": (
        "{file} parece precisar do Python {version}, e este é o Python {ours}. Corrija de novo "
        "com um Python mais novo."
    ),
    "hidden_one_lacked": (
        "Em um exercício oculto, o código pediu um módulo ou um arquivo que não recebeu. Para "
        "ver qual, corrija de novo sem hidden=True."
    ),
    "rivals_differ": (
        "{names:all} {count:está escrita|estão escritas} em {files:all}, com resultados "
        "diferentes, e nada diz qual arquivo vale. Deixe só o que deve valer, e corrija de "
        "novo."
    ),
    "no_form_of_ours": (
        "A entrega tem código, mas não em uma forma que sabemos chamar. Indique a função com "
        "--name, ou leia o código e dê a nota você."
    ),
    "work_unreadable": "{cause}. Consiga uma cópia legível, e corrija de novo.",
    "example_in_doubt": (
        "Um exemplo usa o nome {answer}, que a entrega não tem e que a tarefa não pede. Se os "
        "alunos devem escrevê-lo, faça dele um exercício. Se não, conserte o exemplo."
    ),
    "hidden_example_in_doubt": (
        "Um exemplo de {answer} usa um nome que a entrega não tem e que a tarefa não pede. Se "
        "os alunos devem escrevê-lo, faça dele um exercício. Se não, conserte o exemplo."
    ),
    "example_lacks_module": (
        "os exemplos de {exercise} importam {name}, que o código dos alunos não terá. "
        'Instale-o, ou forneça-o com Assignment(..., files=["{name}.py"]). Se são os alunos que'
        " escrevem esse arquivo, indique-o em own_files"
    ),
    "example_lacks_import": (
        "os exemplos de {exercise} usam {name} sem importá-lo. Comece-os com >>> import {name}"
    ),
    "handed_out_not_there": (
        "files lista {name}, que não é um arquivo nem uma pasta dentro da pasta do arquivo da "
        "tarefa"
    ),
    "handed_out_too_large": "os arquivos de files passam do limite de {megabytes} MB",
    "handed_out_is_a_solution": (
        "files lista {name}, que contém a tarefa ou um dos seus exercícios. Ele entregaria as "
        "respostas, ou tomaria o lugar do código do aluno"
    ),
    "assignment_is_tests": (
        "ele contém testes de unittest ou de pytest, que não executamos. Aceitamos um arquivo "
        "que defina `assignment = Assignment(nome, exercicios)`. Escreva cada teste como um "
        "Exercise, com gabarito e casos, ou como Examples, que é um doctest. `ludoteca "
        "examples` traz um modelo, week3.py"
    ),
    "lacked_import": (
        "Um import falhou aqui, com {answer}. Se falta uma biblioteca, ou se ela é antiga, "
        "instale-a e corrija de novo. Se o nome está escrito errado, dê a nota você."
    ),
}
