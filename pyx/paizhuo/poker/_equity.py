"""Equity: reading a question, and choosing how to answer it."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations, islice
from math import comb
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from paizhuo._card_names import all_names, wire_name
from paizhuo._errors import CardError, RepeatedCardError, locate
from paizhuo._threads import bounded, run_chunks, thread_count
from paizhuo._types import Cards
from paizhuo.cards import parse_cards, parse_hand
from paizhuo.poker._evaluator import Evaluator
from paizhuo.poker._jobs import Job, MatchupJob, Question, SamplingJob, SweepJob
from paizhuo.poker._notation import MOST_COMBINATIONS, RANDOM, Weights, card_set, cards_of
from paizhuo.poker._outcome import Equity
from paizhuo.poker._range import Range, hand_size, weights_of

Holding: TypeAlias = Range | Cards
Progress: TypeAlias = Callable[[float], object]

MOST_PLAYERS = 10
MOST_SAMPLES = 10**12
_PLACES = {"board": "the board", "dead": "the dead cards"}
# Times are in nanoseconds, as the kernels guess them. No clock is read, so chunks never vary.
_LONGEST_EXACT = 300e9
_CHUNK = 5e6
_CHUNK_FOR_A_COMBINATION = 200  # or a wide range's sums would take longer than the work


class TooManyDealsError(ValueError):
    """An exact answer would take too long. Ask for `samples` instead."""

    __module__ = "paizhuo.poker"


def find_equity(
    high: Evaluator,
    low: Evaluator | None,
    players: Iterable[Holding],
    board: Cards | None,
    dead: Cards | None,
    samples: SupportsIndex | float,
    seed: SupportsIndex,
    threads: SupportsIndex,
    progress: Progress | None,
) -> Equity:
    if isinstance(samples, float):  # people write 1e6
        if not samples.is_integer():
            raise ValueError(f"samples must be a whole number, got {samples}")
        samples = int(samples)
    deals = bounded("samples", samples, 0, MOST_SAMPLES)
    workers = thread_count(threads)
    ranges, size = _read_players(high, players)
    shown = _read_known(high, board, "board", 5)
    gone = _read_known(high, dead, "dead", 52)
    hands = [weights_of(each) or None for each in ranges]
    free = high._deck_set & ~_check_apart(shown, gone, hands)
    needed = len(hands) * size + 5 + gone.bit_count()
    if needed > high._deck_set.bit_count():
        raise CardError(
            f"{len(hands)} hands of {size} cards, the board and the dead cards make {needed}, "
            f"but the deck has {high._deck_set.bit_count()}",
            reason="deck_too_small",
            needed=needed,
            deck=high._deck_set.bit_count(),
        )

    ask = partial(Question, high, low, size, shown, gone)
    job: Job | None = None
    if not deals and _can_list(free, size, hands.count(None)):
        every = _every_hand(free, size) if None in hands else None
        question = ask([hand or every for hand in hands])
        job = min(MatchupJob(question), SweepJob(question), key=lambda job: job.cost)
    if job is None or job.cost > _LONGEST_EXACT:
        question = ask([weights_of(each) or None for each in ranges])
        job = SamplingJob(question, deals, seed)
        if not job.possible:
            raise CardError(
                "the ranges cannot all be dealt at once: a long search found no way",
                reason="ranges_collide",
            )
        if not deals:
            raise TooManyDealsError(
                "there are too many deals for an exact answer: ask for samples, such as 1000000"
            )

    by_player = question.summarise(_run(job, question.listed, workers, progress))
    if not by_player:
        raise CardError("the ranges cannot all be dealt at once", reason="ranges_collide")
    shares, wins, ties, errors, levels, sums = zip(*by_player, strict=True)
    sums = tuple([each[: len(own)].T for each, own in zip(sums, ranges, strict=True)])
    return Equity(shares, wins, ties, not deals, max(errors), tuple(ranges), levels, sums, high)


def _run(job: Job, listed: int, threads: int, progress: Progress | None) -> NDArray[np.float64]:
    steps = int(job.steps)
    chunk = max(1, int(steps * (_CHUNK + _CHUNK_FOR_A_COMBINATION * listed) / job.cost))
    if chunk >= steps and progress is None:
        return job.run(0, steps)
    total = job.run(0, 0)
    done = 0

    def take(sums: NDArray[np.float64]) -> None:
        nonlocal total, done
        total += sums
        done = min(done + chunk, steps)
        if progress is not None:
            progress(done / steps)

    run_chunks(
        lambda start: job.run(start, min(start + chunk, steps)),
        range(0, steps, chunk),
        threads,
        take,
    )
    return total


def _read_players(game: Evaluator, players: Iterable[Holding]) -> tuple[list[Range], int]:
    """Return the ranges and the size of a hand. Omaha's `random` is an empty range."""
    if isinstance(players, str | Range):
        raise TypeError('players must be a list, such as ["AsKs", "QQ+"]')
    holdings = list(islice(players, MOST_PLAYERS + 1))
    if not 2 <= len(holdings) <= MOST_PLAYERS:
        count = len(holdings) if len(holdings) < 2 else "more"
        raise CardError(f"equity needs 2 to {MOST_PLAYERS} players, got {count}")
    ranges, sizes = [], set()
    for number, holding in enumerate(holdings):
        try:
            hands, size = _read_holding(game, holding)
        except CardError as error:
            locate(error, f"player {number}", player=number)
            raise
        ranges.append(hands)
        sizes.add(size)
    sizes.discard(0)
    if len(sizes) > 1:
        raise CardError(
            f"the hands must be of one size, got {min(sizes)} and {max(sizes)} cards",
            reason="mixed_sizes",
            smallest=min(sizes),
            largest=max(sizes),
        )
    return ranges, sizes.pop() if sizes else 4


def _read_holding(game: Evaluator, holding: Holding) -> tuple[Range, int]:
    if game._is_omaha and isinstance(holding, str):
        word = holding.strip().lower()
        if word in RANDOM:
            return Range(), 0
        if word.replace("*", "x") in ("xxxx", "xxxxx", "xxxxxx"):
            return Range(), len(word)
        holding = _as_one_hand(holding)
    if not isinstance(holding, Range):
        holding = Range(holding if isinstance(holding, str) else [holding])
    size = hand_size(holding)
    if not size:
        raise CardError("the range is empty", reason="empty_range")
    if (size > 2) != game._is_omaha:
        wanted = "4 to 6" if game._is_omaha else "2"
        message = f"a hand of {game.name} has {wanted} cards, got {size}"
        if game._is_omaha:
            raise CardError(message, reason="too_few_cards", fewest=4, count=size)
        raise CardError(message, reason="wrong_count", wanted=2, count=size)
    if len(holding) == 1 and next(iter(weights_of(holding))) & ~game._deck_set:
        game._check_deck(next(iter(holding)))
    return holding, size


def _as_one_hand(text: str) -> Cards:
    """In Omaha "AsKs QdJd" is one hand, where a range would take it for two."""
    try:
        cards = parse_cards(text)
    except CardError:
        return text
    return cards if len(cards) <= 6 else text


def _read_known(game: Evaluator, cards: Cards | None, place: str, most: int) -> int:
    try:
        known = parse_hand(() if cards is None else cards, 0, most)
        game._check_deck(known)
    except CardError as error:
        locate(error, _PLACES[place], place=place)
        raise
    return card_set(known)


def _check_apart(board: int, dead: int, hands: list[Weights | None]) -> int:
    """Return all the cards whose place is certain, and refuse one that has two."""
    places = [board, dead, *[next(iter(hand)) if hand and len(hand) == 1 else 0 for hand in hands]]
    known = 0
    for cards in places:
        if cards & known:
            card = cards_of(cards & known)[0]
            names = [*_PLACES.values(), *(f"player {n}" for n in range(len(hands)))]
            holders = [name for name, held in zip(names, places, strict=True) if held >> card & 1]
            raise RepeatedCardError(
                f"repeated card {all_names(card)}: {' and '.join(holders)}",
                reason="repeated_card",
                card=wire_name(card),
            )
        known |= cards
    return known


def _can_list(cards: int, size: int, players: int) -> bool:
    """Whether it is worth listing the hands of Omaha's `random`, to find the job's cost."""
    hands = comb(cards.bit_count(), size)
    return not players or (hands <= MOST_COMBINATIONS and hands**players < _LONGEST_EXACT / 100)


def _every_hand(cards: int, size: int) -> Weights:
    return dict.fromkeys(map(sum, combinations([1 << card for card in cards_of(cards)], size)), 1.0)
