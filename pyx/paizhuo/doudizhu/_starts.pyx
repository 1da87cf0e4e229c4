"""Reads and checks where a play starts."""

from cpython.number cimport PyNumber_Index
from libc.string cimport memset

from paizhuo._bits cimport lowest_bit
from paizhuo.doudizhu._house cimport STANDARD
from paizhuo.doudizhu._moves cimport Given, read_last
from paizhuo.doudizhu._position cimport LANDLORD, SEATS, start_play
from paizhuo.doudizhu._ranks cimport Holding, rank_string, read_holding
from paizhuo.doudizhu._table cimport (
    LARGEST_HAND, PASSING, RANKS, MoveData, card_count, count_of, holds, one_of, whole_deck,
)

from paizhuo._card_names import all_names, wire_name
from paizhuo._errors import CardError, RepeatedCardError, RuleError, locate, located, quote

cdef tuple SEAT_NAMES = ("seat 0", "seat 1", "seat 2")


cdef int read_deal(object hands, object kitty, Position* out, uint64_t* real) except -1:
    cdef Holding held[SEATS]
    cdef Holding extra
    cdef int seat
    if isinstance(hands, str) or len(hands) != SEATS:
        raise CardError("expected three hands, the landlord's first")
    for seat in range(SEATS):
        _read_sized(SEAT_NAMES[seat], hands[seat], &held[seat], 20 if seat == LANDLORD else 17)
        out.hands[seat], real[seat] = held[seat].counts, held[seat].real
    _read_sized("kitty", kitty, &extra, 3)
    if not (real[0] != 0) == (real[1] != 0) == (real[2] != 0):
        raise CardError("the hands must be all rank strings or all real cards")
    _check_one_deck(held, SEATS, "the hands")
    if not holds(held[0].counts, extra.counts) or (real[0] and extra.real & ~real[0]):
        raise CardError(f"the landlord's hand must include the kitty {rank_string(extra.counts)}")
    start_play(&out.shown, extra.counts)
    return 0


cdef int read_position(
    object hands, object turn, object last, object last_seat, Position* out, uint64_t* real
) except -1:
    cdef Holding held[SEATS + 1]  # and then the move to beat
    cdef Given given
    if isinstance(hands, str) or not 2 <= len(hands) <= SEATS:
        raise CardError("expected two or three hands, the landlord's first")
    cdef int seat, seats = len(hands)
    cdef bint suits = True
    memset(held, 0, sizeof(held))
    start_play(&out.shown, 0)
    for seat in range(seats):
        try:
            _read_any_size(hands[seat], &held[seat])
        except CardError as error:
            locate(error, SEAT_NAMES[seat], player=seat)
            raise
        suits &= held[seat].real != 0
    for seat in range(SEATS):
        out.hands[seat], out.shown.counts[seat] = held[seat].counts, card_count(held[seat].counts)
        real[seat] = held[seat].real if suits else 0
    _check_one_deck(held, SEATS, "the hands")
    out.shown.turn = _seat("turn", turn, seats)

    given.cards.real = 0
    cdef const MoveData* move = read_last(last, STANDARD, &given)
    if move.kind == PASSING:
        if last_seat is not None:
            raise RuleError("last_seat needs last, the move that it made")
        return 0
    held[SEATS] = Holding(move.cards, given.cards.real)
    _check_one_deck(held, SEATS + 1, "the hands and the move to beat")
    out.shown.last, out.shown.last_seat = move[0], (out.shown.turn + seats - 1) % seats
    if last_seat is not None:
        out.shown.last_seat = _seat("last_seat", last_seat, seats)
    if out.shown.last_seat == out.shown.turn:
        raise RuleError(
            f"seat {out.shown.turn} cannot follow its own move: with no last, it leads",
            reason="follows_itself",
        )
    return 0


cdef int _seat(str name, object seat, int seats) except -1:
    number = PyNumber_Index(seat)
    if not 0 <= number < seats:
        raise RuleError(
            f"{name} is a seat from 0 to {seats - 1}, got {quote(seat)}", reason="no_such_seat"
        )
    return number


cdef int _read_any_size(object cards, Holding* out) except -1:
    read_holding(cards, out)
    cdef int count = card_count(out.counts)
    message = f"a hand has 1 to {LARGEST_HAND} cards, got {count}"
    if not count:
        raise CardError(message, reason="empty_hand")
    if count > LARGEST_HAND:
        raise CardError(message, reason="too_many_cards", most=LARGEST_HAND, count=count)
    return 0


cdef int _read_sized(str place, object cards, Holding* out, int size) except -1:
    try:
        read_holding(cards, out)
    except CardError:
        with located(place):  # only now, because entering it costs as much as the reading
            raise
    if card_count(out.counts) != size:
        raise CardError(f"{place}: expected {size} cards, got {card_count(out.counts)}")
    return 0


cdef int _check_one_deck(const Holding* groups, int count, str name) except -1:
    cdef uint64_t real = 0, left = whole_deck()
    cdef int place, rank
    for place in range(count):
        if real & groups[place].real:
            card = lowest_bit(real & groups[place].real)
            raise RepeatedCardError(
                f"repeated card {all_names(card)}", reason="repeated_card", card=wire_name(card)
            )
        real |= groups[place].real
    for place in range(count):
        for rank in range(0 if holds(left, groups[place].counts) else RANKS):
            if count_of(groups[place].counts, rank) > count_of(left, rank):
                letter = rank_string(one_of(rank))
                raise RepeatedCardError(
                    f"{name} hold too many of rank {letter}",
                    reason="too_many_of_rank", rank=letter, most=count_of(whole_deck(), rank),
                )
        left -= groups[place].counts
    return 0
