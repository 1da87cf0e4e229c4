# What the order of the moves gives away. Only a bot needs it, so a Play does not keep it.
#
# A mark is a bit in its rank's nibble: the first for a solo, then a pair, a trio, and a run.

from libc.stdint cimport uint8_t, uint64_t

from paizhuo._bits cimport NIBBLE_ONES, at_least
from paizhuo.doudizhu._position cimport LANDLORD, SEATS, Public, are_opponents
from paizhuo.doudizhu._table cimport (
    BOMB, PAIR, PASSING, SOLO_RUN, MoveData, one_of, run_of, without,
)


cdef enum:
    RECENT = 5


cdef struct Clues:
    uint64_t recent[RECENT]  # the cards of the latest moves, newest first
    uint64_t led[SEATS]  # marks
    uint64_t declined[SEATS]  # marks of the opponents' moves that it let pass
    uint64_t skipped[SEATS]  # marks of the solos and pairs that it played over; above them, kickers
    uint8_t said[SEATS]  # 0 if no bid is known, 1 for a pass, else 1 more than the bid
    uint8_t landlord_moves


cdef inline uint64_t mark_of(const MoveData* move) noexcept nogil:
    """A bomb has none."""
    if move.kind >= BOMB:
        return 0
    return one_of(move.rank) << (min(move.kind, 2) if move.kind < SOLO_RUN else 3)


cdef inline void note_move(Clues* clues, const Public* before, const MoveData* move) noexcept nogil:
    cdef const MoveData* last = &before.last
    cdef int place, seat = before.turn
    for place in range(RECENT - 1, 0, -1):
        clues.recent[place] = clues.recent[place - 1]
    clues.recent[0] = move.cards
    if move.kind == PASSING:
        if are_opponents(seat, before.last_seat):
            clues.declined[seat] |= mark_of(last)
        return

    clues.landlord_moves += seat == LANDLORD
    if last.kind == PASSING:
        clues.led[seat] |= mark_of(move)
    elif move.kind <= PAIR:
        clues.skipped[seat] |= (
            NIBBLE_ONES & (one_of(move.rank) - 1) & ~(one_of(last.rank + 1) - 1)
        ) << move.kind
    cdef uint64_t kickers = without(move.cards, 4 * run_of(move.rank, move.length))
    clues.skipped[seat] |= at_least(kickers, 1) << 2 | at_least(kickers, 2) << 3


cdef inline bint is_spring(const Public* end, const Clues* clues) noexcept nogil:
    if end.turn == LANDLORD:
        return not (end.played[1] | end.played[2])
    return clues.landlord_moves == 1
