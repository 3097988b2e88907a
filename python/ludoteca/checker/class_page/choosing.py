"""The screen on which a teacher chooses the files, and answers any question about them."""

from ludoteca.checker.built_in import BUILT_IN
from ludoteca.checker.class_page.desk import LARGEST_DOWNLOAD, LARGEST_OWN_FILES, Desk
from ludoteca.checker.display.names import first_names
from ludoteca.checker.gradebook.exports import LARGEST_EXPORT
from ludoteca.errors import LudotecaError
from ludoteca.games import GAMES
from ludoteca.ui.exchange import File
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.widgets import as_sentence, box, button, card, field, file_field, form, joined
from ludoteca.words import Words

# A teacher is offered more assignments than a student is, and must tell these apart.
_LABELS = {name: key for game in GAMES for name, key in game.load("homework").ON_THE_PAGE.items()}
_LABELS |= {
    "dominoes:program": "class_dominoes_program",
    "hog": "class_any_hog",
    "bowling": "class_bowling",
    "bowling:steps": "class_bowling_steps",
}
# Each built-in assignment that can be chosen, with the key of its label.
ASSIGNMENTS = {name: _LABELS[name] for name in BUILT_IN if name in _LABELS}

# For each refusal, the readings of the download that settle it, with the keys of their labels.
_READINGS = {
    "unclear_names": {
        "canvas": "class_read_as_canvas",
        "plain": "class_read_each_file",
        "one": "class_read_as_one",
    },
    "project_or_class": {"plain": "class_read_each_one", "one": "class_read_as_one"},
    "student_or_class": {"plain": "class_read_each_one", "one": "class_read_as_one"},
    "student_or_section": {"plain": "class_read_among_others", "one": "class_read_as_one"},
    "module_is_there_twice": {"one": "class_read_as_one"},
    "whose_module": {"plain": "class_read_as_shared", "one": "class_read_as_one"},
    "sites_differ": {"plain": "class_read_each_file"},
}


def wrong_browser(words: Words) -> Markup:
    """Return the screen of a browser in which a student's code could reach the judge."""
    warning = box("notice warning", words("class_cannot_keep_apart"), element="p")
    return box("card", tag("h1", words("page_class_title")), warning)


def screen(desk: Desk, words: Words) -> Markup:
    """Return the three steps and the button that starts the marking, or else the wait for it."""
    title = tag("h1", words("page_class_title"))
    if desk.is_working:
        stop = button(words("class_stop"), "stop", id="stop")
        waiting = tag("p", words("class_reading")), box("working", tag("progress"), stop)
        return joined(box("heading", title), box("card", *waiting, id="progress", tabindex=-1))
    heading = box("heading", title, tag("p", words("class_is_private")))
    steps = box("steps", *_steps(desk, words))
    if desk.refusal and _answers(desk.refusal, words):
        return joined(heading, question(desk.refusal, words), steps)
    mark = box("start", button(words("class_mark"), "mark", kind="primary", id="mark"))
    return joined(heading, question(desk.refusal, words), steps, mark)


def sentence(refusal: LudotecaError, words: Words) -> str:
    """Return the refusal as a whole sentence, which names no option of the command."""
    return as_sentence(words(refusal.reason, **refusal.details), refusal.details)


def question(refusal: LudotecaError | None, words: Words) -> Markup:
    """Return why the worker did not go on, with a button for each answer that settles it."""
    if refusal is None:
        return Markup("")
    text, answers = tag("p", sentence(refusal, words)), _answers(refusal, words)
    if not answers:
        return box("notice error", text, id="question", tabindex=-1)
    return box("notice warning", text, box("row", *answers), id="question", tabindex=-1)


def _answers(refusal: LudotecaError, words: Words) -> list[Markup]:
    if refusal.reason == "class_which_own_file":
        return [button(name, "settle", {"own_file": name}) for name in refusal.details["files"]]
    answers = [
        button(words(key), "settle", {"reading": reading}, id=f"read-as-{reading}")
        for reading, key in _READINGS.get(refusal.reason, {}).items()
    ]
    if refusal.reason == "sites_differ":
        label = words("class_without_gradebook")
        answers.insert(0, button(label, "settle", {"without_gradebook": True}))
    return answers


def _steps(desk: Desk, words: Words) -> list[Markup]:
    def files(action: str, key: str, chosen: list[File], largest: int) -> Markup:
        label = joined(
            tag("b", words(key)), tag("small", words("class_limit", megabytes=largest // 10**6))
        )
        name = action.replace("_", "-")
        control = file_field(label, largest=largest, several=action != "gradebook", id=name)
        return form(action, control, _chosen(chosen, action, words))

    def step(title: str, is_done: bool, *parts: Markup) -> Markup:
        return card(words(title), *parts, data_done=str(is_done).lower())

    return [
        step(
            "class_step_download",
            bool(desk.download),
            box("quiet", words("class_about_download"), element="p"),
            files("download", "class_choose_download", desk.download, LARGEST_DOWNLOAD),
        ),
        step(
            "class_step_assignment",
            bool(desk.assignment or desk.own_files),
            form("assignment", field(words("class_built_in"), _menu(desk, words))),
            files("own_files", "class_choose_own_files", desk.own_files, LARGEST_OWN_FILES),
        ),
        step(
            "class_step_gradebook",
            bool(desk.gradebook),
            box("quiet", words("class_about_gradebook"), element="p"),
            files("gradebook", "class_choose_gradebook", desk.gradebook, LARGEST_EXPORT),
        ),
    ]


def _menu(desk: Desk, words: Words) -> Markup:
    keys = {"": "class_my_own" if desk.own_files else "class_choose_one"} | ASSIGNMENTS
    options = []
    for name, key in keys.items():
        state = {"selected": ""} if name == desk.assignment else {}
        options.append(tag("option", words(key), value=name, **state))
    return tag("select", *options, id="assignment", name="assignment", data_live="")


def _chosen(files: list[File], action: str, words: Words) -> Markup:
    """Return the names of the files, and a button that sends the action again with no files."""
    if not files:
        return Markup("")
    names = first_names([file.name for file in files], words, most=3)
    remove = button(words("class_remove"), action, id=f"remove-{action}")
    return box("chosen", tag("span", words.format_field(names, "all")), remove, role="status")
