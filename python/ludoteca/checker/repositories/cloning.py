"""Cloning the repositories of a class, with no questions asked and nothing of theirs run."""

import os
import re
import shutil
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ludoteca.checker.repositories.addresses import PROTOCOLS, Address, without_passwords
from ludoteca.checker.repositories.git import GitError, run_git
from ludoteca.checker.sandbox.pool import side_by_side
from ludoteca.signals import scratch_folder
from ludoteca.words import Words

# Of git's own variables, only those that say how to reach a server are kept.
_KEPT_VARIABLES = ("GIT_CONFIG_", "GIT_SSH", "GIT_SSL", "GIT_PROXY", "GIT_HTTP", "GIT_EXEC_PATH")
_OUR_VARIABLES = {
    "GIT_ALLOW_PROTOCOL": ":".join(PROTOCOLS),
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_DEFAULT_REF_FORMAT": "files",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS": "false",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
}
_SETTINGS = ["-c", f"core.hooksPath={os.devnull}", "-c", "credential.interactive=false"]
# A bare clone checks out no file, so no filter, LFS or submodule has anything to work on.
_CLONE = ["clone", "--bare", "--quiet", "--no-local", "--template="]
_LONGEST_NAME = 60


def clone_all(
    addresses: Sequence[Address], folder: Path, words: Words
) -> tuple[dict[str, Path], dict[str, str]]:
    """Clone each repository once, into the folder.

    Return the folder that holds each clone's `.git`, and the cause of each failure. Both are by
    the address's key.
    """
    spellings = defaultdict(list)
    for address in dict.fromkeys(addresses):
        spellings[address.key].append(address)
    places = {
        key: folder / str(number) / _folder_name(same[0])
        for number, (key, same) in enumerate(spellings.items())
    }
    environment, cancelled = _environment(), threading.Event()
    errors = side_by_side(
        lambda key: _clone(spellings[key], places[key], environment, cancelled),
        list(places),
        cancelled,
        label=words("progress_cloning"),
        needs_another_try=lambda error: False,
    )
    causes = {
        key: without_passwords(error.message(words.lang))
        for key, error in zip(places, errors, strict=True)
        if error
    }
    return {key: place for key, place in places.items() if key not in causes}, causes


def _folder_name(address: Address) -> str:
    """The work may import its own folder by name, so that keeps the repository's name."""
    return re.sub(r"[^\w-]", "_", address.name.rpartition("/")[2])[:_LONGEST_NAME] or "work"


def _environment() -> dict[str, str]:
    """The teacher's config is read, as it holds the way to their stored passwords and keys."""
    environment = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith("GIT_") or key.startswith(_KEPT_VARIABLES)
    }
    environment |= _OUR_VARIABLES
    has_own_ssh = "GIT_SSH" in environment or "GIT_SSH_COMMAND" in environment
    with scratch_folder() as folder, suppress(GitError):
        has_own_ssh |= bool(run_git(["config", "core.sshCommand"], folder, environment))
    if not has_own_ssh:
        # Git runs without a terminal, but on Windows ssh would still find one.
        environment["GIT_SSH_COMMAND"] = "ssh -o BatchMode=yes"
    return environment


def _clone(
    spellings: list[Address],
    place: Path,
    environment: Mapping[str, str],
    cancelled: threading.Event,
) -> GitError | None:
    """Try each address of one repository, and return the first error if none of them works."""
    commands = [[*_CLONE, "--", url] for url in dict.fromkeys(each.url for each in spellings)]
    for address in spellings:
        if address.with_password:
            # Otherwise git would store this password in the place of the teacher's.
            commands.append(["-c", "credential.helper=", *_CLONE, "--", address.with_password])
    errors = []
    for command in commands:
        with scratch_folder() as scratch:
            try:
                run_git([*_SETTINGS, *command, "clone"], scratch, environment, cancelled=cancelled)
            except GitError as error:
                errors.append(error)
                if cancelled.is_set() or error.reason != "git_failed":
                    return error
            else:
                place.mkdir(parents=True)
                shutil.move(scratch / "clone", place / ".git")
                return None
    return errors[0]
