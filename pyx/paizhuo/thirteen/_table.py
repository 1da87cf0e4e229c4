"""Scoring a table."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from paizhuo._errors import CardError, located
from paizhuo.cards import parse_cards
from paizhuo.thirteen._hands import Split, legal_seat, split_cards
from paizhuo.thirteen._judge import Judge
from paizhuo.thirteen._rules import FUZHOU, SPECIAL_BY_LEVEL, Rules, Special, judge_of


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


@dataclass(frozen=True, slots=True)
class Scorecard:
    """A table's scores, and how they came about."""

    scores: tuple[int, ...]
    specials: tuple[Special | None, ...]
    """Each seat's special hand."""
    duels: tuple[Duel, ...]
    """One for every two seats."""


def score(seats: Iterable[Split | None], *, rules: Rules = FUZHOU) -> list[int]:
    """Return the points of 2 to 4 seats that share a deck. None is a forfeit.

    Raises CardError for wrong cards and RuleError for rows out of order, naming the seat.
    """
    judge = judge_of(rules)
    return judge.settle(_judged(judge, seats))[0]


def explain(seats: Iterable[Split | None], *, rules: Rules = FUZHOU) -> Scorecard:
    """Like :func:`score`, with every row, shot and sweep."""
    judge = judge_of(rules)
    judged = _judged(judge, seats)
    scores, duels = judge.settle(judged)
    return Scorecard(
        scores=tuple(scores),
        specials=tuple(SPECIAL_BY_LEVEL[seat[3]] if seat else None for seat in judged),
        duels=tuple(Duel(rows=tuple(duel.pop("rows")), **duel) for duel in duels),
    )


def _judged(judge: Judge, seats: Iterable[Split | None]) -> list[tuple[int, int, int, int] | None]:
    splits = list(islice(seats, 5))
    if not 2 <= len(splits) <= 4:
        count = len(splits) if len(splits) < 5 else "more"
        raise CardError(f"a table has 2 to 4 seats, got {count}")
    judged: list[tuple[int, int, int, int] | None] = []
    dealt: list[int] = []
    for number, split in enumerate(splits):
        if split is None:
            judged.append(None)
            continue
        with located(f"seat {number}"):
            cards = split_cards(split)
            dealt = parse_cards(dealt + cards)
            judged.append(legal_seat(judge, cards))
    return judged
