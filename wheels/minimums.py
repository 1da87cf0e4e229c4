"""Runs the tests with every direct dependency at the minimum that pyproject.toml declares.

Arguments go to pytest. The venv stays in build/minimums until a requirement changes.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from wheels.tools import PIP, ROOT, run, say

VENV = ROOT / "build" / "minimums"
FOLDERS = "tests/server tests/cli tests/cluster tests/engine tests/providers tests/studio"
_TABLES = ("pandas", "polars", "pyarrow")  # their newest need a newer NumPy than our oldest
_REQUIREMENT = re.compile(r"([\w.-]+(?:\[.*\])?)[^;]*?>=\s*([^\s,;]+)[^;]*(;.*)?")


def at_minimum(requirement: str) -> str:
    parts = _REQUIREMENT.fullmatch(requirement)
    if parts is None:
        sys.exit(f"{requirement} declares no minimum: give it one with >=")
    return f"{parts[1]}=={parts[2]}{parts[3] or ''}"


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    needed = project["dependencies"] + extras["cluster"] + extras["sign-in"]
    tools = [at_minimum(each) if each.startswith(_TABLES) else each for each in extras["test"]]
    return [*map(at_minimum, needed), *tools]


def main() -> None:
    python, installed = VENV / "bin" / "python", VENV / "installed.txt"
    wanted = requirements()
    if not installed.exists() or installed.read_text().splitlines() != wanted:
        say(f"Installing {' '.join(wanted)}")
        run(sys.executable, "-m", "venv", "--clear", VENV)
        run(python, *PIP, "install", "--prefer-binary", *wanted)
        installed.write_text("\n".join(wanted))

    # A copy of the tree brings the compiled kernels, which pip would build again.
    packages = run(python, "-c", "import sysconfig; print(sysconfig.get_path('platlib'))")
    package = Path(packages.strip(), "paizhuo")
    shutil.rmtree(package, ignore_errors=True)
    for part in ("pyx", "server"):
        shutil.copytree(ROOT / part / "paizhuo", package, dirs_exist_ok=True)
    command = python.with_name("paizhuo")  # the tutorial's test types it
    command.write_text(f'#!/bin/sh\nexec {shlex.quote(str(python))} -Pm paizhuo "$@"\n')
    command.chmod(0o755)
    pytest = [str(python), "-m", "pytest", f"--override-ini=testpaths={FOLDERS}", *sys.argv[1:]]
    sys.exit(subprocess.call(pytest, cwd=ROOT))


if __name__ == "__main__":
    main()
