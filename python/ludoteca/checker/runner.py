"""The runner, as the judge sees it. `ludoteca_runner.runner` tells what each request does.

The student's code shares a process with the runner, and can make it say anything. So every reply
is checked, and a runner that talks nonsense is treated as one that has crashed. After a crash, the
next request starts a new runner, which is first brought to where the old one was.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, TypeAlias

from ludoteca._core import __version__
from ludoteca.checker.answers import STOPS, Raised, has_shape, packed_stop
from ludoteca.checker.failures import CheckError
from ludoteca.checker.notes import Notes
from ludoteca.checker.sandbox.transport import (
    Access,
    Listener,
    OutOfTime,
    RunnerEnded,
    Transport,
)
from ludoteca.games import GAMES
from ludoteca.words import Words
from ludoteca_runner.engines import Catalogue
from ludoteca_runner.guard import CALL_SECONDS
from ludoteca_runner.importer import Code
from ludoteca_runner.runner import Address, Calls

# It starts a runner that has this access, and may take so many seconds.
Start: TypeAlias = Callable[[Access, float], AbstractContextManager[Transport]]

# Importing a large library is slow the first time.
_IMPORT_SECONDS = 10.0
# Each batch is twice as large as the last, so a function that is wrong is not called for long.
_FIRST_BATCH = 8
_LARGEST_BATCH = 8192
_LONGEST_PRINTED = 4000
_STATEMENT = {"file": str, "number": int, "line": int, "imports": bool, "defines": bool}
_ENDING_OF_A_PROGRAM = {
    "error": dict | None,
    "broken_code": list | None,
    "asked_for_real_file": bool,
    "events": list,
    "prints_elsewhere": bool,
    "missing_modules": [str],
    "files_run": [str],
}


@dataclass(frozen=True)
class StandIns:
    """For each of a student's wrong `helpers`, its exercise's name and the code of a right one."""

    helpers: Mapping[Address, tuple[str, str]]
    answer: Callable[[Any], bytes | None] = field(compare=False)
    """It answers the questions that those right ones put to their referees."""


class NoStandIn(Exception):
    """No stand-in that works could be made for one of these `helpers`."""

    def __init__(self, helpers: list[str]) -> None:
        self.helpers = helpers


class Runner:
    """Runs one submission, for at most `time_limit` seconds. Call `close` when it is done."""

    def __init__(self, start: Start, time_limit: float, words: Words) -> None:
        self.notes = Notes(words)
        self.seed = 0
        """The seed of `random`, in each runner that starts from now on."""
        self._start, self._seconds_left, self._words = start, time_limit, words
        self._access = Access(has_engines=False)
        self._transport: Transport | None = None
        self._cleanup = ExitStack()
        self._stand_ins: StandIns | None = None
        self.load({}, {})

    def load(
        self,
        files: Mapping[str, Code],
        course_modules: Mapping[str, str],
        statement_seconds: float = CALL_SECONDS,
    ) -> None:
        """Start again, with these files. Each top-level statement may take so many seconds."""
        self.close()
        self.files, self._course_modules = dict(files), dict(course_modules)
        self._statement_seconds = statement_seconds
        self.files_run: set[str] = set()
        """The scripts and the notebook cells in which some statement has begun."""
        # Unconfined code can pass a secret on to later runners, so then we hear none of them.
        self._knows_a_secret = self._access.is_secret
        # The requests that a new runner must be given again.
        self._history: list[tuple[str, tuple[Any, ...]]] = []
        # The statement that is running, and those that have ended a runner.
        self._statement: dict[str, Any] | None = None
        self._fatal_statements: list[dict[str, Any]] = []

    def use(self, access: Access, stand_ins: StandIns | None = None) -> None:
        """From now on, use a runner that has just these. Any change takes a new runner."""
        if (access, stand_ins) != (self._access, self._stand_ins):
            self.close()
            self._access, self._stand_ins = access, stand_ins
            self._knows_a_secret |= access.is_secret

    def close(self) -> None:
        """End the present runner, if there is one, and delete its copy of the work."""
        if self._transport:
            self._seconds_left -= self._transport.seconds_used
        self._transport = None
        self._cleanup.close()

    def syntax_errors(self, files: Sequence[str]) -> dict[str, str]:
        """Return a sentence for each of these scripts that has a syntax error."""
        errors = self._try("syntax_errors", files, shape=[(str, int, str)])
        return {error[0]: self.notes.describe_broken(*error) for error in errors}

    def functions_in(self, file: str | None) -> dict[str, str | None]:
        """Run the file. Return the name of each of its functions, with the file that defined it."""
        while True:
            try:
                found = self._ask("functions_in", file, shape=[(str, str | None)])
            except RunnerEnded as ended:
                self._skip_statement(ended)
            else:
                self._history.append(("functions_in", (file,)))
                return {name: home if home in self.files else file for name, home in found}

    def share(self, addresses: Sequence[Address]) -> None:
        """Let each of the student's files use these functions, without importing them."""
        self._try("share", addresses)
        self._history.append(("share", (addresses,)))

    def run(self, address: Address, calls: Calls, cases: Sequence[bytes]) -> Iterator[list[Any]]:
        """Yield the packed answers to the cases, in order, some at a time. Every case gets one."""
        done, size = 0, _FIRST_BATCH
        while done < len(cases):
            batch = cases[done : done + size]
            # Most calls that end a runner are among the first, so we hear of each of those at once.
            slowly = done == 0
            answers, stop = self._run_batch(address, calls, batch, slowly=slowly)
            if stop and not slowly:
                # One of these may be wrong, and then we need not know which later case it was.
                yield answers
                done, rest = done + len(answers), batch[len(answers) :]
                # Now the case to blame is the first that gets no answer. The last needs no try.
                answers, _ = self._run_batch(address, calls, rest[:-1], slowly=True)
            if stop:
                answers = [*answers, packed_stop(stop)]
            yield answers
            done, size = done + len(answers), min(2 * size, _LARGEST_BATCH)

    def printed(self, position: int) -> str:
        """Return what a call printed, given its position among the answers that `run` last gave.

        The text is lost if the runner has ended.
        """
        if self._transport:
            with suppress(RunnerEnded):
                text: str = self._ask("printed", position, shape=str)
                return text[:_LONGEST_PRINTED]
        return ""

    def reset(self) -> list[str]:
        """Undo what the latest function has changed, and return the names of those variables."""
        if self._transport is None or self.limit_passed():
            return []
        return self._try("reset", shape=[str])

    def limit_passed(self) -> str | None:
        """End the runner if it has too many processes or files, and return the key of that stop."""
        try:
            if self._transport:
                self._transport.check_limits()
        except RunnerEnded as ended:
            self.close()
            return ended.stop
        return None

    def helpers_of(self, address: Address, others: Sequence[Address]) -> list[int]:
        """Return the positions of the `others` that this function calls."""
        return self._try("helpers_of", address, others, shape=[int])

    def import_library(self, name: str) -> None:
        """Import a library now, so that its slow start is not taken for an endless loop."""
        with suppress(RunnerEnded):
            self._ask("import_library", name, _IMPORT_SECONDS)
            self._history.append(("import_library", (name, _IMPORT_SECONDS)))

    def play(
        self, main: str, seed: int, probe: str, watched: Mapping[str, str], listen: Listener
    ) -> dict[str, Any]:
        """Run a whole program once, and return how it ended. Raise RunnerEnded if it crashes.

        `listen` is given its events, and returns what to type, or None to stop it.
        """
        arguments = (main, seed, probe, watched)
        ending: dict[str, Any] = self._ask(
            "play", *arguments, shape=_ENDING_OF_A_PROGRAM, seconds=CALL_SECONDS, listen=listen
        )
        self._check_limits()
        return ending

    def _run_batch(
        self, address: Address, calls: Calls, cases: Sequence[bytes], *, slowly: bool
    ) -> tuple[list[Any], str | None]:
        """Return some answers, and why the runner ended if it did. It then lacks the last one."""
        answers: list[Any] = []

        def listen(subject: str, facts: Any) -> Any:
            if subject == "referee" and self._stand_ins:
                return self._answer_for(self._stand_ins, facts)
            if subject != "answers" or not isinstance(facts, list) or not facts:
                raise RunnerEnded
            return answers.extend(facts)

        if not cases:
            return [], None
        try:
            self._ask("run", address, calls, cases, slowly, seconds=calls.seconds, listen=listen)
        except RunnerEnded as ended:
            return answers[: len(cases) - 1], ended.stop
        return answers[: len(cases)] or [packed_stop("stopped_crash")], None

    def _answer_for(self, stand_ins: StandIns, question: Any) -> bytes | None:
        """The student's code asked for this work, so it counts toward the submission's time."""
        began = time.process_time()
        answer = stand_ins.answer(question)
        self._seconds_left -= time.process_time() - began
        if self._seconds_left <= 0:
            raise OutOfTime
        return answer

    def _try(self, request: str, *arguments: Any, shape: Any = object) -> list[Any]:
        """Return the reply to a request that we can do without, or nothing if the runner ends."""
        with suppress(RunnerEnded):
            reply: list[Any] = self._ask(request, *arguments, shape=shape)
            return reply
        return []

    def _ask(
        self,
        request: str,
        *arguments: Any,
        shape: Any = object,
        seconds: float = _IMPORT_SECONDS,
        listen: Listener | None = None,
    ) -> Any:
        """Return the runner's reply, which has this shape. Raise RunnerEnded if there is none."""
        transport = self._transport or self._new_runner()

        def hear(subject: str, facts: Any) -> Any:
            if listen and subject in ("answers", "referee", "events"):
                return listen(subject, facts)
            return self._hear(transport, subject, facts)

        self._statement, transport.step_seconds = None, seconds
        try:
            reply = transport.ask(request, arguments, hear)
            self._finish_statement()
            if not has_shape(reply, shape):
                raise RunnerEnded
        except BaseException:
            self.close()
            raise
        return reply

    def _new_runner(self) -> Transport:
        """Start a runner, and give it again each request that the earlier ones were given."""
        while self._transport is None:
            if self._seconds_left <= 0:
                raise OutOfTime
            starting = self._start(self._access, self._seconds_left)
            self._transport = self._cleanup.enter_context(starting)
            engines = None if self._access.has_engines else _catalogue()
            try:
                self._ask("load", self.files, self._course_modules, engines, self.seed)
                for request, arguments in self._history:
                    self._ask(request, *arguments)
                if self._stand_ins and not self._ask("stand_in", self._stand_ins.helpers):
                    self.close()
                    raise NoStandIn([exercise for exercise, _ in self._stand_ins.helpers.values()])
            except RunnerEnded as ended:
                self._skip_statement(ended)
        return self._transport

    def _hear(self, transport: Transport, subject: str, facts: Any) -> Any:
        """Take in a message that may come during any request, and return the reply to it."""
        if subject == "statement" and has_shape(facts, _STATEMENT):
            self._finish_statement()
            if facts in self._fatal_statements:
                return 0
            self._statement = facts
            self.files_run.add(facts["file"])
            transport.step_seconds = (
                _IMPORT_SECONDS if facts["imports"] else self._statement_seconds
            )
            return transport.step_seconds
        if subject == "start_again":
            raise RunnerEnded(facts if facts in STOPS else "stopped_crash")
        if subject == "unreadable_case":
            raise CheckError("teacher", self._words("case_did_not_arrive"))
        self.notes.hear(subject, facts, is_secret=self._knows_a_secret)
        return None

    def _finish_statement(self) -> None:
        """Look at the limits now. If we looked only now and then, luck would choose the culprit."""
        if self._statement and not self._statement["defines"]:
            self._check_limits()
        self._statement = None

    def _check_limits(self) -> None:
        if stop := self.limit_passed():
            raise RunnerEnded(stop)

    def _skip_statement(self, ended: RunnerEnded) -> None:
        """Have the next runner skip the statement that ended this one."""
        statement = self._statement
        if statement is None:
            raise CheckError("student", self._words("could_not_finish"))
        self._fatal_statements.append(statement)
        if not self._knows_a_secret:
            self.notes.add_skipped(statement["file"], statement["line"], Raised(stop=ended.stop))


def _catalogue() -> Catalogue:
    """Return what a runner needs to stand in for the modules of ours that students know."""
    names = {}
    for name in ["ludoteca", *(f"ludoteca.{game.name}" for game in GAMES)]:
        names[name] = [each for each in dir(import_module(name)) if not each.startswith("__")]
    names["ludoteca"].append("__version__")
    return Catalogue(__version__, names)
