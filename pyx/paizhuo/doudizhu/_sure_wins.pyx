"""Divides a hand into moves that cannot be beaten, and one more to go out with."""

from libc.stdint cimport uint16_t, uint64_t

from paizhuo._bits cimport at_least, lowest_bit, nibble_sum
from paizhuo.doudizhu._candidates cimport MOST_CANDIDATES
from paizhuo.doudizhu._house cimport STANDARD, WILD_BITS, House, read_as
from paizhuo.doudizhu._position cimport most_opposing_cards, unseen_by
from paizhuo.doudizhu._table cimport (
    BOMB, PASS_ID, PASSING, ROCKET, MoveData, both_jokers, higher_cores, holds, list_moves,
    move_table,
)


cdef enum:
    UNSURE = -100  # and so is any negative number of bombs
    MOST_STEPS = 20_000


cdef struct Rivals:
    uint64_t cards  # that they may hold
    int most  # in one hand
    House house
    int steps


cdef int keep_sure_wins(const View* view, Candidate* candidates, int count) noexcept nogil:
    cdef Rivals rivals = Rivals(unseen_by(view), most_opposing_cards(view), view.house, 0)
    cdef int place, bombs, best = 0, kept = 0
    cdef const MoveData* move
    if view.seat and view.open_hand:
        rivals.cards = view.open_hand
    for place in range(count):
        move = &candidates[place].move
        if not candidates[place].left:
            bombs = move.kind >= BOMB
        elif move.kind != PASSING and _is_safe(&rivals, move):
            bombs = (move.kind >= BOMB) + _most_bombs(&rivals, candidates[place].left, True)
        else:
            continue
        if bombs > best:
            best, kept = bombs, 0
        if bombs == best:
            candidates[kept] = candidates[place]
            kept += 1
    return kept


cdef int _most_bombs(Rivals* rivals, uint64_t hand, bint last_is_free) noexcept nogil:
    """The order of safe moves does not matter, so try only those that hold the lowest rank."""
    if not hand:
        return 0
    cdef const MoveData* table = move_table()
    cdef uint16_t ids[MOST_CANDIDATES]
    cdef uint64_t lowest = <uint64_t>15 << (lowest_bit(hand) & ~3)
    cdef int place, best = UNSURE
    cdef int bombs = nibble_sum(at_least(hand, 4)) + holds(hand, both_jokers())
    cdef const MoveData* move
    cdef MoveData read
    cdef bint safe
    rivals.steps += 1
    for place in range(list_moves(hand, &table[PASS_ID], ids) - 1, -1, -1):
        if best == bombs or rivals.steps > MOST_STEPS:
            break
        move = &table[ids[place]]
        if not move.cards & lowest:
            continue
        if rivals.house != STANDARD and not read_as(
            rivals.house, move.cards, move.kind, move.rank, &read
        ):
            continue
        safe = _is_safe(rivals, move)
        if safe or last_is_free:
            best = max(
                best,
                (move.kind >= BOMB) + _most_bombs(rivals, hand - move.cards, safe and last_is_free),
            )
    return best


cdef inline bint _is_safe(const Rivals* rivals, const MoveData* move) noexcept nogil:
    """With wild cards about, nothing is counted on."""
    if rivals.house & WILD_BITS:
        return False
    if move.kind == ROCKET:
        return True
    if rivals.most >= 2 and holds(rivals.cards, both_jokers()):
        return False
    if move.kind != BOMB and rivals.most >= 4 and at_least(rivals.cards, 4):
        return False
    return move.size > rivals.most or not higher_cores(rivals.cards, move)
