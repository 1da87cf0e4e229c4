"""Duplicate play: each deal is played twice with the sides changed, so most luck cancels."""

import importlib
import inspect
import random
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from paizhuo import CardError, doudizhu, format_cards, shuffled, thirteen

_MOST_DEALS = 50  # bots that never bid must not hang the arena


class Outcome(NamedTuple):
    """One game, for the first bot."""

    won: float
    """1, 0, or a half for a tie."""
    points: float


@dataclass
class Tally:
    deals: list[tuple[Outcome, Outcome]]
    seconds: list[float]
    """Each bot's time spent choosing."""
    choices: list[int]


@dataclass(frozen=True)
class Contest:
    game: str
    names: tuple[str, str]
    rules: thirteen.Rules
    seed: int
    seats: int = 4
    """At a table of Thirteen Water."""
    house: doudizhu.Rules = field(default_factory=doudizhu.Rules)
    bidding: bool = False
    """Without it, seat 0 is Dou Dizhu's landlord at a bid of 1."""

    def play(self, numbers: range) -> Tally:
        """Play these deals with new bots, so the result does not depend on what ran before."""
        tally = Tally([], [0, 0], [0, 0])
        players = [
            [
                _Player(self, side, self._seed("bot", numbers[0], side, seat), tally)
                for seat in range(4)
            ]
            for side in (0, 1)
        ]
        for number in numbers:
            seed = self._seed("deal", number)
            if self.game == "doudizhu":
                first, second = (_doudizhu(self, seed, players, side) for side in (0, 1))
            else:
                first, second = (_thirteen(self, number, seed, players, side) for side in (0, 1))
            tally.deals.append((first, second))
        return tally

    def make_bot(self, name: str, seed: int) -> Any:
        if ":" in name and not name.startswith("douzero:"):
            rules = self.house if self.game == "doudizhu" else self.rules
            return _own_bot(name, seed=seed, house_rules=rules)
        try:
            if self.game == "doudizhu":
                return doudizhu.bot(name, seed)
            return thirteen.bot(name, seed, rules=self.rules)
        except ValueError as error:
            raise click.ClickException(str(error)) from None

    def _seed(self, *labels: object) -> int:
        return random.Random(repr((self.seed, *labels))).getrandbits(32)


class _Player:
    """A bot in one seat, timed. Seats share no bot, so partners cannot share what they see."""

    def __init__(self, contest: Contest, side: int, seed: int, tally: Tally) -> None:
        self._name = contest.names[side]
        self._bot = contest.make_bot(self._name, seed)
        self._side = side
        self._tally = tally

    def act(self, seen: object, accept: Callable[[Any], object], hand: str) -> None:
        start = time.perf_counter()
        try:
            choice = self._bot.choose(seen)
        except CardError as error:  # such as a joker, for a bot that does not take `house_rules`
            raise click.ClickException(f"{self._name} cannot read {hand}: {error}") from error
        self._tally.seconds[self._side] += time.perf_counter() - start
        self._tally.choices[self._side] += 1
        self._hand_in(choice, accept, hand)

    def stake(self, method: str, seen: Any, accept: Callable[[Any], object]) -> None:
        """Bid, double or show. For a bot that only plays, the rule bot does it."""
        decide = getattr(self._bot, method, None) or getattr(doudizhu.bot("rule"), method)
        self._hand_in(decide(seen), accept, seen.hand)

    def _hand_in(self, choice: object, accept: Callable[[Any], object], hand: str) -> None:
        try:
            accept(choice)
        except (ValueError, TypeError) as error:
            raise click.ClickException(
                f"{self._name}, holding {hand}, chose wrongly: {error}"
            ) from None


def _doudizhu(contest: Contest, seed: int, players: list[list[_Player]], lone_side: int) -> Outcome:
    """One side has seat 0, and the other has the other two."""
    match = _dealt(contest, seed)
    seats = [players[lone_side if seat == 0 else 1 - lone_side][seat] for seat in range(3)]
    while match.phase == "bidding":
        if len(match.deals) > _MOST_DEALS:
            return Outcome(0.5, 0)
        if contest.bidding:
            seats[match.turn].stake("bid", match.observe(match.turn), match.apply)
        else:
            match.apply(int(match.turn == 0))
    while match.phase == "doubling":
        seats[match.turn].stake("double", match.observe(match.turn), match.apply)
    if match.may_show:
        seats[match.turn].stake("show", match.observe(match.turn), partial(_show_if, match))
    while (scores := match.scores) is None:
        seen = match.observe(match.turn)
        seats[match.turn].act(seen, match.apply, seen.hand)
    points = scores[0] if lone_side == 0 else -scores[0]
    return Outcome(points > 0, points)


def _show_if(match: doudizhu.Match, wanted: object) -> None:
    if wanted:
        match.show()


def _dealt(contest: Contest, seed: int) -> doudizhu.Match:
    match = doudizhu.Match(seed, rules=contest.house)
    if contest.bidding:
        return match
    deck = match.deals[0].deck
    if contest.house.deal == "shuffled":  # published figures give the landlord the first 20
        deck = deck[:17] + deck[20:] + deck[17:20]
    return doudizhu.Match(seed, deals=[doudizhu.Deal(deck, 0)], rules=contest.house)


def _thirteen(
    contest: Contest, number: int, seed: int, players: list[list[_Player]], first_side: int
) -> Outcome:
    """The sides sit alternately."""
    rules, seats = contest.rules, contest.seats
    deck = shuffled(rules.deck, seed)
    splits: list[thirteen.Split] = []

    def accept(split: thirteen.Split) -> None:
        cards = thirteen.split_cards(split, rules=rules)
        if sorted(cards) != sorted(deck[13 * len(splits) :][:13]):
            thirteen.read_cards(cards, rules=rules)  # a card played twice has its own error
            raise ValueError(f"{format_cards(cards, repeats=True)} are not its cards")
        splits.append(thirteen.Claim(cards) if thirteen.claims(split) else cards)
        if rules.foul == "refuse" or thirteen.claims(split):
            thirteen.check(splits[-1], rules=rules)

    for seat in range(seats):
        hand = deck[13 * seat :][:13]
        player = players[(first_side + seat) % 2][seat // 2]
        player.act(hand, accept, format_cards(hand, repeats=True))
    scores = thirteen.score(
        splits,
        rules=rules,
        banker=number % seats if rules.banker == "rotate" else None,
        horse=seed % 52 if rules.horse == "random" else None,
    )
    points = sum(scores[first_side::2]) / (seats / 2)
    return Outcome(0.5 if points == 0 else points > 0, points)


def _own_bot(name: str, **offered: object) -> Any:
    module, _, attribute = name.partition(":")
    if "/" in module or module.endswith(".py"):
        raise click.ClickException(f"name a module, not a file: {Path(module).stem}:{attribute}")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        factory = getattr(importlib.import_module(module), attribute)
        signature = inspect.signature(factory)
        arguments = {key: offered[key] for key in offered if key in signature.parameters}
        signature.bind(**arguments)
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise click.ClickException(f"cannot load the bot {name} (module:Class): {error}") from None
    bot = factory(**arguments)
    if not callable(getattr(bot, "choose", None)):
        raise click.ClickException(f"the bot {name} has no method choose")
    return bot
