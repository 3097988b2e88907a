"""Plain sentences for the commonest syntax errors, and the lines that led to a crash."""

EN = {
    "syntax_colon": "a colon (:) is missing here.",
    "syntax_else": "else takes no condition. Write elif and the condition, or just else:",
    "syntax_needs_indentation": (
        "line {line} ends with a colon, so the next line of code must start further to the right. "
        "Indent it by four more spaces."
    ),
    "syntax_extra_indentation": (
        "this line starts too far to the right. Line it up with the other lines of its block."
    ),
    "syntax_uneven_indentation": (
        "this line does not line up with any block above it. The lines of a block must all start "
        "with the same number of spaces."
    ),
    "syntax_tabs": (
        "the indentation mixes tabs and spaces, which look alike. Indent every line with spaces "
        "only."
    ),
    "syntax_return_outside": (
        "this return is outside any function. Indent it, so that it is inside its def."
    ),
    "syntax_never_closed": "this {opening} is opened and never closed.",
    "syntax_never_opened": "this {closing} closes a bracket that was never opened.",
    "syntax_other_bracket": "this {closing} does not match the {opening} that is still open.",
    "syntax_open_string": (
        "the text that starts here has no closing quote. End it on the same line, with the same "
        "kind of quote."
    ),
    "syntax_open_long_string": "the text that starts here needs three quotes to close it.",
    "syntax_equals": "to compare two values, write ==. A single = gives a value to a variable.",
    "syntax_print": 'print needs brackets around what it prints, as in print("Hello").',
    "syntax_curly_quotes": (
        "this is a curly quote, as a word processor writes it. Type a straight one: \" or '."
    ),
    "syntax_invisible": (
        "there is an invisible character here, which may have come with pasted text. Delete it, "
        "and type that part again."
    ),
    "syntax_comma": (
        "a comma, or an operator such as +, seems to be missing after the value that starts here."
    ),
    "quoted_line": "{file}, line {line}: {code}",
    "quoted_line_repeated": "{file}, line {line} ({times} times): {code}",
    "path_to_crash": "These lines led to it, from first to last:",
}

PT = {
    "syntax_colon": "faltam os dois-pontos (:) aqui.",
    "syntax_else": "o else não leva condição. Escreva elif e a condição, ou apenas else:",
    "syntax_needs_indentation": (
        "a linha {line} termina com dois-pontos, então a próxima linha de código deve começar mais "
        "à direita. Indente-a com mais quatro espaços."
    ),
    "syntax_extra_indentation": (
        "esta linha começa muito à direita. Alinhe-a com as outras linhas do seu bloco."
    ),
    "syntax_uneven_indentation": (
        "esta linha não está alinhada com nenhum bloco acima dela. As linhas de um bloco devem "
        "começar todas com o mesmo número de espaços."
    ),
    "syntax_tabs": (
        "a indentação mistura tabulações (Tab) e espaços, que parecem iguais. Indente todas as "
        "linhas só com espaços."
    ),
    "syntax_return_outside": (
        "este return está fora de qualquer função. Indente-o, para que fique dentro do seu def."
    ),
    "syntax_never_closed": "este {opening} foi aberto e nunca foi fechado.",
    "syntax_never_opened": "este {closing} fecha algo que nunca foi aberto.",
    "syntax_other_bracket": "este {closing} não combina com o {opening} que ainda está aberto.",
    "syntax_open_string": (
        "faltam as aspas que fecham o texto que começa aqui. Feche-o na mesma linha, com o mesmo "
        "tipo de aspas."
    ),
    "syntax_open_long_string": "faltam as três aspas que fecham o texto que começa aqui.",
    "syntax_equals": (
        "para comparar dois valores, escreva ==. Um = sozinho dá um valor a uma variável."
    ),
    "syntax_print": 'o print precisa de parênteses em volta do que imprime, como em print("Olá").',
    "syntax_curly_quotes": (
        "estas são aspas curvas, como as de um editor de documentos. Digite aspas retas: \" ou '."
    ),
    "syntax_invisible": (
        "há um caractere invisível aqui, que pode ter vindo com um texto colado. Apague-o e "
        "digite esse trecho de novo."
    ),
    "syntax_comma": (
        "parece faltar uma vírgula, ou um operador como +, depois do valor que começa aqui."
    ),
    "quoted_line": "{file}, linha {line}: {code}",
    "quoted_line_repeated": "{file}, linha {line} ({times} vezes): {code}",
    "path_to_crash": "Estas linhas levaram ao erro, da primeira à última:",
}
