"""Orders legal moves as a player would try them."""

from libc.stdint cimport uint16_t, uint64_t

from paizhuo._bits cimport at_least, highest_bit, nibble_sum
from paizhuo.doudizhu._moves cimport move_object, read_last
from paizhuo.doudizhu._plan cimport fewest_pieces
from paizhuo.doudizhu._ranks cimport Holding, read_holding
from paizhuo.doudizhu._table cimport (
    BOMB, LARGEST_HAND, MOVE_IDS, PASSING, TWO, MoveData, both_jokers,
    card_count, holds, list_moves, move_table, run_of,
)

from paizhuo._errors import CardError

cdef const MoveData* TABLE = move_table()


def hints(hand, last=None):
    """List the legal moves, the likeliest wanted first.

    A move that empties the hand comes first. Then come the cheapest answers that break nothing up,
    those that break a group or a run, those that break a bomb, bombs, and PASS.
    """
    cdef Holding held
    cdef uint16_t ids[MOVE_IDS]
    read_holding(hand, &held)
    if card_count(held.counts) > LARGEST_HAND:
        raise CardError(f"a hand has at most {LARGEST_HAND} cards, got {card_count(held.counts)}")
    cdef int count = list_moves(held.counts, read_last(last), ids)
    cdef int pieces = fewest_pieces(held.counts)
    keyed = [(_order(held.counts, pieces, &TABLE[ids[n]]), ids[n]) for n in range(count)]
    return [move_object(id) for _, id in sorted(keyed)]


cdef tuple _order(uint64_t hand, int pieces, const MoveData* move):
    if move.kind == PASSING:
        return (4,)
    if move.cards == hand:
        return (0,)
    if move.kind >= BOMB:
        return 3, move.rank

    cdef uint64_t bombs = 15 * at_least(hand, 4)
    if holds(hand, both_jokers()):
        bombs |= both_jokers()
    cdef uint64_t kickers = move.cards & ~(15 * run_of(move.rank, move.length))
    # How many more pieces the hand needs for having been cut along this move.
    cdef int used = 1 + nibble_sum(at_least(kickers, 1))
    cdef int left = fewest_pieces(hand - move.cards), damage = left + used - pieces
    # Carrying a low kicker is better than none, and none is better than spending a 2 or a joker.
    cdef int top_kicker = highest_bit(kickers) >> 2 if kickers else TWO
    return 2 if move.cards & bombs else 1, damage, move.rank, left, top_kicker, kickers
