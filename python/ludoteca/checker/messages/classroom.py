"""How a class's files were read."""

EN = {
    "help_layout": "how a class's files are named; with plain, each file or subfolder is a student",
    "canvas": "Canvas",
    "moodle": "Moodle",
    "blackboard": "Blackboard",
    "read_download": (
        "{site:word} download: {students:,} {students:student|students}, {files:,} "
        "{files:file|files}."
    ),
    "read_beside_download": (
        "Not named by the course site, so each file or folder is a student: {students:,} "
        "{students:student|students}, {files:,} {files:file|files}."
    ),
    "read_as_class": (
        "Each file or folder is a student: {students:,} {students:student|students}, {files:,} "
        "{files:file|files}."
    ),
    "read_as_one": "One student's work: {files:,} {files:file|files}.",
    "left_out_not_python": "Left out, as not Python: {names:all}",
    "left_out_helper": "Taken for helpers, and not for students: {names:all}",
    "left_out_teachers": "Left out, as the teacher's own: {names:all}",
    "left_out_tools": "Left out, as hidden or made by a tool: {names:all}",
    "handed_in_late": "Late. Any penalty is for the teacher to decide.",
    "unclear_names": (
        "cannot tell whether {first} and {second} are from one student or from two. If Canvas "
        "named these files, add --layout canvas. If each file is a student, add --layout plain."
        " (To check a whole folder as one student's work, use ludoteca check --one.)"
    ),
    "project_or_class": (
        "{path} looks like one student's project, and not like a class: it holds {names:list}. "
        "If it is one student's work, add --one. If each of those is a student, add --layout "
        "plain."
    ),
    "student_or_class": (
        "cannot tell whether {path} is one student's work or a whole class: it holds "
        "{names:list}. If it is one student's work, add --one. If each of those is a student, "
        "add --layout plain."
    ),
    "student_or_section": (
        "cannot tell whether {path} is one student's work or a whole class: it holds "
        "{names:list}, which answer the same exercises. If it is one student among the others, "
        "add --layout plain. If it is a class, give its own path to the command. (To check a "
        "whole folder as one student's work, use ludoteca check --one.)"
    ),
    "module_is_there_twice": (
        "cannot tell whether {file} goes with {first} or with {second}. Put each student's files "
        "in a folder of their own, under the names that the student gave them. (To check a whole "
        "folder as one student's work, use ludoteca check --one.)"
    ),
    "whose_module": (
        "cannot tell whether {module}, which {file} imports, is a classmate's. If it is for the "
        "whole class, add --layout plain. If not, put each student's files in a folder of their "
        "own. (To check a whole folder as one student's work, use ludoteca check --one.)"
    ),
    "not_unpacked": (
        "{names:all} could not be unpacked. That happens to what is damaged, needs a password, is "
        "in the zip twice, lies too deep in folders or zips, or takes the work past {limit:,} "
        "bytes or {files:,} files."
    ),
    "may_need_unpacking": (
        "The work may need {names:all}, which could not be unpacked. Unpack it yourself or ask "
        "for it again, and check that."
    ),
    "may_need_copying": (
        "The work may need {names:all}, which it had to run without. Put what it needs directly "
        "in its folder, remove the rest, and check it again."
    ),
    "maybe_uploaded_again": (
        "{later} was taken for a later upload of {file}, but it may be another file. Put the files "
        "that count in a folder, under the names that the code uses, and check that with --one."
    ),
    "attempt_only_adds": (
        "The attempt of {latest} has none of the earlier code, so it may only add to that. Put the "
        "files that count in a folder, and check that with --one."
    ),
    "class_in_this_folder": (
        "this folder holds a course site's download. To check each student, type a dot as the "
        "path: ludoteca check . To check it all as one student's work, add --one."
    ),
    "layout_needs_class": (
        "--layout says how a class's files are named, so it needs the class's path, and cannot "
        "go with --one"
    ),
    "no_name_fits": (
        "no file here is named as {layout:word} names them; leave out --layout, or choose another"
    ),
    "sites_differ": (
        "the files are named as {download:word} names them, but the gradebook is from "
        "{gradebook:word}, so their ids would not match"
    ),
    "list_needs_repos": (
        "{path} is not Python, and looks like a list of repositories; to clone and check them, "
        "use --repos {path}"
    ),
    "progress_checking": "Checking",
}

PT = {
    "help_layout": (
        "como os arquivos da turma são nomeados; com plain, cada arquivo ou subpasta é um aluno"
    ),
    "canvas": "Canvas",
    "moodle": "Moodle",
    "blackboard": "Blackboard",
    "read_download": (
        "Download do {site:word}: {students:,} {students:aluno|alunos}, {files:,} "
        "{files:arquivo|arquivos}."
    ),
    "read_beside_download": (
        "Estes nomes não vieram do site do curso, então cada arquivo ou pasta conta como um aluno:"
        " {students:,} {students:aluno|alunos}, {files:,} {files:arquivo|arquivos}."
    ),
    "read_as_class": (
        "Cada arquivo ou pasta é um aluno: {students:,} {students:aluno|alunos}, {files:,} "
        "{files:arquivo|arquivos}."
    ),
    "read_as_one": "Trabalho de um só aluno: {files:,} {files:arquivo|arquivos}.",
    "left_out_not_python": "Arquivos ignorados, por não serem Python: {names:all}",
    "left_out_helper": "Tratados como módulos de apoio, e não como alunos: {names:all}",
    "left_out_teachers": "Arquivos ignorados, por serem do professor: {names:all}",
    "left_out_tools": (
        "Arquivos ignorados, por serem ocultos ou criados por uma ferramenta: {names:all}"
    ),
    "handed_in_late": "Com atraso. Um eventual desconto fica a critério do professor.",
    "unclear_names": (
        "não dá para saber se {first} e {second} são de um aluno ou de dois. Se foi o Canvas "
        "que deu esses nomes, acrescente --layout canvas. Se cada arquivo é um aluno, "
        "acrescente --layout plain. (Para corrigir uma pasta inteira como o trabalho de um só "
        "aluno, use ludoteca corrigir --one.)"
    ),
    "project_or_class": (
        "{path} parece o projeto de um só aluno, e não uma turma: contém {names:list}. Se é o "
        "trabalho de um só aluno, acrescente --one. Se cada um desses é um aluno, acrescente "
        "--layout plain."
    ),
    "student_or_class": (
        "não dá para saber se {path} é o trabalho de um aluno ou uma turma inteira: contém "
        "{names:list}. Se é o trabalho de um só aluno, acrescente --one. Se cada um desses é um"
        " aluno, acrescente --layout plain."
    ),
    "student_or_section": (
        "não dá para saber se {path} é o trabalho de um aluno ou uma turma inteira: contém "
        "{names:list}, que respondem aos mesmos exercícios. Se é um aluno entre os outros, "
        "acrescente --layout plain. Se é uma turma, passe ao comando o caminho dela. (Para "
        "corrigir uma pasta inteira como o trabalho de um só aluno, use ludoteca corrigir "
        "--one.)"
    ),
    "module_is_there_twice": (
        "não dá para saber se {file} usa {first} ou {second}. Ponha os arquivos de cada aluno em "
        "uma pasta só dele, com os nomes que ele deu. (Para corrigir uma pasta inteira como o "
        "trabalho de um só aluno, use ludoteca corrigir --one.)"
    ),
    "whose_module": (
        "não dá para saber se {module}, que {file} importa, é de um colega. Se ele serve à turma "
        "toda, acrescente --layout plain. Se não, ponha os arquivos de cada aluno em uma pasta só "
        "dele. (Para corrigir uma pasta inteira como o trabalho de um só aluno, use ludoteca "
        "corrigir --one.)"
    ),
    "not_unpacked": (
        "Não foi possível descompactar {names:all}. Isso acontece com o que está danificado, "
        "protegido por senha, repetido no zip, dentro de pastas ou zips demais, ou faz a entrega "
        "passar de {limit:,} bytes ou {files:,} arquivos."
    ),
    "may_need_unpacking": (
        "A entrega pode precisar de {names:all}, que não foi possível descompactar. Descompacte-a "
        "você ou peça-a de novo, e corrija outra vez."
    ),
    "may_need_copying": (
        "A entrega pode precisar de {names:all}, que ficou de fora. Ponha diretamente na pasta "
        "dela aquilo de que ela precisa, tire o resto e corrija de novo."
    ),
    "maybe_uploaded_again": (
        "{later} foi tratado como um novo envio de {file}, mas pode ser outro arquivo. Ponha em "
        "uma pasta os arquivos que valem, com os nomes que o código usa, e corrija-a com --one."
    ),
    "attempt_only_adds": (
        "A tentativa de {latest} não tem nada do código anterior, então pode ser só um "
        "complemento. Ponha em uma pasta os arquivos que valem, e corrija-a com --one."
    ),
    "class_in_this_folder": (
        "esta pasta contém um download do site do curso. Para corrigir cada aluno, digite um "
        "ponto como caminho: ludoteca corrigir . Para corrigir tudo como o trabalho de um só "
        "aluno, acrescente --one."
    ),
    "layout_needs_class": (
        "--layout diz como os arquivos de uma turma são nomeados, então precisa do caminho da "
        "turma e não combina com --one"
    ),
    "no_name_fits": (
        "nenhum arquivo aqui tem um nome como os do {layout:word}; tire o --layout ou escolha outro"
    ),
    "sites_differ": (
        "os arquivos têm nomes como os do {download:word}, mas a planilha de notas é do "
        "{gradebook:word}, então os identificadores não bateriam"
    ),
    "list_needs_repos": (
        "{path} não é Python e parece uma lista de repositórios; para cloná-los e corrigi-los, "
        "use --repos {path}"
    ),
    "progress_checking": "Corrigindo",
}
