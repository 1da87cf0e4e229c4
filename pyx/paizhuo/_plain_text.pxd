# Scans the commonest spellings in UTF-8: "As Kd 10h", "$A #K BJ" and "A♠ K♦". It accepts only
# what `_spelling.read_text` reads as the same cards, and leaves that all else, and errors.

from libc.stdint cimport uint8_t, uint64_t

from paizhuo._bits cimport bit


# What a byte means. A rank is 4 * rank, so that adding the suit gives the card.
cdef enum:
    TEN = 32
    JACK = 36
    SUIT_AFTER = 64  # plus the suit
    SUIT_BEFORE = 68
    JOKER_COLOUR = 72  # plus 1 for red
    SEPARATOR = 74
    UNKNOWN = 75


cdef inline void fill_meanings(uint8_t* meanings) noexcept nogil:
    """Fill the table of 256 that `scan_cards` takes."""
    cdef const uint8_t* ranks = b"23456789TJQKA23456789tjqka"
    cdef const uint8_t* suits = b"cdhsCDHS"
    cdef const uint8_t* wire_suits = b"*#&$"
    cdef const uint8_t* separators = b" \t\r\n,;|-/()[]'\""
    cdef int place
    for place in range(256):
        meanings[place] = UNKNOWN
    for place in range(26):
        meanings[ranks[place]] = 4 * (place % 13)
    for place in range(8):
        meanings[suits[place]] = SUIT_AFTER + place % 4
        meanings[wire_suits[place % 4]] = SUIT_BEFORE + place % 4
    meanings[ord("B")], meanings[ord("R")] = JOKER_COLOUR, JOKER_COLOUR + 1
    while separators[0]:
        meanings[separators[0]] = SEPARATOR
        separators += 1


cdef inline int scan_cards(
    const uint8_t* meanings, const uint8_t* text, Py_ssize_t size, uint8_t* cards, uint64_t* members
) noexcept nogil:
    """Write distinct cards and their set, and return their number, or -1. text[size] must be 0."""
    cdef const uint8_t* end = text + size
    cdef uint64_t seen = 0
    cdef int first, second, card, count = 0
    while text < end:
        first = _next_meaning(meanings, &text)
        if first == SEPARATOR:
            continue
        if first == UNKNOWN:
            return -1
        second = _next_meaning(meanings, &text)
        if first < SUIT_AFTER and SUIT_AFTER <= second < SUIT_BEFORE:
            card = first + second - SUIT_AFTER
        elif SUIT_BEFORE <= first < JOKER_COLOUR and second < SUIT_AFTER:
            card = second + first - SUIT_BEFORE
        elif first >= JOKER_COLOUR and second == JACK:
            card = 52 + first - JOKER_COLOUR
        else:
            return -1
        if seen & bit(card):
            return -1
        seen |= bit(card)
        cards[count] = <uint8_t>card
        count += 1
    members[0] = seen
    return count


cdef inline int _next_meaning(const uint8_t* meanings, const uint8_t** text) noexcept nogil:
    cdef const uint8_t* at = text[0]
    text[0] += 1
    if meanings[at[0]] != UNKNOWN:
        return meanings[at[0]]
    if at[0] == b"1" and at[1] == b"0":
        text[0] += 1
        return TEN
    if at[0] == 0xE2 and at[1] == 0x99 and 0xA0 <= at[2] <= 0xA7:  # ♠♡♢♣♤♥♦♧
        text[0] += 2
        return SUIT_AFTER + 3 - (at[2] & 3)
    return UNKNOWN
