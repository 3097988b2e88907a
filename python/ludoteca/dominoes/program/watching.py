"""Having the runner play a student's program, and passing what it sees on to the Player."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ludoteca.checker.answers import Raised, has_shape, rebuilt
from ludoteca.checker.loading import newer_python
from ludoteca.checker.loading.parts import parts_of
from ludoteca.checker.loading.source import Source
from ludoteca.checker.quoting import path_to_error
from ludoteca.checker.sandbox.transport import RunnerEnded
from ludoteca.checker.work import Wanted, spellings
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.dominoes.program.player import GameStop, Player
from ludoteca.words import Words

_STARTING_CALLS = {"system", "run", "call", "Popen", "execl", "execlp", "execv", "execvp"}
_NAMES_A_PYTHON = re.compile(r"""sys\.executable|["']py(thon3?)?\b|\.py["']""")
_COLOUR_LIBRARIES = {
    *("chalk", "colorama", "colored", "colorit", "crayons"),
    *("rich", "simple_chalk", "sty", "termcolor", "yachalk"),
}
_MOST_MODULES_NAMED = 10
_MOST_LINES_QUOTED = 50

# This runs in the runner, and writes down each call of the six functions. Tiles that it cannot read
# are None. The table goes with a token, which tells that very list from a copy of it.
_PROBE = """
def tiles(value):
    try:
        return [[int(a), int(b)] for a, b in value]
    except Exception:
        return None

class Watcher:
    def __init__(self, recorder):
        self.recorder, self.hands, self.tables = recorder, {}, {}

    def look(self):
        self.recorder.record("hands", [tiles(hand) for hand in self.hands.values()])

    def table(self, value):
        # We hold on to the list, so that no other is given its id.
        self.tables[id(value)] = value
        return [id(value), tiles(value)]

    def call(self, name, function, arguments, options):
        record, given = self.recorder.record, [*arguments, *options.values(), None, None]
        is_laying = name == "adiciona_na_mesa"
        if name == "posicoes_possiveis":
            record("asking", [self.table(given[0]), tiles(given[1])])
        elif is_laying:
            record("laying", [tiles(given[:1]), self.table(given[1])])
        else:
            record("call")
        answer = function(*arguments, **options)
        if name == "inicia_jogo":
            self.see_deal(answer)
        elif is_laying:
            self.look()
            self.recorder.catch_up()
            record("laid", [self.table(given[1]), None if answer is None else self.table(answer)])
            self.recorder.progress()
        return answer

    def see_deal(self, deal):
        self.look()
        try:
            hands = [tiles(hand) for hand in deal["jogadores"].values()]
            self.hands, facts = deal["jogadores"], [hands, tiles(deal["monte"])]
        except Exception:
            facts = None
        self.recorder.record("deal", facts)
"""


class Ending(NamedTuple):
    """How one run of a program ended. If all of these are empty, it came to its own end."""

    stop: GameStop | None = None
    """Why the Player stopped it."""
    error: Raised | None = None
    syntax_error: str | None = None
    asked_for_real_file: bool = False
    """Whether the error came from something that our screen and keyboard lack."""
    prints_elsewhere: bool = False
    quote: Sequence[str] = ()
    """The student's lines that led to the error, or the syntax error's line with its mark."""


class WatchedProgram:
    """The program in the file `main`."""

    def __init__(
        self,
        main: Source,
        copy: WorkingCopy,
        sources: Sequence[Source],
        wanted: Wanted,
        words: Words,
    ) -> None:
        self.main_name = copy.files.label(main.path)
        self.missing: set[str] = set()
        """The modules whose place a stand-in took."""
        self._runner, self._words = copy.runner, words
        self._sources = {copy.files.label(source.path): source for source in sources}
        self._imported: set[str] = set()
        self._files_used = {self.main_name}
        self._watched = {
            spelling: name
            for name, aliases in wanted.items()
            for source in sources
            for spelling in spellings(name, aliases, source.outline.functions)
        } | {name: name for name in wanted}

    @property
    def lacks_other_module(self) -> bool:
        """Whether a module is missing that may do more than colour the text."""
        # rich can also ask the questions.
        return bool(self.missing - _COLOUR_LIBRARIES) or "rich" in self.missing

    @property
    def may_lack_names(self) -> bool:
        """Whether it has `import *` from a missing module, whose stand-in has no names to give."""
        imports = [name for source in self._sources.values() for name in source.imported]
        starred = {name.partition(".")[0] for name in imports if name.endswith(".*")}
        return bool(starred & self.missing)

    @property
    def may_restart_itself(self) -> bool:
        """Whether it may start another Python. We cannot see what that one does."""
        used = [self._sources[file] for file in self._files_used & self._sources.keys()]
        return any(
            source.outline.calls & _STARTING_CALLS and _NAMES_A_PYTHON.search(source.text)
            for source in used
        )

    @property
    def has_colour_library(self) -> bool:
        """Whether the files that ran import one. Even if installed, it colours only a terminal."""
        return bool((self._imported | self.missing) & _COLOUR_LIBRARIES)

    def newer_python_needed(self) -> tuple[str, str] | None:
        """Return a file of the program that needs a newer Python than ours, and that version."""
        own_names = {name for source in self._sources.values() for name in source.defined}
        for file in sorted(self._files_used & self._sources.keys()):
            parts = [part for cell in self._sources[file].cells for part in parts_of(file, cell)]
            for part in parts:
                if version := newer_python.version_needed(part, own_names):
                    return file, version
        return None

    def play(self, player: Player) -> Ending:
        """Run the program once, with this player at the keyboard."""
        try:
            facts = self._runner.play(
                self.main_name,
                player.seed,
                _PROBE,
                self._watched,
                lambda _, events: player.see(events),
            )
        except RunnerEnded as ended:
            return Ending(player.stop, Raised(stop=ended.stop))
        events, notes = facts["events"], self._runner.notes
        quote = []
        if facts["error"] and events and has_shape(events[-1], (str, [(str, int, int)])):
            _, places = events.pop()
            quote = path_to_error(places[-_MOST_LINES_QUOTED:], notes.texts, self._words)
        player.see(events)
        self._remember_modules(facts)
        error, broken = rebuilt(facts["error"]), facts["broken_code"]
        syntax_error = None
        if has_shape(broken, (str, int, str)):
            self._files_used.add(broken[0])
            syntax_error = notes.describe_broken(*broken)
            quote = notes.quotes.get(syntax_error, [])
        return Ending(
            player.stop,
            error if isinstance(error, Raised) else None,
            syntax_error,
            facts["asked_for_real_file"],
            facts["prints_elsewhere"],
            # If the Player stopped the program, the error is only how we stopped it.
            () if player.stop else quote,
        )

    def _remember_modules(self, facts: dict[str, Any]) -> None:
        if len(self.missing) < _MOST_MODULES_NAMED:
            self.missing.update(facts["missing_modules"][:_MOST_MODULES_NAMED])
        for file in self._sources.keys() & facts["files_run"]:
            self._files_used.add(file)
            self._imported.update(name.partition(".")[0] for name in self._sources[file].imported)
