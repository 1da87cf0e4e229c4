# Proves without a search that a side cannot go out.
#
# A seat that would run out if it had the lead can pass until it is offered a fatal move: one that
# it can beat for good, and still run out. The other side's hands only shrink meanwhile, so what is
# fatal stays so. Whoever must make two fatal moves to go out never will.

from libc.stdint cimport uint64_t

from paizhuo._bits cimport NIBBLE_ONES, at_least, highest_bit, nibble_sum
from paizhuo.doudizhu._position cimport LANDLORD
from paizhuo.doudizhu._endgames.rivals cimport Rivals, below_top, find_rivals, loose_ranks, runs_out
from paizhuo.doudizhu._table cimport both_jokers, card_count, holds


cdef struct Fatal:  # a 1 for each rank
    uint64_t solos
    uint64_t pairs


cdef inline bint is_doomed(const uint64_t* hands, int seat) noexcept nogil:
    cdef Fatal fatal = Fatal(0, 0)
    _add_fatal(hands, seat == LANDLORD, &fatal)
    if seat == LANDLORD and hands[2]:
        _add_fatal(hands, 2, &fatal)
    if not fatal.solos:
        return False
    if seat == LANDLORD or not hands[2]:
        return _fatal_moves(hands[seat], fatal) >= 2
    # Seat 2 plays before the landlord can answer seat 1, so each of its safe moves may hide one.
    cdef int covers = (
        card_count(hands[2] & ~(15 * fatal.solos)) + holds(hands[2], both_jokers())
        + nibble_sum(at_least(hands[2], 2) & ~fatal.pairs) + nibble_sum(at_least(hands[2], 4))
    )
    return _fatal_moves(hands[2], fatal) >= 2 and _fatal_moves(hands[1], fatal) >= 2 + covers


cdef inline int _fatal_moves(uint64_t hand, Fatal fatal) noexcept nogil:
    """At the least. A trio may carry one rank off, and a four two."""
    cdef uint64_t pairs = at_least(hand, 2), trios = at_least(hand, 3)
    cdef uint64_t stuck = loose_ranks(hand) & ~trios & fatal.solos & (~pairs | fatal.pairs)
    return nibble_sum(stuck) - nibble_sum(trios) - nibble_sum(at_least(hand, 4))


cdef inline void _add_fatal(const uint64_t* hands, int waiting, Fatal* fatal) noexcept nogil:
    cdef uint64_t hand = hands[waiting]
    cdef Rivals rivals
    find_rivals(hands, waiting, &rivals)
    if not runs_out(hand, &rivals):
        return
    cdef uint64_t fours = at_least(hand, 4) & ~rivals.beaten[4]
    cdef uint64_t bomb = both_jokers() if holds(hand, both_jokers()) else 4 * (fours & (~fours + 1))
    if bomb and runs_out(hand - bomb, &rivals):
        fatal.solos = fatal.pairs = NIBBLE_ONES
    else:
        fatal.solos |= _seized(hand, &rivals, 1)
        fatal.pairs |= _seized(hand, &rivals, 2)


cdef inline uint64_t _seized(uint64_t hand, const Rivals* rivals, int width) noexcept nogil:
    cdef uint64_t top, ranks = at_least(hand, width)
    if card_count(hand) == width:
        return below_top(ranks)
    ranks &= 0 if rivals.have_bomb else ~rivals.beaten[width]
    while ranks:
        top = <uint64_t>1 << highest_bit(ranks)
        if runs_out(hand - width * top, rivals):
            return below_top(top)
        ranks ^= top
    return 0
