"""The options of `ludoteca check`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ludoteca.checker.built_in import BUILT_IN
from ludoteca.checker.classroom.sites import LAYOUTS, Layout
from ludoteca.checker.console import services
from ludoteca.checker.judge import TIME_LIMIT
from ludoteca.errors import EntryError
from ludoteca.ui.commands import Command
from ludoteca.ui.terminal import Terminal


@dataclass(frozen=True, kw_only=True)
class Options:
    """What to check, and how to report it."""

    paths: Sequence[str] = ()
    one: bool = False
    layout: Layout | None = None
    repos: str | None = None
    deadline: str | None = None
    strict: bool = False
    no_confine: bool = False
    time_limit: float = TIME_LIMIT
    assignment: str | None = None
    renamings: Sequence[str] = ()
    only: str | None = None
    command: str | None = None
    rolls: bool = False
    json: bool = False
    csv: str | None = None
    delimiter: str | None = None
    gradebook: str | None = None
    column: str | None = None
    replace_marks: bool = False
    feedback: str | None = None
    format: str | None = None

    def __post_init__(self) -> None:
        if self.replace_marks and self.gradebook is None:
            raise EntryError("replace_marks_needs_gradebook")
        if self.rolls and self.command is None:
            raise EntryError("rolls_need_a_command")
        if self.only is not None and (self.gradebook or self.format or self.command):
            raise EntryError("only_is_no_whole_mark")

    @property
    def prints_data(self) -> bool:
        """Whether a program reads our output, so that remarks must go to standard error."""
        return self.json or self.format is not None

    def teller(self, terminal: Terminal) -> Callable[[str], None]:
        """Return the function that prints a remark where it spoils no data."""
        return terminal.complain if self.prints_data else terminal.write


def add_options(command: Command) -> None:
    """Add each option to the command."""
    command.add("paths", "help_paths", nargs="*", metavar=command.words("PATH"))
    command.add("--assignment", "help_assignment", metavar="|".join([*BUILT_IN, "F.py"]))
    command.add(
        "--name",
        "help_name",
        dest="renamings",
        action="append",
        metavar=command.words("EXERCISE=FUNCTION"),
    )
    command.add("--only", "help_only", metavar=command.words("EXERCISE"))
    command.add("--command", "help_scorer_command", metavar=command.words("COMMAND"))
    command.add("--rolls", "help_scorer_rolls", action="store_true")
    command.add("--one", "help_one", action="store_true")
    command.add("--layout", "help_layout", choices=list(LAYOUTS))
    command.add("--repos", "help_repos", metavar="F")
    command.add("--deadline", "help_deadline", metavar=command.words("WHEN"))
    command.add("--strict", "help_strict", action="store_true")
    command.add("--no-confine", "help_no_confine", action="store_true")
    command.add("--time-limit", "help_time_limit", type=float, metavar=command.words("SECONDS"))
    command.add("--json", "help_json", action="store_true")
    command.add("--csv", "help_csv", metavar="F")
    command.add("--delimiter", "help_delimiter", choices=[",", ";"], metavar="C")
    command.add("--gradebook", "help_gradebook", metavar="F")
    command.add("--column", "help_gradebook_column", metavar=command.words("GRADEBOOK_TITLE"))
    command.add("--replace-marks", "help_replace_marks", action="store_true")
    command.add("--feedback", "help_feedback", metavar="DIR")
    command.add("--format", "help_format", choices=list(services.FORMATS))
