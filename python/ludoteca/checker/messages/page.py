"""Messages for checking homework on the web page."""

EN = {
    "page_check": "Homework",
    "page_check_title": "Check my homework",
    "page_check_about": "See which of your Python functions are right, and why the others are not.",
    "page_nothing_is_uploaded": (
        "Nothing is uploaded. Your code runs on this device, and nobody else sees it."
    ),
    "page_assignment": "Assignment",
    "page_your_code": "Paste your Python code",
    "page_check_code": "Check this code",
    "page_check_files": "Or choose or drop your files: .py, .ipynb or a .zip",
    "page_no_code": "there is no code to check yet. Paste some, or choose a file",
    "page_pasted_file": "pasted.py",
    "page_result": "Result",
    "page_stop": "Stop",
    "page_checking": "Checking. You can use the rest of the page meanwhile.",
    "page_check_hung": (
        "The check was ended after {seconds} seconds, so there is no result. Look for something"
        " that never ends, such as a sum over an endless or enormous range."
    ),
    "page_check_crashed": (
        "Python stopped during the check, so there is no result. The code may have filled the "
        "memory or ended Python, or this device may have too little memory free."
    ),
    "page_assignment_any": "Any that is in my code",
    "page_same_name": (
        "two of the files are called {name}. Put their folders in a zip, and choose that"
    ),
    "page_check_stopped": "The check was stopped, so there is no result.",
}

PT = {
    "page_check": "Exercícios",
    "page_check_title": "Conferir meus exercícios",
    "page_check_about": (
        "Veja quais das suas funções em Python estão certas, e o que falta nas outras."
    ),
    "page_nothing_is_uploaded": (
        "Nada é enviado. O seu código roda neste aparelho, e ninguém mais o vê."
    ),
    "page_assignment": "Tarefa",
    "page_your_code": "Cole o seu código Python",
    "page_check_code": "Conferir este código",
    "page_check_files": "Ou escolha ou arraste os seus arquivos: .py, .ipynb ou um .zip",
    "page_no_code": "ainda não há código para conferir. Cole o código ou escolha um arquivo",
    "page_pasted_file": "colado.py",
    "page_result": "Resultado",
    "page_stop": "Parar",
    "page_checking": "Conferindo. Enquanto isso, você pode usar o resto da página.",
    "page_check_hung": (
        "A conferência foi encerrada depois de {seconds} segundos, então não há resultado. "
        "Procure algo que nunca termina, como uma soma sobre um range enorme."
    ),
    "page_check_crashed": (
        "O Python parou no meio da conferência, então não há resultado. O código pode ter "
        "enchido a memória ou encerrado o Python, ou este aparelho pode estar com pouca memória"
        " livre."
    ),
    "page_assignment_any": "O que houver no meu código",
    "page_same_name": (
        "dois dos arquivos se chamam {name}. Ponha as pastas deles em um zip e escolha o zip"
    ),
    "page_check_stopped": "A conferência foi interrompida, então não há resultado.",
}
