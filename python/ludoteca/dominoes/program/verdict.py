"""Finding the student's main program, and saying how it plays."""

import platform
from dataclasses import replace

from ludoteca.checker.loading.claims import Claims
from ludoteca.checker.loading.loader import give_files, read_sources
from ludoteca.checker.loading.source import Source
from ludoteca.checker.program_report import Concept, Program
from ludoteca.checker.runner import Runner
from ludoteca.checker.sandbox.transport import Access
from ludoteca.checker.work import Wanted
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.dominoes.program import rubric
from ludoteca.dominoes.program.evidence import weigh
from ludoteca.dominoes.program.player import Player
from ludoteca.dominoes.program.trial import Trial
from ludoteca.dominoes.program.watching import WatchedProgram
from ludoteca.words import Words

_MOST_CANDIDATES = 3
_LONGEST_QUESTION = 200


def play_program(copy: WorkingCopy, wanted: Wanted, words: Words) -> Program:
    """Try the likeliest files in turn, until one of them plays a game.

    The verdict's `concept` takes the six functions to be right.
    """
    sources = read_sources(copy.files, wanted={})
    copy.runner.use(Access(has_engines=False))
    for main in Claims(sources, wanted).programs()[:_MOST_CANDIDATES]:
        give_files(copy.runner, copy.files, sources, words, course_modules={})
        _import_libraries(sources, copy.runner)
        trial = Trial(WatchedProgram(main, copy, sources, wanted, words), words)
        trial.run()
        program = _verdict(trial, trial.program.main_name, words)
        if program.status != "works" and (needed := trial.program.newer_python_needed()):
            return _unplayed_for_our_python(trial.program.main_name, *needed, words)
        # A draft may work where the real program does not, so a faulty one is not passed over.
        if program.status != "absent":
            return program
    return Program("absent", detail=words("program_absent"))


def _import_libraries(sources: list[Source], runner: Runner) -> None:
    students_own = {part for source in sources for part in source.path.with_suffix("").parts}
    imported = {name.partition(".")[0] for source in sources for name in source.imported}
    for name in sorted(imported - students_own):
        runner.import_library(name)


def _verdict(trial: Trial, file: str, words: Words) -> Program:
    evidence, notes, screens, faulty = weigh(trial)
    program = Program("works", evidence=evidence, file=file, notes=notes, screens=screens)
    lowest: Concept = "C" if trial.longest_line > 1 else "D"
    if faulty:
        program = replace(program, status="faulty", fault=faulty.fault, detail=faulty.detail)
        program = replace(program, quote=list(faulty.quote))
        if faulty.fault != "syntax":
            program = _with_game(program, faulty.player)
            program = replace(program, transcript=faulty.screen or program.transcript)
        return rubric.between(replace(program, games=len(trial.games)), lowest, lowest)
    if trial.has_played:
        return rubric.grade_working_program(replace(program, games=len(trial.finished)))
    unfinished = next(game for game in trial.games if game.status != "finished")
    question = unfinished.player.talk.question[:_LONGEST_QUESTION]
    if not question and not unfinished.detail:
        if not trial.program.lacks_other_module:
            return Program("absent")
        return rubric.between(replace(program, status="unplayed"), lowest, "A")
    detail = unfinished.detail or words("program_unplayed", question=question)
    if unfinished.crash:
        detail = words("program_unplayed_crash", detail=detail, crash=unfinished.crash)
    program = replace(program, status="unplayed", detail=detail, quote=list(unfinished.quote))
    return rubric.between(_with_game(program, unfinished.player), lowest, "A")


def _unplayed_for_our_python(main: str, file: str, version: str, words: Words) -> Program:
    ours = platform.python_version()
    detail = words("lacked_newer_python", file=file, version=version, ours=ours)
    return rubric.between(Program("unplayed", file=main, detail=detail), "D", "A")


def _with_game(program: Program, player: Player) -> Program:
    """Return the verdict with all that a teacher needs to play this game again."""
    return replace(
        program,
        seed=player.seed,
        players=player.players,
        transcript=player.output.transcript(),
        answers=player.talk.answers,
    )
