"""Time in which the server could not store is no Fuzhou seat's loss."""

import socket
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.operations.tools import eventually, locked
from tests.released.outside import served, split

SECONDS = 3
FLAGS = [f"--submit-seconds={SECONDS}", "--bot-fill=0", "--seed=1"]


class Seat:
    def __init__(self, site):
        self.token = site.guest()
        deal = site.call("POST", "/game/open", token=self.token).json["data"]
        self.deadline = time.monotonic() + SECONDS
        self.fields = {"id": deal["id"], "card": split(deal["card"])}

    def submit(self, site):
        return site.call("POST", "/game/submit", self.fields, self.token).json

    def still_counts(self, site):
        time.sleep(0.3)  # for the server to settle the table, if it means to
        eventually(lambda: self.submit(site)["status"] != 5000)
        assert self.submit(site) == {"status": 0, "data": {"msg": "Success"}}
        eventually(lambda: site.call("GET", "/history/1", token=self.token).status == 200)
        result = site.call("GET", "/history/1", token=self.token).json["data"]
        assert result["detail"][0]["card"] == self.fields["card"]


def test_a_seat_that_was_told_to_try_again_may(tmp_path):
    with served(tmp_path, *FLAGS) as site:
        seat = Seat(site)
        with locked(tmp_path):
            while time.monotonic() < seat.deadline:
                assert seat.submit(site)["status"] == 5000
        seat.still_counts(site)


def holds_a_connection(port):
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    # State 0A is listening, and a socket that its process has closed has inode 0.
    return any(row[1].endswith(f":{port:04X}") and row[3] != "0A" and row[9] != "0" for row in rows)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has prlimit")
def test_a_seat_that_was_turned_away_at_the_door_may_try_again(tmp_path):
    import resource

    with served(tmp_path, *FLAGS) as site:
        seat, pid = Seat(site), site.process.pid
        address = "127.0.0.1", urlsplit(site.url).port
        # One that closed after the crowd came would leave room for another.
        eventually(lambda: not holds_a_connection(address[1]))
        most = len(list(Path(f"/proc/{pid}/fd").iterdir())) + 26
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (most, most))
        with ExitStack() as crowd:
            for _ in range(5):
                crowd.enter_context(socket.create_connection(address))
            while time.monotonic() < seat.deadline + 0.5:
                with socket.create_connection(address) as late:
                    time.sleep(0.1)
                    late.sendall(b"POST /game/submit HTTP/1.1\r\n\r\n")
                    assert b'{"status":5000,' in late.recv(1000)
        seat.still_counts(site)


def test_a_deadline_does_not_pass_while_the_server_is_down(tmp_path):
    with served(tmp_path, *FLAGS) as site:
        seat = Seat(site)
    time.sleep(max(0, seat.deadline - time.monotonic()))
    with served(tmp_path, *FLAGS) as site:
        seat.still_counts(site)
