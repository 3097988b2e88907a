"""Making git repositories for the tests."""

import os
import shutil
import subprocess

import pytest

RIGHT = "def soma_pecas(pecas):\n    return sum(map(sum, pecas))\n"
WRONG = "def soma_pecas(pecas):\n    return 0\n"
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def git(folder, *arguments, day="01 10:00", written=None, author="A <a@example.org>", typed=None):
    """Run git on a `day` of March 2026, which comes with its time in the zone -03:00."""
    name, email = author.removesuffix(">").split(" <")
    variables = {key: os.environ[key] for key in os.environ if not key.startswith("GIT_")}
    # On Windows, the system's config would change the ends of lines.
    variables |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for role, when in [("AUTHOR", written or day), ("COMMITTER", day)]:
        facts = {"NAME": name, "EMAIL": email, "DATE": f"2026-03-{when} -0300"}
        variables |= {f"GIT_{role}_{key}": fact for key, fact in facts.items()}
    # Git would go on tidying in the background, while a test reads or zips the folder.
    command = ["git", "-C", folder, "-c", "maintenance.auto=false", *arguments]
    done = subprocess.run(command, env=variables, input=typed, capture_output=True, check=True)
    return done.stdout.decode().strip()


def commit(folder, files, day="01 10:00", **how):
    """Commit the files, in a repository that is made if need be, and return its folder."""
    if not (folder / ".git").exists():
        folder.mkdir(parents=True, exist_ok=True)
        git(folder, "init", "--initial-branch=main")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "-m", f"work of {day}", day=day, **how)
    return folder
