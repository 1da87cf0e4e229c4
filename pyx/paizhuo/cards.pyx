"""Reading and checking cards."""

from cpython.exc cimport PyErr_CheckSignals
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.number cimport PyIndex_Check, PyNumber_Index
from libc.string cimport memcpy

from paizhuo._bits cimport highest_bit
from paizhuo._plain_text cimport fill_meanings, scan_cards

from paizhuo._card_names import MAX_TEXT, all_names, wire_name
from paizhuo._errors import CardError, RepeatedCardError, locate, quote


cdef extern from "Python.h":
    """
    #ifdef Py_LIMITED_API
    #define pz_borrowed_tuple_item PyTuple_GetItem
    #else
    #define pz_borrowed_tuple_item PyTuple_GET_ITEM
    #endif
    """
    PyObject* borrowed_tuple_item "pz_borrowed_tuple_item"(object items, Py_ssize_t place)
    const char* PyUnicode_AsUTF8AndSize(object text, Py_ssize_t* size)
    void PyErr_Clear()


cdef enum:
    ROWS_BETWEEN_SIGNAL_CHECKS = 4096


cdef Py_ssize_t LONGEST_TEXT = MAX_TEXT
cdef object read_spelt_text = None
cdef uint8_t meanings[256]
fill_meanings(meanings)


def parse_cards(cards):
    """Return cards as a list of ints, in the order given.

    Takes text ("As Kd 10h", "$A #K &10", "A♠ K♦", "黑桃A 方块K"), a sequence of ints or of
    card strings, or a NumPy row. Raises CardError for a card that is unknown or repeated.
    """
    cdef CardList parsed
    read_cards(cards, &parsed)
    return [parsed.cards[place] for place in range(parsed.count)]


def parse_hand(cards, int fewest, int most, bint jokers=False, uint64_t doubled=0):
    """Like parse_cards, for `fewest` to `most` cards, and no joker unless `jokers`.

    A card may stand twice if `doubled` has the bit of its number.
    """
    cdef CardList parsed
    read_from_deck(cards, &parsed, fewest, most, jokers, doubled)
    return [parsed.cards[place] for place in range(parsed.count)]


def pack_hands(list hands not None, int fewest, int most, bint jokers, uint64_t doubled=0):
    """Read hands that are all of one size. Return their cards end to end, and that size."""
    cdef Py_ssize_t row = 0, count = len(hands)
    cdef bytearray packed = bytearray(count * most)
    cdef char* out = packed
    cdef CardList parsed
    try:
        for hand in hands:
            if row == count:  # reading a hand can run code that changes the list
                break
            read_from_deck(hand, &parsed, fewest, most, jokers, doubled)
            fewest = most = parsed.count
            memcpy(out + row * most, parsed.cards, most)
            row += 1
            if row % ROWS_BETWEEN_SIGNAL_CHECKS == 0:
                PyErr_CheckSignals()
    except CardError as error:
        locate(error, f"row {row}")
        raise
    except TypeError as error:
        raise TypeError(f"row {row}: {error}") from None
    del packed[row * fewest:]
    return packed, fewest


cdef int read_cards(object cards, CardList* out) except -1:
    return 0 if _read_plain(cards, out) else _read_items(cards, out, 0)


cdef int read_hand(object cards, CardList* out, int fewest, int most) except -1:
    return read_from_deck(cards, out, fewest, most, False, 0)


cdef int read_from_deck(
    object cards, CardList* out, int fewest, int most, bint jokers, uint64_t doubled
) except -1:
    if not _read_plain(cards, out):
        _read_items(cards, out, doubled & (bit(PLAIN_DECK) - 1))
    return _check_hand(out, fewest, most, jokers)


cdef int _read_items(object cards, CardList* out, uint64_t doubled) except -1:
    cdef uint64_t copies = 0
    cdef int card
    out.count = 0
    out.members = 0
    # A repeat too many stops the loop, so the buffer cannot overflow and no iterator runs for ever.
    for item in _items(cards):
        card = _card(item)
        if out.members & bit(card) & (copies | ~doubled):
            raise _repeat_error(card, doubled & bit(card) != 0)
        copies |= out.members & bit(card)
        out.members |= bit(card)
        out.cards[out.count] = card
        out.count += 1
    return 0


cdef object _repeat_error(int card, bint is_doubled):
    message, name = f"repeated card {all_names(card)}", wire_name(card)
    if is_doubled:
        return RepeatedCardError(
            f"{message}: the deck has only two", reason="third_copy", card=name
        )
    return RepeatedCardError(message, reason="repeated_card", card=name)


cdef tuple card_tuple(uint64_t cards):
    listed = []
    while cards:
        listed.append(highest_bit(cards))
        cards ^= bit(highest_bit(cards))
    return tuple(listed)


cdef inline int _check_hand(const CardList* hand, int fewest, int most, bint jokers) except -1:
    if hand.members >> PLAIN_DECK and not jokers:
        raise _joker_error(highest_bit(hand.members))
    if not fewest <= hand.count <= most:
        raise _count_error(hand.count, fewest, most)
    return 0


cdef object _joker_error(int joker):
    return CardError(f"this game has no jokers, got {all_names(joker)}", reason="no_jokers")


cdef object _count_error(int count, int fewest, int most):
    wanted = f"{fewest}" if fewest == most else f"{fewest} to {most}"
    message = f"expected {wanted} cards, got {count}"
    if fewest == most:
        return CardError(message, reason="wrong_count", wanted=most, count=count)
    if count > most:
        return CardError(message, reason="too_many_cards", most=most, count=count)
    return CardError(message, reason="too_few_cards", fewest=fewest, count=count)


cdef inline bint _read_plain(object cards, CardList* out) noexcept:
    """Read the commonest forms without running any Python. False leaves the rest, and errors."""
    if type(cards) is str:
        return _read_plain_text(cards, out)
    cdef bint is_list = type(cards) is list
    if not is_list and type(cards) is not tuple:
        return False
    cdef Py_ssize_t place, count = len(<list>cards) if is_list else len(<tuple>cards)
    cdef uint64_t members = 0
    cdef long card
    for place in range(count):
        card = _plain_card(
            borrowed_item(cards, place) if is_list else borrowed_tuple_item(cards, place)
        )
        if <unsigned long>card >= FULL_DECK or members & bit(card):
            return False
        members |= bit(card)
        out.cards[place] = <uint8_t>card
    out.count = <int>count
    out.members = members
    return True


cdef inline long _plain_card(PyObject* item) noexcept:
    """Return a plain int's value or the card of a plain string, or else -1."""
    cdef int overflow
    cdef CardList spelt
    if is_plain_int(item):
        return int_value(item, &overflow)
    if type(<object>item) is str and _read_plain_text(<object>item, &spelt) and spelt.count == 1:
        return spelt.cards[0]
    return -1


cdef inline bint _read_plain_text(object text, CardList* out) noexcept:
    cdef Py_ssize_t size
    cdef const char* utf8 = PyUnicode_AsUTF8AndSize(text, &size)
    if utf8 == NULL:  # half of a surrogate pair
        PyErr_Clear()
        return False
    if size > LONGEST_TEXT:
        return False
    out.count = scan_cards(meanings, <const uint8_t*>utf8, size, out.cards, &out.members)
    return out.count >= 0


cdef object _read_text(object text):
    global read_spelt_text
    if read_spelt_text is None:  # its tables take a while to build, and plain text needs none
        from paizhuo._spelling import read_text as read_spelt_text
    return read_spelt_text(text)


cdef object _items(object cards):
    if type(cards) is list or type(cards) is tuple:
        return cards
    if isinstance(cards, str):
        return _read_text(cards)
    if isinstance(cards, (bytes, bytearray)):
        # b"$2 #3" is as valid a list of ints as it is text.
        raise TypeError("cards cannot be bytes: decode them, or pass list(cards)")
    if getattr(cards, "ndim", None) == 1 and hasattr(cards, "tolist") and len(cards) <= FULL_DECK:
        return cards.tolist()  # far quicker than one NumPy scalar at a time
    try:
        return iter(cards)
    except TypeError:
        raise TypeError(f"cards must be text or a sequence, got {quote(cards)}") from None


cdef int _card(object item) except -1:
    if type(item) is not int:
        if isinstance(item, str):
            spelt = _read_text(item)
            if len(spelt) != 1:
                raise CardError(f"expected one card, got {quote(item)}")
            return spelt[0]
        if isinstance(item, bool) or not PyIndex_Check(item) or getattr(item, "ndim", 0):
            raise CardError(f"unknown card {quote(item)}: a card is an int or a string")
        item = PyNumber_Index(item)
    cdef int overflow
    cdef long card = PyLong_AsLongAndOverflow(item, &overflow)
    if not 0 <= card < FULL_DECK:
        raise CardError(f"unknown card {quote(item)}: card ints are 0 to {FULL_DECK - 1}")
    return <int>card
