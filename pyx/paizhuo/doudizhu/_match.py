"""A whole match: dealing, bidding, redeals, the play and the stakes."""

import copy
import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, SupportsIndex

from paizhuo._errors import CardError, quote
from paizhuo._shuffle import shuffled
from paizhuo._types import Cards
from paizhuo.cards import parse_cards
from paizhuo.doudizhu._kinds import IllegalMoveError
from paizhuo.doudizhu._moves import PASS, Move
from paizhuo.doudizhu._observation import Observation
from paizhuo.doudizhu._play import Play
from paizhuo.doudizhu._ranks import in_rank_order, ranks_of

HIGHEST_BID = 3
_SEATS = 3
_HAND = 17


class Deal(NamedTuple):
    """All that chance decides. Seat n holds cards 17n to 17n + 16; the last three are the kitty."""

    deck: tuple[int, ...]
    first_bidder: int


@dataclass(frozen=True, slots=True)
class BidObservation:
    """What one seat knows during the bidding."""

    hand: str
    bids: tuple[int, ...]
    """The bids of this deal so far, in order; 0 is a pass."""

    def legal_bids(self) -> list[int]:
        """List 0, the pass, and each bid above the highest so far."""
        return [0, *range(max(self.bids, default=0) + 1, HIGHEST_BID + 1)]


class Match:
    """One match for seats 0, 1 and 2, which here are places at the table: any may be landlord.

    Deals come from `deals` while it lasts, and then from shuffles, which `seed` makes repeatable.
    A match's `deals`, `bids` and moves are therefore enough to replay it. An illegal bid or move
    raises IllegalMoveError and changes nothing.
    """

    def __init__(self, seed: SupportsIndex | None = None, *, deals: Iterable[Deal] = ()) -> None:
        self._seed = None if seed is None else operator.index(seed)
        self._given = [checked_deal(*deal) for deal in deals]
        self._deals: list[Deal] = []
        self._bids: list[int] = []
        self._landlord: int | None = None
        self._play: Play | None = None
        self._deal()

    def __copy__(self) -> "Match":
        return copy.deepcopy(self)  # a shallow copy would share the bids and the play

    @property
    def phase(self) -> Literal["bidding", "playing", "over"]:
        if self._play is None:
            return "bidding"
        return "over" if self._play.over else "playing"

    @property
    def turn(self) -> int:
        """The seat to act. Once the match is over, the seat that went out."""
        if self._play is None or self._landlord is None:
            return (self._deals[-1].first_bidder + len(self._live_bids)) % _SEATS
        return (self._landlord + self._play.turn) % _SEATS

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal so far. Everyone passed all but the last."""
        return tuple(self._deals)

    @property
    def bids(self) -> tuple[int, ...]:
        """Every bid so far, through all the deals; 0 is a pass."""
        return tuple(self._bids)

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move so far, starting with the landlord's."""
        return self._play.history if self._play else ()

    @property
    def landlord(self) -> int | None:
        return self._landlord

    @property
    def kitty(self) -> list[int] | None:
        """The kitty's real cards, once the landlord has shown them."""
        return in_rank_order(self._deals[-1].deck[-3:]) if self._play else None

    @property
    def spring(self) -> bool:
        """春天: it ended with no card from a peasant, or only the opening from the landlord."""
        return bool(self._play and self._play.spring)

    @property
    def stake(self) -> int:
        """The highest bid, doubled for each bomb or rocket so far, and for a spring."""
        return max(self._bids or [0]) * (self._play.multiplier if self._play else 1)

    @property
    def scores(self) -> list[int] | None:
        """Each seat's points, once the match is over."""
        if self._play is None or not self._play.over:
            return None
        won = self.stake if self._play.winner == "landlord" else -self.stake
        return [2 * won if seat == self._landlord else -won for seat in range(_SEATS)]

    def cards(self, seat: SupportsIndex) -> list[int]:
        """Return the real cards that a seat holds, from the lowest rank up."""
        if self._play:
            return self._play.cards(self._place(seat))
        return in_rank_order(self._dealt(self._place(seat)))

    def observe(self, seat: SupportsIndex) -> BidObservation | Observation:
        """Return all that a seat may know. An Observation counts its seats from the landlord."""
        if self._play:
            return self._play.observe(self._place(seat))
        return BidObservation(ranks_of(self.cards(seat)), tuple(self._live_bids))

    def legal_actions(self) -> list[int] | list[Move]:
        """List the bids or the moves open to the seat to act."""
        seen = self.observe(self.turn)
        return seen.legal_bids() if isinstance(seen, BidObservation) else seen.legal_moves()

    def timeout_action(self) -> int | Move:
        """Return what a seat does when its time runs out: a pass, or a leader's lowest solo."""
        if self._play is None:
            return 0
        if self._play.over:
            raise IllegalMoveError("the match is over", "wrong_phase")
        return PASS if self._play.last else self._play.legal_moves()[0]

    def apply(self, action: SupportsIndex | Move | Cards) -> None:
        """Act for the seat whose turn it is: a bid is an int, and a move is as for Play.apply."""
        # isinstance(action, SupportsIndex) would take many times as long as the move.
        is_bid = hasattr(action, "__index__") and not getattr(action, "ndim", 0)
        if is_bid != (self._play is None):
            wanted = "the bidding is over" if is_bid else "the bidding is not over: bid 0 to 3"
            raise IllegalMoveError(wanted, "wrong_phase")
        if self._play:
            self._play.apply(action)  # type: ignore[arg-type]
        else:
            self._bid(operator.index(action))  # type: ignore[arg-type]

    @property
    def _live_bids(self) -> list[int]:
        return self._bids[_SEATS * (len(self._deals) - 1) :]

    def _bid(self, bid: int) -> None:
        legal = BidObservation("", tuple(self._live_bids)).legal_bids()
        if bid not in legal:
            choices = ", ".join(map(str, legal[1:]))
            raise IllegalMoveError(f"bid {choices} or 0 to pass, not {quote(bid)}", "bad_bid")
        self._bids.append(bid)
        bids = self._live_bids
        if bid < HIGHEST_BID and len(bids) < _SEATS:
            return
        if not any(bids):
            self._deal()
            return
        deck, first_bidder = self._deals[-1]
        landlord = (first_bidder + bids.index(max(bids))) % _SEATS
        hands = [self._dealt((landlord + step) % _SEATS) for step in range(_SEATS)]
        hands[0] += deck[-3:]
        self._landlord, self._play = landlord, Play(hands, deck[-3:])

    def _deal(self) -> None:
        number = len(self._deals)
        if number < len(self._given):
            self._deals.append(self._given[number])
            return
        # An odd step as wide as the seed keeps one seed's redeals apart from other seeds' deals.
        step = 0xD1B54A32D192ED03
        seeds = [
            None if self._seed is None else self._seed + step * (2 * number + n) for n in (0, 1)
        ]
        deck, seats = shuffled(range(54), seeds[0]), shuffled(range(_SEATS), seeds[1])
        self._deals.append(Deal(tuple(deck), seats[0]))

    def _dealt(self, seat: int) -> tuple[int, ...]:
        return self._deals[-1].deck[_HAND * seat : _HAND * (seat + 1)]

    def _place(self, seat: SupportsIndex) -> int:
        """Count a seat from the landlord, once there is one."""
        number = operator.index(seat)
        if not 0 <= number < _SEATS:
            raise ValueError(f"seats are 0, 1 and 2, got {quote(seat)}")
        return (number - (self._landlord or 0)) % _SEATS


def checked_deal(deck: Cards, first_bidder: int) -> Deal:
    cards = parse_cards(deck)
    if len(cards) != 54:
        raise CardError(f"a deck has 54 cards, got {len(cards)}")
    if operator.index(first_bidder) not in range(_SEATS):
        raise ValueError(f"the first bidder is seat 0, 1 or 2, got {quote(first_bidder)}")
    return Deal(tuple(cards), operator.index(first_bidder))
