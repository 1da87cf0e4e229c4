"""Reading and checking cards."""

from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.number cimport PyIndex_Check, PyNumber_Index

from paizhuo._bits cimport highest_bit

from paizhuo._errors import CardError, RepeatedCardError, quote
from paizhuo._spelling import all_names, read_text


def parse_cards(cards):
    """Return cards as a list of ints, in the order given.

    Takes text ("As Kd 10h", "$A #K &10", "A♠ K♦", "黑桃A 方块K"), a sequence of ints or of
    card strings, or a NumPy row. Raises CardError for a card that is unknown or repeated.
    """
    cdef CardList parsed
    read_cards(cards, &parsed)
    return [parsed.cards[place] for place in range(parsed.count)]


def parse_hand(cards, int fewest, int most):
    """Like parse_cards, for `fewest` to `most` cards and no joker."""
    cdef CardList parsed
    read_hand(cards, &parsed, fewest, most)
    return [parsed.cards[place] for place in range(parsed.count)]


cdef int read_cards(object cards, CardList* out) except -1:
    cdef int card
    out.count = 0
    out.members = 0
    # A repeat stops the loop, so the buffer cannot overflow and no iterator runs for ever.
    for item in _items(cards):
        card = _card(item)
        if out.members & bit(card):
            raise RepeatedCardError(f"repeated card {all_names(card)}")
        out.members |= bit(card)
        out.cards[out.count] = card
        out.count += 1
    return 0


cdef int read_hand(object cards, CardList* out, int fewest, int most) except -1:
    read_cards(cards, out)
    if out.members >> PLAIN_DECK:
        raise CardError(f"this game has no jokers, got {all_names(highest_bit(out.members))}")
    if not fewest <= out.count <= most:
        wanted = f"{fewest}" if fewest == most else f"{fewest} to {most}"
        raise CardError(f"expected {wanted} cards, got {out.count}")
    return 0


cdef tuple card_tuple(uint64_t cards):
    listed = []
    while cards:
        listed.append(highest_bit(cards))
        cards ^= bit(highest_bit(cards))
    return tuple(listed)


cdef object _items(object cards):
    if type(cards) is list or type(cards) is tuple:
        return cards
    if isinstance(cards, str):
        return read_text(cards)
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
            spelt = read_text(item)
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
