"""The two ways to find a landlord. Each reads a deal's bids so far, in which 0 is a pass.

A place is a seat counted from the first bidder.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from paizhuo.doudizhu._rules import CLASSIC, Rules

HIGHEST_BID = 3
SEATS = 3


class Auction(ABC):
    @abstractmethod
    def legal_bids(self, bids: Sequence[int]) -> list[int]: ...

    @abstractmethod
    def is_over(self, bids: Sequence[int]) -> bool: ...

    @abstractmethod
    def stake(self, bids: Sequence[int]) -> int: ...

    @abstractmethod
    def bid_for(self, bids: Sequence[int], worth: int) -> int:
        """Return the bid for a hand that is worth a bid of 0 to 3 points."""

    @abstractmethod
    def word(self, bids: Sequence[int], bid: int) -> str:
        """Return the action that makes the next bid in a room."""

    def place(self, bids: Sequence[int], number: int) -> int:
        """Return who makes a bid, by its number."""
        return number

    def winner(self, bids: Sequence[int]) -> int:
        return self.place(bids, max(number for number, bid in enumerate(bids) if bid))


class Points(Auction):
    """叫分: each seat has one turn to raise, and a 3 ends it."""

    def legal_bids(self, bids: Sequence[int]) -> list[int]:
        return [0, *range(self.stake(bids) + 1, HIGHEST_BID + 1)]

    def is_over(self, bids: Sequence[int]) -> bool:
        return len(bids) == SEATS or HIGHEST_BID in bids

    def stake(self, bids: Sequence[int]) -> int:
        return max(bids) if bids else 0

    def bid_for(self, bids: Sequence[int], worth: int) -> int:
        return worth if worth > self.stake(bids) else 0

    def word(self, bids: Sequence[int], bid: int) -> str:
        return f"bid {bid}" if bid else "pass"


class Grab(Auction):
    """抢地主: a 1 calls, or after a call grabs. If anyone grabs, the caller has a fourth turn."""

    def legal_bids(self, bids: Sequence[int]) -> list[int]:
        return [0, 1]

    def is_over(self, bids: Sequence[int]) -> bool:
        return len(bids) == SEATS + (sum(bids) > 1)

    def stake(self, bids: Sequence[int]) -> int:
        return (1 << sum(bids)) // 2

    def bid_for(self, bids: Sequence[int], worth: int) -> int:
        return int(worth >= min(sum(bids) + 1, HIGHEST_BID))

    def word(self, bids: Sequence[int], bid: int) -> str:
        return "pass" if not bid else "grab" if any(bids) else "call"

    def place(self, bids: Sequence[int], number: int) -> int:
        return bids.index(1) if number == SEATS and any(bids) else number


AUCTIONS: dict[str, Auction] = {"points": Points(), "grab": Grab()}


@dataclass(frozen=True, slots=True)
class BidObservation:
    """What one seat knows during the bidding."""

    hand: str
    bids: tuple[int, ...]
    """The bids of this deal so far, in order; 0 is a pass, and a call or a grab is 1."""
    rules: Rules = field(default=CLASSIC, repr=False)
    """Its `wild` is true or false, for the rank is not yet known."""

    def __setstate__(self, state: list[Any]) -> None:
        BidObservation.__init__(self, *state)  # the first release pickled no rules

    def legal_bids(self) -> list[int]:
        """List 0, the pass, and each bid above the highest so far; or 0 and 1, to call or grab."""
        return AUCTIONS[self.rules.bidding].legal_bids(self.bids)
