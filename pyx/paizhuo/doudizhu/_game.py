"""Dou Dizhu under the Game contract."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from paizhuo._errors import RuleError, quote
from paizhuo._formats import format_cards
from paizhuo.cards import parse_cards
from paizhuo.doudizhu._bots import Bot, RuleBot, StrongBot
from paizhuo.doudizhu._hints import hints
from paizhuo.doudizhu._match import BidObservation, Deal, Match
from paizhuo.doudizhu._moves import PASS, Move
from paizhuo.doudizhu._observation import Observation
from paizhuo.game import Game, Json

# Idle players pass every bid, so the redeals must end. After these, nobody wins anything.
DEALS = 8
_MOST_HINTS = 20
_SEATS = range(3)
_RULE_BOT = RuleBot()


class DouDizhu(Game):
    """Actions are "bid 1" to "bid 3", "pass", or the cards to play."""

    name = "doudizhu"
    turn_seconds = 20

    @classmethod
    def seat_count(cls, options: Mapping[str, int]) -> int:
        return len(_SEATS)

    @classmethod
    def new_setup(cls, options: Mapping[str, int], random: Random) -> Json:
        return {
            "deals": [
                {"deck": _wire(_shuffled_deck(random)), "first_bidder": random.randrange(3)}
                for _ in range(DEALS)
            ]
        }

    def __init__(self, setup: Json) -> None:
        self._deals = setup["deals"]
        self._passed_out = False
        self._shown: Json | None = None  # the part of the view that everyone shares
        self._start_deal(0)

    def to_act(self) -> list[int]:
        return [] if self._passed_out or self._match.phase == "over" else [self._match.turn]

    def apply(self, seat: int, action: str) -> list[Json]:
        if self._match.phase == "bidding":
            return self._bid(seat, action)
        if not any(map(str.isalnum, action)):  # an empty selection must not cost the turn
            raise RuleError('name the cards to play, or say "pass"')
        held = self._match.cards(seat)
        self._match.apply(action)
        left = self._match.cards(seat)
        cards = _wire([card for card in held if card not in left])
        self._plays[seat] = cards or "pass"
        if cards:
            self._hands[seat], self._counts[seat] = _wire(left), len(left)
            self._last, self._last_seat = cards, seat
        elif self._match.turn == self._last_seat:
            self._last, self._last_seat = "", -1
        self._shown = None
        kind = self._match.history[-1].kind if cards else ""
        return [_event("play" if cards else "pass", seat, cards, kind)]

    def view(self, seat: int | None) -> Json:
        if self._shown is None:
            match = self._match
            self._shown = {
                "phase": "over" if self._passed_out else match.phase,
                "bids": list(self._bids),
                "landlord": -1 if match.landlord is None else match.landlord,
                "kitty": self._kitty,
                "counts": list(self._counts),
                "plays": list(self._plays),
                "last": self._last,
                "last_seat": self._last_seat,
                "multiplier": match.stake // max(1, *self._bids) or 1,
                "spring": match.spring,
            }
        return {"hand": "" if seat is None else self._hands[seat], **self._shown}

    def timeout_action(self, seat: int) -> str:
        return _spelt(self._match.timeout_action(), self._match.cards(seat))

    def hints(self, seat: int) -> list[str]:
        seen, cards = self._match.observe(seat), self._match.cards(seat)
        others: list[int | Move] = []
        if isinstance(seen, BidObservation):
            others += seen.legal_bids()
        else:
            others += hints(seen.hand, seen.last)[:_MOST_HINTS]
            others += [PASS] if seen.last else []
        return [_spelt(each, cards) for each in dict.fromkeys([_decide(_RULE_BOT, seen), *others])]

    def think(self, seat: int) -> Callable[[], str]:
        return partial(_strong_action, self._match.observe(seat), self._match.cards(seat))

    def scores(self) -> list[int]:
        return self._match.scores or [0] * len(_SEATS)

    def reveal(self) -> list[str]:
        return list(self._hands)

    def _start_deal(self, number: int) -> None:
        deal = self._deals[number]
        self._deal_number = number
        self._match = Match(deals=[Deal(tuple(parse_cards(deal["deck"])), deal["first_bidder"])])
        self._bids, self._plays = [-1] * len(_SEATS), [""] * len(_SEATS)
        self._kitty, self._last, self._last_seat = "", "", -1
        self._read_hands()

    def _read_hands(self) -> None:
        hands = [self._match.cards(seat) for seat in _SEATS]
        self._hands, self._counts = list(map(_wire, hands)), list(map(len, hands))
        self._shown = None

    def _bid(self, seat: int, action: str) -> list[Json]:
        if not re.fullmatch("pass|bid [0-9]", action):
            raise RuleError(f'while bidding, say "pass" or "bid 1" to "bid 3", not {quote(action)}')
        bid = 0 if action == "pass" else int(action[-1])
        events = [_event("bid", seat, bid=bid)]
        if bid == 0 and self._bids.count(0) == len(_SEATS) - 1:
            if self._deal_number + 1 < len(self._deals):
                self._start_deal(self._deal_number + 1)
                return [*events, _event("redeal", -1)]
            self._passed_out = True
        else:
            self._match.apply(bid)
        self._bids[seat] = bid
        self._shown = None
        if self._match.landlord is not None:
            self._kitty = _wire(self._match.kitty or [])
            self._read_hands()
            events.append(
                _event("landlord", self._match.landlord, self._kitty, bid=max(self._bids))
            )
        return events


def _shuffled_deck(random: Random) -> list[int]:
    # One draw for the whole deck, since each is a system call. 320 bits cover 54! orders evenly.
    draw, deck = random.getrandbits(320), list(range(54))
    for last in range(53, 0, -1):
        draw, other = divmod(draw, last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def _wire(cards: list[int]) -> str:
    return format_cards(cards, "wire")


def _event(name: str, seat: int, cards: str = "", kind: str = "", bid: int = 0) -> Json:
    return {"type": name, "seat": seat, "cards": cards, "kind": kind, "bid": bid}


def _decide(bot: Bot, seen: BidObservation | Observation) -> int | Move:
    return bot.bid(seen) if isinstance(seen, BidObservation) else bot.choose(seen)


def _strong_action(seen: BidObservation | Observation, cards: list[int]) -> str:
    return _spelt(_decide(StrongBot(), seen), cards)


def _spelt(action: int | Move, cards: list[int]) -> str:
    if isinstance(action, int):
        return f"bid {action}" if action else "pass"
    return _wire(action.cards(cards)) or "pass"
