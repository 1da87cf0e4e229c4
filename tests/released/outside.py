"""A served paizhuo as any client sees it: HTTP, and sockets from the `websockets` library."""

import json
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPMessage
from itertools import combinations, count
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from paizhuo import RuleError, thirteen
from tests.live import serving

PATIENCE = 20  # seconds; only a test that fails waits so long
RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "BJ", "RJ"]


class Reply(NamedTuple):
    status: int
    headers: HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Site(ExitStack):
    """As a context, it closes its sockets afterwards."""

    def __init__(self, url):
        super().__init__()
        self.url = url
        self.address = url.removeprefix("http://")

    def call(self, method, path, body=None, token=None, headers=()):
        headers = dict(headers) | ({"X-Auth-Token": token} if token else {})
        if isinstance(body, dict):
            body = json.dumps(body, ensure_ascii=False)
        with closing(HTTPConnection(self.address, timeout=PATIENCE)) as connection:
            connection.request(method, path, body and body.encode(), headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read().decode())

    def guest(self):
        return self.call("POST", "/v1/guests").json["token"]

    def dial(self):
        options = {"proxy": None, "max_queue": None, "ping_interval": None, "close_timeout": 1}
        dialled = connect(f"ws://{self.address}/v1/ws", open_timeout=PATIENCE, **options)
        return self.enter_context(dialled)

    def player(self, token=None):
        """Return a socket that has said hello."""
        player = Player(self.dial())
        player.token = token or self.guest()
        player.hello = player.ok("hello", token=player.token, ticks=False)
        return player

    def match(self, game, size, tokens=None, **options):
        """Start a match in a private room, and return its players."""
        players = [self.player(token) for token in tokens or [None] * size]
        code = players[0].ok("create", game=game, options={"turn_seconds": 600, **options})["code"]
        for player in players[1:]:
            player.ok("join", code=code)
        for player in players:
            player.ok("ready")
        for player in players:
            player.until("state", phase="playing")
        return players


@contextmanager
def served(folder, *flags, **variables):
    """Yield the site of a new server, which is its `process`."""
    with serving(folder, *flags, **variables) as process, Site(process.url) as site:
        site.process = process
        yield site


class Player:
    def __init__(self, socket):
        self.socket = socket
        self.state = None
        self._ids = count(1)

    def send(self, kind, **fields):
        request = {"type": kind, "id": next(self._ids), **fields}
        self.socket.send(json.dumps(request, ensure_ascii=False))
        return request["id"]

    def receive(self, timeout=PATIENCE):
        self.text = self.socket.recv(timeout)
        message = json.loads(self.text)
        if message["type"] == "state":
            self.state = message
        return message

    def until(self, *kinds, **fields):
        """Pass over messages until one is of these kinds and has these fields."""
        while True:
            message = self.receive()
            if message["type"] in kinds and fields.items() <= message.items():
                return message

    def ask(self, kind, **fields):
        return self.until("ok", "error", id=self.send(kind, **fields))

    def ok(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def move(self):
        """Return the fields of an `act` that is legal in the last state."""
        choose = {"doudizhu": _doudizhu, "thirteen": lambda view: " | ".join(split(view["hand"]))}
        action = choose[self.state["game"]](self.state["view"])
        return {"turn": self.state["turn"], "action": action}

    def goodbye(self):
        """Wait for the end, and return the server's close frame or None."""
        try:
            while True:
                self.socket.recv(PATIENCE)
        except ConnectionClosed as closed:
            return closed.rcvd


def awaited(players):
    return next(player for player in players if player.state["you"] in player.state["to_act"])


def play_turn(players):
    awaited(players).ok("act", **awaited(players).move())
    for player in players:
        while not player.until("state")["events"]:
            pass


def play_out(players):
    """Finish a card game, and return its result."""
    while players[0].state["to_act"]:
        play_turn(players)
    return players[0].until("result")


def split(hand):
    """Return the first legal rows of a Thirteen Water hand: no better bot can change them."""
    cards = hand.split()
    for front in combinations(cards, 3):
        rest = [card for card in cards if card not in front]
        for middle in combinations(rest, 5):
            rows = [" ".join(row) for row in (front, middle, [c for c in rest if c not in middle])]
            with suppress(RuleError):
                thirteen.check(" | ".join(rows))
                return rows
    raise AssertionError(hand)


def _doudizhu(view):
    """Bid 2, lead all of the lowest rank, and beat only a solo, with the highest card."""

    def rank(card):
        return RANKS.index(card.lstrip("$&*#"))

    if view["phase"] == "bidding":
        return "pass" if max(view["bids"]) > 0 else "bid 2"
    hand, last = sorted(view["hand"].split(), key=rank), view["last"].split()
    if not last:
        return " ".join(card for card in hand if rank(card) == rank(hand[0]))
    return hand[-1] if len(last) == 1 and rank(hand[-1]) > rank(last[0]) else "pass"
