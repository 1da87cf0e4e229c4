"""Describes a seat's view, and a move in it, to the networks."""

from paizhuo._bits cimport at_least, bit, nibble_sum
from paizhuo.doudizhu._candidates cimport settled
from paizhuo.doudizhu._clues cimport RECENT, mark_of
from paizhuo.doudizhu._plan cimport Plan, best_plan, plan_pieces
from paizhuo.doudizhu._position cimport (
    LANDLORD, SEATS, Public, most_opposing_cards, next_seat, previous_seat, unseen_by,
)
from paizhuo.doudizhu._table cimport (
    BOMB, KIND_COUNT, LARGEST_HAND, PAIR, PASSING, RANKS, SOLO, MoveData, both_jokers, card_count,
    find_move, higher_cores, holds, move_beats, without,
)


cdef void describe_situation(const View* view, const Clues* clues, uint64_t* out) noexcept nogil:
    cdef uint64_t unseen = unseen_by(view), hand = settled(view.house, view.hand)
    cdef uint64_t counts = 0, table = 0
    cdef int place, seat = view.seat
    out[0], out[1], out[2] = _cards(hand), _cards(unseen), _cards(view.shown.kitty)
    _describe_plan(hand, unseen, most_opposing_cards(view), out + 3)
    for place in range(RECENT):
        out[5 + place] = _cards(clues.recent[place])
    for place in range(SEATS):
        out[10 + place], out[13 + place] = _cards(view.shown.played[seat]), clues.led[seat]
        if place:
            out[15 + place], out[17 + place] = clues.declined[seat], clues.skipped[seat]
        _amount(&counts, view.shown.counts[seat], LARGEST_HAND)
        table = table << 4 | bit(clues.said[seat]) >> 1
        seat = next_seat(seat)
    _choice(&counts, seat, SEATS)

    _describe_kind(&table, &view.shown.last)
    _amount(&table, _bombs(unseen), 4)
    _choice(&table, clues.landlord_moves, 3)
    if view.shown.last.kind == PASSING:
        _choice(&table, 0, 3)
    else:
        _choice(&table, 1 + (view.shown.last_seat == previous_seat(seat)), 3)
    out[20], out[21] = counts, table


cdef void describe_move(const View* view, const Candidate* candidate, uint64_t* out) noexcept nogil:
    cdef const MoveData* move = &candidate.move
    cdef uint64_t unseen = unseen_by(view), facts = 0
    cdef int most = most_opposing_cards(view)
    out[0], out[1] = _cards(move.cards), _cards(candidate.left)
    _describe_plan(candidate.left, unseen, most, out + 2)
    _describe_kind(&facts, move)
    _amount(&facts, _answers(unseen, most, move), 7)
    _amount(&facts, LARGEST_HAND - min(card_count(candidate.left) + 8, LARGEST_HAND), 12)
    out[4] = facts


cdef void describe_deal(const Position* position, const Clues* clues, uint64_t* out) noexcept nogil:
    cdef const Public* shown = &position.shown
    cdef const uint64_t* hands = &position.hands[0]
    cdef uint64_t rivals, counts = 0, table = 0, answers = 0
    cdef int seat, most
    for seat in range(SEATS):
        rivals, most = hands[LANDLORD], shown.counts[LANDLORD]
        if seat == LANDLORD:  # the peasants cannot pool their cards, so take the more of each rank
            rivals = hands[1] + without(hands[2], hands[1])
            most = max(shown.counts[1], shown.counts[2])
        out[seat] = _cards(hands[seat])
        _describe_plan(hands[seat], rivals, most, out + SEATS + 2 * seat)
        _amount(&counts, shown.counts[seat], LARGEST_HAND)
        _amount(&answers, _answers(hands[seat], shown.counts[seat], &shown.last), 8)
        _choice(&answers, 0 if seat != shown.turn else 1 + (shown.last.kind == PASSING), 3)
        _choice(&answers, _fit(hands[seat], &shown.last), 4)
        _amount(&answers, find_move(hands[seat]) >= 0 and seat == shown.turn, 1)
    _choice(&counts, clues.landlord_moves, 3)
    _describe_kind(&table, &shown.last)
    _choice(&table, SEATS * shown.turn + (
        shown.turn if shown.last.kind == PASSING else shown.last_seat
    ), SEATS * SEATS)
    out[9], out[10], out[11] = counts, table, answers


cdef int _fit(uint64_t hand, const MoveData* last) noexcept nogil:
    """How well a hand follows a move: not at all, by a bomb, in kind, or by a piece of its plan."""
    if last.kind == PASSING:
        return 0
    if not higher_cores(hand, last):
        return _bombs(hand) > 0
    cdef Plan plan = best_plan(hand)
    cdef MoveData pieces[LARGEST_HAND]
    cdef int place
    for place in range(plan_pieces(&plan, pieces)):
        if pieces[place].kind == last.kind and move_beats(&pieces[place], last):
            return 3
    return 2


cdef void _describe_plan(uint64_t hand, uint64_t rivals, int most, uint64_t* out) noexcept nogil:
    """Write two words: the pieces of the hand's plan, and how many of them can be beaten."""
    cdef Plan plan = best_plan(hand)
    cdef MoveData pieces[LARGEST_HAND]
    cdef int place, count = plan_pieces(&plan, pieces)
    cdef int losers = 0, solos = 0, pairs = 0
    cdef uint64_t marks = 0, facts = 0
    for place in range(count):
        marks |= mark_of(&pieces[place])
        if pieces[place].kind < BOMB and _answers(rivals, most, &pieces[place]):
            losers += 1
            solos += pieces[place].kind == SOLO
            pairs += pieces[place].kind == PAIR
    _amount(&facts, count, 12)
    _amount(&facts, count - losers, 6)
    _amount(&facts, losers, 8)
    _amount(&facts, solos, 4)
    _amount(&facts, pairs, 4)
    _amount(&facts, _bombs(hand), 3)
    _amount(&facts, find_move(hand) >= 0, 1)
    _amount(&facts, max(0, plan.cost + 48) // 8, 26)
    out[0], out[1] = marks, facts


cdef inline void _describe_kind(uint64_t* facts, const MoveData* move) noexcept nogil:
    _choice(facts, move.kind, KIND_COUNT)
    _amount(facts, move.rank, RANKS - 1)
    _amount(facts, move.length, 10)


cdef inline int _answers(uint64_t cards, int most, const MoveData* move) noexcept nogil:
    return higher_cores(cards, move) if move.size <= most else 0


cdef inline int _bombs(uint64_t cards) noexcept nogil:
    return nibble_sum(at_least(cards, 4)) + holds(cards, both_jokers())


cdef inline uint64_t _cards(uint64_t cards) noexcept nogil:
    """Give each card a bit of its rank's nibble."""
    return at_least(cards, 1) + 2 * at_least(cards, 2) + 4 * at_least(cards, 3) + 8 * at_least(
        cards, 4
    )


cdef inline void _choice(uint64_t* facts, int value, int choices) noexcept nogil:
    """Append so many bits, and set one. The last stands for all beyond it."""
    facts[0] = facts[0] << choices | bit(min(value, choices - 1))


cdef inline void _amount(uint64_t* facts, int value, int most) noexcept nogil:
    """Append `most` bits, and set `value` of them."""
    facts[0] = facts[0] << most | (bit(min(value, most)) - 1)
