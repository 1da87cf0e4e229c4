"""A player on a pretend socket, whose every message is checked on the way."""

import json

from paizhuo.server.v1.conversation import Conversation

MOMENT = 0.01


def check_unity_can_read(value, inside_array=False):
    if isinstance(value, dict):
        for key, inner in value.items():
            assert key.isidentifier()
            check_unity_can_read(inner)
    elif isinstance(value, list):
        assert not inside_array
        for inner in value:
            check_unity_can_read(inner, inside_array=True)
    else:
        assert isinstance(value, str) or abs(value) <= 2**53


class Visitor:
    def __init__(self, site, token=None, hello=True, **fields):
        self.site = site
        self.token = token or site.parts.accounts.add_guest("here").token
        self.inbox = []
        self.closed = None
        self.state = None
        self.last_id = 0
        self.reading = True
        self.in_a_lift = False
        self.conversation = Conversation(site.parts.desk, self)
        if hello:
            self.hello = self.ok("hello", token=self.token, **{"sets": True} | fields)
            self.id = self.hello["user_id"]

    def send(self, message):
        message = json.loads(message)
        check_unity_can_read(message)
        self.inbox.append(message)
        if message["type"] == "state":
            assert (
                not self.state
                or self.state["code"] != message["code"]
                or self.state["seq"] < message["seq"]
            )
            self.state = message

    def confirm(self, arrived):
        if not self.in_a_lift:
            arrived()

    def set_reading(self, reading):
        self.reading = reading

    def close(self, code):
        self.closed = self.closed or code

    def post(self, kind, **fields):
        self.last_id += 1
        self.conversation.receive(json.dumps({"type": kind, "id": self.last_id, **fields}))
        return self.last_id

    def answer(self, request_id):
        (reply,) = [message for message in self.inbox if message.get("id") == request_id]
        return reply

    def ask(self, kind, **fields):
        request_id = self.post(kind, **fields)
        self.site.clock.advance(MOMENT if kind == "act" else 0)
        return self.answer(request_id)

    def ok(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def error(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] == "error"
        assert reply["message"]
        return reply["code"]

    def pushes(self, kind):
        return [message for message in self.inbox if message["type"] == kind]

    @property
    def to_act(self):
        return self.state["you"] in self.state["to_act"]

    def best_action(self):
        return {"turn": self.state["turn"], "action": self.ok("hint")["actions"][0]}

    def play(self):
        self.ok("act", **self.best_action())

    def drop(self):
        self.conversation.end()
        self.site.clock.advance(0)

    def call(self, method, path, **fields):
        return call(self.site, self.token, method, path, **fields)

    def profile(self):
        return self.call("GET", "me")

    def set_coins(self, coins):
        self.site.sql("UPDATE users SET coins = ? WHERE id = ?", coins, self.id)
        self.site.sql(
            "UPDATE ledger SET amount = ?, balance = ? WHERE user_id = ?", coins, coins, self.id
        )


def call(site, token, method, path, **fields):
    """Return the body of a reply from /v1."""
    headers = {"X-Auth-Token": token} if token else {}
    reply = site.http.open(f"/v1/{path}", method=method, headers=headers, json=fields or None)
    site.clock.settle()
    check_unity_can_read(reply.json)
    assert (reply.status_code == 200) != ("message" in reply.json)
    return reply.json


def seated(site, game="doudizhu", count=3, ready=True, **fields):
    """Return friends in a private room, in seat order."""
    players = [Visitor(site) for _ in range(count)]
    code = players[0].ok("create", game=game, **fields)["code"]
    for player in players[1:]:
        player.ok("join", code=code)
    for player in players if ready else ():
        player.ok("ready")
    return players


def matched(site, game="doudizhu", count=3):
    players = [Visitor(site) for _ in range(count)]
    for player in players:
        player.ok("match", game=game)
    site.wait(2.3)
    for player in players:
        player.ok("ready")
    return players


def awaited(players):
    return next(player for player in players if player.to_act)


def play_out(site, players):
    """Play hints until the match ends, and return its result."""
    before = len(players[0].pushes("result"))
    for _ in range(500):
        if len(players[0].pushes("result")) > before:
            return players[0].pushes("result")[-1]
        if any(player.to_act for player in players):
            awaited(players).play()
        else:
            site.wait(1)
    raise AssertionError("the match did not end")
