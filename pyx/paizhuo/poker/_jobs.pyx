"""A question of equity as Python sees it: memory, and chunks of work, round the kernels."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.math cimport sqrt
from libc.stdint cimport int64_t, uint64_t

from paizhuo._bits cimport bit_count
from paizhuo._objects cimport data_of
from paizhuo._random cimport next_random, seed_state
from paizhuo.poker._boards cimport CATEGORIES, Boards, build_boards
from paizhuo.poker._evaluator cimport Evaluator
from paizhuo.poker._groups cimport Matchups, group_choices, matchups_cost, plan_matchups
from paizhuo.poker._matchups cimport Workspace, count_matchups
from paizhuo.poker._sampler cimport Alias, Deals, Sampler
from paizhuo.poker._sampling cimport plan_sampling, sample
from paizhuo.poker._scales cimport key_of
from paizhuo.poker._spot cimport (
    LEVELS, PLAYER_SUMS, POT, SHARE, SPREAD, TIES, WINS, Combination, CombinationSums, Player,
    Spot, Tally, by_suit, describe_hole,
)
from paizhuo.poker._sweep cimport Sweep, board_count, can_sweep, sweep_boards, sweep_cost

import numpy as np

from paizhuo._errors import CardError

cdef dict boards_by_evaluator = {}


cdef class Memory:
    cdef void* data

    def __cinit__(self, size_t size):
        self.data = PyMem_Malloc(size)
        if self.data == NULL:
            raise MemoryError

    def __dealloc__(self):
        PyMem_Free(self.data)


cdef class Question:
    """Who holds what. A hand is a dict of card sets and weights, or None to deal it from the deck.

    The answer is an array of sums, which `summarise` reads. Those of two chunks add up.
    """

    cdef Spot spot
    cdef Memory combinations
    cdef readonly int listed  # combinations, the blocked ones too

    def __cinit__(
        self, Evaluator high, Evaluator low, int hole_size, uint64_t board, uint64_t dead,
        list hands,
    ):
        cdef Spot* spot = &self.spot
        spot.scale = high.ready().scale
        spot.high = _boards(high)
        if low is not None:
            spot.low = _boards(low)
        spot.omaha = high.omaha
        spot.player_count = <int>len(hands)
        spot.hole_size = hole_size
        spot.pair_count = hole_size * (hole_size - 1) // 2
        spot.board = by_suit(board)
        spot.board_key = key_of(spot.scale, board)
        spot.missing = 5 - bit_count(board)
        spot.live = by_suit(high.rules.deck & ~board & ~dead)

        self.combinations = Memory(sum([len(hand or ()) for hand in hands]) * sizeof(Combination))
        for player, hand in enumerate(hands):
            self._list(&spot.players[<int>player], hand or {})
        self._remove_blocked([player for player, hand in enumerate(hands) if hand is not None])

    cdef int _list(self, Player* player, dict hand) except -1:
        player.combinations = <Combination*>self.combinations.data + self.listed
        player.count = 0
        for cards, weight in hand.items():
            describe_hole(&player.combinations[player.count], cards)
            player.combinations[player.count].weight = weight
            player.combinations[player.count].place = self.listed
            player.count += 1
            self.listed += 1
        return 0

    cdef int _remove_blocked(self, list unsettled) except -1:
        """A player who is left one combination blocks the others in turn."""
        cdef uint64_t free = self.spot.live, before = 0
        cdef Player* player
        while free != before:
            before = free
            for number in list(unsettled):
                player = &self.spot.players[<int>number]
                _keep_within(player, free)
                if not player.count:
                    raise CardError(
                        f"player {number} is left no combination by the deck, the board, "
                        "the dead cards and the other hands",
                        reason="range_blocked", player=number,
                    )
                if player.count == 1:
                    free &= ~player.combinations[0].cards
                    unsettled.remove(number)
        return 0

    cdef object _new_sums(self, Tally* tally):
        cdef int by_player = self.spot.player_count * PLAYER_SUMS
        sums = np.zeros(by_player + 2 * self.listed)
        tally.players = <double*>data_of(sums)
        tally.combinations = <CombinationSums*>(tally.players + by_player)
        return sums

    def summarise(self, sums):
        """Return each player's share, wins, ties, error, categories and combinations' sums.

        The list is empty if no deal was possible.
        """
        cdef const double* of
        cdef double total, share, spread
        cdef int player, level
        cdef Py_ssize_t start = self.spot.player_count * PLAYER_SUMS
        cdef CombinationSums* pairs = <CombinationSums*>(<double*>data_of(sums) + start)
        for level in range(self.listed):
            pairs[level].share /= POT
        by_combination = sums[start:].reshape(-1, 2)
        players = []
        for player in range(self.spot.player_count):
            of = <const double*>data_of(sums) + player * PLAYER_SUMS
            total = 0
            for level in range(CATEGORIES):
                total += of[LEVELS + level]
            if not total:
                return []
            share = of[<int>SHARE] / total
            spread = of[SPREAD + 2] - share * (2 * of[SPREAD + 1] - share * of[<int>SPREAD])
            # As if one more deal were a toss-up, so that a few deals alike claim no certainty.
            spread = max(spread, 0) + (POT * of[<int>SPREAD] / total / 2) ** 2
            players.append((
                _fraction(share / POT),
                _fraction(of[<int>WINS] / total),
                _fraction(of[<int>TIES] / total),
                sqrt(spread) / total / POT,
                [
                    (self.spot.high.floors[level], _fraction(of[LEVELS + level] / total))
                    for level in range(CATEGORIES)
                ],
                by_combination[
                    self.spot.players[player].combinations - <Combination*>self.combinations.data:
                ],
            ))
        return players


cdef class Job:
    """It has `steps` to do, at a `cost` in nanoseconds, and can `run` any share of them."""

    cdef Question question
    cdef readonly double steps, cost


cdef class MatchupJob(Job):
    cdef Matchups matchups
    cdef Memory starts

    def __cinit__(self, Question question):
        self.question = question
        self.starts = Memory((question.listed + question.spot.player_count) * sizeof(int))
        plan_matchups(&self.matchups, &question.spot, <int*>self.starts.data)
        self.steps = group_choices(&self.matchups)
        self.cost = matchups_cost(&self.matchups)

    def run(self, int64_t start, int64_t stop):
        cdef Tally tally
        cdef Memory work = Memory(sizeof(Workspace))
        sums = self.question._new_sums(&tally)
        with nogil:
            count_matchups(&self.matchups, start, stop, <Workspace*>work.data, tally)
        return sums


cdef class SweepJob(Job):
    """Its cost is infinite where it does not apply."""

    def __cinit__(self, Question question):
        self.question = question
        self.steps = board_count(&question.spot)
        self.cost = sweep_cost(&question.spot) if can_sweep(&question.spot) else float("inf")

    def run(self, int start, int stop):
        cdef Tally tally
        cdef Memory work = Memory(sizeof(Sweep))
        sums = self.question._new_sums(&tally)
        with nogil:
            sweep_boards(&self.question.spot, start, stop, <Sweep*>work.data, tally)
        return sums


cdef class SamplingJob(Job):
    """It is not `possible` if no way to deal the ranges was found."""

    cdef Sampler sampler
    cdef Memory aliases, odds
    cdef uint64_t seed
    cdef readonly bint possible

    def __cinit__(self, Question question, double samples, seed):
        cdef Memory deals = Memory(sizeof(Deals))
        cdef uint64_t state = seed_state(seed)
        self.question = question
        self.seed = next_random(&state)
        self.aliases = Memory(question.listed * sizeof(Alias))
        self.odds = Memory(question.listed * sizeof(double))
        with nogil:
            self.possible = plan_sampling(
                &self.sampler, &question.spot, <Alias*>self.aliases.data, <double*>self.odds.data,
                <Deals*>deals.data,
            )
        self.steps = samples
        self.cost = samples * self.sampler.cost

    def run(self, int64_t start, int64_t stop):
        cdef Tally tally
        cdef Memory deals = Memory(sizeof(Deals))
        cdef uint64_t state = self.seed + start
        sums = self.question._new_sums(&tally)
        with nogil:
            sample(&self.sampler, next_random(&state), stop - start, <Deals*>deals.data, tally)
        return sums


cdef const Boards* _boards(Evaluator evaluator) except NULL:
    cdef Memory memory = boards_by_evaluator.get(evaluator)
    if memory is None:
        memory = Memory(sizeof(Boards))
        build_boards(<Boards*>memory.data, evaluator.ready())
        memory = boards_by_evaluator.setdefault(evaluator, memory)
    return <const Boards*>memory.data


cdef void _keep_within(Player* player, uint64_t free) noexcept:
    """Drop the combinations with other cards, and make the largest weight 1."""
    cdef int index, kept = 0
    cdef double largest = 0
    for index in range(player.count):
        if not player.combinations[index].cards & ~free:
            largest = max(largest, player.combinations[index].weight)
            player.combinations[kept] = player.combinations[index]
            kept += 1
    player.count = kept
    for index in range(kept):
        player.combinations[index].weight /= largest


cdef inline double _fraction(double value) noexcept:
    """Corrections of fractional weights may leave a trace where the answer is none or all."""
    return 0 if value < 1e-14 else 1 if value > 1 - 1e-14 else value
