"""What the runner does. Each public method is a request that the judge can make.

In a check, they come in the order in which they are written here:

1. `load` gives it the text of the student's files.
2. `functions_in` runs one file, and names what it defines. The judge chooses among those.
3. `run` calls one function on some cases, and sends back each answer as it was given.
   `printed` then tells what one of those calls printed.
4. `reset` undoes what those calls changed, before the next exercise.

The last requests find the cause of a failure, and play a whole program.
"""

import importlib
import pickle
import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, NamedTuple

from ludoteca_runner.answers import MOST_ITEMS, Packer, packed_error
from ludoteca_runner.engines import Catalogue, HiddenEngines
from ludoteca_runner.forgiving import ForgivingLoader
from ludoteca_runner.guard import TICK, Guard, Stopped
from ludoteca_runner.helpers import asking_the_judge, with_parameters_of
from ludoteca_runner.importer import Code, Importer
from ludoteca_runner.inspecting import Method, globals_used
from ludoteca_runner.link import Judge
from ludoteca_runner.silence import replaced, take_printed
from ludoteca_runner.snapshot import StateSnapshot
from ludoteca_runner.stand_ins import PLACEHOLDER, names_defined_by
from ludoteca_runner.statements import BrokenCode

if TYPE_CHECKING:
    from ludoteca_runner.programs import Program


class Address(NamedTuple):
    """Where a function is: a `name` in a `file`, or a `member` of the class of that name.

    A live object has no file.
    """

    file: str | None
    name: str
    member: str | None = None


class Calls(NamedTuple):
    """How to call a function.

    `probe` is code that defines `probe(function, *arguments)`, which returns the answer to a case.
    """

    probe: str
    seconds: float
    patches: Mapping[str, Any]
    """Other values for some of the student's global names, during these calls."""
    afresh: bool
    """Whether to undo, before each case, what the cases before it changed."""


class Runner:
    """Runs a student's files, or the `live` objects of the process in which the judge also is."""

    def __init__(self, judge: Judge, guard: Guard, live: Mapping[str, Any] | None = None) -> None:
        self._judge, self._guard, self._live = judge, guard, live
        self._functions: dict[tuple[str | None, str], Any] = {}
        self._stand_ins: dict[Address, Any] = {}
        self._latest: Address | None = None
        self._snapshot: StateSnapshot | None = None
        self._seed = 0
        self._printed: list[bytes] = []

    def load(
        self,
        files: Mapping[str, Code],
        course_modules: Mapping[str, str],
        engines_to_hide: Catalogue | None,
        seed: int,
    ) -> None:
        """Get ready to run these files, which are in the working folder. None of them runs yet."""
        self._engines = engines_to_hide and HiddenEngines(engines_to_hide, course_modules)
        self._seed = seed
        self._seed_random_numbers()
        if self._live is None:
            self._root = root = Path.cwd()
            loader = ForgivingLoader(self._judge, self._guard)
            self._importer = Importer(root, files, course_modules, loader)
            self._files = files
            # This is for importlib.import_module, which goes round our Importer.
            sys.path.append(str(root))

    def syntax_errors(self, files: Sequence[str]) -> list[list[Any]]:
        """Return the file, the line and the problem, for each of these scripts that has one."""
        errors = []
        for file in files:
            try:
                self._importer.compile(self._root / file)
            except BrokenCode as error:
                errors.append(list(error.args))
        return errors

    def functions_in(self, file: str | None) -> list[list[str | None]]:
        """Run the file. Return the name of each of its functions, with the file that defined it."""
        scope, files = self._live or {}, {}
        if file is not None:
            with self._importing():
                scope = vars(self._importer.import_file(self._root / file))
            for path, module in self._importer.modules.items():
                files[module.__name__] = self._importer.label(path)
        found = []
        for name, value in list(scope.items()):
            if isinstance(name, str) and callable(value) and value is not PLACEHOLDER:
                self._functions[file, name] = value
                found.append([name, files.get(getattr(value, "__module__", ""), file)])
        return found

    def share(self, addresses: Sequence[Address]) -> None:
        """Let each file use these functions unimported, as some courses' sites do."""
        for address in addresses:
            for module in self._importer.modules.values():
                vars(module).setdefault(address.name, self._function(address))

    def run(self, address: Address, calls: Calls, cases: Sequence[bytes], slowly: bool) -> None:
        """Call the function on each case, and tell the judge the answers. An error is an answer.

        We return early after a call that had to be stopped, or when the answers grow large. They
        are sent many at a time, unless `slowly`, which shows which case ends this whole process.
        """
        function = self._stand_ins.get(address) or self._function(address)
        probe = names_defined_by(calls.probe)["probe"]
        answers: list[Any] = []
        self._printed = []

        def call_each() -> None:
            self._remember_state(address)
            take_printed()
            packer, due = Packer(), monotonic() + TICK
            for case in cases:
                self._guard.step()
                if calls.afresh and self._snapshot:
                    self._snapshot.restore()
                arguments = self._arguments_in(case)
                try:
                    # It is packed at once, since the student's code may change this very list.
                    answers.append(packer.pack(probe(function, *arguments)))
                except (Stopped, KeyboardInterrupt):
                    raise
                except BaseException as error:
                    answers.append(packed_error(error))
                finally:
                    self._printed.append(take_printed())
                if packer.items > MOST_ITEMS:
                    return
                if slowly or monotonic() > due:
                    self._send(answers)
                    due = monotonic() + TICK

        with self._importing(), self._patched(address, calls.patches):
            try:
                self._guard.run(call_each, calls.seconds)
            except Stopped as stop:
                answers.append(packed_error(stop))
        self._send(answers)

    def printed(self, position: int) -> str:
        """Return the start of what the case at this position printed, in the latest `run`."""
        if position >= len(self._printed):
            return ""
        return self._printed[position].decode("utf-8", "replace").replace("\r\n", "\n")

    def reset(self) -> list[str]:
        """Undo what the latest function has changed, and return the names of those variables."""
        self._seed_random_numbers()
        return self._snapshot.restore() if self._snapshot else []

    def helpers_of(self, address: Address, others: Sequence[Address]) -> list[int]:
        """Return the positions of the `others` that this function calls."""
        return sorted({others.index(other) for _, _, other in self._uses(address, others)})

    def stand_in(self, helpers: Mapping[Address, tuple[str, str]]) -> bool:
        """From now on, call stand-ins in place of these `helpers`, and make other functions do so.

        Each has its exercise's name, and code that defines `stand_in(referee)`. Return whether
        every stand-in could be made.
        """
        for address, (exercise, code) in helpers.items():
            referee = asking_the_judge(self._judge, exercise)
            try:
                with self._importing():
                    right_one = names_defined_by(code)["stand_in"](referee)
            except Exception:
                return False
            self._stand_ins[address] = with_parameters_of(self._function(address), right_one)
        return True

    def import_library(self, name: str, seconds: float) -> None:
        """Import a library now, so that its slow start is not taken for an endless loop."""
        with suppress(Exception, SystemExit, Stopped), self._importing():
            self._guard.run(lambda: importlib.import_module(name), seconds)

    def play(self, main: str, seed: int, probe: str, watched: Mapping[str, str]) -> dict[str, Any]:
        """Run a whole program once, with the judge at its keyboard. Return how it ended."""
        with self._importing():
            return self._program.play(main, seed, probe, watched)

    @cached_property
    def _program(self) -> "Program":
        # A runner starts for every student, and most of them need none of this.
        from ludoteca_runner.programs import Program

        return Program(self._root, self._files, self._judge, self._guard)

    def _function(self, address: Address) -> Any:
        # A file that has been run again may not have defined the same names.
        function = self._functions.get((address.file, address.name))
        return Method(function, address.member) if function and address.member else function

    def _seed_random_numbers(self) -> None:
        """The same work must get the same mark each time, even if it draws random numbers."""
        random.seed(self._seed)
        # Among live objects, NumPy's numbers are the user's own.
        if "numpy" in sys.modules and self._live is None:
            with suppress(Exception):
                importlib.import_module("numpy.random").seed(self._seed)

    def _remember_state(self, address: Address) -> None:
        """Before a function's first call, note what `reset` must put back."""
        if address != self._latest:
            self.reset()
            self._latest, self._snapshot = address, None
            self._snapshot = StateSnapshot(self._function(address))

    def _arguments_in(self, case: bytes) -> tuple[Any, ...]:
        """Return a new copy of a case's arguments, which no earlier call can have changed."""
        try:
            arguments: tuple[Any, ...] = pickle.loads(case)
        except Exception:
            self._judge.ask("unreadable_case", None)
            raise
        return arguments

    def _send(self, answers: list[Any]) -> None:
        with self._guard.pause:
            if answers:
                self._judge.tell("answers", answers.copy())
                answers.clear()

    def _uses(
        self, address: Address, others: Sequence[Address]
    ) -> Iterator[tuple[dict[str, Any], str, Address]]:
        """Yield each scope and name by which the function calls one of the others, and which."""
        functions = [self._function(other) for other in others]
        for scope, name in globals_used(self._function(address), not_through=functions):
            for other, function in zip(others, functions, strict=True):
                if function is not None and scope.get(name) is function:
                    yield scope, name, other

    def _importing(self) -> Any:
        """Return the context in which a student's code may import things."""
        if self._engines is None:
            return nullcontext()
        return self._engines.from_imports(in_every_thread=self._live is None)

    @contextmanager
    def _patched(self, address: Address, patches: Mapping[str, Any]) -> Iterator[None]:
        """Change some of the global names that the function uses, until the block ends."""
        function = self._function(address)
        with ExitStack() as stack:
            if self._live is not None:
                # In a notebook, these two would end the user's whole session.
                patches = {"exit": sys.exit, "quit": sys.exit, **patches}
                if self._engines is not None:
                    stack.enter_context(self._engines.from_function(function))
            for scope, name in globals_used(function) if patches else []:
                if name in patches:
                    stack.enter_context(replaced(scope, {name: patches[name]}))
            if self._stand_ins:
                for scope, name, helper in list(self._uses(address, list(self._stand_ins))):
                    stack.enter_context(replaced(scope, {name: self._stand_ins[helper]}))
            yield
