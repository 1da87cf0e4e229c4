"""Dou Dizhu under the Game contract."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random

from paizhuo._card_names import NAMES
from paizhuo._errors import CardError, RepeatedCardError, RuleError, located, quote
from paizhuo._shuffle import shuffled_by
from paizhuo._stacking import Stack
from paizhuo.cards import parse_cards
from paizhuo.doudizhu._bots import Bot, RuleBot, StrongBot
from paizhuo.doudizhu._hints import hints
from paizhuo.doudizhu._match import BidObservation, Match, checked_deal
from paizhuo.doudizhu._moves import PASS, Move
from paizhuo.doudizhu._observation import Observation
from paizhuo.doudizhu._play import Play
from paizhuo.doudizhu._ranks import ranks_of
from paizhuo.game import Game, Json

# Idle players pass every bid, so the redeals must end. After these, nobody wins anything.
DEALS = 8
_MOST_HINTS = 20
_SEATS = range(3)
_HOLDERS = {"seat 0": 17, "seat 1": 17, "seat 2": 17, "the kitty": 3}
_RULE_BOT = RuleBot()
_DECK = NAMES["wire"]
_NAMES_SOMETHING = re.compile(r"[^\W_]|[🂠-🃿]").search


class _StoredMatch(Match):
    """A match with no deals but those of a set-up, each read only when its turn comes."""

    def __init__(self, deals: list[Json]) -> None:
        self._stored = deals
        self.passed_out = False
        super().__init__()

    @property
    def play(self) -> Play | None:
        """Going through Match would double the cost of a move."""
        return self._play

    def _deal(self) -> None:
        self.passed_out = len(self._deals) == len(self._stored)
        if not self.passed_out:
            deal = self._stored[len(self._deals)]
            self._deals.append(checked_deal(deal["deck"], deal["first_bidder"]))


class DouDizhu(Game):
    """Actions are "bid 1" to "bid 3", "pass", or the cards to play."""

    name = "doudizhu"
    listed_at = 10
    web = Path(__file__).with_name("web")
    turn_seconds = 20

    @classmethod
    def seat_count(cls, options: Mapping[str, int]) -> int:
        return len(_SEATS)

    @classmethod
    def new_setup(cls, options: Mapping[str, int], random: Random) -> Json:
        return {"deals": [_new_deal(random) for _ in range(DEALS)]}

    @classmethod
    def stacked_setup(
        cls, options: Mapping[str, int], random: Random, hands: Sequence[str]
    ) -> Json:
        """Hands are ranks or real cards, and a fourth is the kitty. Seat 0 bids first.

        If everyone passes, the next deal is at random.
        """
        first = {"deck": _wire(_stacked_deck(random, hands)), "first_bidder": 0}
        return {"deals": [first, *(_new_deal(random) for _ in range(DEALS - 1))]}

    def __init__(self, setup: Json) -> None:
        self._match = _StoredMatch(setup["deals"])
        self._show_deal()

    def to_act(self) -> list[int]:
        return [] if self._shown["phase"] == "over" else [self._turn]

    def apply(self, seat: int, action: str) -> list[Json]:
        play, shown = self._match.play, self._shown
        if play is None:
            return self._bid(seat, action)
        if not _NAMES_SOMETHING(action):  # an empty selection must not cost the turn
            raise RuleError('name the cards to play, or say "pass"')
        place = play.turn
        play.apply(action)
        self._turn = (shown["landlord"] + play.turn) % len(_SEATS)
        held = self._held[seat]
        left = held if action == "pass" else play.cards(place)
        if len(left) == len(held):
            self._show("plays", seat, "pass")
            if self._turn == shown["last_seat"]:
                shown["last"], shown["last_seat"] = "", -1
            return [_event("pass", seat)]
        cards = " ".join([_DECK[card] for card in held if card not in left])
        self._held[seat], self._hands[seat] = left, _wire(left)
        self._show("plays", seat, cards)
        self._show("counts", seat, len(left))
        shown["last"], shown["last_seat"], shown["multiplier"] = cards, seat, play.multiplier
        if not left:
            shown["phase"], shown["spring"] = "over", play.spring
        return [_event("play", seat, cards, (play.last or PASS).kind)]

    def view(self, seat: int | None) -> Json:
        view = self._shown.copy()
        if seat is not None:
            view["hand"] = self._hands[seat]
        return view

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

    def _show_deal(self) -> None:
        # A spectator's view, which each action brings up to date.
        self._shown: Json = {
            "hand": "",
            "phase": "bidding",
            "bids": [-1] * len(_SEATS),
            "landlord": -1,
            "kitty": "",
            "counts": [],
            "plays": [""] * len(_SEATS),
            "last": "",
            "last_seat": -1,
            "multiplier": 1,
            "spring": False,
        }
        self._turn = self._match.turn
        self._read_hands()

    def _read_hands(self) -> None:
        self._held = [self._match.cards(seat) for seat in _SEATS]
        self._hands = list(map(_wire, self._held))
        self._shown["counts"] = list(map(len, self._held))

    def _show(self, key: str, seat: int, value: object) -> None:
        """Change one seat's entry, in a new list, since earlier views hold the old one."""
        self._shown[key] = entries = self._shown[key].copy()
        entries[seat] = value

    def _bid(self, seat: int, action: str) -> list[Json]:
        if not re.fullmatch("pass|bid [0-9]", action):
            raise RuleError(f'while bidding, say "pass" or "bid 1" to "bid 3", not {quote(action)}')
        match, shown = self._match, self._shown
        bid, deals = 0 if action == "pass" else int(action[-1]), len(match.deals)
        match.apply(bid)
        events = [_event("bid", seat, bid=bid)]
        if len(match.deals) > deals:
            self._show_deal()
            return [*events, _event("redeal", -1)]
        self._turn = match.turn
        self._show("bids", seat, bid)
        if match.passed_out:
            shown["phase"] = "over"
        elif match.landlord is not None:
            shown.update(phase="playing", landlord=match.landlord, kitty=_wire(match.kitty or []))
            self._read_hands()
            events.append(_event("landlord", match.landlord, shown["kitty"], bid=match.stake))
        return events


def _new_deal(random: Random) -> Json:
    # One draw for the whole deck, since each is a system call. 320 bits cover 54! orders evenly.
    deck = shuffled_by(_DECK, random.getrandbits(320))
    return {"deck": " ".join(deck), "first_bidder": random.randrange(3)}


def _stacked_deck(random: Random, hands: Sequence[str]) -> list[int]:
    if len(hands) > len(_HOLDERS):
        raise RuleError(f"at most 3 hands and the kitty can be set, got {len(hands)} hands")
    stack = Stack(len(_DECK), random)
    chosen: dict[str, list[int]] = {holder: [] for holder in _HOLDERS}
    # Real cards go first, so that a bare rank never takes a suit that another hand names.
    for holder, hand in sorted(zip(_HOLDERS, hands, strict=False), key=lambda e: _is_ranks(e[1])):
        with located(holder):
            ranks = ranks_of(hand)
            if len(ranks) > _HOLDERS[holder]:
                raise CardError(f"expected at most {_HOLDERS[holder]} cards, got {len(ranks)}")
            cards = _of_ranks(stack.left, ranks) if _is_ranks(hand) else parse_cards(hand)
            chosen[holder] = stack.take(cards, holder)
    dealt = stack.fill(list(chosen.values()), list(_HOLDERS.values()))
    return [card for hand in dealt for card in hand]


def _is_ranks(hand: str) -> bool:
    try:
        parse_cards(hand)
    except CardError:
        return True
    return False


def _of_ranks(left: list[int], ranks: str) -> list[int]:
    cards = []
    for rank in dict.fromkeys(ranks):
        wanted, found = ranks.count(rank), [card for card in left if ranks_of([card]) == rank]
        if len(found) < wanted:
            raise RepeatedCardError(f"too many of rank {rank}: the other hands leave {len(found)}")
        cards += found[:wanted]
    return cards


def _wire(cards: list[int]) -> str:
    """Like format_cards, without checking the match's own cards again."""
    return " ".join([_DECK[card] for card in cards])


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
