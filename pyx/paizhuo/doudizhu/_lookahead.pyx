"""Improves on the network by trying its best few moves in deals that fit what has been seen.

Each trial is played on by the network in all three seats, each seeing only its own cards, so no
move is credited with knowing the deal. Trials are noisy, and the network's own estimate counts for
many of them: they decide mostly near the end, where they are short and there is time for hundreds.
"""

from libc.stdint cimport uint8_t, uint16_t

from paizhuo.doudizhu._network cimport chance
from paizhuo.doudizhu._position cimport (
    LANDLORD, Position, advance, are_opponents, is_over, quick_random_below, unseen_by,
    view_of,
)
from paizhuo.doudizhu._table cimport (
    MOVE_IDS, RANKS, MoveData, count_of, list_moves, move_table, one_of,
)


cdef enum:
    MOST_CANDIDATES = 4
    MOST_DEALS = 400
    PRIOR_DEALS = 60  # what the network's own estimate counts for


cdef float WORTH_TRYING = 0.15  # how far below the best move's winning chance
cdef const MoveData* TABLE = move_table()


cdef int best_move(Network network, const View* view, uint64_t* state, int effort) noexcept nogil:
    cdef uint16_t ids[MOVE_IDS]
    cdef float log_odds[MOVE_IDS]
    cdef int count = list_moves(view.hand, view.shown.last, ids)
    cdef int best = network.judge(view, ids, count, log_odds) if count > 1 else 0
    if count == 1 or TABLE[ids[best]].cards == view.hand:
        return ids[best]

    cdef float totals[MOST_CANDIDATES]
    cdef int place, deals = 0
    count = _shortlist(ids, log_odds, count)
    for place in range(count):
        totals[place] = PRIOR_DEALS * chance(log_odds[place])
    cdef Position dealt
    while count > 1 and effort > 0 and deals < MOST_DEALS:
        _guess_deal(view, state, &dealt)
        for place in range(count):
            totals[place] += _wins(network, dealt, ids[place], &effort)
        deals += 1
    best = 0
    for place in range(count):
        if totals[place] > totals[best]:
            best = place
    return ids[best]


cdef int _shortlist(uint16_t* ids, float* log_odds, int count) noexcept nogil:
    """Bring the moves worth trying to the front, best first, and return their number."""
    cdef int place, other
    for place in range(min(count, <int>MOST_CANDIDATES)):
        for other in range(place + 1, count):
            if log_odds[other] > log_odds[place]:
                log_odds[place], log_odds[other] = log_odds[other], log_odds[place]
                ids[place], ids[other] = ids[other], ids[place]
        if chance(log_odds[place]) < chance(log_odds[0]) - WORTH_TRYING:
            return place
    return min(count, <int>MOST_CANDIDATES)


cdef void _guess_deal(const View* view, uint64_t* state, Position* dealt) noexcept nogil:
    """Share out the unseen cards at random, leaving the landlord what is left of the kitty."""
    cdef uint64_t known = view.shown.kitty if view.seat != LANDLORD else 0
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


cdef bint _wins(Network network, Position position, int id, int* effort) noexcept nogil:
    cdef uint16_t ids[MOVE_IDS]
    cdef float log_odds[MOVE_IDS]
    cdef int count, seat = position.shown.turn
    cdef View view
    advance(&position, TABLE, id)
    while not is_over(&position.shown):
        view = view_of(&position, position.shown.turn)
        count = list_moves(view.hand, view.shown.last, ids)
        id = ids[0]
        if count > 1:
            effort[0] -= count + 1
            id = ids[network.judge(&view, ids, count, log_odds)]
        advance(&position, TABLE, id)
    return not are_opponents(seat, position.shown.turn)
