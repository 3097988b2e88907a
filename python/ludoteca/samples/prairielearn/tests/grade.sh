#!/usr/bin/env bash
# PrairieLearn runs this for each submission, with no network.
set -euo pipefail
root=${GRADE_DIR:-/grade}
mkdir -p "$root/results"
packages=$(mktemp -d)
trap 'rm -rf "$packages"' EXIT
python=${PYTHON:-python3}
"$python" -m pip install --quiet --no-index --target "$packages" "$root"/tests/*.whl

# The kernel here may be unable to confine the student's code, which could then read your files.
# So your Python files are deleted as soon as they are loaded, and are put back at the end.
# Those that the assignment hands out stay.
own="$root/tests"
kept=$(cd "$own" && find . -name '*.py' -print0 | tar --null -T - -cf - | base64)
trap 'rm -rf "$packages"; printf %s "$kept" | base64 -d | tar -C "$own" -xf -' EXIT
cat >> "$own/assignment.py" <<'END'

import os, pathlib
# The file is tried in another Python first, which does not get this variable.
if "HIDE_ASSIGNMENT" in os.environ:
    _folder = pathlib.Path(__file__).parent
    for _file in list(_folder.rglob("*")):
        _is_handed_out = any(_file.is_relative_to(_folder / name) for name in assignment.files)
        if _file.suffix in (".py", ".pyc") and not _is_handed_out:
            _file.unlink()
END
export HIDE_ASSIGNMENT=1

# Status 1 only means that the work has faults.
result=$(PYTHONPATH="$packages" "$python" -P -m ludoteca check "$root/student" --one --lang en \
    --assignment "$own/assignment.py" --format prairielearn) || [ $? -eq 1 ]
printf '%s\n' "${result:?}" > "$root/results/results.json"
