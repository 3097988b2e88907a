"""Finding the student's main program, and saying how it plays. This runs in a worker."""

import shutil
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.jobs import Job
from ludoteca.checker.loading.claims import Claims
from ludoteca.checker.loading.importer import IMPORT_SECONDS
from ludoteca.checker.loading.source import Source, files_in, is_code
from ludoteca.checker.program_report import Concept, Program
from ludoteca.checker.work import StudentFiles, Wanted
from ludoteca.dominoes.program import rubric
from ludoteca.dominoes.program.evidence import weigh
from ludoteca.dominoes.program.player import Player
from ludoteca.dominoes.program.running import ProgramRunner
from ludoteca.dominoes.program.trial import Trial
from ludoteca.words import Words

_MOST_CANDIDATES = 3
_LARGEST_DATA_FILE = 5_000_000
_LONGEST_QUESTION = 200


@dataclass(frozen=True, kw_only=True)
class PlayProgram(Job[Program]):
    """Play the student's whole program. Its `concept` takes the six functions to be right."""

    handed_in: Path
    wanted: Wanted

    def run(self, guard: Guard) -> Program:
        """Try the likeliest files in turn, until one of them plays a game."""
        files, sources = StudentFiles.in_working_folder(self.handed_in), []
        for path in files_in(files.path):
            if is_code(path):
                source = Source.read(path)
                sources += [source, *source.written_files]
        _import_libraries(sources, guard)
        for main in Claims(sources, self.wanted).programs()[:_MOST_CANDIDATES]:
            _bring_data_files(main.path.parent, files.root)
            runner = ProgramRunner(main.path, files, sources, self.wanted, self.words)
            trial = Trial(runner, guard, self.words)
            trial.run()
            program = _verdict(trial, runner.main_name, self.words)
            # A draft may work where the real program does not, so a faulty one is not passed over.
            if program.status != "absent":
                return program
        return Program("absent", detail=self.words("program_absent"))

    def encode(self, answer: Program) -> Any:
        """Return the verdict as a dict."""
        return asdict(answer)

    def decode(self, data: Any) -> Program:
        """Return the verdict that was sent as this dict."""
        return Program(**data)


def _import_libraries(sources: list[Source], guard: Guard) -> None:
    """A large library is slow to import at first, which must not look like an endless loop."""
    students_own = {part for source in sources for part in source.path.with_suffix("").parts}
    imported = {name.partition(".")[0] for source in sources for name in source.imported}
    for name in sorted(imported - students_own):
        with suppress(Exception, SystemExit, Stopped):
            guard.run(f"import {name}", partial(import_module, name), IMPORT_SECONDS)


def _bring_data_files(programs_folder: Path, working_folder: Path) -> None:
    """A program in a subfolder may have been run from there, so put its data where it will look."""
    for file in list(files_in(programs_folder)):
        place = working_folder / file.relative_to(programs_folder)
        if place != file and not is_code(file) and file.stat().st_size <= _LARGEST_DATA_FILE:
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                place.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, place)


def _verdict(trial: Trial, file: str, words: Words) -> Program:
    evidence, notes, faulty = weigh(trial)
    program = Program("works", evidence=evidence, file=file, notes=notes)
    lowest: Concept = "C" if trial.longest_line > 1 else "D"
    if faulty:
        program = replace(program, status="faulty", fault=faulty.fault, detail=faulty.detail)
        if faulty.fault != "syntax":
            program = _with_game(program, faulty.player)
        return rubric.between(replace(program, games=len(trial.games)), lowest, lowest)
    if trial.has_played:
        return rubric.grade_working_program(replace(program, games=len(trial.finished)))
    unfinished = next(game for game in trial.games if game.status != "finished")
    question = unfinished.player.question[:_LONGEST_QUESTION]
    if not question and not unfinished.detail:
        return Program("absent")
    detail = unfinished.detail or words("program_unplayed", question=question)
    program = replace(program, status="unplayed", detail=detail)
    return rubric.between(_with_game(program, unfinished.player), lowest, "A")


def _with_game(program: Program, player: Player) -> Program:
    """Return the verdict with all that a teacher needs to play this game again."""
    return replace(
        program,
        seed=player.seed,
        players=player.players,
        transcript=player.output.transcript(),
        answers=player.answers,
    )
