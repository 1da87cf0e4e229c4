"""Clients that play Dou Dizhu at a human pace, and redial as the real ones do."""

import random
from collections import Counter
from time import perf_counter

from benchmarks.served import Server
from benchmarks.wire import Message, Socket
from paizhuo import doudizhu

SILENCE_SECONDS = 5  # until a ping, and again until giving up
DIALS_AT_ONCE = 64


def any_action(phase: str, hand: str, last: str) -> str:
    return "bid 3" if phase == "bidding" else str(random.choice(doudizhu.legal_moves(hand, last)))


class Crowd:
    """The players, and what they have seen. The first `seated` tokens have a running match."""

    def __init__(self, server: Server, tokens: list[str], seated: int, pace: float) -> None:
        self.loop, self.port, self.pace = server.loop, server.port, pace
        self.players = [Player(self, token, n < seated) for n, token in enumerate(tokens)]
        self.playing = False
        self.online = 0
        self.acted: set[tuple[str, int]] = set()
        """Each room and turn for which an action was sent and not refused."""
        self.said_at: dict[str, float] = {}
        self.chat_delays: list[float] = []
        self.reset()

    def reset(self) -> None:
        self.counts: Counter[str] = Counter()
        self.errors: Counter[str] = Counter()
        self.latencies: list[float] = []

    def gather(self) -> None:
        """Connect gently, and play until the rooms' clocks are out of step."""
        for dialled, player in enumerate(self.players):
            player.connect()
            self._await(dialled - DIALS_AT_ONCE)
        self._await(len(self.players))
        self.playing = True
        for player in self.players:
            player.act_in(self.pace * random.random())
        self.loop.run(1.5 * self.pace)
        self.reset()

    def _await(self, online: int) -> None:
        if not self.loop.run(30, lambda: self.online >= online):
            raise TimeoutError(f"only {self.online} clients got in: {dict(self.errors)}")


class Player(Socket):
    def __init__(self, crowd: Crowd, token: str, seated: bool) -> None:
        super().__init__(crowd.loop, crowd.port, token)
        self.crowd, self.seated = crowd, seated
        self.online = False
        self.back_at = 0.0  # its first hello's answer since this was cleared
        self.lines = 0  # a bit for each line of chat that it has heard
        self.sent_at = 0.0  # of an action whose state has not come
        self._failures = 0
        self._state: Message | None = None
        self._ready = False
        self._planned = self._act_id = -1
        self._sent = "", -1

    def connect(self) -> None:
        self.crowd.counts["dials"] += 1
        self.dial("/v1/ws?seated=1" if self.seated else "/v1/ws")
        self.later(min(10, 2 + self._failures), self._lose_patience)

    def lost(self, why: str) -> None:
        self.crowd.errors[f"{why}, once in" if self.online else why] += 1
        self.crowd.online -= self.online
        self.online, self.sent_at, self._state, self._ready = False, 0, None, False
        self._planned = self._act_id = -1
        pause = min(4 if self.seated else 15, 0.25 * 2 ** min(self._failures, 10))
        self._failures += 1
        self.later(pause * random.uniform(0.5, 1), self.connect)

    def received(self, message: Message) -> None:
        kind, crowd = message.type, self.crowd
        if kind == "chat":
            crowd.chat_delays.append(self.heard_at - crowd.said_at[message.text])
            self.lines |= 1 << int(message.text)
        elif kind == "tick":
            pass
        elif kind == "state":
            self._see(message)
        elif kind == "ok" and not self.online:
            crowd.online += 1
            self.online, self.seated, self._failures = True, bool(message.code), 0
            self.back_at = self.back_at or self.heard_at
            self.later(SILENCE_SECONDS, self._check_silence)
        elif kind == "result":
            crowd.counts["results"] += 1
        elif kind == "error" and not self.online:
            self.fail(message.code)
        elif kind == "error":
            crowd.errors[message.code] += 1
            if message.id == self._act_id:
                crowd.acted.discard(self._sent)
                self.sent_at = 0
                self.act_in(crowd.pace)

    def act_in(self, seconds: float) -> None:
        """If it is this player's turn, and still is by then."""
        state = self._state
        if self.crowd.playing and state and state.you in state.to_act:
            self._planned = state.turn
            self.later(seconds, lambda: self._act(state))

    def _act(self, state: Message) -> None:
        if self.crowd.playing and self._state and self._state.turn == state.turn and state.view:
            action = any_action(state.view.phase, state.view.hand, state.view.last)
            self._sent, self.sent_at = (state.code, state.turn), perf_counter()
            self.crowd.acted.add(self._sent)
            self._act_id = self.request("act", turn=state.turn, action=action)

    def _see(self, state: Message) -> None:
        self._state, crowd = state, self.crowd
        if self.sent_at and state.turn > self._sent[1]:
            crowd.latencies.append(self.heard_at - self.sent_at)
            self.sent_at = 0
        if state.phase == "waiting" and not self._ready:
            self.request("ready", ready=True)
        self._ready = state.phase == "waiting"
        if state.turn != self._planned:
            self.act_in(crowd.pace * random.uniform(0.5, 1.5))

    def _lose_patience(self) -> None:
        if not self.online:
            self.fail("abandoned")

    def _check_silence(self) -> None:
        heard_at = self.heard_at
        left = heard_at + SILENCE_SECONDS - perf_counter()
        if left > 0:
            self.later(left, self._check_silence)
            return
        self.request("ping")
        self.later(
            SILENCE_SECONDS,
            lambda: self.fail("silent") if self.heard_at == heard_at else self._check_silence(),
        )
