"""The page's own sentence for each of the command's that names an option."""

from typing import Any

from ludoteca.words import Words

_OWN_KEYS = {
    "unclear_names": "class_unclear_names",
    "project_or_class": "class_student_or_class",
    "student_or_class": "class_student_or_class",
    "student_or_section": "class_student_or_section",
    "module_is_there_twice": "class_module_is_there_twice",
    "whose_module": "class_whose_module",
    "list_needs_repos": "class_list_of_repositories",
    "class_cannot_be_confined": "class_cannot_keep_apart",
    "out_of_time": "class_out_of_time",
    "no_stand_in": "class_no_stand_in",
    "no_form_of_ours": "class_no_form_of_ours",
    "scorer_in_doubt": "class_scorer_in_doubt",
    "bowling_forms": "page_scorer_forms",
    "exercism_form": "page_exercism_form",
    "plain_kata": "page_need_not_refuse",
    "lacked_file": "class_lacked_file",
    "lacked_permission": "class_lacked_permission",
    "maybe_uploaded_again": "class_maybe_uploaded_again",
    "attempt_only_adds": "class_attempt_only_adds",
    "game_not_played": "class_game_not_played",
    # With no deadline, a repository is refused only if it has no working files.
    "git_unreadable": "page_only_history",
    "gradebook_takes_no_concept": "class_takes_no_concept",
    "gradebook_name_not_found": "class_which_column",
    "gradebook_name_repeated": "class_which_column",
    "gradebook_kept_marks": "class_kept_marks",
    "gradebook_totals_differ": "class_totals_differ",
}


class PageWords(Words):
    """The messages of one language, for a teacher who has buttons and no command line."""

    def __call__(self, key: str, /, **details: Any) -> str:
        return super().__call__(_OWN_KEYS.get(key, key), **details)
