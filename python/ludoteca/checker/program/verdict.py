"""Finding the student's main program, and saying how it plays."""

import shutil
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from ludoteca.checker.guard import CALL_SECONDS, Guard, Stopped
from ludoteca.checker.loading.claims import Claims
from ludoteca.checker.loading.importer import IMPORT_SECONDS
from ludoteca.checker.loading.source import Source, files_in, is_code
from ludoteca.checker.program.stage import COLOUR_LIBRARIES, Stage
from ludoteca.checker.program.trial import Trial
from ludoteca.checker.report import EVIDENCE, Program
from ludoteca.checker.work import Wanted
from ludoteca.messages import Words

_NEEDED_FOR_B = ("shows_hand", "shows_table", "announces_result", "plays_again")
_MOST_CANDIDATES = 3
_LARGEST_DATA_FILE = 5_000_000


def judge_program(
    path: Path, wanted: Wanted, guard: Guard, words: Words, hidden: Collection[Path]
) -> Program:
    """It changes this process for good. Its `concept` takes the six functions to be right."""
    root = path if path.is_dir() else path.parent
    read = [Source.read(it) for it in files_in(path) if is_code(it) and it not in hidden]
    sources = [it for source in read for it in (source, *source.written)]
    stage = Stage(root, sources, {}, guard, words, CALL_SECONDS, hidden)
    _import_libraries(sources, guard)
    for main in Claims(sources, wanted).programs()[:_MOST_CANDIDATES]:
        _bring_data_files(main.path.parent, root if path.is_dir() else None)
        trial = Trial(stage, main.path, wanted, guard, words)
        trial.run()
        program = _verdict(trial, stage.label(main.path), words)
        # A draft may work where the real program does not, so only a file that is none gives way.
        if program.status != "absent":
            return program
    return Program("absent", detail=words("program_absent"))


def _import_libraries(sources: list[Source], guard: Guard) -> None:
    """A large one is slow the first time, which must not look like an endless loop."""
    own = {part for source in sources for part in source.path.with_suffix("").parts}
    for name in sorted({name.partition(".")[0] for it in sources for name in it.imported} - own):
        with suppress(Exception, SystemExit, Stopped):
            guard.run(f"import {name}", partial(import_module, name), IMPORT_SECONDS)


def _bring_data_files(folder: Path, root: Path | None) -> None:
    """Into our working folder, so that the program reads its own files and changes none."""
    for base, depth in [(folder, 1)] if root is None else [(root, 5), (folder, 5)]:
        for file in files_in(base, depth):
            with suppress(OSError):
                if not is_code(file) and file.stat().st_size <= _LARGEST_DATA_FILE:
                    file.relative_to(base).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file, file.relative_to(base))


def _verdict(trial: Trial, file: str, words: Words) -> Program:
    games, evidence = trial.games, _evidence(trial)
    finished = [game for game in games if game.status == "finished"]
    if faulty := next((game for game in games if game.status == "faulty"), None):
        is_run = faulty.fault != "syntax"
        return Program(
            "faulty",
            faulty.fault,
            seed=faulty.player.seed if is_run else None,
            players=faulty.player.players if is_run else None,
            transcript=faulty.player.screen.transcript(),
            evidence=evidence,
            concept="C" if trial.has_laid_a_tile else "D",
            file=file,
            detail=faulty.detail,
            games=len(games),
        )
    if len(finished) >= 0.8 * len(games):
        concept = _concept(evidence)
        return Program("works", evidence=evidence, concept=concept, file=file, games=len(finished))
    game = next(game for game in games if game.status != "finished")
    if not game.player.question and not game.detail:
        return Program("absent")
    detail = game.detail or words("program_unplayed", question=game.player.question[:200])
    return Program(
        "unplayed",
        seed=game.player.seed,
        players=game.player.players,
        transcript=game.player.screen.transcript(),
        evidence=evidence,
        file=file,
        detail=detail,
    )


def _concept(evidence: dict[str, bool | None]) -> str:
    """Of a program that works. What we could not see does not cost it a B."""
    if any(evidence[item] is False for item in _NEEDED_FOR_B):
        return "C"
    return "A" if evidence["checks_input"] and evidence["visual"] else "B"


def _evidence(trial: Trial) -> dict[str, bool | None]:
    """Colours and another game need show only once, and the rest always."""
    trial.evidence["visual"] |= {
        True for it in trial.stage.missing if it.partition(".")[0] in COLOUR_LIBRARIES
    }
    evidence: dict[str, bool | None] = {}
    for item in EVIDENCE:
        seen = trial.evidence[item]
        order = (True, False) if item in ("visual", "plays_again") else (False, None, True)
        evidence[item] = next((value for value in order if value in seen), None)
    return evidence
