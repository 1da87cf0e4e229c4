"""Builds the sdist and the manylinux x86-64 wheels, and tries them as a user would."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from wheels.linux import DIST, build_abi3_wheel, build_wheel_for, copy_tests
from wheels.tools import PIP, ROOT, TEST_TOOLS, conda_python, run, say

# Python's own link command may name this machine's folders as a RUNPATH.
COMPILER = {"CC": "gcc", "LDSHARED": "gcc -shared"}


@click.command()
@click.option("--python", "versions", multiple=True, help="Also try conda-forge's, such as 3.14.")
@click.option("--git", is_flag=True, help="Also install the last commit from its git URL.")
@click.option("--smoke", is_flag=True, help="Only the abi3 wheel; collect, not run, its tests.")
def main(versions: tuple[str, ...], git: bool, smoke: bool) -> None:
    fallback = build_abi3_wheel("x86_64", **COMPILER)
    sdist = DIST / f"paizhuo-{fallback.name.split('-')[1]}.tar.gz"
    built = [fallback]
    others = [conda_python(version, "linux-64") / "bin" / "python" for version in versions]
    for python in [Path(sys.executable), *others]:
        try_out(python, str(fallback), compiler=False, smoke=smoke)
        if not smoke:
            built.append(build_wheel_for(python, sdist, "x86_64", **COMPILER))
            check_pip_prefers(python, built[-1])
            try_out(python, str(built[-1]), compiler=False, smoke=False)
    if git:
        # A build from source is what `make test` tests.
        try_out(Path(sys.executable), f"git+{ROOT.as_uri()}", compiler=True, smoke=True)
    for wheel in built:
        say(f"Built {wheel.relative_to(ROOT)}")


def check_pip_prefers(python: Path, wheel: Path) -> None:
    with TemporaryDirectory() as scratch:
        only_dist = ("--no-index", "--no-deps", "--find-links", DIST)
        run(python, *PIP, "download", *only_dist, "--dest", scratch, "paizhuo")
        (chosen,) = Path(scratch).iterdir()
        if chosen.name != wheel.name:
            sys.exit(f"pip chose {chosen.name} from dist/, and not {wheel.name}")


def try_out(python: Path, package: str, *, compiler: bool, smoke: bool) -> None:
    say(f"Installing {Path(package).name} on {run(python, '--version').strip()}")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(python, "-m", "venv", folder / "venv")
        programs = folder / "venv" / "bin"
        copy_tests(folder)

        variables = {} if compiler else {"PATH": str(programs)}

        def run_python(*arguments: str) -> str:
            return run(programs / "python", *arguments, cwd=folder, **variables)

        run_python(
            *PIP, "install", "--prefer-binary" if compiler else "--only-binary=:all:", package
        )
        say(run_python("tests/installed.py").strip())
        run_python(*PIP, "install", *TEST_TOOLS)
        # Collecting is enough to find a test that imports from the checkout.
        depth = ["--collect-only"] if smoke else []
        say(run_python("-m", "pytest", "-q", *depth, "tests/engine").splitlines()[-1])


if __name__ == "__main__":
    main()
