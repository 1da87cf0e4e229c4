"""A real `paizhuo serve`, watched from outside while the loop goes on."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter, process_time

from benchmarks.wire import Loop
from tests.cluster.programs import free_port


class Server:
    def __init__(self, folder: Path, db: str) -> None:
        self.loop = Loop()
        self.db = db or str(folder / "paizhuo.db")
        self.port: int = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.launched_at = self.banner_at = 0.0
        self.empty_bytes = 0
        self._log = folder / "log"
        self._process: subprocess.Popen[bytes] | None = None

    def launch(self, *flags: str) -> None:
        command = [sys.executable, "-m", "paizhuo", "serve", f"--port={self.port}", *flags]
        clean = {key: value for key, value in os.environ.items() if not key.startswith("PAIZHUO_")}
        self.launched_at, self.banner_at = perf_counter(), 0
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                [*command, f"--db={self.db}"], env=clean, stdout=subprocess.PIPE, stderr=log
            )
        assert self._process.stdout
        output = self._process.stdout.fileno()

        def announced() -> None:
            self.banner_at = perf_counter()
            self.loop.forget(output)
            if not os.read(output, 4096):
                raise RuntimeError(f"the server did not start:\n{self._log.read_text()[-2000:]}")

        self.loop.watch(output, announced)

    def await_banner(self) -> None:
        if not self.loop.run(180, lambda: self.banner_at):
            raise TimeoutError("the server printed no banner")

    def start(self, *flags: str) -> None:
        self.launch(*flags)
        self.await_banner()

    def stop(self, how: int = signal.SIGKILL) -> None:
        if self._process:
            with self._process:
                self._process.send_signal(how)
        self._process = None

    def cpu_seconds(self) -> float:
        user, system = self._stat()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def resident_bytes(self) -> int:
        return int(self._stat()[21]) * os.sysconf("SC_PAGE_SIZE")

    def _stat(self) -> list[str]:
        assert self._process
        return Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()


class Meter:
    """The shares of a core since it was made: the server's, this process's, and the stolen one.

    The last is what a virtual machine's host took. Beyond a few percent, it decides the latencies.
    """

    HEADING = "CPU, of a core: the server; the load; stolen"

    def __init__(self, server: Server) -> None:
        self._server = server
        self._began, self._before = perf_counter(), self._spent()

    def shares(self) -> str:
        wall, pairs = perf_counter() - self._began, zip(self._spent(), self._before, strict=True)
        return "; ".join(f"{(now - then) / wall:.0%}" for now, then in pairs)

    def _spent(self) -> tuple[float, float, float]:
        stolen = int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")
        return self._server.cpu_seconds(), process_time(), stolen


@contextmanager
def new_server(db: str = "") -> Iterator[Server]:
    """Give a server that has made its tables and stopped, so that they can be filled."""
    with tempfile.TemporaryDirectory(prefix="paizhuo-") as folder:
        server = Server(Path(folder), db)
        try:
            server.start()
            server.loop.run(0.3)
            server.empty_bytes = server.resident_bytes()
            server.stop(signal.SIGTERM)
            yield server
        finally:
            server.stop()
