"""Scoring a table."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import SupportsIndex

from paizhuo._errors import CardError, RuleError, locate, quote
from paizhuo.cards import parse_cards
from paizhuo.thirteen._hands import Seat, foul_error, is_foul, judged
from paizhuo.thirteen._pickles import restore
from paizhuo.thirteen._rules import FUZHOU, SPECIAL_BY_LEVEL, Rules, Special, horse_name, judge_of
from paizhuo.thirteen._submissions import Forfeit, Split, read_rows, without_claim

_FORFEITED: Seat = (0, 0, 0, 0)
_NO_BANKER = -1


@dataclass(frozen=True, slots=True)
class Duel:
    """The settlement between two seats. Points are the first seat's: negative when it pays."""

    first: int
    second: int
    rows: tuple[int, int, int]
    """Points for front, middle and back, before multipliers; zeros if a hand is special."""
    special: int
    """Points for a special hand."""
    bonus: int
    """The scoop bonus, for all three rows."""
    shot: bool
    """Whether the shot multiplier applied."""
    sweep: bool
    """Whether the sweep multiplier applied."""
    points: int
    """The total."""
    horse: bool = False
    """Whether the horse doubled it: exactly one of the two seats holds that card."""

    __setstate__ = restore


@dataclass(frozen=True, slots=True)
class Scorecard:
    """A table's scores, and how they came about."""

    scores: tuple[int, ...]
    specials: tuple[Special | None, ...]
    """Each seat's special hand, if it counted."""
    duels: tuple[Duel, ...]
    """One for every two seats, or for the banker and each other seat."""
    foul_seats: tuple[int, ...] = ()
    """Those whose rows are out of order, and were scored as a forfeit."""
    horse_seats: tuple[int, ...] = ()
    """Those that hold the horse."""

    __setstate__ = restore


def score(
    seats: Iterable[Split | Forfeit | None],
    *,
    rules: Rules = FUZHOU,
    banker: SupportsIndex | None = None,
    horse: SupportsIndex | str | None = None,
) -> list[int]:
    """Return the points of 2 to `rules.most_seats` seats that share a deck. None is a forfeit.

    Where the rules have a banker, it is seat `banker`, or else 0. Where their horse is "random",
    `horse` is the card that was drawn.

    Raises CardError for wrong cards, and RuleError for a false claim or, unless the rules score
    them, rows out of order. Both name the seat.
    """
    judge = judge_of(rules)
    seated, _, horse_seats = _seated(rules, seats, horse)
    return judge.settle(seated, horse_seats, _banker(rules, banker, len(seated)))[0]


def explain(
    seats: Iterable[Split | Forfeit | None],
    *,
    rules: Rules = FUZHOU,
    banker: SupportsIndex | None = None,
    horse: SupportsIndex | str | None = None,
) -> Scorecard:
    """Like :func:`score`, with every row and every multiplier."""
    judge = judge_of(rules)
    seated, foul_seats, horse_seats = _seated(rules, seats, horse)
    scores, duels = judge.settle(seated, horse_seats, _banker(rules, banker, len(seated)))
    return Scorecard(
        tuple(scores),
        tuple([SPECIAL_BY_LEVEL[seat[3]] for seat in seated]),
        tuple([Duel(*duel) for duel in duels]),
        tuple(foul_seats),
        tuple(horse_seats),
    )


def _seated(
    rules: Rules, seats: Iterable[Split | Forfeit | None], horse: object
) -> tuple[list[Seat], list[int], list[int]]:
    """Return each seat as it is scored, the seats that fouled, and those that hold the horse."""
    judge, horse_card = judge_of(rules), _horse(rules, horse)
    seated, foul_seats, horse_seats = [], [], []
    dealt: list[int] = []
    for number, split in enumerate(_counted(seats, rules.most_seats)):
        seat = _FORFEITED
        try:
            if split is None or isinstance(split, Forfeit):
                cards = judge.read(split.cards if split else (), 0, 13)
                dealt = judge.read(dealt + cards, 0, len(rules.deck))
            else:
                rows, claims = without_claim(split)
                cards = read_rows(judge, rows)
                dealt = judge.read(dealt + cards, 0, len(rules.deck))
                seat = judged(rules, cards, claims)
            if is_foul(seat):
                if rules.foul == "refuse":
                    raise foul_error(rules, seat)
                foul_seats.append(number)
                seat = _FORFEITED
        except (CardError, RuleError) as error:
            locate(error, f"seat {number}")
            raise
        seated.append(seat)
        if horse_card is not None and horse_card in cards:
            horse_seats.append(number)
    return seated, foul_seats, horse_seats


def _counted(seats: Iterable[Split | Forfeit | None], most: int) -> list[Split | Forfeit | None]:
    listed = list(islice(seats, most + 1))
    if not 2 <= len(listed) <= most:
        count = len(listed) if len(listed) < most else "more"
        raise CardError(f"a table has 2 to {most} seats, got {count}")
    return listed


def _horse(rules: Rules, drawn: object) -> int | None:
    if drawn is None and rules.horse == "none":
        return None
    name = rules.horse if drawn is None else horse_name(drawn)
    if name == "random":
        raise RuleError("the horse is random: name the card that was drawn, as horse")
    if rules.horse not in ("random", name):
        raise RuleError(f"these rules have horse={rules.horse}, so it cannot be {name}")
    return None if name == "none" else parse_cards(name)[0]


def _banker(rules: Rules, seat: SupportsIndex | None, seats: int) -> int:
    if seat is None:
        return _NO_BANKER if rules.banker == "off" else 0
    if rules.banker == "off":
        raise RuleError("these rules have banker=off, so no seat can be the banker")
    if not 0 <= operator.index(seat) < seats:
        raise RuleError(f"the banker must be a seat from 0 to {seats - 1}, got {quote(seat)}")
    return operator.index(seat)
