"""Answers questions of equity, one at a time."""

from collections.abc import Iterator
from functools import partial
from time import thread_time

from paizhuo import CardError, format_cards, parse_cards, poker
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.v1.equity.budget import within_budget
from paizhuo.server.v1.equity.models import MOST_SAMPLES, Equities, EquityRequest
from paizhuo.server.v1.equity.ranges import is_unlisted, read_players
from paizhuo.server.v1.equity.report import player_reports
from paizhuo.server.v1.slow_questions import SlowQuestions
from paizhuo.server.wire.addresses import client_address

QUESTIONS_PER_ADDRESS = "120 per minute"
READING_SECONDS_A_QUESTION = 0.01

_EQUITY_OF = {
    "holdem": poker.HOLDEM.equity,
    "short_deck": poker.SHORT_DECK.equity,
    "omaha": poker.OMAHA.equity,
    "omaha_hi_lo": poker.OMAHA_HI_LO.equity,
}


class EquityApi:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._questions = SlowQuestions("questions of equity", QUESTIONS_PER_ADDRESS)

    def endpoints(self) -> list[Endpoint]:
        return [Endpoint("POST", "/v1/poker/equity", self.equity, EquityRequest, Equities)]

    def equity(self, fields: EquityRequest) -> Equities:
        """Find poker players' shares of the pot: exactly if there is time, or else by sampling."""
        with self._questions.place_in_line(client_address()):
            try:
                return self._answer(fields)
            except CardError as error:
                raise RefusedError.of(Code.BAD_CARDS, error) from None

    def close(self) -> None:
        self._questions.worker.close()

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
                    self._questions.throttle.count(client_address())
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
        equity, samples = self._questions.worker.run(partial(within_budget, ask, wanted))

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
