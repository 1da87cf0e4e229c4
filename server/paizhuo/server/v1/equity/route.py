"""Answers questions of equity, one at a time, on a thread that nothing else waits for."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from time import thread_time

from paizhuo import CardError, format_cards, parse_cards, poker
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.store.throttle import Throttle
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.v1.equity.budget import within_budget
from paizhuo.server.v1.equity.models import MOST_SAMPLES, Equities, EquityRequest
from paizhuo.server.v1.equity.ranges import is_unlisted, read_players
from paizhuo.server.v1.equity.report import player_reports
from paizhuo.server.wire.addresses import client_address
from paizhuo.server.workers import Workers

QUESTIONS_PER_ADDRESS = "120 per minute"
READING_SECONDS_A_QUESTION = 0.01
MOST_IN_LINE = 8
MOST_IN_LINE_PER_ADDRESS = 2

_EQUITY_OF = {
    "holdem": poker.HOLDEM.equity,
    "short_deck": poker.SHORT_DECK.equity,
    "omaha": poker.OMAHA.equity,
    "omaha_hi_lo": poker.OMAHA_HI_LO.equity,
}


class EquityApi:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._worker = Workers(polite=True)
        self._questions = Throttle("questions of equity from this address", QUESTIONS_PER_ADDRESS)
        self._line: list[str] = []  # the address of each question that is not yet answered

    def endpoints(self) -> list[Endpoint]:
        return [Endpoint("POST", "/v1/poker/equity", self.equity, EquityRequest, Equities)]

    def equity(self, fields: EquityRequest) -> Equities:
        """Find poker players' shares of the pot: exactly if there is time, or else by sampling."""
        with self._place_in_line(client_address()):
            try:
                return self._answer(fields)
            except CardError as error:
                raise RefusedError.of(Code.BAD_CARDS, error) from None

    def close(self) -> None:
        self._worker.close()

    @contextmanager
    def _place_in_line(self, address: str) -> Iterator[None]:
        if self._line.count(address) >= MOST_IN_LINE_PER_ADDRESS:
            message = f"an address may ask {MOST_IN_LINE_PER_ADDRESS} questions of equity at once"
            raise RefusedError(Code.RATE_LIMITED, message, retry_after=1)
        if len(self._line) >= MOST_IN_LINE:
            message = f"{MOST_IN_LINE} questions of equity are waiting: try again"
            raise RefusedError(Code.SERVER_FULL, message, retry_after=2, reason="server_busy")
        self._questions.take(address)
        self._line.append(address)
        try:
            yield
        finally:
            self._line.remove(address)

    def _read_at_a_price(self, texts: list[str], omaha: bool) -> Iterator[poker.Range | str]:
        """Ranges are read on the event loop, so slow ones count as further questions."""
        players, owed = read_players(texts, omaha), 0.0
        for _ in texts:
            began = thread_time()
            try:
                player = next(players)
            finally:
                questions, owed = divmod(owed + thread_time() - began, READING_SECONDS_A_QUESTION)
                for _ in range(int(questions)):
                    self._questions.count(client_address())
            yield player

    def _answer(self, fields: EquityRequest) -> Equities:
        """Reading and reporting are paced: on the thread they would fight the loop for the GIL."""
        omaha, paced = fields.variant.startswith("omaha"), self._loop.paced
        self._loop.give_way()
        players = list(paced(self._read_at_a_price(fields.players, omaha)))
        ask = partial(
            _EQUITY_OF[fields.variant], players, fields.board, fields.dead, seed=fields.seed
        )
        must_sample = any(is_unlisted(text, omaha) for text in fields.players)
        wanted = fields.samples or (MOST_SAMPLES if must_sample else 0)
        equity, samples = self._worker.run(partial(within_budget, ask, wanted))

        self._loop.give_way()
        board, dead = parse_cards(fields.board), parse_cards(fields.dead)
        return Equities(
            fields.variant,
            format_cards(board, "wire"),
            format_cards(dead, "wire"),
            equity.exact,
            samples,
            equity.error,
            list(paced(player_reports(equity, fields.variant, board + dead, "wire"))),
        )
