"""Thirteen Water under the Game contract: the FUZHOU rules, changed by a room's options."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, cast

from paizhuo._card_names import NAMES
from paizhuo._errors import RuleError, located, quote
from paizhuo._options import inherited
from paizhuo._stacking import Stack
from paizhuo.cards import parse_cards
from paizhuo.game import AnyOption, Game, Json, Label, Options, read_options
from paizhuo.thirteen import _house
from paizhuo.thirteen._arrange import arrange, suggest
from paizhuo.thirteen._hands import (
    NotDealtError,
    category,
    foul_error,
    is_foul,
    judged,
    not_dealt,
    read_cards,
    row_value,
    special,
    split_cards,
    stand_ins,
)
from paizhuo.thirteen._rules import FUZHOU, Rules
from paizhuo.thirteen._shown import (
    Duel,
    ThirteenEvent,
    ThirteenOptions,
    ThirteenResult,
    ThirteenView,
)
from paizhuo.thirteen._strategy import novice_for
from paizhuo.thirteen._submissions import CLAIM, Claim, Forfeit, without_claim
from paizhuo.thirteen._table import Scorecard, explain

_FORFEIT = "forfeit"
_WIRE = NAMES["wire"]


class ThirteenWater(Game):
    """Every seat acts at once: "front | middle | back", "claim" with or without rows, or "forfeit".

    A set-up has `hands`, and where there are any, the `options` that are not the defaults, the
    `horse` and the `banker`.
    """

    name = "thirteen"
    title = Label("Thirteen Water", "十三水")
    about = Label(
        "Split 13 cards into three rows, and compare them with everyone else's.",
        "把十三张牌摆成三墩，与其他玩家逐墩比大小。",
    )
    listed_at = 20
    web = Path(__file__).with_name("web")
    options: ClassVar[Mapping[str, AnyOption]] = _house.OPTIONS
    presets = _house.PRESETS
    turn_seconds = 60

    @classmethod
    def check_options(cls, options: Options) -> None:
        _house.check_seats({**_house.DEFAULTS, **cls._own(options)})

    @classmethod
    def seat_count(cls, options: Options) -> int:
        return int(options.get("seats", _house.DEFAULTS["seats"]))

    @classmethod
    def new_setup(cls, options: Options, random: Random) -> Json:
        seats, unusual, rules = _house_of(cls._own(options))
        deck = random.sample(rules.deck, 13 * seats)
        return _setup(unusual, [deck[at : at + 13] for at in range(0, len(deck), 13)], random)

    @classmethod
    def stacked_setup(cls, options: Options, random: Random, hands: Sequence[str]) -> Json:
        """Hands are real cards. Those of seats that this room lacks are ignored."""
        seats, unusual, rules = _house_of(cls._own(options))
        if len(hands) > rules.most_seats:
            raise RuleError(f"at most {rules.most_seats} hands can be set, got {len(hands)}")
        stack = Stack(52, random, extra=rules.deck[52:])
        chosen: list[list[int]] = [[] for _ in range(seats)]
        for seat, hand in enumerate(hands[: len(chosen)]):
            with located(f"seat {seat}"):
                chosen[seat] = stack.take(read_cards(hand, rules=rules), f"seat {seat}")
        return _setup(unusual, stack.fill(chosen, [13] * len(chosen)), random)

    @classmethod
    def for_round(cls, setup: Json, number: int, host: int) -> Json:
        banker = setup.get("options", {}).get("banker", "off")
        if banker == "off":
            return setup
        moves = number if banker == "rotate" else 0
        return setup | {"banker": (host + moves) % len(setup["hands"])}

    @classmethod
    def _own(cls, options: Options) -> Options:
        seats = {"seats": options["seats"]} if "seats" in options else {}  # whatever its bounds
        return {**inherited(options, _house.OPTIONS, cls.options), **seats}

    def __init__(self, setup: Json) -> None:
        self._hands: list[str] = list(setup["hands"])
        _, unusual, self._rules = _house_of(setup.get("options", {}))
        options = {**_house.DEFAULTS, **unusual, "seats": len(self._hands)}
        self._options = cast("ThirteenOptions", options)
        self._cards = [read_cards(hand, 13, 13, rules=self._rules) for hand in self._hands]
        self._specials = [special(cards, rules=self._rules) or "" for cards in self._cards]
        self._horse: str = _horse_of(self._options["horse"], setup)
        self._banker: int | None = None if self._rules.banker == "off" else setup.get("banker", 0)
        self._splits: dict[int, list[int] | None] = {}
        self._claims: set[int] = set()

    def to_act(self) -> list[int]:
        return [seat for seat in range(len(self._hands)) if seat not in self._splits]

    def apply(self, seat: int, action: str) -> list[ThirteenEvent]:
        self._splits[seat], claims = (
            (None, False) if action == _FORFEIT else self._read(seat, action)
        )
        if claims:
            self._claims.add(seat)
        return [{"type": "submit", "seat": seat}]

    def check_draft(self, seat: int, action: str) -> str:
        """A draft is played only when time runs out, and a timeout claims."""
        cards, counts = self._read(seat, action)
        unclaimed = self._specials[seat] and not counts
        return f"claim {' | '.join(_spelt_rows(cards))}" if unclaimed else action

    def view(self, seat: int | None) -> ThirteenView:
        seats = range(len(self._hands))
        own = None if seat is None else self._splits.get(seat)
        over = len(self._splits) == len(seats)
        return {
            "hand": "" if seat is None else self._hands[seat],
            "split": " | ".join(_spelt_rows(own)) if own else "",
            "submitted": [other in self._splits for other in seats],
            "results": self._copied_results() if over else [],
            "duels": self._duels() if over else [],
            "special": "" if seat is None else self._specials[seat],
            "claimed": seat in self._claims,
            "horse": self._horse,
            "banker": -1 if self._banker is None else self._banker,
            "options": self._options.copy(),
        }

    def timeout_action(self, seat: int) -> str:
        split = arrange(self._cards[seat], rules=self._rules)
        return _action(split, claim=bool(split.special) and self._rules.declare == "optional")

    def hints(self, seat: int) -> list[str]:
        splits = suggest(self._cards[seat], rules=self._rules)
        return [_action(split, split.claim) for split in splits]

    def think_at(self, seat: int, level: str) -> Callable[[], str]:
        """A gentle bot plays as a novice, and a normal one does with every other hand."""
        hand = self._cards[seat]
        is_novice = level == "gentle" or (level == "normal" and sum(hand) % 2)
        if self._specials[seat] or not is_novice:
            return self.think(seat)
        split = novice_for(self._rules).best_kinds(hand, 1)[0][0]
        return lambda: _action(_rows(list(split)), claim=False)

    def scores(self) -> list[int]:
        return list(self._scorecard.scores)

    def reveal(self) -> list[str]:
        return list(self._hands)

    def secrets(self, seat: int | None) -> list[str]:
        """Until the showdown: every card of which the seat holds no copy, but the horse."""
        known = {*parse_cards(self._horse), *(() if seat is None else self._cards[seat])}
        unknown = sorted(set(self._rules.deck) - known)
        return [_WIRE[card] for card in unknown] if self.to_act() else []

    def _read(self, seat: int, action: str) -> tuple[list[int], bool]:
        """Return an action's cards in row order, and whether a special hand counts, or raise."""
        rules, hand = self._rules, self._cards[seat]
        rows, claims = without_claim(action)
        is_bare_claim = claims and not str(rows).strip()
        cards = split_cards(arrange(hand, rules=rules) if is_bare_claim else action, rules=rules)
        if strangers := not_dealt(rules, cards, hand):
            raise NotDealtError(sorted(strangers))  # in the order of a shown hand
        verdict = judged(rules, cards, claims)
        if is_foul(verdict) and rules.foul == "refuse":
            raise foul_error(rules, verdict)
        return cards, bool(verdict[3])

    @cached_property
    def _scorecard(self) -> Scorecard:
        """Asked for only once all have acted, so the table is settled once for all its views."""
        table = [
            Claim(split) if split and seat in self._claims else split or Forfeit(cards)
            for seat, cards in enumerate(self._cards)
            for split in [self._splits[seat]]
        ]
        return explain(table, rules=self._rules, banker=self._banker, horse=self._horse or None)

    @cached_property
    def _results(self) -> list[ThirteenResult]:
        return [self._result(seat) for seat in range(len(self._hands))]

    def _copied_results(self) -> list[ThirteenResult]:
        """A caller may change what it is given."""
        return [
            {**each, "rows": each["rows"][:], "categories": each["categories"][:]}
            for each in self._results
        ]

    def _result(self, seat: int) -> ThirteenResult:
        rules, scorecard, cards = self._rules, self._scorecard, self._splits[seat]
        rows = _rows(cards) if cards else []
        return {
            "rows": [_spelt(row) for row in rows],
            "categories": [category(row_value(row, rules=rules), rules=rules) for row in rows],
            "special": scorecard.specials[seat] or "",
            "foul": seat in scorecard.foul_seats,
            "horse": seat in scorecard.horse_seats,
            "stand_ins": _spelt(card for row in rows for card in stand_ins(row, rules=rules)),
        }

    def _duels(self) -> list[Duel]:
        return [
            {
                "first": duel.first,
                "second": duel.second,
                "rows": list(duel.rows),
                "special": duel.special,
                "bonus": duel.bonus,
                "shot": duel.shot,
                "sweep": duel.sweep,
                "points": duel.points,
                "horse": duel.horse,
            }
            for duel in self._scorecard.duels
        ]


def house_rules(options: Options | None = None, preset: str = "", *, base: Rules = FUZHOU) -> Rules:
    """Return `base` as a room's options, over those of its preset, change it.

    An option that is unknown or not allowed raises RuleError.
    """
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, got {quote(options)}: a preset goes in preset=")
    complete = ThirteenWater.complete_options(options, preset)
    named = {
        **(_house.PRESETS[preset].options if preset else {}),
        **read_options(_house.OPTIONS, options or {}, ThirteenWater.name),
    }
    return _house.changed(base, {name: complete[name] for name in named})


def _house_of(given: Options) -> tuple[int, dict[str, Any], Rules]:
    """Return the number of seats, the other options that are not the defaults, and their rules.

    `given` may lack some options, and may have the room's own.
    """
    usual = _house.DEFAULTS
    named = {name: value for name, value in given.items() if usual.get(name, value) != value}
    if not named:
        return usual["seats"], {}, FUZHOU
    options = ThirteenWater.complete_options(named)
    unusual = {name: options[name] for name in usual if options[name] != usual[name]}
    unusual.pop("seats", None)
    return options["seats"], unusual, _house.changed(FUZHOU, unusual)


def _setup(unusual: dict[str, Any], hands: list[list[int]], random: Random) -> Json:
    setup: Json = {"hands": [_spelt(sorted(hand)) for hand in hands]}
    if unusual:
        setup["options"] = unusual
    if unusual.get("horse") == "random":
        setup["horse"] = _WIRE[random.randrange(52)]
    return setup


def _horse_of(option: str, setup: Json) -> str:
    if option == "random":
        if drawn := setup.get("horse"):
            return str(drawn)
        raise RuleError("a set-up whose horse is random must have the card drawn, as horse")
    return "" if option == "none" else _spelt(parse_cards(option))


def _action(split: Iterable[Iterable[int]], claim: bool) -> str:
    rows = " | ".join(map(_spelt, split))
    return f"{CLAIM} {rows}" if claim else rows


def _rows(cards: list[int]) -> list[list[int]]:
    return [cards[:3], cards[3:8], cards[8:]]


def _spelt_rows(cards: list[int]) -> list[str]:
    return [_spelt(row) for row in _rows(cards)]


def _spelt(cards: Iterable[int]) -> str:
    return " ".join([_WIRE[card] for card in cards])
