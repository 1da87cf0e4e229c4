"""Runs a real server for a studio's tests."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

__all__ = ["serving"]


@contextmanager
def serving(app: str, *flags: str) -> Iterator[str]:
    """Serve an App, named as module:name, on a free port and a new database. Yield its URL.

    `flags` are those of `paizhuo serve`. PAIZHUO_* variables are ignored, so that no test reaches
    a real database. The server's log goes to stderr, which pytest shows for a test that fails.
    """
    variables = {name: text for name, text in os.environ.items() if not name.startswith("PAIZHUO_")}
    variables["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        own = f"--app={app}", "--port=0", f"--db={Path(folder, 'paizhuo.db')}"
        command = [sys.executable, "-m", "paizhuo", "serve", *own, *flags]
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE) as server:
            try:
                lines = (
                    re.search(rb"serving on (http://\S+)", line) for line in server.stdout or ()
                )
                if (found := next(filter(None, lines), None)) is None:
                    raise RuntimeError(f"{app} was not served: stderr says why")
                yield found[1].decode()
            finally:
                server.terminate()
                server.communicate()
