"""The yardstick for `rooms.py`: plain flask-sock, which sends each frame to a room of three."""

from gevent import monkey

monkey.patch_all()

import socket  # noqa: E402
import time  # noqa: E402
from collections import defaultdict  # noqa: E402
from typing import Any  # noqa: E402

from flask import Flask  # noqa: E402
from flask_sock import Sock  # noqa: E402
from gevent.pywsgi import WSGIServer  # noqa: E402

app = Flask(__name__)
rooms: defaultdict[str, list[Any]] = defaultdict(list)
relayed = 0


def relay(ws: Any, room: str) -> None:
    global relayed
    ws.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    rooms[room].append(ws)
    while True:
        message = ws.receive()
        relayed += 1
        for member in rooms[room]:
            member.send(message)


@app.get("/metrics")
def metrics() -> str:
    return f"process_cpu_seconds_total {time.process_time()}\npaizhuo_actions_total {relayed}\n"


if __name__ == "__main__":
    Sock(app).route("/<room>")(relay)
    server = WSGIServer(("127.0.0.1", 0), app, log=None)
    server.start()
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
