"""A machine that runs out of files or disk, or may lose power."""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.live import PAIZHUO
from tests.operations.tools import eventually, finish, launched, logged, pair
from tests.released.outside import Site, served

resource = pytest.importorskip("resource")
needs_prlimit = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has prlimit")


@needs_prlimit
def test_out_of_file_descriptors(tmp_path):
    with served(tmp_path) as site:
        players, pid, log = pair(site), site.process.pid, site.process.log
        most = len(list(Path(f"/proc/{pid}/fd").iterdir())) + 34
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (most, most))
        with ExitStack() as crowd:
            for _ in range(60):
                crowd.enter_context(socket.create_connection(players[0].socket.remote_address))
            eventually(lambda: "file descriptors" in log.read_text() or "Trace" in log.read_text())
            time.sleep(1)  # in which it fails to accept again and again
            finish(players)
            assert "Traceback" not in log.read_text()
            assert sum("file descriptors" in line["event"] for line in logged(log.read_text())) == 1
        eventually(lambda: len(list(Path(f"/proc/{pid}/fd").iterdir())) < most - 30)
        site.player().ok("ping")


@needs_prlimit
def test_a_full_disk(tmp_path):
    with launched(tmp_path) as server, Site(server.url) as site:
        players = pair(site)
        before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        for _ in range(5):
            assert site.call("POST", "/v1/guests").json["code"] == "storage_down"
            assert site.call("POST", "/game/open", token=players[0].token).json["status"] == 5000
            assert players[0].ask("act", **players[0].move())["code"] == "storage_down"
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)
        finish(players)
        server.kill()
        log = server.stderr.read()
    causes = [line["cause"] for line in logged(log) if line["event"] == "storage failed"]
    assert len(causes) == 1
    assert causes[0]
    assert "Traceback" not in log
    assert '"stack"' not in log


def test_a_server_that_syncs_every_commit_plays(tmp_path):
    with served(tmp_path, "--fsync") as site:
        finish(pair(site))
    assert "PAIZHUO_FSYNC" in subprocess.check_output([*PAIZHUO, "serve", "--help"], text=True)
