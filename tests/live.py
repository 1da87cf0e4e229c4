"""Runs `paizhuo serve` as a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

PAIZHUO = [sys.executable, "-m", "paizhuo"]


@contextmanager
def serving(folder, *flags, **variables):
    """Yield the process, with its `url`, its `banner` and the path of its `log`.

    Deals are seeded, so that a rare hand cannot fail a test by chance. That logs a warning.
    """
    clean = {name: value for name, value in os.environ.items() if not name.startswith("PAIZHUO_")}
    log = folder / "server.log"
    with (
        log.open("a") as errors,
        subprocess.Popen(
            [*PAIZHUO, "serve", *flags],
            cwd=folder,
            env=clean | {"PAIZHUO_PORT": "0", "PAIZHUO_SEED": "1"} | variables,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as process,
    ):
        try:
            process.log = log
            process.banner = ""
            for line in process.stdout:
                process.banner += line
                if "Ctrl-C" in line:
                    break
            assert process.banner, log.read_text()
            process.url = re.search(r"http://\S+", process.banner)[0]
            yield process
        finally:
            process.kill()
    assert "Traceback" not in log.read_text()
