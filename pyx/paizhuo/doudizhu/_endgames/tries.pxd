# The moves that the solver needs to try, and how likely each is to win.

from libc.stdint cimport int32_t, uint16_t, uint64_t

from paizhuo._bits cimport at_least, highest_bit, lowest_bit
from paizhuo.doudizhu._position cimport LANDLORD, are_opponents
from paizhuo.doudizhu._endgames.rivals cimport Rivals, exactly, loose_ranks, rough_cost
from paizhuo.doudizhu._table cimport PASSING, MoveData, higher_cores, list_moves


cdef enum:
    # Added to the cost of the hand that is left. They were fitted to random positions.
    CARD_COST = -12
    PASS_COST = 10
    PASS_ON_PARTNER_COST = -6
    BEATABLE_FOLLOW_COST = -10
    BASE_COST = 1000  # keeps the sum above 0


cdef struct Turn:
    const MoveData* last
    int seat
    int last_seat  # for a lead, the seat itself


cdef inline int list_tries(
    const MoveData* table, const uint64_t* hands, Turn turn, const Rivals* rivals, uint16_t* ids,
    int32_t* out,
) noexcept nogil:
    """Write each try as its cost and then 16 bits of id, and return their number. `ids` is room."""
    cdef uint64_t hand = hands[turn.seat], loose = loose_ranks(hand)
    cdef uint64_t others = at_least(hands[0] + hands[1] + hands[2] - hand, 1)
    cdef bint alone = turn.seat == LANDLORD or not hands[2]
    cdef const MoveData* move
    cdef int place, cost, count = 0
    for place in range(list_moves(hand, turn.last, ids)):
        move = &table[ids[place]]
        if move.cards == hand:
            out[0] = move.id
            return 1
        if _is_needless(move, turn.last, hand, loose, others, alone):
            continue
        cost = BASE_COST + rough_cost(hand - move.cards, rivals) + CARD_COST * move.size
        if move.kind == PASSING:
            cost += PASS_COST if are_opponents(turn.seat, turn.last_seat) else PASS_ON_PARTNER_COST
        elif turn.last.kind != PASSING and (
            higher_cores(rivals.hands[0], move) or higher_cores(rivals.hands[1], move)
        ):
            cost += BEATABLE_FOLLOW_COST
        out[count] = cost << 16 | move.id
        count += 1
    return count


cdef inline int take_best(int32_t* tries, int count) noexcept nogil:
    """Return the likeliest's id, and leave the rest in the first `count - 1` places."""
    cdef int place, best = 0
    for place in range(1, count):
        if tries[place] < tries[best]:
            best = place
    cdef int id = tries[best] & 0xFFFF
    tries[best] = tries[count - 1]
    return id


cdef inline bint _is_needless(
    const MoveData* move, const MoveData* last, uint64_t hand, uint64_t loose, uint64_t others,
    bint alone,
) noexcept nogil:
    """Say whether a loose rank of the move could as well be a lower one, of which as many are held.

    It could if nobody else holds a card from the one to the other. And a seat that is `alone`, with
    no partner to feed, never loses by keeping the higher of the two.
    """
    cdef uint64_t taken = at_least(move.cards, 1), ranks = taken & loose, lower, between
    cdef int high, low, held
    cdef bint is_core
    while ranks:
        high = lowest_bit(ranks)
        ranks &= ranks - 1
        held, is_core = hand >> high & 15, high == 4 * move.rank
        lower = loose & ~taken & exactly(hand, held) & ((<uint64_t>1 << high) - 1)
        if not lower:
            continue
        low = highest_bit(lower)
        between = others & ((<uint64_t>2 << high) - (<uint64_t>1 << low))
        if alone and <int>(move.cards >> high & 15) == held:
            between &= ~(<uint64_t>1 << low) if is_core else 0
        if not between and not (is_core and last.kind == move.kind and low <= 4 * last.rank):
            return True
    return False
