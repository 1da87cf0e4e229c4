"""Dou Dizhu under the Game contract."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random

from paizhuo._errors import RuleError, quote
from paizhuo._options import inherited
from paizhuo.doudizhu._actions import SHOW, bid_words, bot_action, factor_words, hinted
from paizhuo.doudizhu._bidding import SEATS
from paizhuo.doudizhu._dealing import checked_deal
from paizhuo.doudizhu._match import Match
from paizhuo.doudizhu._play import Play
from paizhuo.doudizhu._room_options import OPTIONS, PRESETS
from paizhuo.doudizhu._rules import CLASSIC, WILD_RANKS, Rules
from paizhuo.doudizhu._scene import Scene
from paizhuo.doudizhu._setups import new_setup, wire
from paizhuo.doudizhu._shown import DouDizhuEvent, DouDizhuView
from paizhuo.game import Game, Json, Label, Options

_BOT_OF_LEVEL = {"gentle": "gentle", "normal": "rule", "hard": "quick", "strongest": "strong"}
_NAMES_SOMETHING = re.compile(r"[^\W_]|[🂠-🃿]").search


class _StoredMatch(Match):
    """A match with no deals but those of a set-up, each read only when its turn comes."""

    def __init__(self, deals: list[Json], rules: Rules) -> None:
        self._stored = deals
        self.passed_out = False
        super().__init__(rules=rules)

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
    """An action is a word that the view offers, "pass", or cards, which may name their reading."""

    name = "doudizhu"
    title = Label("Dou Dizhu", "斗地主")
    about = Label(
        "One landlord against two peasants: be the first to play out your hand.",
        "一个地主对两个农民，先出完牌的一方获胜。",
    )
    options = OPTIONS
    presets = PRESETS
    listed_at = 10
    web = Path(__file__).with_name("web")
    turn_seconds = 20

    @classmethod
    def seat_count(cls, options: Options) -> int:
        return SEATS

    @classmethod
    def new_setup(cls, options: Options, random: Random) -> Json:
        return new_setup(inherited(options, OPTIONS, cls.options), random)

    @classmethod
    def stacked_setup(cls, options: Options, random: Random, hands: Sequence[str]) -> Json:
        """Hands are ranks or real cards, and a fourth is the kitty. Seat 0 bids first.

        If everyone passes, the next deal is at random.
        """
        return new_setup(inherited(options, OPTIONS, cls.options), random, hands)

    def __init__(self, setup: Json) -> None:
        rules = Rules(**setup["rules"]) if "rules" in setup else CLASSIC
        self._match = _StoredMatch(setup["deals"], rules)
        self._scene = Scene(self._match)

    def to_act(self) -> list[int]:
        return [*self._scene.awaited]

    def apply(self, seat: int, action: str) -> list[DouDizhuEvent]:
        play, scene = self._match.play, self._scene
        if play is None:
            return self._bid(seat, action)
        if scene.doubling:
            factor = _meaning(action, factor_words(play.rules), "doubling")
            self._match.double(seat, factor)
            return scene.after_double(seat, factor)
        if action == SHOW:
            play.show()
            return scene.after_show(play)
        if not _NAMES_SOMETHING(action):  # an empty selection must not cost the turn
            raise RuleError('name the cards to play, or say "pass"', reason="no_cards")
        play.apply(action)
        return scene.after_move(seat, play)

    def view(self, seat: int | None) -> DouDizhuView:
        return self._scene.view(seat)

    def timeout_action(self, seat: int) -> str:
        move = self._match.timeout_action()
        return (
            "pass" if isinstance(move, int) else wire(move.cards(self._match.cards(seat))) or "pass"
        )

    def hints(self, seat: int) -> list[str]:
        actions = hinted(self._match.observe(seat), self._match.cards(seat), self._scene.doubling)
        return [*actions, SHOW] if self._match.may_show else actions

    def think(self, seat: int) -> Callable[[], str]:
        return self._thinker(seat, "strong")

    def think_at(self, seat: int, level: str) -> Callable[[], str]:
        return self._thinker(seat, _BOT_OF_LEVEL[level])

    def stand_in(self, seat: int, left: bool) -> str | None:
        """Nobody's stake is doubled while they are away."""
        return "pass" if self._scene.doubling else super().stand_in(seat, left)

    def scores(self) -> list[int]:
        return self._match.scores or [0] * SEATS

    def reveal(self) -> list[str]:
        return list(self._scene.hands)

    def secrets(self, seat: int | None) -> list[str]:
        view, hidden = self.view(seat), super().secrets(seat)
        if not view["kitty"]:
            return hidden + wire(self._match.deals[-1].deck[-3:]).split()
        shown = f"{view['kitty']} {view.get('open_hand', '')}".split()
        return [card for card in hidden if card not in shown]

    def _thinker(self, seat: int, name: str) -> Callable[[], str]:
        match, doubling = self._match, self._scene.doubling
        seen, cards = match.observe(seat), match.cards(seat)
        return partial(bot_action, name, seen, cards, doubling, match.may_show)

    def _bid(self, seat: int, action: str) -> list[DouDizhuEvent]:
        match = self._match
        if match.rules.bidding == "grab":
            bid = _meaning(action, bid_words(match.rules, match.live_bids), "bidding")
        elif re.fullmatch("pass|bid [0-9]", action):  # the match refuses one that is too low
            bid = 0 if action == "pass" else int(action[-1])
        else:
            raise RuleError(
                f'while bidding, say "pass" or "bid 1" to "bid 3", not {quote(action)}',
                reason="not_a_call",
            )
        before = match.live_bids
        match.apply(bid)
        return self._scene.after_bid(seat, bid, before, match.passed_out)


def house_rules(options: Options | None = None, preset: str = "", *, wild: str = "") -> Rules:
    """Return the Rules of a room's options and preset. A `wild` rank turns wild cards on.

    An option, a preset or a rank that is not allowed raises RuleError.
    """
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, got {quote(options)}: a preset goes in preset=")
    complete = DouDizhu.complete_options(options, preset)
    if wild:
        complete["wild"] = str(wild).upper().replace("10", "T")
        if complete["wild"] not in tuple(WILD_RANKS):
            raise RuleError(
                f"the wild rank is one of {WILD_RANKS}, not {quote(wild)}", reason="bad_wild"
            )
    return Rules(**complete)


def _meaning(action: str, words: dict[str, int], phase: str) -> int:
    if action not in words:
        allowed = " or ".join(f'"{word}"' for word in words)
        raise RuleError(f"while {phase}, say {allowed}, not {quote(action)}", reason="not_a_call")
    return words[action]
