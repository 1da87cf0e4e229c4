"""Asks every node about its sockets and rooms, or has each act on them."""

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from gevent.event import Event

from paizhuo.server.rooms.neighbours import Neighbours
from paizhuo.server.store.bulk import to_json

WAIT_SECONDS = 1


class Answers(NamedTuple):
    given: list[Any]
    silent: list[str]
    """The URLs of the nodes that have not answered."""


class Survey:
    def __init__(
        self,
        neighbours: Neighbours,
        node: str,
        url: str,
        answerers: dict[str, Callable[..., object]],
    ) -> None:
        """An answerer takes and gives what JSON can hold, and must not wait."""
        self._neighbours = neighbours
        self._node = node
        self._url = url
        self._answerers = answerers
        self._numbers = itertools.count()
        self._open: dict[int, Callable[[str, object], None]] = {}

    def ask(self, question: str, *arguments: object) -> Answers:
        given, silent = [self._answerers[question](*arguments)], set(self._neighbours.urls())
        silent.discard(self._url)  # of ourselves before a restart
        if silent:
            number, complete = next(self._numbers), Event()

            def take(url: str, answer: object) -> None:
                given.append(answer)
                silent.discard(url)
                if not silent:
                    complete.set()

            self._open[number] = take
            self._neighbours.tell("asked", to_json([number, question, arguments]))
            complete.wait(WAIT_SECONDS)
            del self._open[number]
        return Answers(given, sorted(silent))

    def hear_question(self, asker: str, text: str) -> None:
        number, question, arguments = msgspec.json.decode(text)
        if question in self._answerers:  # a newer node may know more
            answer = self._answerers[question](*arguments)
            self._neighbours.tell("answered", to_json([asker, number, self._url, answer]))

    def hear_answer(self, text: str) -> None:
        asker, number, url, answer = msgspec.json.decode(text)
        if asker == self._node and number in self._open:
            self._open[number](url, answer)
