"""One game over the Fuzhou API, step by step: python examples/fuzhou_client.py [URL]"""

import json
import secrets
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from paizhuo import format_cards, thirteen

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
NOT_FINISHED = 3001


def call(path: str, token: str = "", **fields: object) -> Any:
    request = Request(URL + path, json.dumps(fields).encode(), {"X-Auth-Token": token})
    try:
        with urlopen(request) as response:
            return json.load(response)["data"]
    except HTTPError as error:
        reply = json.load(error)
        if reply["status"] != NOT_FINISHED:
            sys.exit(f"{path}: {reply}")
        return None


name, password = f"example-{secrets.token_hex(3)}", secrets.token_hex(16)
call("/auth/register", username=name, password=password)
token = call("/auth/login", username=name, password=password)["token"]

game = call("/game/open", token)
rows = [format_cards(row, "wire") for row in thirteen.arrange(game["card"])]
call("/game/submit", token, id=game["id"], card=rows)

while not (result := call(f"/history/{game['id']}", token)):
    time.sleep(0.5)
for seat in result["detail"]:
    print(f"{seat['name']:16} {seat['score']:+4}  {' | '.join(seat['card'])}")
