"""Loading the final_strategy in one file, and telling whether it was written for other rules."""

from collections.abc import Collection, Iterator
from pathlib import Path

from ludoteca._core import BONUSES, ZERO_DICE_RULES
from ludoteca.checker.classroom.roster import Submission
from ludoteca.checker.console.screen import say_what_was_left_open
from ludoteca.checker.failures import CheckError
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.hog import Strategy
from ludoteca.hog.console.options import HogOptions
from ludoteca.hog.homework.editions import NAMES_OF_RULE, OLDER_NAMES
from ludoteca.hog.homework.strategy_file import strategy_examiner
from ludoteca.hog.pictures import rule_name
from ludoteca.ui.terminal import Terminal
from ludoteca.words import Words


def load(
    terminal: Terminal, path: Path, goal: int, *, confine: bool, rated_by: HogOptions | None = None
) -> Strategy:
    """Return the file's strategy, and say what its code was and was not kept from doing.

    With `rated_by`, also say if it was written for other rules than those.
    """
    path.stat()
    supervisor, submission = Supervisor(confine), Submission.at(path)
    examiner = strategy_examiner(goal, supervisor, terminal.words)
    examined = examiner.examine(submission, examiner.rules_for([submission]))
    if examined.verdict and rated_by:
        examined.notes += notes_on_other_rules(examined.verdict.names, rated_by, terminal.words)
    for note in [*examined.notes, *examined.doubts]:
        terminal.complain(note)
    say_what_was_left_open(terminal, supervisor)
    if examined.verdict is None:
        error = examined.error or CheckError("student", examined.unavailable or "")
        raise error.as_public_error(str(path))
    return examined.verdict.strategy


def notes_on_other_rules(
    names: Collection[str], options: HogOptions, words: Words
) -> Iterator[str]:
    """Yield a note for each rule that work with these functions expects, and that is not played."""
    for option, rules, played in [
        ("--zero-dice", ZERO_DICE_RULES, options.zero_dice),
        ("--bonus", BONUSES, options.bonus),
    ]:
        # A rule that no term of the course has had is not in NAMES_OF_RULE.
        signs = {
            rule: name for rule in rules for name in NAMES_OF_RULE.get(rule, ()) if name in names
        }
        if played not in signs:
            for rule, name in signs.items():
                yield words(
                    "other_rule", name=name, rule=rule_name(rule), option=f"{option} {rule}"
                )
    if older := [name for name in OLDER_NAMES if name in names]:
        yield words("older_rules", name=older[0])
