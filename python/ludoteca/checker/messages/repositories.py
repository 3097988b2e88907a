"""Students' git repositories, and the deadline."""

EN = {
    "help_repos": "clone and check the git repositories that this file lists",
    "help_deadline": 'check the last commit up to this time, such as "2026-02-01 23:59"',
    "WHEN": "WHEN",
    "repos_alone": "--repos says who the students are, so it takes no path, --one or --layout",
    "git_missing": "{option} needs the program git, which was not found; install it, and try again",
    "list_read": (
        "List of repositories: {students:,} {students:student|students}, {repositories:,} "
        "{repositories:repository|repositories}."
    ),
    "list_columns": (
        'The names are from the column "{student}", and the addresses from "{repository}".'
    ),
    "list_has_no_address": (
        "{path} holds no address of a repository; give one on each line, or a CSV with the "
        "columns student and repository"
    ),
    "list_needs_titles": (
        "{path}: line {line} has several cells, so the file must start with a row of titles "
        "that has student and repository"
    ),
    "list_unclear": (
        "{path}: the columns {titles:all} could each be the one for the {wanted}; change the title "
        'of the right one to "{wanted}"'
    ),
    "list_bad_row": "{path}: line {line} cannot be read; look for a quote that is never closed",
    "list_line": "line {line}",
    "list_no_name": "Line {line} of the list has no student's name. It still gets a row.",
    "list_repeated": "{student} gave the same address on lines {lines:all}, and counts once.",
    "list_same_name": (
        "{student} is on lines {lines:all}, and those lines differ. Each gets a row; if they are "
        "one student, keep only one line."
    ),
    "list_no_address": "Line {line} of the list has no address.",
    "list_bad_address": (
        'Line {line} of the list has "{text}", which is neither the address of a repository nor a '
        "folder that exists."
    ),
    "clone_failed": "The repository could not be cloned: {cause}",
    "no_clone_worked": (
        "none of the {count:,} repositories could be cloned; check the network, and that git "
        "can clone one of them without asking for a password"
    ),
    "git_unreadable": "The repository could not be read: {cause}",
    "git_failed": 'git says "{cause}"',
    "git_too_slow": "git took more than {seconds:,} seconds",
    "git_too_large": "it is past the limit of {megabytes:,} MB",
    "git_too_many_files": "it is past the limit of {most:,} files",
    "git_too_shallow": (
        "it is a shallow clone that does not go back to the deadline; run git fetch --unshallow"
        " in it"
    ),
    "team_shares": "{students:all} gave the same repository.",
    "team_maybe_starter": (
        "The first author's commits may be the course's starter code, and the concept depends on "
        "whether they are. Read the list of authors, and choose the concept yourself."
    ),
    "bad_deadline": (
        '"{text}" is not a deadline; write the year, the month and the day, as in "2026-02-01 '
        '23:59" or "2026-02-01 23:59 -03:00"'
    ),
    "deadline_read": "Deadline: {time} {zone}.",
    "deadline_local": "Deadline: {time}, in this computer's time zone ({zone}).",
    "deadline_no_repository": (
        "This work is in no git repository of its own, so it is judged as it is. We cannot tell"
        " whether it met the deadline."
    ),
    "no_commit": "The repository has no commit.",
    "no_commit_in_time": "No commit came before the deadline.",
    "commit_judged": 'Commit {id} of {moment} is judged: "{subject}".',
    "commits_later": (
        "{count:,} {count:commit|commits} came after the deadline of {deadline}, and "
        "{count:is|are} not judged."
    ),
    "commits_out_of_order": (
        "Commit {id} is dated in time, but builds on commit {late}, which is dated after the "
        "deadline. One of the dates is wrong, and the mark depends on which."
    ),
    "commit_left_out": (
        "The work may need {names:all}, and ran without that. We cannot take a submodule, a Git "
        "LFS file, a link to anything but a file, or an unusable name from a commit. Get what is "
        "missing into a clone, and check that folder with --one and no --deadline."
    ),
    "rival_on_branch": "Commit {id}, on the branch {branch}, may earn more.",
    "rival_reworded": (
        "Commit {id} may earn more. It was first made in time, but was amended or rebased after "
        "the deadline."
    ),
    "rival_future": "Commit {id} may earn more. It is dated in the future, so it may be in time.",
    "rival_merged_late": (
        "Commit {id} may earn more. It was made in time, but was merged only after the deadline."
    ),
    "rival_uncommitted": "Changes that were never committed may earn more: {names:all}.",
    "rivals_too_many": (
        "There are too many branches to judge them all, and {count:,} more "
        "{count:version|versions} may earn more."
    ),
    "rival_settled_by": (
        "Decide which version counts, and check a folder that holds it, with --one and no "
        '--deadline. For a commit, run "git checkout" with its id in a new clone.'
    ),
    "list_different_folders": (
        "Students gave different folders of this repository, so we cannot tell whose work is "
        "whose. If they are a team, take the folders off their addresses in the list. If not, "
        "clone it, and check each folder with --one."
    ),
    "git_no_branch": "it has commits, but no branch leads to them",
    "git_bare": "it is a bare clone, which has no files; add --deadline, or list it for --repos",
    "git_holds_a_part": (
        "some of the code is outside it, so we cannot tell what was there at the deadline; give "
        "the repository's own folder"
    ),
    "list_unused_names": (
        "We do not read the names under {titles:all}. Someone who is named only there gets no row, "
        "and is not counted in a team."
    ),
    "progress_cloning": "Cloning",
    "deadline_one_or_class": (
        "{path} may hold the work of several students, but --deadline takes each path for one "
        "student's repository. If each path is one student's work, add --one. If it is a class,"
        " check it by itself with --layout plain."
    ),
}

PT = {
    "help_repos": "clonar e corrigir os repositórios git listados neste arquivo",
    "help_deadline": 'corrigir o último commit até este horário, como "2026-02-01 23:59"',
    "WHEN": "QUANDO",
    "repos_alone": (
        "--repos já diz quem são os alunos, então não aceita caminho, --one nem --layout"
    ),
    "git_missing": (
        "{option} precisa do programa git, que não foi encontrado; instale-o e tente de novo"
    ),
    "list_read": (
        "Lista de repositórios: {students:,} {students:aluno|alunos}, {repositories:,} "
        "{repositories:repositório|repositórios}."
    ),
    "list_columns": 'Os nomes vêm da coluna "{student}", e os endereços, de "{repository}".',
    "list_has_no_address": (
        "{path} não tem nenhum endereço de repositório; ponha um em cada linha, ou use um CSV "
        "com as colunas aluno e repositório"
    ),
    "list_needs_titles": (
        "{path}: a linha {line} tem várias células, então o arquivo deve começar com uma linha "
        "de títulos que tenha aluno e repositório"
    ),
    "list_unclear": (
        "{path}: mais de uma coluna pode ser a que procuramos ({titles:all}); troque o título da "
        'coluna certa por "{wanted}"'
    ),
    "list_bad_row": "{path}: não dá para ler a linha {line}; procure aspas que não foram fechadas",
    "list_line": "linha {line}",
    "list_no_name": (
        "A linha {line} da lista não tem o nome do aluno. Mesmo assim, ela aparece nos resultados."
    ),
    "list_repeated": "{student} deu o mesmo endereço nas linhas {lines:all}, e conta uma só vez.",
    "list_same_name": (
        "{student} aparece nas linhas {lines:all}, que não são iguais. Cada uma recebe uma nota; "
        "se for o mesmo aluno, deixe só uma linha."
    ),
    "list_no_address": "A linha {line} da lista não tem endereço.",
    "list_bad_address": (
        'A linha {line} da lista tem "{text}", que não é o endereço de um repositório nem uma '
        "pasta que exista."
    ),
    "clone_failed": "Não foi possível clonar o repositório: {cause}",
    "no_clone_worked": (
        "nenhum dos {count:,} repositórios pôde ser clonado; confira a rede, e se o git "
        "consegue clonar um deles sem pedir senha"
    ),
    "git_unreadable": "Não foi possível ler o repositório: {cause}",
    "git_failed": 'o git diz "{cause}"',
    "git_too_slow": "o git levou mais de {seconds:,} segundos",
    "git_too_large": "ele passa do limite de {megabytes:,} MB",
    "git_too_many_files": "ele passa do limite de {most:,} arquivos",
    "git_too_shallow": "é um clone raso que não chega até o prazo; rode git fetch --unshallow nele",
    "team_shares": "{students:all} entregaram o mesmo repositório.",
    "team_maybe_starter": (
        "Os commits do primeiro autor podem ser o código inicial do curso, e o conceito depende "
        "disso. Leia a lista de autores e escolha você o conceito."
    ),
    "bad_deadline": (
        '"{text}" não é um prazo válido; escreva ano, mês e dia, como em "2026-02-01 23:59" ou '
        '"2026-02-01 23:59 -03:00"'
    ),
    "deadline_read": "Prazo: {time} {zone}.",
    "deadline_local": "Prazo: {time}, no fuso horário deste computador ({zone}).",
    "deadline_no_repository": (
        "Esta entrega não está em um repositório git próprio, então é corrigida como está. Não "
        "dá para saber se cumpriu o prazo."
    ),
    "no_commit": "O repositório não tem nenhum commit.",
    "no_commit_in_time": "Nenhum commit foi feito até o prazo.",
    "commit_judged": 'Vale o commit {id}, de {moment}: "{subject}".',
    "commits_later": (
        "{count:,} {count:commit veio|commits vieram} depois do prazo, que era {deadline}, e não "
        "{count:foi corrigido|foram corrigidos}."
    ),
    "commits_out_of_order": (
        "O commit {id} tem data dentro do prazo, mas parte do commit {late}, que tem data "
        "posterior ao prazo. Uma das datas está errada, e a nota depende de qual."
    ),
    "commit_left_out": (
        "A entrega pode precisar de {names:all}, e rodou sem isso. Não conseguimos tirar de um "
        "commit um submódulo, um arquivo do Git LFS, um link que não leve a um arquivo ou um nome "
        "inválido. Ponha o que falta em um clone e corrija essa pasta com --one, sem --deadline."
    ),
    "rival_on_branch": "O commit {id}, na branch {branch}, pode valer mais.",
    "rival_reworded": (
        "O commit {id} pode valer mais. Ele foi feito no prazo, mas passou por amend ou rebase "
        "depois."
    ),
    "rival_future": (
        "O commit {id} pode valer mais. A data dele está no futuro, então ele pode ter sido feito "
        "no prazo."
    ),
    "rival_merged_late": (
        "O commit {id} pode valer mais. Ele foi feito no prazo, mas o merge só aconteceu depois."
    ),
    "rival_uncommitted": "Alterações que ficaram sem commit podem valer mais: {names:all}.",
    "rivals_too_many": (
        "Há branches demais para corrigir todas, e mais {count:,} "
        "{count:versão pode|versões podem} valer mais."
    ),
    "rival_settled_by": (
        "Decida qual versão conta e corrija uma pasta que a contenha, com --one e sem --deadline. "
        'Se for um commit, rode "git checkout" com o id dele em um clone novo.'
    ),
    "list_different_folders": (
        "Os alunos indicaram pastas diferentes deste repositório, então não dá para saber de quem "
        "é cada trabalho. Se forem uma equipe, tire as pastas dos endereços na lista. Se não, "
        "clone-o e corrija cada pasta com --one."
    ),
    "git_no_branch": "ele tem commits, mas nenhuma branch leva a eles",
    "git_bare": (
        "é um clone bare, que não tem os arquivos; acrescente --deadline ou liste-o para --repos"
    ),
    "git_holds_a_part": (
        "parte do código está fora dele, então não temos como saber o que havia no prazo; indique "
        "a pasta do próprio repositório"
    ),
    "list_unused_names": (
        "Não lemos os nomes de {titles:all}. Quem só aparece ali fica sem linha e não conta como "
        "parte de uma equipe."
    ),
    "progress_cloning": "Clonando",
    "deadline_one_or_class": (
        "{path} pode ter o trabalho de vários alunos, mas --deadline toma cada caminho como o "
        "repositório de um aluno só. Se cada caminho for de um aluno, acrescente --one. Se for "
        "uma turma, corrija-a à parte, com --layout plain."
    ),
}
