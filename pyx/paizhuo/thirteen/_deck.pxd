# Cards from a deck that may have jokers, and extra suits whose cards it holds twice.

from libc.stdint cimport uint8_t, uint64_t

from paizhuo._bits cimport bit, lowest_bit
from paizhuo.cards cimport PLAIN_DECK, plain_row_set


cdef enum:
    HAND_SIZE = 13


cdef struct Hand:  # any cards: a row, a hand, or the deck itself
    uint64_t cards  # as a card set
    uint64_t copies  # those that it holds twice


cdef inline bint is_plain(Hand hand) noexcept nogil:
    """Say whether it could come from the 52 cards alone."""
    return not (hand.copies | hand.cards >> PLAIN_DECK)


cdef inline void add_card(Hand* hand, int card) noexcept nogil:
    hand.copies |= hand.cards & bit(card)
    hand.cards |= bit(card)


cdef inline Hand without(Hand hand, Hand part) noexcept nogil:
    cdef uint64_t gone = part.copies | (part.cards & ~hand.copies)
    return Hand(hand.cards & ~gone, hand.copies & ~part.cards)


cdef inline Hand hand_of(const uint8_t* cards, int count) noexcept nogil:
    cdef Hand hand = Hand(0, 0)
    cdef int place
    for place in range(count):
        add_card(&hand, cards[place])
    return hand


cdef inline Hand checked_hand(Hand deck, const uint8_t* cards) noexcept nogil:
    """Return 13 cards as a hand, or no cards if the deck could not deal them."""
    cdef Hand hand = Hand(plain_row_set(cards, HAND_SIZE), 0)
    cdef int place, card
    for place in range(0 if hand.cards else HAND_SIZE):
        card = cards[place]
        if card > 63 or not without(deck, hand).cards & bit(card):
            return Hand(0, 0)
        add_card(&hand, card)
    return hand


cdef inline int list_cards(Hand hand, uint8_t* out) noexcept nogil:
    """Write the cards from low to high, so jokers last, and return their number."""
    cdef int count = 0
    while hand.cards:
        out[count] = lowest_bit(hand.cards)
        hand = without(hand, Hand(bit(out[count]), 0))
        count += 1
    return count
