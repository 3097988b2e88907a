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
    "commits_begun_in_time": (
        "Of the later commits, {count:,} {count:was|were} first made in time, but amended or "
        "rebased afterwards. See {id}."
    ),
    "commits_out_of_order": (
        "It builds on commit {id}, which is dated after the deadline, so one of the two dates "
        "is wrong."
    ),
    "commit_left_out": (
        "The work ran without {names:all}. We leave out submodules, links that lead to no file "
        "of the commit, and names that cannot be used here."
    ),
    "commit_uncommitted": "Changes that were never committed are not judged: {names:all}.",
    "commit_other_branches": "Commits that are only on other branches are not judged: {names:all}.",
    "commits_side_by_side": (
        "The work of commit {ids:all} was also done in time, but was merged with the judged commit "
        "only after the deadline. We cannot tell which of them was handed in, so look at both."
    ),
    "git_bare": "it is a bare clone, which has no files; clone it again without --bare or --mirror",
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
    "commits_begun_in_time": (
        "Dos commits posteriores, {count:,} {count:foi feito|foram feitos} no prazo, mas "
        "{count:passou|passaram} por amend ou rebase depois. Veja {id}."
    ),
    "commits_out_of_order": (
        "Ele parte do commit {id}, que tem data posterior ao prazo, então uma das duas datas "
        "está errada."
    ),
    "commit_left_out": (
        "A entrega rodou sem {names:all}. Ficam de fora submódulos, links que não levam a um "
        "arquivo do commit e nomes que não podem ser usados aqui."
    ),
    "commit_uncommitted": "Alterações que ficaram sem commit não contam: {names:all}.",
    "commit_other_branches": "Commits que só estão em outras branches não contam: {names:all}.",
    "commits_side_by_side": (
        "O trabalho do commit {ids:all} também foi feito no prazo, mas o merge com o commit "
        "corrigido só aconteceu depois do prazo. Não temos como saber qual deles foi entregue, "
        "então confira os dois."
    ),
    "git_bare": "é um clone bare, que não tem os arquivos; clone de novo sem --bare nem --mirror",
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
