"""Sockets that only ping, to learn how long a server keeps bystanders waiting."""

import math
from time import perf_counter

from benchmarks.served import Server
from benchmarks.wire import Message, Socket

PING_SECONDS = 0.06  # the limit is 20 requests a second
MOST_UNANSWERED = 50  # and 60 in a burst, which is how they arrive after a stall


class Pinger(Socket):
    """It dials until it is in. The wait from connecting to hello's answer counts as a ping's."""

    def __init__(self, server: Server, token: str) -> None:
        super().__init__(server.loop, server.port, token)
        self.waits: list[float] = []
        self.unanswered: dict[int, float] = {}
        self.greeted_at = self.state_at = math.inf
        self.losses = 0
        self.pinging = True
        self._online = False

    def connected(self) -> None:
        self.unanswered.setdefault(1, perf_counter())

    def lost(self, why: str) -> None:
        self.losses += self._online
        self._online = False
        if self.unanswered:  # the wait goes on, until the next hello is answered
            self.unanswered = {1: min(self.unanswered.values())}
        self.later(0.05, self.dial)

    def received(self, message: Message) -> None:
        if message.type == "state":
            self.state_at = min(self.state_at, self.heard_at)
        elif message.type == "error" and not self._online:
            self.fail(message.code)
        elif message.id in self.unanswered:
            self.waits.append(self.heard_at - self.unanswered.pop(message.id))
            if not self._online:
                self._online, self.greeted_at = True, min(self.greeted_at, self.heard_at)
                self._ping()

    def _ping(self) -> None:
        """On time whether or not the last was answered, or a stall would count only once."""
        if self.pinging and len(self.unanswered) < MOST_UNANSWERED:
            self.unanswered[self.request("ping")] = perf_counter()
        self.later(PING_SECONDS, self._ping)


class Probe:
    def __init__(self, server: Server, tokens: list[str]) -> None:
        self._loop = server.loop
        self.pingers = [Pinger(server, token) for token in tokens]
        for number, pinger in enumerate(self.pingers):
            pinger.later(number * PING_SECONDS / len(tokens), pinger.dial)

    def await_hellos(self) -> None:
        if not self._loop.run(180, lambda: all(pinger.waits for pinger in self.pingers)):
            raise TimeoutError("hello was not answered")

    def reset(self) -> None:
        for pinger in self.pingers:
            pinger.waits.clear()

    def finish(self) -> list[float]:
        """Return every wait in seconds. One that never ends counts for as long as we waited."""
        for pinger in self.pingers:
            pinger.pinging = False
        self._loop.run(20, lambda: not any(pinger.unanswered for pinger in self.pingers))
        never = [perf_counter() - sent for p in self.pingers for sent in p.unanswered.values()]
        return [wait for pinger in self.pingers for wait in pinger.waits] + never
