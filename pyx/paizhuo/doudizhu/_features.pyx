"""Describes a seat's view, and a move in it, to the value network."""

from libc.stdint cimport uint64_t

from paizhuo._bits cimport at_least, lowest_bit, nibble_sum
from paizhuo.doudizhu._plan cimport Plan, best_plan, plan_pieces
from paizhuo.doudizhu._position cimport (
    LANDLORD, SEATS, most_opposing_cards, next_seat, previous_seat, unseen_by,
)
from paizhuo.doudizhu._table cimport (
    BOMB, KIND_COUNT, LARGEST_HAND, PAIR, PASS_ID, RANKS, SOLO_RUN, MoveData, both_jokers, count_of,
    higher_cores, holds, move_table, one_of,
)


cdef enum:
    FAMILIES = 5  # solo, pair, trio, run or four, bomb
    MOVE_FACTS_START = 480


cdef struct Facts:
    uint16_t* out
    int count
    int start  # of the block of numbers being written


cdef const MoveData* TABLE = move_table()


cdef int situation_facts(const View* view, uint16_t* out) noexcept nogil:
    cdef Facts facts = Facts(out, 0, 0)
    cdef uint64_t unseen = unseen_by(view)
    cdef int seat = view.seat, other = seat
    _one(&facts, seat, SEATS)
    _cards(&facts, unseen)
    _one(&facts, nibble_sum(at_least(unseen, 4)) + holds(unseen, both_jokers()), 5)
    _cards(&facts, view.shown.kitty if seat != LANDLORD else 0)
    for _ in range(2):
        other = next_seat(other)
        _by_seat(&facts, seat, view.shown.counts[other] - 1, LARGEST_HAND)
        _cards(&facts, view.shown.played[other])
        _one(&facts, view.shown.declined[other][0], RANKS + 1)
        _one(&facts, view.shown.declined[other][1], RANKS + 1)
        _one(&facts, view.shown.led[other], KIND_COUNT)
    return facts.count


cdef int move_facts(const View* view, const Candidate* candidate, uint16_t* out) noexcept nogil:
    cdef Facts facts = Facts(out, 0, MOVE_FACTS_START)
    cdef const MoveData* move = &candidate.move
    cdef uint64_t hand = candidate.left, unseen = unseen_by(view)
    cdef int seat = view.seat, most = most_opposing_cards(view)
    _cards(&facts, hand)
    _by_seat(&facts, seat, view.shown.counts[seat] - move.size, LARGEST_HAND + 1)

    # The move on the table is ours (0), the previous seat's (1), or has just won its round (2).
    cdef int owner = 0 if move.size else 1 + (view.shown.last_seat != previous_seat(seat))
    cdef const MoveData* standing = move if owner == 0 else &view.shown.last
    cdef int answers = higher_cores(unseen, standing) if standing.size <= most or owner else 0
    if owner == 2:
        standing, answers = &TABLE[PASS_ID], 0
    _by_seat(&facts, seat, owner * <int>KIND_COUNT + standing.kind, 3 * <int>KIND_COUNT)
    _by_seat(&facts, seat, owner * 8 + min(answers, 7), 3 * 8)
    _one(&facts, _family(standing) * RANKS + standing.rank, FAMILIES * RANKS)
    _one(&facts, standing.size // 2, 11)

    cdef Plan plan = best_plan(hand)
    cdef MoveData pieces[LARGEST_HAND]
    cdef int place, family, higher, losers = 0, count = plan_pieces(&plan, pieces)
    for place in range(count):
        family = _family(&pieces[place])
        higher = higher_cores(unseen, &pieces[place]) if pieces[place].size <= most else 0
        losers += higher > 0 and pieces[place].kind < BOMB
        _note(&facts, family * RANKS + pieces[place].rank)
        _note(&facts, FAMILIES * RANKS + family * 8 + min(higher, 7))
    facts.start += FAMILIES * (RANKS + 8)
    _by_seat(&facts, seat, count, 12)
    _by_seat(&facts, seat, 2 * min(losers, 8) + (owner == 0 and answers == 0), 18)
    _one(&facts, count - losers, 7)
    _by_seat(&facts, seat, max(0, plan.cost + 48) // 8, 26)
    return facts.count


cdef inline int _family(const MoveData* move) noexcept nogil:
    if move.kind <= PAIR:
        return move.kind
    return 2 if move.kind < SOLO_RUN else 3 if move.kind < BOMB else 4


cdef inline void _note(Facts* facts, int number) noexcept nogil:
    facts.out[facts.count] = facts.start + number
    facts.count += 1


cdef inline void _one(Facts* facts, int value, int choices) noexcept nogil:
    """Note one of so many choices, the last standing for all beyond it, and end the block."""
    _note(facts, min(value, choices - 1))
    facts.start += choices


cdef inline void _by_seat(Facts* facts, int seat, int value, int choices) noexcept nogil:
    _one(facts, seat * choices + min(value, choices - 1), SEATS * choices)


cdef inline void _cards(Facts* facts, uint64_t cards) noexcept nogil:
    cdef int rank, count
    while cards:
        rank = lowest_bit(cards) >> 2
        count = count_of(cards, rank)
        cards -= count * one_of(rank)
        _note(facts, 4 * rank + count - 1)
    facts.start += 4 * RANKS
