"""Builds a Linux wheel from the sdist, and checks that it is portable."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from wheels.tools import ROOT, run, say

DIST = ROOT / "dist"


def build_wheel(machine: str, **compiler: str) -> Path:
    """Leave the sdist and a manylinux wheel in dist/. `compiler` holds CC and the like."""
    say(f"Building the sdist, and from it the {machine} wheel")
    with TemporaryDirectory() as scratch:
        built, repaired = Path(scratch, "built"), Path(scratch, "repaired")
        run(
            sys.executable, "-m", "build", "--outdir", built, cwd=ROOT, PAIZHUO_ABI3="1", **compiler
        )
        tag = f"manylinux_2_17_{machine}"
        run("auditwheel", "repair", "--plat", "auto", "-w", repaired, *built.glob("*.whl"))
        (wheel,) = repaired.glob("*.whl")
        if "-cp311-abi3-" not in wheel.name or tag not in wheel.name:
            sys.exit(f"expected an abi3 wheel for {tag}, got {wheel.name}")
        run("abi3audit", "--strict", wheel)
        check_kernels(wheel, Path(scratch, "unpacked"))
        DIST.mkdir(exist_ok=True)
        shutil.copy(next(built.glob("*.tar.gz")), DIST)
        return Path(shutil.copy(wheel, DIST))


def check_kernels(wheel: Path, folder: Path) -> None:
    with ZipFile(wheel) as archive:
        archive.extractall(folder)
    for source in sorted((ROOT / "pyx").rglob("*.pyx")):
        kernel = folder / source.relative_to(ROOT / "pyx").with_suffix(".abi3.so")
        if not kernel.exists():
            sys.exit(f"{wheel.name} lacks {kernel.name}")
        if search_path := run("patchelf", "--print-rpath", kernel).strip():
            sys.exit(f"{kernel.name} has the RUNPATH {search_path}")


def copy_tests(folder: Path) -> None:
    """Put the tests where no source tree can be imported by accident."""
    shutil.copytree(ROOT / "tests", folder / "tests")
    shutil.copy(ROOT / "pyproject.toml", folder)
