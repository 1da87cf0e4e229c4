from paizhuo.thirteen._deck cimport Hand


cdef enum SpecialLevel:  # paizhuo.thirteen.Special, from low to high
    NOT_SPECIAL
    THREE_FLUSHES
    THREE_STRAIGHTS
    SIX_PAIRS
    FIVE_PAIRS_AND_TRIPS
    FOUR_TRIPS
    TWO_FULL_HOUSES
    ONE_COLOUR
    ALL_LOW
    ALL_HIGH
    THREE_QUADS
    THREE_STRAIGHT_FLUSHES
    TWELVE_ROYALS
    DRAGON
    SUITED_DRAGON
    SPECIAL_LEVELS


# Returns bit `level` set for every special hand that 13 cards hold, with their jokers' help.
cdef int specials_held(Hand hand) noexcept nogil
# Of those, the ones that need no joker: in a hand with one, it is then the odd card.
cdef int specials_held_unaided(Hand hand) noexcept nogil
