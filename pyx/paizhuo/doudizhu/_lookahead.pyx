"""Improves on the network by trying its best few moves in deals that fit what has been seen.

Each trial is played on by the network in all three seats, each seeing only its own cards, so no
move is credited with knowing the deal. Trials are noisy, and the network's own estimate counts for
many of them: they decide mostly near the end, where they are short and there is time for hundreds.
"""

from libc.stdint cimport uint8_t

from paizhuo.doudizhu._candidates cimport MOST_CANDIDATES, Candidate, list_candidates
from paizhuo.doudizhu._network cimport chance
from paizhuo.doudizhu._position cimport (
    LANDLORD, Position, advance, are_opponents, is_over, quick_random_below, unseen_by,
    view_of,
)
from paizhuo.doudizhu._table cimport RANKS, count_of, one_of


cdef enum:
    MOST_TRIED = 4
    MOST_DEALS = 400
    PRIOR_DEALS = 60  # what the network's own estimate counts for


cdef float WORTH_TRYING = 0.15  # how far below the best move's winning chance


cdef MoveData best_move(
    Network network, const View* view, uint64_t* state, int effort
) noexcept nogil:
    cdef Candidate candidates[MOST_CANDIDATES]
    cdef float log_odds[MOST_CANDIDATES]
    cdef int count = list_candidates(view, candidates)
    cdef int best = network.judge(view, candidates, count, log_odds) if count > 1 else 0
    if count == 1 or not candidates[best].left:
        return candidates[best].move

    cdef float totals[MOST_TRIED]
    cdef int place, deals = 0
    count = _shortlist(candidates, log_odds, count)
    for place in range(count):
        totals[place] = PRIOR_DEALS * chance(log_odds[place])
    cdef Position dealt, tried
    while count > 1 and effort > 0 and deals < MOST_DEALS:
        _guess_deal(view, state, &dealt)
        for place in range(count):
            tried = dealt
            advance(&tried, &candidates[place].move)
            totals[place] += _wins(network, view, &tried, &effort)
        deals += 1
    best = 0
    for place in range(count):
        if totals[place] > totals[best]:
            best = place
    return candidates[best].move


cdef float share_won(Network network, const View* view, uint64_t* state, int deals) noexcept nogil:
    cdef Position dealt
    cdef int effort = 0, wins = 0
    for _ in range(deals):
        _guess_deal(view, state, &dealt)
        wins += _wins(network, view, &dealt, &effort)
    return <float>wins / deals


cdef int _shortlist(Candidate* candidates, float* log_odds, int count) noexcept nogil:
    """Bring the moves worth trying to the front, best first, and return their number."""
    cdef int place, other
    for place in range(min(count, <int>MOST_TRIED)):
        for other in range(place + 1, count):
            if log_odds[other] > log_odds[place]:
                log_odds[place], log_odds[other] = log_odds[other], log_odds[place]
                candidates[place], candidates[other] = candidates[other], candidates[place]
        if chance(log_odds[place]) < chance(log_odds[0]) - WORTH_TRYING:
            return place
    return min(count, <int>MOST_TRIED)


cdef void _guess_deal(const View* view, uint64_t* state, Position* dealt) noexcept nogil:
    """Share out the unseen cards at random, leaving the landlord those known to be there."""
    cdef uint64_t known = (view.open_hand or view.shown.kitty) if view.seat != LANDLORD else 0
    cdef uint64_t loose = unseen_by(view) - known
    cdef uint8_t pile[54]
    cdef int rank, place, size = 0
    for rank in range(RANKS):
        for _ in range(count_of(loose, rank)):
            pile[size] = rank
            size += 1

    cdef int peasant = 1 if view.seat != 1 else 2
    cdef int other = 3 - view.seat - peasant
    dealt.shown = view.shown
    dealt.hands[view.seat] = view.hand
    dealt.hands[peasant] = 0
    for _ in range(view.shown.counts[peasant]):
        place = quick_random_below(state, size)
        dealt.hands[peasant] += one_of(pile[place])
        size -= 1
        pile[place] = pile[size]
    dealt.hands[other] = loose + known - dealt.hands[peasant]


cdef bint _wins(
    Network network, const View* ours, Position* position, int* effort
) noexcept nogil:
    cdef View view
    cdef MoveData move
    while not is_over(&position.shown):
        view = view_of(position, position.shown.turn)
        view.house = ours.house
        move = network.choose(&view, effort)
        advance(position, &move)
    return not are_opponents(ours.seat, position.shown.turn)
