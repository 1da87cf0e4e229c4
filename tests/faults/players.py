"""Clients that play on whatever happens, and write down all that they are told."""

import json
import random
import threading
import time
from collections import Counter
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from paizhuo import format_cards, thirteen
from paizhuo.client import Client, RequestError, guest

PATIENCE = 15  # seconds, for HTTP


class Player(threading.Thread):
    def __init__(self, url, seed):
        super().__init__(daemon=True)
        self.url = url
        self.user_id, self.token = guest(url)
        self.random = random.Random(seed)
        self.refusals = Counter()  # by code and message
        self.finishing = False
        self.crash = None

    def run(self):
        try:
            self.play()
        except BaseException as error:
            self.crash = error


class RoomPlayer(Player):
    """Queues for a game, or with bots plays one alone."""

    def __init__(self, url, seed, game, bots=None):
        super().__init__(url, seed)
        self.game, self.bots = game, bots
        self.acknowledged = []  # (state, action)
        self.heard = []  # (the latest state, message)
        self.cut_at = []  # the states at which it cut its own socket
        self.outages = []  # (when it was lost, when it was playing again)
        self.cutting = self.stalling = False  # for the harness to set
        self.state = self.lost_at = self.unanswered = self.left_at = None

    def play(self):
        while True:
            try:
                with Client(self.url, self.token, seated=bool(self.state)) as client:
                    self._stay(client)
                    return
            except RequestError as error:
                self.refusals[error.code, str(error)] += 1
            except OSError:
                pass
            if self.state and self.state["phase"] == "playing":
                self.lost_at = self.lost_at or time.monotonic()
            time.sleep(self.random.uniform(0.1, 0.5))

    def _stay(self, client):
        if not client.hello["code"]:
            self._be_back()
            self.state = self.unanswered = None
        placed = bool(client.hello["code"])
        while True:
            if self.stalling:
                time.sleep(4)
                self.stalling = False
            try:
                message = client.receive(0.05)
            except TimeoutError:
                message = None
            if message:
                placed = self._hear(message)
                continue
            playing = self.state and self.state["phase"] == "playing"
            if self.finishing and not playing and self._ask(client, "leave"):
                self.left_at = time.time()
                return
            if not placed:
                placed = self._find_room(client)
            elif self.state:
                self._move(client)

    def _hear(self, message):
        if message["type"] == "state":
            self.state = message
            self._be_back()
        self.heard.append((self.state, message))
        if message["type"] == "closed":
            self.state = None
        return message["type"] != "closed"

    def _be_back(self):
        if self.lost_at:
            self.outages.append((self.lost_at, time.monotonic()))
        self.lost_at = None

    def _find_room(self, client):
        if self.bots is None:
            return bool(self._ask(client, "match", game=self.game))
        return bool(self._ask(client, "create", game=self.game, bots=self.bots))

    def _move(self, client):
        state = self.state
        if self.unanswered is None and state["you"] in state["to_act"]:
            if hint := self._ask(client, "hint"):
                self.heard.append((state, hint))
                quitting = self.game == "drop2048" and (
                    self.finishing or self.random.random() < 0.02
                )
                self.unanswered = state, "quit" if quitting else hint["actions"][0]
        elif state["phase"] == "waiting" and not state["seats"][state["you"]]["ready"]:
            self._ask(client, "ready")
        if self.unanswered:
            self._act(client, *self.unanswered)

    def _act(self, client, state, action):
        fields = {"turn": state["turn"], "action": action}
        if self.cutting:  # with the action on its way
            self.cutting = False
            self.cut_at += [state, self.state]
            client._socket.send(json.dumps({"type": "act", "id": 0, **fields}))
            client._socket.abort()
        try:
            if state["code"] == self.state["code"]:
                client.request("act", **fields)
                self.acknowledged.append((state, action))
        except RequestError as error:
            self._refused(error)
            if error.code == "storage_down":
                return
        self.unanswered = None

    def _ask(self, client, kind, **fields):
        try:
            return client.request(kind, **fields)
        except RequestError as error:
            self._refused(error)
            return None

    def _refused(self, error):
        self.refusals[error.code, str(error)] += 1
        self.heard.append((self.state, {"type": "error", "message": str(error)}))
        time.sleep(0.2)


class FuzhouPlayer(Player):
    def __init__(self, url, seed):
        super().__init__(url, seed)
        self.dealt = {}  # by game
        self.submitted = {}
        self.results = []

    def play(self):
        while not self.finishing:
            deal = self._call("/game/open", {})
            if deal is None:
                continue
            game, rows = (
                deal["id"],
                [format_cards(r, "wire") for r in thirteen.arrange(deal["card"])],
            )
            self.dealt[game] = deal["card"]
            self._look_at(game)  # too early, as it lacks our rows
            for _ in range(30):
                if self._call("/game/submit", {"id": game, "card": rows}):
                    self.submitted[game] = rows
                    break
            self._look_at(self.random.choice(list(self.dealt)[-5:]))
            time.sleep(0.3)

    def _look_at(self, game):
        if result := self._call(f"/history/{game}", {}):
            self.results.append((game in self.submitted, result))

    def _call(self, path, fields):
        request = Request(
            self.url + path, json.dumps(fields).encode(), {"X-Auth-Token": self.token}
        )
        try:
            try:
                with urlopen(request, timeout=PATIENCE) as response:
                    return json.load(response)["data"]
            except HTTPError as error:
                with error:
                    reply = json.load(error)
            self.refusals[reply["status"], reply["data"]] += 1
            if reply["status"] == 3001:
                return None
        except (OSError, HTTPException):
            pass
        time.sleep(0.2)
        return None
