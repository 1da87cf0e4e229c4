"""The yardstick for `http_load.py`: one Flask JSON route on the same HTTP server."""

from flask import Flask, Response, jsonify, request

from paizhuo.server.app import render_refusal
from paizhuo.server.wire.http import Server

app = Flask(__name__)


@app.post("/echo")
def echo() -> Response:
    return jsonify(status=0, data=request.get_json())


if __name__ == "__main__":
    server = Server("127.0.0.1", 0, app, render_refusal)
    server.start()
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
