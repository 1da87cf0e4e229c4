"""Runs programs, and fetches the Pythons of other versions and platforms."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PIP = ("-m", "pip", "--disable-pip-version-check", "--quiet")
TEST_TOOLS = ("hypothesis", "pytest", "pytest-timeout")
ZIG = (sys.executable, "-m", "ziglang", "cc")
# conda-forge's solver would otherwise ask this machine about the other system.
_OTHER_SYSTEMS = {"CONDA_OVERRIDE_OSX": "13", "CONDA_OVERRIDE_WIN": "10"}


def run(*command: str | Path, cwd: Path = ROOT, **variables: str) -> str:
    """Return a program's output, or stop with it. This venv's programs are on its PATH."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | {"PATH": path} | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if result.returncode:
        sys.exit(f"{result.stdout}\nThis failed: {' '.join(map(str, command))}")
    return result.stdout


def program(name: str, source: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is missing: install {source}")


def conda_python(version: str, platform: str) -> Path:
    """Return the folder of conda-forge's Python, which is fetched once."""
    folder = ROOT / ".tools" / f"python-{version}-{platform}"
    if not (folder / "complete").exists():
        say(f"Fetching Python {version} for {platform}")
        shutil.rmtree(folder, ignore_errors=True)
        run(
            *(program("micromamba", "it from mamba.readthedocs.io"), "create", "-qy", "-p", folder),
            *("--platform", platform, "-c", "conda-forge", f"python={version}"),
            cwd=ROOT,
            **_OTHER_SYSTEMS,
        )
        (folder / "complete").touch()
    return folder


def say(step: str) -> None:
    print(step, flush=True)
