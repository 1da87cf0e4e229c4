"""A whole match: dealing, bidding, redeals, doubling, the play and the stakes."""

import copy
import operator
import random
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, SupportsIndex

from paizhuo._errors import quote
from paizhuo._shuffle import shuffled
from paizhuo._types import Cards
from paizhuo.doudizhu._bidding import AUCTIONS, SEATS, BidObservation
from paizhuo.doudizhu._dealing import DECK_BITS, Deal, checked_deal, clumped_by
from paizhuo.doudizhu._kinds import IllegalMoveError
from paizhuo.doudizhu._move import PASS, Move
from paizhuo.doudizhu._observation import Observation
from paizhuo.doudizhu._play import Play
from paizhuo.doudizhu._ranks import in_rank_order, ranks_of
from paizhuo.doudizhu._rules import CLASSIC, FACTORS, MOST_STAKE, WILD_RANKS, Rules, checked_rules

_HAND = 17


class Match:
    """One match for seats 0, 1 and 2, which here are places at the table: any may be landlord.

    Deals come from `deals` while it lasts, and then from shuffles, which `seed` makes repeatable.
    A match's `rules`, `deals`, `bids`, `factors`, `shown` and moves are therefore enough to replay
    it. An illegal action raises IllegalMoveError and changes nothing.
    """

    # A match under the default rules keeps these, as does one that the first release pickled.
    _rules = CLASSIC  # as the bidders know them, without the wild rank
    _wild: bool | str = False
    _factors: tuple[int, ...] = (1,) * SEATS
    _doublers: tuple[int, ...] = ()  # the seats that have yet to choose

    def __init__(
        self,
        seed: SupportsIndex | None = None,
        *,
        deals: Iterable[Deal] = (),
        rules: Rules | None = None,
    ) -> None:
        if rules is not None:
            self._wild = checked_rules(rules).wild
            self._rules = replace(rules, wild=True) if rules.wild else rules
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
    def rules(self) -> Rules:
        """The rules. Their `wild` names the rank once the landlord is known."""
        return self._play.rules if self._play else self._rules

    @property
    def phase(self) -> Literal["bidding", "doubling", "playing", "over"]:
        if self._play is None:
            return "bidding"
        if self._doublers:
            return "doubling"
        return "over" if self._play.over else "playing"

    @property
    def turn(self) -> int:
        """The seat to act, or the first of `to_act`. At the end, the seat that went out."""
        if self._play is None or self._landlord is None:
            bids = self.live_bids
            place = AUCTIONS[self._rules.bidding].place(bids, len(bids))
            return (self._deals[-1].first_bidder + place) % SEATS
        return self._doublers[0] if self._doublers else (self._landlord + self._play.turn) % SEATS

    @property
    def to_act(self) -> list[int]:
        """The seats that are awaited. Only while doubling are there several."""
        return list(self._doublers) or ([] if self._play and self._play.over else [self.turn])

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal so far. Everyone passed all but the last."""
        return tuple(self._deals)

    @property
    def bids(self) -> tuple[int, ...]:
        """Every bid so far, through all the deals; 0 is a pass."""
        return tuple(self._bids)

    @property
    def live_bids(self) -> tuple[int, ...]:
        """The bids of the latest deal."""
        return tuple(self._bids[SEATS * (len(self._deals) - 1) :])

    @property
    def factors(self) -> tuple[int, ...]:
        """What each seat doubles by. All are 1 until the last has chosen."""
        return Match._factors if self._doublers else self._factors

    @property
    def may_show(self) -> bool:
        """Whether the landlord may `show` now."""
        return bool(self._play and self._play.may_show and not self._doublers)

    @property
    def shown(self) -> bool:
        return bool(self._play and self._play.shown)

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
        """The common stake: the bid or the grabs, times an open hand, bombs and a spring."""
        bid = AUCTIONS[self._rules.bidding].stake(self.live_bids)
        return bid * self._play.multiplier if self._play else bid

    @property
    def stakes(self) -> list[int]:
        """What each seat stands to win or lose, with `factors` and the cap; 0 while bidding."""
        if self._landlord is None:
            return [0] * SEATS
        factors, cap = self.factors, self._rules.max_stake or MOST_STAKE
        common = self.stake * factors[self._landlord]
        stakes = [min(common * factor, cap) for factor in factors]
        stakes[self._landlord] = sum(stakes) - stakes[self._landlord]
        return stakes

    @property
    def scores(self) -> list[int] | None:
        """Each seat's points, once the match is over."""
        if self._play is None or not self._play.over:
            return None
        sign = 1 if self._play.winner == "landlord" else -1
        return [(sign if n == self._landlord else -sign) * won for n, won in enumerate(self.stakes)]

    def cards(self, seat: SupportsIndex) -> list[int]:
        """Return the real cards that a seat holds, from the lowest rank up."""
        if self._play:
            return self._play.cards(self._place(seat))
        return in_rank_order(self._dealt(self._place(seat)))

    def observe(self, seat: SupportsIndex) -> BidObservation | Observation:
        """Return all that a seat may know. An Observation counts its seats from the landlord."""
        if self._play:
            return self._play.observe(self._place(seat))
        return BidObservation(ranks_of(self.cards(seat)), self.live_bids, self._rules)

    def legal_actions(self) -> list[int] | list[Move]:
        """List the bids, factors or moves open to the seat to act."""
        if self._doublers:
            return list(FACTORS[self._rules.doubling])
        if self._play:
            return self._play.legal_moves()
        return AUCTIONS[self._rules.bidding].legal_bids(self.live_bids)

    def timeout_action(self) -> int | Move:
        """Return what a seat does when its time runs out: a pass, ×1, or a leader's lowest solo."""
        if self._play is None:
            return 0
        if self._doublers:
            return 1
        if self._play.over:
            raise IllegalMoveError("the match is over", "wrong_phase")
        return PASS if self._play.last else self._play.legal_moves()[0]

    def apply(self, action: SupportsIndex | Move | Cards) -> None:
        """Act for the seat whose turn it is. A bid or factor is an int; a move is as for Play."""
        # isinstance(action, SupportsIndex) would take many times as long as the move.
        is_number = hasattr(action, "__index__") and not getattr(action, "ndim", 0)
        if self._play is None:
            if not is_number:
                highest = AUCTIONS[self._rules.bidding].legal_bids(())[-1]
                raise IllegalMoveError(
                    f"the bidding is not over: bid 0 to {highest}", "wrong_phase"
                )
            self._bid(operator.index(action))  # type: ignore[arg-type]
        elif self._doublers:
            if not is_number:
                raise IllegalMoveError("the doubling is not over: choose a factor", "wrong_phase")
            self.double(self.turn, action)  # type: ignore[arg-type]
        elif is_number:
            raise IllegalMoveError("the bidding is over", "wrong_phase")
        else:
            self._play.apply(action)

    def double(self, seat: SupportsIndex, factor: SupportsIndex) -> None:
        """Choose a factor for any seat of `to_act`, while doubling."""
        seat, factor = operator.index(seat), operator.index(factor)
        if seat not in self._doublers:
            raise IllegalMoveError(f"seat {quote(seat)} has no factor to choose", "wrong_phase")
        if factor not in FACTORS[self._rules.doubling]:
            allowed = FACTORS[self._rules.doubling]
            message = f"a factor is {' or '.join(map(str, allowed))}, not {quote(factor)}"
            raise IllegalMoveError(message, "bad_bid", allowed=allowed)
        self._factors = (*self._factors[:seat], factor, *self._factors[seat + 1 :])
        self._doublers = tuple(other for other in self._doublers if other != seat)

    def show(self) -> None:
        """明牌: show the landlord's hand, when it is to make the first lead."""
        if self._play is None or self._doublers:
            raise IllegalMoveError(f"the {self.phase} is not over", "wrong_phase")
        self._play.show()

    def _bid(self, bid: int) -> None:
        auction, bids = AUCTIONS[self._rules.bidding], self.live_bids
        legal = auction.legal_bids(bids)
        if bid not in legal:
            choices = ", ".join(map(str, legal[1:]))
            raise IllegalMoveError(
                f"bid {choices} or 0 to pass, not {quote(bid)}", "bad_bid", allowed=legal[1:]
            )
        self._bids.append(bid)
        bids = (*bids, bid)
        if not auction.is_over(bids):
            return
        if any(bids):
            self._start_play((self._deals[-1].first_bidder + auction.winner(bids)) % SEATS)
        else:
            self._deal()

    def _start_play(self, landlord: int) -> None:
        rules, kitty = self._rules, self._deals[-1].deck[-3:]
        if self._wild:
            drawn = shuffled(WILD_RANKS, self._draw(-1))[0]
            rules = replace(rules, wild=drawn if self._wild is True else self._wild)
        hands = [self._dealt((landlord + step) % SEATS) for step in range(SEATS)]
        hands[0] += kitty
        self._landlord, self._play = landlord, Play(hands, kitty, rules=rules)
        if rules.doubling != "off":
            self._doublers = tuple((landlord + step) % SEATS for step in range(SEATS))

    def _deal(self) -> None:
        number = len(self._deals)
        if number < len(self._given):
            self._deals.append(self._given[number])
            return
        seed = self._draw(2 * number)
        if self._rules.deal == "shuffled":
            deck = tuple(shuffled(range(54), seed))
        else:
            source = random.SystemRandom() if seed is None else random.Random(seed % 2**64)
            deck = tuple(clumped_by(range(54), source.getrandbits(DECK_BITS)))
        self._deals.append(Deal(deck, shuffled(range(SEATS), self._draw(2 * number + 1))[0]))

    def _draw(self, number: int) -> int | None:
        """Return the seed of one of the match's random draws."""
        # An odd step as wide as the seed keeps one seed's redeals apart from other seeds' deals.
        return None if self._seed is None else self._seed + 0xD1B54A32D192ED03 * number

    def _dealt(self, seat: int) -> tuple[int, ...]:
        return self._deals[-1].deck[_HAND * seat : _HAND * (seat + 1)]

    def _place(self, seat: SupportsIndex) -> int:
        """Count a seat from the landlord, once there is one."""
        number = operator.index(seat)
        if not 0 <= number < SEATS:
            raise ValueError(f"seats are 0, 1 and 2, got {quote(seat)}")
        return (number - (self._landlord or 0)) % SEATS
