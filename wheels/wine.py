"""Runs the kernels that wheels.cross built for Windows, and the server, under Wine."""

import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from wheels.cross import OUTPUT
from wheels.linux import copy_tests
from wheels.tools import PIP, ROOT, TEST_TOOLS, conda_python, program, run, say

# pip reads markers as this machine's, so it would leave out what only Windows needs.
_ONLY_ON_WINDOWS = ("cffi", "colorama")
_NUMPY = "numpy<2"  # later ones call a function of the C library that Wine 8 lacks


def main() -> None:
    wine = program("wine", "Debian's wine and wine64")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        python = shutil.copytree(conda_python("3.11", "win-64"), folder / "python")
        packages = python / "Lib" / "site-packages"
        run(
            *(sys.executable, *PIP, "install", "--target", packages, "--only-binary", ":all:"),
            *("--platform", "win_amd64", "--python-version", "3.11", *project["dependencies"]),
            *(*_ONLY_ON_WINDOWS, _NUMPY, *TEST_TOOLS),
        )
        for part in (ROOT / "pyx", ROOT / "server", OUTPUT / "win-64"):
            shutil.copytree(part / "paizhuo", packages / "paizhuo", dirs_exist_ok=True)
        copy_tests(folder)
        for arguments in (["tests/installed.py"], ["-m", "pytest", "-q", "tests/engine"]):
            report = run(
                wine,
                python / "python.exe",
                *arguments,
                cwd=folder,
                WINEPREFIX=str(folder / "prefix"),
                WINEDEBUG="-all",
                WINEPATH=f"Z:{python / 'Library' / 'bin'}",
            )
            say(report.splitlines()[-1])


if __name__ == "__main__":
    main()
