# The state of the play phase. Seat 0 is the landlord. With only two hands, seat 2 is empty.
#
# What everyone can see is a struct of its own, and a bot is given only that and its own hand, so
# it cannot read a hidden card even by mistake.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from paizhuo._random cimport next_random
from paizhuo.doudizhu._house cimport STANDARD, House
from paizhuo.doudizhu._table cimport (
    BLACK_JOKER, BOMB, PASS_ID, PASSING, MoveData, one_of, whole_deck, without,
)


cdef enum:
    LANDLORD = 0
    SEATS = 3
    LONGEST_PLAY = 160  # at most 52 plays of cards, each with two passes


cdef struct Public:
    uint64_t played[SEATS]
    uint64_t kitty  # what the landlord has not yet played of it
    MoveData last  # the move to beat, or the pass
    uint8_t counts[SEATS]
    uint8_t turn  # once the play is over, the seat that went out
    uint8_t last_seat
    uint8_t bombs


cdef struct Position:
    Public shown
    uint64_t hands[SEATS]


cdef struct View:
    Public shown
    uint64_t hand
    uint64_t open_hand  # the landlord's, once it is shown
    uint64_t gone  # in no hand when a play started from a position
    int seat
    House house


cdef inline int next_seat(int seat) noexcept nogil:
    return seat + 1 if seat < SEATS - 1 else 0


cdef inline int previous_seat(int seat) noexcept nogil:
    return seat - 1 if seat else SEATS - 1


cdef inline bint are_opponents(int one, int other) noexcept nogil:
    return (one == LANDLORD) != (other == LANDLORD)


cdef inline bint is_over(const Public* shown) noexcept nogil:
    return shown.counts[shown.turn] == 0


cdef inline View view_of(const Position* position, int seat) noexcept nogil:
    cdef View view
    view.shown = position.shown
    view.hand = position.hands[seat]
    view.open_hand = view.gone = 0
    view.seat = seat
    view.house = STANDARD
    return view


cdef inline uint64_t unseen_by(const View* view) noexcept nogil:
    cdef const uint64_t* played = &view.shown.played[0]
    return whole_deck() - view.gone - view.hand - played[0] - played[1] - played[2]


cdef inline int most_opposing_cards(const View* view) noexcept nogil:
    if view.seat == LANDLORD:
        return max(view.shown.counts[1], view.shown.counts[2])
    return view.shown.counts[LANDLORD]


cdef inline void clear_table(Public* shown) noexcept nogil:
    shown.last = MoveData(0, PASSING, 0, 0, 0, PASS_ID, 0, 0)


cdef inline void start_play(Public* shown, uint64_t kitty) noexcept nogil:
    cdef int seat
    memset(shown, 0, sizeof(Public))
    shown.kitty = kitty
    clear_table(shown)
    for seat in range(SEATS):
        shown.counts[seat] = 20 if seat == LANDLORD else 17


cdef inline void deal(Position* position, uint64_t* state) noexcept nogil:
    cdef uint8_t deck[54]
    cdef int place, other
    cdef uint64_t kitty = 0
    for place in range(54):
        deck[place] = place // 4 if place < 52 else BLACK_JOKER + place - 52
    memset(position.hands, 0, sizeof(position.hands))
    for place in range(53, -1, -1):
        other = quick_random_below(state, place + 1)
        if place < 3:
            kitty += one_of(deck[other])
        position.hands[0 if place < 20 else 1 if place < 37 else 2] += one_of(deck[other])
        deck[other] = deck[place]
    start_play(&position.shown, kitty)


cdef inline int quick_random_below(uint64_t* state, int bound) noexcept nogil:
    """Scale instead of dividing. The bias, below bound / 2**32, is too small to matter in play."""
    return <int>(((next_random(state) >> 32) * bound) >> 32)


cdef inline void advance(Position* position, const MoveData* move) noexcept nogil:
    """Play a legal move."""
    cdef Public* shown = &position.shown
    cdef int seat = shown.turn
    shown.turn = seat + 1 if seat == LANDLORD or (seat == 1 and shown.counts[2]) else LANDLORD
    if move.kind == PASSING:
        if shown.turn == shown.last_seat:
            clear_table(shown)
        return

    if seat == LANDLORD:
        shown.kitty = without(shown.kitty, move.cards)
    position.hands[seat] -= move.cards
    shown.played[seat] += move.cards
    shown.counts[seat] -= move.size
    shown.bombs += move.kind >= BOMB
    shown.last = move[0]
    shown.last_seat = seat
    if not shown.counts[seat]:
        shown.turn = seat
