"""What the server of `running.py` does once, so that no command has to do it again."""

import gc
from importlib import import_module

from ludoteca.checker.built_in import USUAL
from ludoteca.files import as_text
from ludoteca.words import PACKAGES

for name in [
    "ludoteca.bowling.console",
    "ludoteca.checker.console",
    "ludoteca.dominoes.console.play",
    "ludoteca.dominoes.program",
    "ludoteca.hog.console.play",
    *(f"{package}.messages" for package in PACKAGES),
    "psutil",
]:
    import_module(name)

# The library that reads text is slow the first time, and so is each answer key.
as_text(b"ready")
for assignment in USUAL:
    for exercise in assignment.judged:
        exercise.answer_key  # noqa: B018

# A fork that collects garbage would otherwise copy all of this memory.
gc.freeze()
