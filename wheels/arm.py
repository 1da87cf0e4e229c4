"""Cross-builds the manylinux aarch64 wheel with zig, and runs the engine's tests under qemu."""

import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from wheels.linux import build_abi3_wheel, copy_tests
from wheels.tools import PIP, ROOT, TEST_TOOLS, ZIG, conda_python, program, run, say

C_LIBRARY = Path("/usr/aarch64-linux-gnu")
EMULATED_LIMITS = ("--timeout=3000", "--override-ini=faulthandler_timeout=3600")


def main() -> None:
    qemu = program("qemu-aarch64", "Debian's qemu-user and libc6-arm64-cross")
    if not (C_LIBRARY / "lib" / "libc.so.6").exists():
        sys.exit(f"{C_LIBRARY} is missing: install Debian's libc6-arm64-cross")
    python = conda_python("3.11", "linux-aarch64")
    compiler = shlex.join([*ZIG, "-target", "aarch64-linux-gnu.2.17"])
    headers = shlex.quote(f"-I{python}/include/python3.11")
    wheel = build_abi3_wheel(
        "aarch64",
        CC=compiler,
        LDSHARED=f"{compiler} -shared",
        # The stack protector makes every kernel need libc, by which auditwheel knows the system.
        CFLAGS=f"{headers} -fwrapv -DNDEBUG -fstack-protector-strong",
        _PYTHON_HOST_PLATFORM="linux-aarch64",
    )

    say("Running the engine's tests under qemu")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        copy_tests(folder)
        run(
            *(sys.executable, *PIP, "install", "--target", folder / "packages"),
            *("--only-binary", ":all:", "--python-version", "3.11"),
            *(f"--platform=manylinux_2_{minor}_aarch64" for minor in range(17, 29)),
            *("--platform=manylinux2014_aarch64", wheel, *TEST_TOOLS),
        )
        # A script, so that tests can start Python again without the kernel's help.
        launcher = folder / "python"
        emulated = shlex.join([qemu, "-L", str(C_LIBRARY), f"{python}/bin/python3.11"])
        launcher.write_text(f'#!/bin/sh\nPYTHONEXECUTABLE="$0" exec {emulated} "$@"\n')
        launcher.chmod(0o755)
        report = run(
            launcher,
            *("-m", "pytest", "-q", "tests/engine", *EMULATED_LIMITS, *sys.argv[1:]),
            cwd=folder,
            PYTHONHOME=str(python),
            PYTHONPATH=str(folder / "packages"),
        )
    say(f"{report.strip()}\nBuilt {wheel.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
