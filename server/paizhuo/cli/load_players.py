"""Simulated players, three to a Dou Dizhu room, each on a greenlet."""

import random
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import gevent
import gevent.socket
from gevent.event import AsyncResult

from paizhuo import doudizhu
from paizhuo.client import Client, RequestError


@dataclass
class Load:
    url: str
    pace: float
    churn: float
    options: dict[str, Any] = field(default_factory=dict)
    measuring: bool = False
    playing: int = 0
    latencies: list[float] = field(default_factory=list)
    matches: float = 0
    reconnects: int = 0
    errors: Counter[str] = field(default_factory=Counter)


class Player:
    def __init__(self, load: Load, token: str, seat: int, code: "AsyncResult[str]") -> None:
        self._load = load
        self._token = token
        self._seat = seat
        self._code = code
        self._random = random.Random(token)
        self._answered = -1
        self._sent_at: float | None = None

    def run(self) -> None:
        """Play until killed."""
        try:
            self._client = self._connect()
            if self._seat == 0:
                room = self._client.request("create", game="doudizhu", options=self._load.options)
                self._code.set(room["code"])
            else:
                self._client.request("join", code=self._code.get())
            self._client.request("ready", ready=True)
            self._load.playing += 1
            while True:
                self._step()
        except (OSError, RequestError) as error:
            self._load.errors[getattr(error, "code", None) or type(error).__name__] += 1

    def _connect(self) -> Client:
        return Client(self._load.url, self._token, ticks=True, dial=gevent.socket.create_connection)

    def _step(self) -> None:
        load, push = self._load, self._client.receive()
        if push["type"] == "result":
            load.matches += load.measuring / 3
            self._client.request("ready", ready=True)
        elif push["type"] == "state":
            done = push["turn"] > self._answered or push["you"] not in push["to_act"]
            if self._sent_at is not None and done:
                if load.measuring:
                    load.latencies.append(time.perf_counter() - self._sent_at)
                self._sent_at = None
            if push["you"] in push["to_act"] and push["turn"] > self._answered:
                self._take_turn(push)

    def _take_turn(self, state: dict[str, Any]) -> None:
        load = self._load
        if self._random.random() < load.churn:
            self._client.close()
            self._client = self._connect()  # the state comes again
            load.reconnects += load.measuring
            return
        if load.pace:
            gevent.sleep(load.pace * self._random.uniform(0.5, 1.5))
        action = self._action(state["view"])
        self._answered, self._sent_at = state["turn"], time.perf_counter()
        try:
            self._client.request("act", turn=state["turn"], action=action)
        except RequestError as error:
            load.errors[error.code] += 1
            self._sent_at = None

    def _action(self, view: dict[str, Any]) -> str:
        if not self._load.options:
            moves = doudizhu.legal_moves(view["hand"], view["last"])
            return "bid 3" if view["phase"] == "bidding" else str(self._random.choice(moves))
        if view["offers"]:
            return str(view["offers"][-1])
        rules = _rules(view["wild"], *view["rules"].items())
        last = view["last"] and f"{view['last']} as {view['last_reading']}"
        move = self._random.choice(doudizhu.legal_moves(view["hand"], last, rules=rules))
        return f"{move} as {move.reading}" if move.size else "pass"


@cache
def _rules(wild: str, *options: tuple[str, Any]) -> doudizhu.Rules:
    return doudizhu.house_rules(dict(options), wild=wild)
