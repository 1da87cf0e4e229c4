"""Orders legal moves as a player would try them."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport uint64_t
from libc.stdlib cimport qsort

from paizhuo._bits cimport at_least, highest_bit, nibble_sum
from paizhuo.doudizhu._house cimport House, naturals_of, wild_count
from paizhuo.doudizhu._move cimport Move
from paizhuo.doudizhu._moves cimport Given, house_of, legal_list, read_last
from paizhuo.doudizhu._plan cimport fewest_pieces
from paizhuo.doudizhu._ranks cimport Holding, read_holding
from paizhuo.doudizhu._table cimport (
    BOMB, LARGEST_HAND, PASSING, ROCKET, TWO, MoveData, both_jokers, card_count, height, holds,
    run_of,
)

from paizhuo._errors import CardError


cdef enum Tier:
    GOES_OUT
    PLAIN
    BREAKS_A_BOMB
    BOMBS
    THE_ROCKET
    THE_PASS


cdef struct Key:  # compared field by field
    uint64_t order
    uint64_t kickers
    int place


def hints(hand, last=None, *, rules=None):
    """List the legal moves, the likeliest wanted first.

    A move that empties the hand comes first. Then come the cheapest answers that break nothing up,
    those that break a group or a run, those that spend wilds, those that break a bomb, bombs, and
    PASS.
    """
    cdef House house = house_of(rules)
    cdef Holding held
    cdef Given rival
    read_holding(hand, &held)
    if card_count(held.counts) > LARGEST_HAND:
        raise CardError(
            f"a hand has at most {LARGEST_HAND} cards, got {card_count(held.counts)}",
            reason="too_many_cards", most=LARGEST_HAND, count=card_count(held.counts),
        )
    cdef list moves = legal_list(house, held.counts, read_last(last, house, &rival))
    cdef int place, count = len(moves), pieces = fewest_pieces(naturals_of(house, held.counts))
    cdef Key* keys = <Key*>PyMem_Malloc(count * sizeof(Key))
    if keys == NULL:
        raise MemoryError
    try:
        for place in range(count):
            keys[place] = _key(house, held.counts, pieces, &(<Move>moves[place]).data)
            keys[place].place = place
        qsort(keys, count, sizeof(Key), _compare)
        return [moves[keys[place].place] for place in range(count)]
    finally:
        PyMem_Free(keys)


cdef Key _key(House house, uint64_t hand, int pieces, const MoveData* move) noexcept nogil:
    cdef int wilds = wild_count(house, move.cards)
    if move.kind == PASSING:
        return Key(_order(THE_PASS), 0, 0)
    if move.cards == hand:  # of its readings, a bomb wins the most
        return Key(_order(GOES_OUT, move.kind != BOMB), 0, 0)
    if move.kind >= BOMB:
        return Key(_order(THE_ROCKET if move.kind == ROCKET else BOMBS, height(move), wilds), 0, 0)

    cdef uint64_t bombs = 15 * at_least(hand, 4), naturals = naturals_of(house, move.cards)
    if holds(hand, both_jokers()):
        bombs |= both_jokers()
    cdef uint64_t kickers = naturals & ~(15 * run_of(move.rank, move.length))
    # How many more pieces the hand needs for having been cut along this move.
    cdef int used = 1 + nibble_sum(at_least(kickers, 1))
    cdef int left = fewest_pieces(naturals_of(house, hand) - naturals)
    # Carrying a low kicker is better than none, and none is better than spending a 2 or a joker.
    cdef int top_kicker = highest_bit(kickers) >> 2 if kickers else TWO
    cdef Tier tier = BREAKS_A_BOMB if move.cards & bombs else PLAIN
    return Key(_order(tier, wilds, left + used - pieces, move.rank, left, top_kicker), kickers, 0)


cdef inline uint64_t _order(
    Tier tier, int first=0, int second=0, int third=0, int fourth=0, int fifth=0
) noexcept nogil:
    """Pack numbers from -128 to 127 so that they compare in turn."""
    cdef int[5] numbers = [first, second, third, fourth, fifth]
    cdef uint64_t order = tier
    cdef int place
    for place in range(5):
        order = 256 * order + (numbers[place] + 128)
    return order


cdef int _compare(const void* one, const void* other) noexcept nogil:
    cdef const Key* ours = <const Key*>one
    cdef const Key* theirs = <const Key*>other
    if ours.order != theirs.order:
        return -1 if ours.order < theirs.order else 1
    if ours.kickers != theirs.kickers:
        return -1 if ours.kickers < theirs.kickers else 1
    return ours.place - theirs.place
