"""Runs a development server, and reads what it prints as it comes."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

VARIABLES = {name: value for name, value in os.environ.items() if not name.startswith("PAIZHUO_")}
VARIABLES |= {
    "PAIZHUO_PORT": "0",
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
}
VARIABLES.pop("PYTHONDONTWRITEBYTECODE", None)


class Terminal(subprocess.Popen):
    def until(self, pattern):
        """Return what is printed next, to the end of the first line that matches."""
        printed = ""
        for line in self.stdout:
            printed += line
            if re.search(pattern, line):
                return printed
        raise AssertionError(f"it ended without {pattern}:\n{printed}")

    def until_serving(self):
        self.banner = self.until("Ctrl-C")
        self.url = re.search(r"http://[\d.]+:\d+", self.banner)[0]

    def until_reloaded(self):
        return self.until(re.escape(self.url))

    def rest(self):
        """This ends only when every process that shares the terminal has."""
        return self.stdout.read()


@contextmanager
def terminal(folder, command):
    with Terminal(
        command,
        cwd=folder,
        env=VARIABLES,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
