"""The parts of training that are too slow in NumPy: playing, and the sparse first layer."""

from libc.stdint cimport uint16_t, uint64_t

from paizhuo._random cimport seed_state
from paizhuo.doudizhu._candidates cimport MOST_CANDIDATES, Candidate, list_candidates
from paizhuo.doudizhu._features cimport MOST_FACTS, move_facts, situation_facts
from paizhuo.doudizhu._network cimport FIRST_WIDTH, Network, chance
from paizhuo.doudizhu._position cimport (
    LONGEST_PLAY, SEATS, Position, View, advance, are_opponents, deal, is_over,
    quick_random_below, view_of,
)
from paizhuo.doudizhu._rule cimport rule_move
from paizhuo.doudizhu._table cimport MoveData

import numpy as np


cdef struct Decision:
    int seat
    float best  # the winning chance of the best move
    float taken  # and of the move made


def play(Network network not None, Py_ssize_t wanted, seed, float exploring, float trace):
    """Play games until `wanted` decisions are made, with a share `exploring` of them at random.

    Returns uint16[N, MOST_FACTS] of facts, each row ending in their count; float32[N] of targets,
    the lambda-returns for `trace`; and the number of games.
    """
    cdef uint64_t state = seed_state(seed)
    result = np.zeros((wanted + LONGEST_PLAY, MOST_FACTS), np.uint16)
    targets = np.empty(wanted + LONGEST_PLAY, np.float32)
    cdef uint16_t[:, ::1] facts = result
    cdef float[::1] returns = targets
    cdef Py_ssize_t count = 0, games = 0
    with nogil:
        while count < wanted:
            count += _play_one(network, &state, exploring, trace, &facts[count, 0], &returns[count])
            games += 1
    return result[:count], targets[:count], games


def first_layer(Network network not None, const uint16_t[:, ::1] facts not None):
    result = np.empty((facts.shape[0], FIRST_WIDTH), np.float32)
    cdef float[:, ::1] sums = result
    cdef Py_ssize_t row
    with nogil:
        for row in range(facts.shape[0]):
            network.sum_facts(&sums[row, 0], NULL, &facts[row, 0], facts[row, MOST_FACTS - 1])
    return result


def add_first_gradient(
    float[:, ::1] gradient not None, const uint16_t[:, ::1] facts not None,
    const float[:, ::1] errors not None,
):
    cdef Py_ssize_t row
    cdef int place, unit
    cdef float* total
    cdef float error[FIRST_WIDTH]  # a copy, which the compiler knows is apart from `total`
    with nogil:
        for row in range(facts.shape[0]):
            for unit in range(FIRST_WIDTH):
                error[unit] = errors[row, unit]
            for place in range(facts[row, MOST_FACTS - 1]):
                total = &gradient[facts[row, place], 0]
                for unit in range(FIRST_WIDTH):
                    total[unit] += error[unit]


def win_rate_against_rule(Network network not None, int deals, seed):
    """Play each deal from both sides, to follow the progress of training."""
    cdef uint64_t state = seed_state(seed)
    cdef Position dealt, position
    cdef View view
    cdef MoveData move
    cdef int side, effort, wins = 0
    with nogil:
        for _ in range(deals):
            deal(&dealt, &state)
            for side in range(2):
                position, effort = dealt, 0
                while not is_over(&position.shown):
                    view = view_of(&position, position.shown.turn)
                    if are_opponents(side, view.seat):
                        move = rule_move(&view)
                    else:
                        move = network.choose(&view, &effort)
                    advance(&position, &move)
                wins += not are_opponents(side, position.shown.turn)
    return wins / (2.0 * deals)


cdef int _play_one(
    Network network, uint64_t* state, float exploring, float trace, uint16_t* facts, float* targets
) noexcept nogil:
    cdef Candidate candidates[MOST_CANDIDATES]
    cdef float log_odds[MOST_CANDIDATES]
    cdef Decision decisions[LONGEST_PLAY]
    cdef Position position
    cdef View view
    cdef int count, best, taken, made = 0
    cdef uint16_t* row

    deal(&position, state)
    while not is_over(&position.shown):
        view = view_of(&position, position.shown.turn)
        count = list_candidates(&view, candidates)
        taken = 0
        if count > 1:
            taken = best = network.judge(&view, candidates, count, log_odds)
            if candidates[best].left:
                if quick_random_below(state, 1 << 20) < exploring * (1 << 20):
                    taken = _explore(state, log_odds, count, best)
                decisions[made] = Decision(
                    view.seat, chance(log_odds[best]), chance(log_odds[taken])
                )
                row = facts + made * MOST_FACTS
                count = situation_facts(&view, row)
                row[MOST_FACTS - 1] = count + move_facts(&view, &candidates[taken], row + count)
                made += 1
        advance(&position, &candidates[taken].move)

    # Each seat learns from its own later estimates, since another's rest on cards that it cannot
    # see. What an exploring move gave away is credited back, so the targets are those of best play.
    cdef float returns[SEATS]
    cdef Decision* decision
    cdef int seat, step
    for seat in range(SEATS):
        returns[seat] = not are_opponents(seat, position.shown.turn)
    for step in range(made - 1, -1, -1):
        decision = &decisions[step]
        targets[step] = returns[decision.seat]
        returns[decision.seat] = decision.best + trace * (returns[decision.seat] - decision.taken)
    return made


cdef int _explore(uint64_t* state, const float* log_odds, int count, int best) noexcept nogil:
    """Take the better of two other moves, which wastes fewer games on hopeless ones."""
    cdef int one = (best + 1 + quick_random_below(state, count - 1)) % count
    cdef int other = (best + 1 + quick_random_below(state, count - 1)) % count
    return one if log_odds[one] > log_odds[other] else other
