"""What a student's work was kept from doing, and what it was not."""

EN = {
    "refused_reading": (
        "{file}, line {line} was not allowed to read {path}, which is outside the work's own "
        "folder."
    ),
    "refused_writing": (
        "{file}, line {line} was not allowed to change {path}, which is outside the work's own "
        "folder."
    ),
    "refused_network": (
        "{file}, line {line} was not allowed to use the network, or any other socket."
    ),
    "refused_signal": "{file}, line {line} was not allowed to send a signal to another process.",
    "not_copied_others": (
        "The work ran without {files:all}, as {count:it belongs|they belong} to the teacher or to"
        " another submission."
    ),
    "not_copied_link": (
        "The work ran without {files:all}. A link is followed only if it leads to a file in the "
        "work's own folder."
    ),
    "not_copied_unreadable": (
        "The work ran without {files:all}, which we have no permission to read."
    ),
    "not_copied_too_large": (
        "The work ran without {files:all}. Besides its code, it may have only {megabytes} MB and "
        "{most:,} files."
    ),
    "not_copied_twice": (
        "The work ran without {files:all}. A later download with the same name is in that "
        "folder, and we cannot tell which is this student's. Put their files in a folder of "
        "their own, under the names that they gave."
    ),
    "stopped_processes": "more processes than the limit allows",
    "stopped_disk": "more files, or larger ones, than the limit allows",
    "class_cannot_be_confined": (
        "Nothing was run. This computer cannot confine students' code, so any of these {count} "
        'submissions could read, change or delete your files, and use the network. Use "Mark a '
        "class\" on Ludoteca's web page, where your browser confines the code. Or use Linux 5.13 "
        "or later, which may be WSL or a container, or Gradescope or PrairieLearn. "
        "If you trust all of the code, add --no-confine."
    ),
    "unconfined_as_asked": (
        "The code was not confined, because of --no-confine. It ran on a copy, but could still "
        "read and change your files, use the network and end your programs."
    ),
    "unconfined_system": (
        "The code was not confined, as only Linux can do that. It ran on a copy, but could still "
        "read and change your files, use the network and end your programs. Check other people's "
        "work in WSL or in a Linux container."
    ),
    "unconfined_kernel": (
        "The code was not confined, as this Linux offers neither Landlock nor seccomp. It ran on "
        "a copy, but could still read and change your files, use the network and end your "
        "programs."
    ),
    "unconfined_files": (
        "The code was only partly confined. It ran on a copy and had no network, but could still "
        "read and change your files. Stopping that needs Landlock, which came in Linux 5.13."
    ),
    "unconfined_system_calls": (
        "The code was only partly confined, as this Linux refused our seccomp filter. It could "
        "not open your files, but could still empty them or change their permissions, use the "
        "network and end your programs."
    ),
    "not_copied_too_deep": (
        "The work ran without {files:all}, as we look only {depth} folders deep."
    ),
    "not_copied_code": (
        "An exercise may be in {files:all}, which we could not copy. Put {count:it|them} in the"
        " work's own folder, where you can read {count:it|them}, and check again."
    ),
    "replaced_own_code": (
        "The assignment's {file} took the place of the student's, which has more in it: "
        "{names:all}. Move that code to another file, and check again."
    ),
}

PT = {
    "refused_reading": (
        "{file}, linha {line} não teve permissão para ler {path}, que fica fora da pasta da "
        "entrega."
    ),
    "refused_writing": (
        "{file}, linha {line} não teve permissão para alterar {path}, que fica fora da pasta da "
        "entrega."
    ),
    "refused_network": (
        "{file}, linha {line} não teve permissão para usar a rede, nem outro socket."
    ),
    "refused_signal": (
        "{file}, linha {line} não teve permissão para enviar um sinal a outro processo."
    ),
    "not_copied_others": (
        "A entrega rodou sem {files:all}, que {count:pertence|pertencem} ao professor ou a outra "
        "entrega."
    ),
    "not_copied_link": (
        "A entrega rodou sem {files:all}. Um link só é seguido quando leva a um arquivo da pasta "
        "da própria entrega."
    ),
    "not_copied_unreadable": "A entrega rodou sem {files:all}, por falta de permissão de leitura.",
    "not_copied_too_large": (
        "A entrega rodou sem {files:all}. Além do código, ela só pode ter {megabytes} MB e "
        "{most:,} arquivos."
    ),
    "not_copied_twice": (
        "A entrega rodou sem {files:all}. Há nessa pasta um download mais novo com o mesmo nome, "
        "e não sabemos qual é o deste aluno. Ponha os arquivos dele em uma pasta própria, com os "
        "nomes que ele deu."
    ),
    "stopped_processes": "mais processos do que o limite permite",
    "stopped_disk": "mais arquivos, ou arquivos maiores, do que o limite permite",
    "class_cannot_be_confined": (
        "Nada foi executado. Este computador não consegue confinar o código dos alunos, então "
        "qualquer uma destas {count} entregas poderia ler, alterar ou apagar seus arquivos e usar "
        'a rede. Use "Corrigir uma turma" na página do Ludoteca na web, onde o seu navegador '
        "confina o código. Ou use o Linux 5.13 ou mais novo, que pode ser o WSL ou um contêiner, "
        "ou o Gradescope ou o PrairieLearn. Se você confia em todo o código, use --no-confine."
    ),
    "unconfined_as_asked": (
        "O código não foi confinado, por causa de --no-confine. Ele rodou em uma cópia, mas ainda"
        " podia ler e alterar seus arquivos, usar a rede e encerrar seus programas."
    ),
    "unconfined_system": (
        "O código não foi confinado, pois só o Linux consegue fazer isso. Ele rodou em uma cópia,"
        " mas ainda podia ler e alterar seus arquivos, usar a rede e encerrar seus programas. "
        "Corrija o trabalho de outras pessoas no WSL ou em um contêiner Linux."
    ),
    "unconfined_kernel": (
        "O código não foi confinado, pois este Linux não oferece Landlock nem seccomp. Ele rodou "
        "em uma cópia, mas ainda podia ler e alterar seus arquivos, usar a rede e encerrar seus "
        "programas."
    ),
    "unconfined_files": (
        "O código foi confinado só em parte. Ele rodou em uma cópia e sem rede, mas ainda podia "
        "ler e alterar seus arquivos. Para impedir isso é preciso o Landlock, que veio no Linux "
        "5.13."
    ),
    "unconfined_system_calls": (
        "O código foi confinado só em parte, pois este Linux recusou nosso filtro seccomp. Ele "
        "não podia abrir seus arquivos, mas ainda podia esvaziá-los ou mudar suas permissões, "
        "usar a rede e encerrar seus programas."
    ),
    "not_copied_too_deep": (
        "A entrega rodou sem {files:all}, pois só olhamos até {depth} níveis de pastas."
    ),
    "not_copied_code": (
        "Pode haver um exercício em {files:all}, que não conseguimos copiar. Ponha {count:esse "
        "item|esses itens} na pasta da própria entrega, com permissão de leitura, e corrija de "
        "novo."
    ),
    "replaced_own_code": (
        "O {file} da tarefa tomou o lugar do arquivo do aluno, que tem mais coisas: "
        "{names:all}. Passe esse código para outro arquivo, e corrija de novo."
    ),
}
