# Weighs a hand against the open hands of the other side.

from libc.stdint cimport uint64_t

from paizhuo._bits cimport NIBBLE_ONES, at_least, highest_bit, lowest_bit, nibble_sum
from paizhuo.doudizhu._position cimport LANDLORD
from paizhuo.doudizhu._table cimport both_jokers, count_of, holds, one_of, run_of, run_ranks


cdef enum:
    LOSER_COST = 20
    WINNER_COST = -8


cdef struct Rivals:
    uint64_t hands[2]
    uint64_t beaten[5]  # by width: a 1 for each rank whose group they can beat in kind
    bint have_bomb


cdef inline void find_rivals(const uint64_t* hands, int seat, Rivals* out) noexcept nogil:
    cdef uint64_t one = hands[seat == LANDLORD], other = hands[2] if seat == LANDLORD else 0
    cdef int width
    out.hands[0], out.hands[1] = one, other
    for width in range(1, 5):
        out.beaten[width] = below_top(at_least(one, width) | at_least(other, width))
    if holds(one, both_jokers()) or holds(other, both_jokers()):
        out.beaten[4] = NIBBLE_ONES
    out.have_bomb = out.beaten[4] or at_least(one, 4) or at_least(other, 4)


cdef inline uint64_t below_top(uint64_t ranks) noexcept nogil:
    """Return a 1 for each rank under the highest of these."""
    return NIBBLE_ONES & ((<uint64_t>1 << highest_bit(ranks | 1)) - 1)


cdef inline uint64_t loose_ranks(uint64_t hand) noexcept nogil:
    """Return a 1 for each rank held that can be in no run and no rocket."""
    cdef uint64_t solos = _run_starts(hand, 1, 5), pairs = _run_starts(hand, 2, 3)
    cdef uint64_t starts = solos | pairs | _run_starts(hand, 3, 2)
    starts |= starts << 4 | (solos | pairs) << 8 | solos << 12 | solos << 16
    return at_least(_less_rocket(hand), 1) & ~starts


cdef inline bint runs_out(uint64_t hand, const Rivals* rivals) noexcept nogil:
    """Say yes only if the hand is moves that cannot be beaten, and at most one more."""
    return _cheapest(hand, rivals, True, 1, 0, 0, 0) <= 1


cdef inline int rough_cost(uint64_t hand, const Rivals* rivals) noexcept nogil:
    """A guess: the lower, the better the hand."""
    return _cheapest(hand, rivals, False, 1, 0, 0, 0)


cdef inline int _cheapest(
    uint64_t hand, const Rivals* rivals, bint sure, int from_width, int from_rank, int cost,
    int trios,
) noexcept nogil:
    """Try each set of runs. When `sure`, the cost counts the moves that may be beaten, up to 2."""
    cdef int width, shortest, rank, length, more
    cdef int best = cost + (_losers(hand, rivals) if sure else _group_cost(hand, rivals, trios))
    cdef uint64_t starts
    for width in range(from_width, 4):
        shortest = 5 if width == 1 else 5 - width
        starts = _run_starts(hand, width, shortest)
        if width == from_width:
            starts &= ~(one_of(from_rank) - 1)
        while starts and not (sure and best <= 1):
            rank, length = lowest_bit(starts) >> 2, shortest
            starts &= starts - 1
            while count_of(run_ranks(hand, width), rank + length - 1):
                more = _run_is_beaten(rivals, width, rank, length)
                more = (more or rivals.have_bomb) if sure else LOSER_COST * more
                if not sure or cost + more <= 1:
                    best = min(best, _cheapest(
                        hand - width * run_of(rank, length), rivals, sure, width, rank, cost + more,
                        trios + length * (width == 3),
                    ))
                length += 1
    return best


cdef inline int _losers(uint64_t hand, const Rivals* rivals) noexcept nogil:
    """Each rank is played whole, and each trio carries off a solo or a pair."""
    hand = _less_rocket(hand)
    cdef uint64_t bombed = NIBBLE_ONES if rivals.have_bomb else 0, trios = exactly(hand, 3)
    cdef int small = nibble_sum(
        exactly(hand, 1) & (rivals.beaten[1] | bombed)
        | exactly(hand, 2) & (rivals.beaten[2] | bombed)
    )
    return max(0, small - nibble_sum(trios)) + nibble_sum(
        trios & (rivals.beaten[3] | bombed) | exactly(hand, 4) & rivals.beaten[4]
    )


cdef inline int _group_cost(uint64_t hand, const Rivals* rivals, int run_trios) noexcept nogil:
    cdef int bombs = holds(hand, both_jokers()) + nibble_sum(exactly(hand, 4))
    hand = _less_rocket(hand)
    cdef uint64_t solos = exactly(hand, 1), pairs = exactly(hand, 2), trios = exactly(hand, 3)
    cdef int small = nibble_sum(solos & rivals.beaten[1] | pairs & rivals.beaten[2])
    cdef int losers = max(0, small - run_trios - nibble_sum(trios))
    losers += nibble_sum(trios & rivals.beaten[3])
    return LOSER_COST * (losers - bombs) + WINNER_COST * (nibble_sum(solos | pairs) - small)


cdef inline bint _run_is_beaten(
    const Rivals* rivals, int width, int rank, int length
) noexcept nogil:
    cdef uint64_t starts = _run_starts(rivals.hands[0], width, length)
    return (starts | _run_starts(rivals.hands[1], width, length)) >> 4 * (rank + 1) != 0


cdef inline uint64_t _run_starts(uint64_t hand, int width, int length) noexcept nogil:
    cdef uint64_t starts = run_ranks(hand, width)
    for _ in range(length - 1):
        starts &= starts >> 4
    return starts


cdef inline uint64_t exactly(uint64_t hand, int count) noexcept nogil:
    return at_least(hand, count) ^ at_least(hand, count + 1)


cdef inline uint64_t _less_rocket(uint64_t hand) noexcept nogil:
    return hand - both_jokers() if holds(hand, both_jokers()) else hand
