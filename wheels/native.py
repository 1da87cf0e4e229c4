"""Builds the sdist and the manylinux x86-64 wheel, and tries them as a user would."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from wheels.linux import build_wheel, copy_tests
from wheels.tools import PIP, ROOT, TEST_TOOLS, conda_python, run, say


@click.command()
@click.option("--python", "versions", multiple=True, help="Also try conda-forge's, such as 3.14.")
@click.option("--git", is_flag=True, help="Also install the last commit from its git URL.")
@click.option("--smoke", is_flag=True, help="Leave out the engine's tests.")
def main(versions: tuple[str, ...], git: bool, smoke: bool) -> None:
    # Python's own link command may name this machine's folders as a RUNPATH.
    wheel = build_wheel("x86_64", CC="gcc", LDSHARED="gcc -shared")
    others = [conda_python(version, "linux-64") / "bin" / "python" for version in versions]
    for python in [Path(sys.executable), *others]:
        try_out(python, str(wheel), compiler=False, smoke=smoke)
    if git:
        # A build from source is what `make test` tests.
        try_out(Path(sys.executable), f"git+{ROOT.as_uri()}", compiler=True, smoke=True)
    say(f"Built {wheel.relative_to(ROOT)}")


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
        if not smoke:
            run_python(*PIP, "install", *TEST_TOOLS)
            say(run_python("-m", "pytest", "-q", "tests/engine").splitlines()[-1])


if __name__ == "__main__":
    main()
